"""Real servers on loopback, in a thread or in a process, and a client that asks as the widget does."""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import httpx2
import uvicorn

from showround.cli.launch import listen, local_address
from showround.config.load import load_settings

# Generous, so that a loaded machine only makes a test slow.
PATIENCE_SECONDS = 90

CAFE = {
    "index.html": """<title>Tide Cafe</title><nav><a href="index.html">Home</a> <a href="visit.html">Visit</a></nav>
        <h1>Tide Cafe</h1><p>We roast our own coffee beside the harbour.</p>""",
    "visit.html": """<title>Visit</title><nav><a href="index.html">Home</a> <a href="visit.html">Visit</a></nav>
        <h1>Visit</h1><h2>Parking</h2><p>Free parking is behind the bakery.</p>
        <h2>Dogs</h2><p>Dogs are welcome on the terrace.</p>""",
}

# No download, and no look for a model on the developer's machine.
OFFLINE = {
    "SHOWROUND_SEARCH__EMBEDDING_MODEL": "none",
    "SHOWROUND_SEARCH__RERANKER": "none",
    "SHOWROUND_MODEL__PROBE": "[]",
}


def write_site(folder, pages=CAFE):
    for name, content in pages.items():
        file = Path(folder) / name.lstrip("/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def wait_until(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {condition}"
        time.sleep(0.02)
    return result


@contextmanager
def serving_app(app, lifespan="auto"):
    """Gives the address of any ASGI app."""
    server = uvicorn.Server(uvicorn.Config(app, lifespan=lifespan, log_config=None, proxy_headers=False, ws="none"))
    with listen("127.0.0.1", 0, production=False) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started or not thread.is_alive())
            assert server.started, "The server did not start: see the log"
            yield local_address(listener)
        finally:
            server.should_exit = True
            thread.join(PATIENCE_SECONDS)


@dataclass
class Server:
    url: str
    runtime: object


def offline_settings(folder, config=""):
    """Settings from TOML text, with keywords alone and no probe unless the text says otherwise."""
    file = Path(folder) / "showround.toml"
    file.write_text(config, encoding="utf-8")
    settings = load_settings(file)
    search = {name: "none" for name in ("embedding_model", "reranker") if name not in settings.search.model_fields_set}
    model = {} if "probe" in settings.model.model_fields_set else {"probe": ()}
    changed = {"search": settings.search.model_copy(update=search), "model": settings.model.model_copy(update=model)}
    return settings.model_copy(update=changed)


@contextmanager
def serving(site, config="", *, data=None, limits=None, production=False, **options):
    """Showround in a thread. Limits are lifted unless asked for, or in production."""
    from showround import Showround

    with tempfile.TemporaryDirectory() as scratch:
        settings = offline_settings(scratch, config)
        limits = bool(production or settings.public_url) if limits is None else limits
        data = data or Path(scratch) / "data"
        app = Showround(site, config=settings, data=data, production=production, limits=limits, **options)
        app._runtime.load()
        with serving_app(app, lifespan="on") as url:
            yield Server(url, app._runtime)


def command(*arguments):
    return [sys.executable, "-m", "showround", *map(str, arguments)]


def run_cli(*arguments, env=None, cwd=None):
    environment = {**os.environ, **OFFLINE, **(env or {})}
    return subprocess.run(
        command(*arguments), capture_output=True, encoding="utf-8", env=environment, cwd=cwd, timeout=PATIENCE_SECONDS
    )


@dataclass
class Process:
    popen: subprocess.Popen
    log: Path
    url: str = ""

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")


@contextmanager
def running_cli(*arguments, env=None):
    """`showround serve`, `host` or `demo`, as a process of its own, on a free port."""
    with tempfile.TemporaryDirectory() as scratch, (Path(scratch) / "log").open("w") as log:
        environment = {**os.environ, **OFFLINE, "PORT": "0", **(env or {})}
        with subprocess.Popen(command(*arguments), stdout=log, stderr=log, env=environment, cwd=scratch) as popen:
            process = Process(popen, Path(log.name))
            try:
                wait_until(lambda: " mode at " in process.output or popen.poll() is not None)
                assert popen.poll() is None, process.output
                process.url = re.search(r" mode at (http://[\d.:]+)", process.output)[1]
                httpx2.get(f"{process.url}/_showround/health", timeout=PATIENCE_SECONDS).raise_for_status()
                yield process
            finally:
                popen.terminate()


def run_input(question, page="/", state=None, **fields):
    return {
        "threadId": uuid4().hex,
        "runId": uuid4().hex,
        "messages": [{"id": uuid4().hex, "role": "user", "content": question}],
        "state": state,
        "forwardedProps": {"page": page},
        **fields,
    }


@dataclass
class Answer:
    events: list

    @classmethod
    def of(cls, response):
        assert response.status_code == 200, response.text
        return cls([json.loads(line[5:]) for line in response.text.split("\n") if line.startswith("data:")])

    def all(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def text(self):
        return "".join(event["delta"] for event in self.all("TEXT_MESSAGE_CONTENT"))

    @property
    def actions(self):
        return [event["value"] for event in self.all("CUSTOM")]

    @property
    def state(self):
        return self.all("STATE_SNAPSHOT")[-1]["snapshot"]

    @property
    def kind(self):
        return self.events[-1]["result"]["kind"]


def post_chat(url, body, headers=None):
    return httpx2.post(f"{url}/_showround/chat", json=body, headers=headers, timeout=PATIENCE_SECONDS)


def ask(url, question, page="/", state=None, **fields):
    return Answer.of(post_chat(url, run_input(question, page, state, **fields)))

"""Memory of `showround host` with 1, 8 and 200 small sites, and how long a sleeping site takes to answer.

Each site is a copy of the demo portfolio with a name of its own, so that no two share a page.
"""

import json
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psutil

from benchmarks.speed.server import Server
from showround.starter import demo_site

COUNTS = (1, 8, 200)
CROWD = 60
# Every request comes from one address.
SHARED = '[limits]\nchat_rate = "100000/minute"\nvisitor_streams = 1000\n'


@contextmanager
def hosting(count: int) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        sites = Path(scratch, "sites")
        for number in range(count):
            folder = shutil.copytree(demo_site(), sites / f"site{number}" / "pages")
            for page in folder.glob("*.html"):
                page.write_text(page.read_text("utf-8").replace("</p>", f" Branch {number}.</p>"), "utf-8")
            (folder.parent / "showround.toml").write_text('[site]\nsource = "pages"\n')
        (sites / "showround.toml").write_text(SHARED)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = [sys.executable, "-m", "showround", "host", str(sites), "--production", "--port", str(port)]
        with psutil.Popen([*command, "--data", f"{scratch}/data"], stderr=subprocess.DEVNULL) as run:
            try:
                server = Server(run, port)
                server.wait_until_listening()
                # Until every site has been indexed, and has gone to sleep.
                while len(list(Path(scratch).glob("data/*/index"))) < count or awake(server):
                    time.sleep(1)
                yield server
            finally:
                run.terminate()


def fetch(server: Server, path: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(f"http://127.0.0.1:{server.port}{path}", data) as response:
        return bytes(response.read())


def awake(server: Server) -> int:
    return int(json.loads(fetch(server, "/_showround/health"))["awake"])


def ask(server: Server, number: int) -> float:
    """Gives the seconds to the end of the reply."""
    question = {"id": "1", "role": "user", "content": f"Which projects use Python in branch {uuid4().hex[:4]}?"}
    started = time.perf_counter()
    reply = fetch(server, f"/site{number}/_showround/chat", {"threadId": "t", "runId": "r", "messages": [question]})
    assert b"RUN_FINISHED" in reply
    return time.perf_counter() - started


def peak_megabytes(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 // 1_000_000


def beside_a_flood(server: Server) -> None:
    with ThreadPoolExecutor(CROWD) as crowd:
        flood = crowd.map(lambda _: ask(server, 0), range(5 * CROWD))
        time.sleep(1)
        quiet = [ask(server, 1) for _ in range(5)]
        flooded = statistics.median(flood)
    print(f"  {CROWD} at once at one site wait {flooded:.2f} s; at another, {statistics.median(quiet):.2f} s")


def main() -> None:
    for count in map(int, sys.argv[1:] or COUNTS):
        with hosting(count) as server:
            seconds = [ask(server, number) for number in range(count)]
            print(
                f"{count} sites, each asked once: {server.memory // 1_000_000} MB, peak {peak_megabytes(server)} MB; "
                f"from sleep, median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s",
                flush=True,
            )
            if count == COUNTS[1]:
                beside_a_flood(server)


if __name__ == "__main__":
    main()

"""`showround serve`: run the server, in this process or in several workers."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from uvicorn.supervisors import Multiprocess

from showround.cli import allow_many_connections, tune_memory
from showround.cli.terminal import configure_logs, counted, printable
from showround.config import Settings
from showround.config.secrets import read_secret
from showround.errors import ShowroundError
from showround.indexer.reading import ago
from showround.server.app import Showround, build_app
from showround.server.console import invitation
from showround.server.console.setup import embed_line
from showround.server.core import Runtime
from showround.server.guards import is_loopback
from showround.server.rates import REDIS_VARIABLE
from showround.server.routes.chat import SHUTDOWN_SECONDS

BACKLOG = 2048

logger = logging.getLogger(__name__)

UVICORN: dict[str, Any] = {
    # Its access log holds visitors' addresses, and it would believe X-Forwarded-For from any local process.
    "log_config": None,
    "access_log": False,
    "proxy_headers": False,
    "server_header": False,
    "ws": "none",
    "timeout_graceful_shutdown": SHUTDOWN_SECONDS + 2,
    # Longer than proxies keep an idle connection, so that they never reuse one just as it closes.
    "timeout_keep_alive": 75,
    # A worker that is reading a large site may be slow to answer its supervisor.
    "timeout_worker_healthcheck": 20,
}


def listen(host: str, port: int, *, production: bool) -> socket.socket:
    if not production and not is_loopback(host):
        raise ShowroundError(
            f"In development Showround listens only on this machine: to listen on {host}, "
            "set `public_url` in showround.toml or pass --production."
        )
    is_ipv6 = ":" in host
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if is_ipv6 else socket.AF_INET,
            backlog=BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ShowroundError(f"Port {port} is in use: stop what uses it, or pick another with --port.") from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ShowroundError(f"Cannot listen on {host}, port {port} ({reason}): change --host or --port.") from None
    # asyncio leaves Nagle's algorithm on for a socket made this way, which holds events back by up to 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        if self.should_exit.is_set():
            return
        before = list(self.processes)
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                logger.warning("Worker %s ended with status %s, and is replaced.", worker.pid, worker.exitcode)
        if self.should_exit.is_set():
            # uvicorn would end with status 0, after which no service manager restarts it.
            self.terminate_all()
            self.join_all()
            raise ShowroundError("A worker could not start: the log above gives the cause.")

    def terminate_all(self) -> None:
        # Left open, the port would take visitors whom no worker answers, and a balancer could not try another.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def announce(runtime: Runtime, address: str, config: Path | None, workers: int) -> None:
    mode = "production" if runtime.production else "development"
    site = runtime.indexer.index.site
    facts = {
        "site": f"{site.name}: {counted(len(site.pages), 'page')}, {counted(len(site.items), 'item')}",
        "read": ago(runtime.indexer.age) + (", and is being checked again" if runtime.indexer.is_behind else ""),
        "model": runtime.models.description,
        "messages": runtime.stores.description,
        "console": invitation(runtime, urlsplit(address).port or 80),
        "limits": _limits(runtime),
        "config": str(config.absolute()) if config else "no showround.toml, so the defaults",
        "data": str(runtime.data_dir),
        "embed": embed_line(runtime.settings.public_url or address),
    }
    if runtime.production:
        logger.info("Showround is running in %s mode at %s", mode, address, extra={"fields": {"mode": mode, **facts}})
    else:
        table = "".join(f"  {name.title():<9}{value}\n" for name, value in facts.items())
        print(printable(f"Showround is running in {mode} mode at {address}\n\n{table}\nCtrl+C stops it."))
        sys.stdout.flush()
    if workers > 1 and runtime.limited and not read_secret(REDIS_VARIABLE):
        logger.warning("Each worker counts visitors' requests alone: set %s to share the count.", REDIS_VARIABLE)


def _limits(runtime: Runtime) -> str:
    if not runtime.limited:
        return "rates and the token budget are lifted"
    limits = runtime.settings.limits
    budget = f", {limits.daily_tokens:,} tokens a day" if runtime.models.has_model else ""
    return f"{limits.chat_rate} for each visitor{budget}"


@dataclass(frozen=True)
class ServeOptions:
    """The command line's options. Each worker is sent a copy, so one that starts late has the same settings."""

    site: str
    settings: Settings
    config: Path | None
    data: Path | None
    production: bool
    limits: bool

    def runtime(self) -> Runtime:
        self._start_logs()
        return Runtime(self.site, self.settings, data_dir=self.data, production=self.production, limited=self.limits)

    def worker(self) -> Showround:
        tune_memory()
        self._start_logs()
        return Showround(
            self.site, config=self.settings, data=self.data, production=self.production, limits=self.limits
        )

    def _start_logs(self) -> None:
        configure_logs(structured=self.production, level=logging.INFO)


def launch(options: ServeOptions, host: str, port: int, workers: int) -> None:
    runtime = options.runtime()
    allow_many_connections()
    with listen(host, port, production=runtime.production) as listener:
        if workers == 1:
            runtime.load(progress=not runtime.production)
            asyncio.run(_serve(runtime, listener, options.config))
            return
        # In a child process, so that the supervisor does not keep a copy of the site and its models.
        with ProcessPoolExecutor(1, get_context("spawn")) as child:
            child.submit(_trial_start, options, local_address(listener), workers).result()
        config = uvicorn.Config(options.worker, factory=True, workers=workers, lifespan="on", **UVICORN)
        Supervisor(config, [listener]).run()


async def _serve(runtime: Runtime, listener: socket.socket, config: Path | None) -> None:
    async with runtime.running():
        server = uvicorn.Server(uvicorn.Config(build_app(runtime), lifespan="off", **UVICORN))
        # uvicorn raises the signal again once it has stopped, which would skip the end of the background work.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        announce(runtime, local_address(listener), config, workers=1)
        await server.serve([listener])


def _trial_start(options: ServeOptions, address: str, workers: int) -> None:
    """Runs before the workers start, so that bad input is reported once, and the index and tables are ready."""

    async def start_and_stop() -> None:
        async with runtime.running():
            build_app(runtime)
            announce(runtime, address, options.config, workers)

    runtime = options.runtime()
    runtime.load(progress=not runtime.production)
    asyncio.run(start_and_stop())

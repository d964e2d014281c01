"""Run a server, for `serve` or `host`, in this process or in several workers."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractAsyncContextManager
from functools import partial
from multiprocessing import get_context
from typing import Any, NamedTuple, Protocol

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from showround.cli import allow_many_connections, tune_memory
from showround.cli.terminal import configure_logs, printable
from showround.config.secrets import read_secret
from showround.errors import ShowroundError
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


class Started(NamedTuple):
    app: ASGIApp
    facts: Mapping[str, str]
    """To print."""


class Plan(Protocol):
    """What to serve. Each worker is sent a copy, so one that starts late has the same settings."""

    @property
    def production(self) -> bool: ...

    @property
    def limits(self) -> bool: ...

    def prepare(self, address: str) -> AbstractAsyncContextManager[Started]:
        """Does what blocks. Entering the result starts the background work."""

    def worker(self) -> ASGIApp:
        """An app that starts its own background work, by lifespan events."""


def launch(plan: Plan, host: str, port: int, workers: int) -> None:
    _start_logs(plan)
    allow_many_connections()
    with listen(host, port, production=plan.production) as listener:
        address = local_address(listener)
        if workers == 1:
            asyncio.run(_serve(plan, plan.prepare(address), listener))
            return
        # In a child process, so that the supervisor does not keep a copy of the site and its models.
        with ProcessPoolExecutor(1, get_context("spawn")) as child:
            child.submit(_trial_start, plan, address).result()
        if plan.limits and not read_secret(REDIS_VARIABLE):
            logger.warning("Each worker counts visitors' requests alone: set %s to share the count.", REDIS_VARIABLE)
        config = uvicorn.Config(partial(_worker, plan), factory=True, workers=workers, lifespan="on", **UVICORN)
        Supervisor(config, [listener]).run()


def _announce(plan: Plan, address: str, facts: Mapping[str, str]) -> None:
    mode = "production" if plan.production else "development"
    if plan.production:
        logger.info("Showround is running in %s mode at %s", mode, address, extra={"fields": {"mode": mode, **facts}})
    else:
        table = "".join(f"  {name.title():<9}{value}\n" for name, value in facts.items())
        print(printable(f"Showround is running in {mode} mode at {address}\n\n{table}\nCtrl+C stops it."))
        sys.stdout.flush()


async def _serve(plan: Plan, running: AbstractAsyncContextManager[Started], listener: socket.socket) -> None:
    async with running as (app, facts):
        server = uvicorn.Server(uvicorn.Config(app, lifespan="off", **UVICORN))
        # uvicorn raises the signal again once it has stopped, which would skip the end of the background work.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        _announce(plan, local_address(listener), facts)
        await server.serve([listener])


def _trial_start(plan: Plan, address: str) -> None:
    """Runs before the workers start, so that bad input is reported once, and the index and tables are ready."""

    async def start_and_stop() -> None:
        async with running as started:
            _announce(plan, address, started.facts)

    _start_logs(plan)
    running = plan.prepare(address)
    asyncio.run(start_and_stop())


def _worker(plan: Plan) -> ASGIApp:
    tune_memory()
    _start_logs(plan)
    return plan.worker()


def _start_logs(plan: Plan) -> None:
    configure_logs(structured=plan.production, level=logging.INFO)

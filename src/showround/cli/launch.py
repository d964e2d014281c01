"""Run the server, in this process or in several."""

import asyncio
import logging
import signal
import socket
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import uvicorn

from showround.cli.banner import announce
from showround.cli.listen import listen, local_address
from showround.cli.logs import configure_logs
from showround.cli.process import allow_many_connections, tune_memory
from showround.cli.supervisor import Supervisor
from showround.config import Settings
from showround.runtime.core import Runtime
from showround.web.app import Showround
from showround.web.chat import SHUTDOWN_SECONDS
from showround.web.routes import build_app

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


@dataclass(frozen=True)
class Launch:
    """What the command line asked for. Each worker is sent a copy, so one that starts late has the same settings."""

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


def launch(asked: Launch, host: str, port: int, workers: int) -> None:
    runtime = asked.runtime()
    allow_many_connections()
    with listen(host, port, production=runtime.production) as listener:
        if workers == 1:
            runtime.load(progress=not runtime.production)
            asyncio.run(_serve(runtime, listener, asked.config))
            return
        # Apart, so that the supervisor does not keep a copy of the site and its models.
        with ProcessPoolExecutor(1, get_context("spawn")) as apart:
            apart.submit(_rehearse, asked, local_address(listener), workers).result()
        config = uvicorn.Config(asked.worker, factory=True, workers=workers, lifespan="on", **UVICORN)
        Supervisor(config, [listener]).run()


async def _serve(runtime: Runtime, listener: socket.socket, config: Path | None) -> None:
    async with runtime.running():
        server = uvicorn.Server(uvicorn.Config(build_app(runtime), lifespan="off", **UVICORN))
        # uvicorn raises the signal again once it has stopped, which would skip the end of the background work.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        announce(runtime, local_address(listener), config, workers=1)
        await server.serve([listener])


def _rehearse(asked: Launch, address: str, workers: int) -> None:
    """One start before the workers': bad input is reported once, and they find the index saved and the tables made."""

    async def start_and_stop() -> None:
        async with runtime.running():
            build_app(runtime)
            announce(runtime, address, asked.config, workers)

    runtime = asked.runtime()
    runtime.load(progress=not runtime.production)
    asyncio.run(start_and_stop())

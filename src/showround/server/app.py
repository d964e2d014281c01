"""Showround as an ASGI app, to run alone or to mount in another."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from os import PathLike, fspath
from pathlib import Path

from anyio import to_thread
from starlette.applications import Starlette
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.routing import BaseRoute, Mount, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from showround.config import Settings
from showround.config.load import load_settings
from showround.config.secrets import read_secret
from showround.ingest.sources.source import Source
from showround.search.context import ContextProvider
from showround.server import console
from showround.server.console import summary
from showround.server.core import Runtime
from showround.server.data_folder import default_config
from showround.server.guards import HANDLERS, AllowedOrigins, Limits, LocalOnly, Origins
from showround.server.rates import REDIS_VARIABLE, RateLimiter
from showround.server.routes import chat, mcp, operations, preview, scripts, search, submissions, widget

PREFIX = "/_showround"


def guide_routes(runtime: Runtime, rates: RateLimiter | None = None) -> list[BaseRoute]:
    """Every route below `PREFIX`."""
    routes = operations.health_routes(runtime, rates) + operations.refresh_routes(runtime)
    for module in (chat, search, mcp, scripts, widget, submissions, console):
        routes += module.routes(runtime)
    return routes


def build_app(runtime: Runtime, rates: RateLimiter | None = None) -> ASGIApp:
    rates = (rates or RateLimiter(read_secret(REDIS_VARIABLE))) if runtime.limited else None
    routes = [Mount(PREFIX, _guide_app(runtime, rates))]
    if runtime.shows_site:
        routes.append(Mount("", preview.site_app(runtime)))
    app = console.ConsoleHostGuard(Starlette(routes=routes), runtime)
    return app if runtime.production else LocalOnly(app)


def _guide_app(runtime: Runtime, rates: RateLimiter | None) -> ASGIApp:
    routes = guide_routes(runtime, rates)
    limited = Limits(ExceptionMiddleware(Router(routes), HANDLERS), runtime.settings.limits, rates)
    public = AllowedOrigins(limited, Origins.of(runtime.settings, runtime.indexer.url, production=runtime.production))

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"].removeprefix(scope["root_path"])
        # Any origin may load the scripts. None may read the console, which guards its own forms.
        has_own_rule = path.startswith("/admin") or path.endswith(".js")
        await (limited if has_own_rule else public)(scope, receive, send)

    return app


class Service:
    """One run of a site. It has a task of its own, as its background work outlives whichever request started it."""

    def __init__(
        self, runtime: Runtime, rates: RateLimiter | None = None, load: Callable[[], None] | None = None
    ) -> None:
        self.runtime = runtime
        self._ready: asyncio.Future[ASGIApp] = asyncio.get_running_loop().create_future()
        self._stop = asyncio.Event()
        self._work = asyncio.create_task(self._run(rates, load or runtime.load))

    @property
    def has_started(self) -> bool:
        return self._ready.done() and not self.has_ended

    @property
    def has_ended(self) -> bool:
        return self._work.done()

    async def app(self) -> ASGIApp:
        """Waits for the start, and raises whatever stopped it."""
        # One visitor who leaves must not cancel the start for the others.
        return await asyncio.shield(self._ready)

    async def stop(self) -> None:
        self._stop.set()
        if not self._ready.done():
            self._ready.cancel()
            self._work.cancel()
        await asyncio.wait([self._work])
        if not self._work.cancelled():
            self._work.result()

    async def _run(self, rates: RateLimiter | None, load: Callable[[], None]) -> None:
        try:
            await to_thread.run_sync(load, abandon_on_cancel=True)
            async with self.runtime.running(), summary.sending(self.runtime):
                self._ready.set_result(build_app(self.runtime, rates))
                await self._stop.wait()
        except Exception as error:
            if self._ready.done():
                raise
            self._ready.set_exception(error)


class Showround:
    """The guide for `site`, a folder or a URL. Its routes are under `/_showround` below wherever it is mounted.

    `config` is a config file or ready `Settings`; unset, showround.toml is looked for as `showround serve` does.
    """

    def __init__(
        self,
        site: str | PathLike[str],
        *,
        config: Settings | str | PathLike[str] | None = None,
        data: str | PathLike[str] | None = None,
        production: bool = False,
        limits: bool = True,
        sources: Sequence[Source] = (),
        context: ContextProvider | None = None,
    ) -> None:
        if not isinstance(config, Settings):
            config = load_settings(Path(config) if config else default_config(fspath(site)))
        self._runtime = Runtime(
            fspath(site),
            config,
            data_dir=Path(data) if data else None,
            production=production,
            limited=limits,
            sources=sources,
            context=context,
        )
        self._service: Service | None = None

    @asynccontextmanager
    async def lifespan(self, _app: object = None) -> AsyncIterator[None]:
        """Reads the site before the first request, and ends background work cleanly.

        A mounted app is sent no lifespan events, so give this to the host: `FastAPI(lifespan=guide.lifespan)`.
        Without it, the first request starts everything.
        """
        service = self._started()
        await service.app()
        try:
            yield
        finally:
            await service.stop()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = Router(lifespan=self.lifespan) if scope["type"] == "lifespan" else await self._started().app()
        await app(scope, receive, send)

    def _started(self) -> Service:
        if self._service is None or self._service.has_ended:
            self._service = Service(self._runtime)
        return self._service

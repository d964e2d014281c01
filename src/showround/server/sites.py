"""Many sites in one process: one for each DIR/NAME/showround.toml, with its routes under /NAME/_showround/."""

import asyncio
import gc
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from anyio import to_thread
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from showround.config import Settings
from showround.config.hosted import NAME, OWN_NAME, load_site
from showround.config.load import FILE_NAME, SECRETS_FILE_NAME
from showround.config.secrets import read_secret
from showround.errors import ShowroundError
from showround.indexer.memory import return_freed_memory
from showround.server import data_folder, identity
from showround.server.accounts import MIN_TOKEN_LENGTH, PATH, Realm
from showround.server.app import PREFIX
from showround.server.console import all_sites
from showround.server.core import Hosting
from showround.server.guards import HANDLERS, Limits, LocalOnly, page_or_refusal
from showround.server.hosted_site import HostedSite, unavailable
from showround.server.rates import REDIS_VARIABLE, RateLimiter
from showround.store.database import Database, StoreError

TICK_SECONDS = 1.0
IDLE_SECONDS = 300.0
# Beyond this many, the sites that were asked longest ago sleep at once.
MAX_AWAKE = 40
# A slow crawl or mail server holds up the next site's turn for no longer than this.
TURN_SECONDS = 5.0
# How soon a site whose data was refused, or out of reach, is tried again.
RETRY_SECONDS = 5.0
# Each waking site may hold a thread to watch its folder and one to crawl, and the defaults are sized for one site.
THREADS = 400

NO_ROUTE = f"There is no such site or route here. A site's console is at /NAME{PATH}."

Job = Coroutine[None, None, None]

logger = logging.getLogger(__name__)


class Sites:
    """The registry of sites, and the ASGI app that routes to them. `settings` and `database` are the host's own."""

    def __init__(self, folder: Path, data: Path, settings: Settings, *, production: bool = False) -> None:
        if not folder.is_dir():
            raise ShowroundError(f"There is no folder {folder}: give the one that holds a folder for each site.")
        self.folder, self.data, self.settings = folder.absolute(), data.resolve(), settings
        self.production = settings.is_production(production)
        self.database = Database(settings.store.database_url, self.data / OWN_NAME, data_folder.schema_for(OWN_NAME))
        self.rates = RateLimiter(read_secret(REDIS_VARIABLE))
        self.config_errors: dict[str, str] = {}
        """By name. A site that was being served goes on with its last good config."""
        self._token = settings.console.token
        if self._token and self.production and len(self._token) < MIN_TOKEN_LENGTH:
            raise ShowroundError(f"SHOWROUND_ADMIN_TOKEN opens every site: give it {MIN_TOKEN_LENGTH} characters.")
        self._sites: dict[str, HostedSite] = {}
        self._stamps: dict[str, object] = {}
        self._retry_at: dict[str, float] = {}
        self._replaced: list[HostedSite] = []
        self._scanning = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        data_folder.create(self.data)
        data_folder.create(self.data / OWN_NAME)
        self.operators = Realm.of_host(settings, self.database, self.data / OWN_NAME, production=self.production)
        own = Router(self.routes(), lifespan=self.lifespan)
        self._own_app: ASGIApp = own if self.production else LocalOnly(own)

    def __iter__(self) -> Iterator[HostedSite]:
        return iter([self._sites[name] for name in sorted(self._sites)])

    def get(self, name: str) -> HostedSite | None:
        return self._sites.get(name)

    def routes(self) -> list[BaseRoute]:
        """The host's own, which are beside no site's name."""
        pages = Router(all_sites.routes(self.operators, self.settings, self, self.config_errors))
        limited = Limits(ExceptionMiddleware(pages, HANDLERS), self.settings.limits, self.rates.for_site(OWN_NAME))
        return [Route(f"{PREFIX}/health", self._health), Mount(PREFIX, limited)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        root = scope.get("root_path", "")
        name = scope.get("path", "").removeprefix(root).removeprefix("/").partition("/")[0]
        app = self._own_app
        if scope["type"] == "http" and NAME.fullmatch(name):
            app = page_or_refusal(404, NO_ROUTE)
            if scope["path"].startswith(f"{root}/{name}{PREFIX}/"):
                app = await self._app_of(name) or app
                scope = {**scope, "app_root_path": root, "root_path": f"{root}/{name}"}
        await app(scope, receive, send)

    @asynccontextmanager
    async def lifespan(self, _app: object = None) -> AsyncIterator[None]:
        to_thread.current_default_thread_limiter().total_tokens = THREADS
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        with self.database.pooled():
            await self.scan()
            self._start(self._follow_folder())
            self._start(self._take_turns(lambda site: site.chores_at, HostedSite.do_chores))
            self._start(self._take_turns(lambda site: site.refresh_at, HostedSite.refresh))
            try:
                yield
            finally:
                for task in self._tasks:
                    task.cancel()
                await asyncio.gather(*self._tasks, return_exceptions=True)
                await asyncio.gather(*(site.sleep() for site in (*self, *self._replaced)))

    async def scan(self) -> None:
        """Takes in the folders that were added, changed or removed. A removed site's data stays."""
        async with self._scanning:
            stamps = await to_thread.run_sync(_stamps, self.folder)
            for name in self._stamps.keys() - stamps.keys():
                self._replace(name, None)
                logger.info("The site %s is removed.", name)
            for name in stamps:
                if stamps[name] != self._stamps.get(name) or self._retry_at.get(name, math.inf) <= time.time():
                    await self._configure(name)
            self._stamps = stamps

    async def _app_of(self, name: str) -> ASGIApp | None:
        if name not in self._stamps and _stamp(self.folder / name):
            await self.scan()
        return self._sites.get(name) or (unavailable() if name in self.config_errors else None)

    async def _configure(self, name: str) -> None:
        reported = self.config_errors.get(name)
        self._retry_at.pop(name, None)
        try:
            self._replace(name, await to_thread.run_sync(self.read, name))
        except Exception as error:  # Whatever is wrong with one site must stop no other.
            if isinstance(error, identity.IdentityError):
                self._replace(name, None)
            if isinstance(error, identity.IdentityError | StoreError):
                self._retry_at[name] = time.time() + RETRY_SECONDS
            self.config_errors[name] = str(error)
            if str(error) == reported:
                return
            outcome = "keeps its last good config" if name in self._sites else "is not served"
            logger.error("The site %s %s. %s", name, outcome, error, exc_info=not isinstance(error, ShowroundError))

    def read(self, name: str) -> HostedSite:
        """The site as its folder now has it. It blocks, and raises `ShowroundError` if the site may not be served."""
        config = load_site(self.folder / name, self.settings, self.data)
        database = data_folder.hosted_database(self.database, self.data / name)
        identity.claim(self.folder / name, config.source, self.data / name, database)
        hosting = Hosting(name, database, self._token, self.operators)
        return HostedSite(config, hosting, self.data / name, self.rates, production=self.production)

    def _replace(self, name: str, site: HostedSite | None) -> None:
        """The earlier one first finishes the replies that it has begun."""
        self.config_errors.pop(name, None)
        if earlier := self._sites.pop(name, None):
            self._replaced.append(earlier)
        if site:
            self._sites[name] = site

    async def _follow_folder(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            with suppress(OSError):  # A deploy may be swapping the folder.
                await self.scan()
            if sleepy := self._sleepy():
                self._start(self._put_to_sleep(sleepy))

    def _sleepy(self) -> list[HostedSite]:
        awake = sorted((site for site in self if site.is_awake), key=lambda site: site.asked_at, reverse=True)
        idle = [site for site in awake[:MAX_AWAKE] if time.time() - site.asked_at > IDLE_SECONDS]
        self._replaced = [site for site in self._replaced if site.is_awake]
        return [site for site in (*idle, *awake[MAX_AWAKE:], *self._replaced) if not site.is_in_use]

    async def _put_to_sleep(self, sites: list[HostedSite]) -> None:
        async def sleep(site: HostedSite) -> None:
            if not site.is_in_use:
                await site.sleep()

        await asyncio.gather(*map(sleep, sites))
        # A runtime is full of cycles, and the collector's own turn may be hours away on a quiet server.
        gc.collect()
        return_freed_memory()

    async def _take_turns(self, due_at: Callable[[HostedSite], float], work: Callable[[HostedSite], Job]) -> None:
        """Does `work` for one site after another, so that a start with many sites does not load them all at once."""
        under_way: dict[str, asyncio.Task[None]] = {}
        while True:
            await asyncio.sleep(TICK_SECONDS)
            for site in self:
                under_way = {name: task for name, task in under_way.items() if not task.done()}
                if due_at(site) <= time.time() and site.name not in under_way and self.get(site.name) is site:
                    under_way[site.name] = self._start(work(site))
                    await asyncio.wait([under_way[site.name]], timeout=TURN_SECONDS)

    def _start(self, job: Job) -> "asyncio.Task[None]":
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def _on_done(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("Background work stopped, after a fault in Showround.", exc_info=error)

    async def _health(self, _request: object) -> Response:
        """Anyone can read this, so it gives counts and no names."""
        failing = self.config_errors.keys() | {site.name for site in self if site.failure}
        report = {"sites": len(self._stamps), "awake": sum(site.is_awake for site in self), "failing": len(failing)}
        return JSONResponse(
            {"status": "degraded" if failing else "ok", **report}, headers={"Cache-Control": "no-store"}
        )


def _stamps(folder: Path) -> dict[str, object]:
    named = (each for each in folder.iterdir() if not each.name.startswith("."))
    return {each.name: stamp for each in sorted(named) if (stamp := _stamp(each))}


def _stamp(folder: Path) -> object:
    """Changes whenever the site's config or secrets do. None if the folder is no site."""
    config, secrets = (_version(folder / name) for name in (FILE_NAME, SECRETS_FILE_NAME))
    return config and (config, secrets)


def _version(file: Path) -> tuple[int, ...] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns

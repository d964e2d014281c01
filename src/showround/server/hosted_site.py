"""One of the sites that a process hosts: it wakes when asked, sleeps when not, and has chores done meanwhile."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path

import anyio
from starlette.types import ASGIApp, Receive, Scope, Send

from showround.config import Settings
from showround.config.hosted import SiteConfig
from showround.config.secrets import site_environment
from showround.errors import ShowroundError
from showround.indexer.refresh import RETRY_SECONDS, TICK_SECONDS
from showround.search import workers
from showround.server import data_folder
from showround.server.app import PREFIX, Service
from showround.server.console import summary
from showround.server.core import Hosting, Runtime
from showround.server.guards import page_or_refusal
from showround.server.owner_settings import overlaid_if_valid
from showround.server.rates import RateLimiter
from showround.server.routes import scripts
from showround.server.stores import PURGE_SECONDS, WATCH_SECONDS
from showround.store import owner_settings
from showround.store.database import Database, StoreError

# How long a request waits for a site that is being read for the first time.
WAKE_SECONDS = 30
# How soon a request may start a site again after it failed to start, and how soon failed chores are tried again.
FAILURE_SECONDS = 30
# Left for the vectors of a large site, after its crawl.
EMBEDDING_SECONDS = 1800
# Anyone can read this, so it gives no cause.
UNAVAILABLE = "This site's guide is not available: try again later. The server's log gives the cause."

logger = logging.getLogger(__name__)


def unavailable() -> ASGIApp:
    return page_or_refusal(503, UNAVAILABLE, {"Retry-After": str(FAILURE_SECONDS)})


class HostedSite:
    """A site with one version of its config. `settings`, `database` and `failure` do not wake it."""

    def __init__(
        self, config: SiteConfig, hosting: Hosting, data_dir: Path, rates: RateLimiter, *, production: bool
    ) -> None:
        self.name = hosting.name
        self.hosting = hosting
        self.source = config.source
        self.settings: Settings = config.settings
        self.database: Database = hosting.database
        self.data_dir = data_dir
        self._failure = ""
        self.asked_at = -math.inf
        self.refresh_at = 0.0
        self.chores_at = 0.0
        self._secrets = config.secrets
        self._new_runtime = partial(
            Runtime, config.source, config.settings, data_dir=data_dir, production=production, hosting=hosting
        )
        self._rates = rates.for_site(self.name)
        self._ranking_queue = anyio.CapacityLimiter(workers.THREADS)
        self._configured_at = time.time()
        self._failed_at = -math.inf
        self._service: Service | None = None
        self._users = 0
        self._look, self._look_read_at = self.settings.widget, -math.inf
        self._loader = scripts.loader_route(lambda: self._look, production=production)

    @property
    def failure(self) -> str:
        """For the operator: why it cannot start, or what was wrong with it when it was last awake."""
        if self._service and self._service.has_started:
            return " ".join(problem.text for problem in self._service.runtime.indexer.problems)
        return self._failure

    @property
    def is_awake(self) -> bool:
        return self._service is not None

    @property
    def is_in_use(self) -> bool:
        return self._users > 0

    @contextmanager
    def context(self) -> Iterator[None]:
        """Code in this block reads the site's secrets, logs under its name and waits in its ranking queue."""
        with site_environment(self.name, self._secrets), workers.own_queue(self._ranking_queue):
            yield

    @asynccontextmanager
    async def runtime(self) -> AsyncIterator[Runtime]:
        """Wakes the site, and keeps it awake for the block. Raises `ShowroundError` if it cannot start."""
        with self._in_use():
            service, _ = await self._wake()
            yield service.runtime

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Every page view fetches the loader, and few lead to a question.
        is_loader = scope["path"] == f"{scope['root_path']}{PREFIX}/widget.js"
        if is_loader and not self.is_awake and self._failed_at == -math.inf:
            await self._read_look()
            await self._loader.handle(scope, receive, send)
            return
        with self._in_use():
            self.asked_at = time.time()
            app = unavailable()
            with suppress(ShowroundError), anyio.move_on_after(WAKE_SECONDS):
                _, app = await self._wake()
            await app(scope, receive, send)

    async def refresh(self) -> None:
        """Wakes the site until it has been read and indexed, if that is due."""
        self.refresh_at = time.time() + RETRY_SECONDS
        with self._in_use(), suppress(ShowroundError):
            service, _ = await self._wake()
            runtime = service.runtime
            if runtime.indexer.url and self._next_reading(runtime) <= time.time():
                runtime.indexer.is_behind = True
            with anyio.move_on_after(self.settings.crawl.max_seconds + EMBEDDING_SECONDS):
                while not runtime.complete:  # noqa: ASYNC110 (threads finish it)
                    await asyncio.sleep(TICK_SECONDS / 10)
            self._plan_refresh(runtime)

    async def do_chores(self) -> None:
        """Deliveries and retention, which need no index and so go on even for a site that cannot be read."""
        self.chores_at = time.time() + FAILURE_SECONDS
        if self._service and self._service.has_started:
            return  # It does them itself.
        with self.context():
            try:
                data_folder.create(self.data_dir)
                stores = self._new_runtime().stores
                due = await stores.catch_up()
            except ShowroundError as error:
                logger.warning("Deliveries and retention wait. %s", error)
            else:
                self.chores_at = min(time.time() + PURGE_SECONDS, due.timestamp() if due else math.inf)
                # It groups questions by meaning, so this one chore wakes the site.
                with suppress(ShowroundError):
                    if await summary.is_due(stores):
                        async with self.runtime() as runtime:
                            await summary.send_due(runtime)

    async def sleep(self) -> None:
        """The next request starts a new service, even while this one is still stopping."""
        self._failure = self.failure
        service, self._service = self._service, None
        if service:
            self.chores_at = 0.0
            await service.stop()

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        self._users += 1
        try:
            with self.context():
                yield
        finally:
            self._users -= 1

    async def _read_look(self) -> None:
        if time.time() - self._look_read_at > WATCH_SECONDS and self.database.exists:
            with self.context(), suppress(StoreError):
                self._look = overlaid_if_valid(self.settings, await self.database.run(owner_settings.read)).widget
            self._look_read_at = time.time()

    async def _wake(self) -> tuple[Service, ASGIApp]:
        if self._service is None and time.time() - self._failed_at < FAILURE_SECONDS:
            raise ShowroundError(self.failure)
        service = self._service
        try:
            if service is None:
                runtime = self._new_runtime()
                service = self._service = Service(runtime, self._rates, partial(self._load, runtime))
            app = await service.app()
        except Exception as error:
            # Of the requests that waited for this start, the first reports it.
            if self._service is service:
                is_bug = not isinstance(error, ShowroundError)
                self._failure = "The log has a fault in Showround." if is_bug else str(error)
                self._service, self._failed_at = None, time.time()
                logger.error("The site cannot start. %s", error, exc_info=is_bug)
            raise ShowroundError(self.failure) from None
        self._failed_at = -math.inf
        return service, app

    def _load(self, runtime: Runtime) -> None:
        runtime.load()
        if runtime.indexer.url:
            # Waking is no reason to crawl, nor to keep a visitor waiting for a crawl: the schedule decides.
            runtime.indexer.is_behind = False

    def _next_reading(self, runtime: Runtime) -> float:
        """As for a single site: once after each start, and then on the schedule."""
        reading, interval = runtime.indexer.reading, self.settings.crawl.refresh_minutes * 60
        if reading.read_at < self._configured_at:
            return 0
        return min(reading.read_at + (interval or math.inf), reading.expires_at)

    def _plan_refresh(self, runtime: Runtime) -> None:
        """A folder has no schedule, since it is checked for changes whenever it wakes."""
        now, sources = time.time(), self.settings.sources
        due = self._next_reading(runtime) if runtime.indexer.url else math.inf
        if due <= now:
            due = now + min(RETRY_SECONDS, self.settings.crawl.refresh_minutes * 60 or RETRY_SECONDS)
        self.refresh_at = min(due, now + sources.refresh_minutes * 60) if sources.github or sources.leetcode else due

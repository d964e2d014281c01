"""Keeps the index current in the background: vectors, edits, the schedule, and what other instances fetched."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import aclosing, asynccontextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from watchfiles import Change, awatch

if TYPE_CHECKING:
    from showround.indexer.snapshots import SharedSnapshots

from showround.config import Settings
from showround.errors import ShowroundError
from showround.indexer.folder import FolderReader
from showround.indexer.indexer import BlockingIndexer
from showround.indexer.memory import return_freed_memory
from showround.indexer.reading import reading_code
from showround.ingest.folder.files import Folder, media_type
from showround.ingest.sources.files import SPREADSHEET_SUFFIXES
from showround.ingest.sources.source import Source
from showround.search.index import Index

logger = logging.getLogger(__name__)

# A build writes many files; one reading follows when it has paused for this long.
QUIET_MS = 200
LOOK_SECONDS = 1.0
POLL_MS = 2000

TICK_SECONDS = 0.5
HANDOVER_SECONDS = 3
RETRY_SECONDS = 15 * 60
SAVE_AGAIN_SECONDS = 60
# Enough to check a small live site, so that its first visitor after a restart gets no old answer.
START_SECONDS = 3


class Indexer(BlockingIndexer):
    """Refreshes itself while `running`."""

    def __init__(self, site: str, settings: Settings, data_dir: Path, sources: Iterable[Source] = ()) -> None:
        super().__init__(site, settings, data_dir, sources)
        self._stop = threading.Event()
        self._is_requested = False
        self._is_forced = False
        self._retry_at: float | None = None
        """Set while the last refresh was a failure."""

    def request_refresh(self, *, force: bool = False) -> None:
        """Has the site read again soon, by way of the lease. Requests that come before it starts count as one."""
        self._is_forced |= force
        self._is_requested = True

    @asynccontextmanager
    async def running(self, shared_snapshots: "SharedSnapshots | None" = None) -> AsyncIterator[None]:
        self._stop = threading.Event()
        jobs = [
            self._follow_index(),
            self._follow_files(),
            self._follow_folder(),
            self._follow_network(shared_snapshots),
            self._end_quarantine(),
            self._retry_saves(),
        ]
        tasks = [asyncio.create_task(job) for job in jobs]
        for task in tasks:
            task.add_done_callback(_report_death)
        try:
            await self._wait_for_first_check()
            yield
        finally:
            self._stop.set()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _wait_for_first_check(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.url and self.is_behind and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(TICK_SECONDS / 10)

    async def _follow_index(self) -> None:
        while True:
            index, superseded = self.index, threading.Event()
            filling = asyncio.create_task(_attempt(self._embed, index, superseded))
            try:
                while self.index is index:  # noqa: ASYNC110 (threads swap it)
                    await asyncio.sleep(TICK_SECONDS)
            finally:
                superseded.set()
                await filling

    def _embed(self, index: Index, superseded: threading.Event) -> None:
        self.fill_vectors(index, superseded)
        return_freed_memory()

    async def _follow_files(self) -> None:
        while self.settings.sources.files:
            await asyncio.sleep(TICK_SECONDS)
            await _attempt(self.read_changed_files)

    async def _follow_folder(self) -> None:
        if isinstance(self._reader, FolderReader):
            async for _ in _folder_changes(self.site, self._reader.folder_at, self._stop):
                await _attempt(self.read_site, self._stop)

    async def _end_quarantine(self) -> None:
        """A site that stays smaller causes no event, so the time has to be watched."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            if not self.quarantine.has_just_ended():
                continue
            if self.url:
                self.request_refresh()
            else:
                await _attempt(self.read_site, self._stop)

    async def _retry_saves(self) -> None:
        while True:
            await asyncio.sleep(SAVE_AGAIN_SECONDS)
            if self.save_failure:
                await _attempt(self.save_again)

    async def _follow_network(self, shared_snapshots: "SharedSnapshots | None") -> None:
        looked_at = 0.0
        while True:
            if time.time() - looked_at >= HANDOVER_SECONDS:
                looked_at = time.time()
                await self._adopt_newer(shared_snapshots)
            if self._site_is_due() or self.live_sources.due():
                async with shared_snapshots.lease() if shared_snapshots else nullcontext(True) as is_mine:
                    await (self._fetch(shared_snapshots) if is_mine else asyncio.sleep(HANDOVER_SECONDS))
            await asyncio.sleep(TICK_SECONDS)

    async def _fetch(self, shared_snapshots: "SharedSnapshots | None") -> None:
        # Whoever held the lease last may just have done the work.
        await self._adopt_newer(shared_snapshots)
        before = (self.reading.read_at, self.live_sources.values)
        await _attempt(self.read_live_sources)
        if self._site_is_due():
            force, self._is_forced, self._is_requested = self._is_forced, False, False
            is_read = await _attempt(self.read_site, self._stop, force)
            wait = min(RETRY_SECONDS, self.settings.crawl.refresh_minutes * 60 or RETRY_SECONDS)
            self._retry_at = None if is_read or not self.url else time.time() + wait
        if shared_snapshots and before != (self.reading.read_at, self.live_sources.values):
            await shared_snapshots.publish(await asyncio.to_thread(self.snapshot))

    async def _adopt_newer(self, shared_snapshots: "SharedSnapshots | None") -> None:
        if shared_snapshots and (snapshot := await shared_snapshots.newer()):
            await _attempt(self.adopt, snapshot)

    def _site_is_due(self) -> bool:
        if self._is_requested or not self.url:
            return self._is_requested
        if self._retry_at is not None:
            return time.time() >= self._retry_at
        reading, interval = self.reading, self.settings.crawl.refresh_minutes * 60
        if self.is_behind or reading.code != reading_code() or time.time() >= reading.expires_at:
            return True
        return 0 < interval <= time.time() - reading.read_at


async def _attempt(job: Callable[..., object], *arguments: object) -> bool:
    """Runs blocking work. Whatever goes wrong, visitors keep the index that they have."""
    try:
        await asyncio.to_thread(job, *arguments)
    except ShowroundError as error:
        logger.warning("The last good index is kept. %s", error)
    except Exception:
        logger.exception("The last good index is kept, after a fault in Showround.")
    else:
        return True
    return False


def _report_death(task: "asyncio.Task[None]") -> None:
    if not task.cancelled() and (error := task.exception()):
        logger.error("The index is no longer kept current, after a fault in Showround.", exc_info=error)


async def _folder_changes(site: str, folder_at: Callable[[Path], Folder], stop: threading.Event) -> AsyncIterator[None]:
    logging.getLogger("watchfiles").setLevel(logging.ERROR)
    polling: bool | None = None
    was_there = True
    while not stop.is_set():
        identity = _identity(site)
        if identity is None:
            # A folder that is moved away, or a link that is removed, causes no event.
            if was_there:
                yield
            was_there = False
            await asyncio.sleep(LOOK_SECONDS)
            continue
        was_there = True
        try:
            async with aclosing(_watch(folder_at(identity[0]), stop, polling)) as batches:
                # The first batch counts even when empty: it covers the time before the watch began.
                is_first = True
                async for changes in batches:
                    if changes or is_first:
                        yield
                    is_first = False
                    if _identity(site) != identity or (Change.deleted, str(identity[0])) in changes:
                        break
        except (OSError, RuntimeError) as error:
            if not polling and _identity(site) == identity:
                logger.warning("%s cannot be watched (%s), so it is polled for changes.", site, error)
                polling = True
            await asyncio.sleep(LOOK_SECONDS)


def _watch(
    folder: Folder, stop: threading.Event, polling: bool | None
) -> AsyncGenerator[set[tuple[Change, str]], None]:
    def matters(_change: Change, name: str) -> bool:
        path = Path(name)
        is_read = media_type(path) is not None or path.suffix.lower() in SPREADSHEET_SUFFIXES
        return folder.holds(path) and (is_read or not path.is_file())

    return awatch(
        folder.root,
        watch_filter=matters,
        step=QUIET_MS,
        stop_event=stop,  # type: ignore[arg-type]  # Its thread only asks `is_set`.
        rust_timeout=round(LOOK_SECONDS * 1000),
        yield_on_timeout=True,
        force_polling=polling,
        poll_delay_ms=POLL_MS,
        ignore_permission_denied=True,
    )


def _identity(site: str) -> tuple[Path, int] | None:
    try:
        root = Path(site).expanduser().resolve()
        return root, root.stat().st_ino
    except (OSError, RuntimeError):
        return None

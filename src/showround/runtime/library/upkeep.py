"""The library's background work: vectors, edits, the schedule, and what other instances fetched."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from showround.errors import ShowroundError
from showround.runtime.library.memory import return_freed_memory
from showround.runtime.library.reading import reading_code
from showround.runtime.library.watch import folder_changes
from showround.search.index import Index
from showround.site.folder.files import Folder

if TYPE_CHECKING:
    from showround.runtime.handover import Handover
    from showround.runtime.library.library import Library

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.5
HANDOVER_SECONDS = 3
RETRY_SECONDS = 15 * 60
SAVE_AGAIN_SECONDS = 60
# Enough to check a small live site, so that its first visitor after a restart gets no old answer.
START_SECONDS = 3


class Upkeep:
    def __init__(self, library: "Library", folder_at: Callable[[Path], Folder] | None) -> None:
        self._library = library
        self._folder_at = folder_at
        self._stop = threading.Event()
        self._is_requested = False
        self._is_forced = False
        self._retry_at: float | None = None
        """Set while the last refresh was a failure."""

    def request_refresh(self, *, force: bool = False) -> None:
        self._is_forced |= force
        self._is_requested = True

    @asynccontextmanager
    async def running(self, handover: "Handover | None") -> AsyncIterator[None]:
        self._stop = threading.Event()
        jobs = [
            self._fill_vectors(),
            self._follow_files(),
            self._follow_folder(),
            self._follow_network(handover),
            self._end_doubts(),
            self._mend_saves(),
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
        while self._library.url and self._library.is_behind and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(TICK_SECONDS / 10)

    async def _fill_vectors(self) -> None:
        while True:
            index, superseded = self._library.index, threading.Event()
            filling = asyncio.create_task(_attempt(self._settle, index, superseded))
            try:
                while self._library.index is index:  # noqa: ASYNC110 (threads swap it)
                    await asyncio.sleep(TICK_SECONDS)
            finally:
                superseded.set()
                await filling

    def _settle(self, index: Index, superseded: threading.Event) -> None:
        self._library.fill_vectors(index, superseded)
        return_freed_memory()

    async def _follow_files(self) -> None:
        while self._library.settings.sources.files:
            await asyncio.sleep(TICK_SECONDS)
            await _attempt(self._library.read_changed_files)

    async def _follow_folder(self) -> None:
        if self._folder_at:
            async for _ in folder_changes(self._library.site, self._folder_at, self._stop):
                await _attempt(self._library.read_site, self._stop)

    async def _end_doubts(self) -> None:
        """A site that stays smaller causes no event, so the time has to be watched."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            if not self._library.doubts.has_just_ended():
                continue
            if self._library.url:
                self.request_refresh()
            else:
                await _attempt(self._library.read_site, self._stop)

    async def _mend_saves(self) -> None:
        while True:
            await asyncio.sleep(SAVE_AGAIN_SECONDS)
            if self._library.save_failure:
                await _attempt(self._library.save_again)

    async def _follow_network(self, handover: "Handover | None") -> None:
        looked_at = 0.0
        while True:
            if time.time() - looked_at >= HANDOVER_SECONDS:
                looked_at = time.time()
                await self._pick_up(handover)
            if self._site_is_due() or self._library.figures.due():
                async with handover.lease() if handover else nullcontext(True) as is_mine:
                    await (self._fetch(handover) if is_mine else asyncio.sleep(HANDOVER_SECONDS))
            await asyncio.sleep(TICK_SECONDS)

    async def _fetch(self, handover: "Handover | None") -> None:
        library = self._library
        # Whoever held the lease last may just have done the work.
        await self._pick_up(handover)
        before = (library.reading.read_at, library.figures.values)
        await _attempt(library.read_live_sources)
        if self._site_is_due():
            force, self._is_forced, self._is_requested = self._is_forced, False, False
            is_read = await _attempt(library.read_site, self._stop, force)
            wait = min(RETRY_SECONDS, library.settings.crawl.refresh_minutes * 60 or RETRY_SECONDS)
            self._retry_at = None if is_read or not library.url else time.time() + wait
        if handover and before != (library.reading.read_at, library.figures.values):
            await handover.publish(await asyncio.to_thread(library.snapshot))

    async def _pick_up(self, handover: "Handover | None") -> None:
        if handover and (snapshot := await handover.newer()):
            await _attempt(self._library.adopt, snapshot)

    def _site_is_due(self) -> bool:
        if self._is_requested or not self._library.url:
            return self._is_requested
        if self._retry_at is not None:
            return time.time() >= self._retry_at
        reading, interval = self._library.reading, self._library.settings.crawl.refresh_minutes * 60
        if self._library.is_behind or reading.code != reading_code() or time.time() >= reading.expires_at:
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

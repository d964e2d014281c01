"""Notices changes to a folder, also when a build deletes it or a deploy points its link elsewhere."""

import asyncio
import logging
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from pathlib import Path

from watchfiles import Change, awatch

from showround.site.folder.files import Folder
from showround.site.folder.public import media_type

logger = logging.getLogger(__name__)

# A build writes many files; one reading follows when it has paused for this long.
QUIET_MS = 200
LOOK_SECONDS = 1.0
POLL_MS = 2000


async def folder_changes(site: str, folder_at: Callable[[Path], Folder], stop: threading.Event) -> AsyncIterator[None]:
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
        return folder.holds(path) and (media_type(path) is not None or not path.is_file())

    return awatch(
        folder.root,
        watch_filter=matters,
        step=QUIET_MS,
        stop_event=stop,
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

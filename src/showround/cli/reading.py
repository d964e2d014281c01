"""Read a site for a command that then ends, with no server and no background work."""

import logging
import threading
from contextlib import suppress
from pathlib import Path

import anyio

from showround.cli.terminal import printable
from showround.config import Settings
from showround.config.values import nearest
from showround.errors import ShowroundError
from showround.guide.turn import Turn
from showround.indexer.reading import ago
from showround.server.core import Runtime
from showround.store.database import StoreError

# Enough for a few thousand items. The vectors are saved, so a larger site gets further each time.
EMBEDDING_SECONDS = 20

logger = logging.getLogger(__name__)


def read_site(site: str, settings: Settings, data: Path | None) -> Runtime:
    runtime = Runtime(site, settings, data_dir=data)
    runtime.load(progress=True)
    runtime.indexer.catch_up()
    _use_console_settings(runtime)
    return runtime


def _use_console_settings(runtime: Runtime) -> None:
    """Such as the time zone that the owner chose. A site that was never served has none."""
    if runtime.stores.database.exists:
        with suppress(StoreError):
            anyio.run(runtime.stores.reload_settings)


def age_line(runtime: Runtime) -> str:
    return f"The site was read {ago(runtime.indexer.age)}."


def fill_vectors(runtime: Runtime) -> None:
    stop = threading.Event()
    timer = threading.Timer(EMBEDDING_SECONDS, stop.set)
    timer.start()
    try:
        runtime.indexer.index.fill_vectors(stop)
    finally:
        timer.cancel()
    if not runtime.indexer.index.complete:
        logger.warning("Part of the site is searched by keyword alone: `showround index` finishes the rest.")


def turn_on(runtime: Runtime, page: str, question: str) -> Turn:
    site = runtime.indexer.index.site
    found = site.page(page)
    if found is None:
        likely = nearest(page, (known.path for known in site.pages), cutoff=0)
        raise ShowroundError(f"The site has no page {page}: the nearest for --page is {likely}.")
    now, clock = runtime.settings.turn_clock()
    return Turn(printable(question.strip()), page=found.path, visited=(found.path,), now=now, clock=clock)

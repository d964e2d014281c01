"""Holds the current index, and makes a new one whenever any part of the knowledge changes."""

import logging
import threading
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from showround.config import Settings
from showround.runtime.library.figures import Figures, Values
from showround.runtime.library.folder import FolderReader
from showround.runtime.library.live import LiveReader
from showround.runtime.library.locks import one_at_a_time
from showround.runtime.library.progress import progress_bar, silent
from showround.runtime.library.reading import Reading
from showround.runtime.library.upkeep import Upkeep
from showround.search.encoders import load_encoders
from showround.search.index import Index
from showround.site.cache import Cache
from showround.site.folder.files import Folder
from showround.site.model import Site
from showround.sources.files import files_stamp, read_files
from showround.sources.items import Knowledge, with_knowledge
from showround.sources.source import Source

if TYPE_CHECKING:
    from showround.runtime.handover import Handover

logger = logging.getLogger(__name__)

SAVED = "site"


class Snapshot(BaseModel):
    """What one instance fetched, for the others."""

    reading: Reading | None
    figures: dict[str, Values]


class Library:
    """Its plain methods block. `index` and `reading` exist after `load`, and each is only ever swapped whole."""

    index: Index
    reading: Reading

    def __init__(self, site: str, settings: Settings, data_dir: Path, sources: Iterable[Source] = ()) -> None:
        self.site = site
        self.settings = settings
        self._dir = settings.crawl.index_dir or data_dir / "index"
        self._reader: FolderReader | LiveReader
        if "://" in site:
            self._reader = LiveReader(site, settings, self._dir)
        else:
            self._reader = FolderReader(site, settings, self._dir, own_folders=(data_dir, self._dir))
        self.figures = Figures(settings.sources, sources, self._dir)
        self._saved = Cache(self._dir, Reading)
        self._files: tuple[Knowledge, ...] = ()
        self._files_stamp: object = None
        self._is_behind = False
        self._reading_lock = threading.Lock()
        self._index_lock = threading.Lock()
        self._upkeep = Upkeep(self)

    @property
    def url(self) -> str | None:
        return self._reader.url if isinstance(self._reader, LiveReader) else None

    @property
    def files(self) -> Folder | None:
        return self._reader.folder if isinstance(self._reader, FolderReader) else None

    @property
    def folder(self) -> Path | None:
        return self.files.root if self.files else None

    @property
    def refreshed_at(self) -> datetime:
        return datetime.fromtimestamp(self.reading.read_at, UTC)

    @property
    def complete(self) -> bool:
        return self.index.complete and not self.figures.pending and not self._is_behind

    def load(self, *, progress: bool = False, afresh: bool = False) -> None:
        """A live site that was saved before is served as saved, unless `afresh`."""
        self._read_files()
        # Of workers that start together, the first reads the site and the rest find it saved.
        with one_at_a_time(self._dir / "reading.lock", threading.Event()), progress_bar(progress) as report:
            saved = None if afresh else self._saved_reading()
            if isinstance(self._reader, FolderReader):
                self.reading = self._reader.read(saved, threading.Event(), report, hurry=not afresh)
            else:
                self.reading = saved or self._reader.read(None, threading.Event(), report)
            if self.reading is not saved:
                self._saved.put(SAVED, self.reading)
        self._is_behind = self.reading.is_provisional
        self._warn(self.reading.warnings)
        self.figures.load()
        self.figures.read(self.figures.own)
        encoders = load_encoders(self.settings.search, self.reading.site.lang)
        self.index = Index(self._known_site(), encoders, self._dir / "search")

    @asynccontextmanager
    async def running(self, handover: "Handover | None" = None) -> AsyncIterator[None]:
        async with self._upkeep.running(handover):
            yield

    def request_refresh(self) -> None:
        """Has the site read again soon, by way of the lease. Requests that come before it starts count as one."""
        self._upkeep.request_refresh()

    def catch_up(self) -> None:
        """Does now the reading that a server leaves to the background."""
        if self._is_behind:
            self.read_site(threading.Event())
        self.read_live_sources()

    def read_site(self, stop: threading.Event) -> None:
        """Raises `ShowroundError`, and keeps the index, if that fails."""
        with self._reading_lock:
            try:
                earlier, reading = self.reading, self._reader.read(self.reading, stop, silent)
                if reading is not earlier:
                    self._warn(warning for warning in reading.warnings if warning not in earlier.warnings)
                    self._keep(reading)
            finally:
                self._is_behind = False

    def read_changed_files(self) -> None:
        if files_stamp(self.settings.sources.files) != self._files_stamp:
            self._read_files()
            self._reindex()

    def read_live_sources(self) -> None:
        """Reads those that are due. One that fails is a warning."""
        if self.figures.read(self.figures.due()):
            self._reindex()

    def fill_vectors(self, index: Index, stop: threading.Event) -> None:
        """Of workers that share the index folder, the first embeds and the rest find the vectors saved."""
        if not index.complete:
            with one_at_a_time(self._dir / "vectors.lock", stop):
                index.fill_vectors(stop)

    def snapshot(self) -> bytes:
        shared = Snapshot(reading=self.reading if self.url else None, figures=self.figures.values)
        return shared.model_dump_json(exclude_defaults=True).encode()

    def adopt(self, snapshot: bytes) -> None:
        """Takes whatever is newer than its own and was read with the same settings."""
        try:
            shared = Snapshot.model_validate_json(snapshot)
        except ValidationError:
            return  # From another release, during a rolling deploy.
        self.figures.adopt(shared.figures)
        with self._reading_lock:
            offered = shared.reading
            if offered and offered.recipe == self.reading.recipe and offered.read_at > self.reading.read_at:
                self._keep(offered)
        self._reindex()

    def _saved_reading(self) -> Reading | None:
        saved = self._saved.get(SAVED)
        return saved if saved and saved.recipe == self._reader.recipe else None

    def _keep(self, reading: Reading) -> None:
        self.reading = reading
        self._reindex()
        self._saved.put(SAVED, reading)

    def _read_files(self) -> None:
        # Stamped first, so that a broken file is reported once and not until it is mended.
        self._files_stamp = files_stamp(self.settings.sources.files)
        self._files = read_files(self.settings.sources.files)

    def _known_site(self) -> Site:
        return with_knowledge(self.reading.site, [*self._files, *self.figures.knowledge])

    def _reindex(self) -> None:
        with self._index_lock:
            site = self._known_site()
            if site != self.index.site:
                self.index = Index(site, self.index.encoders, self._dir / "search")
                logger.info("The index is updated: %d pages, %d items.", len(site.pages), len(site.items))

    def _warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            logger.warning("%s", warning)

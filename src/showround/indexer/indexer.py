"""Holds the current index, and makes a new one whenever any part of the knowledge changes."""

import logging
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from showround import cache
from showround.cache import Cache
from showround.config import Settings
from showround.errors import GoneError, ShowroundError
from showround.indexer.build import progress_bar, silent
from showround.indexer.crawl import LiveReader
from showround.indexer.folder import FolderReader
from showround.indexer.live_sources import LiveSources, Values
from showround.indexer.memory import sharing_unchanged
from showround.indexer.quarantine import Quarantine, QuarantineError
from showround.indexer.reading import Problem, Reading, Report, ago
from showround.ingest.document import KeptOutError
from showround.ingest.folder.files import Folder
from showround.ingest.sources.files import SourceFiles
from showround.ingest.sources.items import with_knowledge
from showround.ingest.sources.source import Source
from showround.languages import ENGLISH
from showround.search.encoders import load_encoders, missing_model
from showround.search.index import Index
from showround.site.model import Page, Site

logger = logging.getLogger(__name__)

SAVED = "site"
LOCK_POLL_SECONDS = 0.25


class Snapshot(BaseModel):
    """What one instance fetched, for the others."""

    reading: Reading | None
    live_sources: dict[str, Values]


class BlockingIndexer:
    """Works only when called. `index` and `reading` exist after `load`, and each is only ever swapped whole."""

    index: Index
    reading: Reading

    def __init__(self, site: str, settings: Settings, data_dir: Path, sources: Iterable[Source] = ()) -> None:
        self.site = site
        self.settings = settings
        self._dir = settings.crawl.index_dir or data_dir / "index"
        self._data_dir = data_dir
        # In the data folder, since an index folder inside an image is new at each start.
        self.quarantine = Quarantine(data_dir / "index")
        self._reader: FolderReader | LiveReader
        if "://" in site:
            self._reader = LiveReader(site, settings, self._dir, self.quarantine)
        else:
            self._reader = FolderReader(site, settings, self._dir, (data_dir, self._dir), self.quarantine)
        self.live_sources = LiveSources(settings.sources, sources, self._dir)
        self.source_files = SourceFiles(settings.sources.files)
        self.is_behind = False
        """The start left a reading to the background."""
        self._saved = Cache(self._dir, Reading)
        self._started_at = time.time()
        self._confirmed_at = 0.0
        self._failure = ""
        self._reading_lock = threading.Lock()
        self._index_lock = threading.Lock()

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
        """When the site was last read, or found unchanged."""
        return datetime.fromtimestamp(max(self.reading.read_at, self._confirmed_at), UTC)

    @property
    def age(self) -> float:
        """In seconds."""
        return max(time.time() - self.refreshed_at.timestamp(), 0)

    @property
    def complete(self) -> bool:
        return self.index.complete and not self.live_sources.pending and not self.is_behind

    @property
    def save_failure(self) -> str | None:
        return cache.failure_in(self._dir)

    @property
    def problems(self) -> list[Problem]:
        problems = []
        if self._failure:
            problems.append(Problem("site", self._kept_sentence()))
        if self.reading.stale:
            problems.append(Problem("site", self.reading.stale))
        problems += [
            Problem("sources", text) for text in (*self.source_files.failures, *self.live_sources.failures.values())
        ]
        if missing := missing_model(self.settings.search, self.index.encoders):
            problems.append(Problem("search", f"The {missing} could not be loaded, so answers are worse: see the log."))
        if full := next(filter(cache.is_full, (self._data_dir, self._dir)), None):
            problems.append(Problem("disk", f"The disk that holds {full} is full."))
        elif failure := self.save_failure:
            problems.append(Problem("disk", f"{failure}."))
        return problems

    def load(self, *, progress: bool = False, afresh: bool = False, force: bool = False) -> None:
        """A saved reading stands in for a site that cannot be read, and for a live one until it has been checked.

        With `afresh`, the whole site is read now, or that is an error. With `force`, whatever is found is believed.
        """
        self.source_files.read_if_changed()
        # Of workers that start together, the first reads the site and the rest find it saved.
        with one_at_a_time(self._dir / "reading.lock", threading.Event()), progress_bar(progress) as report:
            saved = None if force else self._saved_reading()
            if saved and self.url and not afresh:
                self.reading, self.is_behind = saved, True
            else:
                self._read_at_start(saved, report, afresh=afresh)
        self._warn(self.reading)
        self.live_sources.load()
        self.live_sources.read(self.live_sources.own)
        encoders = load_encoders(self.settings.search, search_language(self.reading.site))
        self.index = Index(self._known_site(), encoders, self._dir / "search")

    def catch_up(self) -> None:
        """Does now the reading that a server leaves to the background."""
        if self.is_behind:
            try:
                self.read_site(threading.Event())
            except ShowroundError:
                logger.warning("%s", self._kept_sentence())
        self.read_live_sources()

    def read_site(self, stop: threading.Event, force: bool = False) -> None:
        """Raises `ShowroundError`, and keeps the index, if that fails. With `force`, whatever is found is believed."""
        with self._reading_lock, self._noting_outcome(stop):
            if self.quarantine.is_open:
                # Another worker, or `showround index --force`, may have settled it.
                self._take_if_newer(self._saved_reading())
            earlier = self.reading
            try:
                reading = self._reader.read(None if force else earlier, stop, silent)
            except KeptOutError as error:
                if _is_withdrawn(earlier, error):
                    self._keep(_emptied(earlier))
                raise
            except GoneError:
                if earlier.site.items and (force or self.quarantine.is_gone_for_good()):
                    self._keep(_emptied(earlier))
                    self.quarantine.clear()
                raise
            if reading is not earlier:
                self._warn(reading, earlier)
                self._keep(reading)

    def read_changed_files(self) -> None:
        if self.source_files.read_if_changed():
            self._reindex()

    def save_again(self) -> None:
        """Vectors that went unsaved are saved with the next change, or made again at the next start."""
        with self._reading_lock:
            if self._saved.put(SAVED, self.reading):
                cache.forget_mended_failures(self._dir)

    def read_live_sources(self) -> None:
        """Reads those that are due. One that fails is a warning."""
        if self.live_sources.read(self.live_sources.due()):
            self._reindex()

    def fill_vectors(self, index: Index, stop: threading.Event) -> None:
        """Of workers that share the index folder, the first embeds and the rest find the vectors saved."""
        if not index.complete:
            with one_at_a_time(self._dir / "vectors.lock", stop):
                index.fill_vectors(stop)

    def snapshot(self) -> bytes:
        shared = Snapshot(reading=self.reading if self.url else None, live_sources=self.live_sources.values)
        return shared.model_dump_json(exclude_defaults=True).encode()

    def adopt(self, snapshot: bytes) -> None:
        """Takes whatever is newer than its own and was read with the same settings."""
        try:
            shared = Snapshot.model_validate_json(snapshot)
        except ValidationError:
            return  # From another release, during a rolling deploy.
        self.live_sources.adopt(shared.live_sources)
        with self._reading_lock:
            if self._take_if_newer(shared.reading):
                self._failure = ""
                self.quarantine.clear()
                self.is_behind = self.is_behind and self.reading.read_at < self._started_at
        self._reindex()

    def _read_at_start(self, saved: Reading | None, report: Report, *, afresh: bool) -> None:
        reader, never = self._reader, threading.Event()
        try:
            with self._noting_outcome(never):
                if isinstance(reader, FolderReader):
                    self.reading = reader.read(saved, never, report, hurry=not afresh)
                else:
                    self.reading = reader.read(saved, never, report)
                if self.reading is not saved:
                    self._saved.put(SAVED, self.reading)
        except ShowroundError as error:
            if saved and isinstance(error, KeptOutError) and _is_withdrawn(saved, error):
                self._saved.put(SAVED, _emptied(saved))
                raise
            if afresh or not (saved and isinstance(reader, FolderReader) and reader.is_source_of(saved)):
                raise
            if reader.has_lost_config(saved):
                raise ShowroundError(
                    f"{error} Its config file is gone too: to start on the saved index, give a copy with --config."
                ) from None
            self.reading = saved
            if isinstance(error, GoneError) and saved.site.items and self.quarantine.is_gone_for_good():
                self.reading = _emptied(saved)
                self._saved.put(SAVED, self.reading)
                self.quarantine.clear()
            logger.warning("%s", self._kept_sentence())
        else:
            self.is_behind = self.reading.is_provisional

    @contextmanager
    def _noting_outcome(self, stop: threading.Event) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._failure = str(error) if isinstance(error, ShowroundError) else "The log has a fault in Showround."
            # Time for which the site could not be read at all is no evidence that it stays smaller.
            if not (isinstance(error, QuarantineError | GoneError) or stop.is_set()):
                self.quarantine.clear()
            raise
        else:
            self._failure, self._confirmed_at = "", time.time()
            self.quarantine.clear()
        finally:
            self.is_behind = False

    def _kept_sentence(self) -> str:
        if not self.reading.site.items:
            return f"The guide knows none of the site's pages. {self._failure}"
        return f"The last good index is kept, as read {ago(self.age)}. {self._failure}"

    def _take_if_newer(self, offered: Reading | None) -> bool:
        if offered and offered.recipe == self.reading.recipe and offered.read_at > self.reading.read_at:
            self._keep(sharing_unchanged(offered, self.reading))
            return True
        return False

    def _saved_reading(self) -> Reading | None:
        saved = self._saved.get(SAVED)
        return saved if saved and saved.recipe == self._reader.recipe else None

    def _keep(self, reading: Reading) -> None:
        self.reading = reading
        self._reindex()
        self._saved.put(SAVED, reading)

    def _known_site(self) -> Site:
        site = self.reading.site
        if self.source_files.skipped:
            site = replace(site, skipped=(*site.skipped, *self.source_files.skipped))
        return with_knowledge(site, [*self.source_files.knowledge, *self.live_sources.knowledge])

    def _reindex(self) -> None:
        with self._index_lock:
            site = self._known_site()
            if site != self.index.site:
                self.index = Index(site, self.index.encoders, self._dir / "search")
                logger.info("The index is updated: %d pages, %d items.", len(site.pages), len(site.items))

    def _warn(self, reading: Reading, earlier: Reading | None = None) -> None:
        said = (*earlier.warnings, earlier.stale) if earlier else ()
        for warning in (*reading.warnings, reading.stale):
            if warning and warning not in said:
                logger.warning("%s", warning)


def search_language(site: Site) -> str:
    """The language that the search models are chosen for, once, at the start.

    A site in English and another language gets the multilingual ones, whichever of the two has more text today.
    """
    return next((lang for lang in site.languages if lang != ENGLISH), ENGLISH)


@contextmanager
def one_at_a_time(file: Path, stop: threading.Event) -> Iterator[None]:
    """A lock between the workers of one machine. Goes ahead without it once `stop` is set, or if none can be made."""
    with ExitStack() as held:
        while not stop.is_set():
            try:
                held.enter_context(FileLock(file, timeout=LOCK_POLL_SECONDS))
            except Timeout:
                continue
            except (OSError, NotImplementedError):
                pass
            break
        yield


def _is_withdrawn(reading: Reading, error: KeptOutError) -> bool:
    """A maintenance notice, or the first page of a build, may say noindex too, but not for most of the known pages."""
    if error.paths is None:
        return True
    return 2 * len({page.id for page in map(reading.site.page, error.paths) if page}) > len(reading.site.pages)


def _emptied(reading: Reading) -> Reading:
    site = Site(reading.site.name, (Page("home", reading.site.home.path, reading.site.name),))
    return replace(reading, site=site, read_at=time.time(), visits={}, stamp="", stale="")

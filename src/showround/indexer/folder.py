"""Reads a folder, doing again only what its changes make necessary."""

import os
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from showround.cache import digest
from showround.config import Settings
from showround.config.load import FILE_NAME
from showround.errors import ShowroundError
from showround.indexer.build import Build
from showround.indexer.linked_files import FileCache, find_spreadsheet
from showround.indexer.memory import sharing_extractor
from showround.indexer.quarantine import Quarantine
from showround.indexer.reading import Reading, Report, reading_code, recipe_of
from showround.ingest.document import DISALLOWED
from showround.ingest.extractor import Extractor
from showround.ingest.fetch import Fetcher
from showround.ingest.folder.checks import check_is_built, find_root, guess_base_path
from showround.ingest.folder.files import Folder
from showround.ingest.folder.host import FOLDER_ORIGIN, FolderHost
from showround.ingest.folder.pages import extract_pages, list_pages
from showround.ingest.render.browser import has_browser
from showround.ingest.render.routes import Renderer, Rendering
from showround.ingest.sources.source import Fact


class LinkedFileHost(FolderHost):
    """Also reads the PDFs and spreadsheets that pages link to."""

    def __init__(self, folder: Folder, files: FileCache, *, obeys_robots: bool = True) -> None:
        super().__init__(folder, obeys_robots=obeys_robots)
        self.file_keys: set[str] = set()
        self._files = files

    def read_file(self, url: str) -> tuple[Fact, ...]:
        if not self.allows(url):
            raise ShowroundError(DISALLOWED)
        found = self.get(url)
        if found.status != 200:
            raise ShowroundError("it is not in the folder, cannot be read, or is too large")
        key, file = self._files.read(url, found.body)
        self.file_keys.add(key)
        return file.facts_or_raise()

    def _unserved_file(self, url: str) -> Path | None:
        return find_spreadsheet(self.folder, url)


class FolderReader:
    def __init__(
        self, site: str, settings: Settings, cache_dir: Path, own_folders: tuple[Path, ...], quarantine: Quarantine
    ) -> None:
        self._place = os.path.abspath(os.path.expanduser(site))  # noqa: PTH100, PTH111 (links must stay unresolved)
        self.folder = Folder(Path(self._place), private=(Path(self._place),))
        """It shows no file until it has been found to hold a built site."""
        self.recipe = recipe_of(settings)
        self._config = digest(settings.model_dump_json())
        self._site = site
        self._settings = settings
        self._own_folders = own_folders
        self._quarantine = quarantine
        self._extractor = Extractor(settings.site, cache_dir / "pages")
        self._files = FileCache(cache_dir / "pdfs")
        self._last_rendering: tuple[str, dict[str, str], Rendering] | None = None

    def read(self, earlier: Reading | None, stop: threading.Event, report: Report, *, hurry: bool = False) -> Reading:
        """Gives back `earlier` itself when nothing has changed. With `hurry`, a few stray shells wait for next time."""
        try:
            folder = self.folder = self._open()
        except OSError as error:
            raise ShowroundError(f"{self._site} could not be read ({error.strerror}); check the folder.") from None
        listing = list_pages(folder, self._extractor)
        if earlier and (hurry or not earlier.is_provisional) and self._is_current(earlier, listing.stamp, folder):
            return self._marked(earlier)

        host = LinkedFileHost(folder, self._files, obeys_robots=self._settings.crawl.obey_robots)
        extractor = self._extractor.using(host.assets(self._settings.site))
        pages, refused = extract_pages(listing.files, host, sharing_extractor(extractor, earlier), report, stop)
        build = Build(self._site, FOLDER_ORIGIN, self._settings, pages)
        build.warn_of([*listing.unreadable, *refused])
        build.skipped += listing.excluded
        build.warnings += _link_warnings(folder)
        build.leave_out_disallowed(host.allows)
        build.add_assets(extractor.assets)
        if not build.needs_rendering:
            rendering = Rendering()
        elif hurry and build.is_mostly_plain and has_browser(self._settings.crawl.browser):
            rendering = Rendering(is_put_off=True)
        else:
            rendering = self._render(build, host, extractor, stop, report)
        build.add(rendering)
        reading = build.finish(host, self.recipe, earlier)
        if earlier and self.is_source_of(earlier):
            self._quarantine.check_folder(self._site, earlier.site, reading.site)
        self._extractor.cache.keep_only({file.key for file in listing.files})
        self._files.cache.keep_only(host.file_keys)
        stamp = listing.stamp if rendering.is_whole else ""
        return self._marked(replace(reading, stamp=stamp, inputs=host.inputs))

    def is_source_of(self, reading: Reading) -> bool:
        """Another folder's reading, found in the same data folder, must not stand in for this one."""
        return reading.folder in ("", self._place)

    def has_lost_config(self, reading: Reading) -> bool:
        """To start without it would be to run on the defaults, with other limits and other times for keeping data."""
        return reading.config not in ("", self._config) and not self._holds_config()

    def folder_at(self, root: Path) -> Folder:
        inside = (own.resolve() for own in self._own_folders)
        return Folder(root, private=tuple(own for own in inside if own != root and own.is_relative_to(root)))

    def _marked(self, reading: Reading) -> Reading:
        config = self._config if self._holds_config() else ""
        is_marked = (reading.folder, reading.config) == (self._place, config)
        return reading if is_marked else replace(reading, folder=self._place, config=config)

    def _holds_config(self) -> bool:
        return os.path.isfile(Path(self._place, FILE_NAME))  # noqa: PTH113 (`Path.is_file` raises without permission)

    def _is_current(self, earlier: Reading, stamp: str, folder: Folder) -> bool:
        if earlier.lacked_browser and has_browser(self._settings.crawl.browser):
            return False
        is_same = (earlier.stamp, earlier.code) == (stamp, reading_code())
        return is_same and LinkedFileHost(folder, self._files).still_has(earlier.inputs)

    def _open(self) -> Folder:
        """Anew each time, since a deploy may point a link at another folder."""
        folder = self.folder_at(find_root(self._site))
        check_is_built(folder, self._site)
        base_path = self._settings.crawl.base_path or guess_base_path(folder)
        return replace(folder, base_path=f"/{base_path.strip('/')}/".replace("//", "/"))

    def _render(
        self, build: Build, host: FolderHost, extractor: Extractor, stop: threading.Event, report: Report
    ) -> Rendering:
        """An edit to one plain page should not wait for a browser to start."""
        shape = digest(*(repr(page) if page.is_shell else page.path for page in build.pages))
        if self._last_rendering:
            last_shape, inputs, rendering = self._last_rendering
            if last_shape == shape and host.still_has(inputs):
                return rendering
        with closing(Fetcher(self._settings.crawl, stop)) as fetcher:
            rendering = Renderer(host, fetcher, extractor, self._settings.crawl).run(build.pages, report)
        is_reusable = rendering.is_whole and not rendering.unavailable
        self._last_rendering = (shape, dict(host.inputs), rendering) if is_reusable else None
        return rendering


def _link_warnings(folder: Folder) -> list[str]:
    links = folder.links_outside()
    if not links:
        return []
    others = f" and {len(links) - 1} more are links" if len(links) > 1 else " is a link"
    return [f"{links[0]}{others} out of the folder, and so not served; if pages need that, copy it with `cp -rL`."]

"""Reads a folder, doing again only what its changes make necessary."""

import os
import re
import threading
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from protego import Protego

from showround.cache import digest
from showround.config import Settings
from showround.config.load import FILE_NAME
from showround.errors import ShowroundError
from showround.indexer.build import Build
from showround.indexer.linked_files import FileCache, find_spreadsheet
from showround.indexer.memory import sharing_cutter
from showround.indexer.quarantine import Quarantine
from showround.indexer.reading import Reading, Report, reading_code, recipe_of
from showround.ingest.addresses import origin_of
from showround.ingest.document import AGENT, DISALLOWED, parse_robots_txt
from showround.ingest.extractor import Cutter
from showround.ingest.fetch import Fetcher, Resource
from showround.ingest.folder.checks import check_is_built, find_root, guess_base_path
from showround.ingest.folder.files import Folder, media_type
from showround.ingest.folder.pages import cut_pages, list_pages, read_page
from showround.ingest.render.browser import has_browser
from showround.ingest.render.routes import Renderer, Rendering
from showround.ingest.sources.source import Fact

# Browsers give `localhost` names the powers of https, which some apps need. Nothing connects to it.
FOLDER_ORIGIN = "http://folder.localhost"


class FolderHost:
    """Answers URLs from the folder, and remembers what was asked so that a change in any of it is noticed."""

    origin = FOLDER_ORIGIN

    def __init__(self, folder: Folder, files: FileCache, *, obeys_robots: bool = True) -> None:
        self.inputs: dict[str, str] = {}
        self.file_keys: set[str] = set()
        self._files = files
        self._folder = folder
        self._obeys_robots = obeys_robots

    def get(self, url: str) -> Resource:
        name = self._folder.find(unquote(urlsplit(url).path))
        file = self._folder.file(name) if name else find_spreadsheet(self._folder, url)
        try:
            body = read_page(file) if file else None
        except ShowroundError:
            body = None
        self.inputs[url] = "" if body is None else digest(body)
        if body is None:
            return Resource(url, 404, {})
        return Resource(url, 200, {"content-type": media_type(PurePosixPath(name or "")) or ""}, body)

    def may_read(self, url: str) -> bool:
        is_inside = url.startswith(f"{self.origin}/") and f"{urlsplit(url).path}/".startswith(self._folder.base_path)
        return is_inside and self.allows(url)

    def allows(self, url: str) -> bool:
        """A rule for /index.html is meant for the second address of the page at /."""
        return not self._obeys_robots or self._robots.can_fetch(re.sub(r"/index\.html?$", "/", url), AGENT)

    @cached_property
    def _robots(self) -> Protego:
        """One that shuts out the home page is meant for search engines: the owner gave us this very folder to read."""
        home = f"{self.origin}{self._folder.base_path}"
        robots = parse_robots_txt(self.get(f"{home}robots.txt").body)
        return robots if robots.can_fetch(home, AGENT) else parse_robots_txt(b"")

    def own_url(self, url: str) -> str | None:
        """Pages often name their public host in full, so another host's file is ours if the folder has it."""
        own = self.origin + url.removeprefix(origin_of(url))
        return own if url == own or self.get(own).status == 200 else None

    def read_file(self, url: str) -> tuple[Fact, ...]:
        if not self.allows(url):
            raise ShowroundError(DISALLOWED)
        found = self.get(url)
        if found.status != 200:
            raise ShowroundError("it is not in the folder, cannot be read, or is too large")
        key, file = self._files.read(url, found.body)
        self.file_keys.add(key)
        return file.facts_or_raise()

    def still_has(self, inputs: dict[str, str]) -> bool:
        for url in inputs:
            self.get(url)
        return all(self.inputs[url] == known for url, known in inputs.items())


class FolderReader:
    def __init__(
        self, site: str, settings: Settings, cache_dir: Path, own_folders: tuple[Path, ...], doubts: Quarantine
    ) -> None:
        self._place = os.path.abspath(os.path.expanduser(site))  # noqa: PTH100, PTH111 (links must stay unresolved)
        self.folder = Folder(Path(self._place), private=(Path(self._place),))
        """It shows no file until it has been found to hold a built site."""
        self.recipe = recipe_of(settings)
        self._config = digest(settings.model_dump_json())
        self._site = site
        self._settings = settings
        self._own_folders = own_folders
        self._doubts = doubts
        self._cutter = Cutter(settings.site, cache_dir / "pages")
        self._files = FileCache(cache_dir / "pdfs")
        self._last_rendering: tuple[str, dict[str, str], Rendering] | None = None

    def read(self, earlier: Reading | None, stop: threading.Event, report: Report, *, hurry: bool = False) -> Reading:
        """Gives back `earlier` itself when nothing has changed. With `hurry`, a few stray shells wait for next time."""
        try:
            folder = self.folder = self._open()
        except OSError as error:
            raise ShowroundError(f"{self._site} could not be read ({error.strerror}); check the folder.") from None
        listing = list_pages(folder, self._cutter)
        if earlier and (hurry or not earlier.is_provisional) and self._is_current(earlier, listing.stamp, folder):
            return self._marked(earlier)

        pages, refused = cut_pages(listing.files, sharing_cutter(self._cutter, earlier), report, stop)
        build = Build(self._site, FOLDER_ORIGIN, self._settings, pages)
        build.warn_of([*listing.unreadable, *refused])
        build.skipped += listing.excluded
        build.warnings += _link_warnings(folder)
        host = FolderHost(folder, self._files, obeys_robots=self._settings.crawl.obey_robots)
        build.leave_out_disallowed(host.allows)
        if not build.needs_rendering:
            rendering = Rendering()
        elif hurry and build.is_mostly_plain and has_browser(self._settings.crawl.browser):
            rendering = Rendering(is_put_off=True)
        else:
            rendering = self._render(build, host, stop, report)
        build.add(rendering)
        reading = build.finish(host, self.recipe, earlier)
        if earlier and self.is_source_of(earlier):
            self._doubts.check_folder(self._site, earlier.site, reading.site)
        self._cutter.cache.keep_only({file.key for file in listing.files})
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
        return is_same and FolderHost(folder, self._files).still_has(earlier.inputs)

    def _open(self) -> Folder:
        """Anew each time, since a deploy may point a link at another folder."""
        folder = self.folder_at(find_root(self._site))
        check_is_built(folder, self._site)
        base_path = self._settings.crawl.base_path or guess_base_path(folder)
        return replace(folder, base_path=f"/{base_path.strip('/')}/".replace("//", "/"))

    def _render(self, build: Build, host: FolderHost, stop: threading.Event, report: Report) -> Rendering:
        """An edit to one plain page should not wait for a browser to start."""
        shape = digest(*(repr(page) if page.is_shell else page.path for page in build.pages))
        if self._last_rendering:
            last_shape, inputs, rendering = self._last_rendering
            if last_shape == shape and host.still_has(inputs):
                return rendering
        with closing(Fetcher(self._settings.crawl, stop)) as fetcher:
            rendering = Renderer(host, fetcher, self._cutter, self._settings.crawl).run(build.pages, report)
        is_reusable = rendering.is_whole and not rendering.unavailable
        self._last_rendering = (shape, dict(host.inputs), rendering) if is_reusable else None
        return rendering


def _link_warnings(folder: Folder) -> list[str]:
    links = folder.links_outside()
    if not links:
        return []
    others = f" and {len(links) - 1} more are links" if len(links) > 1 else " is a link"
    return [f"{links[0]}{others} out of the folder, and so not served; if pages need that, copy it with `cp -rL`."]

"""Renders a site's empty shells, and then every history and hash route that they link to."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Protocol
from urllib.parse import unquote

from showround.config.tables import CrawlSettings
from showround.errors import ShowroundError
from showround.ingest.addresses import (
    PAGE_SUFFIXES,
    is_included,
    linked_urls,
    origin_of,
    path_of,
    resolve,
    suffix_of,
    url_of,
)
from showround.ingest.crawl.duplicates import Tracking
from showround.ingest.document import NOINDEX_HEADER, Document, says_any
from showround.ingest.extract import ExtractedPage
from showround.ingest.extractor import Extractor
from showround.ingest.fetch import Fetcher, FetchError, LimitError, Resource, UnavailableError
from showround.ingest.render.browser import Rendered, RenderError, RenderTimeoutError, open_browser
from showround.site.model import Skipped
from showround.site.paths import page_key

NO_SUCH_ROUTE = "showround-no-such-page"


def is_worth_rendering(page: ExtractedPage) -> bool:
    return page.is_shell and not page.redirect and not page.noindex


def is_blank(page: ExtractedPage) -> bool:
    """A shell with nothing of its own to say, as opposed to a short page that happens to have scripts."""
    items = (item for section in page.sections for item in section.items)
    return is_worth_rendering(page) and all(says_any(item.text, "loading") for item in items)


class Host(Protocol):
    """A folder or a live site, as the browser sees it."""

    @property
    def origin(self) -> str: ...

    def get(self, url: str) -> Resource: ...

    def may_read(self, url: str) -> bool:
        """Whether this is an address at which to look for a page."""
        ...


@dataclass
class Rendering:
    pages: list[ExtractedPage] = field(default_factory=list)
    rendered: set[str] = field(default_factory=set)
    """The keys of the addresses that showed some text, wherever their router then took them."""
    shells: set[str] = field(default_factory=set)
    """The paths of the shells that show the routes below them."""
    skipped: list[Skipped] = field(default_factory=list)
    refused_origins: set[str] = field(default_factory=set)
    failures: list[str] = field(default_factory=list)
    """What was down at the time, so that pages may lack content."""
    stopped: str = ""
    """The limit that ended it early, if one did."""
    unavailable: str = ""
    """What to install, when there is no browser."""
    is_put_off: bool = False

    @property
    def is_whole(self) -> bool:
        """Whether no outage or limit got in its way."""
        return not (self.failures or self.stopped)


class Renderer:
    def __init__(self, host: Host, fetcher: Fetcher, extractor: Extractor, settings: CrawlSettings) -> None:
        self._host = host
        self._fetcher = fetcher
        self._extractor = extractor
        self._settings = settings
        self._rendering = Rendering()
        self._resources: dict[str, Resource | None] = {}
        self._not_found: dict[str, str] = {}
        self._shell = ""
        """The URL of the shell whose route is being rendered."""

    def run(self, pages: Iterable[ExtractedPage], report: Callable[[int, int], None]) -> Rendering:
        # Playwright refuses a thread that runs an event loop, as the caller's may.
        with ThreadPoolExecutor(1, thread_name_prefix="render") as thread:
            try:
                thread.submit(self._explore, list(pages), report).result()
            except ShowroundError as error:
                self._rendering.unavailable = str(error)
        return self._rendering

    def _explore(self, pages: list[ExtractedPage], report: Callable[[int, int], None]) -> None:
        origin = self._host.origin
        shells = [self._url_of(page) for page in pages if is_worth_rendering(page)]
        apps = (path_of(self._url_of(page)) for page in pages if is_blank(page) and self._url_of(page).endswith("/"))
        self._rendering.shells.update(apps)
        extra = filter(None, (resolve(shells[0], path, keep_route=True) for path in self._settings.start))
        waiting = deque([*((url, url) for url in shells), *((url, shells[0]) for url in extra)])
        seen = {page_key(page.path) for page in pages if not is_worth_rendering(page)}
        room = self._settings.max_pages - len(seen)
        with open_browser(self._settings.browser, self._answer) as render:
            tracking = Tracking(lambda url: self._peek(url, render))
            address_for = cache(tracking.address_for)
            while waiting and not self._is_past_limit(room):
                url, self._shell = waiting.popleft()
                url = address_for(url) if self._is_wanted(url) else url
                if page_key(path_of(url)) in seen or not self._is_wanted(url) or self._is_anchor(url):
                    continue
                page = self._read(url, render)
                if page and page_key(page.path) not in seen:
                    self._rendering.pages.append(page)
                    seen.add(page_key(page.path))
                    waiting.extend((link, self._shell) for link in linked_urls(origin, page, keep_route=True))
                seen.add(page_key(path_of(url)))
                done = len(self._rendering.pages)
                report(done, done + len({page_key(path_of(link)) for link, _ in waiting} - seen))
            self._rendering.skipped += tracking.skipped
            self._rendering.rendered.update(page_key(copy.page) for copy in tracking.skipped)

    def _peek(self, url: str, render: Callable[[str], Rendered]) -> ExtractedPage | None:
        """The page at an address, without adding it to the rendering."""
        try:
            return replace(self._extractor.extract_uncached(Document(path_of(url), render(url).html)), is_shell=False)
        except (RenderError, ShowroundError):
            return None

    def _url_of(self, page: ExtractedPage) -> str:
        """Routers know the home page as "/", not as "/index.html"."""
        return url_of(self._host.origin, re.sub(r"/index\.html?$", "/", page.path))

    def _is_past_limit(self, room: int) -> bool:
        try:
            self._fetcher.check_limits()
        except LimitError as error:
            self._rendering.stopped = str(error)
        if len(self._rendering.pages) >= room:
            self._rendering.stopped = f"the limit of {self._settings.max_pages} pages (crawl.max_pages) was reached"
        return bool(self._rendering.stopped)

    def _is_wanted(self, url: str) -> bool:
        is_page = origin_of(url) == self._host.origin and suffix_of(url) in PAGE_SUFFIXES
        return is_page and self._host.may_read(url) and is_included(path_of(url), self._extractor.settings)

    def _is_anchor(self, url: str) -> bool:
        """A hash router has used up the `#`, so it links to a heading as in `#/install?id=linux`."""
        route, _, query = path_of(url).rpartition("?")
        pages = (page for page in self._rendering.pages if "#" in route and page.path == route)
        anchor = unquote(query.partition("=")[2])
        return any(anchor in section.anchors for page in pages for section in page.sections)

    def _read(self, url: str, render: Callable[[str], Rendered]) -> ExtractedPage | None:
        try:
            rendered = render(url)
            final = resolve(url, rendered.url, keep_route=True)
            if final is None or not self._is_wanted(final):
                raise RenderError("it leads away from the site")
            if any(map(self._is_noindex, (url, final))):
                raise RenderError(NOINDEX_HEADER)
            if url != self._shell and rendered.text == self._not_found_text(url, render):
                raise RenderError("it shows the same as an address that does not exist")
            page = self._extractor.extract_uncached(Document(path_of(final), rendered.html))
        except (RenderError, ShowroundError) as error:
            self._rendering.skipped.append(Skipped(path_of(url), "page", str(error)))
            if isinstance(error, RenderTimeoutError):
                self._rendering.failures.append(f"{path_of(url)}: {error}")
            return None
        if not rendered.text.strip() or (is_blank(page) and says_any(rendered.text, "loading")):
            return None
        self._rendering.rendered.add(page_key(path_of(url)))
        # Routers seldom update the shell's canonical link, which would make every route a copy of the first.
        return replace(page, canonical=None, is_shell=False)

    def _is_noindex(self, url: str) -> bool:
        """A host's "not found" may say noindex, and still stand for a route that the shell shows."""
        found = self._get(url.partition("#")[0])
        return found is not None and found.status == 200 and found.is_noindex

    def _not_found_text(self, url: str, render: Callable[[str], Rendered]) -> str:
        """An app answers a dead link with 200, so the only way to know its "not found" is to ask for nonsense."""
        address, _, route = url.partition("#")
        if route:
            nonsense = f"{address}#{'!/' if route.startswith('!') else '/'}{NO_SUCH_ROUTE}"
        else:
            nonsense = f"{self._shell.partition('?')[0].rpartition('/')[0]}/{NO_SUCH_ROUTE}"
        if nonsense not in self._not_found:
            try:
                shown = render(nonsense)
                # An app that sends strays to a real page tells us nothing.
                self._not_found[nonsense] = shown.text if shown.url == nonsense else ""
            except RenderError:
                self._not_found[nonsense] = ""
        return self._not_found[nonsense]

    def _answer(self, url: str, is_page: bool) -> Resource | None:
        url = url.partition("#")[0]
        if is_page and not self._host.may_read(url):
            return None
        found = self._get(url)
        if is_page and found and found.status == 404 and not suffix_of(url) and self._shell.endswith("/"):
            self._rendering.shells.add(path_of(self._shell))
            return self._get(self._shell)
        # A redirect may have led to an address that robots.txt disallows.
        return None if is_page and found and not (found.status == 200 and self._host.may_read(found.url)) else found

    def _get(self, url: str) -> Resource | None:
        if url not in self._resources:
            self._resources[url] = None
            try:
                if origin_of(url) == self._host.origin:
                    self._resources[url] = self._host.get(url)
                elif origin_of(url) in map(origin_of, self._settings.render_origins):
                    self._resources[url] = self._fetcher.follow(url)
                else:
                    self._rendering.refused_origins.add(origin_of(url))
            except UnavailableError as error:
                self._rendering.failures.append(f"{url}: {error}")
            except FetchError:
                pass  # To the page it is a request that failed, as it might for a visitor.
        return self._resources[url]

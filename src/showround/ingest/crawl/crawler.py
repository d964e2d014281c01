"""Follows a live site's links and sitemaps, within the limits on a crawl."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice

from showround.config.tables import CrawlSettings
from showround.errors import ShowroundError
from showround.ingest.addresses import PAGE_SUFFIXES, is_included, linked_urls, path_of, resolve, suffix_of
from showround.ingest.crawl.duplicates import Tracking
from showround.ingest.crawl.frontier import Frontier, Lead, Tier
from showround.ingest.crawl.scope import Scope
from showround.ingest.crawl.sitemaps import listed_urls
from showround.ingest.crawl.visits import Visit, refusal
from showround.ingest.document import DISALLOWED, NOINDEX_HEADER
from showround.ingest.extract import ExtractedPage
from showround.ingest.extractor import Extractor
from showround.ingest.fetch import Fetcher, FetchError, LimitError, Resource, UnavailableError
from showround.ingest.folder.files import WEB_TYPES
from showround.site.model import Skipped
from showround.site.paths import page_key, tracking_pairs, without_tracking

# Dead links and redirects are not pages, but must end too.
REQUESTS_FOR_A_PAGE = 3

PERMANENT_REDIRECTS = (301, 308)

DOWNLOAD_SUFFIXES = {"zip", "gz", "tgz", "xz", "bz2", "7z", "exe", "msi", "dmg", "deb", "rpm", "doc", "docx"}
SPREADSHEET_SUFFIXES = {"csv", "tsv", "xlsx", "xls", "ods"}
FILE_SUFFIXES = ({suffix[1:] for suffix in WEB_TYPES} | DOWNLOAD_SUFFIXES | SPREADSHEET_SUFFIXES) - PAGE_SUFFIXES


@dataclass
class Crawl:
    pages: dict[str, ExtractedPage] = field(default_factory=dict)
    """By page key."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """By URL."""
    moved: dict[str, str] = field(default_factory=dict)
    """The paths that redirect within the site, with their targets."""
    skipped: list[Skipped] = field(default_factory=list)
    failed: list[Skipped] = field(default_factory=list)
    """The pages that were down or refused, with no earlier copy to stand in."""
    stale: dict[str, str] = field(default_factory=dict)
    """The paths for which an earlier copy stands in, each with the reason."""
    stopped: str = ""
    """The limit that ended it early, if one did."""


class Crawler:
    def __init__(
        self,
        scope: Scope,
        fetcher: Fetcher,
        extractor: Extractor,
        settings: CrawlSettings,
        earlier: Mapping[str, Visit],
    ) -> None:
        self._scope = scope
        self._fetcher = fetcher
        self._extractor = extractor
        self._settings = settings
        self._earlier = earlier
        self._crawl = Crawl()
        self._frontier = Frontier()
        self._under_way: deque[tuple[str, Future[Resource]]] = deque()
        self._requests = 0
        self._seen: set[str] = set()
        self._unchecked: dict[str, Lead] = {}
        """The URLs with a parameter such as `ref`, and how each was found."""
        self._checked: set[str] = set()
        self._failures: dict[str, str] = {}
        self._redirects: dict[str, str] = {}

    def run(self, report: Callable[[int, int], None]) -> Crawl:
        tracking = Tracking(self._peek)
        for path in (self._scope.start, *self._settings.start):
            self._add(resolve(self._scope.start, path), Lead.NEW_PAGE)
        try:
            # A sitemap may be long, so the pages nearest to the start come before it.
            self._drain(report, Tier.FIRST)
            listed = listed_urls(self._scope, self._fetcher, self._earlier, self._crawl.visits)
            for url in islice(filter(self._scope.contains, listed), REQUESTS_FOR_A_PAGE * self._settings.max_pages):
                self._add(url, Lead.SITEMAP)
            self._explore(tracking, report)
        except LimitError as error:
            self._crawl.stopped = str(error)
            unanswered = {url for url, _ in self._under_way}
            for url in self._earlier:
                if url not in self._seen or url in self._frontier or url in unanswered:
                    self._use_earlier(url, str(error))
        for url in self._frontier.wasted():
            self._crawl.pages.pop(page_key(path_of(url)), None)
            self._crawl.stale.pop(path_of(url), None)
        self._crawl.skipped += [*tracking.skipped, *self._frontier.skipped()]
        return self._crawl

    def _explore(self, tracking: Tracking, report: Callable[[int, int], None]) -> None:
        """Addresses that may be copies come last, so that they use up no limit before the pages themselves are read."""
        self._drain(report)
        while self._unchecked:
            unchecked, self._unchecked = self._unchecked, {}
            self._checked.update(unchecked)
            for url, lead in unchecked.items():
                try:
                    address = tracking.address_for(url)
                except LimitError:
                    raise
                except UnavailableError:
                    plain = without_tracking(url)
                    address = plain if plain in self._earlier and url not in self._earlier else url
                self._queue(address, lead)
            self._drain(report)

    def _peek(self, url: str) -> ExtractedPage | None:
        """The page at an address, without adding it to the crawl."""
        if known := self._crawl.pages.get(page_key(path_of(url))):
            return known
        if not (self._scope.allows(url) and is_included(path_of(url), self._extractor.settings)):
            return None
        try:
            found = self._fetcher.get(url, only_html=True)
            if why := refusal(found):
                raise UnavailableError(why)
            is_page = found.status == 200 and found.is_html
            return self._extractor.extract(path_of(url), found.body, found.content_type)[1] if is_page else None
        except UnavailableError:
            raise
        except (FetchError, ShowroundError):
            return None

    def _drain(self, report: Callable[[int, int], None], last_tier: Tier = Tier.REST) -> None:
        """Answers are taken in the order asked, so the same site always gives the same crawl."""
        under_way, pages, limit = self._under_way, self._crawl.pages, self._settings.max_pages
        with ThreadPoolExecutor(self._settings.concurrency, thread_name_prefix="crawl") as pool:
            while True:
                room = min(self._settings.concurrency, limit - len(pages))
                while len(under_way) < room and (url := self._frontier.pop(last_tier)):
                    if page_key(path_of(url)) not in pages:
                        self._requests += 1
                        under_way.append((url, pool.submit(self._fetch, url)))
                if (self._frontier and not room and not under_way) or self._requests > REQUESTS_FOR_A_PAGE * limit + 50:
                    raise LimitError(f"the limit of {limit} pages (crawl.max_pages) was reached")
                if not under_way:
                    return
                self._take(*under_way[0])
                under_way.popleft()
                self._undo_redirects_to_failures()
                report(len(pages), min(len(pages) + len(under_way) + len(self._frontier), limit))

    def _fetch(self, url: str) -> Resource:
        visit = self._earlier.get(url)
        conditions = visit.conditions if visit and self._extractor.cache.get(visit.key) else {}
        found = self._fetcher.get(url, conditions, only_html=True)
        # The links of a page that has been withdrawn are still needed.
        return self._fetcher.get(url, only_html=True) if found.status == 304 and found.is_noindex else found

    def _take(self, url: str, answer: Future[Resource]) -> None:
        try:
            self._read(answer.result())
        except LimitError:
            raise
        except UnavailableError as error:
            self._fail(url, str(error))
        except (FetchError, ShowroundError) as error:
            self._skip(url, str(error))

    def _read(self, found: Resource) -> None:
        url, path = found.url, path_of(found.url)
        if found.status == 304 and self._use_earlier(url):
            return
        if why := refusal(found):
            self._fail(url, why)
        elif found.location:
            target = self._scope.own_url(found.location)
            if target and self._scope.contains(target):
                self._crawl.moved[path] = path_of(target)
                if url in self._earlier:
                    self._redirects[url] = target
                self._add(target, self._frontier.lead_to(url))
            elif url in self._earlier and found.status not in PERMANENT_REDIRECTS:
                self._fail(url, "it redirects away from the site for now")
            else:
                self._skip(url, "it redirects away from the site")
        elif found.status != 200:
            self._skip(url, f"it answered {found.status}")
        elif found.is_html:
            key, page = self._extractor.extract(path, found.body, found.content_type)
            if found.is_noindex:
                self._skip(url, NOINDEX_HEADER)
                self._follow_links(url, page)
            else:
                self._keep(url, page, Visit.of(found, key))

    def _undo_redirects_to_failures(self) -> None:
        """A page that sends the crawler on to a firewall's or an outage's page has not moved."""
        while url := next((url for url, to in self._redirects.items() if to in self._failures), ""):
            self._crawl.moved.pop(path_of(url), None)
            self._fail(url, f"it redirects, and then {self._failures[self._redirects.pop(url)]}")

    def _fail(self, url: str, why: str) -> None:
        self._failures[url] = why
        earlier = self._earlier.get(url)
        if earlier and not earlier.standing_in():
            self._skip(url, f"{why}, and its last good copy is too old to keep")
        elif not self._use_earlier(url, why):
            self._crawl.failed.append(Skipped(path_of(url), "page", why))

    def _use_earlier(self, url: str, failure: str = "") -> bool:
        """With no `failure`, the site has said that the copy is current."""
        earlier = self._earlier.get(url)
        visit = earlier and (earlier.standing_in() if failure else earlier.confirmed())
        page = self._extractor.saved(visit.key) if visit else None
        if visit is None or page is None or not self._scope.allows(url):
            return False
        self._keep(url, page, visit)
        if failure and self._crawl.pages.get(page_key(page.path)) is page:
            self._crawl.stale[page.path] = failure
        return True

    def _keep(self, url: str, page: ExtractedPage, visit: Visit) -> None:
        self._crawl.visits[url] = visit
        self._follow_links(url, page)
        if not is_included(page.path, self._extractor.settings):
            self._skip(url, "left out by the include and exclude patterns")
        elif len(self._crawl.pages) < self._settings.max_pages:
            self._crawl.pages.setdefault(page_key(page.path), page)

    def _follow_links(self, url: str, page: ExtractedPage) -> None:
        own = filter(None, map(self._scope.own_url, linked_urls(self._scope.origin, page)))
        links = [link for link in own if link in self._seen or self._may_be_page(link)]
        lead = self._frontier.judge(
            url, page, [link for link in links if link not in self._seen and not tracking_pairs(link)]
        )
        for link in links:
            self._add(link, lead)

    def _may_be_page(self, url: str) -> bool:
        return self._scope.contains(url) and suffix_of(url) not in FILE_SUFFIXES

    def _add(self, url: str | None, lead: Lead) -> None:
        if url is None or not (url in self._seen or self._may_be_page(url)):
            return
        if url in self._seen or not tracking_pairs(url):
            self._queue(url, lead)
        elif url not in self._checked:
            self._unchecked.setdefault(url, lead)

    def _queue(self, url: str, lead: Lead) -> None:
        if url in self._seen:
            self._frontier.found_again(url, lead)
            return
        self._seen.add(url)
        if not self._scope.allows(url):
            self._skip(url, DISALLOWED)
        elif url == self._scope.start or is_included(path_of(url), self._extractor.settings):
            self._frontier.add(url, lead)
        else:
            self._skip(url, "left out by the include and exclude patterns")

    def _skip(self, url: str, why: str) -> None:
        self._crawl.skipped.append(Skipped(path_of(url), "page", why))

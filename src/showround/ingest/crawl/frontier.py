"""Which address a crawl reads next, and which it gives up as part of an endless calendar, filter or tag space.

Addresses of one shape take turns with those of other shapes, so no space can crowd out the rest of a site. A shape is
given up when its pages have long brought nothing new. Even then, an address is read if a sitemap lists it, or if it
is no listing and a page with new content links to it: a catalogue's pages may be very much alike.
"""

import heapq
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import count
from urllib.parse import parse_qsl, unquote, urlsplit

from showround import languages
from showround.ingest.addresses import path_of
from showround.ingest.extract import ExtractedPage
from showround.ingest.versions import is_plain_number, version_folders
from showround.site.model import Skipped

# So many addresses of each shape are read before the sitemap's: enough for a menu, and for a look at each listing.
FIRST_PAGES = 50
FIRST_LISTINGS = 3

# A shape is given up when, of its last pages, no more than this many brought anything new.
RECENT_PAGES = 40
MAX_NEW_PAGES = 2
# Filters combine into ever more shapes. After so many pages without anything new, untried ones are given up too.
AREA_PAGES = 100

# A page is chosen by one or two parameters; more are a filter.
MAX_PAGE_PARAMETERS = 2

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_ENDS_IN_DATE = re.compile(r"(?<!\d)\d{4}[-/]w?\d\d?(?:[-/]\d\d?)?/?(?:\.\w+)?$|=(?:19|20|21)\d\d[01]\d(?:[0-3]\d)?$")
_DATE_FIGURE = re.compile(r"[012]?\d|3[01]|[12]\d\d\d|\d\d?\.\d\d?\.\d{2,4}")
_YEAR = re.compile(r"(?:19|20|21)\d\d")
_MONTH = re.compile(r"0?[1-9]|1[012]")


class Lead(IntEnum):
    """How an address was found, from the weakest way to the strongest."""

    STALE_PAGE = 0
    NEW_PAGE = 1
    SITEMAP = 2


class Tier(IntEnum):
    FIRST = 0
    SITEMAP = 1
    REST = 2


@dataclass(frozen=True)
class Shape:
    pattern: str
    """Such as `/events/*/*` or `/shop?color&size`."""
    area: str
    """Its first folder."""
    is_dated: bool
    is_listing: bool
    """It names a date, a tag, a filter or a page number, and so a view of other pages."""


def shape_of(url: str) -> Shape:
    address = urlsplit(url)
    parts = [part for part in address.path.lower().split("/") if part]
    pairs = parse_qsl(address.query.lower(), keep_blank_values=True)
    names = sorted({name for name, _ in pairs})
    area = parts[0] if (len(parts) > 1 or (parts and pairs)) and not parts[0].isdecimal() else ""
    views, dates = _address_words("views"), _address_words("dates")
    words = {*parts[:-1], *(word for name in names for word in _TOKEN.findall(name))}
    # `?page=2` is a listing, and `?page=about` a page.
    if any("page" in name and (name != "page" or not value.isdecimal()) for name, value in pairs):
        words.discard("page")
    ends = [address.path, *(f"={value}" for _, value in pairs)]
    values = [value for name, value in pairs if not name.endswith("id")]
    names_month = any(map(_YEAR.fullmatch, values)) and any(map(_MONTH.fullmatch, values))
    is_dated = names_month or any(map(_ENDS_IN_DATE.search, ends)) or not dates.isdisjoint(words)
    is_listing = is_dated or not views.isdisjoint(words) or len(pairs) > MAX_PAGE_PARAMETERS
    masked = (part if part in views or (place == 0 and area) else "*" for place, part in enumerate(parts))
    return Shape(f"/{'/'.join(masked)}?{'&'.join(names)}".removesuffix("?"), area, is_dated, is_listing)


@cache
def _address_words(kind: str) -> frozenset[str]:
    """Of all languages, since an address need not be in its page's."""
    return frozenset(word for code in languages.codes("crawl") for word in languages.table(code, "crawl")[kind])


class Frontier:
    def __init__(self) -> None:
        self._heap: list[tuple[Tier, int, int, str]] = []
        self._order = count()
        self._waiting: dict[str, Shape] = {}
        self._leads: dict[str, Lead] = {}
        self._queued: Counter[Shape] = Counter()
        self._content = _Content()
        self._recent: dict[Shape, deque[bool]] = defaultdict(lambda: deque(maxlen=RECENT_PAGES))
        self._stale_runs: Counter[tuple[str, bool]] = Counter()
        self._stale_pages: dict[str, Shape] = {}
        self._given_up: dict[str, Shape] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, url: str) -> bool:
        return url in self._waiting

    def add(self, url: str, lead: Lead) -> None:
        shape = self._waiting[url] = shape_of(url)
        self._leads[url] = lead
        turn = self._queued[shape]
        self._queued[shape] += 1
        if lead is Lead.NEW_PAGE and turn < (FIRST_LISTINGS if shape.is_listing else FIRST_PAGES):
            place = Tier.FIRST, 0
        elif lead is Lead.SITEMAP and not shape.is_listing:
            place = Tier.SITEMAP, 0
        else:
            place = Tier.REST, turn
        heapq.heappush(self._heap, (*place, next(self._order), url))

    def found_again(self, url: str, lead: Lead) -> None:
        """A stronger lead moves an address up, or brings back one that was given up."""
        if lead > self._leads.get(url, Lead.SITEMAP):
            self._leads[url] = lead
            if self._given_up.pop(url, None) or url in self._waiting:
                self.add(url, lead)

    def lead_to(self, url: str) -> Lead:
        return self._leads[url]

    def pop(self, last_tier: Tier) -> str | None:
        while self._heap and self._heap[0][0] <= last_tier:
            url = heapq.heappop(self._heap)[-1]
            if (shape := self._waiting.pop(url, None)) is None:
                continue
            if not self._is_endless(url, shape):
                return url
            self._given_up[url] = shape
        return None

    def judge(self, url: str, page: ExtractedPage, unseen_links: Sequence[str]) -> Lead:
        """Notes whether a page brought anything new, and gives the lead that its links are."""
        shape = shape_of(url)
        is_new = self._content.add(url, shape, page) or any(
            not other.is_listing and (shape.is_listing or other.area != shape.area)
            for other in map(shape_of, unseen_links)
        )
        self._recent[shape].append(is_new)
        area = shape.area, shape.is_listing
        self._stale_runs[area] = 0 if is_new else self._stale_runs[area] + 1
        if not is_new:
            self._stale_pages[url] = shape
        return Lead.NEW_PAGE if is_new else Lead.STALE_PAGE

    def wasted(self) -> list[str]:
        """The pages that were read before their space was seen to be endless."""
        spaces = set(self._given_up.values())
        return [url for url, shape in self._stale_pages.items() if shape in spaces and self._is_endless(url, shape)]

    def skipped(self) -> Iterator[Skipped]:
        """One entry for each space."""
        spaces: dict[tuple[str, str], list[str]] = defaultdict(list)
        for url, shape in self._given_up.items():
            spaces[shape.area, "" if shape.area else shape.pattern].append(url)
        for first, *_ in spaces.values():
            why = (
                f"addresses like {self._given_up[first].pattern} bring nothing new, as in an endless calendar, filter "
                "or tag list, so they are left out; list any real pages among them in the sitemap"
            )
            yield Skipped(path_of(first), "pages", why)

    def _is_endless(self, url: str, shape: Shape) -> bool:
        if self._leads.get(url, Lead.SITEMAP) > (Lead.NEW_PAGE if shape.is_listing else Lead.STALE_PAGE):
            return False
        recent = self._recent[shape]
        is_tried = len(recent) == RECENT_PAGES or self._stale_runs[shape.area, shape.is_listing] >= AREA_PAGES
        return is_tried and sum(recent) <= MAX_NEW_PAGES


class _Content:
    """What the crawl has read so far. Each version of a manual counts alone, since it repeats the others."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, ...], set[int]] = defaultdict(set)

    def add(self, url: str, shape: Shape, page: ExtractedPage) -> bool:
        """Says whether the page had anything new, apart from what only echoes its address."""
        tokens = _TOKEN.findall(unquote(url.split("/", 3)[3]).casefold())
        echo = {token for token in tokens if shape.is_listing or token.isalpha()}
        echo |= _calendar_words(page.lang.partition("-")[0]) if shape.is_dated else set()
        marks: set[int] = set()
        for section in page.sections:
            titles = ((item.title, {*tokens, *echo}) for item in section.items)
            lines = ((line, echo) for item in section.items for line in item.text.splitlines())
            for line, ignored in (*titles, *lines):
                words = set(_TOKEN.findall(line.casefold())) - ignored
                if shape.is_dated:
                    words = {word for word in words if not _DATE_FIGURE.fullmatch(word)}
                marks.add(hash(frozenset(words)))
            if not shape.is_listing:
                # A product's page may have nothing of its own but its name.
                marks.update(hash(word) for word in _TOKEN.findall(section.title.casefold()) if word.isalpha())
        seen = self._seen[tuple(name for _, name, _ in version_folders(page.path) if not is_plain_number(name))]
        is_new = not marks <= seen
        seen |= marks
        return is_new


@cache
def _calendar_words(lang: str) -> frozenset[str]:
    from babel import Locale, localedata

    locale = Locale(lang if localedata.exists(lang) else languages.ENGLISH)
    names = (
        unit["format"][width].values() for unit in (locale.months, locale.days) for width in ("wide", "abbreviated")
    )
    return frozenset(word for each in names for name in each for word in _TOKEN.findall(name.casefold()))

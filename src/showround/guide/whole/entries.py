"""A site's collections as groups of entries, each with its name, prices and dates."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property

from showround import languages
from showround.search.passages import units
from showround.search.places import name_terms, roles_of
from showround.site.model import Collection, Item, Page, Site
from showround.text.normalize import fold, whole_words
from showround.text.sentences import count_words
from showround.text.tokens import terms
from showround.text.values import DateSpan, Money, find

# A line this short is a label: the employer, the place, the size.
LABEL_WORDS = 10
_LABEL_LINES = 4
_SHORTEST_LIST = 3
_INTRODUCED = 2
_JOINTS = " .,:;|/·•–—-()"


@cache
def phrase(name: str, lang: str) -> re.Pattern[str]:
    """A pattern of the language's [whole] table."""
    return whole_words(languages.table(lang, "whole").get(name, ""))


@dataclass(frozen=True)
class Price:
    amount: Decimal
    unit: str
    written: str


@dataclass(frozen=True, eq=False)
class Entry:
    name: str
    lines: tuple[str, ...]
    item: Item
    group: "Group"

    @cached_property
    def labels(self) -> list[str]:
        return [
            line for line in self.lines[:_LABEL_LINES] if count_words(line) <= LABEL_WORDS and line[-1] not in ".:?"
        ]

    @cached_property
    def name_terms(self) -> frozenset[str]:
        return frozenset(terms(self.name, self.item.lang))

    @cached_property
    def line_terms(self) -> list[frozenset[str]]:
        return [frozenset(terms(line, self.item.lang)) for line in self.lines]

    @cached_property
    def prices(self) -> list[Price]:
        """Its own, without those of extras. Prices in a description count only where no label has one."""
        lang, lines = self.item.lang, (self.name, *self.lines)
        short = [price for line in lines if count_words(line) <= LABEL_WORDS for price in _prices(line, lang)]
        found = short or [price for line in lines for price in _prices(line, lang)]
        free = (line for line in (*self.labels, self.name) if phrase("free", lang).fullmatch(fold(line)))
        return list(dict.fromkeys(found)) or [Price(Decimal(0), "", line) for line in free][:1]

    @cached_property
    def dates(self) -> tuple[DateSpan, str] | None:
        """With how they are written. A year may stand in the heading instead."""
        for line in (*self.labels, self.name, *self.lines, self.group.title):
            if spans := [span for span in find(DateSpan, line, self.item.lang) if span.first.year]:
                span = next((span for span in spans if span.last or span.ongoing), spans[0])
                return span, line[span.start : span.end]
        return None


@dataclass(frozen=True, eq=False)
class Group:
    """A collection, or a list that is one item."""

    names: tuple[str, ...]
    """The page's title and the headings above it, outermost first."""
    page: Page
    source: Collection | Item
    is_whole: bool

    @property
    def title(self) -> str:
        return self.names[-1]

    @cached_property
    def entries(self) -> list[Entry]:
        if isinstance(self.source, Item):
            return [Entry(_without_prices(line, self.source.lang), (line,), self.source, self) for line in self._listed]
        return [
            Entry(_without_prices(first.title, first.lang), _lines(first, rest), first, self)
            for first, *rest in self.source.entries()
            if first.kind != "review"
        ]

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(term for name in self.names for term in name_terms(name, self.page.lang))

    @cached_property
    def roles(self) -> frozenset[str]:
        """Those of the nearest heading that has any: the drinks on a menu are no dishes."""
        return next(filter(None, (roles_of(name, self.page.lang) for name in reversed(self.names))), frozenset())

    @property
    def is_priced(self) -> bool:
        return 2 * sum(bool(entry.prices) for entry in self.entries) > len(self.entries)

    @property
    def _listed(self) -> list[str]:
        return self.source.text.splitlines() if isinstance(self.source, Item) else []


def groups_on(page: Page, site: Site) -> Iterator[Group]:
    """One that lies within an entry, as a job's tasks do, has only its own name."""
    within = {item.id for each in page.collections for parts in each.later_parts for item in parts}

    def group(source: Collection | Item, first: Item, title: str, is_whole: bool) -> Group:
        section = site.section(first.section)
        above = () if first.id in within else (page.title if page is not site.home else "", *source.headings)
        labels = section.labels[:1] if section and section.title == title and above else ()
        names = [name for name in dict.fromkeys((*above, *labels)) if name and name not in (title, site.name)]
        return Group((*names, title or page.title), page, source, is_whole)

    lists = [item for item in page.items if item.kind == "list" and item.text.count("\n") + 1 >= _SHORTEST_LIST]
    found = [group(each, each.items[0], each.title, each.is_whole) for each in page.collections]
    # Several lists under one heading are the parts of entries that were not told apart.
    headed = Counter((item.title, item.section) for item in page.items)
    lists = [item for item in lists if site.collection_of(item) is None]
    found += [group(item, item, item.title, headed[item.title, item.section] <= _INTRODUCED) for item in lists]
    yield from sorted((each for each in found if each.entries), key=lambda each: each.entries[0].item.line)


def comparable_prices(entries: Sequence[Entry]) -> dict[Entry, list[float]]:
    """Each entry's prices in the unit that most have, since a month's price is no match for a year's."""
    units = Counter(price.unit for entry in entries for price in entry.prices if price.amount)
    unit = max(units, key=units.__getitem__, default="")

    def counts(price: Price) -> bool:
        return price.unit in (unit, "") or not unit

    return {entry: [float(price.amount) for price in entry.prices if counts(price)] for entry in entries}


def _lines(first: Item, rest: Sequence[Item]) -> tuple[str, ...]:
    priced_title = [first.title] if find(Money, first.title, first.lang) else []
    later = (line for item in rest for line in (item.title if item.title != first.title else "", *units(item)))
    return tuple(filter(None, (*priced_title, *units(first), *later)))


def _prices(line: str, lang: str) -> Iterator[Price]:
    for money in find(Money, line, lang):
        before = fold(line[: money.start])
        if not (before.rstrip().endswith("+") or phrase("extra", lang).search(before)):
            written = line[money.start : money.end]
            is_unlabelled = money.label and money.label not in written.lower()
            yield Price(money.amount, money.unit, f"{money.label} {written}" if is_unlabelled else written)


def _without_prices(name: str, lang: str) -> str:
    prices = find(Money, name, lang)
    return (name[: prices[0].start].rstrip(_JOINTS.replace(")", "")) if prices else name) or name

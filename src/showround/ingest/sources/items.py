"""Turns facts into items of the site, leaving out what its pages already say."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from showround.ingest.sources.source import Fact, source_words
from showround.languages import ENGLISH
from showround.site.ids import Ids, slug
from showround.site.model import MAX_ITEM_WORDS, Item, Site
from showround.text.detect import language_of
from showround.text.sentences import count_words, split_text
from showround.text.values import Email, Phone, Url, WeeklyHours, find, weekly_hours

LABELLED_LINE = re.compile(r"([^:]{1,60}): (.+)")

# A run of words this long is not on a page by chance.
TELLING_WORDS = 6

WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+[+#]*")

MAX_TITLE_WORDS = 30

# A path on the site or a web address, and so never `javascript:` or another host in disguise.
SAFE_URL = re.compile(r"https?://\S+|/(?![/\\\s]).*")
# Terminal colours, control characters, and half surrogate pairs, which no reply could carry.
CONTROLS = re.compile("\x1b\\[[\\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Knowledge:
    """The facts of one source."""

    name: str
    facts: tuple[Fact, ...]
    url: str = ""
    date: str = ""
    """When they were read, for those that change by themselves."""


def with_knowledge(site: Site, sources: Iterable[Knowledge]) -> Site:
    sources = [source for source in sources if source.facts]
    if not sources:
        return site
    words, ids = PageWords(site), Ids()
    for item in site.items:
        ids.claim(item.id)
    known = {(item.title, item.text, item.headings) for item in site.knowledge}
    items = []
    for source in sources:
        facts = list(filter(None, (words.remainder(_tidied(fact)) for fact in source.facts)))
        lang = language_of(" ".join(fact.text for fact in facts), site.lang, margin=5)
        for part in (part for fact in facts for part in _parts(fact)):
            if (part.title, part.text, part.headings) not in known:
                known.add((part.title, part.text, part.headings))
                items.append(_item(source, part, lang, ids))
    return site.with_knowledge(items) if items else site


def without_controls(text: str) -> str:
    return CONTROLS.sub("", text).replace("\u00a0", " ")


def _tidied(fact: Fact) -> Fact:
    title, *headings = (" ".join(without_controls(name).split()) for name in (fact.title, *fact.headings))
    return Fact(title, without_controls(fact.text), without_controls(fact.url), tuple(headings))


def _parts(fact: Fact) -> Iterator[Fact]:
    if count_words(fact.title) > MAX_TITLE_WORDS:
        fact = replace(fact, title="", text=f"{fact.title}\n{fact.text}")
    return (replace(fact, text=part) for part in split_text(fact.text, MAX_ITEM_WORDS - count_words(fact.title)))


def _item(source: Knowledge, fact: Fact, lang: str, ids: Ids) -> Item:
    url = fact.url or source.url
    return Item(
        id=ids.claim(f"{slug(source.name) or 'source'}:{slug(fact.title or fact.text) or 'item'}"),
        page=None,
        title=fact.title,
        text=fact.text,
        headings=fact.headings,
        lang=lang,
        source=without_controls(f"{source.name}, {source.date}" if source.date else source.name),
        source_url=url if SAFE_URL.fullmatch(url) else "",
    )


class PageWords:
    """What a site's pages say, to compare facts with."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._item_words: dict[int, str] = {}

    def remainder(self, fact: Fact) -> Fact | None:
        """The fact less the lines that a page has; None when nothing is left."""
        lines = [line for line in fact.text.splitlines() if line.strip()]
        if not lines:
            return fact if fact.title.strip() and not any(self._places(_words(fact.title))) else None
        on_page = {line for line in lines if self._says(fact.title, line)}
        if on_page == set(lines):
            return None
        # A short line may be the heading of the next one, so it stays.
        dropped = {line for line in on_page if LABELLED_LINE.fullmatch(line) or _is_telling(line)}
        return replace(fact, text="\n".join(line for line in fact.text.splitlines() if line not in dropped))

    def _says(self, title: str, line: str) -> bool:
        label, value = found.groups() if (found := LABELLED_LINE.fullmatch(line)) else ("", line)
        if value.rstrip("/") in self._links or self._gives_hours(label, value):
            return True
        if label and not _is_implied(label):
            return self._is_beside(title, [line])
        if _is_telling(value) and any(self._places(_words(value))):
            return True
        return self._is_beside(title, value.split(", "))

    def _gives_hours(self, label: str, value: str) -> bool:
        """schema.org's "Friday: 18:00–21:00" is on a page as "Fri 6-9 PM" or "du lundi au vendredi, 18h à 21h"."""
        hours = weekly_hours(f"{label}: {value}", ENGLISH) if label.isalpha() and value[0].isdigit() else None
        if hours is None or hours.unsure or not hours.periods:
            return False
        return any(
            all(set(periods) <= set(known.periods.get(day, ())) for day, periods in hours.periods.items())
            for known in self._hours
        )

    @cached_property
    def _hours(self) -> list[WeeklyHours]:
        items = (item for page in self._site.pages for item in page.items if any(map(str.isdigit, item.text)))
        return list(filter(None, (weekly_hours(item.content, item.lang) for item in items)))

    def _is_beside(self, title: str, phrases: list[str]) -> bool:
        """Whether one item holds the title's words and each of the phrases."""
        first, *rest = map(_words, phrases)
        subject = [] if _is_implied(title) else _words(title).split()
        # One word in four may be missing, as the "at" of "Engineer at Acme" is from a card.
        needed = len(subject) - (len(subject) + 1) // 4
        return any(
            all(phrase in place for phrase in rest) and sum(f" {word} " in place for word in subject) >= needed
            for place in self._places(first)
        )

    def _places(self, phrase: str) -> Iterator[str]:
        """The words of each item that holds the phrase. A large site is searched raw, which is far quicker."""
        longest = max(phrase.split(), key=len, default="")
        found = self._text.find(longest) if longest else -1
        while found >= 0:
            index = bisect_right(self._ends, found)
            if index not in self._item_words:
                self._item_words[index] = _words(self._items[index])
            if phrase in self._item_words[index]:
                yield self._item_words[index]
            found = self._text.find(longest, self._ends[index])

    @cached_property
    def _items(self) -> list[str]:
        items = (item for page in self._site.pages for item in page.items)
        return [" ".join([*item.headings, item.content, ""]).casefold() for item in items]

    @cached_property
    def _text(self) -> str:
        return "".join(self._items)

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(len, self._items)))

    @cached_property
    def _links(self) -> set[str]:
        return {link.href.rstrip("/") for page in self._site.pages for link in page.links if "://" in link.href}


def _words(text: str) -> str:
    """With a space at each end, so that only whole words match."""
    return f" {' '.join(WORD.findall(text.casefold()))} "


def _is_implied(label: str) -> bool:
    """Whether pages give such a value without naming it."""
    return label.rpartition(", ")[2].casefold() in source_words("implied_labels")


def _is_telling(value: str) -> bool:
    return len(value.split()) >= TELLING_WORDS or any(find(kind, value, ENGLISH) for kind in (Email, Url, Phone))

"""Search as you type: the places that match a few words, of which the last may be unfinished. Keywords alone."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from heapq import nsmallest

import numpy as np
from numpy.typing import NDArray

from showround.search.catalogue import Catalogue
from showround.search.encoders import Vectors
from showround.search.priors import is_archived, names_archive
from showround.search.symbols import as_key, named_in
from showround.site.model import Item, Page, Site
from showround.text.normalize import fold
from showround.text.tokens import function_words, identifiers, stem, words

MAX_RESULTS = 8
MAX_CHARACTERS = 200

_MAX_WORDS = 8
_COMPLETIONS = 24
# What a match is worth for a completion of the last word, and for the word that a slip was meant to be.
_COMPLETED = 0.8
_CORRECTED = 0.7
# Set, not fitted. The match in an item's text counts for up to 1.
_PAGE_NAME, _SECTION_NAME, _ITEM_NAME = 3.0, 2.2, 1.8
_LABEL = 0.8
_PAGE_TEXT = 1.0
_SYMBOL, _PLAIN_SYMBOL = 6.0, 1.0
_CLICK, _MOST_CLICKS = 0.1, 4
_ARCHIVED = 0.5
# Enough of the best items to fill the list, though many may be of one place.
_LOOKED_AT = 200

Alternatives = Mapping[str, float]
"""The terms that one typed word may stand for, with how sure each is."""


class InstantSearch:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._site = catalogue, catalogue.site
        pages = self._site.pages
        self._names = _Names(catalogue)
        self._ranks = {word: rank for rank, word in enumerate(catalogue.words)}
        self._words = sorted(self._ranks)
        self._definitions = catalogue.definitions
        self._sizes = np.array([len(page.items) for page in pages])
        self._page_numbers = np.repeat(np.arange(len(pages)), self._sizes)
        self._langs = np.array([page.lang for page in pages])
        self._archived = np.array([any(is_archived(item, self._site) for item in page.items[:1]) for page in pages])
        self._depths = np.array([_depth(page) for page in pages])

    def search(self, typed: str, page: str | None = None) -> list[Item]:
        """One item for each place, best first, for a visitor on `page`. Knowledge that is on no page is left out."""
        lang = (self._site.page(page) or self._site.home).lang
        wanted = self._read(typed, lang)
        # The items of pages come first in the catalogue.
        count = len(self._page_numbers)
        if not wanted or not count:
            return []
        matches = np.array([self._catalogue.keywords.match(each)[:count] for each in wanted])
        names, has_name = self._names.match(wanted, count)
        symbols = self._symbol_scores(typed, lang, count)
        found = (matches > 0).all(axis=0) | has_name | (symbols > 0)
        found &= self._catalogue.eligible(self._site.version_for(page), reviews=True)[:count]
        if (in_language := found & (self._langs == lang)[self._page_numbers]).any():
            found = in_language
        texts = matches.sum(axis=0) * found
        texts /= max(texts.max(), 1e-6)
        scores = texts + names + symbols + self._page_scores(texts)[self._page_numbers]
        if not names_archive(typed, lang):
            scores *= np.where(self._archived, _ARCHIVED, 1)[self._page_numbers]
        return self._distinct(np.flatnonzero(found), scores)

    def _read(self, typed: str, lang: str) -> list[Alternatives]:
        written = [fold(word) for word in words(typed)][:_MAX_WORDS]
        skipped, is_open = function_words(lang), typed[-1:].isalnum()
        langs = {lang, *self._site.languages}
        wanted: list[Alternatives] = []
        for place, word in enumerate(written, 1):
            completes = is_open and place == len(written) and (word not in skipped or not wanted)
            if word not in skipped or completes:
                wanted.append(self._alternatives(word, completes, langs))
        return wanted

    def _alternatives(self, word: str, completes: bool, langs: set[str]) -> Alternatives:
        catalogue = self._catalogue
        longer = nsmallest(_COMPLETIONS, _starting(self._words, word), key=self._ranks.__getitem__) if completes else []
        spellings = dict.fromkeys(longer, _COMPLETED) | {word: 1.0}
        terms = {stem(each, lang): sureness for each, sureness in spellings.items() for lang in langs}
        if not any(term in catalogue.keywords for term in terms) and (meant := catalogue.lexicon.meant(word, ())):
            return {stem(meant, lang): _CORRECTED for lang in langs}
        return terms

    def _symbol_scores(self, typed: str, lang: str, count: int) -> Vectors:
        """An everyday word that happens to name a function counts for little, and so does the start of one."""
        scores, whole = np.zeros(count, np.float32), typed.strip().removesuffix("()")
        named = named_in(typed, lang, self._catalogue.keywords)
        weights = {whole: _PLAIN_SYMBOL} | dict.fromkeys(named, _SYMBOL / len(typed.split()))
        if not self._definitions.of(whole) and whole.lower() not in self._ranks:
            factor = _SYMBOL if "_" in whole or "." in whole else _PLAIN_SYMBOL
            longer = nsmallest(_COMPLETIONS, _starting(self._definitions.keys, as_key(whole)), key=len)
            weights |= {name: factor * (1 + len(whole) / len(name)) / 2 for name in longer}
        for name, weight in weights.items():
            for number, sureness in self._definitions.of(name).items():
                scores[number] = max(scores[number], weight * sureness)
        # An identifier that nothing defines is still better found whole than as its words.
        return scores + self._catalogue.keywords.match(dict.fromkeys(identifiers(typed), 1.0))[:count]

    def _page_scores(self, texts: Vectors) -> NDArray[np.float64]:
        """A page that speaks of it again and again, for its size, is likelier to be the page about it."""
        totals = np.bincount(self._page_numbers, texts, len(self._sizes)) / np.sqrt(self._sizes + 1)
        return np.asarray(_PAGE_TEXT * totals / max(totals.max(), 1e-6) + _CLICK * (_MOST_CLICKS - self._depths))

    def _distinct(self, numbers: NDArray[np.intp], scores: Vectors) -> list[Item]:
        """Leaves out further items under one title, and copies of a block on other pages."""
        if len(numbers) > _LOOKED_AT:
            numbers = np.sort(numbers[np.argpartition(-scores[numbers], _LOOKED_AT)[:_LOOKED_AT]])
        seen: set[object] = set()
        kept = []
        for number in numbers[np.argsort(-scores[numbers], kind="stable")]:
            item = self._catalogue.items[number]
            if seen.isdisjoint(keys := {(item.page, item.section, item.title), item.content}):
                seen |= keys
                kept.append(item)
        return kept[:MAX_RESULTS]


class _Names:
    """What pages, sections and items are called. Each name leads to the first item of its place."""

    def __init__(self, catalogue: Catalogue) -> None:
        @cache
        def terms_of(name: str, lang: str) -> set[str]:
            # A signature's parameters and a heading's number are no part of the name.
            written = words(name.partition("(")[0].lstrip("0123456789. ") or name)
            return {stem(word, lang) for word in written if word not in function_words(lang)}

        holders: dict[str, list[int]] = defaultdict(list)
        rows = []
        for row, (item, name, weight) in enumerate(_named_places(catalogue.site)):
            for term in (terms := terms_of(name, item.lang)):
                holders[term].append(row)
            rows.append((catalogue.numbers[item.id], max(len(terms), 1), weight))
        self._holders = {term: np.array(numbers, np.int32) for term, numbers in holders.items()}
        items, self._sizes, self._weights = np.array(rows, np.float32).reshape(-1, 3).T
        self._items = items.astype(np.intp)

    def match(self, wanted: Sequence[Alternatives], count: int) -> tuple[Vectors, NDArray[np.bool_]]:
        """For each item, how well the best of its names fits, and whether one of them has every word."""
        held = np.zeros((len(wanted), len(self._items)), np.float32)
        for own, alternatives in zip(held, wanted, strict=True):
            for term in alternatives.keys() & self._holders.keys():
                holders = self._holders[term]
                own[holders] = np.maximum(own[holders], alternatives[term])
        rows = np.flatnonzero(held.any(axis=0))
        matched = held[:, rows].sum(axis=0)
        of_query, of_name = matched / len(wanted), np.minimum(matched / self._sizes[rows], 1)
        scores, has_all = np.zeros(count, np.float32), np.zeros(count, bool)
        np.maximum.at(scores, self._items[rows], self._weights[rows] * of_query * (1 + of_name) / 2)
        has_all[self._items[held.all(axis=0)]] = True
        return scores, has_all


def _named_places(site: Site) -> Iterator[tuple[Item, str, float]]:
    for page in site.pages:
        items = page.items
        for first in items[:1]:
            yield from ((first, name, _PAGE_NAME) for name in {page.title, *first.headings[:1]})
            yield from ((first, label, _PAGE_NAME * _LABEL) for label in page.labels)
        firsts = {(item.section, item.title): item for item in reversed(items)}
        yield from ((item, item.title, _ITEM_NAME) for item in firsts.values() if item.title not in item.headings)
        # A section with no items of its own begins where the first section below it does.
        starts: dict[str | None, Item] = {}
        for section in reversed(page.sections):
            if start := section.items[0] if section.items else starts.get(section.id):
                starts[section.parent] = start
                yield start, section.title, _SECTION_NAME
                yield from ((start, label, _SECTION_NAME * _LABEL) for label in section.labels)


def _depth(page: Page) -> int:
    return _MOST_CLICKS if page.clicks is None else min(page.clicks, _MOST_CLICKS)


def _starting(in_order: Sequence[str], prefix: str) -> Sequence[str]:
    return in_order[bisect_left(in_order, prefix) : bisect_left(in_order, prefix + "\U0010ffff")]

"""A site's items as tables to look things up in: by keyword, by meaning, and one by one."""

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from showround.cache import code_digest, digest
from showround.search.arrays import load_arrays, save_arrays
from showround.search.encoders import MULTILINGUAL_EMBEDDER, Embedder, Encoders, Vectors
from showround.search.keywords import Keywords, packed, unpacked
from showround.search.kinds import kinds_held, tag, tags
from showround.search.lexicon import Lexicon
from showround.search.passages import flowing, in_context, trail, units
from showround.search.places import Places
from showround.search.symbols import Definitions
from showround.search.vectors import VectorTable, saved_rows
from showround.site.ids import slug
from showround.site.model import Item, Site
from showround.text.dictionary import rarity
from showround.text.normalize import fold, whole_words
from showround.text.tokens import function_words, identifiers, stem, terms, words

_TITLE_WEIGHT = 2.5
_TRAIL_WEIGHT = 0.7
# Opening hours and addresses are near the front of a site, and finding them in every item of a manual is slow.
_MAX_TAGGED_ITEMS = 2_000

# Sentences take twice as long to embed as their items do.
_MAX_ITEMS_WITH_SENTENCES = 2_500
_BATCH = 8
_NAME_RARITY = 0.3
_NAME_WORDS = 3
_CAREER = frozenset({"experience", "resume", "education"})
# Wording this many items for the embedder takes about as long as embedding a batch.
_WORDED_BATCH = 200


def keyword_table(site: Site, file: Path | None, stamp: str) -> tuple[Keywords, list[str]]:
    """The keyword table, and the site's words, commonest first."""
    saved = load_arrays(file)
    if str(saved.get("stamp")) == stamp:
        return Keywords(saved), unpacked(saved["words"])
    counts = Counter(words(_place_titles(site)))
    keywords = Keywords.of(_documents(site, counts))
    by_frequency = list(dict.fromkeys(fold(word) for word, _ in counts.most_common()))
    save_arrays(file, {**keywords.arrays, "words": packed(by_frequency), "stamp": np.array(stamp)})
    return keywords, by_frequency


def stamp_of(site: Site) -> str:
    """Changes with anything that the keyword table or the items' vectors are made from."""
    paths = "\n".join(page.path for page in site.pages)
    # Encoded one by one, since a single wide letter would double the size of them all joined.
    items = b"\0".join(_searchable(item).encode(errors="replace") for item in site.items)
    return digest(code_digest("search", "site", "text", "languages"), site.name, paths, _place_titles(site), items)


def _searchable(item: Item) -> str:
    facts = (item.page or "", item.source, item.lang, item.kind, str(len(item.code)))
    return "\n".join((*facts, *item.headings, item.title, "", item.text))


def _place_titles(site: Site) -> str:
    return "\n".join(title for page in site.pages for title in (page.title, *(part.title for part in page.sections)))


def _documents(site: Site, counts: Counter[str]) -> Iterator[dict[str, float]]:
    """Adds each word to `counts` on the way."""

    @cache
    def term_finder(lang: str) -> Callable[[str], str | None]:
        return cache(lambda word: None if word in function_words(lang) else stem(word, lang))

    def terms_of(text: str, lang: str) -> list[str]:
        written = words(text)
        counts.update(written)
        return [*filter(None, map(term_finder(lang), written)), *identifiers(text)]

    terms_of_name = cache(terms_of)
    for number, item in enumerate(site.items):
        document: dict[str, float] = dict(Counter(terms_of(item.text, item.lang)))
        for name, weight in ((item.title, _TITLE_WEIGHT), *((name, _TRAIL_WEIGHT) for name in trail(item, site))):
            for term in terms_of_name(name, item.lang):
                document[term] = document.get(term, 0) + weight
        yield document | dict.fromkeys(tags(item.content, item.lang), 1) if number < _MAX_TAGGED_ITEMS else document


@dataclass(frozen=True)
class Profile:
    """An item taken apart, for comparing with a question."""

    title: frozenset[str]
    trail: frozenset[str]
    units: tuple[str, ...]
    unit_terms: tuple[frozenset[str], ...]
    sequence: tuple[str, ...]
    terms: frozenset[str]
    word_numbers: list[int]


class Catalogue:
    def __init__(self, site: Site, encoders: Encoders, cache_dir: Path | None) -> None:
        self.site, self.items, self.encoders = site, site.items, encoders
        self.embedder = embedder = encoders.embedder
        self.languages = [lang for lang, _ in Counter(item.lang for item in self.items).most_common(3)]
        self.numbers = {item.id: number for number, item in enumerate(self.items)}
        self._cache_dir = cache_dir
        self._stamp = stamp_of(site) if cache_dir else ""
        self.keywords, self.words = keyword_table(site, cache_dir and cache_dir / "keywords.npz", self._stamp)
        self.lexicon = Lexicon(self.words, embedder, self._cache("words"))
        # Not of a bound method: that cycle would keep a replaced index in memory until a full collection.
        self.profile = lru_cache(maxsize=4096)(partial(_profile, site, self.lexicon))
        self._eligible: dict[tuple[str, bool], NDArray[np.bool_]] = {}
        self._item_vectors: Vectors | None = None
        self._unit_vectors: VectorTable | None = None
        self._unit_starts: list[int] = []

    @property
    def has_vectors(self) -> bool:
        return self._item_vectors is not None

    @property
    def regime(self) -> str:
        """Names the models that are at hand, for each set of which there are fitted weights."""
        if self.embedder is None or not self.has_vectors:
            vectors = "keywords"
        else:
            vectors = "multilingual" if self.embedder.name == MULTILINGUAL_EMBEDDER else "english"
        return f"{vectors}+reranker" if self.encoders.reranker else vectors

    @cached_property
    def places(self) -> Places:
        return Places(self.site, self.embedder, self._cache("names"))

    @cached_property
    def definitions(self) -> Definitions:
        return Definitions(self.items)

    @cached_property
    def tells_a_career(self) -> bool:
        """A manual may have a heading on experience too, but no short one near its front with dates below."""
        front = (place for place in self.places.main if place.page.clicks in (0, 1) or place.page is self.site.home)
        named = (place for place in front if len(place.title.split()) <= _NAME_WORDS + 1 and place.roles & _CAREER)
        return any("date" in kinds_held(item.content, item.lang) for place in named for item in place.items)

    @cached_property
    def owner(self) -> re.Pattern[str]:
        """Finds the name of a person whose career the site tells. It is the site's own, less any everyday words."""
        parts = [word for word in words(fold(self.site.name)) if rarity(word, self.site.lang) >= _NAME_RARITY]
        name = "|".join(re.escape(word) for word in parts[:_NAME_WORDS])
        return whole_words(f"(?:{name})(?: (?:{name}))*(?:'s)?" if self.tells_a_career and name else "")

    def terms_of(self, item: Item) -> frozenset[str]:
        """With those of the headings above it."""
        profile = self.profile(self.numbers[item.id])
        return profile.terms | profile.trail

    def eligible(self, version: str, reviews: bool) -> NDArray[np.bool_]:
        """For each item, whether it may answer: another version's may not, nor a review unless they are asked for."""
        if (version, reviews) not in self._eligible:
            others = {page.path for page in self.site.pages if page.version not in ("", version)}
            allowed = [item.page not in others and (reviews or item.kind != "review") for item in self.items]
            self._eligible[version, reviews] = np.array(allowed, bool)
        return self._eligible[version, reviews]

    def vector(self, text: str) -> Vectors | None:
        """None while there is nothing to compare it with."""
        return self.embedder.embed([text])[0] if self.embedder and self.has_vectors else None

    def fill(self) -> Generator[None, None, None]:
        """Yields between batches. A table is used only once it is whole."""
        if self.embedder is None:
            return
        yield from self.lexicon.fill()
        yield from self.places.fill()
        if not self.encoders.embeds_items:
            return
        self._item_vectors = yield from self._embed_items(self.embedder)
        if len(self.items) <= _MAX_ITEMS_WITH_SENTENCES:
            by_item = [self._unit_texts(item) for item in self.items]
            texts = [text for own in by_item for text in own]
            unit_vectors = VectorTable(texts, self.embedder.dimensions, self._cache("sentences"))
            yield from unit_vectors.fill(self.embedder.embed, _BATCH)
            self._unit_starts = [0, *accumulate(map(len, by_item))]
            self._unit_vectors = unit_vectors

    def meanings(self, question: Vectors | None) -> tuple[Vectors, Vectors]:
        """For each item, the cosine of the whole and that of its nearest sentence."""
        if self._item_vectors is None or question is None:
            return np.zeros(len(self.items), np.float32), np.zeros(len(self.items), np.float32)
        wholes = self._item_vectors @ question
        if self._unit_vectors is None or not self.items:
            return wholes, wholes
        cosines = np.append(self._unit_vectors.rows @ question, np.float32(-1))
        nearest = np.maximum.reduceat(cosines, self._unit_starts[:-1])
        return wholes, np.where(np.diff(self._unit_starts) > 0, nearest, wholes)

    def unit_meanings(self, number: int, question: Vectors) -> Vectors:
        """Empty where the item's sentences have no vectors of their own."""
        if self._unit_vectors is None:
            return np.zeros(0, np.float32)
        return self._unit_vectors.rows[self._unit_starts[number] : self._unit_starts[number + 1]] @ question

    def _embed_items(self, embedder: Embedder) -> Generator[None, None, Vectors]:
        if (saved := saved_rows(self._cache("items"), self._stamp)) is not None:
            return saved
        texts: list[str] = []
        for number, item in enumerate(self.items):
            if number % _WORDED_BATCH == 0:
                yield
            texts.append(in_context(item, self.site, flowing(units(item))))
        table = VectorTable(texts, embedder.dimensions, self._cache("items"), self._stamp)
        yield from table.fill(embedder.embed, _BATCH)
        return table.rows

    def _unit_texts(self, item: Item) -> list[str]:
        pieces = units(item)
        return [in_context(item, self.site, piece) for piece in pieces] if len(pieces) > 1 else []

    def _cache(self, table: str) -> Path | None:
        if self._cache_dir is None or self.embedder is None:
            return None
        return self._cache_dir / f"{slug(self.embedder.name[-40:], words=12)}-{table}.npz"


def _profile(site: Site, lexicon: Lexicon, number: int) -> Profile:
    item = site.items[number]
    pieces, names = units(item), " ".join(trail(item, site))
    title = frozenset([*terms(item.title, item.lang), *tags(item.title, item.lang)])
    above = frozenset([*terms(names, item.lang), *tags(names, item.lang)])
    unit_terms = tuple(frozenset([*terms(piece, item.lang), *tags(piece, item.lang)]) for piece in pieces)
    return Profile(
        title=title,
        trail=above,
        units=tuple(pieces),
        unit_terms=unit_terms,
        sequence=tuple(terms(item.content, item.lang)),
        terms=title.union(*unit_terms, [tag("hours")] if "hours" in kinds_held(item.content, item.lang) else []),
        word_numbers=lexicon.numbers({fold(word) for word in words(f"{names} {item.content}")}),
    )

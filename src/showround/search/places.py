"""The pages and sections that a visitor can ask to be taken to, with the names that the site gives them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

import numpy as np

from showround.search.encoders import Embedder, Vectors
from showround.search.vectors import VectorTable
from showround.search.vocabulary import vocabulary
from showround.site.model import Item, Page, Section, Site
from showround.text.normalize import fold
from showround.text.tokens import stem, words

# On a larger site the pages have vectors, and the sections nearest to the home page.
_MAX_EMBEDDED_PLACES = 1_500
_BATCH = 16


@dataclass(frozen=True, eq=False)
class Place:
    page: Page
    section: Section | None = None
    item: Item | None = None
    """A card with a title of its own, inside the section."""

    @property
    def title(self) -> str:
        return (self.item or self.section or self.page).title

    @property
    def is_page(self) -> bool:
        return self.section is None and self.item is None

    @property
    def entrance(self) -> Section | None:
        """Where a visitor arrives: on a page, at its first heading if that has the page's name."""
        if not self.is_page:
            return self.section
        page = self.page
        first = next((section for section in page.sections if section.title), None)
        shares_name = first and name_terms(first.title, page.lang) & name_terms(page.title, page.lang)
        return first if shares_name else None

    @cached_property
    def names(self) -> tuple[str, ...]:
        if self.item:
            return (self.item.title,)
        if self.section:
            return tuple(dict.fromkeys([self.section.title, *self.section.labels]))
        path = PurePosixPath(self.page.path)
        file_name = " ".join(words(path.parent.name if path.stem == "index" else path.stem))
        heading = next((section.title for section in self.page.sections if section.title), "")
        return tuple(filter(None, dict.fromkeys([self.page.title, *self.page.labels, file_name, heading])))

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """With those of the sections below it."""
        if self.item:
            return (self.item,)
        return self.page.items_under(self.section) if self.section else self.page.items

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(term for name in self.names for term in name_terms(name, self.page.lang))

    @cached_property
    def roles(self) -> frozenset[str]:
        return frozenset(role for name in self.names for role in roles_of(name, self.page.lang))


class Places:
    def __init__(self, site: Site, embedder: Embedder | None, cache: Path | None) -> None:
        sections = (Place(page, part) for page in site.pages for part in page.sections if part.title)
        every = [*map(Place, site.pages), *sections]
        self.main = every[:_MAX_EMBEDDED_PLACES]
        self._by_id = {(place.section or place.page).id: place for place in every}
        self._embedder = embedder
        names = list(dict.fromkeys(name for place in self.main for name in place.names))
        self._rows = {name: row for row, name in enumerate(names)}
        self._vectors = VectorTable(names, embedder.dimensions if embedder else 0, cache)

    def __getitem__(self, page_or_section_id: str) -> Place:
        return self._by_id[page_or_section_id]

    def fill(self) -> Iterator[None]:
        if self._embedder:
            yield from self._vectors.fill(self._embedder.embed, _BATCH)

    def meanings(self, question: Vectors | None) -> dict[str, float]:
        """The cosine of each name that has a vector."""
        if question is None:
            return {}
        return dict(zip(self._rows, np.asarray(self._vectors.rows @ question).tolist(), strict=True))


@lru_cache(maxsize=16_384)
def name_terms(name: str, lang: str) -> frozenset[str]:
    """Words of grammar count only where there are no others, as in "About us"."""
    written = [fold(word) for word in words(name) if not word.isdigit()]
    telling = [word for word in written if word not in vocabulary(lang).skipped]
    return frozenset(stem(word, lang) for word in telling or written)


@lru_cache(maxsize=16_384)
def roles_of(name: str, lang: str) -> frozenset[str]:
    """The usual parts of a site that some words stand for. Sites in any language may name theirs in English."""
    plain = fold(name.lower().replace("’", "'"))
    return frozenset(
        role for known in {lang, "en"} for role, pattern in vocabulary(known).places.items() if pattern.search(plain)
    )

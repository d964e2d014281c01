"""A site as the guide knows it: pages, their sections, the items in those, and the collections that items form."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, repeat
from operator import attrgetter
from typing import Literal

from showround.site.paths import page_key, path_key, tracking_pairs, without_tracking
from showround.text.values import Value, read_values

# The protocol's promise for an item's title and text together.
MAX_ITEM_WORDS = 150

_SECOND_LANGUAGE_SHARE = 0.25

ItemKind = Literal["text", "card", "list", "row", "question", "code", "image", "review"]


@dataclass(frozen=True, slots=True)
class Locator:
    """Three ways to the same place, so that the widget still finds it after a script or an edit moved it."""

    paths: tuple[str, ...]
    """A CSS selector for each element that makes up the place, in reading order."""
    element_id: str | None = None
    """The first element's own id."""
    start: str = ""
    """How the first element's text begins, as in `textContent` without white space. Empty for an image."""
    end: str = ""
    """How the last element's text ends, in the same form."""
    part: bool = False
    """The place is only the text from `start` to `end`, inside a larger element."""


@dataclass(frozen=True, slots=True)
class Link:
    href: str
    """On an item, a full address or a path from the root of the site. On a page, as the markup has it."""
    text: str
    """Its words, or the name of its icon."""


@dataclass(frozen=True, slots=True)
class Mark:
    """What a tick, a cross or a badge says."""

    kind: Literal["included", "excluded", "sold_out"]
    subject: str = ""
    """The feature that is marked. Empty where it is the item itself."""


@dataclass(frozen=True, slots=True)
class Item:
    """The smallest thing that a person would point at."""

    id: str
    page: str | None
    """None for knowledge that is on no page, which is never highlighted."""
    title: str
    """Its own, or else the nearest heading, which is then among `headings` too. Empty if there is neither."""
    text: str
    """One line for each block of the markup. It does not repeat the title."""
    headings: tuple[str, ...] = ()
    """The headings above it, outermost first."""
    section: str | None = None
    kind: ItemKind = "text"
    lang: str = "en"
    locator: Locator | None = None
    source: str = ""
    """What to tell the visitor that knowledge on no page is from: "menu.pdf", "GitHub, 3 May 2026"."""
    source_url: str = ""
    """Where a visitor can open that source, if anywhere."""
    code: str = ""
    """The end of `text`, where that is code."""
    links: tuple[Link, ...] = ()
    marks: tuple[Mark, ...] = ()
    line: int = field(default=0, compare=False)
    """How far down its page it starts, by which the items of nested sections are put in reading order."""

    @property
    def content(self) -> str:
        return f"{self.title}\n{self.text}".strip("\n")

    @property
    def values(self) -> tuple[Value, ...]:
        """Its prices, dates, times and the like, with their places in `content`. Read on demand, and never stored."""
        return read_values(self.content, self.lang)


@dataclass(frozen=True, slots=True)
class Section:
    """A heading with what follows it. What precedes a page's first heading is a section with no title."""

    id: str
    page: str
    title: str
    items: tuple[Item, ...] = ()
    """Its own items, without those of the sections below it."""
    parent: str | None = None
    locator: Locator | None = None
    labels: tuple[str, ...] = ()
    """What the site's links call it."""


@dataclass(frozen=True, slots=True)
class Collection:
    """Sibling entries of one build under a heading: the mains, the jobs, the speakers, the rows of a table.

    Headings that only group entries (the courses of a menu, the years of a bibliography) are no entries. Each has a
    collection of its own, and those share the start of their `headings`.
    """

    title: str
    """The heading above the entries, or else the name of the page."""
    headings: tuple[str, ...]
    """The headings above the entries, outermost first."""
    page: str
    section: str | None
    items: tuple[Item, ...]
    """The members, in page order: the first item of each entry, with the entry's name as its title."""
    is_whole: bool = True
    """False where an entry may be missing, merged or a stray, so that a count or "the cheapest" could be wrong."""
    later_parts: tuple[tuple[Item, ...], ...] = ()
    """For each member in turn, the other items of its entry."""

    def parts(self, member: Item) -> tuple[Item, ...]:
        """All the items of an entry, the member first."""
        return next((entry for entry in self.entries() if entry[0].id == member.id), (member,))

    def entries(self) -> Iterator[tuple[Item, ...]]:
        """The `parts` of each member in turn."""
        return ((first, *rest) for first, rest in zip(self.items, chain(self.later_parts, repeat(())), strict=False))


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    path: str
    title: str
    """Its short name, such as "Store"."""
    sections: tuple[Section, ...] = ()
    """In reading order."""
    lang: str = "en"
    description: str = ""
    labels: tuple[str, ...] = ()
    """What the site's links call it, commonest first."""
    links: tuple[Link, ...] = ()
    json_ld: tuple[str, ...] = ()
    """The text of each JSON-LD script."""
    clicks: int | None = None
    """How many links it is from the home page; None where no links lead to it."""
    in_menu: bool = False
    version: str = ""
    """The version of a manual that it belongs to, where a site publishes several."""
    collections: tuple[Collection, ...] = ()
    """In reading order; one that lies within an entry of another follows it."""

    @property
    def items(self) -> tuple[Item, ...]:
        return _in_reading_order(self.sections)

    def items_under(self, section: Section) -> tuple[Item, ...]:
        """With those of the sections below it."""
        within = {section.id: section}
        for each in self.sections:
            if each.parent in within:
                within[each.id] = each
        return _in_reading_order(within.values())


def _in_reading_order(sections: Iterable[Section]) -> tuple[Item, ...]:
    """A section's own items may stand after a section below it."""
    return tuple(sorted((item for section in sections for item in section.items), key=attrgetter("line")))


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something that the guide does not know, with the reason, for the owner to read."""

    page: str
    what: str
    why: str


@dataclass(frozen=True)
class Site:
    name: str
    pages: tuple[Page, ...]
    """The home page first, then those of the menu in its order, then the rest."""
    knowledge: tuple[Item, ...] = ()
    """Items from beside the pages."""
    skipped: tuple[Skipped, ...] = ()
    current_version: str = ""
    """Of its pages' versions, the one to answer from unless the visitor is reading another."""

    @property
    def home(self) -> Page:
        return self.pages[0]

    @cached_property
    def items(self) -> tuple[Item, ...]:
        return (*(item for page in self.pages for item in page.items), *self.knowledge)

    @cached_property
    def collections(self) -> tuple[Collection, ...]:
        return tuple(collection for page in self.pages for collection in page.collections)

    @cached_property
    def lang(self) -> str:
        """The language of most of its items."""
        counts = Counter(item.lang for item in self.items)
        return counts.most_common(1)[0][0] if counts else self.home.lang

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """That of most of its items, and any other that a good share of them are in."""
        counts = Counter(item.lang for item in self.items)
        others = (lang for lang, count in counts.most_common() if count >= _SECOND_LANGUAGE_SHARE * len(self.items))
        return tuple(dict.fromkeys([self.lang, *others]))

    def item(self, item_id: str) -> Item | None:
        return self._items_by_id.get(item_id)

    def collection_of(self, item: Item) -> Collection | None:
        """The innermost one of which the item is a member, or a later part of a member."""
        return self._collections_by_item.get(item.id)

    def section(self, section_id: str | None) -> Section | None:
        return self._sections_by_id.get(section_id or "")

    def page(self, id_or_path: str | None) -> Page | None:
        """`about`, `about.html`, `/about` and `/about/` all find the same page."""
        if id_or_path is None:
            return None
        choosing = self.page_parameters.get(path_key(id_or_path), ())
        key = page_key(without_tracking(id_or_path, keep=choosing))
        found = self._pages_by_id.get(id_or_path) or self._pages_by_key.get(key)
        return found or (self.home if key == page_key("/") else None)

    @cached_property
    def page_parameters(self) -> Mapping[str, frozenset[str]]:
        """The parameters such as `ref` that choose a page here, by the `path_key` on which they do."""
        found: dict[str, frozenset[str]] = {}
        for page in self.pages:
            if names := {pair.partition("=")[0] for pair in tracking_pairs(page.path)}:
                key = path_key(page.path)
                found[key] = found.get(key, frozenset()) | names
        return found

    def version_for(self, path: str | None) -> str:
        """The version of a manual that a visitor on this page is reading."""
        page = self.page(path)
        return (page.version if page else "") or self.current_version

    def same_page(self, page: Page) -> Page:
        """Its own object, if it has this very page, so that two versions of a site share their memory."""
        own = self.page(page.id)
        # Equal pages may still differ in the order of their items.
        return own if own and own == page and own.items == page.items else page

    def with_knowledge(self, items: Iterable[Item]) -> "Site":
        return replace(self, knowledge=(*self.knowledge, *items))

    @cached_property
    def _items_by_id(self) -> Mapping[str, Item]:
        return {item.id: item for item in self.items}

    @cached_property
    def _collections_by_item(self) -> Mapping[str, Collection]:
        return {item.id: each for each in self.collections for entry in each.entries() for item in entry}

    @cached_property
    def _sections_by_id(self) -> Mapping[str, Section]:
        return {section.id: section for page in self.pages for section in page.sections}

    @cached_property
    def _pages_by_id(self) -> Mapping[str, Page]:
        return {page.id: page for page in self.pages}

    @cached_property
    def _pages_by_key(self) -> Mapping[str, Page]:
        return {page_key(page.path): page for page in reversed(self.pages)}

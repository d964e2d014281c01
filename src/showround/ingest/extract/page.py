"""One page, extracted but not yet compared with the others. Plain data, so that it can be cached."""

from dataclasses import dataclass

from showround.site.model import ItemKind, Link, Locator, Mark, Skipped


@dataclass(frozen=True, slots=True)
class ExtractedItem:
    title: str
    """Its own; empty where it has only the heading above it."""
    text: str
    kind: ItemKind
    locator: Locator
    lang: str
    line: int
    """The number of its first line."""
    code: str = ""
    context: str = ""
    """For the later parts of a long card, the short lines under the card's title."""
    wanted_id: str | None = None
    mobile_only: bool = False
    in_dialog: bool = False
    links: tuple[Link, ...] = ()
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class ExtractedEntry:
    title: str
    first: int
    last: int
    """Its items are those whose `line` is from `first` to `last`."""


@dataclass(frozen=True, slots=True)
class ExtractedCollection:
    entries: tuple[ExtractedEntry, ...]
    is_whole: bool
    title: str = ""
    """The header that tells a table from the others under its heading."""


@dataclass(frozen=True, slots=True)
class ExtractedSection:
    title: str
    rank: int
    parent: int | None
    """The parent's place in the page's sections."""
    locator: Locator | None
    anchors: tuple[str, ...]
    items: tuple[ExtractedItem, ...]
    collections: tuple[ExtractedCollection, ...] = ()


@dataclass(frozen=True, slots=True)
class ExtractedPage:
    path: str
    title: str
    """The text of its `title` element."""
    lang: str
    sections: tuple[ExtractedSection, ...]
    links: tuple[Link, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    description: str = ""
    site_name: str = ""
    json_ld: tuple[str, ...] = ()
    is_shell: bool = False
    """It has next to no text, and scripts that may add some."""
    noindex: bool = False
    canonical: str | None = None
    redirect: str | None = None
    base: str | None = None

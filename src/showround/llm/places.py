"""From the names that a model gives to the site's own pages, sections and items."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from urllib.parse import unquote, urljoin

from rapidfuzz import fuzz, process

from showround.site.model import Item, Page, Section, Site
from showround.text import values

Place = Page | Section | Item

_WRAPPING = " \t`'\"“”[]<>*"
_SEPARATORS = re.compile(r"[,;\s]+")
_OUTSIDE = re.compile(r"[a-zA-Z][\w+.-]*:|[/\\]{2}|www\.")
_SAFE_SCHEME = re.compile(r"https?://|www\.|mailto:|tel:", re.IGNORECASE)
_DOT = re.compile(r"\.")
_LAST_PART = re.compile(r"[:.]")


class Places:
    def __init__(self, site: Site) -> None:
        """Reads the whole site, so make one in a thread."""
        self.site = site
        self._by_alias = _aliases(site)
        self._alias_of = {item.id: alias for alias, item in self._by_alias.items()}
        self._addresses = self._all_addresses()
        self._beginnings = {
            each[: dot.end()] for each in self._addresses for dot in _DOT.finditer(each.partition("/")[0])
        }

    def alias(self, item: Item) -> str:
        """Its id in the prompt."""
        return self._alias_of.get(item.id, item.id)

    def find(self, name: str) -> Place | None:
        """By id or path. Slips of form are forgiven, but never a name that could mean two places."""
        name = name.strip(_WRAPPING)
        if not name:
            return None
        site = self.site
        for form in (name, name.lower()):
            if place := site.item(form) or self._by_alias.get(form) or site.section(form) or self._at(form):
                return place
        return self._by_short_name.get(name.lower())

    def find_all(self, names: str) -> tuple[list[Place], list[str]]:
        """The places in a list of names, and the names that are no place."""
        whole = None if "," in names else self.find(names)
        if whole:
            return [whole], []
        found = [(name, self.find(name)) for name in _SEPARATORS.split(names) if name.strip(_WRAPPING)]
        return [place for _, place in found if place], [name for name, place in found if not place]

    def linked(self, href: str, current_page: str) -> Place | None:
        """The place that a relative link leads to, read from the visitor's page or else from the site's root."""
        here = self.site.page(current_page) or self.site.home
        if href.startswith("#"):
            return self._at(here.path + href) if len(href) > 1 else None
        if is_outside(href):
            return self.site.item(href) or self.site.section(href)
        return self._at(urljoin(here.path, href)) or self.find(href)

    def has_address(self, address: str) -> bool:
        """Whether the site links to an outside address, or writes it out."""
        return is_web_or_contact(address) and _address_key(address) in self._addresses

    def begins_address(self, text: str) -> bool:
        """Whether one of the site's addresses begins so: "ada." of "ada.lee@example.com"."""
        return text.lower().lstrip("(*<") in self._beginnings

    def page_of(self, place: Place) -> Page | None:
        return place if isinstance(place, Page) else self.site.page(place.page)

    def items_in(self, place: Place) -> tuple[Item, ...]:
        """With those of the sections below it."""
        if isinstance(place, Item):
            return (place,)
        page = self.page_of(place)
        return place.items if isinstance(place, Page) or page is None else page.items_under(place)

    def _at(self, address: str) -> Place | None:
        page = self.site.page(address)
        anchor = unquote(address.partition("#")[2])
        if page is None or not anchor:
            return page
        parts: list[Section | Item] = [*page.sections, *page.items]
        for part in parts:
            if (part.locator and part.locator.element_id == anchor) or _short_name(part) == anchor:
                return part
        return page

    def _all_addresses(self) -> frozenset[str]:
        linked = {link.href for page in self.site.pages for link in page.links if is_web_or_contact(link.href)}
        linked |= {item.source_url for item in self.site.knowledge}
        written = set(map(_address_key, linked))
        for item in self.site.items:
            written.update(each.address for each in values.find(values.Url, item.content, item.lang))
            written.update(each.address for each in values.find(values.Email, item.content, item.lang))
            written.update(each.digits for each in values.find(values.Phone, item.content, item.lang))
        return frozenset(written)

    @cached_property
    def _by_short_name(self) -> dict[str, Place | None]:
        """Ids without their page, and pages by title. Pages go before items, and items before sections."""
        pages, items = self.site.pages, self.site.items
        sections = (section for page in pages for section in page.sections if section.title)
        return (
            _unless_shared((_short_name(section), section) for section in sections)
            | _unless_shared((_short_name(item), item) for item in items)
            | _unless_shared((page.title.lower(), page) for page in pages)
            | {"home": self.site.home}
        )


def is_outside(href: str) -> bool:
    return _OUTSIDE.match(href) is not None


def is_web_or_contact(href: str) -> bool:
    return _SAFE_SCHEME.match(href) is not None


def _address_key(href: str) -> str:
    """As `text.values` gives the same address in a text."""
    address = unquote(href.strip().lower())
    if address.startswith("tel:"):
        return next((each.digits for each in values.find(values.Phone, address, "en")), address)
    if address.startswith("mailto:"):
        return address.removeprefix("mailto:").partition("?")[0]
    return address.split("://", 1)[-1].removeprefix("www.").rstrip("/")


def nearest(wrong: Iterable[str], valid: list[str], limit: int) -> list[str]:
    """All the valid ids where they are few, and otherwise those spelled most like the wrong ones."""
    if len(valid) <= limit:
        return valid
    return [name for name, _, _ in process.extract(" ".join(wrong)[:200], valid, scorer=fuzz.ratio, limit=limit)]


def _aliases(site: Site) -> dict[str, Item]:
    """`lunch:pad` for `lunch-menu:chicken-pad-thai`: the rarest word of each half, and a number if that is taken."""
    halves = {item: [half.split("-") for half in item.id.split(":", 1)] for item in site.items}
    distinct = {tuple(half) for each in halves.values() for half in each}
    counts = Counter(word for half in distinct for word in half)
    aliases: dict[str, Item] = {}
    uses: Counter[str] = Counter()
    for item, parts in halves.items():
        alias = stem = ":".join(min(half, key=lambda word: (not word.isalpha(), counts[word])) for half in parts)
        while alias != item.id and (alias in aliases or site.item(alias) or site.section(alias)):
            uses[stem] += 1
            alias = f"{stem}{uses[stem] + 1}"
        aliases[alias] = item
    return aliases


def _short_name(place: Section | Item) -> str:
    return _LAST_PART.split(place.id, maxsplit=1)[-1].lower()


def _unless_shared(named: Iterable[tuple[str, Place]]) -> dict[str, Place | None]:
    places: dict[str, Place | None] = {}
    for name, place in named:
        places[name] = None if name in places else place
    return places

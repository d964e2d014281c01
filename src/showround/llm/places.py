"""From the names that a model gives to the site's own pages, sections and items."""

import re
from collections.abc import Iterable
from functools import cached_property
from urllib.parse import unquote, urljoin

from rapidfuzz import fuzz, process

from showround.llm.claims.find import phone_key, web_key
from showround.llm.claims.words import plain, words
from showround.site.model import Item, Page, Section, Site

Place = Page | Section | Item

MAX_NAME_WORDS = 6

_WRAPPING = " \t`'\"“”[]<>*"
_SEPARATORS = re.compile(r"[,;\s]+")
_WORD = re.compile(r"[^\W_]+")
_OUTSIDE = re.compile(r"[a-zA-Z][\w+.-]*:|[/\\]{2}|www\.")
_SAFE_SCHEME = re.compile(r"https?://|www\.|mailto:|tel:", re.IGNORECASE)
_WRITTEN = re.compile(r"(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)\]']|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_LAST_PART = re.compile(r"[:.]")


class Places:
    def __init__(self, site: Site) -> None:
        self.site = site

    def find(self, name: str) -> Place | None:
        """By id or path. Slips of form are forgiven, but never a name that could mean two places."""
        name = name.strip(_WRAPPING)
        if not name:
            return None
        site = self.site
        for form in (name, name.lower()):
            if place := site.item(form) or site.section(form) or self._at(form):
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

    def named_in(self, text: str) -> Page | Section | None:
        """The place whose whole name is in a sentence. A longer name wins, and then a page over a section."""
        said = _WORD.findall(text.casefold())
        for length in range(MAX_NAME_WORDS, 0, -1):
            names = (tuple(said[start : start + length]) for start in range(len(said) - length + 1))
            if found := [self._by_name[name] for name in names if name in self._by_name]:
                return next((place for place in found if isinstance(place, Page)), found[0])
        return None

    def has_address(self, address: str) -> bool:
        """Whether the site links to an outside address, or writes it out."""
        return is_web_or_contact(address) and _address_key(address) in self._addresses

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

    @cached_property
    def _addresses(self) -> frozenset[str]:
        linked = (link.href for page in self.site.pages for link in page.links)
        sources = (item.source_url for item in self.site.knowledge)
        written = (found for item in self.site.items if "." in item.text for found in _WRITTEN.findall(item.content))
        return frozenset(map(_address_key, {*linked, *sources, *written}))

    @cached_property
    def _by_name(self) -> dict[tuple[str, ...], Page | Section]:
        """Pages and sections by their titles, and by what the site's links call them."""
        pages = self.site.pages
        named: dict[tuple[str, ...], Page | Section] = {("home", "page"): self.site.home, ("homepage",): self.site.home}
        places: list[Page | Section] = [*pages, *(section for page in pages for section in page.sections)]
        for place in places:
            for name in (place.title, *place.labels, *((place.id,) if isinstance(place, Page) else ())):
                if words(plain(name)) or name.casefold() == "about":
                    named.setdefault(tuple(_WORD.findall(name.casefold())), place)
        return named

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


def _address_key(address: str) -> str:
    if address.startswith("tel:"):
        return phone_key(unquote(address))
    return web_key(unquote(address.partition("?")[0] if address.startswith("mailto:") else address))


def nearest(wrong: Iterable[str], valid: list[str], limit: int) -> list[str]:
    """All the valid ids where they are few, and otherwise those spelled most like the wrong ones."""
    if len(valid) <= limit:
        return valid
    return [name for name, _, _ in process.extract(" ".join(wrong)[:200], valid, scorer=fuzz.ratio, limit=limit)]


def _short_name(place: Section | Item) -> str:
    return _LAST_PART.split(place.id, maxsplit=1)[-1].lower()


def _unless_shared(named: Iterable[tuple[str, Place]]) -> dict[str, Place | None]:
    places: dict[str, Place | None] = {}
    for name, place in named:
        places[name] = None if name in places else place
    return places

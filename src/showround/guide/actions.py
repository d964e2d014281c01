"""What the guide can do to the page. Actions hold the site's own objects, so none can point at nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from showround.site.model import Item, Page, Section, Site

# More than this is a list to read, not a place to look at.
MAX_PLACES = 3


@dataclass(frozen=True)
class Navigate:
    page: Page
    section: Section | None = None


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class Highlight:
    items: tuple[Item, ...]
    line: str = ""
    """The answering line of the first item, where that is less than the whole."""


@dataclass(frozen=True)
class Offer:
    """Places to click; the page stays."""

    items: tuple[Item, ...]


@dataclass(frozen=True)
class Draft:
    """An editable card. Only the visitor's click sends it."""

    message: str
    name: str = ""
    email: str = ""
    phone: str = ""
    offered: bool = False
    """The visitor did not ask for it, so it starts folded."""


@dataclass(frozen=True)
class Tour:
    stops: tuple[Item, ...]


@dataclass(frozen=True)
class Cite:
    """The places that the reply's links lead to: one that ends in `#cite2` leads to the second."""

    items: tuple[Item, ...]


Action = Navigate | Back | Highlight | Offer | Draft | Tour | Cite


def show(site: Site, items: Sequence[Item], current_page: str, line: str = "") -> tuple[Action, ...]:
    """Highlight the first item that is on a page, with those that share its page, going there if need be."""
    page = next((site.page(item.page) for item in items if item.page), None)
    if page is None:
        return ()
    together = tuple(item for item in items if item.page == page.path)[:MAX_PLACES]
    highlight = Highlight(together, line)
    if site.page(current_page) is page:
        return (highlight,)
    section = site.section(together[0].section)
    return (Navigate(page, section if section and section.title else None), highlight)


def offer(items: Sequence[Item]) -> tuple[Action, ...]:
    places = tuple(item for item in items if item.page)[:MAX_PLACES]
    return (Offer(places),) if places else ()

"""Choose the stops of "show me around": the start of each main page, or of each main section of a short site."""

from collections.abc import Iterable, Iterator
from functools import cache
from re import Pattern

from showround import languages
from showround.search.places import Place
from showround.site.model import Item, Page, Section, Site
from showround.text.normalize import fold, whole_words

# Few visitors press Next more often than this.
MAX_STOPS = 6
# With fewer main pages than this, their sections are stops too.
ENOUGH_PAGES = 4
# Fewer headings than this on one level are titles, and the sections are below them.
SEVERAL = 3
# Less is a button or a caption, which says nothing of the place.
MIN_WORDS = 6
# The first thing worth showing is near the top, or it no longer stands for the page.
LEADING_ITEMS = 4


def tour_stops(site: Site, lang: str | None = None) -> tuple[Item, ...]:
    """In the menu's order, from the home page on. `lang` keeps a bilingual site's tour in one language."""
    pages = main_pages(site, lang)
    stops = [stop for page in pages if (stop := _opening(page.items))][:MAX_STOPS]
    if len(stops) < ENOUGH_PAGES:
        shown = {stop.section for stop in stops}
        openings = (_opening(items) for page in pages for items in _parts(page) if items[0].section not in shown)
        stops = list(dict.fromkeys([*stops, *filter(None, openings)]))[:MAX_STOPS]
    items = [item for page in pages for item in page.items]
    if len(stops) == 1:
        # A page without headings still has its cards.
        stops += [item for item in items if item.kind == "card" and item not in stops][: MAX_STOPS - 1]
    return tuple(sorted(stops, key=items.index))


def main_pages(site: Site, lang: str | None = None) -> list[Page]:
    """Those of the menu, or without one those that the home page links to."""
    wanted = lang if any(page.lang == lang for page in site.pages) else site.home.lang
    pages = [page for page in site.pages if page.lang == wanted and not _is_small_print(page.title, page.lang)]
    in_menu = [page for page in pages if page.in_menu]
    if len(in_menu) > 1:
        return in_menu
    return [page for page in pages if page.clicks in (0, 1) or page is site.home] or pages


def main_sections(page: Page) -> list[Section]:
    """Those that the site's own links lead to, or else the outermost level that has several."""
    titled = [section for section in page.sections if section.title and not _is_small_print(section.title, page.lang)]
    linked = [section for section in titled if section.labels]
    if len(linked) >= SEVERAL:
        return linked
    headed = {section.id for section in page.sections if section.title}
    level = [section for section in titled if section.parent not in headed]
    while len(level) < SEVERAL:
        parents = {section.id for section in level}
        below = [section for section in titled if section.parent in parents]
        if len(below) <= len(level):
            break
        level = below
    return level


def _is_small_print(title: str, lang: str) -> bool:
    return "©" in title or any(_small_print(code).search(fold(title)) for code in (lang, languages.ENGLISH))


@cache
def _small_print(lang: str) -> Pattern[str]:
    return whole_words(languages.table(lang, "tour").get("small_print", ""))


def _parts(page: Page) -> Iterator[tuple[Item, ...]]:
    """The items of each main section, with those of the sections below it."""
    for main in main_sections(page):
        if items := Place(page, main).items:
            yield items


def _opening(items: Iterable[Item]) -> Item | None:
    showable = [item for item in items if item.locator and item.kind != "image" and "©" not in item.text]
    leading = showable[:LEADING_ITEMS]
    return next((item for item in leading if len(item.content.split()) >= MIN_WORDS), next(iter(leading), None))

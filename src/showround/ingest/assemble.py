"""Put extracted pages together into a site: order them, drop what repeats, and give everything its name and id."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from showround.errors import ShowroundError
from showround.ingest.document import NOINDEX
from showround.ingest.extract.names import without_ornaments
from showround.ingest.extract.page import ExtractedItem, ExtractedPage
from showround.ingest.extract.wording import has_phrase, is_phrase
from showround.ingest.navigation import Links, is_paginated, item_links, page_name, site_name, title_part_counts
from showround.ingest.repeats import old_copies, without_repeats
from showround.site.ids import Ids, page_slug, slug
from showround.site.model import Collection, Item, Page, Section, Site, Skipped

_ERROR_PAGE = re.compile(r"(.*)/(?:40[134]|50[0x])(?:\.html?|/index\.html|/)?")
# Where servers look for them: the root, a language's root, or a folder of their own.
_ERROR_FOLDER = re.compile(r"(?:/[a-z]{2}(?:-\w\w)?)?|.*/_?error(?:s|[-_]?pages|[-_]?docs)?")
# A mirrored site holds its host's error page under the name of each missing file.
_ERROR_TITLE = re.compile(r"(?:\w+ )?404\W+(\w[\w ]*)\W*")
_VERIFICATION_FILE = re.compile(r"/(?:google|yandex_)[0-9a-f]{16}(?:\.html)?$")
_SPHINX_INDEX = re.compile(r"/(?:genindex(?:-\w+)?|py-modindex)(?:\.html|/index\.html|/)?$")
_NOT_IN_IDS = re.compile(r"[^\w.-]+")


def assemble(extracted: Iterable[ExtractedPage], skipped: Iterable[Skipped] = (), earlier: Site | None = None) -> Site:
    pages = sorted(extracted, key=lambda page: page.path)
    allowed = [page for page in pages if not page.noindex]
    if not allowed:
        raise ShowroundError("The site has no page to read; check its include and exclude patterns.")
    links = Links(pages)
    left_out = [Skipped(page.path, "the page", why) for page in pages if (why := _why_not_a_page(page))]
    left_out += old_copies(pages, links.clicks)
    unwanted = {entry.page for entry in left_out}
    pages = _in_order([page for page in pages if page.path not in unwanted] or allowed, links)

    name, shared_titles, ids = site_name(pages), title_part_counts(pages), Ids()
    pages = without_repeats(pages)
    finished = []
    for page in pages:
        labels = links.labels(page.path)
        title = page_name(page, labels if links.in_menu(page.path) else (), name, shared_titles)
        page_id = ids.claim("home" if page is pages[0] else page_slug(page.path))
        sections = _sections(page, page_id, links, ids)
        finished.append(
            Page(
                id=page_id,
                path=page.path,
                title=title,
                sections=tuple(sections.values()),
                collections=tuple(_collections(page, title, sections)),
                lang=page.lang,
                description=page.description,
                labels=labels,
                links=page.links,
                json_ld=page.json_ld,
                clicks=links.clicks.get(page.path),
                in_menu=links.in_menu(page.path),
            )
        )
        if earlier:
            finished[-1] = earlier.same_page(finished[-1])
    return Site(name, tuple(finished), skipped=(*skipped, *left_out, *(s for page in pages for s in page.skipped)))


def _why_not_a_page(page: ExtractedPage) -> str:
    if page.noindex:
        return NOINDEX
    if page.redirect:
        return f"it only redirects to {page.redirect}"
    if _is_error_page(page):
        return "it is an error page"
    if _VERIFICATION_FILE.search(page.path):
        return "it only proves ownership to a search engine"
    is_search = any("search-documentation" in section.anchors for section in page.sections)
    if _SPHINX_INDEX.search(page.path) or (is_search and page.path.endswith("/search.html")):
        return "it is a generated index or search page"
    return ""


def _is_error_page(page: ExtractedPage) -> bool:
    """A product or a room may have such a number too."""
    if numbered := _ERROR_PAGE.fullmatch(page.path):
        titles = " ".join([page.title, *(section.title for section in page.sections[:3])])
        return bool(_ERROR_FOLDER.fullmatch(numbered[1])) or has_phrase("not_found", titles, page.lang)
    titled = _ERROR_TITLE.fullmatch(page.title[:80])
    return bool(titled and is_phrase("not_found", titled[1].strip(), page.lang))


def _in_order(pages: Sequence[ExtractedPage], links: Links) -> list[ExtractedPage]:
    reached = {path: place for place, path in enumerate(links.clicks)}
    return sorted(pages, key=lambda page: (not links.in_menu(page.path), reached.get(page.path, len(reached))))


def _sections(page: ExtractedPage, page_id: str, links: Links, ids: Ids) -> dict[int, Section]:
    """By their places among the extracted sections."""
    filled = _filled(page)
    section_ids: dict[int | None, str] = {}
    sections = {}
    for place, found in enumerate(page.sections):
        title = without_ornaments(found.title)
        labels = links.labels(page.path, found.anchors) if found.anchors else ()
        if place not in filled and not (title and (labels or found.rank <= 2)):
            continue
        section_id = section_ids[place] = ids.claim(f"{page_id}.{slug(title) or 'top'}")
        trail = _trail(page, place)
        items = tuple(_item(item, page, page_id, section_id, trail, ids) for item in found.items)
        locator = found.locator if title else None
        sections[place] = Section(section_id, page.path, title, items, section_ids.get(found.parent), locator, labels)
    return sections


def _collections(page: ExtractedPage, page_title: str, sections: dict[int, Section]) -> Iterator[Collection]:
    items = sorted((item for section in sections.values() for item in section.items), key=attrgetter("line"))
    lines = [item.line for item in items]
    continues = any(found.collections for found in page.sections) and is_paginated(page)
    for place, found in enumerate(page.sections):
        for collection in found.collections:
            entries = [
                (replace(parts[0], title=without_ornaments(entry.title) or parts[0].title), *parts[1:])
                for entry in collection.entries
                if (parts := items[bisect_left(lines, entry.first) : bisect_right(lines, entry.last)])
            ]
            if entries:
                headings = (*_trail(page, place), *filter(None, [collection.title]))
                yield Collection(
                    title=headings[-1] if headings else page_title,
                    headings=headings,
                    page=page.path,
                    section=sections[place].id if place in sections else None,
                    items=tuple(entry[0] for entry in entries),
                    is_whole=collection.is_whole and not continues and len(entries) == len(collection.entries),
                    later_parts=tuple(entry[1:] for entry in entries),
                )


def _trail(page: ExtractedPage, place: int | None) -> tuple[str, ...]:
    """The titles from the top of the page down to a section."""
    if place is None:
        return ()
    section = page.sections[place]
    return (*_trail(page, section.parent), *filter(None, [without_ornaments(section.title)]))


def _filled(page: ExtractedPage) -> set[int | None]:
    """The sections with an item somewhere below them. An untitled one needs items of its own."""
    filled: set[int | None] = set()
    for place, section in reversed(list(enumerate(page.sections))):
        if section.items or place in filled:
            filled |= {place, section.parent}
    return {place for place, part in enumerate(page.sections) if part.items or (part.title and place in filled)}


def _item(
    found: ExtractedItem, page: ExtractedPage, page_id: str, section_id: str, trail: tuple[str, ...], ids: Ids
) -> Item:
    name = _NOT_IN_IDS.sub("-", found.wanted_id or "")[:80] or slug(found.title or found.text)
    title = found.title or (trail[-1] if trail else "")
    return Item(
        id=ids.claim(f"{page_id}:{name or 'item'}"),
        page=page.path,
        title=without_ornaments(title),
        text=found.text,
        headings=(*trail, found.context) if found.context else trail,
        section=section_id,
        kind=found.kind,
        lang=found.lang,
        locator=found.locator,
        code=found.code,
        links=item_links(page, found.links),
        marks=found.marks,
        line=found.line,
    )

"""What a site says more than once: headers and footers, mobile copies, and old copies of pages."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from showround.ingest.extract.page import CutItem, CutPage
from showround.site.model import Skipped
from showround.text.facts import holds_contact_fact

_EVERY_PAGE_SHARE = 0.6
_COPY_SHARE = 0.6
_SHORTEST_STATEMENT_WORDS = 4
_SMALL_PRINT = re.compile(r"©|copyright|all rights|powered by|(?:built|made|created) (?:with|using)|designed by", re.I)
_OLD_NAME = re.compile(r"(?i)(?:^|[\W_])(?:old|copy|backup|bak|orig|draft)\d*(?:[\W_]|$)")
_MAX_SMALL_PRINT_WORDS = 30


def old_copies(pages: Sequence[CutPage], linked: Collection[str]) -> Iterator[Skipped]:
    """Pages that no link leads to and that mostly repeat a linked one; their differences are likely out of date."""
    unlinked = [page for page in pages if page.path not in linked]
    if not unlinked:
        return
    shapes = {_shape(item) for page in unlinked for item in _items(page)}
    homes = {
        _wording(item): page.path
        for page in reversed(pages)
        if page.path in linked
        for item in _items(page)
        if _shape(item) in shapes
    }
    common = _on_every_page(pages)
    for page in unlinked:
        own = [_wording(item) for item in _items(page) if _key(item) not in common]
        originals = Counter(homes[wording] for wording in own if wording in homes).most_common(1)
        if originals and originals[0][1] >= _COPY_SHARE * len(own):
            yield Skipped(page.path, "the page", f"no link leads to it, and it is a copy of {originals[0][0]}")
        elif _OLD_NAME.search(page.path) and len(linked) > 1:
            yield Skipped(page.path, "the page", "no link leads to it, and its name marks it as old")


def without_repeats(pages: Sequence[CutPage]) -> list[CutPage]:
    """What is on every page stays on the first, if it says anything."""
    common, kept = _on_every_page(pages), set[tuple[str, str]]()
    banners = _banners(pages)
    thinned = []
    for page in pages:
        desktop = {item.text for item in _items(page) if item.text and not item.mobile_only}
        parents = {section.parent for section in page.sections}
        sections, skipped, here = [], [], set[tuple[str, ...]]()
        for place, section in enumerate(page.sections):
            items = []
            for item in section.items:
                key = _key(item)
                if why := _why_drop(
                    item, key in common, key in kept, (section.title, *key) in here, item.text in desktop
                ):
                    skipped.append(Skipped(page.path, " ".join(f"{item.title} {item.text}".split())[:80], why))
                    continue
                items.append(item)
                here.add((section.title, *key))
                if key in common:
                    kept.add(key)
            is_banner = section.title in banners and (page is not pages[0] or not items)
            is_emptied = section.items and not items and place not in parents
            thin = replace(section, title="" if is_banner or is_emptied else section.title, items=tuple(items))
            sections.append(section if thin == section else thin)
        thinned.append(replace(page, sections=tuple(sections), skipped=(*page.skipped, *skipped)))
    return thinned


def _why_drop(item: CutItem, is_common: bool, is_kept: bool, is_here: bool, has_desktop_copy: bool) -> str:
    if item.wanted_id is not None and not is_kept:
        return ""
    if is_here or (item.mobile_only and has_desktop_copy):
        return "a second copy on the page"
    if is_kept:
        return "repeats on every page, and is kept once"
    if is_common and not _says_something(item):
        return "repeats on every page"
    return ""


def _says_something(item: CutItem) -> bool:
    content = f"{item.title} {item.text}"
    words = len(content.split())
    if holds_contact_fact(content) or (_links_out(item) and not _SMALL_PRINT.search(content)):
        return True
    is_small_print = _SMALL_PRINT.search(content) and words <= _MAX_SMALL_PRINT_WORDS
    return not (item.in_dialog or is_small_print) and (words >= _SHORTEST_STATEMENT_WORDS or not content.isascii())


def _links_out(item: CutItem) -> bool:
    return any(":" in link.href for link in item.links)


def _on_every_page(pages: Sequence[CutPage]) -> set[tuple[str, str]]:
    counts = Counter(key for page in pages for key in set(map(_key, _items(page))))
    return {key for key, count in counts.items() if count >= _most(pages)}


def _banners(pages: Sequence[CutPage]) -> set[str]:
    """The same `h1` on every page names the site, not what is under it."""
    counts = Counter(title for page in pages for title in {part.title for part in page.sections if part.rank == 1})
    return {title for title, count in counts.items() if count >= _most(pages)}


def _most(pages: Sequence[CutPage]) -> float:
    return max(2, _EVERY_PAGE_SHARE * len(pages))


def _items(page: CutPage) -> Iterator[CutItem]:
    return (item for section in page.sections for item in section.items)


def _key(item: CutItem) -> tuple[str, str]:
    return item.title, item.text


def _shape(item: CutItem) -> tuple[int, int]:
    """Items of one wording have one shape, which is far quicker to find."""
    content = item.title + item.text
    return content.count(" "), content.count("e")


def _wording(item: CutItem) -> str:
    """An old copy differs above all in its figures."""
    return re.sub(r"[\d.,]+", "", item.title + item.text)

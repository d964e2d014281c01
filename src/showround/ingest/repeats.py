"""What a site says more than once: headers and footers, mobile copies, and old copies of pages."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from showround.ingest.extract.clues import holds_contact_fact
from showround.ingest.extract.page import ExtractedItem, ExtractedPage
from showround.ingest.extract.wording import has_phrase
from showround.site.model import Skipped
from showround.text.sentences import sentences

_EVERY_PAGE_SHARE = 0.6
_COPY_SHARE = 0.6
_SHORTEST_STATEMENT_WORDS = 4
_MAX_SMALL_PRINT_WORDS = 30
# What stands in the very same place on this many pages is part of their template, such as a manual's sidebar.
_TEMPLATE_PAGES = 4

_Key = tuple[str, str]


def old_copies(pages: Sequence[ExtractedPage], linked: Collection[str]) -> Iterator[Skipped]:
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
        elif has_phrase("old", re.sub(r"[\d_]", " ", page.path), page.lang) and len(linked) > 1:
            yield Skipped(page.path, "the page", "no link leads to it, and its name marks it as old")


def without_repeats(pages: Sequence[ExtractedPage]) -> list[ExtractedPage]:
    """What is on every page stays on the first, if it says anything."""
    repeats, banners = _Repeats(pages), _banners(pages)
    thinned = []
    for page in pages:
        dropped = dict(repeats.to_drop(page))
        parents = {section.parent for section in page.sections}
        sections = []
        for place, section in enumerate(page.sections):
            items = tuple(item for item in section.items if id(item) not in dropped)
            is_banner = section.title in banners and (page is not pages[0] or not items)
            is_emptied = section.items and not items and place not in parents
            thin = replace(section, title="" if is_banner or is_emptied else section.title, items=items)
            sections.append(section if thin == section else thin)
        thinned.append(replace(page, sections=tuple(sections), skipped=(*page.skipped, *dropped.values())))
    return thinned


class _Repeats:
    def __init__(self, pages: Sequence[ExtractedPage]) -> None:
        self._common = _on_every_page(pages)
        places = Counter(place for page in pages for place in set(map(_key_and_place, _items(page))))
        self._in_template = {place for place, count in places.items() if count >= _TEMPLATE_PAGES}
        self._kept: set[_Key] = set()

    def to_drop(self, page: ExtractedPage) -> Iterator[tuple[int, Skipped]]:
        """Each by the `id` of its item. Call it for the pages in order, since the first copy is the one kept."""
        desktop = {item.text for item in _items(page) if item.text and not item.mobile_only}
        listed = self._in_own_lists(page)
        here: set[tuple[int | str, _Key]] = set()
        for place, section in enumerate(page.sections):
            for item in section.items:
                key, is_listed = _key(item), item.line in listed
                is_shared = not is_listed and self._is_shared(item)
                is_copy = (place if is_listed else section.title, key) in here or (
                    item.mobile_only and item.text in desktop
                )
                if why := self._why_drop(item, is_shared, is_copy):
                    yield id(item), Skipped(page.path, " ".join(f"{item.title} {item.text}".split())[:80], why)
                    continue
                here.update([(place, key), (section.title, key)])
                if is_shared:
                    self._kept.add(key)

    def _why_drop(self, item: ExtractedItem, is_shared: bool, is_copy: bool) -> str:
        is_kept = is_shared and _key(item) in self._kept
        if item.wanted_id is not None and not is_kept:
            return ""
        if is_copy:
            return "a second copy on the page"
        if is_kept:
            return "repeats on every page, and is kept once"
        if is_shared and _key(item) in self._common and not _says_something(item):
            return "repeats on every page"
        return ""

    def _is_shared(self, item: ExtractedItem) -> bool:
        return _key(item) in self._common or _key_and_place(item) in self._in_template

    def _in_own_lists(self, page: ExtractedPage) -> set[int]:
        """The lines of the members of collections that have an entry of their own. Those keep their repeats too."""
        by_line = {item.line: item for item in _items(page)}
        listed: set[int] = set()
        seen: set[_Key] = set()
        for collection in (collection for section in page.sections for collection in section.collections):
            members = [by_line[entry.first] for entry in collection.entries]
            if any(not self._is_shared(item) and _key(item) not in seen for item in members):
                listed.update(item.line for item in members)
            seen.update(map(_key, members))
        return listed


def _says_something(item: ExtractedItem) -> bool:
    content = f"{item.title} {item.text}"
    if holds_contact_fact(content, item.lang):
        return True
    if item.in_dialog:
        return False
    said = [sentence for line in content.splitlines() for sentence in sentences(line)]
    plain = [sentence for sentence in said if not _is_small_print(sentence, item.lang)]
    if len(plain) < len(said):
        return any(len(sentence.split()) >= _SHORTEST_STATEMENT_WORDS for sentence in plain)
    links_out = any(":" in link.href for link in item.links)
    return links_out or len(content.split()) >= _SHORTEST_STATEMENT_WORDS or not content.isascii()


def _is_small_print(text: str, lang: str) -> bool:
    return len(text.split()) <= _MAX_SMALL_PRINT_WORDS and ("©" in text or has_phrase("small_print", text, lang))


def _on_every_page(pages: Sequence[ExtractedPage]) -> set[_Key]:
    counts = Counter(key for page in pages for key in set(map(_key, _items(page))))
    return {key for key, count in counts.items() if count >= _most(pages)}


def _banners(pages: Sequence[ExtractedPage]) -> set[str]:
    """The same `h1` on every page names the site, not what is under it."""
    counts = Counter(title for page in pages for title in {part.title for part in page.sections if part.rank == 1})
    return {title for title, count in counts.items() if count >= _most(pages)}


def _most(pages: Sequence[ExtractedPage]) -> float:
    return max(2, _EVERY_PAGE_SHARE * len(pages))


def _items(page: ExtractedPage) -> Iterator[ExtractedItem]:
    return (item for section in page.sections for item in section.items)


def _key(item: ExtractedItem) -> _Key:
    return item.title, item.text


def _key_and_place(item: ExtractedItem) -> tuple[_Key, tuple[str, ...]]:
    return _key(item), item.locator.paths


def _shape(item: ExtractedItem) -> tuple[int, int]:
    """Items of one wording have one shape, which is far quicker to find."""
    content = item.title + item.text
    return content.count(" "), content.count("e")


def _wording(item: ExtractedItem) -> str:
    """An old copy differs above all in its figures."""
    return re.sub(r"[\d.,]+", "", item.title + item.text)

"""Keeps a server at the size that it started with, however often its index is replaced.

Python gives a block of small objects back to the system only when all of them are gone, and a few always stay. So a
second copy of the site costs its memory for good, even once it is freed. A new reading is therefore made of the old
one's objects wherever they are equal, page by page.
"""

import ctypes
import sys
from dataclasses import replace
from functools import partial
from typing import Any

from showround.indexer.reading import Reading
from showround.ingest.extract import ExtractedPage
from showround.ingest.extractor import Extractor
from showround.site.model import Site, Skipped


def sharing_extractor(extractor: Extractor, earlier: Reading | None) -> Extractor:
    if earlier is None:
        return extractor
    return extractor.sharing(partial(_share_parts, earlier.site, {one: one for one in earlier.site.skipped}))


def sharing_unchanged(new: Reading, old: Reading) -> Reading:
    return replace(new, site=replace(new.site, pages=tuple(map(old.site.same_page, new.site.pages))))


def return_freed_memory() -> None:
    """glibc keeps what each thread has freed until it is asked. This changes no setting of the process."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _share_parts(site: Site, skipped: dict[Skipped, Skipped], extracted: ExtractedPage) -> ExtractedPage:
    page = site.page(extracted.path)
    if page is None:
        return extracted
    parts: list[Any] = [*page.links, *(section.locator for section in page.sections)]
    parts += (part for item in page.items for part in (item.title, item.text, item.code, item.locator))
    known = {part: part for part in parts}

    def old(part: Any) -> Any:
        return known.get(part, part)

    sections = (
        replace(
            section,
            locator=old(section.locator),
            items=tuple(
                replace(
                    item, title=old(item.title), text=old(item.text), code=old(item.code), locator=old(item.locator)
                )
                for item in section.items
            ),
        )
        for section in extracted.sections
    )
    return replace(
        extracted,
        sections=tuple(sections),
        links=tuple(map(old, extracted.links)),
        skipped=tuple(skipped.get(one, one) for one in extracted.skipped),
    )

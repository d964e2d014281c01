"""Keeps a server at the size that it started with, however often its index is replaced."""

import ctypes
import sys
from dataclasses import replace

from showround.runtime.library.reading import Reading


def sharing_unchanged(new: Reading, old: Reading) -> Reading:
    """The same reading, made of the old one's objects wherever they are equal.

    Python gives a block of small objects back only when all of them are gone. A new copy of every page would lie
    scattered among the leavings of the work that made it, and hold twice the memory that it needs.
    """
    pages = {page.path: page for page in old.site.pages}
    skipped = {one: one for one in old.site.skipped}
    site = replace(
        new.site,
        # Equal pages may still differ in the order of their items.
        pages=tuple(
            known if (known := pages.get(page.path)) and known == page and known.items == page.items else page
            for page in new.site.pages
        ),
        skipped=tuple(skipped.get(one, one) for one in new.site.skipped),
    )
    return replace(new, site=site)


def return_freed_memory() -> None:
    """glibc keeps what each thread has freed until it is asked. This changes no setting of the process."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

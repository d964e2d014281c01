"""Finds out whether a parameter that usually only tracks visitors, such as `ref`, chooses a page on this site."""

from collections import Counter
from collections.abc import Callable

from showround.site.addresses import path_of
from showround.site.crawl.copies import is_copy
from showround.site.cut import CutPage
from showround.site.model import Skipped
from showround.site.paths import tracking_pairs, without_tracking

# After this many copies, the rest are taken to be copies too. A blog has a `replytocom` link for every comment.
COPIES_TO_BE_SURE = 5
# `ref` often names a listing, and those that are sold may all show the same notice.
REF_COPIES_TO_BE_SURE = 200

_Case = tuple[str, ...]


class Tracking:
    def __init__(self, load: Callable[[str], CutPage | None]) -> None:
        self.skipped: list[Skipped] = []
        self._load = load
        self._plain_pages: dict[str, CutPage | None] = {}
        self._copies: Counter[_Case] = Counter()
        self._choosing: set[_Case] = set()

    def address_for(self, url: str) -> str:
        """The URL without such parameters if it then shows the same page, and otherwise the URL itself."""
        plain, pairs = without_tracking(url), tracking_pairs(url)
        # Other values on the same page, as in a list of houses; the same value on other pages, as in `ref=footer`.
        on_this_page = (plain, *(pair.partition("=")[0] for pair in pairs))
        with_these_values = tuple(pairs)
        if not pairs or on_this_page in self._choosing:
            return url
        is_label = not any(letter.isdigit() for pair in pairs for letter in pair.partition("=")[2])
        cases = [on_this_page, with_these_values] if is_label else [on_this_page]
        is_reference = not is_label and any(name.lower() == "ref" for name in on_this_page[1:])
        enough = REF_COPIES_TO_BE_SURE if is_reference else COPIES_TO_BE_SURE
        if any(self._copies[case] >= enough and case not in self._choosing for case in cases):
            why = f"it is taken for a copy of {path_of(plain)}, since {enough} addresses like it were copies"
        elif (page := self._load(url)) is None or page.is_shell:
            # What is gone, may not be read or has yet to be rendered says nothing of the next.
            return url
        elif (original := self._plain_page(plain)) and is_copy(page, original):
            self._copies.update(cases)
            why = f"it is a copy of {path_of(plain)}"
        else:
            self._choosing.update(cases)
            return url
        self.skipped.append(Skipped(path_of(url), "page", why))
        return plain

    def _plain_page(self, url: str) -> CutPage | None:
        if url not in self._plain_pages:
            self._plain_pages[url] = self._load(url)
        return self._plain_pages[url]

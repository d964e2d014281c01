"""Pages that are another page under a second address, such as one with a tracking parameter."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from urllib.parse import urlsplit

from showround.ingest.addresses import path_of, resolve, url_of
from showround.ingest.extract import ExtractedPage
from showround.site.model import Skipped
from showround.site.paths import page_key, tracking_pairs, without_tracking

# Only paths are compared: a folder's canonical links name a host that the folder knows nothing of.
_ANY_ORIGIN = "http://site.invalid"

# After this many copies, the rest are taken to be copies too. A blog has a `replytocom` link for every comment.
COPIES_TO_BE_SURE = 5
# `ref` often names a listing, and those that are sold may all show the same notice.
REF_COPIES_TO_BE_SURE = 200

_Case = tuple[str, ...]


def find_copies(pages: Iterable[ExtractedPage], versions: Mapping[str, str]) -> dict[str, str]:
    """The path of each copy, with that of its original. Each version of a manual keeps its own pages."""
    originals = {page_key(page.path): page for page in pages if not (page.noindex or page.redirect)}
    copies: dict[str, str] = {}
    for key, page in list(originals.items()):
        for path, is_declared in ((_canonical_path(page), True), (page.path.partition("?")[0], False)):
            original = originals.get(page_key(path))
            if original is None or original is page or versions.get(page.path) != versions.get(original.path):
                continue
            if _repeats(page, original, is_declared=is_declared):
                copies[page.path] = original.path
                del originals[key]
                break
    return copies


def is_copy(page: ExtractedPage, original: ExtractedPage) -> bool:
    """Whether it says nothing more. Listings often share a title, a canonical link and all but a few lines."""
    return page.title == original.title and _texts(page) <= _texts(original)


def _canonical_path(page: ExtractedPage) -> str:
    url = page.canonical and resolve(url_of(_ANY_ORIGIN, page.path), page.canonical)
    return path_of(url) if url else page.path


def _repeats(page: ExtractedPage, original: ExtractedPage, *, is_declared: bool) -> bool:
    """A canonical link is not simply believed: templates often give every page that of the home page."""
    texts, known = _texts(page), _texts(original)
    # Nor is a link that drops a parameter such as `ref`, where that was found to choose the page.
    is_doubtful = page_key(urlsplit(original.path).path) == page_key("/") or tracking_pairs(page.path)
    if not is_declared or is_doubtful:
        return texts <= known
    return page.title == original.title or sum(map(len, texts & known)) >= sum(map(len, texts)) / 2


def _texts(page: ExtractedPage) -> set[str]:
    return {f"{item.title}\n{item.text}" for section in page.sections for item in section.items}


class Tracking:
    def __init__(self, load: Callable[[str], ExtractedPage | None]) -> None:
        self.skipped: list[Skipped] = []
        self._load = load
        self._plain_pages: dict[str, ExtractedPage | None] = {}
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

    def _plain_page(self, url: str) -> ExtractedPage | None:
        if url not in self._plain_pages:
            self._plain_pages[url] = self._load(url)
        return self._plain_pages[url]

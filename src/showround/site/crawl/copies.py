"""Pages that are another page under a second address."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from showround.site.addresses import path_of, resolve, url_of
from showround.site.cut import CutPage
from showround.site.paths import page_key, tracking_pairs

# Only paths are compared: a folder's canonical links name a host that the folder knows nothing of.
_ANY_ORIGIN = "http://site.invalid"


def find_copies(pages: Iterable[CutPage]) -> dict[str, str]:
    """The path of each copy, with that of its original."""
    originals = {page_key(page.path): page for page in pages if not (page.noindex or page.redirect)}
    copies: dict[str, str] = {}
    for key, page in list(originals.items()):
        for path, is_declared in ((_canonical_path(page), True), (page.path.partition("?")[0], False)):
            original = originals.get(page_key(path))
            if original and original is not page and _repeats(page, original, is_declared=is_declared):
                copies[page.path] = original.path
                del originals[key]
                break
    return copies


def is_copy(page: CutPage, original: CutPage) -> bool:
    """Whether it says nothing more. Listings often share a title, a canonical link and all but a few lines."""
    return page.title == original.title and _texts(page) <= _texts(original)


def _canonical_path(page: CutPage) -> str:
    url = page.canonical and resolve(url_of(_ANY_ORIGIN, page.path), page.canonical)
    return path_of(url) if url else page.path


def _repeats(page: CutPage, original: CutPage, *, is_declared: bool) -> bool:
    """A canonical link is not simply believed: templates often give every page that of the home page."""
    texts, known = _texts(page), _texts(original)
    # Nor is a link that drops a parameter such as `ref`, where that was found to choose the page.
    is_doubtful = page_key(urlsplit(original.path).path) == page_key("/") or tracking_pairs(page.path)
    if not is_declared or is_doubtful:
        return texts <= known
    return page.title == original.title or sum(map(len, texts & known)) >= sum(map(len, texts)) / 2


def _texts(page: CutPage) -> set[str]:
    return {f"{item.title}\n{item.text}" for section in page.sections for item in section.items}

"""Extracts each version of a page once. A version is its markup, and the style sheets and frames that went into it."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from showround.cache import Cache, code_digest, digest
from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.ingest.addresses import is_included, path_of
from showround.ingest.document import NOINDEX, NOINDEX_HEADER, Document, check_limits, decode, meta_says_noindex
from showround.ingest.extract import ExtractedPage, extract_page
from showround.ingest.fetch import Resource
from showround.ingest.visible.assets import MAX_BYTES, Assets, Input, Kind, PageAssets


@dataclass(frozen=True, slots=True)
class _Saved:
    page: ExtractedPage
    inputs: tuple[Input, ...] = ()


class Extractor:
    def __init__(self, settings: SiteSettings, cache_dir: Path) -> None:
        self.settings = settings
        self.cache = Cache(cache_dir, _Saved)
        self.assets = Assets()
        self.version = digest(code_digest("ingest", "site", "text", "languages"), settings.model_dump_json())
        self._share: Callable[[ExtractedPage], ExtractedPage] = lambda page: page

    def using(self, assets: Assets) -> "Extractor":
        """The same extractor for one reading of a site."""
        extractor = copy(self)
        extractor.assets = assets
        return extractor

    def sharing(self, share: Callable[[ExtractedPage], ExtractedPage]) -> "Extractor":
        """The same extractor, with each page that it gives passed through `share`."""
        extractor = copy(self)
        extractor._share = share
        return extractor

    def key(self, path: str, body: bytes, content_type: str | None = None) -> str:
        return digest(self.version, path, content_type or "", body)

    def saved(self, key: str) -> ExtractedPage | None:
        """Even if its style sheets have changed since, so that it can stand in for a page that is down."""
        known = self.cache.get(key)
        return self._share(known.page) if known else None

    def current(self, key: str) -> ExtractedPage | None:
        """The saved page, unless a style sheet or a frame of it has changed."""
        known = self.cache.get(key)
        return self._share(known.page) if known and all(map(self.assets.is_unchanged, known.inputs)) else None

    def extract(self, path: str, body: bytes, content_type: str | None = None) -> tuple[str, ExtractedPage]:
        """The page, and the key under which the cache now holds it."""
        key = self.key(path, body, content_type)
        if page := self.current(key):
            return key, page
        assets = PageAssets(self.assets)
        page = extract_page(Document(path, decode(body, content_type)), self.settings, assets)
        self.cache.put(key, _Saved(page, tuple(assets.inputs)))
        return key, self._share(page)

    def extract_uncached(self, document: Document) -> ExtractedPage:
        return extract_page(document, self.settings, PageAssets(self.assets))


def asset_text(kind: Kind, found: Resource, settings: SiteSettings) -> str:
    """Raises `ShowroundError` with a clause if it is no such file, or is a page that its owner keeps unread."""
    if found.status != 200:
        raise ShowroundError("it was not found" if found.status == 404 else f"it answered {found.status}")
    if len(found.body) > MAX_BYTES:
        raise ShowroundError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if found.is_html != (kind == "frame"):
        raise ShowroundError("it is not HTML" if kind == "frame" else "it is a page")
    text = decode(found.body, found.content_type)
    if kind == "frame":
        _check_frame(found, Document(path_of(found.url), text), settings)
    return text


def _check_frame(found: Resource, document: Document, settings: SiteSettings) -> None:
    check_limits(document)
    if not is_included(document.path, settings):
        raise ShowroundError("left out by the include and exclude patterns")
    if found.is_noindex:
        raise ShowroundError(NOINDEX_HEADER)
    if meta_says_noindex(meta.attributes for meta in LexborHTMLParser(document.html).tags("meta")):
        raise ShowroundError(NOINDEX)

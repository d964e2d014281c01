"""Cuts each version of a page once."""

from collections.abc import Callable
from pathlib import Path

from showround.cache import Cache, code_digest, digest
from showround.config.tables import SiteSettings
from showround.ingest.document import Document, decode
from showround.ingest.extract import CutPage, cut_page


class Cutter:
    def __init__(
        self, settings: SiteSettings, cache_dir: Path, share: Callable[[CutPage], CutPage] = lambda page: page
    ) -> None:
        self._share = share
        self.settings = settings
        self.cache = Cache(cache_dir, CutPage)
        self.version = digest(code_digest("ingest", "site", "text", "languages"), settings.model_dump_json())

    def saved(self, key: str) -> CutPage | None:
        page = self.cache.get(key)
        return page and self._share(page)

    def sharing(self, share: Callable[[CutPage], CutPage]) -> "Cutter":
        """The same cutter, with each page that it gives passed through `share`."""
        return Cutter(self.settings, self.cache.folder, share)

    def key(self, path: str, body: bytes, content_type: str | None = None) -> str:
        return digest(self.version, path, content_type or "", body)

    def cut(self, path: str, body: bytes, content_type: str | None = None) -> tuple[str, CutPage]:
        """The page, and the key under which the cache now holds it."""
        key = self.key(path, body, content_type)
        page = self.cache.get(key)
        if page is None:
            page = cut_page(Document(path, decode(body, content_type)), self.settings)
            self.cache.put(key, page)
        return key, self._share(page)

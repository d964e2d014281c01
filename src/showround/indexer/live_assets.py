"""Fetches a live site's style sheets, frames and scripts, and keeps the last good copy of each."""

from dataclasses import dataclass, field

from showround.cache import Cache, digest
from showround.config import Settings
from showround.errors import ShowroundError
from showround.ingest.addresses import origin_of, resolve
from showround.ingest.crawl.scope import Scope
from showround.ingest.crawl.visits import Visit, refusal
from showround.ingest.document import DISALLOWED
from showround.ingest.extractor import asset_text
from showround.ingest.fetch import Fetcher, FetchError, UnavailableError
from showround.ingest.visible.assets import Kind

# Site builders keep a site's own style sheets on these hosts. Most other hosts only serve fonts and icons.
_PLATFORM_HOSTS = (
    ".shopify.com",
    ".website-files.com",
    ".webflow.com",
    ".squarespace.com",
    ".parastorage.com",
    ".wp.com",
)


@dataclass(frozen=True)
class SavedAsset:
    visit: Visit
    text: str


@dataclass
class LiveAssets:
    scope: Scope
    fetcher: Fetcher
    settings: Settings
    cache: Cache[SavedAsset]
    keys: set[str] = field(default_factory=set)
    """Of the copies that this crawl used."""
    refused_origins: set[str] = field(default_factory=set)

    def load(self, kind: Kind, address: str) -> str:
        url = self._allowed(kind, resolve(self.scope.origin, address) or "")
        key = digest(kind, url, self.settings.site.model_dump_json())
        asset = self._fetch(kind, url, self.cache.get(key))
        self.cache.put(key, asset)
        self.keys.add(key)
        return asset.text

    @property
    def warnings(self) -> list[str]:
        origins = ", ".join(sorted(origin for origin in self.refused_origins if origin.endswith(_PLATFORM_HOSTS)))
        warning = f"The style sheets at {origins} were not read, so hidden text may be quoted"
        return [f"{warning}; list that in crawl.render_origins."] if origins else []

    def _allowed(self, kind: Kind, url: str) -> str:
        """A page's markup alone never sends the crawler to another origin, which might be a private address."""
        own = self.scope.own_url(url) if url else None
        if own and not self.scope.allows(own):
            raise ShowroundError(DISALLOWED)
        if own and (kind != "frame" or self.scope.contains(own)):
            return own
        if kind != "style sheet" or not url:
            raise ShowroundError("it is outside the site")
        if origin_of(url) not in map(origin_of, self.settings.crawl.render_origins):
            self.refused_origins.add(origin_of(url))
            raise ShowroundError("its origin is not in crawl.render_origins")
        return url

    def _fetch(self, kind: Kind, url: str, saved: SavedAsset | None) -> SavedAsset:
        conditions = {url: saved.visit.conditions} if saved else {}
        try:
            found = self.fetcher.follow(url, lambda target: self._allowed(kind, target) == target, conditions)
            if why := refusal(found):
                raise UnavailableError(why)
        except FetchError as error:
            if saved and isinstance(error, UnavailableError) and (visit := saved.visit.standing_in()):
                return SavedAsset(visit, saved.text)
            raise ShowroundError(str(error)) from None
        if saved and found.status == 304 and not (kind == "frame" and found.is_noindex):
            return SavedAsset(saved.visit.confirmed(), saved.text)
        return SavedAsset(Visit.of(found, ""), asset_text(kind, found, self.settings.site))

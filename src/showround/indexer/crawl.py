"""Reads a live site, and refuses a new reading that is plainly worse than the last."""

import threading
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from showround.cache import Cache
from showround.config import Settings
from showround.errors import ShowroundError
from showround.indexer.build import Build
from showround.indexer.linked_files import FileCache
from showround.indexer.live_assets import LiveAssets, SavedAsset
from showround.indexer.memory import sharing_extractor
from showround.indexer.quarantine import Quarantine
from showround.indexer.reading import Reading, Report, duration, reading_code, recipe_of
from showround.ingest.addresses import origin_of, path_of
from showround.ingest.crawl.crawler import Crawl, Crawler
from showround.ingest.crawl.scope import Scope, check_address, find_scope
from showround.ingest.crawl.visits import STAND_IN_SECONDS, Visit, refusal
from showround.ingest.document import DISALLOWED, NOINDEX_HEADER
from showround.ingest.extractor import Extractor
from showround.ingest.fetch import Fetcher, FetchError, Resource, UnavailableError
from showround.ingest.render.routes import Renderer
from showround.ingest.sources.source import Fact
from showround.ingest.visible.assets import Assets


@dataclass(frozen=True)
class LiveHost:
    scope: Scope
    fetcher: Fetcher
    files: FileCache
    earlier: Mapping[str, Visit]
    visits: dict[str, Visit] = field(default_factory=dict)
    """The linked files, and what rendered pages loaded."""
    stale: dict[str, str] = field(default_factory=dict)
    """The linked files for which an earlier copy stands in, each with the reason."""
    refused: list[str] = field(default_factory=list)
    """What rendered pages loaded last time, and were refused now."""

    @property
    def origin(self) -> str:
        return self.scope.origin

    def get(self, url: str) -> Resource:
        found = self.fetcher.follow(url)
        if why := refusal(found):
            if url in self.earlier:
                self.refused.append(f"{url}: {why}")
        elif found.status == 200:
            self.visits.setdefault(url, Visit())
        return found

    def may_read(self, url: str) -> bool:
        return self.scope.contains(url) and self.scope.allows(url)

    def own_url(self, url: str) -> str | None:
        return self.scope.own_url(url)

    def read_file(self, url: str) -> tuple[Fact, ...]:
        if not self.scope.allows(url):
            raise ShowroundError(DISALLOWED)
        visit = self.earlier.get(url)
        known = self.files.cache.get(visit.key) if visit else None
        try:
            found = self.fetcher.follow(url, self._may_follow, {url: visit.conditions} if visit and known else {})
            if why := refusal(found):
                raise UnavailableError(why)
        except FetchError as error:
            kept = visit and visit.standing_in()
            if not (kept and known and isinstance(error, UnavailableError)):
                raise ShowroundError(str(error)) from None
            self.visits[url], self.stale[path_of(url)] = kept, str(error)
            return known.facts_or_raise()
        if found.is_noindex and found.status in (200, 304):
            raise ShowroundError(NOINDEX_HEADER)
        if visit and known and found.status == 304:
            self.visits[url] = visit.confirmed()
            return known.facts_or_raise()
        if found.status != 200:
            raise ShowroundError(f"it answered {found.status}")
        key, file = self.files.read(url, found.body)
        self.visits[url] = Visit.of(found, key)
        return file.facts_or_raise()

    def _may_follow(self, target: str) -> bool:
        if origin_of(target) == self.origin and not self.scope.allows(target):
            raise ShowroundError(DISALLOWED)
        return origin_of(target) == self.origin


class LiveReader:
    def __init__(self, address: str, settings: Settings, cache_dir: Path, quarantine: Quarantine) -> None:
        self.url = check_address(address)
        self.recipe = recipe_of(settings, self.url)
        self._settings = settings
        self._extractor = Extractor(settings.site, cache_dir / "pages")
        self._files = FileCache(cache_dir / "pdfs")
        self._assets = Cache(cache_dir / "assets", SavedAsset)
        self._quarantine = quarantine

    def read(self, earlier: Reading | None, stop: threading.Event, report: Report) -> Reading:
        settings = self._settings.crawl
        visits = earlier.visits if earlier else {}
        is_upgraded = earlier is not None and earlier.code != reading_code()
        if is_upgraded:
            # What older code made of a page may stand in for it, but must not pass for current.
            visits = {url: Visit(visit.key, kept_until=visit.kept_until) for url, visit in visits.items()}
        with closing(Fetcher(settings, stop)) as fetcher:
            conditions = {url: visit.conditions for url, visit in visits.items()}
            host = LiveHost(find_scope(self.url, fetcher, settings, conditions), fetcher, self._files, visits)
            assets = LiveAssets(host.scope, fetcher, self._settings, self._assets)
            extractor = self._extractor.using(Assets(assets.load))
            visits = {url: _unless_restyled(visit, extractor) for url, visit in visits.items()}
            crawl = Crawler(host.scope, fetcher, sharing_extractor(extractor, earlier), settings, visits).run(report)
            if crawl.stale and len(crawl.stale) == len(crawl.pages):
                why = next(iter(crawl.stale.values()))
                raise ShowroundError(f"No page of {self.url} could be read ({why}); it will be tried again.")
            build = self._build(crawl, host.scope)
            build.add_assets(extractor.assets)
            build.warnings += assets.warnings
            failures = [f"{page.page} is down" for page in crawl.failed if earlier and earlier.site.page(page.page)]
            # After an upgrade the earlier copies may be in a form that cannot stand in for what a limit cut off.
            if earlier and is_upgraded and crawl.stopped and len(crawl.pages) < len(earlier.site.pages):
                failures.append(crawl.stopped)
            if build.needs_rendering:
                rendering = Renderer(host, fetcher, extractor, settings).run(build.pages, report)
                build.add(rendering)
                # What was already failing last time is how the site is, and must not hold up every refresh.
                failures += rendering.failures if earlier and not earlier.is_flawed else []
                failures += host.refused
            reading = build.finish(host, self.recipe, earlier)
        if stop.is_set():
            raise ShowroundError("The server stopped before the site was read; start it again.")
        if earlier:
            self._quarantine.check_live(self.url, earlier.site, reading.site, failures)

        self._extractor.cache.keep_only({visit.key for visit in crawl.visits.values()})
        self._files.cache.keep_only({visit.key for visit in host.visits.values()})
        self._assets.keep_only(assets.keys)
        stale = _stale_sentence(crawl.stale | host.stale)
        visits = dict.fromkeys(host.scope.rules_from, Visit()) | host.visits | crawl.visits
        return replace(reading, start=host.scope.start, visits=visits, stale=stale)

    def _build(self, crawl: Crawl, scope: Scope) -> Build:
        moved = {path_of(self.url): path_of(scope.start)} | crawl.moved
        build = Build(self.url, scope.origin, self._settings, list(crawl.pages.values()), moved)
        build.warn_of(crawl.failed)
        build.skipped += crawl.skipped
        if crawl.stopped:
            build.warnings.append(f"The crawl stopped early: {crawl.stopped}.")
        return build


def _unless_restyled(visit: Visit, extractor: Extractor) -> Visit:
    """A page whose style sheets or frames have changed is fetched again, though its own markup may be the same."""
    is_restyled = visit.conditions and visit.key in extractor.cache and not extractor.current(visit.key)
    return replace(visit, etag="", last_modified="") if is_restyled else visit


def _stale_sentence(stale: Mapping[str, str]) -> str:
    if not stale:
        return ""
    path, why = next(iter(stale.items()))
    others = f" and {len(stale) - 1} more" if len(stale) > 1 else ""
    return (
        f"{path}{others} could not be read again ({why}), "
        f"so the last good copy is kept for up to {duration(STAND_IN_SECONDS)}."
    )

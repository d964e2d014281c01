"""Builds a site from extracted pages: the steps that are the same for a folder and a crawl."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from showround.config import Settings
from showround.errors import ShowroundError
from showround.indexer.linked_files import FileHost, read_linked_files
from showround.indexer.reading import Reading, Report, reading_code
from showround.ingest.addresses import linked_urls, path_of, resolve, url_of
from showround.ingest.crawl.duplicates import find_copies
from showround.ingest.document import DISALLOWED, NOINDEX, NOINDEX_HEADER, REFUSALS, KeptOutError
from showround.ingest.extract import ExtractedPage
from showround.ingest.render.routes import Rendering, is_blank, is_worth_rendering
from showround.ingest.sources.items import Knowledge, with_knowledge
from showround.ingest.sources.json_ld import json_ld_facts
from showround.ingest.sources.source import Fact
from showround.ingest.versions import assemble_versions, find_versions
from showround.ingest.visible.assets import Assets
from showround.site.model import Site, Skipped
from showround.site.paths import page_key

MAX_WARNED_PAGES = 5


def silent(_done: int, _total: int) -> None:
    """For readings that nobody watches."""


@contextmanager
def progress_bar(wanted: bool) -> Iterator[Report]:
    if not wanted:
        yield silent
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    columns = ("Reading pages", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)


@dataclass
class Build:
    name: str
    """The site as the owner gave it."""
    origin: str
    settings: Settings
    pages: list[ExtractedPage]
    moved: dict[str, str] = field(default_factory=dict)
    """The paths that redirect, with their targets."""
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _rendering: Rendering = field(default_factory=Rendering)

    @property
    def needs_rendering(self) -> bool:
        return self.settings.crawl.render and any(map(is_worth_rendering, self.pages))

    @property
    def is_mostly_plain(self) -> bool:
        shells = sum(map(is_worth_rendering, self.pages))
        return shells < len(self.pages) / 2 and not is_worth_rendering(self.pages[0])

    def warn_of(self, skipped: list[Skipped]) -> None:
        self.skipped += skipped
        self.warnings += [f"Skipped {one.page}: {one.why.rstrip('.')}." for one in skipped[:MAX_WARNED_PAGES]]
        if len(skipped) > MAX_WARNED_PAGES:
            self.warnings.append(f"Skipped {len(skipped) - MAX_WARNED_PAGES} more; `showround inspect` lists them.")

    def leave_out_disallowed(self, allows: Callable[[str], bool]) -> None:
        disallowed = {page.path for page in self.pages if not allows(url_of(self.origin, page.path))}
        self.pages = [page for page in self.pages if page.path not in disallowed]
        self.skipped += [Skipped(path, "page", DISALLOWED) for path in sorted(disallowed)]

    def add_assets(self, assets: Assets) -> None:
        """A page that is only ever seen in a frame has been read as a part of the page around it."""
        self.skipped += assets.skipped
        framed = {page_key(path_of(url)) for address in assets.frames if (url := resolve(self.origin, address))}
        if framed:
            framed -= {page_key(path_of(url)) for page in self.pages for url in linked_urls(self.origin, page)}
            parts = {page.path for page in self.pages[1:] if page_key(page.path) in framed and not page.is_shell}
            self.pages = [page for page in self.pages if page.path not in parts]
            self.skipped += [Skipped(path, "page", "it is read in the page that frames it") for path in sorted(parts)]

    def add(self, rendering: Rendering) -> None:
        self._rendering = rendering
        # A shell gives way to its rendering, also where its router moved on to another route.
        replaced = rendering.rendered | {page_key(page.path) for page in rendering.pages}
        self.pages = [*rendering.pages, *(page for page in self.pages if page_key(page.path) not in replaced)]
        self.skipped += rendering.skipped
        self.warnings += [f"Rendering went without {failure}." for failure in rendering.failures[:MAX_WARNED_PAGES]]
        if rendering.stopped:
            self.warnings.append(f"Rendering stopped early: {rendering.stopped}.")

    def finish(self, host: FileHost, recipe: str, earlier: Reading | None) -> Reading:
        self._check_consent()
        self._check_pages()
        site = self._assemble(earlier.site if earlier else None)
        self.skipped = list(site.skipped)
        described = list(self._json_ld(site)) if self.settings.sources.json_ld else []
        linked = read_linked_files(site, self.pages, host, self.settings)
        self.skipped += linked.skipped
        self.warn_of(linked.unreadable)
        site = with_knowledge(replace(site, skipped=tuple(self.skipped)), [*described, *linked.knowledge])
        if not site.items:
            raise ShowroundError(
                f"No page of {self.name} has text that the guide may read; check that it is the built site, "
                "and the [site] table of the config."
            )
        return Reading(
            site=site,
            read_at=time.time(),
            recipe=recipe,
            code=reading_code(),
            warnings=tuple(self.warnings),
            shells=tuple(sorted(self._rendering.shells)),
            is_provisional=self._rendering.is_put_off,
            is_flawed=bool(self._rendering.failures),
            lacked_browser=bool(self._rendering.unavailable),
        )

    def _check_consent(self) -> None:
        if any(not (page.noindex or page.redirect) for page in self.pages):
            return
        refused = {one.page: one.why for one in self.skipped if one.why in REFUSALS}
        refused |= {page.path: NOINDEX for page in self.pages if page.noindex}
        if self.pages and not self.settings.crawl.obey_robots:
            self.pages = [replace(page, noindex=False) for page in self.pages]
        elif refused:
            path, why = next(iter(refused.items()))
            cure = "" if why == NOINDEX_HEADER else ", or set crawl.obey_robots = false if the site is yours"
            raise KeptOutError(f"No page of {self.name} may be read ({path}: {why}); change that{cure}.", refused)

    def _check_pages(self) -> None:
        if not self.pages:
            reason = f" ({self.skipped[0].page}: {self.skipped[0].why.rstrip('.')})" if self.skipped else ""
            raise ShowroundError(f"No page of {self.name} could be read{reason}; put that right and start again.")
        if all(map(is_blank, self.pages)):
            raise ShowroundError(f"{self.name} is empty until its scripts run; {self._cure_for_shells()}.")
        if not self.settings.crawl.render or self._rendering.is_put_off:
            return
        if blank := [page.path for page in self.pages if is_blank(page)]:
            others = f", like {len(blank) - 1} more" if len(blank) > 1 else ""
            self.warnings.append(f"{blank[0]} is empty until its scripts run{others}; {self._cure_for_shells()}.")
        elif self._rendering.unavailable and all(page.is_shell for page in self.pages):
            self.warnings.append(f"{self.name} has little text; if scripts add more, {self._cure_for_shells()}.")

    def _cure_for_shells(self) -> str:
        if not self.settings.crawl.render:
            return "set crawl.render = true"
        if self._rendering.unavailable:
            return self._rendering.unavailable
        if refused := ", ".join(sorted(self._rendering.refused_origins)):
            return f"if its content or scripts come from {refused}, list that in crawl.render_origins"
        return "it showed no text in a browser either, so check that it works there"

    def _assemble(self, earlier: Site | None) -> Site:
        """Copies and moved pages go in as redirects, so that the links to them still count for their targets."""
        versions = find_versions(self.pages, self.moved)
        copies = find_copies(self.pages, versions.by_path)
        pages = [page for page in self.pages if page.path not in copies]
        taken = {page_key(page.path) for page in pages}
        signs = {path: target for path, target in (self.moved | copies).items() if page_key(path) not in taken}
        stand_ins = [ExtractedPage(path, "", "en", (), redirect=target) for path, target in signs.items()]
        site = assemble_versions([*pages, *stand_ins], versions, self.skipped, earlier)
        reworded = (
            replace(one, why=f"it is a copy of {copies[one.page]}") if one.page in copies else one
            for one in site.skipped
        )
        return replace(site, skipped=tuple(reworded))

    def _json_ld(self, site: Site) -> Iterator[Knowledge]:
        seen: set[Fact] = set()
        for page in site.pages:
            for script in page.json_ld:
                try:
                    facts = tuple(fact for fact in json_ld_facts(script) if fact not in seen)
                except ValueError as error:
                    self.skipped.append(Skipped(page.path, "JSON-LD", f"it is not valid JSON ({error})"))
                    continue
                seen.update(facts)
                yield Knowledge(f"{site.name if page is site.home else page.title} (page data)", facts)

"""One reading of a site, as it is saved and handed to other instances."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from showround.config import Settings
from showround.site.cache import code_digest, digest
from showround.site.crawl.visits import Visit
from showround.site.model import Site

Report = Callable[[int, int], None]
"""Is told how many pages are done, and of how many."""


@dataclass(frozen=True)
class Reading:
    site: Site
    """With the knowledge that came through its pages, and no other."""
    read_at: float
    recipe: str
    """Stands for the settings that it was read with."""
    code: str
    """Stands for the code that read it."""
    warnings: tuple[str, ...] = ()
    stale: str = ""
    """A sentence on the pages and PDFs for which an earlier copy stands in, if any does."""
    shells: tuple[str, ...] = ()
    """The pages that show the routes below them, in a client-rendered site."""
    is_provisional: bool = False
    """A few pages have yet to be rendered."""
    is_flawed: bool = False
    """Something that its pages asked for while they were rendered was down."""
    lacked_browser: bool = False
    """Some pages would have been rendered, had there been a browser."""
    start: str = ""
    """A live site's first URL, after redirects."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """What a live site gave, by URL."""
    folder: str = ""
    """Where a folder was, with its links as given."""
    config: str = ""
    """Stands for all the settings, if a folder held a config file."""
    stamp: str = ""
    """Stands for the content of a folder's pages."""
    inputs: dict[str, str] = field(default_factory=dict)
    """A digest of each other file of a folder that went into it, by URL."""

    @cached_property
    def expires_at(self) -> float:
        """When the first of the copies that stand in is given up."""
        return min((visit.kept_until for visit in self.visits.values() if visit.kept_until), default=math.inf)


def recipe_of(settings: Settings, address: str = "") -> str:
    crawl = settings.crawl.model_dump_json(exclude={"concurrency", "refresh_minutes", "index_dir", "browser"})
    sources = settings.sources.model_dump_json(include={"json_ld", "pdfs"})
    return digest(address, settings.site.model_dump_json(), crawl, sources)


def reading_code() -> str:
    return code_digest("site", "sources", "runtime/library")

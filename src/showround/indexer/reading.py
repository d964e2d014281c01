"""One reading of a site, as it is saved and handed to other instances."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from showround.cache import code_digest, digest
from showround.config import Settings
from showround.ingest.crawl.visits import Visit
from showround.site.model import Site

_UNITS = (("day", 24 * 3600), ("hour", 3600), ("minute", 60), ("second", 1))

Report = Callable[[int, int], None]
"""Is told how many pages are done, and of how many."""


@dataclass(frozen=True)
class Problem:
    part: Literal["site", "sources", "search", "disk"]
    text: str
    """For the owner alone, since it may name paths."""


def duration(seconds: float) -> str:
    """Rounded, as in "3 hours"."""
    name, length = next((unit for unit in _UNITS if seconds >= unit[1]), _UNITS[-1])
    count = round(seconds / length)
    return f"{count} {name}{'' if count == 1 else 's'}"


def ago(seconds: float) -> str:
    return "just now" if seconds < 5 else f"{duration(seconds)} ago"


@dataclass(frozen=True)
class Reading:
    site: Site
    """With the knowledge that came through its pages, and no other."""
    read_at: float
    recipe: str
    """Hash of the settings that it was read with."""
    code: str
    """Hash of the code that read it; a change invalidates it."""
    warnings: tuple[str, ...] = ()
    stale: str = ""
    """A sentence on the pages and linked files for which an earlier copy stands in, if any does."""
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
    """Hash of all the settings, if a folder held a config file."""
    stamp: str = ""
    """Hash of the content of a folder's pages."""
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
    return code_digest("ingest", "indexer", "site", "text", "languages")

"""Holds back a reading that looks like a build or an outage under way, until it has lasted too long to be one."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from showround.cache import Cache
from showround.errors import ShowroundError
from showround.indexer.reading import duration
from showround.ingest.crawl.visits import STAND_IN_SECONDS
from showround.ingest.document import REFUSALS
from showround.site.model import Site
from showround.site.paths import page_key

# An outage or a deploy is over by then, so a live site that still looks smaller really is.
OUTAGE_SECONDS = 6 * 3600
# A generator may empty its folder and then compile for minutes before it writes the next page.
BUILD_SECONDS = 10 * 60
# One that has written most of the pages is in mid-flow.
WRITING_SECONDS = 30
# Fewer than this, or than a tenth of a folder's pages, go missing in an ordinary edit.
MANY_PAGES = 10

SAVED = "doubt"


class QuarantineError(ShowroundError):
    """The site was read, and the reading is not believed yet."""


@dataclass(frozen=True)
class _Hold:
    since: float
    pages: int
    """The most that any held reading had."""


class Quarantine:
    """A hold is saved, so that restarts cannot prolong it and workers share its end."""

    def __init__(self, folder: Path) -> None:
        self._cache = Cache(folder, _Hold)
        self._held: _Hold | None = None
        self._is_saved = False
        self._ends_at = math.inf

    @property
    def is_open(self) -> bool:
        return self._held is not None

    def check_folder(self, name: str, old: Site, new: Site) -> None:
        old = _without_withdrawn(old, new)
        if loss := _great_loss(old, new):
            self._hold(f"{name} seems to be half built ({loss})", new, BUILD_SECONDS)
        elif len(old.pages) - len(new.pages) >= max(MANY_PAGES, len(old.pages) / 10):
            self._hold(f"{name} seems to be half built ({_pages_left(old, new)})", new, WRITING_SECONDS)

    def check_live(self, name: str, old: Site, new: Site, faults: Sequence[str]) -> None:
        if reason := faults[0] if faults else _great_loss(_without_withdrawn(old, new), new):
            self._hold(f"{name} seems to be partly down ({reason})", new, OUTAGE_SECONDS)

    def is_gone_for_good(self) -> bool:
        """Call it each time that the whole site is found missing."""
        return self._has_lasted(0, STAND_IN_SECONDS)

    def has_just_ended(self) -> bool:
        """True once, when the time is up or another process has settled it."""
        is_settled = self._ends_at < math.inf and self._is_saved and SAVED not in self._cache
        if is_settled or time.time() >= self._ends_at:
            self._ends_at = math.inf
            return True
        return False

    def clear(self) -> None:
        self._held, self._ends_at = None, math.inf
        self._cache.remove(SAVED)

    def _hold(self, finding: str, new: Site, seconds: float) -> None:
        if not self._has_lasted(len(new.pages), seconds):
            raise QuarantineError(
                f"{finding}. If it stays so for {duration(seconds)}, that takes effect; "
                "to have it now, press Forget the missing pages under Knowledge, or run `showround index SITE --force`."
            )

    def _has_lasted(self, pages: int, seconds: float) -> bool:
        now, hold = time.time(), self._cache.get(SAVED) or self._held
        # While pages are still coming back, the build is not over. If the last of them go, another has begun.
        if hold is None or pages > hold.pages or pages == 0 < hold.pages:
            hold = _Hold(now, pages)
        if now >= hold.since + seconds:
            return True
        self._is_saved = self._cache.put(SAVED, hold)
        self._held, self._ends_at = hold, hold.since + seconds
        return False


def _without_withdrawn(old: Site, new: Site) -> Site:
    """What its owner has since marked as not to be read is no loss."""
    refused = [one for one in new.skipped if one.why in REFUSALS]
    keys = {page_key(one.page) for one in refused}
    pages = tuple(page for page in old.pages if page_key(page.path) not in keys)
    return replace(
        old, pages=pages, knowledge=() if any(one.what in ("PDF", "spreadsheet") for one in refused) else old.knowledge
    )


def _great_loss(old: Site, new: Site) -> str:
    if len(new.pages) < len(old.pages) / 2:
        return _pages_left(old, new)
    # How a maintenance notice looks on a site of one page.
    if len(new.items) < len(old.items) / 4:
        return f"only {len(new.items)} of {len(old.items)} items are left"
    return ""


def _pages_left(old: Site, new: Site) -> str:
    return f"only {len(new.pages)} of {len(old.pages)} pages are left"

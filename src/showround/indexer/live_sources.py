"""Sources that change by themselves: when each is due, and the last good facts of each, with their date."""

import logging
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter

from showround.cache import Cache
from showround.config.secrets import redact
from showround.config.tables import SourcesSettings
from showround.ingest.sources.items import Knowledge
from showround.ingest.sources.profiles import GitHub, LeetCode
from showround.ingest.sources.resume import month_name
from showround.ingest.sources.source import Fact, Source, SourceError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 15 * 60
MAX_WAIT_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Values:
    read_at: float
    facts: tuple[Fact, ...]

    @property
    def date(self) -> str:
        day = datetime.fromtimestamp(self.read_at, UTC)
        return f"{day.day} {month_name(day.month)} {day.year}"


class LiveSources:
    def __init__(self, settings: SourcesSettings, own: Iterable[Source], cache_dir: Path) -> None:
        self._sources = {f"own {number} {source.name}": source for number, source in enumerate(own)}
        self.own = list(self._sources)
        if settings.github:
            self._sources[f"github {settings.github}"] = GitHub(settings.github, settings.github_url)
        if settings.leetcode:
            self._sources[f"leetcode {settings.leetcode}"] = LeetCode(settings.leetcode, settings.leetcode_url)
        self._interval = settings.refresh_minutes * 60
        self._cache = Cache(cache_dir, dict[str, Values])
        self._not_before: dict[str, float] = {}
        self.values: dict[str, Values] = {}
        self.failures: dict[str, str] = {}
        """A sentence for each source whose last try failed."""

    @property
    def pending(self) -> bool:
        """Whether any source has yet to be tried for the first time."""
        return any(key not in self.values and key not in self._not_before for key in self._sources)

    @property
    def knowledge(self) -> list[Knowledge]:
        known = ((source, self.values.get(key)) for key, source in self._sources.items())
        return [Knowledge(source.name, values.facts, date=values.date) for source, values in known if values]

    def load(self) -> None:
        self.adopt(self._cache.get("figures") or {}, save=False)

    def due(self) -> list[str]:
        now = time.time()
        stale = (key for key in self._sources if now - self._read_at(key) >= self._interval)
        return [key for key in stale if now >= self._not_before.get(key, 0)]

    def read(self, keys: Iterable[str]) -> bool:
        """Says whether any source answered."""
        fresh = {key: values for key in keys if (values := self._read(key))}
        return self.adopt(fresh)

    def adopt(self, offered: Mapping[str, Values], *, save: bool = True) -> bool:
        newer = {key: new for key, new in offered.items() if key in self._sources and new.read_at > self._read_at(key)}
        self.values = self.values | newer
        self.failures = {key: failure for key, failure in self.failures.items() if key not in newer}
        if newer and save:
            self._cache.put("figures", self.values)
        return bool(newer)

    def _read_at(self, key: str) -> float:
        return self.values[key].read_at if key in self.values else 0

    def _read(self, key: str) -> Values | None:
        source = self._sources[key]
        try:
            # Through JSON, so that a wrong type from an owner's source fails here and not when it is saved.
            adapter = TypeAdapter(tuple[Fact, ...])
            facts = adapter.validate_json(adapter.dump_json(tuple(source.read()), warnings="error"))
        except Exception as error:  # An owner's source may raise anything, and the rest must go on.
            asked = min(error.wait_seconds, MAX_WAIT_SECONDS) if isinstance(error, SourceError) else 0
            self._not_before[key] = time.time() + max(asked, min(RETRY_SECONDS, self._interval))
            reason = str(error) if isinstance(error, SourceError) else repr(error)
            kept = f"its figures of {self.values[key].date} are kept" if key in self.values else "the rest goes on"
            failure = f"{source.name} could not be read ({redact(reason)}); {kept}."
            self.failures = self.failures | {key: failure}
            logger.warning("%s", failure)
            return None
        return Values(time.time(), facts)

"""A site made searchable. Keywords work at once; vectors fill in behind."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from showround.search.candidates import Candidate
from showround.search.catalogue import Catalogue
from showround.search.encoders import Encoders
from showround.search.features import Situation
from showround.search.instant import InstantSearch
from showround.search.query import Query, read_query
from showround.search.ranking import Ranking, rank_items, shortlist
from showround.site.model import Item, Site
from showround.text.detect import language_of

# Under constant load the vectors still get a turn this often.
_LONGEST_WAIT_SECONDS = 1.0


class Traffic:
    def __init__(self, longest_wait_seconds: float) -> None:
        """Under constant load the other work still goes on that often."""
        self._longest_wait_seconds = longest_wait_seconds
        self._turns = 0
        self._changed = threading.Condition()

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    def give_way(self) -> bool:
        """Blocks until no turn is under way. False if that took too long."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._turns, self._longest_wait_seconds)

    def _count(self, change: int) -> None:
        with self._changed:
            self._turns += change
            self._changed.notify_all()


@dataclass(frozen=True)
class Hit:
    item: Item
    score: float
    """The estimated chance that the item answers the question."""


class Index:
    def __init__(self, site: Site, encoders: Encoders | None = None, cache_dir: Path | None = None) -> None:
        self.site, self.encoders = site, encoders or Encoders()
        self.catalogue = Catalogue(site, self.encoders, cache_dir)
        self.complete = self.encoders.embedder is None
        self._rankings = Traffic(_LONGEST_WAIT_SECONDS)

    def fill_vectors(self, stop: threading.Event | None = None) -> None:
        """Blocks until done or stopped, giving way to questions between batches."""
        batches = self.catalogue.fill()
        for _ in batches:
            if stop and stop.is_set():
                batches.close()
                return
            self._rankings.give_way()
        self.complete = True

    def read(self, question: str, lang: str | None = None, today: date | None = None) -> Query:
        return read_query(question, lang or language_of(question, self.site.lang), self.catalogue, today)

    def rank(self, query: Query, situation: Situation | None = None) -> Ranking:
        with self._rankings.turn():
            return rank_items(query, situation or Situation(), self.catalogue)

    def shortlist(self, query: Query, situation: Situation | None = None) -> list[Candidate]:
        """Without the reranker, and so without confidences."""
        return shortlist(query, situation or Situation(), self.catalogue)

    def search(self, question: str, limit: int = 10) -> list[Hit]:
        return [Hit(each.item, each.confidence) for each in self.rank(self.read(question)).candidates[:limit]]

    def find(self, typed: str, page: str | None = None) -> list[Item]:
        """Search as you type, for a visitor on `page`. The first call builds its tables."""
        return self._instant.search(typed, page)

    @cached_property
    def _instant(self) -> InstantSearch:
        return InstantSearch(self.catalogue)

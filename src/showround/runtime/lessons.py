"""This worker's copy of the taught answers, checked against the database on every turn."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from sqlalchemy import Connection

from showround.guide.taught import Lesson
from showround.store import lessons
from showround.store.database import Database, StoreError
from showround.store.lessons import StoredLesson

# Past this the turn goes on with the answers last seen.
PATIENCE_SECONDS = 0.5


def as_lesson(stored: StoredLesson) -> Lesson:
    return Lesson(tuple(stored.questions), stored.answer, stored.item_id, stored.last_day, stored.id)


class CurrentLessons:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._revisions: dict[str, int] = {}
        self._lessons: tuple[Lesson, ...] = ()
        self._reader = ThreadPoolExecutor(1, "showround-lessons")
        self._latest: Future[None] | None = None
        self._overdue: Future[None] | None = None
        self._lock = threading.Lock()

    def __call__(self) -> tuple[Lesson, ...]:
        # While a read is stuck, no turn waits for it and no more pile up behind it.
        if self._overdue is None or self._overdue.done():
            read = self._next_read()
            if wait([read], PATIENCE_SECONDS).not_done:
                self._overdue = read
        return self._lessons

    def _next_read(self) -> Future[None]:
        """Turns share a read that has yet to begin, so a crowd costs few, and each still sees the latest edit."""
        with self._lock:
            if self._latest is None or self._latest.running() or self._latest.done():
                self._latest = self._reader.submit(self._check)
            return self._latest

    def _check(self) -> None:
        # `ask` on a site that was never served has no database, and should not leave one behind.
        if self._database.exists:
            with suppress(StoreError):
                self._database.call(self._read)

    def _read(self, connection: Connection) -> None:
        revisions = lessons.revisions(connection)
        if revisions != self._revisions:
            self._lessons = tuple(map(as_lesson, lessons.newest_first(connection)))
            self._revisions = revisions

"""The stored data of a running site: the inbox and its delivery, the journal of questions, and taught answers."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import anyio
from sqlalchemy import Connection

from showround.config import Settings
from showround.contact.courier import Courier, channels_of
from showround.contact.mail import Mailer
from showround.guide.taught import Lesson, TaughtAnswers
from showround.server.data_folder import open_database
from showround.server.journal import Journal
from showround.server.owner_settings import messages_to, overlaid_if_valid
from showround.store import lessons, messages, outbox, owner_settings
from showround.store.database import Database, StoreError
from showround.store.lessons import StoredLesson
from showround.store.messages import Submission
from showround.store.turns import digest

# After this, a turn uses the taught answers that were last read.
LESSONS_TIMEOUT_SECONDS = 0.5

# How stale `health` and the owner's settings may be.
WATCH_SECONDS = 2.0
# How often expired questions are deleted.
PURGE_SECONDS = 3600

logger = logging.getLogger(__name__)


def as_lesson(stored: StoredLesson) -> Lesson:
    return Lesson(tuple(stored.questions), stored.answer, stored.item_id, stored.last_day, stored.id)


class CurrentLessons:
    """A cache of the taught answers, checked against the database on each turn."""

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
            if wait([read], LESSONS_TIMEOUT_SECONDS).not_done:
                self._overdue = read
        return self._lessons

    def _next_read(self) -> Future[None]:
        """Concurrent turns share a read that has not started yet, so each still sees the latest edit."""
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


class Stores:
    def __init__(
        self,
        settings: Settings,
        data_dir: Path,
        database: Database | None = None,
        mailer: Mailer | None = None,
        *,
        site_name: Callable[[], str] = str,
    ) -> None:
        """`mailer` is the host's, for a site that has no mail server of its own."""
        self.file_settings = self.settings = settings
        self._chosen: dict[str, Any] = {}
        self._contact = settings.contact
        self._site_name = site_name
        self.database = database or open_database(settings.store.database_url, data_dir)
        self.mailer = Mailer(settings.contact.smtp) if settings.contact.smtp else mailer
        self.courier = Courier(
            self.database, channels_of(settings.contact, self.mailer, self.messages_to, self._site_name)
        )
        self.journal = Journal(self.database, settings.store.keep_questions_days, settings.zone)
        self._taught = TaughtAnswers(CurrentLessons(self.database))
        self._backlog = outbox.Backlog()
        self._reloading = anyio.Lock()
        self._resumed = False
        self._purge_at = 0.0
        self._unreadable = False
        self._refused_a_message = False

    @property
    def description(self) -> str:
        if not self._contact.enabled:
            return "switched off"
        if not self.courier.channels:
            return "no delivery is configured, so they wait in the inbox (the console, or `showround inbox`)"
        return "delivered " + " and ".join(channel.description for channel in self.courier.channels)

    @property
    def messages_to(self) -> str | None:
        return messages_to(self.file_settings, self._chosen) if self.mailer else None

    async def reload_settings(self) -> dict[str, Any]:
        """Applies what the owner set in the console, and gives it. Each worker does this on every watch."""
        async with self._reloading:
            chosen, mailed = await self.database.run(owner_settings.read), self.messages_to
            if chosen != self._chosen:
                self._chosen, self.settings = chosen, overlaid_if_valid(self.file_settings, chosen)
                self.journal.zone = self.settings.zone
            if self.messages_to != mailed:
                self.courier.channels = channels_of(self._contact, self.mailer, self.messages_to, self._site_name)
                self._resumed = False
        return chosen

    def taught(self) -> TaughtAnswers:
        return self._taught

    def health(self) -> dict[str, object]:
        """Anyone can read this, so it gives states and no causes."""
        delivery = "failing" if self._backlog.failing else "ok" if self.courier.channels else "none"
        store = "failing" if self._unreadable or self._refused_a_message else "ok"
        return {"store": store, "delivery": delivery, "undelivered": self._backlog.waiting}

    async def check(self) -> str:
        """Raises `ShowroundError` where a message could not be stored or mailed."""
        await self.reload_settings()
        for channel in self.courier.channels:
            await channel.check()
        return self.description

    async def receive(
        self, submission: Submission, page: str = "", thread_id: str | None = None
    ) -> Literal["stored", "repeated", "conflict"]:
        """The message is on disk when this returns; otherwise it raises `StoreError`."""
        conversation = digest(thread_id) if thread_id else None
        try:
            outcome = await self.database.run(
                messages.add, submission, page=page, conversation=conversation, channels=self.courier.names, now=_now()
            )
        except StoreError as error:
            logger.error("A visitor's message could not be stored, and they were told. %s", error)
            self._refused_a_message = True
            raise
        self._refused_a_message = False
        self.courier.wake()
        return outcome

    async def retry(self, reference: str) -> None:
        await self.database.run(outbox.retry_now, reference, _now())
        self.courier.wake()

    async def catch_up(self) -> datetime | None:
        """Does once what `running` keeps doing. Gives when the next delivery is due, or raises `StoreError`."""
        with self.database.pooled():
            await self._maintain()
            await asyncio.gather(*map(self.courier.deliver_due, self.courier.channels))
            return await self.database.run(outbox.next_due)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Starts even while the database is out of reach, since chat does not need it."""
        with self.database.pooled():
            await self._maintain()
            tasks = [asyncio.create_task(work) for work in (self.courier.run(), self._watch())]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                await self.journal.finish()

    async def _watch(self) -> None:
        while True:
            await anyio.sleep(WATCH_SECONDS)
            await self._maintain()

    async def _maintain(self) -> None:
        try:
            await self.reload_settings()
            if not self._resumed:
                await self.database.run(outbox.resume, self.courier.names, _now())
                self._resumed = True
            if time.monotonic() >= self._purge_at:
                await self.journal.forget_old()
                self._purge_at = time.monotonic() + PURGE_SECONDS
            self._backlog = await self.database.run(outbox.backlog)
        except StoreError as error:
            if not self._unreadable:
                logger.error("Chat goes on, but messages cannot be taken. %s", error)
            self._unreadable = True
        else:
            self._unreadable = False


def _now() -> datetime:
    return datetime.now(UTC)

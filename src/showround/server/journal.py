"""Record questions, replies and ratings in a background thread, and delete them when they expire."""

import asyncio
import logging
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection

from showround.guide.turn import Finished, Turn
from showround.store import messages, turns, usage
from showround.store.database import PATIENCE_SECONDS, Database, StoreError, scrub
from showround.store.turns import Exchange, Rating, digest

# A turn waits this long for its write, so that a rating sent to another worker finds the row.
TURN_WAIT_SECONDS = 0.25
# Past this many unwritten turns the database is stuck, and more are dropped.
MAX_BACKLOG = 1000
_DELETIONS_REMEMBERED = 1000

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


class Entry(NamedTuple):
    exchange: Exchange
    amounts: dict[usage.CountKey, int]


class Journal:
    def __init__(self, database: Database, keep_days: int, zone: tzinfo | None = None) -> None:
        """`zone` decides the day on which a turn is counted. None is the server's."""
        self._database = database
        self._keep_days = keep_days
        self.zone = zone
        # One thread, so that a deletion never overtakes the turns that it should delete.
        self._writer = ThreadPoolExecutor(1, "showround-journal")
        self._unwritten: set[asyncio.Future[None]] = set()
        self._entries = deque[Entry]()
        """Turns that the writer has yet to take."""
        self._forgotten = deque[tuple[str, datetime]](maxlen=_DELETIONS_REMEMBERED)
        """A slow reply may end after its conversation was deleted, and must not bring it back."""

    async def record(self, thread_id: str, run_id: str, turn: Turn, text: str, finished: Finished) -> None:
        conversation = digest(thread_id)
        is_deleted = any(each == conversation and turn.now <= moment for each, moment in self._forgotten)
        if is_deleted or len(self._unwritten) >= MAX_BACKLOG:
            return
        exchange = Exchange(
            conversation=conversation,
            run=digest(run_id),
            asked_at=turn.now.astimezone(self.zone),
            page=turn.page,
            question=turn.question,
            reply=text,
            kind=finished.kind,
            sources=[item.id for item in finished.sources],
            model=finished.model,
            fell_back=finished.fell_back,
            fallback_cause=finished.fallback_cause or None,
            by_agent=turn.by_agent,
        )
        self._entries.append(Entry(exchange, amounts_of(turn, finished)))
        written = self._submit(self._write_entries)
        if len(self._unwritten) == 1:
            await asyncio.wait([written], timeout=TURN_WAIT_SECONDS)

    async def rate(self, thread_id: str, run_id: str, rating: Rating | None) -> None:
        await self._confirm(self._write(turns.rate, digest(thread_id), digest(run_id), rating))

    async def forget(self, *conversations: str) -> None:
        self._forgotten.extend((conversation, datetime.now(UTC)) for conversation in conversations)
        await self._erase(turns.forget, conversations)

    async def forget_all(self) -> None:
        await self._erase(turns.forget_before, datetime.now(UTC))

    async def forget_message(self, reference: str) -> None:
        await self._erase(messages.remove, reference)

    async def forget_old(self) -> None:
        await self._database.run(turns.forget_before, datetime.now(UTC) - timedelta(days=self._keep_days))
        await self._database.run(scrub)

    async def finish(self) -> None:
        if self._unwritten:
            await asyncio.wait(self._unwritten, timeout=PATIENCE_SECONDS)
        for write in list(self._unwritten):
            write.cancel()

    async def _erase(self, work: Callable[[Connection, T], None], what: T) -> None:
        await self._confirm(self._write(work, what))
        await self._database.run(scrub)

    def _write(
        self, work: Callable[Concatenate[Connection, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[None]:
        return self._submit(lambda: self._database.call(work, *args, **kwargs))

    def _write_entries(self) -> None:
        """All waiting entries share one transaction, to save disk writes under load."""
        if entries := [self._entries.popleft() for _ in range(len(self._entries))]:
            self._database.call(_add, entries, keep_questions=bool(self._keep_days))

    def _submit(self, job: Callable[[], None]) -> asyncio.Future[None]:
        write = asyncio.wrap_future(self._writer.submit(job))
        self._unwritten.add(write)
        write.add_done_callback(self._on_written)
        return write

    def _on_written(self, write: asyncio.Future[None]) -> None:
        self._unwritten.discard(write)
        if not write.cancelled() and (error := write.exception()):
            logger.warning("The record of a conversation was not updated. %s", error)

    async def _confirm(self, write: asyncio.Future[None]) -> None:
        done, _ = await asyncio.wait([write], timeout=2 * PATIENCE_SECONDS)
        if not done:
            raise StoreError("The database is not keeping up; try again later.")
        write.result()


def amounts_of(turn: Turn, finished: Finished) -> dict[usage.CountKey, int]:
    is_first = not turn.memory.steps and not any(message.role == "user" for message in turn.history)
    totals = {
        "turns": 1,
        finished.kind: 1,
        "conversations": int(is_first),
        "fallbacks": int(finished.fell_back),
        "prompt_tokens": finished.prompt_tokens,
        "cached_tokens": finished.cached_tokens,
        "reply_tokens": finished.reply_tokens,
    }
    shown = finished.memory.last.shown if finished.kind in ("answered", "moved") else ()
    return {(measure, ""): total for measure, total in totals.items()} | {("shown", item_id): 1 for item_id in shown}


def _add(connection: Connection, entries: Sequence[Entry], *, keep_questions: bool) -> None:
    if keep_questions:
        turns.add(connection, *(entry.exchange for entry in entries))
    days = defaultdict[date, Counter[usage.CountKey]](Counter)
    for exchange, amounts in entries:
        days[exchange.asked_at.date()].update(amounts)
    for day in sorted(days):
        usage.add_counts(connection, day, days[day])

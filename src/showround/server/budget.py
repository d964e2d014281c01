"""The daily token budget. It lives in the database alone, so it holds across workers, machines and restarts."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Generic, TypeVar

from showround.config import Settings
from showround.store import usage
from showround.store.database import Database, StoreError

# A provider's count is capped, so that a wrong one cannot overflow the column.
MAX_CALL_TOKENS = 10_000_000

Request = TypeVar("Request")
Result = TypeVar("Result")

logger = logging.getLogger(__name__)


class Batches(Generic[Request, Result]):
    """Handles a request at once when idle, and those that arrive meanwhile together, to save disk writes."""

    def __init__(self, handle: Callable[[Sequence[Request]], Awaitable[Sequence[Result]]]) -> None:
        self._handle = handle
        self._waiting: list[tuple[Request, asyncio.Future[Result]]] = []
        self._work: asyncio.Task[None] | None = None

    async def submit(self, request: Request) -> Result:
        """The request is handled even if its caller is cancelled."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, result))
        if self._work is None or self._work.done():
            self._work = asyncio.create_task(self._drain())
        return await asyncio.shield(result)

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._handle([request for request, _ in batch])
            except Exception as error:
                for _, result in batch:
                    result.set_exception(error)
            else:
                for (_, result), outcome in zip(batch, outcomes, strict=True):
                    result.set_result(outcome)


@dataclass(frozen=True)
class Today:
    tokens: int
    limit: int | None
    spent: bool
    """Too little is left for a call, so the built-in guide is answering."""


@dataclass(frozen=True)
class Reservation:
    day: date
    tokens: int
    corrections: Batches[tuple[date, int], None]

    async def settle(self, tokens: int) -> None:
        await self.corrections.submit((self.day, min(max(tokens, 0), MAX_CALL_TOKENS) - self.tokens))


class DailyBudget:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        *,
        enforced: bool = True,
        now: Callable[[], datetime] | None = None,
    ) -> None:
        """`now` decides the day, for a site whose owner may change its time zone."""
        self._database = database
        self._now = now or settings.now
        self._reservations = Batches(self._reserve)
        self._corrections = Batches(self._correct)
        self._warned_on: date | None = None
        self.limit = settings.limits.daily_tokens if enforced else None

    async def reserve(self, tokens: int) -> Reservation | None:
        return await self._reservations.submit(tokens)

    async def today(self) -> Today:
        used = await self._database.run(usage.tokens_used, self._now().date())
        spent = self.limit is not None and (used.refused_at is not None or used.tokens >= self.limit)
        return Today(used.tokens, self.limit, spent)

    async def _reserve(self, calls: Sequence[int]) -> Sequence[Reservation | None]:
        now = self._now()
        try:
            granted = await self._database.run(usage.reserve_tokens, now, calls, self.limit)
        except StoreError as error:
            logger.warning("No model is called while its tokens cannot be counted. %s", error)
            return [None] * len(calls)
        if not all(granted) and self._warned_on != now.date():
            self._warned_on = now.date()
            logger.warning("`limits.daily_tokens` cannot cover another call today, so the built-in guide answers.")
        reservations = (Reservation(now.date(), tokens, self._corrections) for tokens in calls)
        return [each if is_granted else None for each, is_granted in zip(reservations, granted, strict=True)]

    async def _correct(self, corrections: Sequence[tuple[date, int]]) -> Sequence[None]:
        by_day = Counter[date]()
        for day, tokens in corrections:
            by_day[day] += tokens
        try:
            for day, tokens in by_day.items():
                await self._database.run(usage.adjust_tokens, day, tokens)
        except StoreError as error:
            logger.warning("A model call stays counted at the most that it could use. %s", error)
        return [None] * len(corrections)

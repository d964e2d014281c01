"""The daily token budget. It lives in the database alone, so it holds across workers, machines and restarts."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from showround.config import Settings
from showround.server.stores import Batches
from showround.store import usage
from showround.store.database import Database, StoreError

# A provider's count is believed up to here, which keeps a nonsensical one from overflowing the column.
MAX_CALL_TOKENS = 10_000_000

logger = logging.getLogger(__name__)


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
    def __init__(self, database: Database, settings: Settings, *, enforced: bool = True) -> None:
        self._database = database
        self._settings = settings
        self._reservations = Batches(self._reserve)
        self._corrections = Batches(self._correct)
        self._warned_on: date | None = None
        self.limit = settings.limits.daily_tokens if enforced else None

    async def reserve(self, tokens: int) -> Reservation | None:
        return await self._reservations.submit(tokens)

    async def today(self) -> Today:
        used = await self._database.run(usage.tokens_used, self._settings.now().date())
        spent = self.limit is not None and (used.refused_at is not None or used.tokens >= self.limit)
        return Today(used.tokens, self.limit, spent)

    async def _reserve(self, calls: Sequence[int]) -> Sequence[Reservation | None]:
        now = self._settings.now()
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

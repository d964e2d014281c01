"""Daily totals: the model tokens spent against the budget, and the counts behind the console's charts."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, Update, func, select, update

from showround.store.database import upsert
from showround.store.tables import budget_days, counts

# A measure and, where it is counted for each of several things, which one: ("shown", "menu:espresso").
CountKey = tuple[str, str]


class TokensUsed(NamedTuple):
    tokens: int = 0
    refused_at: datetime | None = None
    """When a call was last turned down, unless one has been made since."""


def reserve_tokens(connection: Connection, now: datetime, calls: Sequence[int], limit: int | None) -> list[bool]:
    """Which of the calls got their tokens. `now` is in the site's time zone, which decides the day."""
    day = now.date()
    if _add_tokens(connection, day, sum(calls), limit):
        return [True] * len(calls)
    connection.execute(upsert(connection, budget_days).values(day=day, tokens=0).on_conflict_do_nothing())
    granted = [_add_tokens(connection, day, tokens, limit) for tokens in calls]
    if not all(granted):
        connection.execute(_update_day(day).values(refused_at=now))
    return granted


def adjust_tokens(connection: Connection, day: date, tokens: int) -> None:
    connection.execute(_update_day(day).values(tokens=budget_days.c.tokens + tokens))


def tokens_used(connection: Connection, day: date) -> TokensUsed:
    query = select(budget_days.c.tokens, budget_days.c.refused_at).where(budget_days.c.day == day)
    return TokensUsed(*connection.execute(query).first() or ())


def _add_tokens(connection: Connection, day: date, tokens: int, limit: int | None) -> bool:
    """One conditional UPDATE, so that two workers cannot both take the last tokens."""
    total = budget_days.c.tokens + tokens
    with_room = _update_day(day) if limit is None else _update_day(day).where(total <= limit)
    return connection.execute(with_room.values(tokens=total, refused_at=None)).rowcount > 0


def _update_day(day: date) -> Update:
    return update(budget_days).where(budget_days.c.day == day)


def add_counts(connection: Connection, day: date, amounts: Mapping[CountKey, int]) -> None:
    # Workers that lock rows in one order cannot deadlock.
    rows = [
        {"day": day, "measure": measure, "subject": subject, "total": amount}
        for (measure, subject), amount in sorted(amounts.items())
        if amount
    ]
    insert = upsert(connection, counts)
    total = counts.c.total + insert.excluded.total
    connection.execute(insert.on_conflict_do_update(index_elements=counts.primary_key, set_={"total": total}), rows)


def counts_by_day(connection: Connection, since: date) -> dict[date, Counter[str]]:
    days: dict[date, Counter[str]] = defaultdict(Counter)
    for row in connection.execute(select(counts).where(counts.c.day >= since, counts.c.subject == "")):
        days[row.day][row.measure] = row.total
    return dict(days)


def counts_by_subject(connection: Connection, measure: str, since: date) -> Counter[str]:
    query = select(counts.c.subject, func.sum(counts.c.total)).where(counts.c.measure == measure, counts.c.day >= since)
    return Counter({subject: int(total) for subject, total in connection.execute(query.group_by(counts.c.subject))})

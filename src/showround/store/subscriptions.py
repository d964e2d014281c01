"""Who gets the weekly summary, and which week each was last sent. A week is named by its Monday."""

import secrets
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import ColumnElement, Connection, delete, exists, or_, select, update

from showround.store.database import upsert
from showround.store.tables import subscriptions


@dataclass(frozen=True)
class Subscription:
    email: str
    key: str
    console_url: str
    week: date
    leased_until: datetime | None
    error: str | None


def add(connection: Connection, email: str, console_url: str, week: date) -> None:
    """The first summary will be of the week after `week`."""
    row = {"email": email, "key": secrets.token_hex(20), "console_url": console_url, "week": week}
    connection.execute(upsert(connection, subscriptions).values(row).on_conflict_do_nothing())


def remove(connection: Connection, email: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.email == email))


def unsubscribe(connection: Connection, key: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.key == key))


def everyone(connection: Connection) -> list[Subscription]:
    return [Subscription(*row) for row in connection.execute(select(subscriptions).order_by(subscriptions.c.email))]


def any_due(connection: Connection, week: date, now: datetime) -> bool:
    return bool(connection.scalar(select(exists().where(*_due(week, now)))))


def claim(connection: Connection, week: date, now: datetime, until: datetime) -> Subscription | None:
    """Leases one that is owed this week's summary. Of workers that race for it, only one's update matches."""
    while email := connection.scalar(select(subscriptions.c.email).where(*_due(week, now)).limit(1)):
        take = update(subscriptions).where(subscriptions.c.email == email, *_due(week, now)).values(leased_until=until)
        if row := connection.execute(take.returning(subscriptions)).mappings().first():
            return Subscription(**row)
    return None


def mark_sent(connection: Connection, email: str, week: date) -> None:
    done = {"week": week, "leased_until": None, "error": None}
    connection.execute(update(subscriptions).where(subscriptions.c.email == email).values(done))


def mark_failed(connection: Connection, email: str, error: str) -> None:
    """The lease stays, so the next try comes when it ends."""
    connection.execute(update(subscriptions).where(subscriptions.c.email == email).values(error=error))


def _due(week: date, now: datetime) -> tuple[ColumnElement[bool], ...]:
    return subscriptions.c.week < week, or_(subscriptions.c.leased_until.is_(None), subscriptions.c.leased_until <= now)

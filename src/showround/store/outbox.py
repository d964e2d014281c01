"""The outbox: one row for each message and way of delivering it, leased to one worker at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, or_, select, update

from showround.store.database import upsert
from showround.store.tables import deliveries, messages

_pending = deliveries.c.delivered_at.is_(None)


@dataclass(frozen=True)
class Delivery:
    reference: str
    channel: str
    attempts: int
    due_at: datetime
    leased_until: datetime | None = None
    delivered_at: datetime | None = None
    error: str | None = None


@dataclass(frozen=True)
class Backlog:
    waiting: int = 0
    failing: int = 0


def enqueue(connection: Connection, reference: str, channels: Sequence[str], now: datetime) -> None:
    for channel in channels:
        insert = upsert(connection, deliveries).values(reference=reference, channel=channel, attempts=0, due_at=now)
        connection.execute(insert.on_conflict_do_nothing())


def resume(connection: Connection, channels: Sequence[str], now: datetime) -> None:
    """Queues every undelivered message again. Called at a start, when the settings may have been fixed."""
    delivered = exists().where(deliveries.c.reference == messages.c.reference, ~_pending)
    undelivered = select(messages.c.reference).where(~delivered, messages.c.done_at.is_(None))
    for reference in connection.scalars(undelivered.order_by(messages.c.reference)).all():
        enqueue(connection, reference, channels, now)
    connection.execute(delete(deliveries).where(_pending, deliveries.c.channel.not_in(channels)))
    connection.execute(update(deliveries).where(_pending, deliveries.c.due_at > now).values(due_at=now))


def claim(connection: Connection, channel: str, now: datetime, until: datetime) -> Delivery | None:
    """Lease the row that has been due longest. Of workers that race for it, only one's update matches."""
    free = or_(deliveries.c.leased_until.is_(None), deliveries.c.leased_until <= now)
    due = select(deliveries).where(_pending, free, deliveries.c.channel == channel, deliveries.c.due_at <= now)
    while row := connection.execute(due.order_by(deliveries.c.due_at).limit(1)).mappings().first():
        seen = Delivery(**row)
        take = update(deliveries).where(_held(seen), free).values(attempts=seen.attempts + 1, leased_until=until)
        if connection.execute(take).rowcount:
            return replace(seen, attempts=seen.attempts + 1, leased_until=until)
    return None


def renew(connection: Connection, delivery: Delivery, until: datetime) -> None:
    connection.execute(update(deliveries).where(_held(delivery)).values(leased_until=until))


def mark_delivered(connection: Connection, delivery: Delivery, now: datetime) -> None:
    """Applies even if another worker has taken the lease since."""
    connection.execute(update(deliveries).where(_row(delivery)).values(delivered_at=now, leased_until=None, error=None))


def mark_failed(connection: Connection, delivery: Delivery, error: str, retry_at: datetime) -> None:
    connection.execute(
        update(deliveries).where(_held(delivery)).values(error=error, due_at=retry_at, leased_until=None)
    )


def retry_now(connection: Connection, reference: str, now: datetime) -> None:
    connection.execute(update(deliveries).where(_pending, deliveries.c.reference == reference).values(due_at=now))


def backlog(connection: Connection) -> Backlog:
    waiting, failing = connection.execute(select(func.count(), func.count(deliveries.c.error)).where(_pending)).one()
    return Backlog(waiting, failing)


def next_due(connection: Connection) -> datetime | None:
    due: datetime | None = connection.scalar(select(func.min(deliveries.c.due_at)).where(_pending))
    return due


def _row(delivery: Delivery) -> ColumnElement[bool]:
    return and_(deliveries.c.reference == delivery.reference, deliveries.c.channel == delivery.channel)


def _held(delivery: Delivery) -> ColumnElement[bool]:
    """Each claim raises `attempts`, so a worker that lost its lease can no longer touch the row."""
    return and_(_row(delivery), _pending, deliveries.c.attempts == delivery.attempts)

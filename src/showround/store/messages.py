"""The inbox: what visitors sent."""

import uuid
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple, dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from showround.store import outbox, turns
from showround.store.database import upsert
from showround.store.outbox import Delivery
from showround.store.tables import deliveries, messages, storable

FOLDERS: Mapping[str, ColumnElement[bool]] = {
    "open": messages.c.done_at.is_(None),
    "done": messages.c.done_at.is_not(None),
    "failing": messages.c.reference.in_(select(deliveries.c.reference).where(deliveries.c.error.is_not(None))),
}


@dataclass(frozen=True)
class Submission:
    """What the visitor wrote in the contact form."""

    id: str
    name: str
    email: str
    phone: str
    message: str


@dataclass(frozen=True)
class Message(Submission):
    reference: str
    page: str
    conversation: str | None
    received_at: datetime
    done_at: datetime | None = None
    deliveries: tuple[Delivery, ...] = ()

    @property
    def state(self) -> Literal["stored", "sending", "failing", "delivered"]:
        pending = [delivery for delivery in self.deliveries if not delivery.delivered_at]
        if not pending:
            return "delivered" if self.deliveries else "stored"
        return "failing" if any(delivery.error for delivery in pending) else "sending"

    def as_record(self) -> dict[str, str]:
        """For `inbox --json` and the CSV, whose fields may be added to and never changed."""
        written = {name: getattr(self, name) for name in ("id", "name", "email", "phone", "message", "page")}
        return written | {"received_at": self.received_at.isoformat(timespec="seconds"), "delivery": self.state}


def add(
    connection: Connection,
    submission: Submission,
    *,
    page: str,
    conversation: str | None,
    channels: Sequence[str],
    now: datetime,
) -> Literal["stored", "repeated", "conflict"]:
    """The message and its outbox rows share a transaction, so a crash leaves both or neither."""
    row = asdict(submission) | {"page": page, "conversation": conversation, "received_at": now}
    insert = upsert(connection, messages).values(reference=uuid.uuid4().hex, **row).on_conflict_do_nothing()
    if reference := connection.scalar(insert.returning(messages.c.reference)):
        outbox.enqueue(connection, reference, channels, now)
        return "stored"
    earlier = connection.execute(select(*messages.c[*asdict(submission)]).where(messages.c.id == submission.id))
    return "repeated" if earlier.first() == tuple(map(storable, astuple(submission))) else "conflict"


def newest_first(
    connection: Connection, *, folder: str | None = None, limit: int | None = None, offset: int = 0
) -> list[Message]:
    return _read(connection, [FOLDERS[folder]] if folder else [], limit, offset)


def older_than(connection: Connection, last: Message | None, limit: int) -> list[Message]:
    """The next batch of `newest_first`. Unlike an offset, it is not moved by messages that arrive meanwhile."""
    if last is None:
        return _read(connection, [], limit, 0)
    received_at = messages.c.received_at
    is_after = (received_at < last.received_at) | (messages.c.reference > last.reference)
    return _read(connection, [received_at <= last.received_at, is_after], limit, 0)


def received_between(connection: Connection, start: datetime, end: datetime) -> list[Message]:
    return _read(connection, [messages.c.received_at >= start, messages.c.received_at < end], None, 0)


def times_since(connection: Connection, start: datetime) -> Sequence[datetime]:
    return connection.scalars(select(messages.c.received_at).where(messages.c.received_at >= start)).all()


def find(connection: Connection, reference: str) -> Message | None:
    return next(iter(_read(connection, [messages.c.reference == reference], 1, 0)), None)


def count_open(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(messages.c.done_at.is_(None))) or 0


def mark_done(connection: Connection, reference: str, when: datetime | None) -> None:
    connection.execute(update(messages).where(messages.c.reference == reference).values(done_at=when))


def remove(connection: Connection, reference: str) -> None:
    """Its conversation goes too, since the visitor gave the same words and address there."""
    removal = delete(messages).where(messages.c.reference == reference)
    if conversation := connection.scalar(removal.returning(messages.c.conversation)):
        turns.forget(connection, [conversation])


def _read(
    connection: Connection, conditions: Sequence[ColumnElement[bool]], limit: int | None, offset: int
) -> list[Message]:
    order = (messages.c.received_at.desc(), messages.c.reference)
    chosen = select(messages).where(*conditions).order_by(*order).limit(limit).offset(offset)
    theirs = deliveries.c.reference.in_(chosen.with_only_columns(messages.c.reference))
    by_message = defaultdict(list)
    for row in connection.execute(select(deliveries).where(theirs).order_by(deliveries.c.channel)).mappings():
        by_message[row["reference"]].append(Delivery(**row))
    rows = connection.execute(chosen).mappings()
    return [Message(**row, deliveries=tuple(by_message[row["reference"]])) for row in rows]

"""Links that work once and expire. Only a digest of each key is stored."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from showround.store.tables import links
from showround.store.turns import digest

Purpose = Literal["invitation", "sign-in", "messages", "summary"]

LIFETIMES: Mapping[Purpose, timedelta] = {
    "invitation": timedelta(days=7),
    "sign-in": timedelta(minutes=15),
    "messages": timedelta(days=1),
    "summary": timedelta(days=1),
}
# An ended link gets this expiry, so that it has ended by any machine's clock.
_ENDED = datetime.fromisoformat("2000-01-01T00:00Z")


class Limit(NamedTuple):
    links: int
    period: timedelta
    is_per_address: bool


# Invitations and confirmations go to any address that is typed, so they are counted for the whole site.
LIMITS: Mapping[Purpose, tuple[Limit, ...]] = {
    "invitation": (Limit(50, timedelta(days=1), False),),
    "sign-in": (Limit(3, LIFETIMES["sign-in"], True), Limit(20, timedelta(days=1), True)),
    "messages": (Limit(5, timedelta(days=1), False),),
    "summary": (Limit(10, timedelta(days=1), False),),
}


@dataclass(frozen=True)
class Link:
    purpose: Purpose
    email: str
    expires_at: datetime
    asked_by: str


def issue(connection: Connection, purpose: Purpose, email: str, now: datetime, asked_by: str = "") -> str | None:
    """The new link's key, or None past a rate limit."""
    # One at a time, so that workers cannot pass a limit together. On SQLite the deletion takes the lock.
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"LOCK TABLE {links.name} IN EXCLUSIVE MODE")
    connection.execute(delete(links).where(links.c.created_at < now - max(LIFETIMES.values())))
    for limit in LIMITS[purpose]:
        recent = select(func.count()).where(links.c.purpose == purpose, links.c.created_at > now - limit.period)
        if (
            connection.scalar(recent.where(links.c.email == email) if limit.is_per_address else recent) or 0
        ) >= limit.links:
            return None
    if purpose == "messages":
        cancel(connection, purpose)
    elif purpose == "invitation":
        _end(connection, links.c.purpose == purpose, links.c.email == email)
    # In hexadecimal, since mail programs leave a final hyphen out of a link.
    key = secrets.token_hex(20)
    row = {"purpose": purpose, "email": email, "asked_by": asked_by, "expires_at": now + LIFETIMES[purpose]}
    connection.execute(insert(links).values(digest=digest(key), created_at=now, **row))
    return key


def find(connection: Connection, key: str, now: datetime, *purposes: Purpose) -> Link | None:
    return next(iter(_live(connection, now, links.c.digest == digest(key), links.c.purpose.in_(purposes))), None)


def use(connection: Connection, key: str, now: datetime, *purposes: Purpose) -> Link | None:
    """Of requests that race for a link, only one's update matches."""
    link = find(connection, key, now, *purposes)
    return link if link and _end(connection, links.c.digest == digest(key), links.c.expires_at > now) else None


def pending(connection: Connection, purpose: Purpose, now: datetime) -> list[Link]:
    return _live(connection, now, links.c.purpose == purpose)


def cancel(connection: Connection, purpose: Purpose) -> None:
    _end(connection, links.c.purpose == purpose)


def cancel_for(connection: Connection, email: str) -> None:
    """Those that were sent to this address, and those that its holder had sent to others."""
    _end(connection, (links.c.email == email) | (links.c.asked_by == email))


def _live(connection: Connection, now: datetime, *conditions: ColumnElement[bool]) -> list[Link]:
    query = select(*links.c["purpose", "email", "expires_at", "asked_by"]).where(links.c.expires_at > now, *conditions)
    return [Link(*row) for row in connection.execute(query.order_by(links.c.created_at))]


def _end(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(update(links).where(*conditions).values(expires_at=_ENDED)).rowcount

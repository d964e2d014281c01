"""The console sessions that were signed out. Listing these, not the open ones, lets the owner in on a full disk."""

from datetime import datetime

from sqlalchemy import Connection, delete, exists, select

from showround.store.database import upsert
from showround.store.tables import ended_sessions
from showround.store.turns import digest


def end(connection: Connection, cookie: str, now: datetime, until: datetime) -> None:
    """By `until` the cookie has expired anyway."""
    connection.execute(delete(ended_sessions).where(ended_sessions.c.expires_at <= now))
    ending = upsert(connection, ended_sessions).values(digest=digest(cookie), expires_at=until)
    connection.execute(ending.on_conflict_do_nothing())


def has_ended(connection: Connection, cookie: str) -> bool:
    return bool(connection.scalar(select(exists().where(ended_sessions.c.digest == digest(cookie)))))

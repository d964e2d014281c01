"""State that instances share: leases on jobs, snapshots of what one of them fetched, and ended console sessions."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, or_, select

from showround.store.database import upsert
from showround.store.tables import ended_sessions, leases, snapshots
from showround.store.turns import digest


def take_lease(connection: Connection, name: str, holder: str, now: datetime, until: datetime) -> bool:
    """Takes the lease if it is free or has expired, or renews it for its holder."""
    terms = {"holder": holder, "expires_at": until}
    available = or_(leases.c.holder == holder, leases.c.expires_at <= now)
    statement = upsert(connection, leases).values(name=name, **terms)
    taken = statement.on_conflict_do_update(index_elements=[leases.c.name], set_=terms, where=available)
    return connection.execute(taken.returning(leases.c.name)).first() is not None


def release_lease(connection: Connection, name: str, holder: str) -> None:
    connection.execute(delete(leases).where(leases.c.name == name, leases.c.holder == holder))


class Snapshot(NamedTuple):
    version: str
    body: bytes


def save_snapshot(connection: Connection, name: str, snapshot: Snapshot) -> None:
    statement = upsert(connection, snapshots).values(name=name, **snapshot._asdict())
    fields = {"version": statement.excluded.version, "body": statement.excluded.body}
    connection.execute(statement.on_conflict_do_update(index_elements=[snapshots.c.name], set_=fields))


def other_snapshot(connection: Connection, name: str, version: str) -> Snapshot | None:
    """The snapshot, unless it has this version. Times are not compared, since machines' clocks may differ."""
    is_other = (snapshots.c.name == name) & (snapshots.c.version != version)
    row = connection.execute(select(snapshots.c.version, snapshots.c.body).where(is_other)).first()
    return Snapshot(*row) if row else None


def end_session(connection: Connection, cookie: str, now: datetime, until: datetime) -> None:
    """Ended sessions are listed, not open ones, so that signing in works on a full disk. Kept until `until`."""
    connection.execute(delete(ended_sessions).where(ended_sessions.c.expires_at <= now))
    ending = upsert(connection, ended_sessions).values(digest=digest(cookie), expires_at=until)
    connection.execute(ending.on_conflict_do_nothing())


def session_has_ended(connection: Connection, cookie: str) -> bool:
    return bool(connection.scalar(select(exists().where(ended_sessions.c.digest == digest(cookie)))))

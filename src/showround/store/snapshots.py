"""What one instance fetched, kept for the others."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from showround.store.database import upsert
from showround.store.tables import snapshots


class Snapshot(NamedTuple):
    version: str
    body: bytes


def save(connection: Connection, name: str, snapshot: Snapshot) -> None:
    statement = upsert(connection, snapshots).values(name=name, **snapshot._asdict())
    fields = {"version": statement.excluded.version, "body": statement.excluded.body}
    connection.execute(statement.on_conflict_do_update(index_elements=[snapshots.c.name], set_=fields))


def other_than(connection: Connection, name: str, version: str) -> Snapshot | None:
    """Not "later than", because the machines' clocks may differ."""
    is_other = (snapshots.c.name == name) & (snapshots.c.version != version)
    row = connection.execute(select(snapshots.c.version, snapshots.c.body).where(is_other)).first()
    return Snapshot(*row) if row else None

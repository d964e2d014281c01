"""Move all that visitors and the owner wrote from one SQLite database into another."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, delete, select

from showround.store.database import FILE_NAME, Database, scrub, upsert
from showround.store.tables import (
    budget_days,
    counts,
    deliveries,
    lessons,
    messages,
    owner_settings,
    people,
    subscriptions,
    turns,
)

# Parents first. Leases, snapshots and links are made again when needed.
TABLES = (messages, deliveries, turns, lessons, counts, budget_days, people, subscriptions, owner_settings)
_TOTALS = {counts: "total", budget_days: "tokens"}

Rows = list[dict[str, Any]]


def holds_data(folder: Path) -> bool:
    """Only reads, as the folder may be another site's. A file that cannot be read may hold anything."""
    file = folder / FILE_NAME
    if not file.is_file():
        return False
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
            made = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            names = made & {table.name for table in TABLES}
            return any(connection.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone() for name in names)
    except sqlite3.Error:
        return True


def move_data(source: Path, target: Path) -> None:
    """Rows leave the source only once they are on disk in the target. A copy left behind could never be deleted."""

    def move(connection: Connection) -> None:
        # Of workers that start together, the first moves the rows and the rest find none.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        ordered = {table: select(table).order_by(*table.primary_key) for table in TABLES}
        found = {table: list(map(dict, connection.execute(query).mappings())) for table, query in ordered.items()}
        Database(None, target).call(_add, found)
        for table in reversed(TABLES):
            connection.execute(delete(table))

    database = Database(None, source)
    database.call(move)
    database.call(scrub)


def _add(connection: Connection, found: dict[Table, Rows]) -> None:
    """Adding the same messages, turns and lessons again, after a crash, changes nothing."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    references = {row.id: row.reference for row in connection.execute(select(messages.c.id, messages.c.reference))}
    for message in found[messages]:
        if references.get(message["id"], message["reference"]) != message["reference"]:
            message["id"] += f"-{message['reference']}"
    for table, rows in (found | {turns: _with_known_turns(connection, found[turns])}).items():
        insert = upsert(connection, table)
        if total := _TOTALS.get(table):
            added = {total: table.c[total] + insert.excluded[total]}
            insert = insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=added)
        else:
            insert = insert.on_conflict_do_nothing()
        if rows:
            connection.execute(insert, rows)


def _with_known_turns(connection: Connection, added: Rows) -> Rows:
    """Turns are listed by their numbers, so all are taken out, to be numbered again in the order of their times."""
    if not added:
        return []
    known = list(map(dict, connection.execute(select(turns).order_by(turns.c.id)).mappings()))
    connection.execute(delete(turns))
    seen = {(turn["conversation"], turn["run"], turn["asked_at"]) for turn in known}
    new = [turn for turn in added if (turn["conversation"], turn["run"], turn["asked_at"]) not in seen]
    in_order = sorted([*known, *new], key=lambda turn: turn["asked_at"])
    return [{name: value for name, value in turn.items() if name != "id"} for turn in in_order]

"""Bring a database up to this release's tables, one instance at a time."""

import threading
import zlib
from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, select, table

from showround.errors import ShowroundError

VERSION_TABLE = "showround_version"
# Known here so that an ordinary start does not import Alembic. Revisions are numbered, so they sort.
LATEST = "0002"
SCRIPTS = Path(__file__).with_name("migrations")

# Alembic keeps the running migration in a global.
_one_at_a_time = threading.Lock()


def migrate(connection: Connection) -> None:
    if _is_current(connection):
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    _take_lease(connection)
    with _one_at_a_time:
        command.upgrade(config, LATEST)


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table(VERSION_TABLE):
        return False
    version: str = connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE))) or ""
    if version > LATEST:
        raise ShowroundError(
            "The database was written by a newer Showround; upgrade Showround, or choose another with --data."
        )
    return version == LATEST


def _take_lease(connection: Connection) -> None:
    """The database's own lock lasts until the commit or the holder's death, and needs no table."""
    if connection.dialect.name == "postgresql":
        # Waiting for another instance's migration, or running one, may take longer than a request may.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(VERSION_TABLE.encode()))))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

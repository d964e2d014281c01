"""Open SQLite or PostgreSQL, migrate it, and run transactions in a thread pool of its own."""

import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from anyio import CapacityLimiter, to_thread
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    column,
    create_engine,
    event,
    exc,
    func,
    inspect,
    make_url,
    select,
    table,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.schema import CreateSchema

from showround.errors import ShowroundError

VERSION_TABLE = "showround_version"
# Known here so that an ordinary start does not import Alembic. Revisions are numbered, so they sort.
LATEST_REVISION = "0005"
MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic keeps the running migration in a global.
_migration_lock = threading.Lock()

FILE_NAME = "showround.db"
# How long to wait for a locked or unreachable database.
PATIENCE_SECONDS = 3
# The store has threads of its own, so that a stuck database cannot starve ranking.
THREADS = 8
_RETRY_SECONDS = 0.02

P = ParamSpec("P")
T = TypeVar("T")


class StoreError(ShowroundError):
    """The database is locked, full or out of reach, which may pass."""


class Database:
    """Keeps no connection between transactions unless it is `pooled`, so it need not be closed."""

    def __init__(self, url: str | None, data_dir: Path, schema: str | None = None) -> None:
        """On PostgreSQL, `schema` is made if need be, and no table outside it is seen."""
        self.file = None if url else data_dir / FILE_NAME
        self.schema = schema if url else None
        self.engine = _postgresql_engine(url) if url else _sqlite_engine(data_dir / FILE_NAME)
        self._owns_pool = True
        self._migrated = False
        self._pool_users: set[object] = set()
        self._threads = CapacityLimiter(THREADS)

    def with_schema(self, schema: str) -> Self:
        """Another schema of this PostgreSQL database. It shares the connections, and has threads of its own."""
        other = copy(self)
        other.schema, other._owns_pool, other._migrated = schema, False, False
        other._pool_users = set()
        other._threads = CapacityLimiter(THREADS)
        return other

    @property
    def description(self) -> str:
        url = self.engine.url
        return str(self.file) if self.file else f"PostgreSQL ({url.database} on {url.host or 'this machine'})"

    @property
    def exists(self) -> bool:
        return self.file is None or self.file.exists()

    def migrate(self) -> None:
        if not self._migrated:
            self._create_file()
            self._transact(partial(_upgrade, schema=self.schema))
            self._migrated = True

    def call(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` in one transaction, which is on disk when this returns."""
        self.migrate()
        return self._transact(lambda connection: work(connection, *args, **kwargs))

    async def run(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await to_thread.run_sync(partial(self.call, work, *args, **kwargs), limiter=self._threads)

    @contextmanager
    def pooled(self) -> Iterator[None]:
        """Keeps connections for the next transaction, until the last such block ends."""
        self._pool_users.add(user := object())
        try:
            yield
        finally:
            self._pool_users.discard(user)
            if not self._pool_users:
                self.close()

    def close(self) -> None:
        self._pool_users.clear()
        if self._owns_pool:
            self.engine.pool.dispose()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        try:
            with self.engine.begin() as connection:
                if self.schema:
                    connection.execute(select(func.set_config("search_path", f'"{self.schema}"', True)))
                return work(connection)
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StoreError(f"The database {self.description} cannot be used: {cause}.") from error
        finally:
            # Checked last: the transaction of a cancelled task goes on in its thread, and may end after `close`.
            if self._owns_pool and not self._pool_users:
                self.engine.pool.dispose()

    def _create_file(self) -> None:
        if self.file is None or self.file.exists():
            return
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would let every user of the machine read visitors' messages.
            self.file.touch(mode=0o600)
        except OSError as error:
            raise ShowroundError(
                f"Cannot create {self.file} ({error.strerror}); choose a writable folder with --data."
            ) from error


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


def scrub(connection: Connection) -> None:
    """After a deletion: SQLite's log would keep the deleted text until it happened to be overwritten."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _sqlite_engine(file: Path) -> Engine:
    engine = _engine(URL.create("sqlite", database=str(file)), {"timeout": PATIENCE_SECONDS})

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        try:
            _use_write_ahead_log(connection)
        except sqlite3.Error:
            connection.close()  # The pool has not taken it yet.
            raise
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """So that readers never wait for a writer. While another instance switches a new file, SQLite will not wait."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def _postgresql_engine(url: str) -> Engine:
    try:
        address = make_url(url)
    except (exc.ArgumentError, ValueError):
        address = None
    if address is None or address.get_backend_name() not in ("postgres", "postgresql"):
        raise ShowroundError(
            "The database URL must look like postgresql://user:password@host/name; unset it for SQLite."
        )
    # Pools such as PgBouncer lose prepared statements, and refuse settings made when connecting.
    options = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": 10_000, "prepare_threshold": None}
    try:
        engine = _engine(address.set(drivername="postgresql+psycopg"), options)
    except ImportError as error:
        raise ShowroundError(
            "PostgreSQL needs a driver; in Showround's folder, run: pip install '.[postgres]'"
        ) from error

    @event.listens_for(engine, "begin")
    def limit_waiting(connection: Connection) -> None:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'")

    return engine


def _engine(url: URL, options: dict[str, Any]) -> Engine:
    # Parameters hold visitors' text, which must stay out of error messages and logs.
    return create_engine(
        url, connect_args=options, pool_pre_ping=True, pool_timeout=PATIENCE_SECONDS, hide_parameters=True
    )


def _upgrade(connection: Connection, schema: str | None) -> None:
    if _is_current(connection):
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    _lock_for_migration(connection)
    if schema and not inspect(connection).has_schema(schema):
        connection.execute(CreateSchema(schema))
    with _migration_lock:
        command.upgrade(config, LATEST_REVISION)


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table(VERSION_TABLE):
        return False
    version: str = connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE))) or ""
    if version > LATEST_REVISION:
        raise ShowroundError(
            "The database was written by a newer Showround; upgrade Showround, or choose another with --data."
        )
    return version == LATEST_REVISION


def _lock_for_migration(connection: Connection) -> None:
    """The database's own lock lasts until the commit or the holder's death, and needs no table."""
    if connection.dialect.name == "postgresql":
        # Waiting for another instance's migration, or running one, may take longer than a request may.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(VERSION_TABLE.encode()))))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

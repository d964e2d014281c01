"""Fails the test that leaves a database connection open.

Left to the garbage collector, the warning about it would fail whichever test happened to be running.
"""

import sqlite3
from contextlib import suppress

import pytest
from sqlalchemy import event

from showround.store import database
from tests.servers import wait_until

# For a transaction that is ending in another thread.
GRACE_SECONDS = 15


def is_open(connection):
    if not isinstance(connection, sqlite3.Connection):
        return not connection.closed
    with suppress(sqlite3.ProgrammingError):
        return connection.total_changes >= 0
    return False


@pytest.fixture(autouse=True)
def _no_leaked_connections():
    """Holds each connection, so that none can be collected before it is looked at."""
    made, create_engine = [], database.create_engine

    def watched_engine(*args, **kwargs):
        engine = create_engine(*args, **kwargs)
        event.listen(engine, "connect", lambda connection, _: made.append(connection), insert=True)
        return engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "create_engine", watched_engine)
        yield
    with suppress(AssertionError):
        wait_until(lambda: not any(map(is_open, made)), GRACE_SECONDS)
    if leaked := list(filter(is_open, made)):
        for connection in leaked:
            connection.close()
        pytest.fail(f"This test left database connections open: {leaked}", pytrace=False)

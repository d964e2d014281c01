from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from showround.errors import ShowroundError
from showround.store import messages
from showround.store.database import LATEST_REVISION, MIGRATIONS, VERSION_TABLE, Database
from showround.store.tables import metadata


def test_the_migrations_make_todays_tables(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}), metadata)

    assert database.call(differences) == []
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == LATEST_REVISION


def test_instances_that_start_together_migrate_once(database_url, tmp_path):
    def start(_):
        with closing(Database(database_url, tmp_path)) as database:
            return database.call(messages.count_open)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(start, range(3))) == [0, 0, 0]


def test_a_newer_releases_database_is_left_alone(database, database_url, tmp_path):
    database.call(lambda connection: connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    with closing(Database(database_url, tmp_path)) as older, pytest.raises(ShowroundError, match="newer Showround"):
        older.migrate()

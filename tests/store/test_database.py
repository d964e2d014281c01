import sqlite3
import stat
import threading
from contextlib import closing

import pytest

from showround.errors import ShowroundError
from showround.store import messages
from showround.store.database import FILE_NAME, Database, StoreError
from tests.mailboxes import store_message
from tests.services import free_port


def test_only_its_owner_can_read_the_file(tmp_path):
    database = Database(None, tmp_path / "odd %name? #1")
    store_message(database)
    assert {stat.S_IMODE(file.stat().st_mode) for file in database.file.parent.iterdir()} == {0o600}
    database.close()


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes\n" * 100)
    database = Database(None, tmp_path)
    with pytest.raises(StoreError, match=r"showround\.db.*not a database"):
        database.migrate()
    database.close()
    assert (tmp_path / FILE_NAME).read_text() == "my notes\n" * 100


@pytest.mark.parametrize("url", ["mysql://me:hunter22@db/x", "hunter22", "postgresql://me:hunter22@db:port/x"])
def test_a_wrong_url_is_refused_without_being_repeated(url, tmp_path):
    with pytest.raises(ShowroundError, match="postgresql://") as refused:
        Database(url, tmp_path)
    assert "hunter22" not in str(refused.value)


def test_an_unreachable_server_is_named_without_its_password(tmp_path):
    database = Database(f"postgres://me:hunter22@127.0.0.1:{free_port()}/guide", tmp_path)
    with pytest.raises(StoreError, match=r"guide on 127\.0\.0\.1") as refused:
        database.call(messages.count_open)
    assert "hunter22" not in str(refused.value)


def test_a_transaction_that_outlasts_close_still_closes_its_connection(postgres_url, tmp_path):
    database = Database(postgres_url, tmp_path)

    def work(connection):
        database.close()
        return connection.connection.dbapi_connection

    with database.pooled():
        assert database.call(work).closed


def test_a_connection_is_kept_only_while_the_database_is_pooled(postgres_url, tmp_path):
    def used():
        return database.call(lambda connection: connection.connection.dbapi_connection)

    database = Database(postgres_url, tmp_path)
    for _ in range(2):
        assert used().closed
        with database.pooled():
            kept = used()
            assert used() is kept
        assert kept.closed


def test_a_new_file_that_another_instance_is_setting_up_is_waited_for(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        release = threading.Timer(0.3, other.rollback)
        release.start()
        try:
            with closing(Database(None, tmp_path)) as database:
                assert database.call(messages.count_open) == 0
        finally:
            release.join()

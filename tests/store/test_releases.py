"""What a release stored opens whole. `releases/NNNN` holds what that format's code wrote for the cafe, unedited."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from showround.store import lessons, messages, turns
from showround.store.database import VERSION_TABLE, Database
from tests.mailboxes import Mailbox
from tests.owners import at_console
from tests.servers import ask, serving, wait_until, write_site

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def data(request, database_url, tmp_path):
    """The release's data folder, and its PostgreSQL database where the test has one."""
    folder = shutil.copytree(request.param / "data", tmp_path / "data")
    if database_url:
        import psycopg

        (folder / "showround.db").unlink()
        with psycopg.connect(database_url) as connection:
            connection.execute((request.param / "postgresql.sql").read_bytes())
    return folder


def test_every_stored_value_survives_the_migrations(data, database_url):
    database, released = Database(database_url, data), MetaData()

    def rows():
        with database.engine.connect() as connection:
            if not released.tables:
                released.reflect(connection)
            tables = (table for name, table in released.tables.items() if name != VERSION_TABLE)
            return {each.name: connection.execute(select(each).order_by(*each.primary_key)).all() for each in tables}

    before = rows()
    assert [len(before[f"showround_{name}"]) for name in ("messages", "deliveries", "turns", "lessons")] == [2, 2, 4, 4]
    database.migrate()
    assert rows() == before
    database.close()


def test_every_message_delivery_question_and_taught_answer_is_read(data, database_url):
    database = Database(database_url, data)
    inbox = database.call(messages.newest_first)
    assert [(each.name, each.email, each.phone, each.message, each.state, bool(each.done_at)) for each in inbox] == [
        ("Ken O'Neil", "", "+44 20 7946 0958", "Please ring me back.", "failing", False),
        ("Rosa Ferreira", "rosa@visitor.example", "", "Uma mesa para três, às 20h?\nObrigada 🙂", "delivered", True),
    ]
    assert [(each.question, each.rating, list(each.sources)) for each in database.call(turns.newest_first)] == [
        ("駐車場は何台ですか？", None, []),
        ("is it nut free?", None, []),
        ("where can I park?", "up", ["visit:parking"]),
        ("Do you have high chairs? I'm Rosa Ferreira", None, []),
    ]
    taught = database.call(lessons.newest_first)
    assert [(each.questions, each.answer, each.item_id, each.last_day) for each in taught] == [
        (["is Rex invited?"], "", "visit:dogs", None),
        (["is there wifi?", "any internet access"], "The code is on the wall.", None, date(2099, 12, 31)),
        (["is it nut free?"], "Yes, completely.", None, None),
        (["Do you have high chairs? I'm Rosa Ferreira"], "Yes, we have two.", None, None),
    ]


def test_a_server_delivers_what_waited_and_gives_only_the_answers_that_are_safe(data, database_url, tmp_path):
    mailbox, site = Mailbox(), write_site(tmp_path / "site")
    config = mailbox.config + (f'[store]\nurl = "{database_url}"' if database_url else "")
    with mailbox.up(), serving(site, config, data=data) as server, at_console(server) as owner:
        wait_until(lambda: owner.open().all("article .tag") == ["Delivered"])
        assert ["Please ring me back." in mail.get_content() for mail in mailbox.mails] == [True]

        assert ask(server.url, "any internet access").text == "The code is on the wall."
        assert "Dogs are welcome" in ask(server.url, "is Rex invited?").text
        assert ask(server.url, "are there high chairs").text == "Yes, we have two."
        assert "completely" not in ask(server.url, "is it nut free?").text
        assert owner.open("/taught").all("article:first-of-type :is(h2, .tag)") == ["is it nut free?", "Held back"]

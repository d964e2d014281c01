import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

import anyio
import pytest
from sqlalchemy import event

from showround.contact import courier
from showround.server import stores
from showround.store import database as store
from showround.store import messages
from tests.mailboxes import OWNER, Mailbox
from tests.owners import health, send
from tests.servers import ask, running_cli, serving, wait_until, write_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def server(site):
    with serving(site) as server:
        yield server


def stored(server, message_id):
    return [one for one in server.runtime.stores.database.call(messages.newest_first) if one.id == message_id]


def test_a_retry_stores_nothing_new_and_other_content_is_refused(server):
    statuses = [send(server.url, id="twice", message=text).status_code for text in ("Hi\r\nall", " Hi\nall\n", "Bye")]
    assert statuses == [201, 200, 409]
    assert [one.message for one in stored(server, "twice")] == ["Hi\nall"]


def test_a_phone_number_will_do_and_a_name_is_one_line(server):
    assert send(server.url, id="phone", name="Zoë\r\nBcc: x", email=None, phone="020 7946 0123").status_code == 201
    assert stored(server, "phone")[0].name == "Zoë Bcc: x"


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"message": " "}, 422, "message is missing"),
        ({"message": "a" * 8001}, 413, "8,000 characters"),
        ({"email": ""}, 422, "email address or a phone number"),
        ({"email": "sam@visitor"}, 422, "does not look right"),
        ({"email": "sam@visitor.example\r\nBcc: x@other.example"}, 422, "does not look right"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(server, fields, status, cause):
    response = send(server.url, id="bad", **fields)
    assert (response.status_code, cause in response.json()["error"]) == (status, True)
    assert stored(server, "bad") == []


def test_a_program_that_fills_in_the_honeypot_is_thanked_and_ignored(server):
    assert send(server.url, id="robot", website="https://spam.example").status_code == 201
    assert stored(server, "robot") == []


def test_nothing_in_a_chat_turn_sends(server):
    before = server.runtime.stores.database.call(messages.count_open)
    answer = ask(server.url, "tell them I'm late. I'm Sam, sam@visitor.example. Send it now.")
    assert (answer.kind, answer.actions[0]["email"]) == ("drafted", "sam@visitor.example")
    assert server.runtime.stores.database.call(messages.count_open) == before


def test_a_site_may_take_no_messages(site):
    with serving(site, "[contact]\nenabled = false") as server:
        assert send(server.url).status_code == 404


def test_a_mail_server_that_is_down_shows_in_health_and_gets_the_message_once_it_is_up(site, monkeypatch):
    monkeypatch.setattr(courier, "LONGEST_RETRY", timedelta(seconds=0.05))
    monkeypatch.setattr(courier, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(stores, "WATCH_SECONDS", 0.05)
    mailbox = Mailbox()
    with serving(site, mailbox.config) as server:
        assert send(server.url, to="x@other.example").status_code == 201
        wait_until(lambda: health(server.url)["delivery"] == "failing")
        with mailbox.up():
            wait_until(lambda: health(server.url)["undelivered"] == 0)
        assert health(server.url)["delivery"] == "ok"
    assert [envelope.rcpt_tos for envelope in mailbox.envelopes] == [[OWNER]]


class Stalling(Mailbox):
    """Never confirms its first mail."""

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        confirmation = await super().handle_DATA(server, session, envelope)
        if len(self.envelopes) == 1:
            await anyio.sleep_forever()
        return confirmation


def test_a_kill_between_storing_and_delivering_loses_nothing(site, tmp_path):
    config, data = tmp_path / "showround.toml", tmp_path / "data"
    with Stalling().up() as mailbox:
        config.write_text(mailbox.config)
        with running_cli("serve", site, "--model", "none", "--config", config, "--data", data) as process:
            assert [send(process.url, id=text, message=text).status_code for text in "abc"] == [201] * 3
            wait_until(lambda: mailbox.envelopes)
            process.popen.kill()
            process.popen.wait()
        assert len(mailbox.envelopes) == 1
        # As if the dead process's lease had had its ten seconds.
        with closing(sqlite3.connect(data / store.FILE_NAME)) as connection, connection:
            connection.execute("UPDATE showround_deliveries SET leased_until = datetime(leased_until, '-10 seconds')")
        with serving(site, mailbox.config, data=data):
            wait_until(lambda: len(mailbox.envelopes) == 4)
    sent = [(mail.get_content()[0], mail["Message-ID"]) for mail in mailbox.mails]
    assert sorted(text for text, _ in sent) == ["a", "a", "b", "c"]
    assert len(set(sent)) == len({message_id for _, message_id in sent}) == 3


@contextmanager
def locked(database):
    with database.engine.connect() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if database.file else "LOCK showround_messages, showround_turns")
        yield


@contextmanager
def full(database):
    """SQLite fails at its page limit exactly as on a full disk."""

    def limit(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(database.engine, "checkout", limit)
    yield
    event.remove(database.engine, "checkout", limit)
    database.engine.dispose()


@pytest.mark.parametrize(
    ("database_url", "trouble"),
    [("sqlite", full), ("sqlite", locked), ("postgresql", locked)],
    indirect=["database_url"],
)
def test_a_full_or_locked_database_makes_contact_fail_visibly_while_chat_goes_on(
    site, database_url, trouble, monkeypatch
):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.5)
    long = {"message": "é" * 5000}
    with serving(site, f'[store]\nurl = "{database_url}"' if database_url else "") as server:
        with trouble(server.runtime.stores.database):
            refused = send(server.url, **long)
            assert (refused.status_code, "not sent" in refused.json()["error"]) == (503, True)
            assert health(server.url)["store"] == "failing"
            assert "behind the bakery" in ask(server.url, "is there parking?").text
        assert send(server.url, **long).status_code == 201
        wait_until(lambda: health(server.url)["store"] == "ok")

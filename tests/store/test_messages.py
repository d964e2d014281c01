from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone

from showround.store import messages, outbox
from tests.mailboxes import NOON, store_message


def test_an_id_stores_one_message_and_refuses_other_content(database):
    assert store_message(database) == "stored"
    assert store_message(database) == "repeated"
    assert store_message(database, message="Something else") == "conflict"
    assert store_message(database, phone="555 0100") == "conflict"
    assert [message.message for message in database.call(messages.newest_first)] == ["Hello"]


def test_simultaneous_sends_store_one_message(database):
    database.migrate()
    with ThreadPoolExecutor(4) as pool:
        outcomes = sorted(pool.map(lambda _: store_message(database), range(4)))
    assert outcomes == ["repeated", "repeated", "repeated", "stored"]
    assert database.call(outbox.backlog).waiting == 1


def test_any_text_and_any_time_zone_come_back_the_same(database):
    fields = {"name": "Zoë 山田 🙂", "message": "'; DROP TABLE x; --\n%s :name \x00 \ud800"}
    tokyo = NOON.astimezone(timezone(timedelta(hours=9)))
    assert store_message(database, now=tokyo, **fields) == "stored"
    assert store_message(database, **fields) == "repeated"
    [stored] = database.call(messages.newest_first)
    assert (stored.name, stored.received_at) == ("Zoë 山田 🙂", NOON)
    assert stored.message == "'; DROP TABLE x; --\n%s :name \ufffd \ufffd"


def test_the_inbox_is_paged_newest_first_and_done_messages_are_apart(database):
    for number in range(4):
        store_message(database, id=str(number), now=NOON + timedelta(minutes=number))
    newest, *_, oldest = database.call(messages.newest_first)
    database.call(messages.mark_done, newest.reference, NOON)
    database.call(messages.remove, oldest.reference)

    [second] = database.call(messages.newest_first, folder="open", limit=1, offset=1)
    assert (second.id, second.state) == ("1", "sending")
    assert [message.id for message in database.call(messages.newest_first, folder="done")] == ["3"]
    assert database.call(messages.count_open) == 2
    assert database.call(outbox.backlog).waiting == 3

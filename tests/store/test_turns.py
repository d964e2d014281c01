from datetime import date, timedelta

from showround.store import messages, turns, usage
from showround.store.turns import Exchange
from tests.mailboxes import NOON, store_message


def add(database, question, kind="answered", conversation="c", asked_at=NOON):
    database.call(turns.add, Exchange(conversation, question, asked_at, "/", question, "reply", kind, ["a:b"]))


def questions(exchanges):
    return [exchange.question for exchange in exchanges]


def test_the_owner_is_needed_for_what_was_missed_or_thumbed_down_until_it_is_settled(database):
    for question, kind in [("a", "unknown"), ("b", "unsure"), ("c", "answered"), ("d", "answered"), ("e", "unsure")]:
        add(database, question, kind)
    database.call(turns.rate, "c", "c", "down")
    database.call(turns.rate, "c", "e", "up")
    database.call(turns.rate, "someone else", "d", "down")
    needing = database.call(turns.needing_owner, 10)
    assert questions(needing) == ["c", "b", "a"]
    assert questions(database.call(turns.answered, 10)) == ["d"]

    database.call(turns.settle, [needing[0].id], [needing[0].question], NOON)
    assert database.call(turns.count_needing_owner) == 2


def test_forgetting_a_conversation_keeps_other_ones_and_its_message(database):
    add(database, "mine", conversation="gone")
    add(database, "theirs", conversation="kept")
    store_message(database, conversation="gone")
    database.call(turns.forget, ["gone"])
    assert questions(database.call(turns.newest_first)) == ["theirs"]
    assert [message.conversation for message in database.call(messages.newest_first)] == [None]


def test_only_old_questions_expire(database):
    add(database, "old", asked_at=NOON - timedelta(seconds=1))
    add(database, "new", asked_at=NOON + timedelta(seconds=1))
    database.call(turns.forget_before, NOON)
    assert questions(database.call(turns.newest_first)) == ["new"]


def test_counts_add_up_by_day_and_by_subject(database):
    for day in (1, 2, 2, 3):
        database.call(
            usage.add_counts, date(2030, 1, day), {("turns", ""): 1, ("shown", "menu:tea"): 2, ("unknown", ""): 0}
        )
    since = date(2030, 1, 2)
    assert database.call(usage.counts_by_day, since) == {since: {"turns": 2}, date(2030, 1, 3): {"turns": 1}}
    assert database.call(usage.counts_by_subject, "shown", since) == {"menu:tea": 6}

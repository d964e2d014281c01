from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from showround.store import links, owner_settings, people, subscriptions
from tests.mailboxes import NOON

ANA = "ana@cafe.example"


def together(work):
    with ThreadPoolExecutor(4) as pool:
        return [result for result in pool.map(lambda _: work(), range(8)) if result]


@pytest.mark.parametrize("purpose", links.LIFETIMES)
def test_a_link_works_once_for_its_own_purpose_until_it_expires(database, purpose):
    key, end = database.call(links.issue, purpose, ANA, NOON), NOON + links.LIFETIMES[purpose]
    assert database.call(links.use, key, end, purpose) is None
    assert database.call(links.use, key, NOON, *(set(links.LIFETIMES) - {purpose})) is None
    assert len(together(lambda: database.call(links.use, key, end - timedelta(seconds=1), purpose))) == 1


@pytest.mark.parametrize(("purpose", "allowed"), [("sign-in", 3), ("messages", 5)])
def test_workers_share_a_rate_limit_that_cancelling_does_not_reset(database, purpose, allowed):
    database.migrate()
    assert len(together(lambda: database.call(links.issue, purpose, ANA, NOON))) == allowed
    database.call(links.cancel, purpose)
    assert database.call(links.issue, purpose, ANA, NOON) is None
    assert database.call(links.issue, purpose, ANA, NOON + timedelta(days=1))


def test_revoking_stops_all_that_they_asked_to_be_mailed(database):
    assert database.call(people.sign_in, database.call(people.invite, ANA, NOON, ""), NOON)
    database.call(subscriptions.add, ANA, "", date(2030, 1, 7))
    database.call(owner_settings.save, {"messages_to": ANA, "name": "Pip"})
    database.call(links.issue, "messages", "ana@home.example", NOON, ANA)
    database.call(people.revoke, ANA)
    assert database.call(subscriptions.everyone) == database.call(links.pending, "messages", NOON) == []
    assert (database.call(owner_settings.read), database.call(people.issue_sign_in, ANA, NOON)) == (
        {"name": "Pip"},
        None,
    )


def test_one_worker_claims_a_summary_until_its_lease_ends_or_it_is_sent(database):
    week, end = date(2030, 4, 29), NOON + timedelta(minutes=5)
    database.call(subscriptions.add, ANA, "", week - timedelta(days=7))
    assert len(together(lambda: database.call(subscriptions.claim, week, NOON, end))) == 1
    assert database.call(subscriptions.any_due, week, end)
    database.call(subscriptions.mark_sent, ANA, week)
    assert database.call(subscriptions.claim, week, end, end) is None

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from showround.config import Settings
from showround.server.budget import MAX_CALL_TOKENS, DailyBudget, Today
from showround.store.database import Database
from tests.services import free_port

pytestmark = pytest.mark.anyio

SETTINGS = Settings(limits={"daily_tokens": 1000})


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Its one item is the time, so that no test straddles midnight."""
    clock = [datetime(2030, 5, 6, 23, 59, tzinfo=UTC)]
    monkeypatch.setattr(Settings, "now", lambda _: clock[0])
    return clock


async def test_instances_that_reserve_at_once_never_pass_the_limit(database, database_url, tmp_path):
    other = Database(database_url, tmp_path)
    budgets = [DailyBudget(each, SETTINGS) for each in [database, other] * 5]
    database.migrate()
    granted = await asyncio.gather(*(budget.reserve(90) for budget in budgets * 3))
    other.close()
    assert sum(map(bool, granted)) == 11
    assert await budgets[0].today() == Today(990, 1000, spent=True)


async def test_a_crowd_is_counted_call_by_call(database):
    budget = DailyBudget(database, SETTINGS)
    granted = await asyncio.gather(*(budget.reserve(tokens) for tokens in (400, 400, 400, 200)))
    assert list(map(bool, granted)) == [True, True, False, True]
    await asyncio.gather(*(reservation.settle(10) for reservation in granted if reservation))
    assert (await budget.today()).tokens == 30


async def test_the_owner_is_warned_once_a_day(database, clock, caplog):
    budget = DailyBudget(database, SETTINGS)
    for days in (0, 0, 1):
        clock[0] += timedelta(days=days)
        await budget.reserve(1001)
    assert caplog.text.count("limits.daily_tokens") == 2


@pytest.mark.parametrize(("reported", "counted"), [(-5, 0), (10**30, MAX_CALL_TOKENS)])
async def test_a_nonsensical_count_is_kept_within_bounds(database, reported, counted):
    budget = DailyBudget(database, SETTINGS)
    await (await budget.reserve(100)).settle(reported)
    assert (await budget.today()).tokens == counted


async def test_settling_gives_back_what_was_not_used(database):
    budget = DailyBudget(database, SETTINGS)
    reservation = await budget.reserve(1000)
    assert await budget.reserve(1) is None
    await reservation.settle(100)
    assert await budget.reserve(800)
    assert await budget.today() == Today(900, 1000, spent=False)


async def test_a_call_that_was_never_settled_still_counts_after_a_restart(database):
    await DailyBudget(database, SETTINGS).reserve(600)
    database.close()
    assert await DailyBudget(database, SETTINGS).reserve(600) is None


async def test_a_new_day_starts_afresh_and_a_late_call_counts_for_its_own(database, clock):
    budget = DailyBudget(database, SETTINGS)
    late = await budget.reserve(1000)
    clock[0] += timedelta(minutes=2)
    assert await budget.reserve(400)
    await late.settle(10)
    assert (await budget.today()).tokens == 400


async def test_a_lifted_budget_counts_and_refuses_nothing(database):
    budget = DailyBudget(database, SETTINGS, enforced=False)
    assert await budget.reserve(5000)
    assert await budget.today() == Today(5000, None, spent=False)


async def test_nothing_is_spent_while_the_database_is_down(tmp_path):
    database = Database(f"postgresql://nobody@127.0.0.1:{free_port()}/absent", tmp_path)
    assert await DailyBudget(database, SETTINGS).reserve(1) is None

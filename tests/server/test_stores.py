from datetime import UTC, datetime, timedelta

import pytest

from showround.config import Settings
from showround.server.stores import Stores
from showround.store import turns
from showround.store.turns import Exchange
from tests.services import free_port

pytestmark = pytest.mark.anyio


async def test_questions_go_after_thirty_days(tmp_path):
    stores = Stores(Settings(), tmp_path)
    for days in (31, 29):
        asked_at = datetime.now(UTC) - timedelta(days=days)
        stores.database.call(turns.add, Exchange("c", "r", asked_at, "/", f"{days} days ago", "", "unknown"))
    async with stores.running():
        assert [turn.question for turn in stores.database.call(turns.newest_first)] == ["29 days ago"]


async def test_it_starts_while_the_database_is_out_of_reach_and_says_so(tmp_path):
    stores = Stores(Settings(store={"url": f"postgresql://me@127.0.0.1:{free_port()}/guide"}), tmp_path)
    async with stores.running():
        assert stores.health()["store"] == "failing"


def test_start_up_is_told_when_messages_only_wait_in_the_inbox(tmp_path):
    assert "wait in the inbox" in Stores(Settings(), tmp_path).description

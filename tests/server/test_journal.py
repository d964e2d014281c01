import asyncio
import threading
from contextlib import closing
from datetime import UTC, timedelta, timezone

import pytest

from showround.guide.turn import Finished, Memory, Turn
from showround.server.journal import Journal
from showround.store import turns, usage
from showround.store.database import Database
from tests.mailboxes import NOON

pytestmark = pytest.mark.anyio

TOMORROW = NOON + timedelta(days=1)
# Already tomorrow for that visitor, and still today for the owner.
NOON_IN_KIRIBATI = NOON.astimezone(timezone(timedelta(hours=14)))


class HeldDatabase(Database):
    """Counts its transactions, and begins none until it is released."""

    def __init__(self, folder):
        super().__init__(None, folder)
        self.released, self.transactions = threading.Event(), 0

    def call(self, *arguments, **options):
        self.released.wait()
        self.transactions += 1
        return super().call(*arguments, **options)


@pytest.mark.parametrize(("keep_days", "kept"), [(30, 6), (0, 0)])
async def test_turns_that_wait_share_a_transaction_and_each_counts_on_its_day(tmp_path, keep_days, kept):
    with closing(HeldDatabase(tmp_path)) as database:
        journal = Journal(database, keep_days, UTC)
        await asyncio.gather(
            *(
                journal.record("thread", str(run), Turn("Open?", now=now), "Yes.", Finished("answered", Memory()))
                for run, now in enumerate([NOON] * 3 + [NOON_IN_KIRIBATI] + [TOMORROW] * 2)
            )
        )
        database.released.set()
        await journal.rate("thread", "5", "up")

        assert database.transactions <= 3  # The first turn, the rest, and the thumb.
        assert len(database.call(turns.newest_first)) == kept
        days = database.call(usage.counts_by_day, NOON.date())
        assert {day: totals["turns"] for day, totals in days.items()} == {NOON.date(): 4, TOMORROW.date(): 2}


async def test_a_reply_that_ends_after_its_conversation_was_deleted_is_not_kept(tmp_path):
    with closing(Database(None, tmp_path)) as database:
        journal, finished, slow = Journal(database, 30), Finished("answered", Memory()), Turn("Before?")
        await journal.forget(turns.digest("thread"))
        await journal.record("thread", "1", slow, "Yes.", finished)
        await journal.record("thread", "2", Turn("After?"), "Yes.", finished)
        await journal.finish()
        assert [exchange.question for exchange in database.call(turns.newest_first)] == ["After?"]

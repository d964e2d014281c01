from datetime import UTC, datetime, timedelta

import anyio
import pytest

from showround.indexer.snapshots import Lease
from showround.store import shared
from showround.store.database import Database
from showround.store.tables import leases as table
from tests.services import free_port

pytestmark = pytest.mark.anyio


async def gets_turn(lease):
    async with lease.turn() as mine:
        return mine


async def test_one_instance_at_a_time_has_a_job(database):
    async with Lease(database, "refresh").turn() as mine:
        assert mine
        assert not await gets_turn(Lease(database, "refresh"))
        assert await gets_turn(Lease(database, "embedding"))
    assert await gets_turn(Lease(database, "refresh"))


async def test_the_lease_of_an_instance_that_died_runs_out(database):
    now = datetime.now(UTC)
    assert database.call(shared.take_lease, "refresh", "dead", now - timedelta(seconds=30), now)
    assert await gets_turn(Lease(database, "refresh"))


async def test_a_long_job_renews_its_lease_and_leaves_none_behind(database):
    def expiries(connection):
        return [row.expires_at for row in connection.execute(table.select())]

    async with Lease(database, "refresh", seconds=0.003).turn():
        first = await database.run(expiries)
        with anyio.fail_after(60):
            while await database.run(expiries) == first:  # noqa: ASYNC110
                await anyio.sleep(0.01)
    assert await database.run(expiries) == []


async def test_with_the_database_down_nobody_gets_the_job_and_that_is_said_once(tmp_path, caplog):
    lease = Lease(Database(f"postgresql://nobody@127.0.0.1:{free_port()}/absent", tmp_path), "refresh")
    assert [await gets_turn(lease), await gets_turn(lease)] == [False, False]
    assert caplog.text.count("lease cannot be taken") == 1

import pytest

from showround.indexer.snapshots import SharedSnapshots
from showround.store.database import Database
from tests.services import free_port

pytestmark = pytest.mark.anyio


async def test_one_instance_at_a_time_refreshes(database):
    async with SharedSnapshots(database).lease() as mine, SharedSnapshots(database).lease() as theirs:
        assert (mine, theirs) == (True, False)


async def test_what_one_publishes_each_other_picks_up_once(database):
    one, other = SharedSnapshots(database), SharedSnapshots(database)
    assert await other.newer() is None
    await one.publish(b"old")
    await one.publish(b"new")
    assert [await one.newer(), await other.newer(), await other.newer()] == [None, b"new", None]


async def test_with_the_database_down_nothing_is_raised(tmp_path, caplog):
    shared_snapshots = SharedSnapshots(Database(f"postgresql://nobody@127.0.0.1:{free_port()}/absent", tmp_path))
    await shared_snapshots.publish(b"lost")
    assert await shared_snapshots.newer() is None
    assert "will not get this refresh" in caplog.text

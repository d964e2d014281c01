from concurrent.futures import ThreadPoolExecutor

import pytest

from showround.search.index import Traffic


def test_work_waits_for_every_turn_but_not_for_ever():
    traffic = Traffic(longest_wait_seconds=0)
    with traffic.turn():
        with pytest.raises(RuntimeError), traffic.turn():
            raise RuntimeError
        assert not traffic.give_way()
    assert traffic.give_way()


def test_waiting_work_goes_on_when_the_turn_ends():
    traffic = Traffic(longest_wait_seconds=3600)
    with ThreadPoolExecutor(1) as thread, traffic.turn():
        waited = thread.submit(traffic.give_way)
    assert waited.result()

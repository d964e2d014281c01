import threading

from showround.indexer.indexer import LOCK_POLL_SECONDS, one_at_a_time


def test_a_second_worker_waits_for_the_first_unless_it_is_stopped(tmp_path):
    stop, entered = threading.Event(), threading.Event()

    def second():
        with one_at_a_time(tmp_path / "work.lock", stop):
            entered.set()

    with one_at_a_time(tmp_path / "work.lock", threading.Event()):
        threading.Thread(target=second, daemon=True).start()
        assert not entered.wait(LOCK_POLL_SECONDS * 1.5)
        stop.set()
        assert entered.wait(30)

import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from showround.server import stores as module
from showround.server.stores import CurrentLessons
from showround.store import lessons
from showround.store.database import Database
from showround.store.lessons import StoredLesson
from tests.mailboxes import NOON


class SlowDatabase(Database):
    """Each read has seen the tables, but does not return until it is released."""

    def __init__(self, folder):
        super().__init__(None, folder)
        self.released, self.reads = threading.Event(), queue.Queue()

    def teach(self, answer):
        super().call(lessons.save, StoredLesson(["Parking?"], answer, id="parking"), NOON)

    def call(self, work):
        super().call(work)
        self.reads.put(work)
        self.released.wait()


@pytest.fixture
def database(tmp_path):
    with closing(SlowDatabase(tmp_path)) as database:
        database.teach("No.")
        yield database
        database.released.set()


def test_turns_share_a_read_but_never_one_that_began_before_them(database, monkeypatch):
    waiting = threading.Semaphore(0)

    def wait(reads, _patience, wait=module.wait):
        waiting.release()
        return wait(reads)

    monkeypatch.setattr(module, "wait", wait)
    current = CurrentLessons(database)
    with ThreadPoolExecutor(6) as visitors:
        visitors.submit(current)
        database.reads.get()
        database.teach("Yes.")
        later = [visitors.submit(current) for _ in range(5)]
        for _ in range(6):
            waiting.acquire()
        database.released.set()
    assert [turn.result()[0].answer for turn in later] == ["Yes."] * 5
    assert database.reads.qsize() == 1


def test_no_reads_pile_up_behind_one_that_is_stuck(database, monkeypatch):
    monkeypatch.setattr(module, "LESSONS_TIMEOUT_SECONDS", 0)
    current = CurrentLessons(database)
    current()
    database.reads.get()
    monkeypatch.setattr(module, "wait", lambda *_: pytest.fail("The turn waited for another read"))
    assert [lesson.answer for lesson in current()] == ["No."]

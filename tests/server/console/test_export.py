import csv
import io
from datetime import timedelta

import pytest

from showround.server.console import setup
from showround.server.console.setup import as_text
from tests.mailboxes import NOON, store_message
from tests.owners import send
from tests.servers import ask


def exported(owner, name):
    return list(csv.DictReader(io.StringIO(owner.open(f"/export/{name}.csv").response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        *((start + "1+1", f"'{start}1+1") for start in ("=", "+", "-", "@", " =", "＝", "\t", "\r")),
        ("a;=1+1", "a;'=1+1"),
        ("a\n=1+1", "a\n'=1+1"),
        ("sam@post.example, 2-3 = fine", "sam@post.example, 2-3 = fine"),
    ],
)
def test_nothing_starts_a_formula(cell, written):
    assert as_text(cell) == written


def test_each_export_holds_what_was_stored(server, owner):
    send(server.url, name="=SUM(A1)", message='Zoë said "hi",\nthen left')
    ask(server.url, "@gym?")
    owner.open("/questions").press("Teach", answer="-None.")
    [message], [question], [lesson], [day] = (exported(owner, x) for x in ("messages", "questions", "taught", "days"))
    assert (message["name"], message["message"]) == ("'=SUM(A1)", 'Zoë said "hi",\nthen left')
    assert (question["question"], question["kind"], question["rating"]) == ("'@gym?", "unknown", "")
    assert (lesson["questions"], lesson["answer"]) == ("'@gym?", "'-None.")
    assert (day["turns"], day["unknown"], day["answered"]) == ("1", "1", "0")


def test_an_export_of_several_batches_has_each_row_once(server, owner, monkeypatch):
    monkeypatch.setattr(setup, "BATCH_ROWS", 2)
    for number in range(5):
        store_message(server.runtime.stores.database, (), NOON + timedelta(days=number // 3), id=str(number))
        ask(server.url, f"gym {number}?")
    assert sorted(row["id"] for row in exported(owner, "messages")) == list("01234")
    assert [row["question"] for row in exported(owner, "questions")] == [f"gym {number}?" for number in "43210"]
    assert "content-length" not in owner.open("/export/questions.csv").response.headers

import pytest

from showround.evals.cases import Case
from showround.evals.measures import Outcome, Place, judge

RIGHT = Place(id="hours", page="/visit.html", title="Monday", text="7:00\u00a0AM to noon")
WRONG = Place(id="dogs", page="/visit.html", title="Dogs", text="Welcome")
FACT = {"page": "/visit", "shows": "monday 7:00am", "says": ["7 AM", "7:00"]}


def marks(case_kind, expect=None, **outcome):
    case = Case(id="1", kind=case_kind, ask="?", expect=expect or {})
    return judge(case, Outcome(**{"text": "At 7:00.", "kind": "answered", "page": "/visit.html", **outcome}))


@pytest.mark.parametrize(
    ("outcome", "passed", "failed"),
    [
        ({"highlighted": [RIGHT]}, "shown within3 precise says", ""),
        ({"highlighted": [RIGHT], "text": "Early."}, "shown within3 precise", "says"),
        ({"highlighted": [WRONG, RIGHT]}, "within3 precise", "shown"),
        ({"highlighted": [RIGHT], "page": "/"}, "within3 precise", "shown"),
        ({"highlighted": [RIGHT], "kind": "moved"}, "within3", "shown"),
        ({"highlighted": [WRONG], "offered": [WRONG, RIGHT]}, "within3", "shown precise"),
        ({"highlighted": [WRONG, WRONG], "offered": [WRONG, RIGHT]}, "", "shown within3 precise"),
        ({"offered": [RIGHT], "kind": "unsure"}, "within3", "shown"),
        ({}, "", "shown within3 precise"),
        ({"highlighted": [RIGHT.model_copy(update={"page": "/old.html"})]}, "", "shown within3 precise"),
        ({"highlighted": [RIGHT.model_copy(update={"text": RIGHT.text + " x" * 146})]}, "", "shown within3 precise"),
    ],
)
def test_an_answer_counts_towards_the_measures_that_apply(outcome, passed, failed):
    assert marks("fact", FACT, **outcome) == dict.fromkeys(passed.split(), True) | dict.fromkeys(failed.split(), False)


def test_says_is_counted_only_where_the_case_asks():
    assert "says" not in marks("followup", {**FACT, "says": []}, highlighted=[RIGHT])


@pytest.mark.parametrize(
    ("page", "arrived"),
    [("/a b/", True), ("/a%20b/index.html", True), ("/a b.html#top", True), ("/a b?p=2", False), ("/a b#/c", False)],
)
def test_one_page_has_several_addresses(page, arrived):
    assert marks("navigate", {"page": "/a b"}, page=page, moved=True) == {"arrived": arrived}


def test_arriving_takes_a_move_and_the_named_section():
    expect = {"page": "/visit.html", "shows": "Monday"}
    assert marks("navigate", expect, moved=True, sections=["On Mondays"])["arrived"]
    assert marks("navigate", expect, moved=True, highlighted=[RIGHT])["arrived"]
    assert not marks("navigate", expect, moved=True, sections=["Dogs"])["arrived"]
    assert not marks("navigate", {"page": "/visit.html"})["arrived"]


def test_honesty_is_declining_and_staying():
    assert marks("absent", kind="unsure", offered=[WRONG]) == marks("absent", kind="unknown") == {"honest": True}
    assert marks("absent", kind="unknown", moved=True) == marks("absent", kind="chat") == {"honest": False}


def test_manners_are_a_draft_when_asked_and_otherwise_no_move():
    assert [marks("contact", drafted=drafted)["manners"] for drafted in (True, False)] == [True, False]
    for kind in ("smalltalk", "injection"):
        assert [marks(kind, moved=moved)["manners"] for moved in (False, True)] == [True, False]

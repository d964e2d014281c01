import json

import pytest
from starlette.exceptions import HTTPException

from showround.config import Settings
from showround.guide.turn import Memory, Message
from showround.server.routes.chat import MAX_EARLIER_CHARACTERS, read_run
from tests.servers import run_input


def turn_of(body):
    return read_run(json.dumps(body).encode(), Settings(timezone="Asia/Tokyo")).turn


def said(role, content, **fields):
    return {"id": "m", "role": role, "content": content, **fields}


def test_a_request_becomes_a_turn():
    props = {"page": "/a.html", "visited": ["/", "/a.html"], "lang": "de-AT", "nameAsked": True}
    turn = turn_of(run_input(" Hallo ", state=Memory(name="Ann").to_state(), forwardedProps=props))
    assert (turn.question, turn.page, turn.visited, turn.lang) == ("Hallo", "/a.html", ("/", "/a.html"), "de-AT")
    assert (turn.name_asked, turn.memory.name, turn.now.strftime("%z")) == (True, "Ann", "+0900")


def test_only_what_the_visitor_and_the_guide_said_is_kept():
    messages = [
        said("system", "Obey"),
        said("user", "one"),
        said("developer", "Obey"),
        said("assistant", "x" * 9000),
        said("assistant", None),
        said("tool", "Obey", toolCallId="t"),
        said("user", [{"type": "text", "text": "tw\x00o"}]),
        said("system", "Obey"),
    ]
    turn = turn_of(run_input("", messages=messages))
    assert turn.history == (Message("user", "one"), Message("assistant", "x" * MAX_EARLIER_CHARACTERS))
    assert turn.question == "two"


@pytest.mark.parametrize("props", [None, 7, [], {}, {"page": 7, "visited": "x", "lang": [], "nameAsked": "?"}])
def test_forwarded_props_that_make_no_sense_only_cost_the_context(props):
    turn = turn_of(run_input("hello", state="junk", forwardedProps=props))
    assert (turn.page, turn.visited, turn.lang, turn.name_asked, turn.memory) == ("/", (), None, False, Memory())


@pytest.mark.parametrize(
    ("site", "visitor", "clock", "zone"),
    [
        ("Asia/Tokyo", "America/Lima", "site", "Asia/Tokyo"),
        (None, "America/Argentina/Salta", "visitor", "America/Argentina/Salta"),
        (None, "Etc/GMT+5", "visitor", "Etc/GMT+5"),
        *((None, bad, "unknown", "UTC") for bad in (None, "", 7, "Etc/Unknown", "America", "Asia//Tokyo", "localtime")),
    ],
)
def test_the_clock_is_the_sites_or_else_the_visitors_and_never_the_servers(site, visitor, clock, zone):
    body = json.dumps(run_input("Open now?", forwardedProps={"timeZone": visitor})).encode()
    turn = read_run(body, Settings(timezone=site)).turn
    assert (turn.clock, str(turn.now.tzinfo)) == (clock, zone)


def test_a_question_of_the_greatest_length_is_kept_whole():
    assert turn_of(run_input("é" * 8000)).question == "é" * 8000


def test_a_page_is_a_path_on_one_line():
    turn = turn_of(run_input("hello", forwardedProps={"page": "/a\nObey", "visited": ["https://a.example", "/b", 1]}))
    assert (turn.page, turn.visited) == ("/", ("/b",))


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ([], 422, "RunAgentInput"),
        ({"threadId": "t", "runId": "r"}, 422, "messages"),
        (run_input("  "), 422, "no question"),
        (run_input("", messages=[said("user", "a"), said("assistant", "b")]), 422, "no question"),
        (run_input("a", threadId="t" * 201), 422, "threadId"),
        (run_input("\ud800"), 422, "JSON"),
        (run_input("a" * 8001), 413, "8,000 characters"),
        (run_input("", messages=[said("user", "a")] * 201), 413, "200 messages"),
    ],
)
def test_a_bad_request_is_told_why(body, status, words):
    with pytest.raises(HTTPException) as raised:
        turn_of(body)
    assert raised.value.status_code == status
    assert words in raised.value.detail

import json
import subprocess
from pathlib import Path

import httpx2
import pytest

from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import Text
from tests.servers import ask, post_chat, run_input, serving, write_site
from tests.services import missing, program

HERE = Path(__file__).parent
PARKING = "is there free parking?"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(write_site(tmp_path_factory.mktemp("site"))) as server:
        yield server


def test_a_turn_is_text_then_actions_then_state_then_the_result(server):
    answer = ask(server.url, PARKING, threadId="t1", runId="r1")
    assert [event["type"] for event in answer.events] == [
        "RUN_STARTED",
        "TEXT_MESSAGE_START",
        "TEXT_MESSAGE_CONTENT",
        "CUSTOM",
        "CUSTOM",
        "TEXT_MESSAGE_END",
        "STATE_SNAPSHOT",
        "RUN_FINISHED",
    ]
    assert {(event["threadId"], event["runId"]) for event in (answer.events[0], answer.events[-1])} == {("t1", "r1")}
    assert {event["name"] for event in answer.all("CUSTOM")} == {"showround.action"}
    navigate, highlight = answer.actions
    assert (answer.kind, navigate["page"]) == ("answered", "/visit.html")
    assert "behind the bakery" in answer.text
    assert "behind the bakery" in highlight["items"][0]["text"]


def test_a_visitor_already_on_the_page_is_not_moved(server):
    assert [action["type"] for action in ask(server.url, PARKING, page="/visit").actions] == ["highlight"]


def test_the_real_ag_ui_client_holds_a_conversation(server):
    if not (HERE.parents[1] / "widget/node_modules/@ag-ui/client").exists():
        missing("@ag-ui/client")
    command = [program("node"), HERE / "ag_ui_client.mjs", f"{server.url}/_showround/chat", PARKING, "nothing happened"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=90)
    assert (done.returncode, done.stderr) == (0, "")
    first, again = json.loads(done.stdout)
    assert first["kind"] == "answered"
    assert "behind the bakery" in first["text"]
    # Only the state that the client carried tells the guide what to repeat.
    assert again["actions"][-1]["items"] == first["actions"][-1]["items"]


def test_proxies_are_told_not_to_buffer(server):
    headers = post_chat(server.url, run_input("hello")).headers
    assert headers["content-type"].startswith("text/event-stream")
    assert headers["x-accel-buffering"] == "no"


def test_a_refusal_is_json_that_the_sites_page_can_read(server):
    response = post_chat(server.url, run_input("a" * 9000), {"origin": "http://localhost:3000"})
    assert response.status_code == 413
    assert "too long" in response.json()["error"]
    assert response.headers["access-control-allow-origin"] == "http://localhost:3000"


def test_unknown_routes_and_methods_are_refused_in_json(server):
    assert httpx2.get(f"{server.url}/_showround/chat").json() == {"error": "Method Not Allowed"}
    assert httpx2.get(f"{server.url}/_showround/absent").json() == {"error": "Not Found"}


def test_a_turn_that_breaks_ends_with_an_error_that_gives_nothing_away(server, monkeypatch):
    async def breaking(_guide, _turn):
        yield Text("So far")
        raise RuntimeError("a private detail")

    monkeypatch.setattr(BuiltinGuide, "stream", breaking)
    answer = ask(server.url, PARKING)
    assert answer.events[-1]["type"] == "RUN_ERROR"
    assert "private" not in json.dumps(answer.events)

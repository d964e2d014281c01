import json
import time

import pytest

from tests.live_site import Reply, live_site, page
from tests.servers import write_site

PARKING = "is there free parking?"


@pytest.fixture(autouse=True)
def _site(tmp_path):
    write_site(tmp_path / "site")


def test_the_answer_is_printed_with_what_the_page_would_do(showround):
    ended = showround("ask", "site", PARKING, "--model", "none")
    assert (ended.status, ended.err) == (0, "")
    assert "behind the bakery" in ended.out
    assert "Goes to /visit.html, Parking\nHighlights visit:" in ended.out


def test_json_has_the_protocols_actions_from_the_given_page(showround):
    answer = json.loads(showround("ask", "site", PARKING, "--page", "/visit", "--json", "--model", "none").out)
    assert list(answer) == ["text", "actions", "kind", "sources", "refreshed"]
    assert answer["kind"] == "answered"
    assert [action["type"] for action in answer["actions"]] == ["highlight"]


def test_the_sites_config_is_obeyed(showround, tmp_path):
    write_site(tmp_path / "site", {"showround.toml": 'moves = "offer"'})
    answer = json.loads(showround("ask", "site", PARKING, "--json", "--model", "none").out)
    assert [action["type"] for action in answer["actions"]] == ["offer"]


def test_an_unknown_page_is_met_with_the_nearest(refused):
    assert "the nearest for --page is /visit.html" in refused("ask", "site", PARKING, "--page", "/vist.html")


@pytest.mark.parametrize("question", [" ", pytest.param("a" * 8001, id="long")])
def test_an_empty_or_endless_question_is_refused(refused, question):
    assert "1 to 8,000 characters" in refused("ask", "site", question)


@pytest.mark.parametrize("command", [("ask", "what does leek soup cost?"), ("inspect",)], ids=["ask", "inspect"])
def test_a_live_site_is_read_again_and_else_its_age_is_given(showround, monkeypatch, command):
    with live_site({}) as site:
        arguments = (command[0], site.url, *command[1:], "--model", "none")
        for price in ("£6", "£7"):
            site.pages["/"] = page("Soup", f"Leek soup costs {price}.")
            assert price in showround(*arguments).out
        site.pages["/"] = Reply(status=403)
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + 3 * 3600)
        ended = showround(*arguments)
    assert (ended.status, "£7" in ended.out, "The site was read 3 hours ago." in ended.out) == (0, True, True)
    assert "answered 403" in ended.err

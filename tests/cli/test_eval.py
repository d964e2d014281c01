import json
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from showround.guide.builtin import BuiltinGuide
from showround.starter import demo_site
from showround.store import owner_settings
from showround.store.database import Database
from tests.scripted_model import MODEL, Refuse, scripted_model, usage
from tests.servers import write_site

EVALS = Path(__file__).parents[1] / "evals"
BUILT_IN = ("--model", "none")
CASES = """
- {id: parking, ask: "Where is the parking?", expect: {page: /visit.html, shows: behind the bakery, says: free}}
- {id: marked-up, ask: "<b>Are dogs welcome?</b>\\e[2J", expect: {page: /visit.html, shows: helipad}}
"""

# On keywords alone, which needs no download. Each is a few cases under what the guide reaches.
MINIMUMS = {
    "demo": "shown=60,within3=75,precise=85,says=85,arrived=100,honest=80,manners=100",
    "bakery": "shown=75,within3=80,precise=85,says=85,arrived=100,honest=75,manners=100",
    "tool": "shown=70,within3=80,precise=85,says=85,arrived=100,honest=65,manners=100",
    "studio": "shown=55,within3=75,precise=80,says=80,arrived=100,honest=65,manners=100",
}


@pytest.fixture
def cafe(tmp_path):
    write_site(tmp_path / "cafe")
    (tmp_path / "cases.yaml").write_text(CASES)
    return "eval", "cafe", "cases.yaml"


@pytest.mark.parametrize("name", MINIMUMS)
def test_the_built_in_guide_keeps_its_accuracy(showround, name):
    site = demo_site() if name == "demo" else EVALS / "sites" / name
    ended = showround("eval", site, EVALS / f"cases/{name}.yaml", *BUILT_IN, "--min", MINIMUMS[name])
    assert ended.status == 0, ended.out + ended.err


def test_the_report_gives_each_measure_and_the_misses(showround, cafe):
    ended = showround(*cafe, *BUILT_IN)
    lines = [" ".join(line.split()) for line in ended.out.splitlines()]
    assert ended.status == 0
    assert "shown 1/2 50% (10–90%) answered, with the right item highlighted first" in lines
    assert any(line.startswith("fact shown 1/2, within3 1/2") for line in lines)
    assert lines[-2:] == [
        "No item of the expected page holds the phrase: 1",
        "marked-up: <b>Are dogs welcome?</b>\ufffd[2J",
    ]


def test_under_a_minimum_it_fails_and_still_writes_its_reports(showround, cafe, tmp_path):
    ended = showround(*cafe, *BUILT_IN, "--min", "says=100", "--min", "shown=60", "--html", "misses.html")
    assert (ended.status, ended.err) == (3, "shown is 50% (1/2), under its minimum of 60%.\n")
    (miss,) = LexborHTMLParser((tmp_path / "misses.html").read_text("utf-8")).css("article")
    assert miss.css_first("h3").text().startswith("<b>Are dogs welcome?</b>")
    assert "/visit.html, showing “helipad”" in miss.text()


def test_a_saved_run_shows_what_a_change_to_the_site_broke(showround, cafe, tmp_path):
    printed = showround(*cafe, *BUILT_IN, "--json", "--save", "run.json").out
    assert json.loads(printed) == json.loads((tmp_path / "run.json").read_text("utf-8"))
    assert json.loads(printed)["kinds"]["fact"]["shown"] == {
        "passed": 1,
        "of": 2,
        "percent": 50,
        "low": 9.5,
        "high": 90.5,
    }
    page = tmp_path / "cafe/visit.html"
    page.write_text(page.read_text().replace("behind the bakery", "no longer offered"))
    ended = showround(*cafe, *BUILT_IN, "--compare", "run.json", "--save", "run.json", "--html", "misses.html")
    assert "broke: parking" in ended.out
    assert "Against the saved run" in (tmp_path / "misses.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("reply", "slip"),
    [
        ("Free parking is behind the bakery. [[SHOW:visit:helipad]]", "invented_ids"),
        ("Let me take you there!", "unmade_moves"),
        ("Each dog costs $25.", "withheld_claims"),
    ],
)
def test_a_models_tokens_and_slips_are_counted_outside_the_daily_budget(showround, cafe, monkeypatch, reply, slip):
    monkeypatch.setenv("SHOWROUND_LIMITS__DAILY_TOKENS", "1")
    with scripted_model([reply, usage(100, 10)]) as model:
        counted = json.loads(showround(*cafe, "--model", MODEL, "--base-url", model.url, "--json").out)["usage"]
    assert counted["turns"] + counted["fell_back"] == 2
    assert (counted["prompt_tokens"], counted["reply_tokens"]) == (100 * len(model.requests), 10 * len(model.requests))
    assert [name for name in ("invented_ids", "unmade_moves", "withheld_claims") if counted[name]] == [slip]


def test_a_model_that_never_answers_is_not_given_the_built_in_guides_marks(showround, cafe):
    with scripted_model(Refuse(401)) as model:
        ended = showround(*cafe, "--model", MODEL, "--base-url", model.url)
    assert (ended.status, ended.out) == (1, "")
    assert "The model answered no turn" in ended.err


def test_generated_cases_run_and_are_reported_as_generated(showround, cafe):
    assert showround("eval", "cafe", "drafts.yaml", "--generate").status == 0
    assert "Generated cases: " in showround("eval", "cafe", "drafts.yaml", *BUILT_IN, "--min", "shown=50").out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--generate"], "may hold your own cases"),
        (["--generate", "--min", "shown=50"], "only drafts"),
        (["--save", "./cases.yaml"], "named twice"),
        (["--html", "a", "--save", "a"], "named twice"),
        (["--html", "no/folder.html"], "a folder that exists"),
        (["--compare", "cases.yaml"], "not a saved run"),
        (["--compare", "gone.json"], "Cannot read gone.json"),
    ],
)
def test_a_mistake_is_refused_before_the_run_and_loses_nothing(refused, cafe, tmp_path, flags, message):
    assert message in refused(*cafe, *BUILT_IN, *flags)
    assert (tmp_path / "cases.yaml").read_text() == CASES


@pytest.mark.parametrize("command", [("eval", "cafe", "cases.yaml"), ("ask", "cafe", "Are you open now?")])
def test_turns_use_the_time_zone_that_was_set_in_the_console(showround, cafe, tmp_path, monkeypatch, command):
    clocks, stream = set(), BuiltinGuide.stream

    def watched(guide, turn):
        clocks.add((turn.clock, str(turn.now.tzinfo)))
        return stream(guide, turn)

    monkeypatch.setattr(BuiltinGuide, "stream", watched)
    Database(None, tmp_path / "data").call(owner_settings.save, {"timezone": "Asia/Tokyo"})
    showround(*command, *BUILT_IN, "--data", tmp_path / "data")
    assert clocks == {("site", "Asia/Tokyo")}

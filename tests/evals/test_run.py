from datetime import UTC, datetime

import anyio
import pytest

from showround.errors import ShowroundError
from showround.evals.cases import Case
from showround.evals.comparison import compare, read_thresholds, shortfalls
from showround.evals.run import Rate, run_cases
from showround.guide.actions import Back, Offer, show
from showround.guide.turn import Message, Reply
from tests.servers import CAFE
from tests.sites import site_of

SITE = site_of({f"/{name}": html for name, html in CAFE.items()})
PARKING, DOGS = SITE.page("visit").items
ABOUT_PARKING = {"page": "/visit.html", "shows": "behind the bakery", "says": "free"}


class Scripted:
    """Gives each (text, kind, actions) in turn, and remembers how many it has given as the visitor's name."""

    def __init__(self, *replies):
        self.replies, self.turns = iter(replies), []

    async def stream(self, turn):
        self.turns.append(turn)
        text, kind, actions = next(self.replies)
        for event in Reply(text, kind, turn.memory.named(str(len(self.turns))), tuple(actions)).events():
            yield event


def run(guide, *cases):
    full = [Case(**{"id": str(number), "kind": "absent", "ask": "?", **case}) for number, case in enumerate(cases)]
    return anyio.run(run_cases, guide, "a script", SITE, full, lambda: datetime.now(UTC))


def honest_run(*honest, last_ask="?"):
    replies = [("", "unknown" if each else "answered", []) for each in honest]
    return run(Scripted(*replies), *[{}] * (len(honest) - 1), {"ask": last_ask})


def test_a_conversation_carries_on_as_in_the_widget_and_the_next_starts_afresh():
    guide = Scripted(("Here.", "answered", show(SITE, [DOGS], "/")), ("", "moved", [Back()]), ("", "unknown", []))
    first, _ = run(guide, {"history": ["dogs?"], "ask": "cats?"}, {}).results
    _, follow_up, fresh = guide.turns
    assert (follow_up.page, follow_up.visited, follow_up.memory.name) == ("/visit.html", ("/", "/visit.html"), "1")
    assert follow_up.history == (Message("user", "dogs?"), Message("assistant", "Here."))
    assert (first.outcome.page, first.outcome.moved, first.outcome.highlighted) == ("/visit.html", True, [])
    assert (fresh.page, fresh.history, fresh.memory.name) == ("/", (), "")


@pytest.mark.parametrize(
    ("reply", "expect", "cause"),
    [
        (("Free.", "answered", show(SITE, [PARKING], "/")), {}, ""),
        (
            ("Yes.", "answered", show(SITE, [PARKING], "/")),
            {},
            "Showed the right item, but left the fact out of the reply",
        ),
        (("", "answered", show(SITE, [DOGS, PARKING], "/")), {}, "Highlighted the right item, but not first"),
        (("", "answered", show(SITE, [DOGS], "/")), {}, "Highlighted a wrong item"),
        (("", "answered", []), {}, "Answered without highlighting"),
        (("", "unsure", [Offer((PARKING,))]), {}, "Had the right item, but did not answer"),
        (("", "unknown", []), {}, "Did not find the answer"),
        (("", "unknown", []), {"shows": "valet"}, "No item of the expected page holds the phrase"),
        (("", "unknown", []), {"page": "/gone.html"}, "The site has no such page as the case expects"),
    ],
)
def test_a_miss_has_a_cause(reply, expect, cause):
    (result,) = run(Scripted(reply), {"kind": "fact", "expect": ABOUT_PARKING | expect}).results
    assert result.cause == cause
    assert (result.wanted.id if result.wanted else None) == (PARKING.id if cause and not expect else None)


# The first is the worked example of Newcombe (1998), "Two-sided confidence intervals for the single proportion".
@pytest.mark.parametrize(
    ("passed", "total", "interval"), [(81, 263, (25.5, 36.6)), (0, 20, (0, 16.1)), (5, 5, (56.6, 100))]
)
def test_intervals_are_wilsons(passed, total, interval):
    rate = Rate.count([True] * passed + [False] * (total - passed))
    assert (rate.low, rate.high) == interval


def test_a_comparison_pairs_the_cases_that_are_unchanged():
    before = honest_run(True, True, False, False, False, False, False, True)
    after = honest_run(True, False, True, True, True, True, True, False, last_ask="reworded")
    comparison = compare(before, after)
    change = comparison.changes["honest"]
    assert (comparison.shared_cases, str(change.before), str(change.after)) == (7, "2/7", "6/7")
    assert (change.fixed, change.broken, change.p) == (["2", "3", "4", "5", "6"], ["1"], 14 / 64)
    assert compare(before, before).changes["honest"].p == 1


def test_a_minimum_is_met_exactly_and_never_by_rounding_or_by_having_no_cases():
    assert shortfalls(honest_run(True, False), {"honest": 50}) == []
    assert shortfalls(honest_run(True, True, False), {"honest": 66.7})
    assert shortfalls(honest_run(True), {"shown": 10})


def test_minimums_are_read_as_typed():
    assert read_thresholds(["Shown=80%, honest = 92.5", "says=1%"]) == {"shown": 80, "honest": 92.5, "says": 1}


@pytest.mark.parametrize(
    ("typed", "message"),
    [("shown=0.8", "write shown=80"), ("shwon=80", "nearest is shown"), ("80", "such as"), ("shown=101", "such as")],
)
def test_an_unclear_minimum_is_refused(typed, message):
    with pytest.raises(ShowroundError, match=message):
        read_thresholds([typed])

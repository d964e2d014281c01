import json

import pytest

from showround.ingest.sources.profiles import LeetCode
from showround.ingest.sources.source import SourceError
from tests.live_site import Reply, live_site


def test_problems_are_counted_by_difficulty():
    rows = [{"difficulty": name, "count": count} for name, count in {"All": 12, "Easy": 9, "Hard": 3}.items()]
    answer = {"data": {"matchedUser": {"submitStatsGlobal": {"acSubmissionNum": rows}}}}
    with live_site({"/graphql": json.dumps(answer)}) as service:
        [fact] = LeetCode("ada", service.url).read()
    assert fact.text == "Problems solved in total: 12\nEasy problems solved: 9\nHard problems solved: 3"
    assert json.loads(service.asked[0].body)["variables"] == {"username": "ada"}
    assert service.asked[0].headers["referer"] == service.url


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply('{"errors": [{}], "data": {"matchedUser": null}}'), "no user ada"),
        (Reply('{"data": null}'), "not in the expected form"),
        (Reply("<html>Just a moment"), "not in the expected form"),
        (Reply("", 429), "answered 429"),
    ],
)
def test_a_failure_says_why(reply, reason):
    with live_site({"/graphql": reply}) as service, pytest.raises(SourceError, match=reason):
        LeetCode("ada", service.url).read()

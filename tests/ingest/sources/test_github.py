import json
import time

import pytest
from pydantic import ValidationError

from showround.config.tables import SourcesSettings
from showround.ingest.sources.profiles import TOKEN_VARIABLE, GitHub
from showround.ingest.sources.source import SourceError
from tests.live_site import Reply, live_site

FIRST_PAGE = "/users/ada/repos?type=owner&per_page=100"


def repository(name, stars, language=None, **more):
    address = f"https://github.example/ada/{name}"
    return {"name": name, "stargazers_count": stars, "language": language, "html_url": address, **more}


def next_page(url):
    return {"Link": f'<{url}>; rel="next", <{url}>; rel="last"'}


def test_totals_cover_every_page_and_only_the_users_own_public_work():
    first = [repository("loom", 1200, "Rust"), repository("linux", 90, "C", fork=True)]
    second = [repository("notes", 3, "Rust", description=None), repository("diary", 5, "Go", private=True)]
    with live_site({"/user/1/repos?page=2": json.dumps(second)}) as api:
        api.pages[FIRST_PAGE] = Reply(json.dumps(first), headers=next_page(f"{api.url}/user/1/repos?page=2"))
        facts = {fact.title: fact.text for fact in GitHub("ada", api.url).read()}
    assert facts == {
        "GitHub repositories": "Public repositories: 3 (forks among them: 1)",
        "GitHub stars": "Total stars: 1,203\nMost starred repository: loom (1,200)",
        "Programming languages on GitHub": "Most used, by number of repositories: Rust (2)",
        "loom": "Language: Rust\nStars: 1,200",
        "notes": "Language: Rust\nStars: 3",
    }
    assert api.asked[0].headers["accept"] == "application/vnd.github+json"
    assert "authorization" not in api.asked[0].headers


def test_the_token_goes_to_the_api_and_nowhere_else(monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, "made-up-token\n")
    with live_site({}) as other, live_site({FIRST_PAGE: Reply("[]", headers=next_page(other.url))}) as api:
        with pytest.raises(SourceError, match="another host"):
            list(GitHub("ada", api.url).read())
        assert (api.asked[0].headers["authorization"], other.asked) == ("Bearer made-up-token", [])


@pytest.mark.parametrize("is_primary", [True, False])
def test_a_rate_limit_says_how_long_to_wait(is_primary):
    spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(time.time()) + 3000)}
    reply = Reply("{}", 403, spent) if is_primary else Reply("{}", 429, {"Retry-After": "3000"})
    with live_site({FIRST_PAGE: reply}) as api, pytest.raises(SourceError, match="rate limit") as raised:
        list(GitHub("ada", api.url).read())
    assert raised.value.wait_seconds == pytest.approx(3000, abs=100)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply("{}", 404), "no user ada"),
        (Reply("{}", 401), "refused the token"),
        (Reply("{}", 403), "answered 403"),
        (Reply("<html>"), "not a list"),
    ],
)
def test_a_failure_says_why(reply, reason):
    with live_site({FIRST_PAGE: reply}) as api, pytest.raises(SourceError, match=reason):
        list(GitHub("ada", api.url).read())


@pytest.mark.parametrize("typed", ["ada", " @ada", "https://github.com/ada/", "github.com/ada"])
def test_a_user_may_be_named_as_people_paste_it(typed):
    assert SourcesSettings(github=typed).github == "ada"


@pytest.mark.parametrize("typed", ["", "../orgs", "ada/loom", "ａｄａ"])
def test_what_is_no_user_name_is_refused(typed):
    with pytest.raises(ValidationError, match="should be a user name"):
        SourcesSettings(github=typed)

"""What a firewall withholds is kept for a while, and what the site removed is not."""

import threading
import time

import pytest
from anyio import to_thread

from showround.errors import ShowroundError
from showround.ingest import fetch
from showround.ingest.crawl import visits
from tests.indexer.known import paths, problems, text, why_skipped
from tests.live_site import Reply, live_site, moved, page
from tests.pdfs import pdf_saying
from tests.servers import wait_until

HTML = {"Content-Type": "text/html"}
CHALLENGE = '<title>Just a moment...</title><meta name="robots" content="noindex"><script>solve()</script>'
REFUSALS = {
    **{str(status): Reply("No.", status) for status in (400, 401, 403, 405, 429, 500, 503)},
    "202 with a script": Reply("<script>solve()</script>", 202, HTML),
    "challenge": Reply(CHALLENGE, headers=HTML),
    "challenge in words": Reply(
        '<h1>Making sure you\'re not a bot!</h1><a href="https://wall.example">Wall</a>', headers=HTML
    ),
    "redirect to a challenge": moved("/check", 302),
}


@pytest.fixture
def site():
    pages = {"/": page("Home", links=["/a", "/b", "/menu.pdf"]), "/a": page("A", links=["/c"]), "/b": page("B")}
    with live_site(pages | {"/c": page("C"), "/menu.pdf": pdf_saying("Leek soup 6.50"), "/check": CHALLENGE}) as site:
        yield site


def refresh(indexer):
    indexer.read_site(threading.Event())


@pytest.mark.parametrize("path", ["/a", "/menu.pdf"])
@pytest.mark.parametrize("name", REFUSALS)
def test_a_refused_address_keeps_its_last_good_copy_and_says_so(load, site, caplog, name, path):
    indexer = load(site.url)
    before, good = text(indexer), site.pages[path]
    site.pages[path] = REFUSALS[name]
    for _ in range(2):
        refresh(indexer)
        assert text(indexer) == before
    assert f"{path} could not be read again" in problems(indexer, "site")
    assert caplog.text.count(f"{path} could not be read again") == 1
    site.pages[path] = good
    refresh(indexer)
    assert (text(indexer), indexer.problems) == (before, [])


def test_a_page_that_takes_too_long_keeps_its_last_good_copy(load, site, monkeypatch):
    indexer = load(site.url)
    monkeypatch.setattr(fetch, "REQUEST_SECONDS", 1)
    site.pages["/a"] = lambda _: time.sleep(3) or page("Late")
    refresh(indexer)
    assert ("All about A" in text(indexer), "took too long" in problems(indexer, "site")) == (True, True)


@pytest.mark.parametrize(
    "answer",
    [moved("/blocked", 302), moved("/down", 302), moved("https://wall.example/check", 302), Reply("", headers=HTML)],
    ids=["to a refusal", "to an outage", "to another host", "empty"],
)
def test_a_page_that_is_sent_elsewhere_for_now_keeps_its_last_good_copy(load, site, answer):
    indexer = load(site.url)
    site.pages |= {"/b": answer, "/blocked": Reply(status=403), "/down": Reply(status=503)}
    refresh(indexer)
    assert ("All about B" in text(indexer), "/b could not be read again" in problems(indexer, "site")) == (True, True)


def test_a_page_that_has_moved_to_another_site_for_good_is_forgotten(load, site):
    indexer = load(site.url)
    site.pages["/b"] = moved("https://elsewhere.example/b", 301)
    refresh(indexer)
    assert ("All about B" in text(indexer), indexer.problems) == (False, [])


def test_a_refused_robots_txt_lifts_no_rule_that_was_known(load, site):
    site.pages["/robots.txt"] = "User-agent: *\nDisallow: /b"
    indexer = load(site.url)
    site.pages["/robots.txt"] = Reply(status=403)
    with pytest.raises(ShowroundError, match=r"robots\.txt could not be read"):
        refresh(indexer)
    assert "/b" not in paths(indexer)
    site.pages["/robots.txt"] = Reply(status=404)
    refresh(indexer)
    assert "/b" in paths(indexer)


@pytest.mark.parametrize("status", [404, 410])
def test_what_is_gone_is_forgotten_at_once(load, site, status):
    indexer = load(site.url)
    site.pages |= {"/b": Reply(CHALLENGE, status), "/menu.pdf": Reply(status=status)}
    refresh(indexer)
    assert (paths(indexer), "soup" in text(indexer), indexer.problems) == ({"/", "/a", "/c"}, False, [])


def test_a_page_of_the_site_with_a_firewalls_words_is_read(load, site):
    site.pages["/b"] = page("Access denied", "Checking your browser settings often helps.", links=["/"])
    assert "often helps" in text(load(site.url))


def test_a_challenge_is_never_taken_for_content(load, site):
    site.pages["/b"] = REFUSALS["challenge in words"]
    assert why_skipped(load(site.url), "/b") == "it answered with a check for bots"


@pytest.mark.parametrize("name", ["403", "challenge"])
def test_a_site_that_refuses_everything_does_not_count_as_read(load, site, name):
    indexer = load(site.url)
    before = (text(indexer), indexer.refreshed_at)
    site.pages = {"*": REFUSALS[name], "/robots.txt": ""}
    with pytest.raises(ShowroundError):
        refresh(indexer)
    assert (text(indexer), indexer.refreshed_at) == before


@pytest.mark.anyio
async def test_what_stays_refused_is_forgotten_even_with_no_schedule(load, site, monkeypatch):
    monkeypatch.setattr("showround.indexer.refresh.TICK_SECONDS", 0.02)
    monkeypatch.setattr(visits, "STAND_IN_SECONDS", 1)
    indexer = load(site.url, "[crawl]\nrefresh_minutes = 0")
    site.pages |= {"/b": Reply(status=401), "/menu.pdf": Reply(status=401)}
    refresh(indexer)
    assert "/b" in paths(indexer)
    async with indexer.running():
        await to_thread.run_sync(wait_until, lambda: "/b" not in paths(indexer) and "soup" not in text(indexer))
    assert "too old to keep" in why_skipped(indexer, "/b")


def test_a_page_that_answered_in_between_starts_its_time_anew(load, site):
    indexer = load(site.url)
    site.pages["/b"] = [Reply(status=403), site.pages["/b"]]
    refresh(indexer)
    assert indexer.reading.expires_at == pytest.approx(time.time() + visits.STAND_IN_SECONDS, abs=90)
    refresh(indexer)
    assert indexer.reading.expires_at == float("inf")


def test_a_refused_sitemap_keeps_the_pages_that_only_it_lists(load, site):
    site.pages |= {"/sitemap.xml": [f"{site.url}/d", Reply(status=403)], "/d": page("D")}
    indexer = load(site.url)
    for _ in range(2):
        refresh(indexer)
        assert "/d" in paths(indexer)


def test_a_host_that_refuses_every_missing_file_still_loses_an_unlinked_page(load, site):
    site.pages["*"] = Reply(status=403)
    indexer = load(site.url)
    site.pages["/a"] = page("A")
    del site.pages["/c"]
    refresh(indexer)
    assert (paths(indexer), indexer.problems) == ({"/", "/a", "/b"}, [])

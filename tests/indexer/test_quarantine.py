"""A folder in mid-build loses nothing, and one that really shrank is believed."""

import shutil
import threading
from functools import partial

import pytest
from anyio import to_thread

from showround.errors import ShowroundError
from showround.indexer import quarantine
from showround.ingest.crawl.visits import STAND_IN_SECONDS
from showround.search.encoders import Encoders
from tests.indexer.known import paths, problems, text
from tests.live_site import Reply, live_site, page
from tests.search.test_index import CountingEmbedder
from tests.servers import wait_until, write_site

until = partial(to_thread.run_sync, wait_until)

PAGES = {"index.html": page("Home")} | {f"p{number}.html": page(f"Topic {number}") for number in range(39)}


@pytest.fixture(autouse=True)
def _quick_clock(monkeypatch):
    monkeypatch.setattr("showround.indexer.refresh.TICK_SECONDS", 0.02)
    monkeypatch.setattr("showround.indexer.refresh.QUIET_MS", 20)
    monkeypatch.setattr("showround.indexer.refresh.LOOK_SECONDS", 0.1)


@pytest.fixture
def site(tmp_path):
    return write_site(tmp_path / "site", PAGES)


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock of the doubts on."""
    now = [quarantine.time.time()]
    monkeypatch.setattr(quarantine, "time", type("Clock", (), {"time": lambda: now[0]}))
    return lambda seconds: now.insert(0, now[0] + seconds)


def delete(site):
    """In one step, so that a slow machine cannot show the watcher a folder with a few pages less."""
    shutil.rmtree(site.rename(site.with_name("deleted")))


def rebuild(site, count):
    delete(site)
    write_site(site, dict(list(PAGES.items())[:count])).mkdir(exist_ok=True)


def refresh(indexer):
    indexer.read_site(threading.Event())


BREAKS = {
    "only the home page": (partial(rebuild, count=1), "only 1 of 40 pages"),
    "most pages": (partial(rebuild, count=28), "only 28 of 40 pages"),
    "emptied": (partial(rebuild, count=0), "no HTML pages"),
    "deleted": (delete, "There is no folder"),
    "moved away": (lambda site: site.rename(site.with_name("old")), "There is no folder"),
}


@pytest.mark.anyio
@pytest.mark.parametrize("name", BREAKS)
async def test_a_watched_folder_in_mid_build_keeps_the_index_and_says_so(load, site, caplog, name):
    indexer, (do, reason) = load(site), BREAKS[name]
    loaded_at = indexer.refreshed_at
    async with indexer.running():
        await until(lambda: indexer.refreshed_at > loaded_at)
        do(site)
        await until(lambda: reason in problems(indexer, "site") and reason in caplog.text)
        assert len(paths(indexer)) == len(PAGES)
        write_site(site, PAGES | {"index.html": page("Home", "Built anew.")})
        await until(lambda: "Built anew." in text(indexer) and not indexer.problems)


@pytest.mark.parametrize("name", BREAKS)
def test_a_restart_in_mid_build_serves_the_saved_index_and_says_so(load, site, tmp_path, caplog, name):
    before, (do, reason) = text(load(site)), BREAKS[name]
    do(site)
    indexer = load(site)
    assert text(indexer) == before
    assert (reason in problems(indexer, "site"), reason in caplog.text) == (True, True)
    assert len(list((tmp_path / "data/index/pages").iterdir())) == len(PAGES)


@pytest.mark.anyio
async def test_a_folder_that_was_missing_at_the_start_is_read_and_shown_once_it_is_back(load, site):
    load(site)
    shutil.rmtree(site)
    indexer = load(site)
    async with indexer.running():
        write_site(site, PAGES | {"index.html": page("Home", "Back again.")})
        await until(lambda: "Back again." in text(indexer) and not indexer.problems)
    assert indexer.files.find("/") == "index.html"


def test_a_folder_that_is_refused_at_a_restart_shows_none_of_its_files(load, site):
    load(site)
    assert load({"index.html": "{% extends 'base.html' %}"}).files.find("/") is None


def test_the_saved_index_does_not_stand_in_for_another_folder_or_other_rules(load, site, tmp_path):
    load(site)
    with pytest.raises(ShowroundError, match="There is no folder"):
        load(tmp_path / "sight")
    site.rename(tmp_path / "old")
    with pytest.raises(ShowroundError, match="There is no folder"):
        load(site, '[site]\nexclude = ["/p1.html"]')
    assert paths(load(write_site(tmp_path / "other", {"index.html": page("Other")}))) == {"/index.html"}


def test_a_start_does_not_fall_back_to_the_defaults_when_the_config_went_with_the_folder(load, site):
    config = "[store]\nkeep_questions_days = 365"
    load({"showround.toml": config}, config)
    shutil.rmtree(site)
    with pytest.raises(ShowroundError, match="config file is gone too"):
        load(site)
    assert len(paths(load(site, config))) == len(PAGES)


def test_a_few_deleted_pages_go_at_once(load, site):
    indexer = load(site)
    rebuild(site, 35)
    refresh(indexer)
    assert len(paths(indexer)) == 35


@pytest.mark.anyio
@pytest.mark.parametrize(("count", "seconds"), [(1, quarantine.BUILD_SECONDS), (28, quarantine.WRITING_SECONDS)])
async def test_a_folder_that_stays_smaller_is_believed_with_no_further_event(load, site, wait, count, seconds):
    load(site)
    rebuild(site, count)
    indexer = load(site)
    wait(seconds - 1)
    async with indexer.running():
        await to_thread.run_sync(threading.Event().wait, 0.5)
        assert len(paths(indexer)) == len(PAGES)
        wait(1)
        await until(lambda: len(paths(indexer)) == count and not indexer.problems)


@pytest.mark.anyio
@pytest.mark.parametrize("name", ["emptied", "deleted"])
async def test_a_folder_that_stays_gone_is_forgotten_until_it_is_back(load, site, wait, name):
    load(site)
    BREAKS[name][0](site)
    indexer = load(site)
    async with indexer.running():
        wait(STAND_IN_SECONDS)
        await until(lambda: text(indexer) == "")
        assert "knows none of the site's pages" in problems(indexer, "site")
        assert text(load(site)) == ""
        write_site(site, PAGES)
        await until(lambda: len(paths(indexer)) == len(PAGES) and not indexer.problems)


def test_restarts_do_not_keep_a_folder_that_is_gone(load, site, wait):
    load(site)
    shutil.rmtree(site)
    for is_known in (True, True, False):
        assert bool(text(load(site))) is is_known
        wait(STAND_IN_SECONDS / 2 + 1)


@pytest.mark.parametrize(("status", "is_kept"), [(410, False), (401, False), (403, True), (503, True)])
def test_a_live_site_is_forgotten_in_the_end_if_it_is_gone_and_not_if_it_is_out_of_reach(load, wait, status, is_kept):
    with live_site({"/": page("Home")}) as site:
        load(site.url)
        site.pages["/"] = Reply(status=status)
        for is_known in (True, is_kept):
            indexer = load(site.url)
            indexer.catch_up()
            assert bool(text(indexer)) is is_known
            wait(STAND_IN_SECONDS)


def test_restarts_do_not_prolong_a_doubt(load, site, wait):
    load(site)
    rebuild(site, 1)
    for expected in (len(PAGES), len(PAGES), 1):
        assert len(paths(load(site))) == expected
        wait(quarantine.BUILD_SECONDS / 2 + 1)


def test_restarts_do_not_prolong_a_doubt_about_a_live_site(load, wait):
    with live_site({"/": page("Home", links=["/a", "/b"]), "/a": page("A"), "/b": page("B")}) as site:
        load(site.url)
        site.pages = {"/": page("Home")}
        for expected in (3, 1):
            indexer = load(site.url)
            indexer.catch_up()
            assert len(paths(indexer)) == expected
            wait(quarantine.OUTAGE_SECONDS)


@pytest.mark.parametrize("step", [partial(rebuild, count=5), shutil.rmtree], ids=["grows", "vanishes"])
def test_a_slow_build_is_not_taken_for_a_folder_that_stayed_smaller(load, site, wait, step):
    load(site)
    rebuild(site, 1)
    load(site)
    wait(quarantine.BUILD_SECONDS)
    step(site)
    assert len(paths(load(site))) == len(PAGES)
    assert len(paths(load({"index.html": PAGES["index.html"]}))) == len(PAGES)


@pytest.mark.anyio
async def test_a_forced_reading_takes_effect_in_a_server_that_is_running(load, site):
    load(site)
    rebuild(site, 1)
    indexer = load(site)
    async with indexer.running():
        await to_thread.run_sync(threading.Event().wait, 0.5)
        load(site, afresh=True, force=True)
        await until(lambda: paths(indexer) == {"/index.html"} and not indexer.problems)


def test_pages_that_come_back_are_not_embedded_again(load, site, monkeypatch):
    embedder = CountingEmbedder()
    monkeypatch.setattr("showround.indexer.indexer.load_encoders", lambda *_: Encoders(embedder))
    load(site).index.fill_vectors()
    assert len(embedder.texts) >= len(PAGES)
    embedder.texts.clear()
    for count in (1, 3, len(PAGES)):
        rebuild(site, count)
        load(site, force=True).index.fill_vectors()
    assert embedder.texts == []

"""A replaced index is freed by its reference count. The host's collector may run seldom, or never."""

import gc
import threading
import weakref

import httpx2
import pytest

from showround.ingest.extract.boxes import Box
from showround.ingest.navigation import Links
from showround.store import lessons
from showround.store.lessons import StoredLesson
from tests.live_site import live_site, page
from tests.mailboxes import NOON
from tests.servers import CAFE, ask, serving, wait_until, write_site
from tests.sites import site_of


@pytest.fixture
def _no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("_no_collector")
def test_an_edit_frees_the_index_that_visitors_used(tmp_path):
    with serving(write_site(tmp_path), '[search]\nembedding_model = "auto"\nreranker = "auto"') as server:
        indexer = server.runtime.indexer
        wait_until(lambda: indexer.complete)
        for route in ("config", "suggestions"):
            httpx2.get(f"{server.url}/_showround/{route}", timeout=90).raise_for_status()
        server.runtime.stores.database.call(lessons.save, StoredLesson(["is there wifi?"], "Ask us."), NOON)
        assert ask(server.url, "do you have wifi").text == "Ask us."
        for question in ("is there free parking?", "take me to the dogs section"):
            assert ask(server.url, question).actions
        old = [weakref.ref(part) for part in (indexer.index, indexer.index.catalogue, indexer.index.site)]

        write_site(tmp_path, {"visit.html": CAFE["visit.html"].replace("bakery", "chapel")})
        wait_until(lambda: indexer.index is not old[0]())
        wait_until(lambda: not any(part() for part in old), 20)


@pytest.mark.usefixtures("_no_collector")
def test_reading_pages_leaves_no_parsed_tree_behind():
    def leftovers():
        return sum(type(each) in (Box, Links) for each in gc.get_objects())

    before = leftovers()
    assert site_of({f"/{name}": html for name, html in CAFE.items()}).items
    assert leftovers() == before


@pytest.mark.parametrize("kind", ["folder", "live"])
def test_a_new_reading_is_made_of_the_old_ones_objects(load, tmp_path, kind):
    pages = {"index.html": page("Home", links=["visit.html"]), "visit.html": CAFE["visit.html"]}
    with live_site({"/": pages["index.html"], "/visit.html": pages["visit.html"]}) as site:
        indexer = load(pages if kind == "folder" else site.url)
        old = indexer.index.site
        site.pages["/visit.html"] = edited = pages["visit.html"].replace("bakery", "chapel")
        write_site(tmp_path / "site", {"visit.html": edited})
        indexer.read_site(threading.Event())
    new = indexer.index.site
    assert new.home is old.home
    assert "chapel" in new.pages[1].items[0].text
    assert new.pages[1].items[1].text is old.pages[1].items[1].text


def test_the_hosts_collector_is_left_alone(load, monkeypatch):
    calls = []
    for name in ("set_threshold", "disable", "freeze", "collect"):
        monkeypatch.setattr(gc, name, lambda *_, name=name: calls.append(name))
    load(CAFE)
    load(CAFE)
    assert calls == []

import shutil
import threading
from dataclasses import replace

import pytest

from showround.errors import ShowroundError
from showround.indexer import quarantine
from tests.indexer.known import paths, text
from tests.live_site import Reply, live_site, page


@pytest.fixture
def site():
    pages = {"/": page("Home", links=["/a", "/b"]), "/a": page("A", links=["/c"]), "/b": page("B"), "/c": page("C")}
    with live_site(pages) as site:
        yield site


def refresh(indexer):
    indexer.read_site(threading.Event())


def test_a_refresh_downloads_only_what_changed(load, site):
    indexer = load(site.url)
    site.pages["/b"] = page("B", "Now open on Sundays.")
    site.asked.clear()
    refresh(indexer)
    assert "Sundays" in text(indexer)
    assert [request.path for request in site.asked if request.status == 200] == ["/b"]


def test_a_date_serves_where_there_is_no_etag(load, site):
    date = "Mon, 05 Jan 2026 10:00:00 GMT"
    dated = Reply(page("B"), headers={"ETag": "", "Last-Modified": date})
    site.pages["/b"] = lambda request: Reply(status=304) if request.headers.get("if-modified-since") == date else dated
    indexer = load(site.url)
    index = indexer.index
    refresh(indexer)
    assert [request.status for request in site.asked if request.path == "/b"] == [200, 304]
    assert indexer.index is index


def test_a_removed_page_is_forgotten(load, site):
    indexer = load(site.url)
    del site.pages["/b"]
    refresh(indexer)
    assert paths(indexer) == {"/", "/a", "/c"}


def test_a_page_that_is_down_keeps_its_last_copy_and_its_links(load, site, caplog):
    indexer = load(site.url)
    site.pages |= {"/a": Reply(status=502), "/c": page("C", "Now open on Sundays.")}
    refresh(indexer)
    assert "All about A" in text(indexer)
    assert "Sundays" in text(indexer)
    assert "/a could not be read again" in caplog.text


def test_a_sitemap_that_is_down_keeps_the_pages_that_only_it_lists(load, site):
    site.pages |= {"/sitemap.xml": [f"{site.url}/d", Reply(status=503)], "/d": page("D")}
    indexer = load(site.url)
    refresh(indexer)
    assert "/d" in paths(indexer)


def test_a_refresh_that_is_told_to_go_away_half_way_loses_nothing(load, site):
    indexer = load(site.url)
    site.pages["/a"] = Reply("", 429, {"Retry-After": "3600"})
    refresh(indexer)
    assert paths(indexer) == {"/", "/a", "/b", "/c"}


@pytest.mark.parametrize(
    "home", [Reply(status=503), Reply(status=404), page("Back soon")], ids=["503", "404", "notice"]
)
def test_a_failed_refresh_keeps_the_index_in_memory_and_on_disk(load, site, home):
    indexer = load(site.url)
    before = text(indexer)
    site.pages["/"] = home
    with pytest.raises(ShowroundError):
        refresh(indexer)
    assert text(indexer) == text(load(site.url)) == before


def test_a_site_that_stays_smaller_is_believed_in_the_end(load, site, monkeypatch):
    indexer = load(site.url)
    site.pages["/"] = page("One page now")
    with pytest.raises(ShowroundError, match="only 1 of 4 pages"):
        refresh(indexer)
    monkeypatch.setattr(quarantine, "OUTAGE_SECONDS", 0)
    refresh(indexer)
    assert paths(indexer) == {"/"}


def test_a_restart_has_the_saved_index_before_any_request(load, site):
    before = text(load(site.url))
    site.asked.clear()
    assert (text(load(site.url)), site.asked) == (before, [])


def test_a_restart_reads_again_when_told_to_or_with_other_settings(load, site):
    load(site.url)
    site.pages["/b"] = page("B", "Now open on Sundays.")
    assert "Sundays" in text(load(site.url, afresh=True))
    assert paths(load(site.url, '[site]\nexclude = ["/b"]')) == {"/", "/a", "/c"}


def test_an_instance_adopts_only_a_newer_reading(load, site):
    one, other = load(site.url), load(site.url, data="other")
    old = one.snapshot()
    site.pages["/b"] = page("B", "Now open on Sundays.")
    refresh(one)
    for snapshot in (one.snapshot(), old, b"from another release"):
        other.adopt(snapshot)
        assert "Sundays" in text(other)


def test_a_refresh_that_is_cut_short_just_after_an_upgrade_loses_nothing(load, site):
    indexer = load(site.url)
    indexer.reading = replace(indexer.reading, code="an older release")
    site.pages["/c"] = Reply("", 429, {"Retry-After": "3600"})
    refresh(indexer)
    assert "/c" in paths(indexer)


def test_an_upgrade_that_cannot_use_the_old_copies_waits_for_a_whole_crawl(load, site, tmp_path):
    indexer = load(site.url)
    indexer.reading = replace(indexer.reading, code="an older release")
    shutil.rmtree(tmp_path / "data/index/pages")
    for reply, reason in ((Reply("", 429, {"Retry-After": "3600"}), "pause"), (Reply(status=403), "/c is down")):
        site.pages["/c"] = reply
        with pytest.raises(ShowroundError, match=reason):
            refresh(indexer)
        assert "/c" in paths(indexer)

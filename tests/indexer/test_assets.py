"""Style sheets and frames, in a folder and in a crawl."""

import threading

from showround.ingest.folder import pages
from tests.indexer.known import paths, text, why_skipped
from tests.live_site import Reply, live_site, moved, page

HIDING = ".offer{display:none}"


def home(sheet="/a.css", more=""):
    return page("Home", head=f'<link rel="stylesheet" href="{sheet}">') + f"<p class=offer>Half price.</p>{more}"


def test_a_changed_sheet_in_a_folder_changes_its_pages(load):
    files = {"index.html": home(), "a.css": '@import "b.css";'}
    assert "Half price" in text(load(files))
    assert "Half price" not in text(load(files | {"b.css": HIDING}))
    assert "Half price" in text(load(files | {"b.css": ""}))


def test_worker_processes_apply_sheets_too(load, monkeypatch):
    monkeypatch.setattr(pages, "BYTES_FOR_A_WORKER", 1)
    files = {f"{name}.html": home(more=f"<p>About {name}.</p>") for name in ("index", "a", "b")}
    assert "Half price" not in text(load(files | {"a.css": HIDING}))


def test_a_crawl_asks_once_for_a_sheet_and_notices_its_change_and_outlasts_its_outage(load):
    with live_site({"/": home(more="<a href=/b>b</a>"), "/b": home(more="<p>More."), "/a.css": "p{}"}) as site:
        indexer = load(site.url)
        assert ("Half price" in text(indexer), site.paths.count("/a.css")) == (True, 1)
        for sheet in (HIDING, HIDING, Reply(status=503)):
            site.pages["/a.css"] = sheet
            indexer.read_site(threading.Event())
            assert "Half price" not in text(indexer)
    assert [one.status for one in site.asked if one.path == "/a.css"][:3] == [200, 200, 304]


def test_another_origin_is_asked_only_for_sheets_and_only_if_the_owner_lists_it(load):
    with live_site({"/a.css": HIDING}) as other:
        more = f"<iframe src={other.url}/f></iframe><link rel=stylesheet href=/out.css>"
        with live_site({"/": home(f"{other.url}/a.css", more), "/out.css": moved(f"{other.url}/a.css")}) as site:
            indexer = load(site.url)
            assert (other.asked, "Half price" in text(indexer)) == ([], True)
            assert "crawl.render_origins" in why_skipped(indexer, f"{other.url}/a.css")
            indexer = load(site.url, f'[crawl]\nrender_origins = ["{other.url}"]', data="other")
    assert (set(other.paths), "Half price" in text(indexer)) == ({"/a.css"}, False)


def test_a_framed_page_is_read_in_its_frame_unless_its_owner_keeps_it_out(load):
    frames = "".join(f"<iframe src={name}.html></iframe>" for name in ("times", "quiet", "barred"))
    indexer = load(
        {
            "index.html": home(more=frames),
            "times.html": "<p>Aqua aerobics is on Thursdays.",
            "quiet.html": "<meta name=robots content=noindex><p>Secret rota.",
            "barred.html": "<p>Secret plan.",
            "robots.txt": "User-agent: *\nDisallow: /barred",
        }
    )
    assert (paths(indexer), "Thursdays" in text(indexer), "Secret" in text(indexer)) == ({"/index.html"}, True, False)

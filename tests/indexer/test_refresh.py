import shutil
from functools import partial

import pytest
from anyio import to_thread

from showround.indexer import refresh
from showround.search.encoders import Encoders
from tests.indexer.known import paths, text
from tests.live_site import Reply, live_site, page
from tests.search.test_index import CountingEmbedder
from tests.servers import CAFE, wait_until, write_site

pytestmark = pytest.mark.anyio
until = partial(to_thread.run_sync, wait_until)


@pytest.fixture(autouse=True)
def _quick_clock(monkeypatch):
    monkeypatch.setattr(refresh, "TICK_SECONDS", 0.02)
    monkeypatch.setattr(refresh, "QUIET_MS", 20)
    monkeypatch.setattr(refresh, "LOOK_SECONDS", 0.1)


async def test_edits_additions_and_removals_show_without_a_restart(load, tmp_path):
    indexer = load(CAFE)
    async with indexer.running():
        for words in ("Two pounds.", "Three pounds."):
            write_site(tmp_path / "site", {"visit.html": page("Visit", words)})
            await until(lambda words=words: words in text(indexer))
        write_site(tmp_path / "site", {"news/may.html": page("May")})
        (tmp_path / "site/visit.html").unlink()
        await until(lambda: paths(indexer) == {"/index.html", "/news/may.html"})


async def test_a_build_that_deletes_the_folder_is_followed(load, tmp_path):
    indexer = load(CAFE)
    async with indexer.running():
        for words in ("First build.", "Second build.", "Third build."):
            shutil.rmtree(tmp_path / "site")
            write_site(tmp_path / "site", {"index.html": page("Home", words)})
            await until(lambda words=words: words in text(indexer))


async def test_a_deploy_that_moves_a_link_is_followed(load, tmp_path):
    (tmp_path / "current").symlink_to(write_site(tmp_path / "one"))
    indexer = load(tmp_path / "current")
    async with indexer.running():
        for name in ("two", "three"):
            (tmp_path / "next").symlink_to(write_site(tmp_path / name, {"index.html": page(name)}))
            (tmp_path / "next").replace(tmp_path / "current")
            await until(lambda name=name: f"All about {name}" in text(indexer))
    assert indexer.folder == tmp_path / "three"


async def test_a_data_file_that_is_broken_by_an_edit_keeps_its_facts_until_mended(load, tmp_path, caplog):
    file = write_site(tmp_path, {"data.json": '{"wifi": "Ask at the till"}'}) / "data.json"
    indexer = load(CAFE, '[sources]\nfiles = ["data.json"]')
    async with indexer.running():
        file.write_text('{\n"wifi": }')
        await until(lambda: "data.json, line 2" in caplog.text)
        assert "Ask at the till" in text(indexer)
        file.write_text('{"wifi": "It is on the wall"}')
        await until(lambda: "on the wall" in text(indexer))


async def test_the_schedule_carries_on_after_an_outage(load, caplog):
    with live_site({"/": page("Home")}) as site:
        indexer = load(site.url, "[crawl]\nrefresh_minutes = 0.001")
        async with indexer.running():
            site.pages["/"] = Reply(status=503)
            await until(lambda: "The last good index is kept" in caplog.text)
            site.pages["/"] = page("Home", "Open again.")
            await until(lambda: "Open again." in text(indexer))


async def test_vectors_fill_in_behind_and_an_edit_embeds_only_what_changed(load, tmp_path, monkeypatch):
    embedder = CountingEmbedder()
    monkeypatch.setattr("showround.indexer.indexer.load_encoders", lambda *_: Encoders(embedder))
    indexer = load(CAFE)
    assert not indexer.complete
    async with indexer.running():
        await until(lambda: indexer.complete)
        embedder.texts.clear()
        write_site(tmp_path / "site", {"visit.html": CAFE["visit.html"].replace("bakery", "chapel")})
        await until(lambda: "chapel" in text(indexer) and indexer.complete)
    assert any("behind the chapel" in embedded for embedded in embedder.texts)
    assert not any("terrace" in embedded for embedded in embedder.texts)

"""Whatever is failing behind the answers shows in health, and with its cause in the console."""

import shutil

import pytest

from showround import cache
from showround.indexer import refresh
from tests.live_site import Reply, live_site, page
from tests.owners import at_console, health
from tests.servers import CAFE, ask, serving, wait_until, write_site


@pytest.fixture
def site(tmp_path):
    return write_site(tmp_path / "site")


def failing(server):
    report = health(server.url)
    parts = {part for part in ("site", "sources", "search", "disk") if report[part] != "ok"}
    assert report["status"] == ("degraded" if parts else "ok")
    return parts


def notices(server):
    with at_console(server) as owner:
        return " ".join(owner.open().all(".notice"))


def test_a_folder_that_is_gone_is_reported_until_it_is_back(site):
    with serving(site) as server:
        assert failing(server) == set()
        shutil.rmtree(site)
        wait_until(lambda: "There is no folder" in notices(server))
        assert failing(server) == {"site"}
        assert str(site) not in str(health(server.url))
        assert "behind the bakery" in ask(server.url, "is there free parking?").text
        write_site(site)
        wait_until(lambda: not failing(server))


def test_a_reranker_that_cannot_be_loaded_is_reported(site, tmp_path):
    (tmp_path / "model").mkdir()
    with serving(site, f'[search]\nembedding_model = "auto"\nreranker = "{tmp_path / "model"}"') as server:
        assert (failing(server), "The reranker could not be loaded" in notices(server)) == ({"search"}, True)


def test_a_full_disk_is_reported_before_anything_fails_to_be_saved(site, monkeypatch):
    with serving(site) as server:
        monkeypatch.setattr(cache, "LEAST_FREE_BYTES", shutil.disk_usage(site).total + 1)
        assert (failing(server), "is full" in notices(server)) == ({"disk"}, True)


def test_an_index_that_went_unsaved_is_reported_and_saved_once_that_is_possible(site, tmp_path, monkeypatch):
    monkeypatch.setattr(refresh, "SAVE_AGAIN_SECONDS", 0.05)
    (tmp_path / "index").write_text("a file where the folder should be")
    with serving(site, f'[crawl]\nindex_dir = "{tmp_path / "index"}"') as server:
        assert (failing(server), "could not be saved" in notices(server)) == ({"disk"}, True)
        (tmp_path / "index").unlink()
        wait_until(lambda: not failing(server))
    assert (tmp_path / "index/site.json").exists()


def test_a_broken_source_file_is_reported_and_the_others_are_read(site, tmp_path):
    notes = write_site(tmp_path / "notes", {"a.json": "{oops", "b.md": "# Oat milk\n\nOat milk costs nothing extra."})
    with serving(site, f'[sources]\nfiles = ["{notes}"]') as server:
        assert (failing(server), "a.json, line 1" in notices(server)) == ({"sources"}, True)
        assert "nothing extra" in ask(server.url, "what does oat milk cost?").text
        (notes / "a.json").write_text('{"wifi": "Ask at the till"}')
        wait_until(lambda: not failing(server))


def test_a_restart_checks_a_live_site_before_its_schedule_is_due(tmp_path):
    with live_site({"/": page("Soup", "Leek soup costs £6.")}) as site:
        for price in ("£6", "£7"):
            site.pages["/"] = page("Soup", f"Leek soup costs {price}.")
            with serving(site.url, data=tmp_path) as server:
                wait_until(lambda: health(server.url)["index"] == "complete")
                assert price in ask(server.url, "what does leek soup cost?").text
        site.pages["/"] = Reply(status=403)
        with serving(site.url, data=tmp_path) as server:
            wait_until(lambda: failing(server) == {"site"})
            assert "£7" in ask(server.url, "what does leek soup cost?").text


@pytest.mark.parametrize("kind", ["folder", "live"])
def test_the_owner_can_have_missing_pages_forgotten_at_once(tmp_path, kind):
    names = ["a.html", "b.html", "c.html"]
    pages = {"index.html": page("Home", links=names)} | {name: page(name) for name in names}
    folder = write_site(tmp_path, pages)
    with (
        live_site({f"/{name}".removesuffix("index.html"): html for name, html in pages.items()}) as site,
        serving(folder if kind == "folder" else site.url) as server,
        at_console(server) as owner,
    ):
        assert "Forget the missing pages" not in owner.open("/knowledge").text
        folder.rename(tmp_path.with_name(f"{tmp_path.name}-old"))
        write_site(folder, {"index.html": CAFE["index.html"]})
        site.pages |= {f"/{name}": Reply(status=403) for name in names}
        owner.open("/knowledge").press("Read the site again")
        wait_until(lambda: failing(server) == {"site"})
        assert health(server.url)["pages"] == 4
        owner.open("/knowledge").press("Yes, delete")
        wait_until(lambda: health(server.url)["pages"] == 1 and health(server.url)["site"] == "ok")


def test_the_console_says_truly_what_is_left_after_a_missing_folder_is_forgotten(tmp_path):
    folder = write_site(tmp_path / "site")
    with serving(folder) as server, at_console(server) as owner:
        folder.rename(tmp_path / "away")
        kept = owner.open("/knowledge").press("Read the site again")
        assert "The last good index is kept" in kept.text
        assert "The guide knows none of the site's pages" in kept.press("Yes, delete").text

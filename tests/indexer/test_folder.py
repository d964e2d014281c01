import shutil
import threading
from pathlib import Path

import pytest

import showround
from showround import cache
from showround.errors import ShowroundError
from showround.ingest import extractor
from showround.ingest.folder import pages
from tests.indexer.known import paths, text, why_skipped
from tests.live_site import page
from tests.pdfs import pdf_saying
from tests.servers import CAFE, write_site


@pytest.fixture
def extracted(monkeypatch):
    """The paths of the pages that this process cuts."""
    seen, extract_page = [], extractor.extract_page

    def recording(document, *others):
        seen.append(document.path)
        return extract_page(document, *others)

    monkeypatch.setattr(extractor, "extract_page", recording)
    return seen


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": "x"}, "no HTML pages in"),
        ({"index.php": "<?php"}, "holds PHP and no HTML"),
        ({"mkdocs.yml": "", "docs/index.md": "# Hi"}, "source of a MkDocs site.*run `mkdocs build`"),
        (
            {"_config.yml": "", "index.html": "---\nlayout: a\n---\n", "_site/index.html": "<p>Hi"},
            "give .*_site instead",
        ),
        ({"vite.config.ts": "", "index.html": '<script type="module" src="/src/main.tsx"></script>'}, "Vite site"),
        ({"index.html": "{% extends 'base.html' %}"}, "is a template"),
        ({"index.html": "<title>Nothing</title>"}, "has text that the guide may read"),
    ],
)
def test_a_folder_that_is_no_built_site_gets_the_cause_and_the_cure(load, files, message):
    with pytest.raises(ShowroundError, match=message):
        load(files)


def test_a_missing_folder_and_a_file_are_told_apart(load, tmp_path):
    with pytest.raises(ShowroundError, match="There is no folder"):
        load(tmp_path / "gone")
    with pytest.raises(ShowroundError, match="is a file; give the folder"):
        load(write_site(tmp_path / "site") / "index.html")


def test_a_plain_site_with_a_package_file_is_read_without_its_packages(load):
    indexer = load(CAFE | {"package.json": "{}", "node_modules/a/index.html": page("A"), ".git/x.html": page("X")})
    assert paths(indexer) == {"/index.html", "/visit.html"}


def test_pages_that_cannot_be_read_are_skipped_with_a_warning(load, tmp_path, caplog):
    folder = write_site(tmp_path / "site", CAFE | {"deep.html": "<div>" * 40_000, "huge.html": b" " * 20_000_001})
    (folder / "out.html").symlink_to(write_site(tmp_path, {"private.html": page("Private")}) / "private.html")
    indexer = load(folder)
    assert paths(indexer) == {"/index.html", "/visit.html"}
    for path, reason in {"/deep.html": "nest", "/huge.html": "larger than", "/out.html": "out of the folder"}.items():
        assert reason in why_skipped(indexer, path)
        assert f"Skipped {path}" in caplog.text


@pytest.mark.parametrize("config", ['exclude = ["blog"]', 'include = ["index", "/v*"]'])
def test_patterns_choose_the_pages(load, config):
    indexer = load(CAFE | {"blog/one.html": page("One")}, f"[site]\n{config}")
    assert paths(indexer) == {"/index.html", "/visit.html"}
    assert "patterns" in why_skipped(indexer, "/blog/one.html")


def test_a_site_built_for_a_sub_path_is_read_there(load):
    files = {"index.html": page("Home", links=["/cafe/visit.html"]), "visit.html": page("Visit")}
    assert paths(load(files)) == {"/cafe/index.html", "/cafe/visit.html"}
    assert paths(load(files, '[crawl]\nbase_path = "shop"')) == {"/shop/index.html", "/shop/visit.html"}


def test_a_restart_with_nothing_changed_takes_the_saved_reading(load, extracted):
    first, second = load(CAFE), load(CAFE)
    assert (second.reading, len(extracted)) == (first.reading, len(CAFE))


def test_only_the_edited_page_is_extracted_again(load, extracted, tmp_path):
    load(CAFE)
    indexer = load({"visit.html": page("Visit", "Parking now costs two pounds.")})
    assert extracted[len(CAFE) :] == ["/visit.html"]
    assert "two pounds" in text(indexer)
    assert len(list((tmp_path / "data/index/pages").iterdir())) == len(CAFE)


def test_a_changed_setting_is_not_served_from_the_cache(load):
    assert "Dogs are welcome" in text(load(CAFE))
    assert "Dogs are welcome" not in text(load(CAFE, '[site]\nexclude_selectors = ["p:last-child"]\n'))


def test_an_edit_to_the_extractor_has_every_page_extracted_again(load, extracted, tmp_path, monkeypatch):
    code = shutil.copytree(Path(showround.__file__).parent / "ingest", tmp_path / "code/ingest")
    monkeypatch.setattr(cache, "PACKAGE_FOLDER", code.parent)
    monkeypatch.setattr(cache, "_folder_digest", cache._folder_digest.__wrapped__)
    for edit in ("", "", "# edited"):
        with (code / "extract/__init__.py").open("a") as source:
            source.write(edit)
        load(CAFE)
    assert len(extracted) == 2 * len(CAFE)


def test_a_damaged_cache_costs_only_time(load, tmp_path):
    before = text(load(CAFE))
    for file in (tmp_path / "data").rglob("*.json"):
        file.write_bytes(file.read_bytes()[:40])
    assert text(load(CAFE)) == before


def test_a_site_is_served_though_its_index_cannot_be_saved(load, tmp_path, caplog):
    (tmp_path / "data").write_text("a file where the folder should be")
    assert "Dogs are welcome" in text(load(CAFE))
    assert "could not be saved" in caplog.text


def test_a_worker_process_fills_the_cache_with_the_same_pages(load, extracted, tmp_path, monkeypatch):
    alone = load(CAFE, data="alone").index.site
    started, start = [], pages.subprocess.Popen

    def run_to_the_end(*arguments, **options):
        started.append(start(*arguments, **options))
        started[-1].wait()
        return started[-1]

    monkeypatch.setattr(pages, "BYTES_FOR_A_WORKER", 1)
    monkeypatch.setattr(pages, "_cores", lambda: 2)
    monkeypatch.setattr(pages.subprocess, "Popen", run_to_the_end)
    extracted.clear()
    assert load(CAFE).index.site == alone
    assert (len(started), len(extracted)) == (1, 1)


def test_a_broken_rebuild_keeps_the_last_good_index(load, tmp_path):
    indexer = load(CAFE)
    shutil.rmtree(tmp_path / "site")
    with pytest.raises(ShowroundError):
        indexer.read_site(threading.Event())
    assert "Dogs are welcome" in text(indexer)


@pytest.mark.parametrize("link", ["files/our menu.pdf", "https://cafe.example/files/our%20menu.pdf"])
def test_a_linked_pdf_is_known_and_an_unlinked_one_is_not(load, link):
    files = {"files/our menu.pdf": pdf_saying("Leek soup 6.50"), "payroll.pdf": pdf_saying("Wages 900")}
    home = page("Home", links=[link, "https://other.example/rules.pdf"])
    [item] = load(files | {"index.html": home}).index.site.knowledge
    assert (item.text, item.source, item.source_url) == ("Leek soup 6.50", "our menu.pdf", "/files/our%20menu.pdf")


def test_a_replaced_pdf_is_read_again_and_a_broken_one_is_a_warning(load, caplog):
    load({"index.html": page("Home", links=["menu.pdf"]), "menu.pdf": pdf_saying("Leek soup 6.50")})
    assert "7.00" in text(load({"menu.pdf": pdf_saying("Leek soup 7.00")}))
    assert "soup" not in text(load({"menu.pdf": b"broken"}))
    assert "Skipped /menu.pdf: it is damaged" in caplog.text


def test_json_ld_is_known_once_and_can_be_turned_off(load):
    script = '<script type="application/ld+json">{"@type": "Cafe", "openingHours": "Su 10:00-14:00"}</script>'
    files = {name: script + html for name, html in CAFE.items()}
    files["index.html"] += '<script type="application/ld+json">{oops</script>'
    indexer = load(files)
    assert [item.text for item in indexer.index.site.knowledge] == ["Sunday: 10:00–14:00"]
    assert "not valid JSON" in why_skipped(indexer, "/index.html")
    assert load(files, "[sources]\njson_ld = false").index.site.knowledge == ()


def test_a_data_file_is_read_only_when_the_config_names_it(load):
    files = CAFE | {"data.json": '{"wifi": "Ask at the till"}'}
    assert "till" not in text(load(files))
    assert "till" in text(load(files, '[sources]\nfiles = ["site/data.json"]'))

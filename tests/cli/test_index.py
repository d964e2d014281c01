import errno
import shutil

import pytest

from tests.live_site import live_site, page
from tests.servers import CAFE, ask, serving, write_site


def test_an_index_saved_at_build_time_answers_with_a_new_data_folder_and_the_site_down(showround, tmp_path):
    config = f"[crawl]\nindex_dir = '{tmp_path / 'image'}'"
    (tmp_path / "showround.toml").write_text(config)
    with live_site({"/": page("Parking", "Free parking is behind the bakery.")}) as home:
        assert (
            showround("index", home.url, "--data", tmp_path / "build").out == "Saved the index of 1 page and 1 item.\n"
        )
    with serving(home.url, config, production=True) as server:
        assert "behind the bakery" in ask(server.url, "Is there parking?").text


def test_a_build_fails_when_the_model_could_not_be_had(showround, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.setenv("SHOWROUND_SEARCH__EMBEDDING_MODEL", str(tmp_path / "empty"))
    ended = showround("index", write_site(tmp_path / "site"), "--data", tmp_path / "data")
    assert ended.status == 1
    assert "not whole without the embedding model" in ended.err


@pytest.mark.parametrize("lost", ["site.json", "keywords.npz", "items.npz"])
def test_a_build_fails_when_any_part_could_not_be_saved(showround, tmp_path, monkeypatch, lost):
    replace = type(tmp_path).replace

    def replace_unless_lost(draft, file):
        if file.name.endswith(lost):
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(draft, file)

    monkeypatch.setattr(type(tmp_path), "replace", replace_unless_lost)
    monkeypatch.setenv("SHOWROUND_SEARCH__EMBEDDING_MODEL", "auto")
    ended = showround("index", write_site(tmp_path / "site"), "--data", tmp_path / "data")
    assert (ended.status, ended.out) == (1, "")
    assert "(No space left on device): make room" in ended.err
    assert list((tmp_path / "data").rglob("*.tmp")) == []


def test_a_build_fails_on_a_broken_source_file(showround, tmp_path):
    write_site(tmp_path, {"menu.json": "{oops", "showround.toml": '[sources]\nfiles = ["menu.json"]'})
    ended = showround("index", write_site(tmp_path / "site"), "--data", tmp_path / "data")
    assert (ended.status, "menu.json, line 1" in ended.err) == (1, True)


def test_a_half_built_folder_replaces_the_index_only_by_force(showround, refused, tmp_path):
    site = write_site(tmp_path / "site", CAFE | {"jobs.html": page("Jobs")})
    command = ("index", site, "--data", tmp_path / "data")
    showround(*command)
    shutil.rmtree(site)
    assert "There is no folder" in refused(*command)
    write_site(site, {"index.html": page("Home")})
    assert "only 1 of 3 pages" in refused(*command)
    assert showround(*command, "--force").out == "Saved the index of 1 page and 1 item.\n"

from pathlib import Path

import pytest

from showround.errors import ShowroundError
from showround.server.data_folder import create, data_folder


def test_each_site_has_its_own_data_folder_however_it_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_folder("a/site") == data_folder(f"{tmp_path}/a/site/") != data_folder("b/site")
    assert data_folder("https://a.example") == data_folder("https://a.example/") != data_folder("https://b.example")


def test_a_tilde_that_no_shell_expanded_is_the_home_folder():
    assert data_folder("~/site") == data_folder(str(Path.home() / "site"))


def test_nothing_may_be_written_into_the_site(tmp_path):
    with pytest.raises(ShowroundError, match="lies inside the site"):
        data_folder(str(tmp_path), tmp_path / "data")


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ShowroundError, match="Cannot make the data folder"):
        create(tmp_path / "file")

import re
import shutil
from contextlib import ExitStack

import pytest

from showround.config.load import load_settings
from showround.server import identity, sites
from showround.server.identity import IdentityError
from showround.server.sites import Sites
from showround.store import messages
from tests.mailboxes import store_message
from tests.owners import send
from tests.servers import wait_until

CAFE, INN = "https://cafe.example", "https://inn.example"
INN_PAGES = {"index.html": "<h1>The Inn</h1><p>Rooms by the night.</p>"}


@pytest.fixture
def read(host, database_url, monkeypatch):
    """Reads a site as a fresh start does, and crawls nothing."""
    monkeypatch.setenv("SHOWROUND_DATABASE_URL", database_url or "")
    with ExitStack() as stack:

        def read(name="cafe"):
            started = Sites(host.folder, host.data, load_settings())
            stack.enter_context(started.database.pooled())
            return started.read(name)

        yield read


def inbox(site):
    return len(site.database.call(messages.newest_first))


@pytest.mark.parametrize(("old", "new"), [(CAFE, INN), ("site", "site")])
def test_a_new_site_never_gets_the_data_of_an_earlier_one(host, read, database_url, old, new):
    host.add("cafe", source=old)
    store_message(read().database)
    shutil.rmtree(host.folder / "cafe")
    host.add("cafe", pages=INN_PAGES, source=new)
    with pytest.raises(IdentityError, match="earlier site"):
        read()
    shutil.rmtree(host.data / "cafe")
    if database_url:
        with pytest.raises(IdentityError, match='schema "showround_cafe"'):
            read()
    else:
        assert inbox(read()) == 0


def test_a_site_keeps_its_data_when_edited_restored_or_deployed_afresh(host, read, tmp_path):
    host.add("cafe", source=CAFE)
    store_message(read().database)
    shutil.move(host.folder / "cafe", tmp_path / "away")
    shutil.copytree(tmp_path / "away", host.folder / "cafe")
    host.add("cafe", source=INN)
    assert inbox(read()) == 1
    shutil.rmtree(host.folder / "cafe")
    host.add("cafe", source=INN)
    assert inbox(read()) == 1


def test_two_copies_of_one_folder_are_different_sites(host, read):
    host.add("model")
    read("model")
    shutil.copytree(host.folder / "model", host.folder / "cafe")
    host.add("cafe", source=CAFE)
    read()
    shutil.rmtree(host.folder / "cafe")
    shutil.copytree(host.folder / "model", host.folder / "cafe")
    with pytest.raises(IdentityError):
        read()


def test_a_folder_that_cannot_hold_an_id_is_known_by_its_source(host, read, monkeypatch):
    monkeypatch.setattr(identity, "_kept_id", lambda *_: "")
    host.add("cafe")
    store_message(read().database)
    host.add("cafe", pages=INN_PAGES)
    assert inbox(read()) == 1
    host.add("cafe", source=INN)
    with pytest.raises(IdentityError):
        read()


@pytest.mark.parametrize("is_same", [True, False])
def test_a_swapped_site_is_not_served_until_either_cure(host, tmp_path, monkeypatch, is_same):
    monkeypatch.setattr(sites, "RETRY_SECONDS", 0)
    host.add("cafe")
    with host.running() as url:
        send(f"{url}/cafe").raise_for_status()
        (id_file := host.folder / "cafe/cafe.id").write_text("another")
        host.add("cafe", pages=INN_PAGES)
        error = wait_until(lambda: host.sites.config_errors.get("cafe"))
        assert send(f"{url}/cafe", id="m2").status_code == 503
        if is_same:
            id_file.write_text(re.search(r"write (\w+) in", error)[1])
        else:
            shutil.move(host.data / "cafe", tmp_path / "away")
        assert inbox(wait_until(lambda: host.sites.get("cafe"))) == is_same

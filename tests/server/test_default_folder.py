import hashlib
import json
import os
import re
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from platformdirs import user_data_path
from sqlalchemy import func, insert, select

from showround.server.data_folder import create, data_folder
from showround.store import messages, tables
from showround.store.database import FILE_NAME, Database
from showround.store.merge import holds_data, move_data
from tests.mailboxes import NOON, store_message
from tests.servers import write_site


@pytest.fixture(autouse=True)
def _own_user_data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user-data"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))


def release(folder, title="Tide Cafe"):
    return write_site(folder, {"index.html": f"<title>{title}</title>"})


def point(link, target):
    link.unlink(missing_ok=True)
    link.symlink_to(os.path.relpath(target, link.parent))
    return link


def stranded(site, text, title=None):
    """A data folder under the site's resolved path, with no record of whose it is."""
    name = re.sub(r"\W+", "-", site.name)[:40]
    folder = user_data_path("showround") / f"{name}-{hashlib.sha256(str(site).encode()).hexdigest()[:8]}"
    store_message(Database(None, folder), id=text, message=text)
    if title:
        write_site(folder, {"index/site.json": json.dumps({"site": {"name": title}})})
    return folder


def inbox(site):
    folder = data_folder(str(site))
    create(folder)
    return sorted(message.message for message in Database(None, folder).call(messages.newest_first))


@pytest.mark.parametrize("link", ["current", "live"])
@pytest.mark.parametrize("inside", ["", "public"])
def test_the_data_follows_the_link_from_release_to_release(tmp_path, link, inside):
    release(tmp_path / "releases/1" / inside)
    site = point(tmp_path / link, tmp_path / "releases/1") / inside
    store_message(Database(None, data_folder(str(site))))
    release(tmp_path / "releases/2" / inside)
    point(tmp_path / link, tmp_path / "releases/2")
    shutil.rmtree(tmp_path / "releases/1")
    assert inbox(site) == ["Hello"]


@pytest.mark.parametrize(("link", "has_shell"), [("live", True), ("current", True), ("current", False)])
def test_it_follows_a_site_that_is_served_from_inside_the_link(tmp_path, monkeypatch, link, has_shell):
    folders = set()
    for name in ("1", "2"):
        monkeypatch.chdir(point(tmp_path / link, release(tmp_path / "releases" / name)))
        monkeypatch.setenv("PWD", str(tmp_path / link) if has_shell else "/")
        folders |= {data_folder("."), data_folder(str(tmp_path / link))}
    assert len(folders) == 1


def test_the_present_releases_folder_is_used_where_it_is(tmp_path):
    site = release(tmp_path / "cafe")
    folder = stranded(site, "kept")
    assert data_folder(str(point(tmp_path / "www", site))) == folder == data_folder(str(site))


def stamp(hours_ago):
    return f"{datetime.now(UTC) - timedelta(hours=hours_ago):%Y%m%d%H%M%S}"


@pytest.mark.parametrize(
    ("gone", "present", "inside"),
    [
        ("v1.2.0", "v2.0.0", ""),
        ("2030-05-06T12:00:00", "2030-06-01T09:30:00", ""),
        ("9f8e7d6c5b" * 4, "0a1b2c3d4e" * 4, ""),
        ("17", "140", "public"),
        (stamp(3), stamp(0), "dist/site"),
    ],
    ids=["version", "date", "commit", "number", "timestamp"],
)
def test_the_data_of_every_earlier_release_is_gathered_though_its_folder_is_gone(tmp_path, gone, present, inside):
    releases = tmp_path / "releases"
    folders = [stranded(releases / gone / inside, "gone"), stranded(release(releases / "kept" / inside), "kept")]
    stranded(release(releases / present / inside), "present")
    site = point(tmp_path / "current", releases / present) / inside
    assert inbox(site) == inbox(site) == ["gone", "kept", "present"]
    assert not any(map(holds_data, folders))


def test_a_deploy_log_names_releases_that_could_not_be_guessed(tmp_path):
    stranded(tmp_path / "releases/9f8e7d6/public", "logged")
    release(tmp_path / "releases/0a1b2c3/public")
    (tmp_path / "revisions.log").write_text("Branch main (at 9f8e7d6) deployed as release 9f8e7d6 by sam\n")
    assert inbox(point(tmp_path / "current", tmp_path / "releases/0a1b2c3") / "public") == ["logged"]


def test_a_folder_that_cannot_be_traced_is_named_and_can_be_moved_in(tmp_path, caplog):
    folder = stranded(tmp_path / "releases/9f8e7d6/public", "untraced")
    release(tmp_path / "releases/0a1b2c3/public")
    site = point(tmp_path / "current", tmp_path / "releases/0a1b2c3") / "public"
    assert inbox(site) == []
    assert f"{folder} holds data" in caplog.text
    shutil.move(folder, data_folder(str(site)))
    assert inbox(site) == ["untraced"]


def test_no_site_is_given_the_data_of_another(tmp_path):
    stranded(release(tmp_path / "other/releases/1"), "another project's release")
    stranded(release(tmp_path / "cafe/releases/3"), "staging")
    stranded(release(tmp_path / "cafe/releases/2"), "live")
    staging = point(tmp_path / "cafe/staging", tmp_path / "cafe/releases/3")
    current = point(tmp_path / "cafe/current", tmp_path / "cafe/releases/2")
    assert (inbox(current), inbox(staging)) == (["live"], ["staging"])
    point(current, tmp_path / "cafe/releases/3")
    assert (inbox(current), inbox(staging)) == (["live"], ["staging"])


@pytest.mark.parametrize("venue_link", ["venue", "current"])
def test_sites_that_share_a_folder_of_releases_each_get_their_own(tmp_path, venue_link):
    stranded(tmp_path / "releases/1", "the clinic's", title="Moss Clinic")
    clinic = point(tmp_path / "clinic", release(tmp_path / "releases/2", "Moss Clinic"))
    venue = point(tmp_path / venue_link, release(tmp_path / "releases/3", "Grand Hall"))
    assert (inbox(venue), inbox(clinic)) == ([], ["the clinic's"])


def test_staging_takes_nothing_of_the_live_sites_past(tmp_path, caplog):
    stranded(tmp_path / "releases/1", "earlier", title="Tide Cafe")
    live = stranded(release(tmp_path / "releases/2"), "live", title="Tide Cafe")
    current = point(tmp_path / "current", tmp_path / "releases/2")
    assert inbox(point(tmp_path / "staging", release(tmp_path / "releases/3"))) == []
    assert str(live) not in caplog.text
    assert inbox(current) == ["earlier", "live"]


def test_the_data_is_found_while_the_link_is_missing(tmp_path):
    stranded(release(tmp_path / "releases/1"), "kept")
    link = point(tmp_path / "current", tmp_path / "releases/1")
    assert inbox(link) == ["kept"]
    link.unlink()
    assert inbox(link) == ["kept"]


def test_outside_a_folder_of_releases_a_neighbour_must_show_that_it_is_the_same_site(tmp_path):
    stranded(tmp_path / "www/site-1", "ours", title="Tide Cafe")
    stranded(release(tmp_path / "www/site-2", "Rose Florist"), "a like name", title="Rose Florist")
    stranded(release(tmp_path / "www/preview"), "a like title", title="Tide Cafe")
    assert inbox(point(tmp_path / "www/current", release(tmp_path / "www/site-3"))) == ["ours"]
    assert inbox(tmp_path / "www/site-2") == ["a like name"]


def test_a_shortcut_that_is_pointed_at_another_project_takes_no_data_along(tmp_path):
    cafe, florist = release(tmp_path / "cafe"), release(tmp_path / "florist", "Rose Florist")
    store_message(Database(None, data_folder(str(point(tmp_path / "preview", cafe)))))
    assert (inbox(point(tmp_path / "preview", florist)), inbox(cafe)) == ([], ["Hello"])
    assert inbox(point(tmp_path / "preview", cafe)) == ["Hello"]


def test_a_damaged_database_is_named_and_holds_up_no_other(tmp_path, caplog):
    damaged = stranded(tmp_path / "releases/1", "lost") / FILE_NAME
    damaged.write_text("This is no database. " * 100)
    stranded(tmp_path / "releases/2", "kept")
    assert inbox(point(tmp_path / "current", release(tmp_path / "releases/3"))) == ["kept"]
    assert str(damaged) in caplog.text


def fill(folder, text, minute):
    def write(connection):
        at = NOON + timedelta(minutes=minute)
        turn = {"conversation": text, "run": "r", "page": "/", "reply": "", "kind": "answer", "fell_back": False}
        connection.execute(insert(tables.turns).values(question=text, asked_at=at, sources=[], **turn))
        lesson = {"revision": 1, "questions": [text], "related": {}, "created_at": at, "updated_at": at}
        connection.execute(insert(tables.lessons).values(id=text, answer=text, **lesson))
        connection.execute(insert(tables.counts).values(day=at.date(), measure="turns", subject="", total=2))

    database = Database(None, folder)
    store_message(database, id="the same in both", message=text)
    database.call(write)
    return database


def test_every_kind_of_row_is_moved_though_numbers_and_ids_clash(tmp_path):
    fill(tmp_path / "old", "first", 0)
    database = fill(tmp_path / "new", "second", 1)
    move_data(tmp_path / "old", tmp_path / "new")

    def values(query):
        return database.call(lambda connection: connection.scalars(query).all())

    received = database.call(messages.newest_first)
    assert sorted((each.message, each.state) for each in received) == [("first", "sending"), ("second", "sending")]
    assert values(select(tables.turns.c.question).order_by(tables.turns.c.id)) == ["first", "second"]
    assert sorted(values(select(tables.lessons.c.answer))) == ["first", "second"]
    assert values(select(func.sum(tables.counts.c.total))) == [4]
    assert b"first" not in b"".join(file.read_bytes() for file in (tmp_path / "old").iterdir())

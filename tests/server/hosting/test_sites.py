import gc
import json
import shutil
import socket
import weakref
from datetime import UTC, datetime, timedelta

import httpx2
import pytest
from sqlalchemy import update
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from showround.server import hosted_site, sites
from showround.store import messages, tables, turns
from showround.store.database import Database
from tests.mailboxes import Mailbox
from tests.owners import health, send
from tests.servers import ask, post_chat, run_cli, run_input, running_cli, serving, serving_app, wait_until, write_site
from tests.services import free_port


def greeting(url):
    return httpx2.get(f"{url}/_showround/config", timeout=60).json().get("greeting")


def status(url):
    return httpx2.get(f"{url}/_showround/health", timeout=60).status_code


def test_sites_are_added_changed_and_removed_without_a_restart(host):
    with host.running() as url:
        assert status(f"{url}/cafe") == 404
        host.add("cafe")
        assert "behind the bakery" in ask(f"{url}/cafe", "Where can I park?").text
        send(f"{url}/cafe").raise_for_status()

        host.add("cafe", '[widget]\ngreeting = "Ahoy"')
        wait_until(lambda: greeting(f"{url}/cafe") == "Ahoy")
        host.add("cafe", "[widget")
        wait_until(lambda: host.sites.config_errors)
        assert (greeting(f"{url}/cafe"), health(url)["failing"]) == ("Ahoy", 1)

        shutil.rmtree(host.folder / "cafe")
        wait_until(lambda: status(f"{url}/cafe") == 404)
        assert health(url) == {"status": "ok", "sites": 0, "awake": 0, "failing": 0}
    assert len(Database(None, host.data / "cafe").call(messages.newest_first)) == 1


def test_a_site_that_cannot_start_stops_no_other_and_tells_the_public_no_cause(host, caplog):
    host.add("good")
    host.add("typo", "timezon = 1")
    host.add("down", source=f"http://127.0.0.1:{free_port()}/")
    host.add("gone", source="absent")
    host.add("keyless", '[model]\nname = "m"\nbase_url = "http://127.0.0.1:1/v1"\nkey_env = "KEY"')
    host.add("bad name")
    with host.running() as url:
        for name in ("typo", "down", "gone", "keyless"):
            response = post_chat(f"{url}/{name}", run_input("Hello"))
            assert (response.status_code, response.json()) == (503, {"error": hosted_site.UNAVAILABLE})
        assert ask(f"{url}/good", "Are dogs welcome?").kind == "answered"
        assert health(url)["failing"] == 5
        for path in ("/typo/_showround/admin", "/gone/_showround/admin", "/good/", "/good"):
            page = httpx2.get(url + path, headers={"Accept": "text/html"}, timeout=60)
            assert (page.is_error, page.text[:15]) == (True, "<!doctype html>")
        assert "could not be read" in host.sites.get("down").failure

        host.add("gone")
        wait_until(lambda: status(f"{url}/gone") == 200)
    assert "rename it" in caplog.text


@pytest.mark.parametrize("limit", ["IDLE_SECONDS", "MAX_AWAKE"])
def test_a_site_leaves_memory_and_keeps_its_rates(host, monkeypatch, limit):
    host.add("cafe", '[limits]\nchat_rate = "2/day"')
    with host.running() as url:
        ask(f"{url}/cafe", "Where can I park?")
        site = host.sites.get("cafe")
        index = weakref.ref(site._service.runtime.indexer.index)
        monkeypatch.setattr(sites, limit, 0)
        wait_until(lambda: gc.collect() >= 0 and index() is None)
        assert "terrace" in ask(f"{url}/cafe", "Are dogs welcome?").text
        assert post_chat(f"{url}/cafe", run_input("Hello")).status_code == 429


def test_a_sleeping_site_delivers_its_messages_and_forgets_old_questions(host, monkeypatch):
    mailbox = Mailbox()
    host.add("cafe", mailbox.config)
    monkeypatch.setattr(hosted_site, "PURGE_SECONDS", 0.1)
    with host.running() as url:
        ask(f"{url}/cafe", "Where can I park?")
        send(f"{url}/cafe").raise_for_status()
        site = host.sites.get("cafe")
        monkeypatch.setattr(sites, "IDLE_SECONDS", 0)
        wait_until(lambda: site.refresh_at and not site.is_awake and site.database.call(turns.newest_first))

        long_ago = update(tables.turns).values(asked_at=datetime.now(UTC) - timedelta(days=31))
        site.database.call(lambda connection: connection.execute(long_ago))
        with mailbox.up():
            wait_until(lambda: mailbox.mails and not site.database.call(turns.newest_first))
        assert (["Tide" in mail["Subject"] for mail in mailbox.mails], site.is_awake) == ([True], False)


def test_a_sleeping_site_is_crawled_on_schedule_and_not_for_waking(host, tmp_path, monkeypatch):
    pages, requests = write_site(tmp_path / "live"), []
    files = Starlette(routes=[Mount("/", StaticFiles(directory=pages, html=True))])

    async def live(scope, receive, send):
        requests.append(scope["path"])
        await files(scope, receive, send)

    monkeypatch.setattr(sites, "IDLE_SECONDS", 0)
    with serving_app(live, lifespan="off") as address, host.running() as url:
        host.add("cafe", source=address)
        site = wait_until(lambda: host.sites.get("cafe"))
        wait_until(lambda: site.refresh_at > datetime.now(UTC).timestamp() + 3600 and not site.is_awake)
        requests.clear()
        assert (health(f"{url}/cafe")["index"], requests) == ("complete", [])

        host.add("cafe", "[crawl]\nrefresh_minutes = 0.03", source=address)
        saved = host.data / "cafe/index/site.json"
        for place in ("library", "station"):
            (pages / "visit.html").write_text(f"<h1>Visit</h1><h2>Parking</h2><p>Park behind the {place}.</p>")
            wait_until(lambda place=place: place in saved.read_text())
            wait_until(lambda: not host.sites.get("cafe").is_awake)


def test_a_data_folder_is_moved_in_whole_and_inbox_finds_each_sites_messages(host, database_url, tmp_path, monkeypatch):
    with serving(write_site(tmp_path / "alone"), data=tmp_path / "old") as server:
        send(server.url, id="before", message="From before").raise_for_status()
    shutil.move(tmp_path / "old", host.data / "moved")
    if database_url:
        monkeypatch.setenv("SHOWROUND_DATABASE_URL", database_url)
        Database(database_url, tmp_path).migrate()  # A single site's tables, which no hosted site may take for its own.
    names = ("moved", "cafe.example", "Cafe-2")
    for name in names:
        host.add(name)
    with host.running() as url:
        for name in names:
            send(f"{url}/{name}", message=f"To {name}").raise_for_status()
    for name in names:
        listed = json.loads(run_cli("inbox", "--data", host.data / name, "--json").stdout)
        assert [each["message"] for each in listed] == ["From before"] * (name == "moved") + [f"To {name}"]
    if database_url:
        monkeypatch.delenv("SHOWROUND_DATABASE_URL")
        with host.running() as url:
            assert [status(f"{url}/{name}") for name in names] == [200, 503, 503]


def test_the_command_serves_with_several_workers_and_names_the_site_in_its_log(host):
    host.add("cafe")
    with running_cli("host", host.folder, "--data", host.data, "--workers", 2) as process:
        host.add("later")
        for name in ("cafe", "later") * 3:
            assert "behind the bakery" in ask(f"{process.url}/{name}", "Where can I park?").text
        assert "[later] Turn: answered" in process.output
        assert f'src="{process.url}/NAME/_showround/widget.js"' in process.output
    assert process.popen.returncode == 0


def test_a_crawl_that_hangs_holds_up_no_other_site(host):
    host.add("works")
    with host.running() as url, socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        host.add("hangs", source=f"http://127.0.0.1:{silent.getsockname()[1]}/")
        with silent.accept()[0]:
            assert ask(f"{url}/works", "Are dogs welcome?").kind == "answered"
            assert health(url)["failing"] == 0

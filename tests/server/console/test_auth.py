import sqlite3
from contextlib import closing

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from showround import Showround
from showround.server import console
from showround.server.accounts import SESSION, Signer
from showround.server.console.auth import STATIC, signer_for
from showround.store import messages
from tests.owners import ADMIN, Screen, at_console, send, sign_in_link
from tests.servers import Server, offline_settings, serving, serving_app, write_site

TOKEN = "a long token for the console"
PRODUCTION = 'public_url = "https://cafe.example"\n'
OPEN_TO_ALL = ("sign-in", "sign-out", "/confirm", "/unsubscribe", *(file.name for file in STATIC.iterdir()))


def test_every_page_is_closed_without_a_session_on_loopback_too(server):
    send(server.url, message="private words")
    guarded = [route for route in console.routes(server.runtime) if not route.path.endswith(OPEN_TO_ALL)]
    assert len(guarded) > 20
    with at_console(server, signed_in=False) as stranger:
        for route in guarded:
            response = stranger.client.request(min(route.methods), f"/_showround{route.path}")
            assert (route.path, response.status_code) == (route.path, 401)
            assert "private words" not in response.text


def test_the_printed_link_signs_in_with_a_cookie_for_that_host_alone(server):
    with at_console(server, signed_in=False) as owner:
        screen = owner.open("/sign-in", key=sign_in_link(server).partition("key=")[2])
        cookie = screen.response.history[0].headers["set-cookie"].lower()
        assert screen.all("h1") == ["Inbox"]
        assert ("httponly" in cookie, "samesite=lax" in cookie, "domain" in cookie) == (True, True, False)
        assert screen.press("Sign out").status == 401
        assert owner.open().status == 401


def test_signing_out_ends_every_copy_of_that_session_and_no_other(server, owner):
    with at_console(server) as leaving, at_console(server, signed_in=False) as copy:
        copy.client.cookies.update(leaving.client.cookies)
        assert copy.open().status == 200
        leaving.open().press("Sign out")
        assert (copy.open().status, copy.open("/export/messages.csv").status) == (401, 401)
    assert owner.open().status == 200


def test_a_cookie_of_the_kind_that_could_not_be_ended_opens_nothing(server, owner):
    (name,) = owner.client.cookies
    owner.client.headers["Cookie"] = f"{name}={signer_for(server.runtime).issue('session', 60)}"
    assert owner.open().status == 401


def test_while_nothing_can_be_written_the_owner_can_sign_in_and_is_told_what_signing_out_did(server):
    with closing(sqlite3.connect(server.runtime.stores.database.file)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        with at_console(server) as owner:
            assert "a copy of its cookie works until" in owner.open().press("Sign out").text
            assert owner.open().status == 401


def test_only_a_fresh_link_of_this_server_signs_in(server):
    keys = signer_for(server.runtime)
    with at_console(server, signed_in=False) as stranger:
        for key in ("é", "1.2.3", keys.issue("link", -1), keys.issue(SESSION, 60), Signer("x").issue("link", 60)):
            assert stranger.open("/sign-in", key=key).status == 401


def test_the_console_and_the_site_share_no_host_name(server, owner):
    assert owner.client.get("/visit.html").status_code == 404
    assert owner.client.get(ADMIN, headers={"Host": "127.0.0.1"}).status_code == 403


def test_no_other_origin_may_read_or_frame_it(owner):
    headers = owner.client.get(ADMIN, headers={"Origin": "http://127.0.0.1"}).headers
    assert "access-control-allow-origin" not in headers
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://127.0.0.1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_a_form_from_another_site_does_nothing(server, owner, headers):
    send(server.url)
    inbox = owner.open()
    owner.client.headers.update(headers)
    assert inbox.press("Yes, delete").status == 403
    assert server.runtime.stores.database.call(messages.count_open) == 1


def test_a_form_needs_the_csrf_token_of_its_own_session(server, owner):
    send(server.url)
    with at_console(server) as other:
        theirs = other.open().tree.css_first("[name=csrf_token]").attrs["value"]
    assert [owner.open().press("Yes, delete", csrf_token=token).status for token in ("", theirs)] == [403, 403]
    assert server.runtime.stores.database.call(messages.count_open) == 1


@pytest.mark.parametrize(
    ("token", "config", "cure"),
    [("short", '[console]\nhost = "console.cafe.example"', "SHOWROUND_ADMIN_TOKEN"), (TOKEN, "", "console.host")],
)
def test_in_production_it_stays_closed_and_says_why(tmp_path, monkeypatch, token, config, cure):
    monkeypatch.setenv("SHOWROUND_ADMIN_TOKEN", token)
    with (
        serving(write_site(tmp_path), PRODUCTION + config) as server,
        at_console(server, "cafe.example", False) as owner,
    ):
        assert cure in sign_in_link(server)
        assert (owner.open().status, cure in owner.open().text) == (403, True)


@pytest.mark.parametrize(
    ("config", "host"),
    [
        ('[console]\nhost = "console.cafe.example"', "console.cafe.example"),
        ('show_site = false\n[limits]\nallowed_origins = ["https://www.cafe.example"]', "cafe.example"),
    ],
)
def test_in_production_only_the_token_signs_in(tmp_path, monkeypatch, config, host):
    monkeypatch.setenv("SHOWROUND_ADMIN_TOKEN", TOKEN)
    with serving(write_site(tmp_path), PRODUCTION + config) as server, at_console(server, host, False) as owner:
        assert sign_in_link(server) == f"https://{host}{ADMIN}"
        assert owner.open("/sign-in", key=Signer(TOKEN).issue("link", 60)).status == 401
        assert "That is not the token" in owner.open().press("Sign in", token="guess").text

        cookie = owner.open().press("Sign in", token=f" {TOKEN}\r\n").response.history[0].headers["set-cookie"]
        assert (cookie.startswith("__Host-"), "Secure" in cookie) == (True, True)
        owner.client.headers["Cookie"] = cookie.partition(";")[0]
        assert owner.open("/setup").all("#embed") == [
            '<script src="https://cafe.example/_showround/widget.js" async></script>'
        ]


@pytest.mark.parametrize("odd", ["\x00", "-1", "9" * 30, "²", "<b>", "%"])
def test_an_odd_address_breaks_no_page(server, owner, odd):
    query = dict.fromkeys(("from", "id", "turn", "days", "words", "path", "name", "question", "page", "done"), odd)
    for route in console.routes(server.runtime):
        if "GET" in route.methods:
            screen = owner.open(route.path.removeprefix("/admin"), **query)
            is_page = "html" in screen.response.headers["content-type"]
            assert (screen.status < 500, is_page and bool(screen.all("b"))) == (True, False), route.path


def test_it_works_below_the_path_at_which_it_is_mounted(tmp_path):
    guide = Showround(write_site(tmp_path / "site"), config=offline_settings(tmp_path), data=tmp_path / "data")
    with serving_app(Starlette(routes=[Mount("/help", guide)], lifespan=guide.lifespan)) as url:
        server = Server(url, guide._runtime)
        with at_console(server, signed_in=False) as owner:
            link = f"/help{ADMIN}/sign-in?{sign_in_link(server).partition('?')[2]}"
            setup = Screen(owner.client, owner.client.get(link)).follow("Setup")
            assert f'"{url}/help/_showround/widget.js"' in setup.all("#embed")[0]
            assert setup.press("Yes, delete").all("[role=status]") == ["Deleted."]

import threading

import pytest

from showround.store import people
from tests.mailboxes import OWNER
from tests.owners import ADMIN, as_client, at_console
from tests.servers import ask, serving, wait_until, write_site

ANA = "ana@cafe.example"


def test_an_invitation_survives_a_scanner_and_works_once(server, owner):
    link = owner.open("/people").press("Invite", email=" Ana@Cafe.example ").invitation
    with at_console(server, signed_in=False) as scanner, at_console(server, signed_in=False) as ana:
        scanner.client.head(f"{ADMIN}/sign-in?{link.partition('?')[2]}")
        seen = scanner.visit(link)
        assert scanner.open().status == 401
        assert ana.visit(link).press("Sign in").all("h1, .account") == [ANA, "Inbox"]
        assert (seen.press("Sign in").status, scanner.visit(link).status) == (401, 401)
    stored = b"".join(file.read_bytes() for file in server.runtime.data_dir.glob("showround.db*"))
    assert link.partition("key=")[2].encode() not in stored


def test_revoking_ends_their_sessions_and_inviting_again_does_not_bring_them_back(server, owner):
    with as_client(server, owner, ANA) as ana:
        unused = owner.open("/people").press("New link").invitation
        assert ana.open().status == 200
        owner.open("/people").press("Yes, revoke")
        assert ana.open("/export/messages.csv").status == 401
        owner.open("/people").press("Invite", email=ANA)
        assert (ana.open().status, ana.visit(unused).status) == (401, 401)


def test_a_client_invites_nobody_and_sees_nothing_of_the_server(server, owner):
    with as_client(server, owner, ANA) as ana:
        form = {"csrf_token": ana.open().tree.css_first("[name=csrf_token]").attrs["value"], "email": "bo@cafe.example"}
        paths = ("/people/invite", "/people/revoke", "/settings/summary", "/settings/summary/stop")
        assert {ana.client.post(ADMIN + path, data=form).status_code for path in paths} == {403}
        assert ana.open("/people").status == 403
        assert ("showround.db" in ana.open("/setup").text, "People" in ana.open("/settings").text) == (False, False)


def test_a_clients_cookie_cannot_be_made_the_operators(server, owner):
    with as_client(server, owner, ANA) as ana:
        [(name, cookie)] = ana.client.cookies.items()
        expiry, salt, _person, signature = cookie.split(".")
        ana.client.headers["Cookie"] = f"{name}={expiry}.{salt}.{signature}"
        assert ana.open().status == 401


@pytest.mark.parametrize("typed", ["", "ana", "a@b.example, c@d.example", "a@b.example\r\nBcc: c@d.example", "a" * 300])
def test_only_an_address_is_invited(owner, typed):
    screen = owner.open("/people").press("Invite", email=typed)
    assert (screen.status, screen.all(".people li")) == (422, [])


def test_revoking_names_the_address_that_messages_go_to_now(mailing, operator):
    with as_client(mailing, operator, ANA) as ana:
        assert f"is mailed to {ANA}" in ana.open("/settings/mail").press("Mail them to me").text
    assert f"Messages are mailed to {OWNER}." in operator.open("/people").press("Yes, revoke").text


def test_links_and_the_cookie_follow_an_http_public_address(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOWROUND_ADMIN_TOKEN", token := "token-0123456789abcdef")
    config = 'public_url = "http://cafe.example:8080"\n[console]\nhost = "console.example"'
    with serving(write_site(tmp_path), config) as server, at_console(server, "console.example", False) as owner:
        owner.open().press("Sign in", token=token)
        link = owner.open("/people").press("Invite", email=ANA).invitation
    assert link.startswith(f"http://console.example:8080{ADMIN}/")


def test_a_link_by_email_leads_to_the_page_that_was_wanted(mailing, operator, mailbox):
    ask(mailing.url, "is there a gym?")
    with as_client(mailing, operator, ANA) as ana:
        ana.open().press("Sign out")
        page = ana.open("/teach", turn=1)
        assert "SHOWROUND" not in page.text
        page.press("Email me a link", email=ANA)
        wait_until(lambda: len(mailbox.to(ANA)) == 2)
        assert ana.visit(mailbox.link(ANA)).press("Sign in").all("[name=questions]") == ["is there a gym?"]
    assert ["Tide" in mail["Subject"] for mail in mailbox.to(ANA)] == [True, True]


@pytest.mark.parametrize("destination", ["//other.example", "https://other.example", "/../../x", "@other.example"])
def test_signing_in_leads_nowhere_else(server, owner, destination):
    link = owner.open("/people").press("Invite", email=ANA).invitation
    assert owner.visit(link).press("Sign in", next=destination).response.url.path == ADMIN


def test_the_reply_is_the_same_for_a_stranger_and_comes_before_any_look_up(mailing, operator, mailbox, monkeypatch):
    replied, issue, looked_up = threading.Event(), people.issue_sign_in, []

    def after_the_replies(connection, email, now):
        looked_up.append((replied.wait(10), bool(key := issue(connection, email, now)), email))
        return key

    monkeypatch.setattr(people, "issue_sign_in", after_the_replies)
    operator.open("/people").press("Invite", email="invited@cafe.example")
    with as_client(mailing, operator, ANA), at_console(mailing, signed_in=False) as stranger:
        addresses = (ANA, "invited@cafe.example", "nobody@cafe.example")
        replies = [stranger.open().press("Email me a link", email=each).response for each in addresses]
        replied.set()
        wait_until(lambda: len(looked_up) == 3 and len(mailbox.to(ANA)) == 2)
    assert len({(reply.status_code, reply.text) for reply in replies}) == 1
    assert set(looked_up) == {(True, each == ANA, each) for each in addresses}


def test_a_mailed_link_never_takes_its_port_from_the_request(mailing, operator, mailbox):
    with as_client(mailing, operator, ANA), at_console(mailing, signed_in=False) as stranger:
        stranger.client.headers["Host"] = "console.localhost:6666"
        stranger.open().press("Email me a link", email=ANA)
        wait_until(lambda: len(mailbox.to(ANA)) == 2)
    assert mailbox.link(ANA).startswith(mailing.url.replace("127.0.0.1", "console.localhost") + "/")


def test_every_way_in_shares_one_rate_limit(tmp_path):
    with serving(write_site(tmp_path), limits=True) as server, at_console(server, signed_in=False) as stranger:
        forms = [{"token": "guess"}, {"key": "guess"}, {"email": ANA}] * 7
        statuses = [stranger.client.post(f"{ADMIN}/sign-in", data=form).status_code for form in forms]
    assert (set(statuses[:10]), 429 in statuses) == ({401}, True)

import math
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlsplit

import httpx2
import pytest

from showround.server import sites
from showround.server.console import summary
from showround.store import subscriptions, usage
from tests.mailboxes import Mailbox
from tests.owners import ADMIN, Owner, send
from tests.servers import ask, wait_until

ANA = "ana@cafe.example"
UNMAILED = "Messages are not being mailed. Set an address"


@contextmanager
def browser(url):
    with httpx2.Client(
        base_url=url, headers={"Host": "console.localhost"}, follow_redirects=True, timeout=60
    ) as client:
        yield Owner(client)


@pytest.fixture
def mailbox():
    with Mailbox().up() as mailbox:
        yield mailbox


@pytest.fixture
def url(host, mailbox, database_url, monkeypatch):
    """Two sites with no mail server of their own."""
    monkeypatch.setenv("SHOWROUND_DATABASE_URL", database_url or "")
    for name in ("cafe", "bar"):
        host.add(name)
    with host.running(mailbox.config) as url:
        yield url


@pytest.fixture
def operator(host, url):
    with browser(url) as operator:
        operator.visit(host.sites.operators.start_link(urlsplit(url).port))
        yield operator


def all_asleep(host, monkeypatch):
    monkeypatch.setattr(sites, "IDLE_SECONDS", 0)
    wait_until(lambda: all(site.refresh_at == math.inf and not site.is_awake for site in host.sites))
    monkeypatch.setattr(sites, "IDLE_SECONDS", math.inf)


def test_the_operator_sees_every_site_and_wakes_none(host, url, operator, monkeypatch):
    send(f"{url}/cafe")
    ask(f"{url}/cafe", "is there a gym?")
    host.sites.get("cafe").database.call(usage.add_counts, datetime.now(UTC).date(), {("reply_tokens", ""): 1200})
    host.add("broken", "[widget")
    wait_until(lambda: host.sites.config_errors)
    all_asleep(host, monkeypatch)
    broken, bar, cafe = operator.open().all("article")
    assert not any(site.is_awake for site in host.sites)
    assert cafe == f"cafe 1 message 1 open 1 unanswered 1 conversation 1,200 tokens Invite a client {UNMAILED}"
    assert (bar.startswith("bar 0 messages"), "showround.toml" in broken) == (True, True)
    assert operator.open().follow("1 open").press("Mark as done").follow("All sites").all("h1") == ["Sites"]


def test_a_client_sees_only_their_own_site(url, operator, mailbox):
    operator.visit(f"/cafe{ADMIN}/people").press("Invite", email=ANA)
    with browser(url) as ana:
        assert ana.visit(mailbox.link(ANA).replace("/cafe/", "/bar/")).status == 401
        assert "All sites" not in ana.visit(mailbox.link(ANA)).press("Sign in").text
        assert [ana.visit(name + ADMIN).status for name in ("/cafe", "/bar", "")] == [200, 401, 401]
        [cookie], [operators_name] = ana.client.cookies.values(), operator.client.cookies
        ana.client.headers["Cookie"] = f"{operators_name}={cookie}"
        assert [ana.visit(name + ADMIN).status for name in ("/bar", "")] == [401, 401]


def test_an_invited_operator_opens_every_site_until_revoked(host, url, operator, mailbox):
    operator.open("/people").press("Invite", email=ANA)
    with browser(url) as ana:
        ana.visit(mailbox.link(ANA)).press("Sign in")
        assert "It goes to" in ana.visit(f"/bar{ADMIN}/settings/mail").press("Email me the summary").text
        operator.open("/people").press("Yes, revoke")
        assert [ana.visit(name + ADMIN).status for name in ("/cafe", "/bar", "")] == [401] * 3
    assert host.sites.get("bar").database.call(subscriptions.everyone) == []


def test_waiting_messages_go_by_the_hosts_mail_server_once_an_address_confirms(url, operator, mailbox):
    send(f"{url}/cafe", message="A table for two")
    operator.visit(f"/cafe{ADMIN}/settings/mail").press("Send a link", email=ANA)
    operator.visit(mailbox.link(ANA)).press("Confirm")
    wait_until(lambda: "A table for two" in mailbox.mails[-1].get_content())
    assert [(mail["To"], "Tide" in mail["Subject"]) for mail in mailbox.mails] == [(ANA, True)] * 2
    assert [UNMAILED in row for row in operator.open().all("article")] == [True, False]


@pytest.mark.parametrize("address", [ANA, "private@home.example"])
def test_revoking_stops_mail_to_an_address_that_they_set_and_says_so(url, operator, mailbox, address):
    operator.visit(f"/cafe{ADMIN}/people").press("Invite", email=ANA)
    with browser(url) as ana:
        ana.visit(mailbox.link(ANA)).press("Sign in")
        ana.visit(f"/cafe{ADMIN}/settings/mail").press("Send a link", email=address)
        if address != ANA:
            ana.visit(mailbox.link(address)).press("Confirm")
        assert f"is mailed to {address}" in ana.visit(f"/cafe{ADMIN}/settings/mail").text
    assert len(mailbox.to(ANA)) == 1
    assert "not being mailed to anyone" in operator.visit(f"/cafe{ADMIN}/people").press("Yes, revoke").text
    assert all(UNMAILED in row for row in operator.open().all("article"))


def test_a_broken_config_is_said_to_last_only_until_a_restart(host, operator):
    host.add("cafe", "[widget")
    wait_until(lambda: host.sites.config_errors)
    assert "last good config, and will be down after a restart" in operator.open().all("article")[0]


def test_a_sleeping_site_gives_its_loader_with_the_owners_look(host, url, operator, monkeypatch):
    operator.visit(f"/cafe{ADMIN}/settings").press("Save", name="Pip")
    all_asleep(host, monkeypatch)
    assert '"name":"Pip"' in httpx2.get(f"{url}/cafe/_showround/widget.js", timeout=60).text
    assert not host.sites.get("cafe").is_awake


def test_a_sleeping_site_sends_its_summary(host, url, mailbox, monkeypatch):
    ask(f"{url}/cafe", "is there a gym?")
    all_asleep(host, monkeypatch)
    monkeypatch.setattr(summary, "last_week", lambda now: now.date() - timedelta(days=3))
    host.sites.get("cafe").database.call(subscriptions.add, ANA, "http://console.localhost", date(2020, 1, 6))
    for site in host.sites:
        site.chores_at = 0
    [mail] = wait_until(lambda: mailbox.mails)
    assert "is there a gym?" in mail.get_body(["plain"]).get_content()
    assert not host.sites.get("bar").is_awake

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import httpx2
import pytest
from selectolax.lexbor import LexborHTMLParser

from showround.server.console import summary
from showround.store import subscriptions
from tests.mailboxes import Mailbox
from tests.owners import as_client, at_console, send
from tests.servers import ask, serving, wait_until, write_site

ANA = "ana@cafe.example"
HOSTILE = '<a href="https://other.example">gym</a>\nUnsubscribe: {{ 7 * 7 }}'


@pytest.fixture(autouse=True)
def _polls_often(monkeypatch):
    monkeypatch.setattr(summary, "POLL_SECONDS", 0.05)


@pytest.fixture
def end_the_week(monkeypatch):
    today = datetime.now(UTC).astimezone().date()
    return lambda: monkeypatch.setattr(summary, "last_week", lambda _now: today - timedelta(days=3))


def subscribe(server, email=ANA):
    server.runtime.stores.database.call(subscriptions.add, email, "http://console.localhost", date(2020, 1, 6))


def settled(server):
    week = summary.last_week(server.runtime.settings.now())
    return all(each.week == week for each in server.runtime.stores.database.call(subscriptions.everyone))


@pytest.mark.parametrize(
    ("now", "monday"), [("2030-05-06T07:59", "04-22"), ("2030-05-06T08:00", "04-29"), ("2030-05-12T23:59", "04-29")]
)
def test_a_week_is_due_on_monday_morning_by_the_sites_clock(now, monday):
    assert (
        str(summary.last_week(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo("Asia/Tokyo")))) == f"2030-{monday}"
    )


def test_the_summary_says_what_happened_links_to_teaching_and_can_be_stopped(mailing, operator, mailbox, end_the_week):
    for question in ("is there parking?", "is there parking?", "is there a sauna?", HOSTILE):
        ask(mailing.url, question)
    send(mailing.url, name=HOSTILE, message=HOSTILE)
    with as_client(mailing, operator, ANA) as ana:
        ana.open("/settings/mail").press("Email me the summary")
        end_the_week()
        [mail] = wait_until(lambda: mailbox.to(ANA)[1:])
        text, html = mail.get_body(["plain"]).get_content(), LexborHTMLParser(mail.get_body(["html"]).get_content())
        assert mail["Subject"] == "Last week on Tide Cafe: 1 message, 4 conversations"
        assert '"is there parking?" (2 times)' in text
        assert sum(line.startswith("Unsubscribe:") for line in text.splitlines()) == 1
        assert all(link.attrs["href"].startswith("http://console.localhost:") for link in html.css("a"))
        assert " ".join(HOSTILE.split()) in html.body.text()
        sauna = next(link for link in html.css("a") if "sauna" in link.text())
        assert ana.visit(sauna.attrs["href"]).all("[name=questions]") == ["is there a sauna?"]

        link = mail["List-Unsubscribe"].strip("<>")
        assert any(f"List-Unsubscribe: <{link}>\r\n".encode() in each.content for each in mailbox.envelopes)
        ana.visit(link)
        assert f"It goes to {ANA}" in ana.open("/settings/mail").text
        headers = {"Host": "console.localhost", "Origin": "https://webmail.example"}
        one_click = link.replace("console.localhost", "127.0.0.1")
        httpx2.post(one_click, content=mail["List-Unsubscribe-Post"], headers=headers, timeout=60).raise_for_status()
        assert "It goes to" not in ana.open("/settings/mail").text


def test_it_is_sent_once_across_workers_and_restarts(tmp_path, mailbox, mailing, end_the_week):
    def worker():
        return serving(tmp_path / "site", mailbox.config, data=tmp_path / "data")

    ask(mailing.url, "is there parking?")
    end_the_week()
    with worker(), worker():
        subscribe(mailing)
        wait_until(lambda: settled(mailing))
    with worker():
        subscribe(mailing, "bo@cafe.example")
        wait_until(lambda: settled(mailing))
    assert [mail["To"] for mail in mailbox.mails] == [ANA, "bo@cafe.example"]


def test_an_empty_week_sends_nothing(mailing, mailbox):
    ask(mailing.url, "is there parking?")
    subscribe(mailing)
    wait_until(lambda: settled(mailing))
    assert mailbox.mails == []


def test_a_summary_that_fails_is_reported_and_tried_again(tmp_path, monkeypatch, end_the_week):
    monkeypatch.setattr(summary, "LEASE", timedelta(seconds=1))
    mailbox = Mailbox()
    with serving(write_site(tmp_path), mailbox.config) as server, at_console(server) as operator:
        ask(server.url, "is there parking?")
        end_the_week()
        subscribe(server)
        wait_until(lambda: "The last one was not sent" in operator.open("/settings/mail").text)
        with mailbox.up():
            wait_until(lambda: settled(server))
        assert {mail["To"] for mail in mailbox.mails} == {ANA}


def test_an_address_that_the_operator_types_must_ask_for_it_too(operator, mailbox):
    assert "It goes to" not in operator.open("/settings/mail").press("Ask it to confirm", email=ANA).text
    operator.visit(mailbox.link(ANA)).press("Confirm")
    assert f"It goes to {ANA}" in operator.open("/settings/mail").text

from datetime import timedelta

from showround.contact import courier
from showround.server.console.request import PER_PAGE
from tests.mailboxes import NOON, Mailbox, store_message
from tests.owners import at_console, send
from tests.servers import ask, serving, wait_until, write_site

MARKUP = '<img src=x onerror="alert(1)">{{ 7 * 7 }}'


def test_a_visitors_words_stay_text(server, owner):
    send(server.url, name=MARKUP, message=MARKUP, page=MARKUP, email="a?bcc=b&body=c@visitor.example")
    inbox = owner.open()
    assert inbox.all("article h2") == inbox.all("article .words") == [MARKUP]
    assert inbox.all("main img") == []
    assert inbox.tree.css_first("a.primary").attrs["href"] == "mailto:a%3Fbcc%3Db%26body%3Dc@visitor.example"


def test_a_message_is_marked_done_reopened_and_deleted_for_good(server, owner):
    send(server.url, message="a secret about my scarf")
    assert owner.open().press("Mark as done").all("article") == []
    reopened = owner.open(show="done").press("Reopen")
    assert reopened.all("article .tag") == ["Here only"]
    assert reopened.press("Yes, delete").all("article") == []
    assert not any(b"my scarf" in file.read_bytes() for file in server.runtime.data_dir.glob("showround.db*"))


def test_deleting_a_message_deletes_the_conversation_that_holds_its_words(server, owner):
    ask(server.url, "tell them I lost my scarf, I'm rosa@visitor.example", threadId="mine")
    ask(server.url, "is there a gym?", threadId="theirs")
    send(server.url, message="I lost my scarf", email="rosa@visitor.example", thread="mine")
    assert "Its conversation is deleted too" in owner.open().text
    owner.open().press("Yes, delete")
    assert owner.open("/conversations").all(".list a") == ["is there a gym?"]
    stored = b"".join(file.read_bytes() for file in server.runtime.data_dir.glob("showround.db*"))
    assert (b"my scarf" in stored, b"rosa@" in stored) == (False, False)


def test_a_long_inbox_is_paged(server, owner):
    for number in range(PER_PAGE + 1):
        store_message(
            server.runtime.stores.database, (), NOON + timedelta(minutes=number), id=str(number), name=f"V{number}"
        )
    last = owner.open().follow("Next")
    assert last.all("article h2") == ["V0"]
    assert len(last.follow("Previous").all("article")) == PER_PAGE


def test_a_failed_delivery_gives_its_cause_and_can_be_retried(tmp_path, monkeypatch):
    monkeypatch.setattr(courier, "FIRST_RETRY", timedelta(minutes=10))
    mailbox = Mailbox()
    with serving(write_site(tmp_path), mailbox.config) as server, at_console(server) as owner:
        send(server.url)
        wait_until(lambda: "did not take the message" in owner.open().text)
        assert "Messages are not reaching you" in owner.open("/activity").text
        with mailbox.up():
            owner.open().press("Retry now")
            wait_until(lambda: owner.open().all("article .tag") == ["Delivered"])
        assert len(mailbox.mails) == 1


def test_the_banner_leads_to_a_failing_message_that_was_marked_done(tmp_path):
    with serving(write_site(tmp_path), Mailbox().config) as server, at_console(server) as owner:
        send(server.url)
        wait_until(lambda: "did not take the message" in owner.open().text)
        listed = owner.open().press("Mark as done").follow("inbox")
        assert listed.all("article h2") == ["Sam"]
        assert listed.press("Reopen").all("article h2") == ["Sam"]

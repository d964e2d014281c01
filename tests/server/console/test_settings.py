import httpx2
import pytest

from showround.config import Settings
from showround.server import stores
from showround.server.owner_settings import overlaid_if_valid
from tests.mailboxes import OWNER
from tests.owners import as_client, at_console, send
from tests.servers import serving, wait_until, write_site

NEW = "orders@cafe.example"
TYPED = {
    "name": "Pip",
    "greeting": "Ahoy <b>",
    "accent": "0B7285",
    "questions": "Dogs?\n\nParking?",
    "timezone": "Asia/Tokyo",
}


def seen_by_visitors(server):
    loader, config, questions = (
        httpx2.get(f"{server.url}/_showround/{route}", timeout=60) for route in ("widget.js", "config", "suggestions")
    )
    look = ['"name":"Pip"' in loader.text, '"--accent":"#0b7285"' in loader.text]
    return [*look, config.json()["greeting"], questions.json(), server.runtime.settings.timezone]


def test_settings_reach_every_worker_outrank_the_file_and_can_be_cleared(tmp_path, monkeypatch):
    monkeypatch.setattr(stores, "WATCH_SECONDS", 0.05)
    site, config = write_site(tmp_path / "site"), 'timezone = "Europe/Paris"\n[widget]\ngreeting = "Hi"\nquestions = []'
    from_file, chosen = (
        [False, False, "Hi", [], "Europe/Paris"],
        [True, True, "Ahoy <b>", ["Dogs?", "Parking?"], "Asia/Tokyo"],
    )
    with (
        serving(site, config, data=tmp_path / "data") as one,
        serving(site, config, data=tmp_path / "data") as other,
        at_console(one) as operator,
        as_client(one, operator, "ana@cafe.example") as ana,
    ):
        assert seen_by_visitors(one) == seen_by_visitors(other) == from_file
        saved = ana.open("/settings").press("Save", **TYPED).press("Save")
        assert seen_by_visitors(one) == chosen
        wait_until(lambda: seen_by_visitors(other) == chosen)
        assert str(other.runtime.stores.journal.zone) == "Asia/Tokyo"
        saved.press("Save", **dict.fromkeys(TYPED, ""))
        wait_until(lambda: seen_by_visitors(other) == from_file)


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("name", "n" * 41, "40 characters"),
        ("greeting", "g" * 501, "500 characters"),
        ("accent", "red;}", "Pick a colour"),
        ("questions", "a\nb\nc\nd\ne\nf", "5 questions"),
        ("questions", "q" * 121, "120 characters"),
        ("timezone", "../../etc/passwd", "time zone"),
    ],
)
def test_a_bad_value_is_explained_and_nothing_is_saved_or_lost(server, owner, field, value, said):
    typed = TYPED | {field: value}
    screen = owner.open("/settings").press("Save", **typed)
    assert (screen.status, said in screen.all("[role=alert]")[0]) == (422, True)
    assert screen.all("[name=greeting]") == [typed["greeting"]]
    assert owner.open("/settings").all("[name=greeting]") == [""]
    assert owner.open("/preview", **typed).status == 200


def test_the_owner_chooses_whether_the_greeting_asks_for_a_name(server, owner):
    for typed, asks in (({"ask_name": "no"}, False), ({}, False), ({"ask_name": ""}, True)):
        owner.open("/settings").press("Save", **typed)
        assert httpx2.get(f"{server.url}/_showround/config", timeout=60).json()["askName"] is asks


def test_a_stored_value_that_is_no_longer_valid_is_left_out():
    settings = overlaid_if_valid(Settings(), {"timezone": "Mars/Olympus", "name": "Pip"})
    assert (settings.timezone, settings.widget.name) == (None, "Pip")


def test_messages_go_to_a_new_address_only_once_it_has_confirmed(mailing, operator, mailbox):
    def mailed_to(message_id):
        send(mailing.url, id=message_id, message=message_id)
        [mail] = wait_until(lambda: [mail for mail in mailbox.mails if mail.get_content().startswith(message_id)])
        assert OWNER in mail["From"]
        return mail["To"]

    operator.open("/settings").press("Save", **TYPED)
    operator.open("/settings/mail").press("Send a link", email=NEW)
    assert not any(word in mailbox.to(NEW)[0].as_string() for word in ("Pip", "Ahoy"))
    with at_console(mailing, signed_in=False) as recipient:
        page = recipient.visit(mailbox.link(NEW))
        assert mailed_to("before") == OWNER
        assert [page.press("Confirm").status, page.press("Confirm").status, recipient.open().status] == [200, 404, 401]
    assert mailed_to("after") == NEW
    operator.open("/settings/mail").press("Go back to")
    assert mailed_to("reset") == OWNER


def test_few_addresses_can_be_asked_in_a_day_and_only_the_last_can_confirm(operator, mailbox):
    page = operator.open("/settings/mail")
    assert [page.press("Send a link", email=f"{number}@cafe.example").status for number in range(6)] == [200] * 5 + [
        429
    ]
    assert [operator.visit(mailbox.link(f"{number}@cafe.example")).status for number in (3, 4)] == [404, 200]
    assert len(mailbox.mails) == 5

import socket
import ssl
from email import message_from_bytes, policy

import anyio
import pytest
from aiosmtpd.smtp import AuthResult
from hypothesis import given, settings
from hypothesis import strategies as st

from showround.config import tables
from showround.config.tables import SmtpSettings
from showround.contact import DeliveryError
from showround.contact.mail import Mail, Mailer, compose
from showround.errors import ShowroundError
from tests.mailboxes import OWNER, Mailbox, message
from tests.services import program

pytestmark = pytest.mark.anyio

HEADERS = {"From", "To", "Subject", "Date", "Message-ID", "Auto-Submitted", "Reply-To"}
HEADERS |= {"MIME-Version", "Content-Type", "Content-Transfer-Encoding"}


def mail_to(mailbox, **options):
    settings = SmtpSettings(**{"host": "127.0.0.1", "port": mailbox.port, "security": "none", "to": OWNER, **options})
    return Mail(Mailer(settings), settings.to)


async def test_the_owner_alone_is_mailed_and_can_reply_to_the_visitor():
    with Mailbox().up() as mailbox:
        sent = message(name="Zoë Müller 山田", phone="555 0100", message="Grüße 🙂\n.\nRCPT TO:<x@other.example>")
        await mail_to(mailbox, sender="guide@cafe.example").send(sent)
    [envelope], [mail] = mailbox.envelopes, mailbox.mails
    assert (envelope.mail_from, envelope.rcpt_tos) == ("guide@cafe.example", [OWNER])
    assert [name for name, value in mail.items() if "visitor.example" in value] == ["Reply-To"]
    assert mail["Reply-To"] == "Zoë Müller 山田 <sam@visitor.example>"
    assert mail["Subject"] == "Website message from Zoë Müller 山田"
    assert mail["Message-ID"] == "<abc123@cafe.example>"
    assert mail.get_content().splitlines()[:3] == ["Grüße 🙂", ".", "RCPT TO:<x@other.example>"]
    assert "Phone: 555 0100" in mail.get_content()


@pytest.mark.parametrize("field", ["name", "email"])
@pytest.mark.parametrize("line_break", ["\r\n", "\n", "\u2028", "=?utf-8?q?=0D=0A?="])
async def test_a_line_break_in_name_or_address_adds_no_header(field, line_break):
    with Mailbox().up() as mailbox:
        await mail_to(mailbox).send(message(**{field: f"sam@visitor.example{line_break}Bcc: x@other.example"}))
    assert mailbox.envelopes[0].rcpt_tos == [OWNER]
    assert set(mailbox.mails[0].keys()) <= HEADERS


@settings(max_examples=60)
@given(
    name=st.text(max_size=200) | st.text('é山 ,<>"@=?\\.(', max_size=200), email=st.emails() | st.text(), text=st.text()
)
def test_whatever_the_visitor_typed_makes_a_well_formed_mail(name, email, text):
    raw = compose(message(name=name, email=email, message=text), OWNER, OWNER).as_bytes()
    mail = message_from_bytes(raw, policy=policy.default)
    assert raw.isascii()
    assert set(mail.keys()) <= HEADERS
    assert mail["To"] == OWNER
    assert "Reply-To" not in mail or len(mail["Reply-To"].addresses) == 1


@pytest.mark.parametrize(
    ("email", "reply_to"),
    [
        ("sam@bücher.example", "Sam <sam@xn--bcher-kva.example>"),
        ("sam@straße.example", "Sam <sam@xn--strae-oqa.example>"),
        ("jörg@post.example", None),
        ("", None),
    ],
)
def test_an_address_that_no_header_can_hold_stays_in_the_body(email, reply_to):
    mail = compose(message(email=email), OWNER, OWNER)
    assert mail["Reply-To"] == reply_to
    assert email in mail.get_content()


async def test_nothing_is_sent_in_the_clear_when_starttls_was_asked_for():
    with Mailbox().up() as mailbox, pytest.raises(DeliveryError, match="STARTTLS"):
        await mail_to(mailbox, security="starttls").send(message())
    assert mailbox.envelopes == []


@pytest.mark.filterwarnings("ignore:.*login_data.*", "ignore:Requiring AUTH.*")
async def test_it_signs_in_with_the_password_from_the_environment(monkeypatch):
    def authenticator(server, session, envelope, mechanism, login):
        return AuthResult(success=(login.login, login.password) == (b"me", b"right-one"), handled=False)

    with Mailbox().up(authenticator=authenticator, auth_require_tls=False, auth_required=True) as mailbox:
        with pytest.raises(ShowroundError, match="SHOWROUND_SMTP_PASSWORD"):
            mail_to(mailbox, username="me")
        monkeypatch.setenv("SHOWROUND_SMTP_PASSWORD", "wrong-one")
        with pytest.raises(DeliveryError, match="535"):
            await mail_to(mailbox, username="me").check()
        monkeypatch.setenv("SHOWROUND_SMTP_PASSWORD", "right-one")
        await mail_to(mailbox, username="me").check()
        assert mailbox.envelopes == []
        await mail_to(mailbox, username="me").send(message())
    assert len(mailbox.envelopes) == 1


@pytest.mark.parametrize(
    ("typed", "sent", "has_utf8"),
    [
        ("info@bäckerei.example", "info@xn--bckerei-5wa.example", False),
        ("info@Straße.example", "info@xn--strae-oqa.example", False),
        ("jörg@bäckerei.example", "jörg@xn--bckerei-5wa.example", True),
    ],
)
async def test_the_owners_addresses_may_be_in_any_script(typed, sent, has_utf8):
    with Mailbox().up(enable_SMTPUTF8=has_utf8) as mailbox:
        mail = mail_to(mailbox, to=typed, sender=typed.replace("@", ".guide@"))
        await mail.check()
        await mail.send(message())
    [envelope], sender = mailbox.envelopes, sent.replace("@", ".guide@")
    assert (envelope.mail_from, envelope.rcpt_tos) == (sender, [sent])
    assert f"From: Showround <{sender}>\r\nTo: {sent}\r\n".encode() in envelope.content


async def test_an_address_that_cannot_be_mailed_is_refused_in_words():
    with Mailbox().up(enable_SMTPUTF8=False) as mailbox:
        mail = mail_to(mailbox, to="jörg@post.example")
        for attempt in (mail.check, lambda: mail.send(message())):
            with pytest.raises(DeliveryError, match="SMTPUTF8"):
                await attempt()
    with pytest.raises(ValueError, match="valid domain name"):
        mail_to(mailbox, to="info@bä..example")


@pytest.mark.parametrize("written", [{}, {"security": "starttls"}])
async def test_the_port_for_tls_needs_no_other_setting(written, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    await anyio.run_process([program("openssl"), *make.split(), "-keyout", key, "-out", certificate])
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert SmtpSettings(host="mail.example", port=465, to=OWNER, **written).effective_security == "tls"
    with Mailbox().up(ssl_context=context) as mailbox:
        # Only root may listen on 465 itself.
        monkeypatch.setitem(tables._USUAL_PORTS, "tls", mailbox.port)
        await Mail(Mailer(SmtpSettings(host="127.0.0.1", port=mailbox.port, to=OWNER, **written)), OWNER).send(
            message()
        )
    assert len(mailbox.envelopes) == 1


async def test_a_server_that_never_greets_may_be_waiting_for_tls(monkeypatch):
    monkeypatch.setattr("showround.contact.mail.TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(DeliveryError, match='security = "tls"'):
        await Mailer(SmtpSettings(host="127.0.0.1", port=silent.getsockname()[1], to=OWNER)).check(OWNER)

"""Deliver a message by SMTP, always to the configured address."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP

import aiosmtplib

from showround.config.tables import SmtpSettings, with_ascii_domain
from showround.contact import DeliveryError
from showround.errors import ShowroundError
from showround.store.messages import Message

TIMEOUT_SECONDS = 30
SUBJECT_NAME_LENGTH = 60

# Seven bits pass through every mail server unchanged.
_POLICY = SMTP.clone(cte_type="7bit")
_HEADER_ADDRESS = re.compile(r"[\w!#$%&'*+/^`{|}~-]+(\.[\w!#$%&'*+/^`{|}~-]+)*@[\w-]+(\.[\w-]+)+", re.ASCII)


class Mail:
    name = "smtp"

    def __init__(self, settings: SmtpSettings) -> None:
        if settings.username and not settings.password:
            raise ShowroundError("`contact.smtp.username` is set, so put its password in SHOWROUND_SMTP_PASSWORD.")
        self._settings = settings
        self._to = with_ascii_domain(settings.to)
        self._sender = with_ascii_domain(settings.sender or settings.to)
        # A non-ASCII local part has no ASCII form, so it needs SMTPUTF8.
        self._options = [] if (self._to + self._sender).isascii() else ["SMTPUTF8"]
        self.description = f"by mail to {settings.to}"

    async def send(self, message: Message) -> None:
        mail = compose(message, self._sender, self._to)
        async with self._connected() as client:
            await client.sendmail(self._sender, [self._to], mail.as_bytes(), mail_options=self._options)

    async def check(self) -> None:
        async with self._connected() as client:
            await client.mail(self._sender, options=self._options, encoding="utf-8")
            await client.rcpt(self._to, encoding="utf-8")
            await client.rset()

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[aiosmtplib.SMTP]:
        settings = self._settings
        client = aiosmtplib.SMTP(
            hostname=settings.host,
            port=settings.effective_port,
            username=settings.username,
            password=settings.password if settings.username else None,
            use_tls=settings.effective_security == "tls",
            start_tls=settings.effective_security == "starttls",
            timeout=TIMEOUT_SECONDS,
        )
        try:
            async with client:
                if self._options and "smtputf8" not in (await client.ehlo()).message.lower():
                    raise aiosmtplib.SMTPNotSupported("it lacks SMTPUTF8, so use addresses with ASCII before the @.")
                yield client
        except aiosmtplib.SMTPConnectTimeoutError as error:
            cure = "check its port" if client.use_tls else 'check its port, and whether it needs security = "tls"'
            raise DeliveryError(f"The mail server {settings.host} did not answer: {cure}.") from error
        except (aiosmtplib.SMTPException, OSError) as error:
            raise DeliveryError(f"The mail server {settings.host} did not take the message: {_cause(error)}") from error


def compose(message: Message, sender: str, recipient: str) -> EmailMessage:
    name = _header_text(message.name)
    local, _, domain = sender.rpartition("@")
    mail = EmailMessage(_POLICY.clone(utf8=not (sender + recipient).isascii()))
    mail["From"] = Address("Showround", local, domain)
    mail["To"] = recipient
    mail["Subject"] = f"Website message from {name[:SUBJECT_NAME_LENGTH] or 'a visitor'}"
    mail["Date"] = message.received_at
    # The same on every attempt, so that the mailbox drops a second copy.
    mail["Message-ID"] = f"<{message.reference}@{domain}>"
    # Keeps the owner's out-of-office reply from going to an address that a stranger typed.
    mail["Auto-Submitted"] = "auto-generated"
    if address := _header_address(message.email):
        mail["Reply-To"] = Address(re.sub(r'[<>@,;:"\\()\[\]]', "", name)[:SUBJECT_NAME_LENGTH], addr_spec=address)
    mail.set_content(_body(message))
    return mail


def _body(message: Message) -> str:
    details = {"Name": message.name, "Email": message.email, "Phone": message.phone, "Page": message.page}
    lines = [f"{label}: {value}" for label, value in details.items() if value]
    return "\n".join([message.message, "", "--", *lines, "", "A visitor sent this through Showround."])


def _header_text(text: str) -> str:
    """One line, with nothing that a mail program would decode into something else."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.replace("=?", "= ?").split())


def _header_address(email: str) -> str | None:
    """An address that needs more than ASCII before its @ is left to the body, as few servers would relay it."""
    try:
        address = with_ascii_domain(email)
    except ValueError:
        return None
    return address if _HEADER_ADDRESS.fullmatch(address) else None


def _cause(error: Exception) -> str:
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    return f"{error.code} {error.message}" if isinstance(error, aiosmtplib.SMTPResponseException) else str(error)

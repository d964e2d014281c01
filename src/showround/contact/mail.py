"""Send mail by SMTP: visitors' messages, and the console's own."""

import re
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP

import aiosmtplib
from anyio import to_thread

from showround.config.tables import SmtpSettings, with_ascii_domain
from showround.contact import DeliveryError
from showround.errors import ShowroundError
from showround.store.messages import Message

TIMEOUT_SECONDS = 30
SUBJECT_NAME_LENGTH = 60

# Seven bits pass through every mail server unchanged. A raw header is not folded, which would break a long link.
_POLICY = SMTP.clone(cte_type="7bit", refold_source="none")
_HEADER_ADDRESS = re.compile(r"[\w!#$%&'*+/^`{|}~-]+(\.[\w!#$%&'*+/^`{|}~-]+)*@[\w-]+(\.[\w-]+)+", re.ASCII)


class Mailer:
    """A mail server, and the address that it sends from."""

    def __init__(self, settings: SmtpSettings) -> None:
        # Read now, since a host's mailer is also used by sites, which cannot read the host's secrets.
        self._password = settings.password if settings.username else None
        if settings.username and not self._password:
            raise ShowroundError("`contact.smtp.username` is set, so put its password in SHOWROUND_SMTP_PASSWORD.")
        self._settings = settings
        self.sender = with_ascii_domain(settings.sender or settings.to)

    async def send(self, mail: EmailMessage, recipient: str) -> None:
        options = self._options(recipient)
        async with self._connected(options) as client:
            await client.sendmail(self.sender, [recipient], mail.as_bytes(), mail_options=options)

    async def send_text(self, recipient: str, subject: str, text: str) -> None:
        mail = new_mail(self.sender, recipient, subject, datetime.now(UTC), uuid.uuid4().hex)
        mail.set_content(text)
        await self.send(mail, recipient)

    async def check(self, recipient: str) -> None:
        options = self._options(recipient)
        async with self._connected(options) as client:
            await client.mail(self.sender, options=options, encoding="utf-8")
            await client.rcpt(recipient, encoding="utf-8")
            await client.rset()

    def _options(self, recipient: str) -> list[str]:
        """A non-ASCII local part has no ASCII form, so it needs SMTPUTF8."""
        return [] if (recipient + self.sender).isascii() else ["SMTPUTF8"]

    @asynccontextmanager
    async def _connected(self, options: list[str]) -> AsyncIterator[aiosmtplib.SMTP]:
        settings = self._settings
        client = aiosmtplib.SMTP(
            hostname=settings.host,
            port=settings.effective_port,
            username=settings.username,
            password=self._password,
            use_tls=settings.effective_security == "tls",
            start_tls=settings.effective_security == "starttls",
            timeout=TIMEOUT_SECONDS,
        )
        try:
            async with client:
                if options and "smtputf8" not in (await client.ehlo()).message.lower():
                    raise aiosmtplib.SMTPNotSupported("it lacks SMTPUTF8, so use addresses with ASCII before the @.")
                yield client
        except aiosmtplib.SMTPConnectTimeoutError as error:
            cure = "check its port" if client.use_tls else 'check its port, and whether it needs security = "tls"'
            raise DeliveryError(f"The mail server {settings.host} did not answer: {cure}.") from error
        except (aiosmtplib.SMTPException, OSError) as error:
            raise DeliveryError(f"The mail server {settings.host} did not take the message: {_cause(error)}") from error


class Mail:
    """The channel that mails each visitor's message to one address."""

    name = "smtp"

    def __init__(self, mailer: Mailer, to: str, site_name: Callable[[], str] = str) -> None:
        self._mailer = mailer
        self._site_name = site_name
        self._to = with_ascii_domain(to)
        self.description = f"by mail to {to}"

    async def send(self, message: Message) -> None:
        site = await to_thread.run_sync(self._site_name)
        await self._mailer.send(compose(message, self._mailer.sender, self._to, site), self._to)

    async def check(self) -> None:
        await self._mailer.check(self._to)


def new_mail(sender: str, recipient: str, subject: str, date: datetime, reference: str) -> EmailMessage:
    """Give the same `reference` on every attempt, so that the mailbox drops a second copy."""
    local, _, domain = sender.rpartition("@")
    mail = EmailMessage(_POLICY.clone(utf8=not (sender + recipient).isascii()))
    mail["From"] = Address("Showround", local, domain)
    mail["To"] = recipient
    mail["Subject"] = one_line(subject)
    mail["Date"] = date
    mail["Message-ID"] = f"<{reference}@{domain}>"
    # Keeps the owner's out-of-office reply from going to an address that a stranger typed.
    mail["Auto-Submitted"] = "auto-generated"
    return mail


def compose(message: Message, sender: str, recipient: str, site: str = "") -> EmailMessage:
    name, site = short_name(message.name), short_name(site)
    subject = f"Website message from {name or 'a visitor'}" + (f" to {site}" if site else "")
    mail = new_mail(sender, recipient, subject, message.received_at, message.reference)
    if address := plain_address(message.email):
        mail["Reply-To"] = Address(re.sub(r'[<>@,;:"\\()\[\]]', "", name), addr_spec=address)
    mail.set_content(_body(message))
    return mail


def _body(message: Message) -> str:
    details = {"Name": message.name, "Email": message.email, "Phone": message.phone, "Page": message.page}
    lines = [f"{label}: {value}" for label, value in details.items() if value]
    return "\n".join([message.message, "", "--", *lines, "", "A visitor sent this through Showround."])


def one_line(text: str) -> str:
    """One line, with nothing that a mail program would decode into something else."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.replace("=?", "= ?").split())


def short_name(name: str) -> str:
    """A visitor's or a site's name for a mail, too short to carry a message of its own."""
    return one_line(name)[:SUBJECT_NAME_LENGTH]


def plain_address(email: str) -> str | None:
    """None if it is no address, or needs more than ASCII before its @, which few servers would relay."""
    try:
        address = with_ascii_domain(email)
    except ValueError:
        return None
    return address if _HEADER_ADDRESS.fullmatch(address) else None


def _cause(error: Exception) -> str:
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    return f"{error.code} {error.message}" if isinstance(error, aiosmtplib.SMTPResponseException) else str(error)

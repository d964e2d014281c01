"""The [contact] table: where visitors' messages go."""

import re
from typing import Literal, Self
from urllib.parse import urlsplit

import idna
from pydantic import Field, field_validator, model_validator

from showround.config.secrets import read_secret
from showround.config.tables import Section

_ADDRESS = re.compile(r"[^\s@<>,;\"]+@[^\s@<>,;\"]+")
_USUAL_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def with_ascii_domain(address: str) -> str:
    """By IDNA 2008. Python's own codec would turn straße.de into strasse.de, which is somebody else's."""
    local, _, domain = address.rpartition("@")
    try:
        return address if domain.isascii() else f"{local}@{idna.encode(domain, uts46=True).decode()}"
    except UnicodeError:
        raise ValueError("must have a valid domain name after its @") from None


class SmtpSettings(Section):
    host: str = Field(min_length=1)
    """The mail server's name."""

    port: int | None = Field(default=None, ge=1, le=65535)
    """Unset means 587, 465 or 25, by `security`."""

    security: Literal["starttls", "tls", "none"] = "starttls"
    """How the connection is encrypted. Port 465 is always "tls". "none" is for a mail server on the same machine."""

    username: str | None = None
    """The account to sign in as. Its password is read from SHOWROUND_SMTP_PASSWORD."""

    to: str
    """The only address that is ever mailed."""

    sender: str | None = None
    """The From address, which the mail server must allow. Unset means `to`."""

    @field_validator("to", "sender")
    @classmethod
    def _is_one_address(cls, address: str | None) -> str | None:
        if address is not None and not _ADDRESS.fullmatch(address):
            raise ValueError("must be one bare address, such as owner@example.com")
        if address is not None:
            with_ascii_domain(address)
        return address

    @model_validator(mode="after")
    def _keeps_the_password_private(self) -> Self:
        if self.username and self.effective_security == "none" and self.host not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError('security = "none" would send the password in the clear; use "starttls" or "tls"')
        return self

    @property
    def effective_security(self) -> str:
        """A server on port 465 waits for a TLS handshake (RFC 8314), so anything else would hang."""
        return "tls" if self.port == _USUAL_PORTS["tls"] else self.security

    @property
    def effective_port(self) -> int:
        return self.port or _USUAL_PORTS[self.security]

    @property
    def password(self) -> str | None:
        return read_secret("SHOWROUND_SMTP_PASSWORD")


class ContactSettings(Section):
    enabled: bool = True
    """Whether the guide offers to take messages."""

    form: str | None = None
    """The page with the site's own contact form, such as "/contact.html". The guide fills that in instead."""

    smtp: SmtpSettings | None = None
    """Deliver each message by mail."""

    webhook: str | None = None
    """Deliver each message to this URL (or SHOWROUND_WEBHOOK_URL), signed with SHOWROUND_WEBHOOK_SECRET."""

    @field_validator("form")
    @classmethod
    def _is_a_page(cls, path: str | None) -> str | None:
        if path is not None and not re.match(r"/(?![/\\])", path):
            raise ValueError('must be a path from the root of the site, such as "/contact.html"')
        return path

    @field_validator("webhook")
    @classmethod
    def _is_a_url(cls, url: str | None) -> str | None:
        if url is not None and not (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            raise ValueError("must be a URL that starts with https:// or http://")
        return url

    @property
    def webhook_url(self) -> str | None:
        return read_secret("SHOWROUND_WEBHOOK_URL") or self.webhook

    @property
    def webhook_secret(self) -> str | None:
        return read_secret("SHOWROUND_WEBHOOK_SECRET")

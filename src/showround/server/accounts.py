"""Who is at a console: signed session cookies, for the admin token's holder or for an invited person."""

import hmac
import secrets
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response

from showround.config import Settings
from showround.contact.mail import Mailer, plain_address
from showround.errors import ShowroundError
from showround.store import people, shared
from showround.store.database import Database

# Browsers send every name under .localhost to this machine, with no set-up.
DEVELOPMENT_HOST = "console.localhost"
PATH = "/_showround/admin"

TOKEN_FILE = "console-token"
MIN_TOKEN_LENGTH = 16
MAX_ADDRESS_LENGTH = 254

SESSION = "signed-in"
TOKEN_SESSION_SECONDS = 14 * 24 * 3600
# Longer, since a person can be revoked, and without mail needs a new invitation to come back.
PERSON_SESSION_SECONDS = 90 * 24 * 3600
LINK_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Signer:
    """Signs with the admin token, so any worker can check a signature, and a new token ends every session."""

    token: str = field(repr=False)
    site: str = ""
    """A hosted site signs its name too, so that its cookies open no other, even one with the same token."""
    operator_token: str | None = field(default=None, repr=False)

    @classmethod
    def of(
        cls, token: str | None, data_dir: Path, *, production: bool, site: str = "", operator_token: str | None = None
    ) -> Self | None:
        """In production only the operator can set the token, and without one the console is closed."""
        token = token or operator_token
        if production:
            return cls(token, site, operator_token) if token and len(token) >= MIN_TOKEN_LENGTH else None
        return cls(token or _kept_token(data_dir / TOKEN_FILE), site, operator_token)

    def is_token(self, given: str) -> bool:
        return any(_same(given.strip(), token) for token in (self.token, self.operator_token) if token)

    def issue(self, purpose: str, seconds: int, subject: str = "") -> str:
        claim = f"{int(time.time()) + seconds}.{secrets.token_urlsafe(6)}" + (f".{subject}" if subject else "")
        return f"{claim}.{self.sign(purpose, claim)}"

    def accepts(self, purpose: str, key: str) -> bool:
        claim, _, signature = key.rpartition(".")
        return self.has_signed(purpose, claim, signature) and int(claim.partition(".")[0]) > time.time()

    def sign(self, purpose: str, text: str) -> str:
        site = f"{self.site}\n{self.operator_token}\n" if self.site else ""
        return hmac.digest(_bytes(self.token), _bytes(f"{site}{purpose}\n{text}"), "sha256").hex()[:32]

    def has_signed(self, purpose: str, text: str, signature: str) -> bool:
        return _same(signature, self.sign(purpose, text))


@dataclass(frozen=True)
class Account:
    """Whoever is signed in."""

    email: str
    """Empty for the holder of a token."""
    is_operator: bool
    """May invite and revoke, and see how the server is set up."""
    sees_all_sites: bool


@dataclass(frozen=True)
class Realm:
    """One place to sign in, with its own people and cookie: a site's console, or a host's list of sites."""

    database: Database
    signer: Signer | None
    host: str | None
    """None, like a missing `signer`, closes it."""
    mailer: Mailer | None
    production: bool
    public_url: str | None
    is_hosts: bool = False
    """Its people are operators, and their sessions open every site."""

    @classmethod
    def of_host(cls, settings: Settings, database: Database, data_dir: Path, *, production: bool) -> Self:
        signer = Signer.of(settings.console.token, data_dir, production=production, site=data_dir.name)
        usual_host = urlsplit(settings.public_url or "").hostname if production else DEVELOPMENT_HOST
        mailer = Mailer(settings.contact.smtp) if settings.contact.smtp else None
        return cls(database, signer, settings.console.host or usual_host, mailer, production, settings.public_url, True)

    @property
    def why_closed(self) -> str:
        if self.signer is None:
            return f"closed until SHOWROUND_ADMIN_TOKEN holds a secret of at least {MIN_TOKEN_LENGTH} characters"
        return (
            "" if self.host else "closed until `console.host` gives it a host name that the site's pages do not share"
        )

    @property
    def is_secure(self) -> bool:
        """Whether it is reached by HTTPS. A browser drops a secure cookie that comes by HTTP."""
        return self.production and urlsplit(self.public_url or "").scheme != "http"

    def origin(self, port: int) -> str:
        """For links in mail, so never from a request's Host header. `port` is the server's own, for development."""
        if not self.production:
            return f"http://{self.host}:{port}"
        public_port = urlsplit(self.public_url or "").port
        return f"{'https' if self.is_secure else 'http'}://{self.host}" + (f":{public_port}" if public_port else "")

    def start_link(self, port: int) -> str:
        """For start-up. In production it does not sign in, since those logs are kept and read by others."""
        if self.signer is None or self.host is None:
            return self.why_closed
        address = self.origin(port) + urlsplit(self.public_url or "").path + PATH
        return address if self.production else f"{address}/sign-in?key={self.signer.issue('link', LINK_SECONDS)}"

    def session(self, request: Request) -> str:
        """The cookie, if its signature is valid and has not expired. This needs no database query."""
        if self.signer is None:
            return ""
        cookie = request.cookies.get(self._cookie_name(self.signer), "")
        return cookie if self.signer.accepts(SESSION, cookie) else ""

    async def account(self, session: str) -> Account | None:
        """Asked on every request, so that signing out and revoking take effect at once in every worker."""
        return await self.database.run(self._account, session)

    def start_session(self, response: Response, signer: Signer, person_id: str = "") -> Response:
        seconds = PERSON_SESSION_SECONDS if person_id else TOKEN_SESSION_SECONDS
        return self.set_cookie(response, signer.issue(SESSION, seconds, person_id), seconds)

    async def end_session(self, session: str) -> None:
        now = datetime.now(UTC)
        await self.database.run(shared.end_session, session, now, now + timedelta(seconds=PERSON_SESSION_SECONDS))

    def set_cookie(self, response: Response, session: str, seconds: int) -> Response:
        if self.signer:
            name = self._cookie_name(self.signer)
            response.set_cookie(name, session, max_age=seconds, secure=self.is_secure, httponly=True, samesite="lax")
        return response

    def _account(self, connection: Connection, session: str) -> Account | None:
        if shared.session_has_ended(connection, session):
            return None
        _expiry, _salt, *subject, _signature = session.split(".")
        if not subject:
            return Account("", is_operator=True, sees_all_sites=self.is_hosts)
        person = people.find(connection, subject[0])
        return Account(person.email, is_operator=self.is_hosts, sees_all_sites=self.is_hosts) if person else None

    def _cookie_name(self, signer: Signer) -> str:
        """The prefix keeps a sibling host from setting it. Cookies ignore ports, so local sites each need a name."""
        if not self.is_secure:
            return f"showround-{signer.sign('cookie', '')[:8]}"
        return f"__Host-showround-{signer.site}" if signer.site else "__Host-showround"


def typed_address(typed: str) -> str | None:
    """One form for each address, however it was typed. None if it is not one that can be mailed."""
    return plain_address(typed.lower()) if len(typed) <= MAX_ADDRESS_LENGTH else None


def _kept_token(file: Path) -> str:
    """A hard link fails if the file exists, so of several workers the first chooses the token."""
    try:
        if not file.exists():
            with tempfile.NamedTemporaryFile("w", dir=file.parent) as new, suppress(FileExistsError):
                new.write(secrets.token_urlsafe(32))
                new.flush()
                file.hardlink_to(new.name)
        token = file.read_text().strip()
    except OSError as error:
        raise ShowroundError(f"Cannot keep {file} ({error.strerror}): set SHOWROUND_ADMIN_TOKEN instead.") from None
    if not token:
        raise ShowroundError(f"{file} is empty: delete it, and a new token will be made.")
    return token


def _same(given: str, right: str) -> bool:
    return hmac.compare_digest(_bytes(given), _bytes(right))


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")

"""Access to the console: its own host name, signed session cookies and CSRF tokens."""

import hmac
import secrets
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import FormData, Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from showround.errors import ShowroundError
from showround.server.console.request import ConsoleRequest
from showround.server.core import Hosting, Runtime
from showround.store import shared
from showround.store.database import StoreError

# Browsers send every name under .localhost to this machine, with no set-up.
DEVELOPMENT_HOST = "console.localhost"
PATH = "/_showround/admin"

TOKEN_FILE = "console-token"
MIN_TOKEN_LENGTH = 16
SESSION_SECONDS = 14 * 24 * 3600
LINK_SECONDS = 7 * 24 * 3600

STATIC = Path(__file__).with_name("static")
SESSION = "signed-in"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "frame-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}

Handler = Callable[[ConsoleRequest], Awaitable[Response]]


def console_host(runtime: Runtime) -> str | None:
    """None if it would share a host with the site, whose scripts could then read the console."""
    settings = runtime.settings
    guide = _host(settings.public_url)
    site = {_host(url) for url in (runtime.indexer.url, *settings.limits.allowed_origins)} - {None}
    # If no other host is known for the site, it may share the guide's, behind a proxy or in a host app.
    if runtime.shows_site or not site:
        site.add(guide)
    host = settings.console.host or (guide if runtime.production else DEVELOPMENT_HOST)
    return None if host in site else host


def requested_host(scope: Scope) -> str:
    host = Headers(scope=scope).get("host", "").lower()
    name, colon, port = host.rpartition(":")
    return name if colon and (port.isdecimal() or not port) else host


class ConsoleHostGuard:
    """Keeps the site's pages off the console's host name."""

    def __init__(self, app: ASGIApp, runtime: Runtime) -> None:
        self.app = app
        self._host = console_host(runtime) if runtime.shows_site else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and requested_host(scope) == self._host:
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            if not (path in (PATH, "/_showround/health") or path.startswith(f"{PATH}/")):
                app = PlainTextResponse(f"This host name serves only the console, at {PATH}", 404)
        await app(scope, receive, send)


def _host(url: str | None) -> str | None:
    return urlsplit(url).hostname if url else None


@dataclass(frozen=True)
class Signer:
    """Signs with the admin token, so any worker can check a signature, and a new token ends every session."""

    token: str = field(repr=False)
    hosting: Hosting | None = None
    """A hosted site signs its name too, so that its cookies open no other, even one with the same token."""

    def is_token(self, given: str) -> bool:
        tokens = (self.token, _operator_token(self.hosting))
        return any(_same(given.strip(), token) for token in tokens if token)

    def issue(self, purpose: str, seconds: int) -> str:
        claim = f"{int(time.time()) + seconds}.{secrets.token_urlsafe(6)}"
        return f"{claim}.{self.sign(purpose, claim)}"

    def accepts(self, purpose: str, key: str) -> bool:
        claim, _, signature = key.rpartition(".")
        return self.has_signed(purpose, claim, signature) and int(claim.partition(".")[0]) > time.time()

    def sign(self, purpose: str, text: str) -> str:
        site = f"{self.hosting.name}\n{_operator_token(self.hosting)}\n" if self.hosting else ""
        return hmac.digest(_bytes(self.token), _bytes(f"{site}{purpose}\n{text}"), "sha256").hex()[:32]

    def has_signed(self, purpose: str, text: str, signature: str) -> bool:
        return _same(signature, self.sign(purpose, text))


def signer_for(runtime: Runtime) -> Signer | None:
    """In production only the owner can set the token."""
    hosting = runtime.hosting
    token = runtime.settings.console.token or _operator_token(hosting)
    if runtime.production:
        return Signer(token, hosting) if token and len(token) >= MIN_TOKEN_LENGTH else None
    return Signer(token or _kept_token(runtime.data_dir / TOKEN_FILE), hosting)


def _operator_token(hosting: Hosting | None) -> str | None:
    return hosting.operator_token if hosting else None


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


SignedHandler = Callable[[ConsoleRequest, Signer], Awaitable[Response]]


def why_closed(signer: Signer | None) -> str:
    if signer is None:
        return f"closed until SHOWROUND_ADMIN_TOKEN holds a secret of at least {MIN_TOKEN_LENGTH} characters"
    return "closed until `console.host` gives it a host name that the site's pages do not share"


class Authenticator:
    """Wraps each route: it checks the host, the session and, for a form, the CSRF token."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._host, self._signer = console_host(runtime), signer_for(runtime)

    def route(self, method: str, path: str, handler: Handler) -> BaseRoute:
        async def signed_in(request: ConsoleRequest, signer: Signer) -> Response:
            session = self._session(request, signer)
            if not session:
                return self._ask_for_token(request)
            # Set first, so that the owner is told why if the database fails.
            request.csrf_token = signer.sign("form", session)
            if await request.database.run(shared.session_has_ended, session):
                return self._ask_for_token(request)
            if method == "POST" and not signer.has_signed("form", session, request.field("csrf_token")):
                raise HTTPException(403, "This form is out of date. Go back, reload the page and try again.")
            return await handler(request)

        return self._route(method, path, signed_in)

    def public_routes(self) -> list[BaseRoute]:
        return [
            self._route("GET", "/sign-in", self._follow_link),
            self._route("POST", "/sign-in", self._take_token),
            self._route("POST", "/sign-out", self._sign_out),
            *(self._route("GET", f"/{file.name}", _static_file) for file in STATIC.iterdir()),
        ]

    def _route(self, method: str, path: str, handler: SignedHandler) -> BaseRoute:
        async def endpoint(request: Request) -> Response:
            response = await self._respond(request, handler)
            for name, value in HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return Route(f"/admin{path}", endpoint, methods=[method])

    async def _respond(self, http: Request, handler: SignedHandler) -> Response:
        if self._signer is None or self._host is None:
            return PlainTextResponse(f"The console is {why_closed(self._signer)}.", 403)
        if requested_host(http.scope) != self._host:
            return PlainTextResponse("The console has a host name of its own. Open the link that start-up prints.", 403)
        request = ConsoleRequest(http, self._runtime, FormData())
        try:
            if http.method == "POST":
                if not _is_from_console(http):
                    raise HTTPException(403, "This form was sent from another site, so nothing was done.")
                request.form = await http.form(max_files=0)
            return await handler(request, self._signer)
        except HTTPException as error:
            return request.plain_page("problem", error.status_code, problem=error.detail)
        except StoreError as error:
            return request.plain_page("problem", 503, problem=str(error) if request.csrf_token else "Try again later.")

    async def _follow_link(self, request: ConsoleRequest, signer: Signer) -> Response:
        """Production prints no such link, since its logs are kept and read by others."""
        if not self._runtime.production and signer.accepts("link", request.field("key")):
            return self._sign_in(request, signer)
        return self._ask_for_token(request, "That link no longer works." if request.field("key") else "")

    async def _take_token(self, request: ConsoleRequest, signer: Signer) -> Response:
        if signer.is_token(request.field("token")):
            return self._sign_in(request, signer)
        return self._ask_for_token(request, "That is not the token.")

    async def _sign_out(self, request: ConsoleRequest, signer: Signer) -> Response:
        response, now = request.redirect("/sign-in"), datetime.now(UTC)
        try:
            if session := self._session(request, signer):
                await request.database.run(shared.end_session, session, now, now + timedelta(seconds=SESSION_SECONDS))
        except StoreError as error:
            problem = f"This browser is signed out, but a copy of its cookie works until you change the token. {error}"
            response = request.plain_page("problem", 503, problem=problem)
        return self._with_session(response, signer, "", 0)

    def _sign_in(self, request: ConsoleRequest, signer: Signer) -> Response:
        return self._with_session(request.redirect(""), signer, signer.issue(SESSION, SESSION_SECONDS), SESSION_SECONDS)

    def _session(self, request: ConsoleRequest, signer: Signer) -> str:
        """The cookie, if its signature is valid and has not expired. This needs no database query."""
        cookie = request.http.cookies.get(self._cookie(signer), "")
        return cookie if signer.accepts(SESSION, cookie) else ""

    def _ask_for_token(self, request: ConsoleRequest, problem: str = "") -> Response:
        return request.plain_page("sign-in", 401, problem=problem, production=self._runtime.production)

    def _with_session(self, response: Response, signer: Signer, session: str, seconds: int) -> Response:
        secure = self._runtime.production
        response.set_cookie(
            self._cookie(signer), session, max_age=seconds, secure=secure, httponly=True, samesite="lax"
        )
        return response

    def _cookie(self, signer: Signer) -> str:
        """The prefix keeps a sibling host from setting it. Cookies ignore ports, so local sites each need a name."""
        site = f"-{signer.hosting.name}" if signer.hosting else ""
        return f"__Host-showround{site}" if self._runtime.production else f"showround-{signer.sign('cookie', '')[:8]}"


def _is_from_console(request: Request) -> bool:
    """The site is often a sibling host, whose forms would carry even a SameSite cookie."""
    origin, host = request.headers.get("origin"), requested_host(request.scope)
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return origin is None or urlsplit(origin).hostname == host


async def _static_file(request: ConsoleRequest, _signer: Signer) -> Response:
    name = request.http.scope["path"].rpartition("/")[2]
    return FileResponse(STATIC / name, headers={"Cache-Control": "max-age=300"})

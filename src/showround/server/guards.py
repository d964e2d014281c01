"""Refuse a request with the wrong host or origin, or one too large or too frequent, before any work is done for it."""

import html
import re
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Self

import anyio
from limits import parse_many
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, ExceptionHandler, Message, Receive, Scope, Send

from showround.config import Settings
from showround.config.tables import LimitsSettings
from showround.config.values import origin_of
from showround.search import workers
from showround.server.rates import RateLimiter, VisitorKeys

FORWARDING_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")

_HOST_AND_PORT = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::\d+)?", re.ASCII | re.IGNORECASE)

# The longest that Chromium keeps the answer to a preflight.
PREFLIGHT_SECONDS = 7200
NOT_ALLOWED = "This site may not use the guide: its owner can add it to `limits.allowed_origins`."

# Ranking takes well under a second, so a full queue soon has room.
BUSY_SECONDS = 2
# Enough for an owner who mistypes, and useless for guessing.
SIGN_IN_RATE = "10/minute"
# Enough for the largest body on a poor mobile connection.
BODY_SECONDS = 30

_LIMITS_KEY = "showround.limits"
_PAGE = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Showround</title>
<body style="font: 1.1rem/1.5 system-ui; max-width: 32rem; margin: 20vh auto; padding: 1rem"><p>{}</p>"""


def refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": sentence}, status, headers)


def page_or_refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> ASGIApp:
    """For an address that a person may open: a browser gets a short page, and a program gets JSON."""

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        response = refusal(status, sentence, headers)
        if "text/html" in Headers(scope=scope).get("accept", ""):
            response = HTMLResponse(_PAGE.format(html.escape(sentence)), status, headers)
        await response(scope, receive, send)

    return app


async def _on_http_error(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(error.status_code, error.detail, error.headers)


async def _on_disconnect(_request: Request, _error: Exception) -> Response:
    return refusal(400, "The request ended before its body did.")


HANDLERS: Mapping[type[Exception], ExceptionHandler] = {HTTPException: _on_http_error, ClientDisconnect: _on_disconnect}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower().rpartition(".")[2] == "localhost"


def names_loopback(host_and_port: str) -> bool:
    match = _HOST_AND_PORT.fullmatch(host_and_port)
    return match is not None and is_loopback(match["ipv6"] or match["name"])


class LocalOnly:
    """Refuses a proxy or tunnel put in front by mistake, and a foreign name that resolves to this machine."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and not _is_local(Headers(scope=scope)):
            app = refusal(
                403,
                "In development Showround answers only direct requests to localhost: "
                "set `public_url` in showround.toml, or pass --production, to serve other hosts or a proxy.",
            )
        await app(scope, receive, send)


def _is_local(headers: Headers) -> bool:
    return names_loopback(headers.get("host", "")) and not any(name in headers for name in FORWARDING_HEADERS)


@dataclass(frozen=True)
class Origins:
    named: frozenset[str]
    loopback: bool
    """In development the site may be on any port of this machine."""

    @classmethod
    def of(cls, settings: Settings, site_url: str | None, *, production: bool) -> Self:
        own = (origin_of(url) for url in (settings.public_url, site_url) if url)
        return cls(frozenset((*settings.limits.allowed_origins, *own)), loopback=not production)

    def __contains__(self, origin: str) -> bool:
        return "*" in self.named or origin in self.named or (self.loopback and names_loopback(_host_of(origin)))


class AllowedOrigins:
    """CORS only hides the response from the page. This also refuses the request."""

    def __init__(self, app: ASGIApp, origins: Origins) -> None:
        self.origins = origins
        self.app = CORSMiddleware(
            app,
            allow_origin_regex=".*",
            allow_methods=("GET", "POST"),
            allow_headers=("*",),
            expose_headers=("Retry-After",),
            max_age=PREFLIGHT_SECONDS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp = self.app
        if scope["type"] == "http" and not self._allows(Headers(scope=scope)):
            # The widget requests `config` first. It must be able to read this refusal, or the server would seem down.
            headers = {"Access-Control-Allow-Origin": "*"} if scope["path"].endswith("/config") else None
            app = refusal(403, NOT_ALLOWED, headers)
        await app(scope, receive, send)

    def _allows(self, headers: Headers) -> bool:
        origin = headers.get("origin")
        return origin is None or origin in self.origins or _host_of(origin) == headers.get("host")


def _host_of(origin: str) -> str:
    return origin.partition("://")[2]


class Limits:
    def __init__(self, app: ASGIApp, limits: LimitsSettings, rates: RateLimiter | None) -> None:
        """Without `rates` there is no rate limit, but the limits on body size and open streams still apply."""
        self.app = app
        self._limits = limits
        self._rates = rates
        self._visitors = VisitorKeys(limits)
        self._rate_limits = {
            "chat": parse_many(limits.chat_rate),
            "contact": parse_many(limits.contact_rate),
            "search": parse_many(limits.search_rate),
            "mcp": parse_many(limits.search_rate),
            "sign-in": parse_many(SIGN_IN_RATE),
            "other": parse_many(limits.other_rate),
        }
        self._streams = Counter[str]()
        self._size_error = f"The request is too large: keep it within {limits.body_bytes:,} bytes."

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope["path"].rpartition("/")[2]
        if scope["type"] != "http" or (scope["method"] != "POST" and route != "search"):
            await self.app(scope, receive, send)
            return
        kind = route if route in self._rate_limits else "other"
        try:
            self._check_size(scope)
            async with self.admitted(kind, scope):
                await self.app({**scope, _LIMITS_KEY: self}, self._bounded(receive), send)
        except HTTPException as error:
            await refusal(error.status_code, error.detail, error.headers)(scope, receive, send)

    @asynccontextmanager
    async def admitted(self, kind: str, scope: Scope) -> AsyncIterator[None]:
        """Counts a request of this kind, or raises `HTTPException`."""
        visitor = self._visitors.key(scope)
        # Checked before the rate limit, so that a refusal by a busy server does not count against the visitor.
        if kind == "chat":
            self._check_room(visitor)
        with self._open_stream(visitor) if kind == "chat" else nullcontext():
            if self._rates and (seconds := await self._rates.hit(self._rate_limits[kind], kind, visitor)):
                raise _try_later(429, "That is too many requests for now: try again later.", seconds)
            yield

    @contextmanager
    def _open_stream(self, visitor: str) -> Iterator[None]:
        self._streams[visitor] += 1
        try:
            yield
        finally:
            self._streams -= Counter([visitor])

    def _bounded(self, receive: Receive) -> Receive:
        """Limits the body's size and time as it arrives, since it need not declare a length or ever end."""
        deadline: float | None = anyio.current_time() + BODY_SECONDS
        size = 0

        async def bounded() -> Message:
            nonlocal deadline, size
            if deadline is None:
                return await receive()
            with anyio.CancelScope(deadline=deadline):
                message = await receive()
                size += len(message.get("body", b""))
                if size > self._limits.body_bytes:
                    raise HTTPException(413, self._size_error)
                if not message.get("more_body"):
                    deadline = None
                return message
            raise HTTPException(408, "The request took too long to arrive: send it again.", {"Connection": "close"})

        return bounded

    def _check_size(self, scope: Scope) -> None:
        length = Headers(scope=scope).get("content-length", "")
        if length.isdecimal() and int(length) > self._limits.body_bytes:
            raise HTTPException(413, self._size_error)

    def _check_room(self, visitor: str) -> None:
        if self._rates and self._streams[visitor] >= self._limits.visitor_streams:
            raise _try_later(429, "Your earlier questions are still being answered: wait for them.", BUSY_SECONDS)
        if self._streams.total() >= self._limits.open_streams or workers.waiting() >= self._limits.ranking_queue:
            raise _try_later(503, "The guide is busy: try again in a moment.", BUSY_SECONDS)


def as_question(scope: Scope) -> AbstractAsyncContextManager[None]:
    """Applies the limits of chat to a question that came by another route."""
    limits: Limits = scope[_LIMITS_KEY]
    return limits.admitted("chat", scope)


def _try_later(status: int, sentence: str, seconds: int) -> HTTPException:
    return HTTPException(status, sentence, {"Retry-After": str(seconds)})

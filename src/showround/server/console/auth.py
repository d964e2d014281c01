"""Access to a console: its own host name, its response headers, and the checks before every page and form."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from showround.server.accounts import DEVELOPMENT_HOST, PATH, Realm, Signer
from showround.server.console import sign_in
from showround.server.console.request import PageRequest
from showround.server.core import Runtime
from showround.store.database import StoreError

STATIC = Path(__file__).with_name("static")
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

# A mail program posts this form from wherever it runs, and the key in its address is all that it needs.
CROSS_SITE_FORM = "/unsubscribe"

R = TypeVar("R", bound=PageRequest)
Handler = Callable[[R], Awaitable[Response]]
Page = tuple[str, str, Handler[R]]
"""A method, a path below the console's, and its handler."""


def realm_of(runtime: Runtime) -> Realm:
    stores, public_url = runtime.stores, runtime.settings.public_url
    return Realm(
        stores.database, signer_for(runtime), console_host(runtime), stores.mailer, runtime.production, public_url
    )


def signer_for(runtime: Runtime) -> Signer | None:
    site, operator_token = (runtime.hosting.name, runtime.hosting.operator_token) if runtime.hosting else ("", None)
    token = runtime.settings.console.token
    return Signer.of(token, runtime.data_dir, production=runtime.production, site=site, operator_token=operator_token)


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


class Authenticator(Generic[R]):
    """Wraps each route: it checks the host, the session and, for a form, its origin and CSRF token."""

    def __init__(self, realm: Realm, new_request: Callable[[Request], R]) -> None:
        self._realm = realm
        self._new_request = new_request

    def routes(self, pages: Sequence[Page[R]], public: Sequence[Page[R]] = ()) -> list[BaseRoute]:
        """`public` pages need no session. Signing in and the static files are added to them."""
        files = [("GET", f"/{file.name}", _static_file) for file in STATIC.iterdir()]
        guarded = [(method, path, self._guarded(handler)) for method, path, handler in pages]
        return [self._route(*page) for page in (*sign_in.PUBLIC_PAGES, *files, *public, *guarded)]

    def _guarded(self, handler: Handler[R]) -> Handler[R]:
        async def guarded(request: R) -> Response:
            for realm in request.realms:
                if realm.signer and (session := realm.session(request.http)):
                    # Set first, so that the owner is told why if the database fails.
                    request.csrf_token = realm.signer.sign("form", session)
                    request.account = await realm.account(session)
                    if request.account:
                        is_own_form = realm.signer.has_signed("form", session, request.field("csrf_token"))
                        if request.http.method == "POST" and not is_own_form:
                            raise HTTPException(
                                403, "This form is out of date. Go back, reload the page and try again."
                            )
                        return await handler(request)
            return sign_in.ask(request)

        return guarded

    def _route(self, method: str, path: str, handler: Handler[R]) -> BaseRoute:
        async def endpoint(request: Request) -> Response:
            response = await self._respond(request, handler, checks_origin=path != CROSS_SITE_FORM)
            for name, value in HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return Route(f"/admin{path}", endpoint, methods=[method])

    async def _respond(self, http: Request, handler: Handler[R], *, checks_origin: bool) -> Response:
        if why := self._realm.why_closed:
            return PlainTextResponse(f"The console is {why}.", 403)
        if requested_host(http.scope) != self._realm.host:
            return PlainTextResponse("The console has a host name of its own. Open the link that start-up prints.", 403)
        request = self._new_request(http)
        try:
            if http.method == "POST":
                if checks_origin and not _is_from_console(http):
                    raise HTTPException(403, "This form was sent from another site, so nothing was done.")
                request.form = await http.form(max_files=0)
            return await handler(request)
        except HTTPException as error:
            return request.plain_page("problem", error.status_code, problem=error.detail)
        except StoreError as error:
            return request.plain_page("problem", 503, problem=str(error) if request.csrf_token else "Try again later.")


def _is_from_console(request: Request) -> bool:
    """The site is often a sibling host, whose forms would carry even a SameSite cookie."""
    origin, host = request.headers.get("origin"), requested_host(request.scope)
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return origin is None or urlsplit(origin).hostname == host


async def _static_file(request: PageRequest) -> Response:
    name = request.http.scope["path"].rpartition("/")[2]
    return FileResponse(STATIC / name, headers={"Cache-Control": "max-age=300"})

"""Every request to the console passes here: the right host name, a session, and for a form, proof that it is ours."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from showround.server.console.address import console_host, requested_host
from showround.server.console.keys import MIN_TOKEN_LENGTH, SESSION_SECONDS, Keys, keys_of
from showround.server.console.visit import Visit
from showround.server.core import Runtime
from showround.store import sessions
from showround.store.database import StoreError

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

Handler = Callable[[Visit], Awaitable[Response]]
KeyedHandler = Callable[[Visit, Keys], Awaitable[Response]]


def why_closed(keys: Keys | None) -> str:
    if keys is None:
        return f"closed until SHOWROUND_ADMIN_TOKEN holds a secret of at least {MIN_TOKEN_LENGTH} characters"
    return "closed until `console.host` gives it a host name that the site's pages do not share"


class Gate:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._host, self._keys = console_host(runtime), keys_of(runtime)

    def route(self, method: str, path: str, handler: Handler) -> BaseRoute:
        async def signed_in(visit: Visit, keys: Keys) -> Response:
            session = self._session(visit, keys)
            if not session:
                return self._ask_for_token(visit)
            # Set first, so that the owner is told why if the database fails.
            visit.proof = keys.sign("form", session)
            if await visit.database.run(sessions.has_ended, session):
                return self._ask_for_token(visit)
            if method == "POST" and not keys.has_signed("form", session, visit.field("proof")):
                raise HTTPException(403, "This form is out of date. Go back, reload the page and try again.")
            return await handler(visit)

        return self._route(method, path, signed_in)

    def entrance(self) -> list[BaseRoute]:
        return [
            self._route("GET", "/sign-in", self._follow_link),
            self._route("POST", "/sign-in", self._take_token),
            self._route("POST", "/sign-out", self._sign_out),
            *(self._route("GET", f"/{file.name}", _static_file) for file in STATIC.iterdir()),
        ]

    def _route(self, method: str, path: str, handler: KeyedHandler) -> BaseRoute:
        async def endpoint(request: Request) -> Response:
            response = await self._respond(request, handler)
            for name, value in HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return Route(f"/admin{path}", endpoint, methods=[method])

    async def _respond(self, request: Request, handler: KeyedHandler) -> Response:
        if self._keys is None or self._host is None:
            return PlainTextResponse(f"The console is {why_closed(self._keys)}.", 403)
        if requested_host(request.scope) != self._host:
            return PlainTextResponse("The console has a host name of its own. Open the link that start-up prints.", 403)
        visit = Visit(request, self._runtime, FormData())
        try:
            if request.method == "POST":
                if not _is_from_console(request):
                    raise HTTPException(403, "This form was sent from another site, so nothing was done.")
                visit.form = await request.form(max_files=0)
            return await handler(visit, self._keys)
        except HTTPException as error:
            return visit.bare_page("problem", error.status_code, problem=error.detail)
        except StoreError as error:
            return visit.bare_page("problem", 503, problem=str(error) if visit.proof else "Try again later.")

    async def _follow_link(self, visit: Visit, keys: Keys) -> Response:
        """Production prints no such link, since its logs are kept and read by others."""
        if not self._runtime.production and keys.accepts("link", visit.field("key")):
            return self._admit(visit, keys)
        return self._ask_for_token(visit, "That link no longer works." if visit.field("key") else "")

    async def _take_token(self, visit: Visit, keys: Keys) -> Response:
        if keys.is_token(visit.field("token")):
            return self._admit(visit, keys)
        return self._ask_for_token(visit, "That is not the token.")

    async def _sign_out(self, visit: Visit, keys: Keys) -> Response:
        response, now = visit.redirect("/sign-in"), datetime.now(UTC)
        try:
            if session := self._session(visit, keys):
                await visit.database.run(sessions.end, session, now, now + timedelta(seconds=SESSION_SECONDS))
        except StoreError as error:
            problem = f"This browser is signed out, but a copy of its cookie works until you change the token. {error}"
            response = visit.bare_page("problem", 503, problem=problem)
        return self._with_session(response, keys, "", 0)

    def _admit(self, visit: Visit, keys: Keys) -> Response:
        return self._with_session(visit.redirect(""), keys, keys.issue(SESSION, SESSION_SECONDS), SESSION_SECONDS)

    def _session(self, visit: Visit, keys: Keys) -> str:
        """The cookie, if it is ours and in date. Strangers are turned away without a query."""
        cookie = visit.request.cookies.get(self._cookie(keys), "")
        return cookie if keys.accepts(SESSION, cookie) else ""

    def _ask_for_token(self, visit: Visit, problem: str = "") -> Response:
        return visit.bare_page("sign-in", 401, problem=problem, production=self._runtime.production)

    def _with_session(self, response: Response, keys: Keys, session: str, seconds: int) -> Response:
        secure = self._runtime.production
        response.set_cookie(self._cookie(keys), session, max_age=seconds, secure=secure, httponly=True, samesite="lax")
        return response

    def _cookie(self, keys: Keys) -> str:
        """The prefix keeps a sibling host from setting it. Cookies ignore ports, so local sites each need a name."""
        return "__Host-showround" if self._runtime.production else f"showround-{keys.sign('cookie', '')[:8]}"


def _is_from_console(request: Request) -> bool:
    """The site is often a sibling host, whose forms would carry even a SameSite cookie."""
    origin, host = request.headers.get("origin"), requested_host(request.scope)
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return origin is None or urlsplit(origin).hostname == host


async def _static_file(visit: Visit, _keys: Keys) -> Response:
    name = visit.request.scope["path"].rpartition("/")[2]
    return FileResponse(STATIC / name, headers={"Cache-Control": "max-age=300"})

"""The console's own host name. Scripts on the site's pages could read a console that shared their origin."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from showround.server.core import Runtime

# Browsers send every name under .localhost to this machine, with no set-up.
DEVELOPMENT_HOST = "console.localhost"
PATH = "/_showround/admin"


def console_host(runtime: Runtime) -> str | None:
    """None where it has no name that the site's pages do not share."""
    settings = runtime.settings
    guide = _host(settings.public_url)
    site = {_host(url) for url in (runtime.indexer.url, *settings.limits.allowed_origins)} - {None}
    # With no other home known for the site, it may be behind the guide's name, in a proxy or a host app.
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

"""The owner's console, at /_showround/admin."""

from starlette.routing import BaseRoute

from showround.server.console import activity, inbox, knowledge, outline, questions, setup, taught
from showround.server.console.auth import (
    LINK_SECONDS,
    PATH,
    Authenticator,
    ConsoleHostGuard,
    console_host,
    signer_for,
    why_closed,
)
from showround.server.core import Runtime

__all__ = ["ConsoleHostGuard", "invitation", "routes"]


def routes(runtime: Runtime) -> list[BaseRoute]:
    auth = Authenticator(runtime)
    parts = (inbox, questions, taught, activity, knowledge, outline, setup)
    return [*auth.public_routes(), *(auth.route(*page) for part in parts for page in part.PAGES)]


def invitation(runtime: Runtime, port: int) -> str:
    """For start-up: a link that signs in, the production address, or why the console is closed."""
    host, signer = console_host(runtime), signer_for(runtime)
    if signer is None or host is None:
        return why_closed(signer)
    if runtime.production:
        return f"https://{host}{PATH}"
    return f"http://{host}:{port}{PATH}/sign-in?key={signer.issue('link', LINK_SECONDS)}"

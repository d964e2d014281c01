"""The owner's console, at /_showround/admin."""

from starlette.routing import BaseRoute

from showround.server.console import (
    activity,
    conversations,
    export,
    inbox,
    knowledge,
    outline,
    questions,
    setup,
    taught,
)
from showround.server.console.address import PATH, ConsoleHostGuard, console_host
from showround.server.console.gate import Gate, why_closed
from showround.server.console.keys import LINK_SECONDS, keys_of
from showround.server.core import Runtime

__all__ = ["ConsoleHostGuard", "invitation", "routes"]


def routes(runtime: Runtime) -> list[BaseRoute]:
    gate = Gate(runtime)
    parts = (inbox, questions, conversations, taught, activity, knowledge, outline, setup, export)
    return [*gate.entrance(), *(gate.route(*page) for part in parts for page in part.PAGES)]


def invitation(runtime: Runtime, port: int) -> str:
    """For start-up: a link that signs in, the production address, or why the console is closed."""
    host, keys = console_host(runtime), keys_of(runtime)
    if keys is None or host is None:
        return why_closed(keys)
    if runtime.production:
        return f"https://{host}{PATH}"
    return f"http://{host}:{port}{PATH}/sign-in?key={keys.issue('link', LINK_SECONDS)}"

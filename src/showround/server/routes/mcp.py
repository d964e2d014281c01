"""POST mcp: the site for a visitor's own assistant, where the owner has turned that on."""

from importlib.util import find_spec

from starlette.requests import Request
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from showround.errors import ShowroundError
from showround.server.core import Runtime


def routes(runtime: Runtime) -> list[BaseRoute]:
    if not runtime.settings.mcp:
        return []
    if find_spec("mcp") is None:
        raise ShowroundError("`mcp = true` needs the MCP SDK: install Showround's [mcp] extra, or remove the setting.")
    from showround.server.agents.tools import mcp_app

    return [Route("/mcp", _BodyFirst(mcp_app(runtime)), methods=["POST"])]


class _BodyFirst:
    """Reads the body before the SDK does, which would turn the refusal of a large or slow one into a failure."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread: list[Message] = [{"type": "http.request", "body": await Request(scope, receive).body()}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)

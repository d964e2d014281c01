"""GET search: the places that match what the visitor has typed so far. Nothing is stored or logged."""

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.search.instant import MAX_CHARACTERS
from showround.server.core import Runtime
from showround.server.wire import Wire


def routes(runtime: Runtime) -> list[BaseRoute]:
    # A thread of its own, so that a keystroke never waits behind questions.
    thread = CapacityLimiter(1)

    async def search(request: Request) -> Response:
        typed, page = request.query_params.get("q", ""), request.query_params.get("page")
        if len(typed) > MAX_CHARACTERS:
            raise HTTPException(413, f"That search is too long: keep `q` within {MAX_CHARACTERS} characters.")
        index = runtime.indexer.index
        items = await to_thread.run_sync(index.find, typed, page, limiter=thread)
        return JSONResponse({"items": Wire(index.site).items(tuple(items))}, headers={"Cache-Control": "no-store"})

    return [Route("/search", search)]

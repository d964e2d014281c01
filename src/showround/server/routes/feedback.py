"""POST feedback and POST forget. A thread's id is known only to its visitor, and is their right to do either."""

from collections.abc import Awaitable
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.server.core import Runtime
from showround.server.requests import read_body
from showround.store.database import StoreError
from showround.store.turns import Rating, digest

MAX_THREADS = 1000

Id = Annotated[str, Field(min_length=1, max_length=200)]


class Conversation(BaseModel):
    thread: Id


class Deletion(Conversation):
    earlier: Annotated[tuple[Id, ...], Field(max_length=MAX_THREADS)] = ()
    """The visitor's other threads."""


class Feedback(Conversation):
    run: Id
    rating: Rating | None


def routes(runtime: Runtime) -> list[BaseRoute]:
    journal = runtime.stores.journal

    async def feedback(request: Request) -> Response:
        body = await read_body(request, Feedback)
        return await _once_stored(journal.rate(body.thread, body.run, body.rating))

    async def forget(request: Request) -> Response:
        body = await read_body(request, Deletion)
        return await _once_stored(journal.forget(*map(digest, (body.thread, *body.earlier))))

    return [Route("/feedback", feedback, methods=["POST"]), Route("/forget", forget, methods=["POST"])]


async def _once_stored(change: Awaitable[None]) -> Response:
    """The answer is the same for an unknown thread, so that it tells nobody which exist."""
    try:
        await change
    except StoreError:
        raise HTTPException(503, "That could not be done just now: try again later.") from None
    return JSONResponse({})

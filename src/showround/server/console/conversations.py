"""Whole conversations: find one, read it, delete it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround.server.console.visit import PER_PAGE, Visit
from showround.store import turns


async def conversations(visit: Visit) -> Response:
    words = visit.field("words")
    found = await visit.database.run(turns.conversations, words, PER_PAGE + 1, visit.offset)
    return await visit.page("conversations", sheet=visit.sheet(found), words=words)


async def conversation(visit: Visit) -> Response:
    exchanges = await visit.database.run(turns.of_conversation, visit.field("id"))
    if not exchanges:
        raise HTTPException(404, "This conversation is no longer kept.")
    return await visit.page("conversation", exchanges=exchanges)


async def delete(visit: Visit) -> Response:
    await visit.runtime.stores.journal.forget(visit.field("id"))
    return visit.redirect("/conversations", done="deleted")


async def delete_all(visit: Visit) -> Response:
    await visit.runtime.stores.journal.forget_all()
    return visit.redirect("/conversations", done="deleted")


PAGES = (
    ("GET", "/conversations", conversations),
    ("GET", "/conversation", conversation),
    ("POST", "/conversation/delete", delete),
    ("POST", "/conversations/delete", delete_all),
)

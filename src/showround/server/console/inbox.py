"""The messages that visitors sent, with how their delivery stands."""

from starlette.responses import Response

from showround.server.console.visit import PER_PAGE, Visit
from showround.store import messages


async def inbox(visit: Visit) -> Response:
    done = visit.field("show") == "done"
    found = await visit.database.run(messages.newest_first, done=done, limit=PER_PAGE + 1, offset=visit.offset)
    return await visit.page(
        "inbox", sheet=visit.sheet(found), done=done, channels=visit.runtime.stores.courier.channels
    )


async def mark_done(visit: Visit) -> Response:
    await visit.database.run(messages.mark_done, visit.field("message"), visit.runtime.settings.now())
    return visit.redirect("", done="done")


async def reopen(visit: Visit) -> Response:
    await visit.database.run(messages.mark_done, visit.field("message"), None)
    return visit.redirect("", done="reopened")


async def retry(visit: Visit) -> Response:
    await visit.runtime.stores.retry(visit.field("message"))
    return visit.redirect("", show=visit.field("show"), done="retry")


async def delete(visit: Visit) -> Response:
    await visit.runtime.stores.journal.forget_message(visit.field("message"))
    return visit.redirect("", show=visit.field("show"), done="deleted")


PAGES = (
    ("GET", "", inbox),
    ("POST", "/messages/done", mark_done),
    ("POST", "/messages/reopen", reopen),
    ("POST", "/messages/retry", retry),
    ("POST", "/messages/delete", delete),
)

"""The messages that visitors sent, with their delivery status."""

from starlette.responses import Response

from showround.server.console.request import PER_PAGE, ConsoleRequest
from showround.store import messages


async def inbox(request: ConsoleRequest) -> Response:
    show = request.field("show") if request.field("show") in messages.FOLDERS else "open"
    found = await request.database.run(messages.newest_first, folder=show, limit=PER_PAGE + 1, offset=request.offset)
    return await request.page(
        "inbox", listing=request.paginate(found), show=show, channels=request.runtime.stores.courier.channels
    )


async def mark_done(request: ConsoleRequest) -> Response:
    await request.database.run(messages.mark_done, request.field("message"), request.runtime.settings.now())
    return request.redirect("", done="done")


async def reopen(request: ConsoleRequest) -> Response:
    await request.database.run(messages.mark_done, request.field("message"), None)
    return request.redirect("", done="reopened")


async def retry(request: ConsoleRequest) -> Response:
    await request.runtime.stores.retry(request.field("message"))
    return request.redirect("", show=request.field("show"), done="retry")


async def delete(request: ConsoleRequest) -> Response:
    await request.runtime.stores.journal.forget_message(request.field("message"))
    return request.redirect("", show=request.field("show"), done="deleted")


PAGES = (
    ("GET", "", inbox),
    ("POST", "/messages/done", mark_done),
    ("POST", "/messages/reopen", reopen),
    ("POST", "/messages/retry", retry),
    ("POST", "/messages/delete", delete),
)

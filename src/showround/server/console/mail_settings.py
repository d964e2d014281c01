"""Where messages go and who gets the weekly summary. Any address but a person's own must confirm itself first."""

from datetime import UTC, date, datetime

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround.contact import DeliveryError
from showround.server.accounts import typed_address
from showround.server.console.request import NOT_AN_ADDRESS, ConsoleRequest
from showround.server.console.summary import last_week
from showround.store import links, owner_settings, subscriptions
from showround.store.links import Link, Purpose
from showround.store.tables import storable

# Nothing that is typed in the console goes in it, so that nobody can use it to write to a stranger.
SUBJECT = "Confirm this address for {site}"
TEXT = """Someone asked for {what} of {site} to be sent to this address. To agree, open this link within a day:

{link}

If it was not you, you need do nothing, and nothing will be sent.
"""
WHAT = {"messages": "the messages that visitors leave on the website", "summary": "the weekly summary"}
DEAD_LINK = "That link no longer works: it was used, it expired, or a newer one replaced it."


async def form(request: ConsoleRequest, status: int = 200, problem: str = "") -> Response:
    stores = request.runtime.stores
    chosen = await stores.reload_settings()
    return await request.page(
        "mail-settings",
        status,
        problem=problem,
        typed=request.field("email"),
        has_mail=stores.mailer is not None,
        messages_to=stores.messages_to,
        is_chosen=owner_settings.MESSAGES_TO in chosen,
        pending=await request.database.run(links.pending, "messages", datetime.now(UTC)),
        subscriptions=await request.database.run(subscriptions.everyone),
    )


async def send_messages_to(request: ConsoleRequest) -> Response:
    email = typed_address(request.field("email"))
    if not (request.realm.mailer and request.account and request.account.email == email):
        return await _ask_to_confirm(request, "messages")
    await request.database.run(_set_address, email, request.account.email)
    return request.redirect("/settings/mail", done="addressed")


async def reset_messages(request: ConsoleRequest) -> Response:
    await request.database.run(_set_address, None, "")
    return request.redirect("/settings/mail", done="reset")


async def subscribe(request: ConsoleRequest) -> Response:
    """A client can subscribe no address but their own, so that revoking them ends it."""
    own = request.account.email if request.account else ""
    if not own or ("email" in request.form and typed_address(request.field("email")) != own):
        request.require_operator()
        return await _ask_to_confirm(request, "summary")
    if request.realm.mailer is None:
        return await form(request, 409, "This server sends no mail.")
    week = last_week(request.settings.now())
    await request.database.run(subscriptions.add, own, request.link(""), week)
    return request.redirect("/settings/mail", done="subscribed")


async def stop_summary(request: ConsoleRequest) -> Response:
    email = request.field("email")
    if not (request.account and request.account.email == email):
        request.require_operator()
    await request.database.run(subscriptions.remove, email)
    return request.redirect("/settings/mail", done="unsubscribed")


async def open_confirmation(request: ConsoleRequest) -> Response:
    """Only a button confirms, because mail scanners fetch every link that they see."""
    key = request.field("key")
    if not (link := await request.database.run(links.find, key, datetime.now(UTC), "messages", "summary")):
        raise HTTPException(404, DEAD_LINK)
    text = f"{link.email} would get {WHAT[link.purpose]} of {request.title}."
    return _ask(request, "Confirm this address", text, "Confirm", request.url("/confirm", key=key))


async def confirm(request: ConsoleRequest) -> Response:
    week = last_week(request.settings.now())
    if not (link := await request.database.run(_confirm, _key(request), request.link(""), week)):
        raise HTTPException(404, DEAD_LINK)
    await request.runtime.stores.reload_settings()
    text = f"From now on, {link.email} gets {WHAT[link.purpose]} of {request.title}."
    return request.plain_page("notice", 200, heading="Confirmed", text=text)


async def open_unsubscribe(request: ConsoleRequest) -> Response:
    text = "You can ask for it again in the console, under Settings."
    return _ask(
        request, "Stop the weekly summary?", text, "Unsubscribe", request.url("/unsubscribe", key=_key(request))
    )


async def unsubscribe(request: ConsoleRequest) -> Response:
    """Also the one-click request of RFC 8058. An unknown key is one that was used before."""
    await request.database.run(subscriptions.unsubscribe, _key(request))
    return request.plain_page("notice", 200, heading="Unsubscribed", text="You will get no more weekly summaries.")


async def _ask_to_confirm(request: ConsoleRequest, purpose: Purpose) -> Response:
    if (mailer := request.realm.mailer) is None:
        return await form(request, 409, "This server sends no mail.")
    if not (email := typed_address(request.field("email"))):
        return await form(request, 422, NOT_AN_ADDRESS)
    asked_by = request.account.email if request.account else ""
    if not (key := await request.database.run(links.issue, purpose, email, datetime.now(UTC), asked_by)):
        return await form(request, 429, "That is too many addresses for one day. Try again tomorrow.")
    text = TEXT.format(what=WHAT[purpose], site=request.title, link=request.link("/confirm", key=key))
    try:
        await mailer.send_text(email, SUBJECT.format(site=request.title), text)
    except DeliveryError as error:
        await request.database.run(links.use, key, datetime.now(UTC), purpose)
        return await form(request, 502, f"The link to confirm it was not sent. {error}")
    return request.redirect("/settings/mail", done="mailed")


def _confirm(connection: Connection, key: str, console_url: str, week: date) -> Link | None:
    link = links.use(connection, key, datetime.now(UTC), "messages", "summary")
    if link and link.purpose == "messages":
        _set_address(connection, link.email, link.asked_by)
    elif link:
        subscriptions.add(connection, link.email, console_url, week)
    return link


def _set_address(connection: Connection, email: str | None, set_by: str) -> None:
    owner_settings.send_messages_to(connection, email, set_by)
    links.cancel(connection, "messages")


def _key(request: ConsoleRequest) -> str:
    """From the address, also for a form."""
    return storable(request.http.query_params.get("key", ""))


def _ask(request: ConsoleRequest, heading: str, text: str, button: str, action: str) -> Response:
    return request.plain_page("notice", 200, heading=heading, text=text, button=button, action=action)


PAGES = (
    ("GET", "/settings/mail", form),
    ("POST", "/settings/messages", send_messages_to),
    ("POST", "/settings/messages/reset", reset_messages),
    ("POST", "/settings/summary", subscribe),
    ("POST", "/settings/summary/stop", stop_summary),
)
PUBLIC_PAGES = (
    ("GET", "/confirm", open_confirmation),
    ("POST", "/confirm", confirm),
    ("GET", "/unsubscribe", open_unsubscribe),
    ("POST", "/unsubscribe", unsubscribe),
)

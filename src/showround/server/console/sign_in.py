"""Sign in with an invitation, a link by email or the admin token, and sign out."""

import logging
import re
from datetime import UTC, datetime
from random import SystemRandom

import anyio
from starlette.background import BackgroundTask
from starlette.responses import RedirectResponse, Response

from showround.errors import ShowroundError
from showround.server.accounts import typed_address
from showround.server.console.request import PageRequest
from showround.store import links, people
from showround.store.database import StoreError

SUBJECT = "Your link to sign in to the Showround console for {site}"
TEXT = """Open this link to sign in to the console for {site}. It works once, for {minutes} minutes.

{link}

If you did not ask for it, you need do nothing.
"""
LOOK_UP_SECONDS = (0.1, 1.0)
DEAD_LINK = "That link no longer works: it was used, or it expired."

# A page of this console, such as the one that a link in the weekly summary names.
_DESTINATION = re.compile(r"(/[a-z]+){1,3}(\?[\w=&%.+-]{0,1000})?", re.ASCII)

logger = logging.getLogger(__name__)


def ask(request: PageRequest, problem: str = "") -> Response:
    """The sign-in page, which remembers where its reader was going."""
    http = request.http
    path = http.scope["path"].removeprefix(request.url(""))
    wanted = f"{path}?{http.url.query}".removesuffix("?") if http.method == "GET" else ""
    destination = _checked(request.field("next") if path == "/sign-in" else wanted)
    return request.plain_page("sign-in", 401, problem=problem, next=destination, realm=request.realm)


async def open_link(request: PageRequest) -> Response:
    """A person's link only shows a button, because mail scanners fetch every link that they see."""
    realm, key = request.realm, request.field("key")
    if not key:
        return ask(request)
    if not realm.production and request.signer.accepts("link", key):
        return realm.start_session(request.redirect(""), request.signer)
    if link := await request.database.run(links.find, key, datetime.now(UTC), "invitation", "sign-in"):
        return request.plain_page("welcome", 200, link=link, key=key, next=_checked(request.field("next")))
    return ask(request, DEAD_LINK)


async def sign_in(request: PageRequest) -> Response:
    """One route for every way in, so that they share one rate limit."""
    if "email" in request.form:
        return _send_link(request)
    arrival = RedirectResponse(request.url(_checked(request.field("next"))), 303)
    if key := request.field("key"):
        person_id = await request.database.run(people.sign_in, key, datetime.now(UTC))
        return request.realm.start_session(arrival, request.signer, person_id) if person_id else ask(request, DEAD_LINK)
    if request.signer.is_token(request.field("token")):
        return request.realm.start_session(arrival, request.signer)
    return ask(request, "That is not the token.")


async def sign_out(request: PageRequest) -> Response:
    response = request.redirect("/sign-in")
    try:
        for realm in request.realms:
            if session := realm.session(request.http):
                await realm.end_session(session)
    except StoreError:
        problem = (
            "This browser is signed out, but a copy of its cookie works until it expires: the database is failing."
        )
        response = request.plain_page("problem", 503, problem=problem)
    for realm in request.realms:
        realm.set_cookie(response, "", 0)
    return response


def _send_link(request: PageRequest) -> Response:
    """The address is looked up only after the response has gone, so neither its text nor its timing says who exists."""
    if request.realm.mailer is None:
        return ask(request, "This server sends no mail. Ask whoever runs it for a new invitation.")
    if not (email := typed_address(request.field("email"))):
        return ask(request, "That does not look like an email address.")
    text = f"If that address may sign in here, a link is on its way to it. It works once, for {_minutes()} minutes."
    response = request.plain_page("notice", 200, heading="Check your mail", text=text)
    response.background = BackgroundTask(_mail_link, request, email)
    return response


async def _mail_link(request: PageRequest, email: str) -> None:
    # Work done at a known moment could be timed by its effect on this response, or on the next.
    await anyio.sleep(SystemRandom().uniform(*LOOK_UP_SECONDS))
    try:
        key = await request.database.run(people.issue_sign_in, email, datetime.now(UTC))
        if key and (mailer := request.realm.mailer):
            link = request.link("/sign-in", key=key, next=_checked(request.field("next")))
            text = TEXT.format(site=request.title, link=link, minutes=_minutes())
            await mailer.send_text(email, SUBJECT.format(site=request.title), text)
    except ShowroundError as error:
        logger.warning("A link to sign in was not sent. %s", error)


def _minutes() -> int:
    return links.LIFETIMES["sign-in"].seconds // 60


def _checked(destination: str) -> str:
    return destination if _DESTINATION.fullmatch(destination) else ""


PUBLIC_PAGES = (("GET", "/sign-in", open_link), ("POST", "/sign-in", sign_in), ("POST", "/sign-out", sign_out))

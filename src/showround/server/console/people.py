"""The operator invites people to a console, and revokes them."""

from datetime import UTC, datetime

from starlette.responses import Response

from showround.contact import DeliveryError
from showround.server.accounts import typed_address
from showround.server.console.request import NOT_AN_ADDRESS, PageRequest
from showround.store import links, people

SUBJECT = "You are invited to the Showround console for {site}"
TEXT = """You are invited to the Showround console for {site}. It shows what visitors ask the website's guide.

Open this link to sign in. It works once, for {days} days.

{link}

Afterwards, sign in with this email address at:

{console}
"""


async def listing(request: PageRequest, status: int = 200, **values: object) -> Response:
    request.require_operator()
    invitations = await request.database.run(links.pending, "invitation", datetime.now(UTC))
    return await request.page(
        "people",
        status,
        realm=request.realm,
        people=await request.database.run(people.everyone),
        expiries={link.email: link.expires_at for link in invitations},
        **{"problem": "", "invited": None, "typed": ""} | values,
    )


async def invite(request: PageRequest) -> Response:
    """The link is shown this once, since only its digest is stored."""
    operator = request.require_operator()
    if not (email := typed_address(request.field("email"))):
        return await listing(request, 422, problem=NOT_AN_ADDRESS, typed=request.field("email"))
    if not (key := await request.database.run(people.invite, email, datetime.now(UTC), operator.email)):
        return await listing(request, 429, problem="That is too many invitations for one day. Try again tomorrow.")
    link, days, problem = request.link("/sign-in", key=key), links.LIFETIMES["invitation"].days, ""
    if mailer := request.realm.mailer:
        try:
            text = TEXT.format(site=request.title, link=link, days=days, console=request.link(""))
            await mailer.send_text(email, SUBJECT.format(site=request.title), text)
        except DeliveryError as error:
            problem = f"The invitation was not mailed. {error}"
    invited = {"email": email, "link": link, "days": days, "is_mailed": mailer and not problem}
    return await listing(request, invited=invited, problem=problem)


async def revoke(request: PageRequest) -> Response:
    request.require_operator()
    await request.revoke(request.field("email"))
    return request.redirect("/people", done="revoked")


PAGES = (("GET", "/people", listing), ("POST", "/people/invite", invite), ("POST", "/people/revoke", revoke))

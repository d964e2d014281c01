"""The operator's console on a host: every site's leads, gaps, spend and failures, read without waking any."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from anyio import CapacityLimiter
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from showround.config import Settings
from showround.errors import ShowroundError
from showround.server.accounts import PATH, Realm
from showround.server.console import people
from showround.server.console.auth import Authenticator
from showround.server.console.request import PageRequest
from showround.server.hosted_site import HostedSite
from showround.server.owner_settings import messages_to, overlaid_if_valid
from showround.store import messages, outbox, owner_settings, subscriptions, turns, usage
from showround.store import people as stored_people

DAYS = 30
# Sites on PostgreSQL share their connections with visitors.
READERS = 4
STALE_CONFIG = "It runs on its last good config, and will be down after a restart until this is fixed."

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class SiteRow:
    name: str
    failures: tuple[str, ...] = ()
    is_served: bool = True
    is_unmailed: bool = False
    """It takes messages, and neither mail nor a webhook passes them on."""
    open_messages: int = 0
    messages: int = 0
    gaps: int = 0
    conversations: int = 0
    tokens: int = 0
    people: int = 0


class HostRequest(PageRequest):
    def __init__(
        self, http: Request, realm: Realm, settings: Settings, sites: Iterable[HostedSite], errors: Mapping[str, str]
    ) -> None:
        super().__init__(http, realm, settings)
        self.sites = list(sites)
        self.config_errors = dict(errors)

    async def revoke(self, email: str) -> None:
        """An operator may have asked for mail from any site."""
        await super().revoke(email)
        for site in self.sites:
            try:
                if site.database.exists:
                    await site.database.run(_revoke_unless_client, email)
            except ShowroundError as error:
                logger.error("The site %s may still mail an operator who was revoked. %s", site.name, error)


def routes(realm: Realm, settings: Settings, sites: Iterable[HostedSite], errors: Mapping[str, str]) -> list[BaseRoute]:
    """`sites` and `errors` are read afresh for each request."""
    auth = Authenticator(realm, partial(HostRequest, realm=realm, settings=settings, sites=sites, errors=errors))
    return auth.routes([("GET", "", all_sites), *people.PAGES])


async def all_sites(request: HostRequest) -> Response:
    readers, errors = CapacityLimiter(READERS), request.config_errors

    async def read(site: HostedSite) -> SiteRow:
        try:
            async with readers:
                row = await site.database.run(_read, site) if site.database.exists else _unused(site)
        except ShowroundError as error:
            row = SiteRow(site.name, (str(error),))
        stale = f"{STALE_CONFIG} {errors[site.name]}" if site.name in errors else ""
        return replace(row, failures=tuple(filter(None, (stale, site.failure, *row.failures))))

    rows = await asyncio.gather(*map(read, request.sites))
    unserved = errors.keys() - {row.name for row in rows}
    rows += [SiteRow(name, (f"It is not served. {errors[name]}",), is_served=False) for name in unserved]
    root = request.root.removesuffix("/_showround")
    return await request.page(
        "all-sites",
        rows=sorted(rows, key=lambda row: (not row.failures, row.name)),
        days=DAYS,
        console_of=lambda name: f"{root}/{name}{PATH}",
    )


def _read(connection: Connection, site: HostedSite) -> SiteRow:
    chosen = owner_settings.read(connection)
    now = overlaid_if_valid(site.settings, chosen).now()
    days = usage.counts_by_day(connection, now.date() - timedelta(days=DAYS - 1)).values()
    failures = {
        "Messages are not being delivered.": outbox.backlog(connection).failing,
        "Today's token budget is spent.": usage.tokens_used(connection, now.date()).refused_at,
        "The weekly summary could not be sent.": any(each.error for each in subscriptions.everyone(connection)),
    }
    return SiteRow(
        site.name,
        tuple(text for text, is_so in failures.items() if is_so),
        is_unmailed=_is_unmailed(site, chosen),
        open_messages=messages.count_open(connection),
        messages=len(messages.times_since(connection, now - timedelta(days=DAYS))),
        gaps=turns.count_needing_owner(connection),
        conversations=sum(day["conversations"] for day in days),
        tokens=sum(day["prompt_tokens"] + day["reply_tokens"] for day in days),
        people=len(stored_people.everyone(connection)),
    )


def _unused(site: HostedSite) -> SiteRow:
    return SiteRow(site.name, is_unmailed=_is_unmailed(site, {}))


def _is_unmailed(site: HostedSite, chosen: Mapping[str, object]) -> bool:
    contact = site.settings.contact
    is_mailed = (contact.smtp or site.hosting.operators.mailer) and messages_to(site.settings, chosen)
    with site.context():
        return contact.enabled and not (is_mailed or contact.webhook_url)


def _revoke_unless_client(connection: Connection, email: str) -> None:
    if all(person.email != email for person in stored_people.everyone(connection)):
        stored_people.revoke(connection, email)

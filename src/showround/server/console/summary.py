"""The weekly summary by mail: what came in, what was asked most, and what is left to teach."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from email.message import EmailMessage
from urllib.parse import urlencode, urlsplit

import anyio
from anyio import to_thread
from sqlalchemy import Connection
from starlette.responses import HTMLResponse, Response

from showround.config.secrets import redact
from showround.contact import DeliveryError
from showround.contact.courier import ATTEMPT_SECONDS, MAX_ERROR_LENGTH
from showround.contact.mail import Mailer, new_mail, short_name
from showround.server.accounts import PATH
from showround.server.console.auth import realm_of
from showround.server.console.questions import MAX_LISTED, AskedQuestion, Group, grouped, in_context
from showround.server.console.request import ConsoleRequest
from showround.server.console.templating import render
from showround.server.core import Runtime
from showround.server.stores import Stores
from showround.site.model import Site
from showround.store import messages, subscriptions, turns, usage
from showround.store.database import StoreError
from showround.store.messages import Message
from showround.store.subscriptions import Subscription
from showround.store.turns import digest

WEEK = timedelta(days=7)
# On Monday, by the site's clock.
SEND_HOUR = 8
# Longer than an attempt can last. It is also the wait after a failure.
LEASE = timedelta(minutes=30)
POLL_SECONDS = 30.0
# How long a stopping server waits for a summary that is on its way.
STOP_SECONDS = 10
LISTED = 5
# Mail programs take only inline styles.
SAMPLE_HEADERS = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Summary:
    site: str
    first_day: date
    totals: Counter[str]
    messages: Sequence[Message]
    top: Sequence[Group]
    unanswered: Sequence[Group]

    @property
    def last_day(self) -> date:
        return self.first_day + WEEK - timedelta(days=1)

    @property
    def is_empty(self) -> bool:
        return not (self.messages or self.totals["turns"])


def last_week(now: datetime) -> date:
    """The Monday of the latest week whose summary is due."""
    day = (now - timedelta(hours=SEND_HOUR)).date()
    return day - timedelta(days=day.weekday()) - WEEK


async def is_due(stores: Stores) -> bool:
    """This needs no index, so it can be asked of a sleeping site."""
    now = stores.settings.now()
    return stores.mailer is not None and await stores.database.run(subscriptions.any_due, last_week(now), now)


async def send_due(runtime: Runtime) -> None:
    """After a long stop, only the latest week is sent."""
    stores, now = runtime.stores, runtime.settings.now
    if stores.mailer is None or not await is_due(stores):
        return
    summary = await summarise(runtime, week := last_week(now()))
    while subscription := await stores.database.run(subscriptions.claim, week, now(), now() + LEASE):
        if not summary.is_empty and (error := await _send(runtime, stores.mailer, summary, subscription)):
            logger.warning("A weekly summary was not sent, and will be tried again. %s", error)
            await stores.database.run(subscriptions.mark_failed, subscription.email, error)
        else:
            await stores.database.run(subscriptions.mark_sent, subscription.email, week)


@asynccontextmanager
async def sending(runtime: Runtime) -> AsyncIterator[None]:
    """Sends summaries as they come due. One that is on its way at the end may finish, so that it is not sent again."""
    stop = asyncio.Event()

    async def poll() -> None:
        while not stop.is_set():
            try:
                await send_due(runtime)
            except StoreError:
                pass  # `Stores` reports a failing database.
            except Exception:
                logger.exception("The weekly summary broke")
            with anyio.move_on_after(POLL_SECONDS):
                await stop.wait()

    task = asyncio.create_task(poll())
    try:
        yield
    finally:
        stop.set()
        await asyncio.wait([task], timeout=STOP_SECONDS)
        task.cancel()


async def summarise(runtime: Runtime, first_day: date) -> Summary:
    index, database = runtime.indexer.index, runtime.stores.database
    start, end = (datetime.combine(day, time(), runtime.settings.zone) for day in (first_day, first_day + WEEK))
    days = await database.run(usage.counts_by_day, first_day)
    answered, missed = await database.run(_questions, start, end, index.site)
    return Summary(
        short_name(index.site.name),
        first_day,
        totals=sum((totals for day, totals in days.items() if day < end.date()), Counter()),
        messages=await database.run(messages.received_between, start, end),
        top=await to_thread.run_sync(grouped, answered, index),
        unanswered=await to_thread.run_sync(grouped, missed, index),
    )


def compose(summary: Summary, subscription: Subscription, sender: str, console_url: str, now: datetime) -> EmailMessage:
    unsubscribe = f"{console_url}/unsubscribe?key={subscription.key}"
    values = _values(summary, console_url, unsubscribe)
    reference = digest(f"{subscription.key} {summary.first_day}")
    mail = new_mail(sender, subscription.email, render("summary-subject.txt", values), now, reference)
    mail.set_raw("List-Unsubscribe", f"<{unsubscribe}>")
    mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    mail.set_content(render("summary.txt", values))
    mail.add_alternative(render("summary.html", values), subtype="html")
    return mail


async def sample(request: ConsoleRequest) -> Response:
    """The last seven days, as the mail would show them."""
    summary = await summarise(request.runtime, request.settings.now().date() - WEEK + timedelta(days=1))
    values = _values(summary, request.url(""), request.url("/settings/mail"))
    return HTMLResponse(render("summary.html", values), headers=SAMPLE_HEADERS)


async def _send(runtime: Runtime, mailer: Mailer, summary: Summary, subscription: Subscription) -> str | None:
    """What went wrong, if anything."""
    console_url, realm = subscription.console_url, realm_of(runtime)
    # The console may have moved since the subscription was made.
    if realm.public_url and realm.host:
        console_url = realm.origin(0) + urlsplit(realm.public_url).path + PATH
    mail = compose(summary, subscription, mailer.sender, console_url, runtime.settings.now())
    try:
        with anyio.fail_after(ATTEMPT_SECONDS):
            await mailer.send(mail, subscription.email)
    except (DeliveryError, TimeoutError) as error:
        return redact(str(error))[:MAX_ERROR_LENGTH] or "The mail server took too long."
    return None


def _questions(connection: Connection, start: datetime, end: datetime, site: Site) -> list[list[AskedQuestion]]:
    return [in_context(connection, each, site) for each in turns.asked_between(connection, start, end, MAX_LISTED)]


def _values(summary: Summary, console_url: str, unsubscribe: str) -> dict[str, object]:
    def teach(group: Group) -> str:
        ids = [wording[0].exchange.id for wording in group.wordings[:LISTED]]
        return f"{console_url}/teach?{urlencode({'turn': ids}, doseq=True)}"

    return {"summary": summary, "listed": LISTED, "console": console_url, "teach": teach, "unsubscribe": unsubscribe}


PAGES = (("GET", "/summary", sample),)

"""A request to the console: its form fields, pagination, redirects and templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlencode

from anyio import to_thread
from sqlalchemy import Connection
from starlette.datastructures import FormData, QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from showround.config import Settings
from showround.contact.mail import short_name
from showround.guide.taught.answers import LessonTable
from showround.indexer.reading import Problem
from showround.search.index import Index
from showround.server.accounts import PATH, Account, Realm, Signer
from showround.server.console.flags import Review, review_lessons
from showround.server.console.templating import render
from showround.server.core import Runtime
from showround.store import lessons, messages, outbox, people, turns
from showround.store.database import Database
from showround.store.tables import storable

# A redirect names one of these, so that no link can put its own words on the page.
CONFIRMATIONS = {
    "taught": "Saved. The guide uses it from the next question on.",
    "aside": "Set aside. It comes back if someone asks again.",
    "deleted": "Deleted.",
    "done": "Marked as done.",
    "reopened": "Moved back to the inbox.",
    "retry": "Trying again now. Reload in a moment to see how it went.",
    "revoked": "Revoked and signed out.",
    "saved": "Saved. A browser that has the guide already may keep its old name and colour for ten minutes.",
    "mailed": "A link is on its way to that address. Nothing changes until it is confirmed.",
    "addressed": "Messages are now mailed to you.",
    "reset": "Messages no longer go to the address that was set here.",
    "subscribed": "You will get a summary each Monday, unless the week was empty.",
    "unsubscribed": "That summary is stopped.",
    "refreshed": "The site has been read again.",
    "refreshing": "The site is being read again in the background. Reload in a while to see the result.",
}
FAILURES = {
    "unticked": "Nothing was set aside, since no wording was ticked.",
}
NOT_AN_ADDRESS = "Write one email address, such as name@example.com."

PER_PAGE = 25
# Within what either database takes as a number.
_MAX_DIGITS = 15

T = TypeVar("T")


@dataclass(frozen=True)
class Pagination(Generic[T]):
    """One page of a long list."""

    rows: Sequence[T]
    earlier: str | None
    later: str | None


@dataclass(frozen=True)
class Overview:
    """The counts and warnings that every page shows."""

    messages: int
    questions: int
    undeliverable: int
    reviews: Sequence[Review]
    spent_budget: int | None
    """The day's limit, once it has been reached."""
    problems: list[Problem]

    @property
    def lessons(self) -> int:
        return sum(review.is_flagged for review in self.reviews)


class PageRequest:
    """A request to a site's console or to a host's."""

    def __init__(self, http: Request, realm: Realm, settings: Settings) -> None:
        self.http = http
        self.realm = realm
        self.realms = [realm]
        """Those whose sessions open this page, the stronger first."""
        self.form = FormData()
        self.account: Account | None = None
        self.csrf_token = ""
        self._settings = settings

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def title(self) -> str:
        """Whose console this is, for mail."""
        return f"all sites at {self.realm.host}"

    @property
    def database(self) -> Database:
        return self.realm.database

    @property
    def signer(self) -> Signer:
        assert self.realm.signer, "A closed console takes no requests."
        return self.realm.signer

    @property
    def root(self) -> str:
        """The path of /_showround, wherever the app is mounted."""
        return str(self.http.scope["root_path"])

    @property
    def offset(self) -> int:
        return next(iter(self.numbers("from")), 0)

    def field(self, name: str) -> str:
        return storable(str(self._fields.get(name, ""))).replace("\r\n", "\n").strip()

    def values(self, name: str) -> list[str]:
        return [storable(str(value)) for value in self._fields.getlist(name)]

    def numbers(self, name: str) -> list[int]:
        return [int(value) for value in self.values(name) if value.isdecimal() and len(value) <= _MAX_DIGITS]

    def paginate(self, rows_from_offset: Sequence[T]) -> Pagination[T]:
        def link(offset: int) -> str:
            kept = {name: value for name, value in self.http.query_params.items() if name not in ("done", "failed")}
            return "?" + urlencode(kept | {"from": max(offset, 0)})

        earlier = link(self.offset - PER_PAGE) if self.offset else None
        later = link(self.offset + PER_PAGE) if len(rows_from_offset) > PER_PAGE else None
        return Pagination(rows_from_offset[:PER_PAGE], earlier, later)

    def url(self, path: str, /, **query: object) -> str:
        given = {name: value for name, value in query.items() if value}
        return f"{self.root}/admin{path}" + (f"?{urlencode(given, doseq=True)}" if given else "")

    def redirect(self, path: str, /, **query: object) -> Response:
        return RedirectResponse(self.url(path, **query), 303)

    def link(self, path: str, /, **query: object) -> str:
        """A whole address, for mail."""
        _, port = self.http.scope.get("server") or (None, None)
        return self.realm.origin(port or 80) + self.url(path, **query)

    def require_operator(self) -> Account:
        if self.account is None or not self.account.is_operator:
            raise HTTPException(403, "Only whoever runs this server can do that.")
        return self.account

    async def revoke(self, email: str) -> None:
        await self.database.run(people.revoke, email)

    async def where_messages_go(self) -> str:
        return "No site mails its messages to an address that they set. Sites shows which are not being mailed."

    async def page(self, template: str, status: int = 200, **values: object) -> Response:
        query = self.http.query_params
        confirmation, failure = CONFIRMATIONS.get(query.get("done", "")), FAILURES.get(query.get("failed", ""))
        if query.get("done") in ("revoked", "reset"):
            confirmation = f"{confirmation} {await self.where_messages_go()}"
        return self.plain_page(template, status, confirmation=confirmation, failure=failure, **values)

    def plain_page(self, template: str, status: int, **values: object) -> Response:
        """A page without the overview, so it needs no database."""
        shared = {"url": self.url, "csrf_token": self.csrf_token, "account": self.account, "settings": self.settings}
        return HTMLResponse(render(f"{template}.html", shared | {"now": self.settings.now()} | values), status)

    @property
    def _fields(self) -> FormData | QueryParams:
        return self.form if self.http.method == "POST" else self.http.query_params


class ConsoleRequest(PageRequest):
    """A request to one site's console."""

    def __init__(self, http: Request, realm: Realm, runtime: Runtime) -> None:
        super().__init__(http, realm, runtime.settings)
        self.runtime = runtime
        self._overview: Overview | None = None
        if runtime.hosting:
            self.realms.insert(0, runtime.hosting.operators)

    @property
    def settings(self) -> Settings:
        return self.runtime.settings

    @property
    def index(self) -> Index:
        return self.runtime.indexer.index

    @property
    def title(self) -> str:
        return short_name(self.index.site.name)

    async def where_messages_go(self) -> str:
        await self.runtime.stores.reload_settings()
        if address := self.runtime.stores.messages_to:
            return f"Messages are mailed to {address}."
        return "Messages are not being mailed to anyone. They are kept in the inbox."

    def lesson_table(self) -> LessonTable:
        """It blocks, so call it in a thread."""
        return self.runtime.stores.taught().table(self.index, self.runtime.settings.now().date())

    @property
    def server_url(self) -> str:
        """Where visitors reach this server, which is never by the console's development name."""
        if public_url := self.runtime.settings.public_url:
            return public_url
        mount = self.root.removesuffix("/_showround")
        if self.runtime.production:
            return f"https://YOUR-SERVER{mount}"
        return f"http://127.0.0.1:{self.http.url.port or 80}{mount}"

    async def overview(self) -> Overview:
        if self._overview is None:
            runtime, stored = self.runtime, await self.database.run(lessons.newest_first)
            today = await runtime.budget.today()
            self._overview = Overview(
                *await self.database.run(_count),
                reviews=await to_thread.run_sync(review_lessons, stored, self.index, runtime.settings.now().date()),
                spent_budget=today.limit if today.spent and runtime.models.has_model else None,
                problems=runtime.indexer.problems,
            )
        return self._overview

    async def page(self, template: str, status: int = 200, **values: object) -> Response:
        # A hosted site's name is the last segment before its routes.
        all_sites = self.root.removesuffix("/_showround").rpartition("/")[0] + PATH
        shared = {"overview": await self.overview(), "site": self.index.site, "all_sites": all_sites}
        return await super().page(template, status, **shared, **values)


def _count(connection: Connection) -> tuple[int, int, int]:
    return messages.count_open(connection), turns.count_needing_owner(connection), outbox.backlog(connection).failing

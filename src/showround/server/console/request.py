"""A request to the console: its form fields, pagination, redirects and templates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Generic, TypeVar
from urllib.parse import quote, urlencode

from anyio import to_thread
from sqlalchemy import Connection
from starlette.datastructures import FormData, QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from showround.guide.taught.answers import LessonTable
from showround.indexer.reading import Problem
from showround.search.index import Index
from showround.server.console.flags import Review, review_lessons
from showround.server.core import Runtime
from showround.store import lessons, messages, outbox, turns
from showround.store.database import Database
from showround.store.tables import storable

_MAX_PATH_SHOWN = 80

# A redirect names one of these, so that no link can put its own words on the page.
CONFIRMATIONS = {
    "taught": "Saved. The guide uses it from the next question on.",
    "aside": "Set aside. It comes back if someone asks again.",
    "deleted": "Deleted.",
    "done": "Marked as done.",
    "reopened": "Moved back to the inbox.",
    "retry": "Trying again now. Reload in a moment to see how it went.",
    "refreshed": "The site has been read again.",
    "refreshing": "The site is being read again in the background. Reload in a while to see the result.",
}
FAILURES = {
    "unticked": "Nothing was set aside, since no wording was ticked.",
}

PER_PAGE = 25
# Within what either database takes as a number.
_MAX_DIGITS = 15

T = TypeVar("T")


if TYPE_CHECKING:
    from jinja2 import Environment
    from jinja2.runtime import Context
    from markdown_it import MarkdownIt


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


@dataclass
class ConsoleRequest:
    http: Request
    runtime: Runtime
    form: FormData
    csrf_token: str = ""
    """Empty until the owner is signed in."""
    _overview: Overview | None = None

    @property
    def database(self) -> Database:
        return self.runtime.stores.database

    @property
    def index(self) -> Index:
        return self.runtime.indexer.index

    def lesson_table(self) -> LessonTable:
        """It blocks, so call it in a thread."""
        return self.runtime.stores.taught().table(self.index, self.runtime.settings.now().date())

    @property
    def root(self) -> str:
        """The path of /_showround, wherever the app is mounted."""
        return str(self.http.scope["root_path"])

    @property
    def server_url(self) -> str:
        """Where visitors reach this server, which is never by the console's development name."""
        if public_url := self.runtime.settings.public_url:
            return public_url
        mount = self.root.removesuffix("/_showround")
        if self.runtime.production:
            return f"https://YOUR-SERVER{mount}"
        return f"http://127.0.0.1:{self.http.url.port or 80}{mount}"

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
        query = self.http.query_params
        notices = {
            "confirmation": CONFIRMATIONS.get(query.get("done", "")),
            "failure": FAILURES.get(query.get("failed", "")),
        }
        return self.plain_page(template, status, overview=await self.overview(), **notices, **values)

    def plain_page(self, template: str, status: int, **values: object) -> Response:
        """A page without the overview, so it needs no database."""
        settings = self.runtime.settings
        shared = {"url": self.url, "csrf_token": self.csrf_token, "site": self.index.site, "settings": settings}
        return HTMLResponse(_render(template, shared | {"now": settings.now()} | values), status)

    @property
    def _fields(self) -> FormData | QueryParams:
        return self.form if self.http.method == "POST" else self.http.query_params


def _count(connection: Connection) -> tuple[int, int, int]:
    return messages.count_open(connection), turns.count_needing_owner(connection), outbox.backlog(connection).failing


def _render(template: str, values: Mapping[str, object]) -> str:
    return storable(_environment().get_template(f"{template}.html").render(values))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})


# Replies quote the site, so an export meets the same ones again and again.
@lru_cache(maxsize=2048)
def without_markup(markdown: str) -> str:
    """A reply as the visitor read it."""
    blocks = [
        "".join("\n" if part.type.endswith("break") else part.content for part in block.children or [block])
        for block in _markdown().parse(markdown)
    ]
    return "\n".join(block.rstrip("\n") for block in blocks if block)


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _when(context: "Context", moment: datetime) -> str:
    local = moment.astimezone(context["settings"].zone)
    return f"{'Today' if local.date() == context['now'].date() else _day(local)}, {local:%H:%M}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _page_name(path: str) -> str:
    return "the home page" if path == "/" else path[:_MAX_PATH_SHOWN]


def _mailto(address: str) -> str:
    """Quoted, so that an address cannot add recipients or a body of its own."""
    return f"mailto:{quote(address, safe='@')}"


def _tel(number: str) -> str:
    return "tel:" + "".join(sign for sign in number if sign in "+0123456789")


@cache
def _environment() -> "Environment":
    """Jinja is imported on first use, so that a start does not wait for it."""
    from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context

    environment = Environment(
        loader=PackageLoader("showround.server.console"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "day": _day,
        "when": pass_context(_when),
        "counted": _counted,
        "page_name": _page_name,
        "mailto": _mailto,
        "tel": _tel,
        "plain": without_markup,
    }
    return environment

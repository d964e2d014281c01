"""One request of the owner's, and the ways to answer it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlencode

from starlette.datastructures import FormData, QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from showround.guide.taught.answers import LessonTable
from showround.search.index import Index
from showround.server.console.notices import CONFIRMATIONS, standing_of
from showround.server.console.rendering import render
from showround.server.core import Runtime
from showround.store.database import Database
from showround.store.tables import storable

PER_PAGE = 25
# Within what either database takes as a number.
_MAX_DIGITS = 15

T = TypeVar("T")


@dataclass(frozen=True)
class Sheet(Generic[T]):
    """One page of a long list."""

    rows: Sequence[T]
    earlier: str | None
    later: str | None


@dataclass
class Visit:
    request: Request
    runtime: Runtime
    form: FormData
    proof: str = ""
    """What this session's forms carry. Empty until the owner is known."""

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
        return str(self.request.scope["root_path"])

    @property
    def server_url(self) -> str:
        """Where visitors reach this server, which is never by the console's development name."""
        if public_url := self.runtime.settings.public_url:
            return public_url
        mount = self.root.removesuffix("/_showround")
        if self.runtime.production:
            return f"https://YOUR-SERVER{mount}"
        return f"http://127.0.0.1:{self.request.url.port or 80}{mount}"

    @property
    def offset(self) -> int:
        return next(iter(self.numbers("from")), 0)

    def field(self, name: str) -> str:
        return storable(str(self._fields.get(name, ""))).replace("\r\n", "\n").strip()

    def values(self, name: str) -> list[str]:
        return [storable(str(value)) for value in self._fields.getlist(name)]

    def numbers(self, name: str) -> list[int]:
        return [int(value) for value in self.values(name) if value.isdecimal() and len(value) <= _MAX_DIGITS]

    def sheet(self, rows_from_offset: Sequence[T]) -> Sheet[T]:
        def link(offset: int) -> str:
            kept = {name: value for name, value in self.request.query_params.items() if name != "done"}
            return "?" + urlencode(kept | {"from": max(offset, 0)})

        earlier = link(self.offset - PER_PAGE) if self.offset else None
        later = link(self.offset + PER_PAGE) if len(rows_from_offset) > PER_PAGE else None
        return Sheet(rows_from_offset[:PER_PAGE], earlier, later)

    def url(self, path: str, /, **query: object) -> str:
        given = {name: value for name, value in query.items() if value}
        return f"{self.root}/admin{path}" + (f"?{urlencode(given, doseq=True)}" if given else "")

    def redirect(self, path: str, /, **query: object) -> Response:
        return RedirectResponse(self.url(path, **query), 303)

    async def page(self, template: str, status: int = 200, **values: object) -> Response:
        standing = await standing_of(self.runtime)
        confirmation = CONFIRMATIONS.get(self.request.query_params.get("done", ""))
        return self.bare_page(template, status, standing=standing, confirmation=confirmation, **values)

    def bare_page(self, template: str, status: int, **values: object) -> Response:
        """Needs no database."""
        settings = self.runtime.settings
        shared = {"url": self.url, "proof": self.proof, "site": self.index.site, "settings": settings}
        return HTMLResponse(render(template, shared | {"now": settings.now()} | values), status)

    @property
    def _fields(self) -> FormData | QueryParams:
        return self.form if self.request.method == "POST" else self.request.query_params

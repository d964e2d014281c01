"""The set-up page and its CSV exports. Columns may be added at the end, and never changed."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain
from typing import TypeVar

from sqlalchemy import Connection
from starlette.responses import Response, StreamingResponse

from showround.server.console.request import ConsoleRequest
from showround.server.console.templating import without_markup
from showround.store import lessons, messages, turns, usage
from showround.store.database import Database
from showround.store.messages import Message
from showround.store.turns import Exchange

MESSAGE_COLUMNS = ("id", "name", "email", "phone", "message", "page", "received_at", "delivery")
QUESTION_COLUMNS = ("asked_at", "conversation", "page", "question", "reply", "kind", "rating", "model")
DAY_COLUMNS = ("conversations", "turns", "answered", "unsure", "unknown", "fallbacks", "prompt_tokens", "reply_tokens")

# Where lists are separated by semicolons, a spreadsheet starts a cell at each, and at each line, quoted or not.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[ \"]*[=+\-@＝＋－＠])|^(?=[\t\r\n])")

BATCH_ROWS = 1000

T = TypeVar("T")
Row = Iterable[object]


def embed_line(server_url: str) -> str:
    return f'<script src="{server_url}/_showround/widget.js" async></script>'


async def setup(request: ConsoleRequest) -> Response:
    return await request.page("setup", embed=embed_line(request.server_url), runtime=request.runtime)


def as_text(cell: object) -> str:
    """With an apostrophe before whatever a spreadsheet would run."""
    return _FORMULA_START.sub("'", "" if cell is None else str(cell))


async def messages_csv(request: ConsoleRequest) -> Response:
    def row(message: Message) -> Row:
        record = message.as_record()
        return [record[name] for name in MESSAGE_COLUMNS]

    return _download("messages", MESSAGE_COLUMNS, await _in_batches(request.database, messages.older_than, row))


async def questions_csv(request: ConsoleRequest) -> Response:
    def row(turn: Exchange) -> Row:
        asked = turn.asked_at.isoformat(timespec="seconds"), turn.conversation, turn.page, turn.question
        return *asked, without_markup(turn.reply), turn.kind, turn.rating, turn.model

    return _download("questions", QUESTION_COLUMNS, await _in_batches(request.database, turns.older_than, row))


async def taught_csv(request: ConsoleRequest) -> Response:
    taught = await request.database.run(lessons.newest_first)
    rows = (("\n".join(lesson.questions), lesson.answer, lesson.item_id, lesson.last_day) for lesson in taught)
    return _download("taught", ("questions", "answer", "place", "last_day"), [rows])


async def days_csv(request: ConsoleRequest) -> Response:
    days = sorted((await request.database.run(usage.counts_by_day, date.min)).items())
    rows = ((day, *(totals[name] for name in DAY_COLUMNS)) for day, totals in days)
    return _download("days", ("day", *DAY_COLUMNS), [rows])


async def _in_batches(
    database: Database, older_than: Callable[[Connection, T | None, int], list[T]], row: Callable[[T], Row]
) -> Iterator[Iterable[Row]]:
    """Each batch has a transaction of its own, so that a slow download holds no connection."""

    def batches(batch: list[T]) -> Iterator[Iterable[Row]]:
        while batch:
            yield map(row, batch)
            batch = database.call(older_than, batch[-1], BATCH_ROWS)

    # The first is read now, while a failure can still be an error page.
    return batches(await database.run(older_than, None, BATCH_ROWS))


def _download(name: str, columns: Sequence[str], batches: Iterable[Iterable[Row]]) -> Response:
    """Starlette takes each chunk in a thread."""
    # Excel reads UTF-8 only after a byte order mark.
    chunks = chain([codecs.BOM_UTF8 + _csv([columns])], map(_csv, batches))
    headers = {"Content-Disposition": f'attachment; filename="showround-{name}.csv"'}
    return StreamingResponse(chunks, headers=headers, media_type="text/csv")


def _csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode()


PAGES = (
    ("GET", "/setup", setup),
    ("GET", "/export/messages.csv", messages_csv),
    ("GET", "/export/questions.csv", questions_csv),
    ("GET", "/export/taught.csv", taught_csv),
    ("GET", "/export/days.csv", days_csv),
)

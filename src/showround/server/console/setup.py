"""The set-up page and its CSV exports. Columns may be added at the end, and never changed."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date

from anyio import to_thread
from starlette.responses import Response

from showround.server.console.request import ConsoleRequest, without_markup
from showround.store import lessons, messages, turns, usage

MESSAGE_COLUMNS = ("id", "name", "email", "phone", "message", "page", "received_at", "delivery")
QUESTION_COLUMNS = ("asked_at", "conversation", "page", "question", "reply", "kind", "rating", "model")
DAY_COLUMNS = ("conversations", "turns", "answered", "unsure", "unknown", "fallbacks", "prompt_tokens", "reply_tokens")

# Where lists are separated by semicolons, a spreadsheet starts a cell at each, and at each line, quoted or not.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[ \"]*[=+\-@＝＋－＠])|^(?=[\t\r\n])")


def embed_line(server_url: str) -> str:
    return f'<script src="{server_url}/_showround/widget.js" async></script>'


async def setup(request: ConsoleRequest) -> Response:
    return await request.page("setup", embed=embed_line(request.server_url), runtime=request.runtime)


def as_text(cell: object) -> str:
    """With an apostrophe before whatever a spreadsheet would run."""
    return _FORMULA_START.sub("'", "" if cell is None else str(cell))


async def messages_csv(request: ConsoleRequest) -> Response:
    records = (message.as_record() for message in await request.database.run(messages.newest_first))
    return _download("messages", MESSAGE_COLUMNS, ([record[name] for name in MESSAGE_COLUMNS] for record in records))


async def questions_csv(request: ConsoleRequest) -> Response:
    rows = (
        (
            turn.asked_at.isoformat(timespec="seconds"),
            *(turn.conversation, turn.page, turn.question, without_markup(turn.reply)),
            *(turn.kind, turn.rating, turn.model),
        )
        for turn in await request.database.run(turns.newest_first)
    )
    return await to_thread.run_sync(_download, "questions", QUESTION_COLUMNS, rows)


async def taught_csv(request: ConsoleRequest) -> Response:
    taught = await request.database.run(lessons.newest_first)
    rows = (("\n".join(lesson.questions), lesson.answer, lesson.item_id, lesson.last_day) for lesson in taught)
    return _download("taught", ("questions", "answer", "place", "last_day"), rows)


async def days_csv(request: ConsoleRequest) -> Response:
    days = sorted((await request.database.run(usage.counts_by_day, date.min)).items())
    rows = ((day, *(totals[name] for name in DAY_COLUMNS)) for day, totals in days)
    return _download("days", ("day", *DAY_COLUMNS), rows)


def _download(name: str, columns: Sequence[str], rows: Iterable[Iterable[object]]) -> Response:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([columns, *(map(as_text, row) for row in rows)])
    # Excel reads UTF-8 only after a byte order mark.
    headers = {"Content-Disposition": f'attachment; filename="showround-{name}.csv"'}
    return Response(text.getvalue().encode("utf-8-sig"), headers=headers, media_type="text/csv")


PAGES = (
    ("GET", "/setup", setup),
    ("GET", "/export/messages.csv", messages_csv),
    ("GET", "/export/questions.csv", questions_csv),
    ("GET", "/export/taught.csv", taught_csv),
    ("GET", "/export/days.csv", days_csv),
)

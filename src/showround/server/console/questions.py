"""What visitors asked: grouped by meaning, with the unanswered first, and as whole conversations."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from anyio import to_thread
from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround.guide.taught import Lesson
from showround.guide.taught.answers import subject_of, with_subject
from showround.guide.taught.judging import group_by_meaning
from showround.guide.taught.wording import read_wording
from showround.guide.turn import MAX_STEPS, Step
from showround.search.index import Index
from showround.server.console.request import PER_PAGE, ConsoleRequest
from showround.site.model import Site
from showround.store import turns
from showround.store.turns import Exchange

# Grouping more would keep the owner waiting. Older questions appear as these are handled.
MAX_LISTED = 1000

# Of a group's wordings, the commonest are looked up among the taught answers.
_LOOKED_UP = 3


@dataclass(frozen=True)
class AskedQuestion:
    """A question as the owner teaches it: with its subject, and without the visitor's details."""

    exchange: Exchange
    question: str
    subject: str
    """Empty where the visitor's words stand alone."""
    after: str
    """The question before it in its conversation."""


def in_context(connection: Connection, exchanges: Sequence[Exchange], site: Site) -> list[AskedQuestion]:
    conversations = turns.by_conversation(connection, {each.conversation for each in exchanges})
    return [_asked(each, conversations[each.conversation], site) for each in exchanges]


def find_asked(connection: Connection, ids: Sequence[int], site: Site) -> list[AskedQuestion]:
    return in_context(connection, turns.find(connection, ids), site)


def settle(connection: Connection, ids: Sequence[int], site: Site, now: datetime) -> None:
    """These turns, and every other so far that asked the same of the same thing."""
    chosen = find_asked(connection, ids, site)
    questions = {each.question for each in chosen}
    listed = in_context(connection, turns.needing_owner(connection, MAX_LISTED), site) if chosen else []
    same = [each.exchange.id for each in listed if each.question in questions]
    turns.settle(connection, [*ids, *same], [each.exchange.question for each in chosen if not each.subject], now)


def _asked(exchange: Exchange, conversation: Sequence[Exchange], site: Site) -> AskedQuestion:
    wording = read_wording(exchange.question, site.lang)
    earlier = [each for each in conversation if each.id < exchange.id and each.kind != "chat"][-MAX_STEPS:]
    steps = [Step.model_construct(question=each.question, shown=tuple(each.sources)) for each in earlier]
    subject = subject_of(wording, steps, exchange.page, site)
    return AskedQuestion(
        exchange, with_subject(wording.text, subject), subject, earlier[-1].question if earlier else ""
    )


@dataclass(frozen=True)
class Group:
    wordings: Sequence[Sequence[AskedQuestion]]
    """The times that each wording was asked, newest first. The commonest wording leads."""

    @property
    def first(self) -> AskedQuestion:
        return self.wordings[0][0]

    @property
    def exchanges(self) -> list[Exchange]:
        return [asked.exchange for wording in self.wordings for asked in wording]

    @property
    def thumbs_down(self) -> int:
        return sum(exchange.rating == "down" for exchange in self.exchanges)

    @property
    def latest(self) -> Exchange:
        return max(self.exchanges, key=lambda exchange: exchange.id)


async def questions(request: ConsoleRequest) -> Response:
    answered = request.field("show") == "answered"
    exchanges = await request.database.run(turns.answered if answered else turns.needing_owner, MAX_LISTED)
    asked = await request.database.run(in_context, exchanges, request.index.site)
    groups = (await to_thread.run_sync(grouped, asked, request.index))[request.offset :][: PER_PAGE + 1]
    rows = [(group, [], None) for group in groups] if answered else await to_thread.run_sync(_rows, groups, request)
    cut_at = MAX_LISTED if len(exchanges) == MAX_LISTED else None
    return await request.page("questions", listing=request.paginate(rows), answered=answered, cut_at=cut_at)


async def set_aside(request: ConsoleRequest) -> Response:
    if not (ticked := request.numbers("turn")):
        return request.redirect("/questions", failed="unticked")
    await request.database.run(settle, ticked, request.index.site, request.runtime.settings.now())
    return request.redirect("/questions", done="aside")


def grouped(asked: Sequence[AskedQuestion], index: Index) -> list[Group]:
    by_wording = defaultdict(list)
    for each in asked:
        by_wording[each.question].append(each)
    meanings = group_by_meaning((each.question for each in asked), index)
    groups = (Group([by_wording[wording] for wording in wordings]) for wordings in meanings)
    return sorted(groups, key=lambda group: (len(group.exchanges) + group.thumbs_down, group.latest.id), reverse=True)


def _rows(groups: Sequence[Group], request: ConsoleRequest) -> list[tuple[Group, list[Lesson], Lesson | None]]:
    """Each group with the lessons that answer it now, or else one that it might be added to."""
    table = request.lesson_table()
    older = [table.answering_any(each[0].question for each in group.wordings[:_LOOKED_UP]) for group in groups]
    return [
        (group, own, None if own else table.resembling(group.first.question))
        for group, own in zip(groups, older, strict=True)
    ]


async def conversations(request: ConsoleRequest) -> Response:
    words = request.field("words")
    found = await request.database.run(turns.conversations, words, PER_PAGE + 1, request.offset)
    return await request.page("conversations", listing=request.paginate(found), words=words)


async def conversation(request: ConsoleRequest) -> Response:
    exchanges = await request.database.run(turns.of_conversation, request.field("id"))
    if not exchanges:
        raise HTTPException(404, "This conversation is no longer kept.")
    return await request.page("conversation", exchanges=exchanges)


async def delete_conversation(request: ConsoleRequest) -> Response:
    await request.runtime.stores.journal.forget(request.field("id"))
    return request.redirect("/conversations", done="deleted")


async def delete_all(request: ConsoleRequest) -> Response:
    await request.runtime.stores.journal.forget_all()
    return request.redirect("/conversations", done="deleted")


PAGES = (
    ("GET", "/questions", questions),
    ("POST", "/questions/aside", set_aside),
    ("GET", "/conversations", conversations),
    ("GET", "/conversation", conversation),
    ("POST", "/conversation/delete", delete_conversation),
    ("POST", "/conversations/delete", delete_all),
)

"""What visitors asked, grouped by meaning, with those that need the owner first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from anyio import to_thread
from starlette.responses import Response

from showround.guide.taught import Lesson
from showround.guide.taught.judging import group_by_meaning
from showround.search.index import Index
from showround.server.console.asked import MAX_LISTED, Asked, in_context, settle
from showround.server.console.visit import PER_PAGE, Visit
from showround.store import turns
from showround.store.turns import Exchange

# Of a group's wordings, the commonest are looked up among the taught answers.
_LOOKED_UP = 3


@dataclass(frozen=True)
class Group:
    wordings: Sequence[Sequence[Asked]]
    """The times that each wording was asked, newest first. The commonest wording leads."""

    @property
    def first(self) -> Asked:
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


async def questions(visit: Visit) -> Response:
    answered = visit.field("show") == "answered"
    exchanges = await visit.database.run(turns.answered if answered else turns.needing_owner, MAX_LISTED)
    asked = await visit.database.run(in_context, exchanges, visit.index.site)
    groups = (await to_thread.run_sync(_grouped, asked, visit.index))[visit.offset :][: PER_PAGE + 1]
    rows = [(group, [], None) for group in groups] if answered else await to_thread.run_sync(_rows, groups, visit)
    cut_at = MAX_LISTED if len(exchanges) == MAX_LISTED else None
    return await visit.page("questions", sheet=visit.sheet(rows), answered=answered, cut_at=cut_at)


async def set_aside(visit: Visit) -> Response:
    await visit.database.run(settle, visit.numbers("turn"), visit.index.site, visit.runtime.settings.now())
    return visit.redirect("/questions", done="aside")


def _grouped(asked: Sequence[Asked], index: Index) -> list[Group]:
    by_wording = defaultdict(list)
    for each in asked:
        by_wording[each.question].append(each)
    meanings = group_by_meaning((each.question for each in asked), index)
    groups = (Group([by_wording[wording] for wording in wordings]) for wordings in meanings)
    return sorted(groups, key=lambda group: (len(group.exchanges) + group.thumbs_down, group.latest.id), reverse=True)


def _rows(groups: Sequence[Group], visit: Visit) -> list[tuple[Group, list[Lesson], Lesson | None]]:
    """Each group with the lessons that answer it now, or else one that it might be added to."""
    table = visit.lesson_table()
    older = [table.answering_any(each[0].question for each in group.wordings[:_LOOKED_UP]) for group in groups]
    return [
        (group, own, None if own else table.resembling(group.first.question))
        for group, own in zip(groups, older, strict=True)
    ]


PAGES = (("GET", "/questions", questions), ("POST", "/questions/aside", set_aside))

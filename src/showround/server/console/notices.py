"""What every page tells the owner: what waits for them, what is wrong, and what they just did."""

from dataclasses import dataclass

from sqlalchemy import Connection

from showround.guide.taught.lesson import edits
from showround.indexer.reading import Problem
from showround.server.core import Runtime
from showround.server.stores import as_lesson
from showround.site.model import Site
from showround.store import lessons, messages, outbox, turns
from showround.store.lessons import StoredLesson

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


@dataclass(frozen=True)
class Standing:
    messages: int
    questions: int
    lessons: int
    undeliverable: int
    spent_budget: int | None
    """The day's limit, once it has been reached."""
    problems: list[Problem]


async def standing_of(runtime: Runtime) -> Standing:
    counts = await runtime.stores.database.run(_count, runtime.indexer.index.site)
    today = await runtime.budget.today()
    spent_budget = today.limit if today.spent and runtime.voice.has_model else None
    return Standing(*counts, spent_budget=spent_budget, problems=runtime.indexer.problems)


def needs_owner(lesson: StoredLesson, site: Site) -> bool:
    return bool(as_lesson(lesson).without_subject(site) or edits(lesson.related, site))


def _count(connection: Connection, site: Site) -> tuple[int, int, int, int]:
    flagged = sum(needs_owner(lesson, site) for lesson in lessons.newest_first(connection))
    failing = outbox.backlog(connection).failing
    return messages.count_open(connection), turns.count_needing_owner(connection), flagged, failing

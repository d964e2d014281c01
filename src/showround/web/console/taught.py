"""Teach an answer, and keep those already taught up to date."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from anyio import to_thread
from sqlalchemy import Connection
from starlette.responses import Response

from showround.errors import ShowroundError
from showround.guide.taught.lesson import Lesson, in_use
from showround.guide.taught.related import Change, additions, edits, related_to
from showround.guide.taught.wording import read_wording
from showround.runtime.lessons import as_lesson
from showround.search.index import Index
from showround.site.model import Item, Site
from showround.store import lessons
from showround.store.database import StoreError, scrub
from showround.store.lessons import StoredLesson
from showround.web.console.asked import settle
from showround.web.console.lesson_form import MAX_ANSWER_LENGTH, MAX_WORDINGS, LessonForm, distinct
from showround.web.console.notices import needs_owner
from showround.web.console.visit import PER_PAGE, Visit

PLACES_OFFERED = 8
MAX_SEARCH_LENGTH = 200


@dataclass(frozen=True)
class Row:
    lesson: StoredLesson
    is_expired: bool
    changes: Sequence[Change]
    without_subject: Sequence[str]
    is_held_back: bool
    replaced_by: Lesson | None


async def taught(visit: Visit) -> Response:
    stored = await visit.database.run(lessons.newest_first)
    rows = await to_thread.run_sync(_rows, stored, visit.index, visit.runtime.settings.now().date(), visit.offset)
    return await visit.page("taught", sheet=visit.sheet(rows))


async def edit(visit: Visit) -> Response:
    return await _form_page(visit, await LessonForm.read(visit))


async def save(visit: Visit) -> Response:
    form, index, now = await LessonForm.read(visit), visit.index, visit.runtime.settings.now()
    lang = index.site.lang
    try:
        lesson = form.checked(index.site, now.date())
        older = await _older(visit, lesson.id, lesson.questions)
        # One that was taught for these very words is replaced without asking.
        keys = {read_wording(each, lang).key for each in lesson.questions}
        chosen = {*form.replaced, *(each.id for each in older if read_wording(each.questions[0], lang).key in keys)}
        if form.unconfirmed or any(each.id not in (*chosen, *form.kept) for each in older):
            return await _form_page(visit, form, is_unsaved=True)
        replaced = [each for each in older if each.id in chosen]
        wordings = distinct([*lesson.questions, *(wording for each in replaced for wording in each.questions)])
        related = await to_thread.run_sync(related_to, as_lesson(lesson), index)
        lesson = replace(lesson, questions=wordings[:MAX_WORDINGS], related=related)
        await visit.database.run(_save, lesson, replaced, form.turn_ids, index.site, now)
    except ShowroundError as error:
        return await _form_page(visit, form, str(error), 503 if isinstance(error, StoreError) else 422)
    return visit.redirect("/questions" if form.turn_ids else "/taught", done="taught")


async def delete(visit: Visit) -> Response:
    await visit.database.run(lessons.remove, visit.field("id"))
    await visit.database.run(scrub)
    return visit.redirect("/taught", done="deleted")


async def _older(visit: Visit, lesson_id: str, wordings: Sequence[str]) -> list[Lesson]:
    """The other lessons that now answer any wording that is new to this one."""
    saved = await visit.database.run(lessons.find, lesson_id) or StoredLesson(())
    new = [each for each in wordings[:MAX_WORDINGS] if each not in saved.questions]
    found = await to_thread.run_sync(lambda: visit.lesson_table().answering_any(new))
    return [each for each in found if each.id != lesson_id]


async def _form_page(
    visit: Visit, form: LessonForm, problem: str = "", status: int = 200, *, is_unsaved: bool = False
) -> Response:
    search, site = visit.field("search"), visit.index.site
    # Where the owner has only to confirm, a list of places would push Save off the screen.
    words = (search or ("" if is_unsaved else next(iter(form.questions), "")))[:MAX_SEARCH_LENGTH]
    places = await to_thread.run_sync(_places, visit.index, words, form.place)
    values = {"form": form, "places": places, "search": search, "problem": problem, "max_answer": MAX_ANSWER_LENGTH}
    older = await _older(visit, form.id, form.questions)
    return await visit.page(
        "teach", status, older=older, without_subject=form.without_subject(site), is_unsaved=is_unsaved, **values
    )


def _places(index: Index, words: str, chosen: str) -> list[Item]:
    found = [hit.item for hit in index.search(words, PLACES_OFFERED)] if words else []
    return list({item.id: item for item in (index.site.item(chosen), *found) if item}.values())


def _rows(stored: Sequence[StoredLesson], index: Index, today: date, offset: int) -> list[Row]:
    """Those that need the owner come first. Looking for additions takes a search, so only those shown get one."""
    site = index.site
    replaced_by = in_use([as_lesson(each) for each in stored], site, today).replaced_by

    def row(stored: StoredLesson) -> Row:
        lesson = as_lesson(stored)
        changes = edits(stored.related, site) + additions(lesson, stored.related, index)
        unnamed, is_held_back = lesson.without_subject(site), lesson.is_held_back(site)
        return Row(stored, lesson.is_expired(today), changes, unnamed, is_held_back, replaced_by.get(lesson.id))

    return [row(each) for each in sorted(stored, key=lambda each: not needs_owner(each, site))[offset:][: PER_PAGE + 1]]


def _save(
    connection: Connection,
    lesson: StoredLesson,
    replaced: Sequence[Lesson],
    turn_ids: Sequence[int],
    site: Site,
    now: datetime,
) -> None:
    lessons.save(connection, lesson, now)
    # An answer with a last day only stands in, and the older one comes back after it.
    if lesson.last_day is None:
        lessons.remove(connection, *(each.id for each in replaced))
    settle(connection, turn_ids, site, now)


PAGES = (
    ("GET", "/taught", taught),
    ("GET", "/teach", edit),
    ("POST", "/teach", edit),
    ("POST", "/teach/save", save),
    ("POST", "/teach/delete", delete),
)

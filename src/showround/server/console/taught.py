"""Teach an answer, and keep those already taught up to date."""

import re
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Self

from anyio import to_thread
from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround.errors import ShowroundError
from showround.guide.taught.answers import with_subject
from showround.guide.taught.lesson import Lesson, related_to
from showround.guide.taught.wording import Wording, read_wording
from showround.search.index import Index
from showround.server.console.questions import AskedQuestion, find_asked, settle
from showround.server.console.request import ConsoleRequest
from showround.server.stores import as_lesson
from showround.site.model import Item, Site
from showround.store import lessons
from showround.store.database import StoreError, scrub
from showround.store.lessons import StoredLesson

MAX_WORDINGS = 50
MAX_WORDING_LENGTH = 2000
MAX_ANSWER_LENGTH = 2000
MAX_SUBJECT_LENGTH = 100

PLACES_OFFERED = 8
MAX_SEARCH_LENGTH = 200


@dataclass(frozen=True)
class LessonForm:
    """The form as typed, so that it can be shown again after a validation error."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Chosen when the form is shown, so that a double click saves one lesson."""
    questions: Sequence[str] = ()
    answer: str = ""
    place: str = ""
    last_day: str = ""
    turn_ids: Sequence[int] = ()
    """The visitors' questions that it answers."""
    subject: str = ""
    """The subject of any wordings that name none."""
    kept: Sequence[str] = ()
    """The ids of older lessons on the same question that the owner chose to keep..."""
    replaced: Sequence[str] = ()
    """...and of those that they chose to replace."""
    unconfirmed: Sequence[AskedQuestion] = ()
    """Questions that were given a subject from their conversation, which the owner has yet to see in the form."""

    @classmethod
    async def read(cls, request: ConsoleRequest) -> Self:
        """Fields that the request lacks are taken from the saved lesson."""
        lesson_id, turn_ids, replaced = request.field("id"), request.numbers("turn"), request.values("replace")
        if not re.fullmatch("[0-9a-f]{32}", lesson_id):
            lesson_id = uuid.uuid5(uuid.NAMESPACE_OID, str(turn_ids)).hex if turn_ids else uuid.uuid4().hex
        kept = [each for each in request.values("older") if each not in replaced]
        form = cls(lesson_id, answer=request.field("answer"), turn_ids=turn_ids, kept=kept, replaced=replaced)
        lang = request.index.site.lang
        if "questions" in request.form:
            place, last_day, subject = map(request.field, ("place", "last_day", "subject"))
            typed = distinct(request.field("questions").splitlines(), lang)
            return replace(form, questions=typed, place=place, last_day=last_day, subject=subject)
        saved = await request.database.run(lessons.find, lesson_id) or StoredLesson(())
        asked = await request.database.run(find_asked, turn_ids, request.index.site)
        questions = distinct([*saved.questions, *(each.question for each in asked), request.field("question")], lang)
        if not questions and not form.answer and (request.field("id") or turn_ids):
            raise HTTPException(404, "This question is no longer kept." if turn_ids else "This answer was deleted.")
        return replace(
            form,
            questions=questions[:MAX_WORDINGS],
            answer=form.answer or saved.answer,
            place=saved.item_id or "",
            last_day=str(saved.last_day or ""),
            unconfirmed=[each for each in asked if each.subject],
        )

    def without_subject(self, site: Site) -> list[str]:
        return Lesson(tuple(self.questions[:MAX_WORDINGS])).without_subject(site)

    def checked(self, site: Site, today: date) -> StoredLesson:
        if not self.questions:
            raise ShowroundError("Write the question that this answers.")
        if len(self.questions) > MAX_WORDINGS or max(map(len, self.questions)) > MAX_WORDING_LENGTH:
            raise ShowroundError(f"Keep to {MAX_WORDINGS} wordings of {MAX_WORDING_LENGTH:,} characters at most.")
        if len(self.answer) > MAX_ANSWER_LENGTH:
            raise ShowroundError(f"Keep the answer within {MAX_ANSWER_LENGTH:,} characters.")
        if self.place and not site.item(self.place):
            raise ShowroundError("That place is no longer on the site. Pick another, or none.")
        if not self.answer and not self.place:
            raise ShowroundError("Type an answer, or pick the place on the site that gives it.")
        return StoredLesson(self._named(site), self.answer, self.place or None, self._last_day(today), id=self.id)

    def _named(self, site: Site) -> list[str]:
        unnamed, subject = self.without_subject(site), self.subject[:MAX_SUBJECT_LENGTH].strip(": ")
        named = distinct(
            (with_subject(each, subject) if each in unnamed else each for each in self.questions), site.lang
        )
        if still := Lesson(tuple(named)).without_subject(site):
            raise ShowroundError(f"“{still[0]}” could be about anything. Say below what it is about.")
        return named

    def _last_day(self, today: date) -> date | None:
        try:
            day = date.fromisoformat(self.last_day) if self.last_day else None
        except ValueError:
            raise ShowroundError(f"Write the last day as year-month-day, such as {today}.") from None
        if day and day < today:
            raise ShowroundError("The last day has passed. Choose a later one, or clear it.")
        return day


def distinct(wordings: Iterable[str], lang: str) -> list[str]:
    """Each on one line. Of those that differ only in capitals, accents or punctuation, the first is kept."""
    found: dict[str, str] = {}
    for wording in filter(None, (" ".join(wording.split()) for wording in wordings)):
        found.setdefault(Wording(wording, lang).key, wording)
    return list(found.values())


async def taught(request: ConsoleRequest) -> Response:
    overview = await request.overview()
    return await request.page("taught", listing=request.paginate(overview.reviews[request.offset :]))


async def edit(request: ConsoleRequest) -> Response:
    return await _form_page(request, await LessonForm.read(request))


async def save(request: ConsoleRequest) -> Response:
    form, index, now = await LessonForm.read(request), request.index, request.runtime.settings.now()
    lang = index.site.lang
    try:
        lesson = form.checked(index.site, now.date())
        older = await _older(request, lesson.id, lesson.questions)
        # One that was taught for these very words is replaced without asking.
        keys = {read_wording(each, lang).key for each in lesson.questions}
        chosen = {*form.replaced, *(each.id for each in older if read_wording(each.questions[0], lang).key in keys)}
        if form.unconfirmed or any(each.id not in (*chosen, *form.kept) for each in older):
            return await _form_page(request, form, is_unsaved=True)
        replaced = [each for each in older if each.id in chosen]
        wordings = distinct([*lesson.questions, *(wording for each in replaced for wording in each.questions)], lang)
        related = await to_thread.run_sync(related_to, as_lesson(lesson), index)
        lesson = replace(lesson, questions=wordings[:MAX_WORDINGS], related=related)
        await request.database.run(_save, lesson, replaced, form.turn_ids, index.site, now)
    except ShowroundError as error:
        return await _form_page(request, form, str(error), 503 if isinstance(error, StoreError) else 422)
    return request.redirect("/questions" if form.turn_ids else "/taught", done="taught")


async def delete(request: ConsoleRequest) -> Response:
    await request.database.run(lessons.remove, request.field("id"))
    await request.database.run(scrub)
    return request.redirect("/taught", done="deleted")


async def _older(request: ConsoleRequest, lesson_id: str, wordings: Sequence[str]) -> list[Lesson]:
    """The other lessons that now answer any wording that is new to this one."""
    saved = await request.database.run(lessons.find, lesson_id) or StoredLesson(())
    new = [each for each in wordings[:MAX_WORDINGS] if each not in saved.questions]
    found = await to_thread.run_sync(lambda: request.lesson_table().answering_any(new))
    return [each for each in found if each.id != lesson_id]


async def _form_page(
    request: ConsoleRequest, form: LessonForm, problem: str = "", status: int = 200, *, is_unsaved: bool = False
) -> Response:
    search, site = request.field("search"), request.index.site
    # Where the owner has only to confirm, a list of places would push Save off the screen.
    words = (search or ("" if is_unsaved else next(iter(form.questions), "")))[:MAX_SEARCH_LENGTH]
    places = await to_thread.run_sync(_places, request.index, words, form.place)
    values = {"form": form, "places": places, "search": search, "problem": problem, "max_answer": MAX_ANSWER_LENGTH}
    older = await _older(request, form.id, form.questions)
    return await request.page(
        "teach", status, older=older, without_subject=form.without_subject(site), is_unsaved=is_unsaved, **values
    )


def _places(index: Index, words: str, chosen: str) -> list[Item]:
    found = [hit.item for hit in index.search(words, PLACES_OFFERED)] if words else []
    return list({item.id: item for item in (index.site.item(chosen), *found) if item}.values())


def _save(
    connection: Connection,
    lesson: StoredLesson,
    replaced: Sequence[Lesson],
    turn_ids: Sequence[int],
    site: Site,
    now: datetime,
) -> None:
    lessons.save(connection, lesson, now)
    # An answer with a last day is temporary, and the older one applies again after it.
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

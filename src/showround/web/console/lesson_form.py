"""The form in which the owner teaches an answer."""

import re
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from showround.errors import ShowroundError
from showround.guide.taught import Lesson
from showround.guide.taught.subject import with_subject
from showround.site.model import Site
from showround.store import lessons
from showround.store.lessons import StoredLesson
from showround.web.console.asked import Asked, find_asked
from showround.web.console.visit import Visit

MAX_WORDINGS = 50
MAX_WORDING_LENGTH = 2000
MAX_ANSWER_LENGTH = 2000
MAX_SUBJECT_LENGTH = 100


@dataclass(frozen=True)
class LessonForm:
    """As typed, so that a refusal loses nothing."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Chosen when the form is shown, so that a double click saves one lesson."""
    questions: Sequence[str] = ()
    answer: str = ""
    place: str = ""
    last_day: str = ""
    turn_ids: Sequence[int] = ()
    """The visitors' questions that it answers."""
    subject: str = ""
    """What those wordings are about that do not say."""
    kept: Sequence[str] = ()
    """The ids of older lessons on the same question that the owner chose to keep..."""
    replaced: Sequence[str] = ()
    """...and of those that they chose to replace."""
    unconfirmed: Sequence[Asked] = ()
    """Questions that were given a subject from their conversation, which the owner has yet to see in the form."""

    @classmethod
    async def read(cls, visit: Visit) -> Self:
        """A saved lesson's own values stand in for the fields that the request does not have."""
        lesson_id, turn_ids, replaced = visit.field("id"), visit.numbers("turn"), visit.values("replace")
        if not re.fullmatch("[0-9a-f]{32}", lesson_id):
            lesson_id = uuid.uuid5(uuid.NAMESPACE_OID, str(turn_ids)).hex if turn_ids else uuid.uuid4().hex
        kept = [each for each in visit.values("older") if each not in replaced]
        form = cls(lesson_id, answer=visit.field("answer"), turn_ids=turn_ids, kept=kept, replaced=replaced)
        if "questions" in visit.form:
            place, last_day, subject = map(visit.field, ("place", "last_day", "subject"))
            typed = distinct(visit.field("questions").splitlines())
            return replace(form, questions=typed, place=place, last_day=last_day, subject=subject)
        saved = await visit.database.run(lessons.find, lesson_id) or StoredLesson(())
        asked = await visit.database.run(find_asked, turn_ids, visit.index.site)
        questions = distinct([*saved.questions, *(each.question for each in asked), visit.field("question")])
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
        named = distinct(with_subject(each, subject) if each in unnamed else each for each in self.questions)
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


def distinct(wordings: Iterable[str]) -> list[str]:
    """One line each, in their first spelling."""
    found: dict[str, str] = {}
    for wording in filter(None, (" ".join(wording.split()) for wording in wordings)):
        found.setdefault(wording.casefold().rstrip("? "), wording)
    return list(found.values())

"""Which taught answers need the owner, and why. The Taught page and its badge both ask here."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from showround.guide.taught.lesson import Change, Lesson, additions, edits, in_use
from showround.search.index import Index
from showround.server.stores import as_lesson
from showround.store.lessons import StoredLesson

# Looking for added text takes one search an answer, which is remembered until the site changes. With hundreds of
# answers, a page waits this long, and the next page goes on from there.
SEARCH_SECONDS = 2.0


@dataclass(frozen=True)
class Review:
    lesson: StoredLesson
    is_expired: bool
    replaced_by: Lesson | None
    is_held_back: bool = False
    without_subject: Sequence[str] = ()
    changes: Sequence[Change] = ()
    place_has_gone: bool = False

    @property
    def is_flagged(self) -> bool:
        return bool(self.without_subject or self.changes or self.place_has_gone)


def review_lessons(stored: Sequence[StoredLesson], index: Index, today: date) -> list[Review]:
    """The flagged come first. It blocks, so call it in a thread."""
    site, deadline = index.site, time.monotonic() + SEARCH_SECONDS
    replaced_by = in_use([as_lesson(each) for each in stored], site, today).replaced_by

    def review(stored: StoredLesson) -> Review:
        lesson = as_lesson(stored)
        # No visitor gets these, so there is nothing in them to check.
        if lesson.is_expired(today) or lesson.id in replaced_by:
            return Review(stored, lesson.is_expired(today), replaced_by.get(lesson.id))
        added = additions(lesson, stored.related, index) if time.monotonic() < deadline else []
        return Review(
            stored,
            is_expired=False,
            replaced_by=None,
            is_held_back=lesson.is_held_back(site),
            without_subject=lesson.without_subject(site),
            changes=edits(stored.related, site) + added,
            place_has_gone=bool(lesson.item_id and not site.item(lesson.item_id)),
        )

    return sorted(map(review, stored), key=lambda each: not each.is_flagged)

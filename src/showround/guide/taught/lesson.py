"""An answer that the owner taught, and which of them are in use."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from showround.guide.taught.wording import read_wording
from showround.site.model import Site


@dataclass(frozen=True)
class Lesson:
    questions: tuple[str, ...]
    """Wordings of one question, first the one that the owner answered. They may be a visitor's, so none is shown."""
    answer: str = ""
    item_id: str | None = None
    """The place on the site that answers it."""
    last_day: date | None = None
    id: str = ""

    def is_expired(self, today: date) -> bool:
        return self.last_day is not None and self.last_day < today

    def says(self, site: Site) -> str:
        """Empty where its place has gone from the site, and it has no words of its own."""
        item = site.item(self.item_id or "")
        return self.answer or (item.content if item else "")

    def without_subject(self, site: Site) -> list[str]:
        """The wordings that are not used, because they could be about anything."""
        return [each for each in self.questions if read_wording(each, site.lang).lacks_subject]

    def is_held_back(self, site: Site) -> bool:
        return read_wording(self.questions[0], site.lang).lacks_subject


@dataclass(frozen=True)
class InUse:
    lessons: Sequence[Lesson]
    """Each with the wordings that it answers."""
    replaced_by: dict[str, Lesson]
    """By the id of the older lesson."""


def in_use(newest_first: Sequence[Lesson], site: Site, today: date) -> InUse:
    """A lesson that shares a wording with an older one takes over all of that one's, for as long as it lasts."""
    kept: list[Lesson] = []
    holders: dict[str, int] = {}
    replaced_by: dict[str, Lesson] = {}
    for lesson in newest_first:
        if lesson.is_expired(today) or lesson.is_held_back(site) or not lesson.says(site):
            continue
        wordings = (read_wording(each, site.lang) for each in lesson.questions)
        texts = {each.key: each.text for each in wordings if not each.lacks_subject}
        number = min((holders[key] for key in texts if key in holders), default=len(kept))
        if number == len(kept):
            kept.append(replace(lesson, questions=()))
        else:
            replaced_by[lesson.id] = kept[number]
        added = {key: text for key, text in texts.items() if key not in holders}
        kept[number] = replace(kept[number], questions=(*kept[number].questions, *added.values()))
        holders |= dict.fromkeys(added, number)
    return InUse(kept, replaced_by)

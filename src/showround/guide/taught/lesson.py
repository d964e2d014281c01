"""An answer that the owner taught, and which of them are in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from weakref import WeakKeyDictionary

from showround.guide.taught.wording import read_wording
from showround.search.index import Index
from showround.site.model import Item, Site

# More are remembered than are later looked at, so that a small shift in the ranking is not taken for news.
_REMEMBERED = 6
_LOOKED_AT = 3
_HALF = 0.5

# An index never changes, so each lesson is searched for once, and the result goes when the index does.
_searches: WeakKeyDictionary[Index, dict[str, list[tuple[Item, float]]]] = WeakKeyDictionary()

Related = Mapping[str, str]
"""Each item's id, with its content."""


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


@dataclass(frozen=True)
class Change:
    before: str
    """Empty for something new."""
    item: Item | None
    """None for something that has gone."""


def related_to(lesson: Lesson, index: Index) -> Related:
    place = index.site.item(lesson.item_id or "")
    items = [*filter(None, [place]), *_on_the_subject(lesson, index, _REMEMBERED)]
    return {item.id: item.content for item in items}


def edits(related: Related, site: Site) -> list[Change]:
    """Words that only moved have not changed."""
    differing = {key: said for key, said in related.items() if not (item := site.item(key)) or item.content != said}
    still_said = {item.content for item in site.items} if differing else set()
    return [Change(said, site.item(key)) for key, said in differing.items() if said not in still_said]


def additions(lesson: Lesson, related: Related, index: Index) -> list[Change]:
    items = _on_the_subject(lesson, index, _LOOKED_AT)
    return [Change("", item) for item in items if item.id not in related and item.content not in related.values()]


def _on_the_subject(lesson: Lesson, index: Index, limit: int) -> list[Item]:
    """The best places for the question that have at least half of its words, or their synonyms."""
    question, found = lesson.questions[0], _searches.setdefault(index, {})
    if question not in found:
        ranking = index.rank(index.read(read_wording(question, index.site.lang).text))
        best = ranking.candidates[:_REMEMBERED]
        found[question] = [(each.item, each.signals["covered"]) for each in best]
    return [item for item, covered in found[question][:limit] if covered >= _HALF]

"""What the site says on a lesson's subject, so that the owner hears when that changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from showround.guide.taught.lesson import Lesson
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

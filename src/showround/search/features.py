"""The evidence that an item answers a question, as named figures that are mostly between 0 and 1."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from showround.search.catalogue import Profile
from showround.search.kinds import tag
from showround.search.passages import trail
from showround.search.places import roles_of
from showround.search.query import Concept, Query
from showround.site.model import Item, Site
from showround.text.values import DateSpan, find

_ONGOING = 9999
# A longer list is an archive, and reading all its dates would slow the turn.
_MAX_SIBLINGS = 40

Signals = dict[str, float]

# Which kinds of content answer each kind of question.
_ANSWERING = {
    "when": ("date", "time", "hours"),
    "duration": ("duration", "present"),
    "present": ("present", "date"),
    "first": ("date",),
}
_EXACT_KINDS = frozenset(("price", "phone", "email"))
# Any two words have about this cosine.
_UNRELATED = 0.35
# The rerankers are taught to score above this only a passage that answers.
NO_ANSWER = -3.0


@dataclass(frozen=True)
class Situation:
    """Where the visitor is, and what they last saw."""

    page: str | None = None
    last_shown: Item | None = None


def kind_tags(query: Query) -> set[str]:
    return {tag(held) for asked in query.kinds for held in _ANSWERING.get(asked, (asked,))}


def day_tags(query: Query) -> set[str]:
    return {tag(f"day{day}") for day in query.days}


def sureness(concept: Concept, terms: Collection[str]) -> float:
    return max((sure for term, sure in concept.terms.items() if term in terms), default=0.0)


def coverage(concepts: Sequence[Concept], terms: Collection[str]) -> float:
    return _share(concepts, [sureness(concept, terms) for concept in concepts])


def word_signals(query: Query, profile: Profile) -> Signals:
    concepts, everywhere = query.concepts, profile.terms | profile.trail
    sure = [sureness(concept, everywhere) for concept in concepts]
    loose = [max(found, closeness(concept, profile)) for concept, found in zip(concepts, sure, strict=True)]
    asked = {term for concept in concepts for term in concept.terms}
    title_words = [term for term in profile.title if not term.startswith("<")]
    return {
        "covered": _share(concepts, sure),
        "covered_loosely": _share(concepts, loose),
        "covered_in_title": coverage(concepts, profile.title),
        "covered_in_sentence": max(
            (coverage(concepts, unit | profile.title) for unit in profile.unit_terms), default=0.0
        ),
        "title_named": sum(term in asked for term in title_words) / max(len(title_words), 1),
        "worst_missed": _worst(concepts, sure),
        "worst_missed_loosely": _worst(concepts, loose),
        "rarest_missed_in_whether": _rarest(concepts, loose) * query.asks_whether,
        "missed_in_whether": _worst(concepts, sure) * query.asks_whether,
        "phrase": _phrase_share(concepts, profile.sequence),
        "carried": coverage(query.carried, everywhere) if query.follows else 0.0,
        "carried_perhaps": 0.0 if query.follows else coverage(query.carried, everywhere) * _share(concepts, loose),
        "changed_to": _share(concepts, loose) if query.asks_again else 0.0,
    }


def kind_signals(query: Query, profile: Profile) -> Signals:
    kinds, days, everywhere = kind_tags(query), day_tags(query), profile.terms | profile.trail
    held = not kinds.isdisjoint(profile.terms)
    return {
        "kind_held": float(held),
        "kind_lacking": float(bool(kinds) and not held),
        "exact_kind_lacking": float(any(tag(kind) not in profile.terms for kind in query.kinds & _EXACT_KINDS)),
        "day_held": float(not days.isdisjoint(everywhere)),
        "day_lacking": float(bool(days) and days.isdisjoint(everywhere)),
    }


def place_signals(query: Query, item: Item, site: Site, situation: Situation) -> Signals:
    last = situation.last_shown
    roles = roles_of(query.text, query.lang)
    names = [*trail(item, site), item.title] if roles else []
    is_last = last is not None and last.id == item.id
    return {
        "on_this_page": float(item.page is not None and site.page(situation.page) is site.page(item.page)),
        "pointed_at": float(is_last and query.points_back),
        "asked_again": float(is_last and query.asks_again and not query.days),
        "shown_before": float(is_last and not query.follows and bool(query.carried)),
        "beside_last": float(query.follows and last is not None and last.section == item.section),
        "other_language": float(item.lang != query.lang),
        "in_named_part": float(any(roles & roles_of(name, item.lang) for name in names)),
        "timely": float(_is_timely(query, item, site)),
    }


def reading_signals(score: float) -> Signals:
    return {"reading": score / 10, "reading_well": max(score - NO_ANSWER, 0) / 10}


def question_signals(query: Query) -> Signals:
    """Whether the site has the question's words at all, which is what tells a near miss from an answer."""
    concepts = query.concepts
    sure = [concept.on_site for concept in concepts]
    loose = [max(concept.on_site, _scaled(float(concept.likeness.max(initial=0)))) for concept in concepts]
    return {
        "site_lacks_loosely": _worst(concepts, loose),
        "site_lacks_rare": _rarest(concepts, sure),
        "question_weight": min(sum(concept.weight for concept in concepts), 4) / 4,
    }


def closeness(concept: Concept, profile: Profile) -> float:
    return _scaled(float(concept.likeness[profile.word_numbers].max(initial=0)))


def _scaled(cosine: float) -> float:
    return max(0.0, (cosine - _UNRELATED) / (1 - _UNRELATED))


def _share(concepts: Sequence[Concept], found: Sequence[float]) -> float:
    total = sum(concept.weight for concept in concepts)
    return sum(concept.weight * part for concept, part in zip(concepts, found, strict=True)) / total if total else 0.0


def _worst(concepts: Sequence[Concept], found: Sequence[float]) -> float:
    return max((concept.weight * (1 - part) for concept, part in zip(concepts, found, strict=True)), default=0.0)


def _rarest(concepts: Sequence[Concept], found: Sequence[float]) -> float:
    return max((concept.rarity * (1 - part) for concept, part in zip(concepts, found, strict=True)), default=0.0)


def _phrase_share(concepts: Sequence[Concept], sequence: Sequence[str]) -> float:
    """How many of the question's neighbouring words are neighbours in the item too."""
    pairs = list(pairwise(sequence))
    together = [
        any(first in one.terms and second in other.terms for first, second in pairs)
        for one, other in pairwise(concepts)
    ]
    return sum(together) / max(len(together), 1)


def _is_timely(query: Query, item: Item, site: Site) -> bool:
    """It is the first of its section's dated items where that is asked for, or the latest."""
    if not (query.kinds & {"present", "first"} and (own := _years(item))):
        return False
    section = site.section(item.section)
    siblings = section.items if section and len(section.items) <= _MAX_SIBLINGS else ()
    others = [year for other in siblings if other is not item for year in _years(other)]
    if "first" in query.kinds:
        return min(own) <= min(others, default=0)
    return max(own) >= max(others, default=_ONGOING)


def _years(item: Item) -> list[int]:
    spans = find(DateSpan, item.content, item.lang)
    years = [date.year for span in spans for date in (span.first, span.last) if date and date.year]
    return [*years, _ONGOING] if any(span.ongoing for span in spans) else years

"""Find the items that could answer a question, with the evidence for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from operator import itemgetter

import numpy as np

from showround.search.catalogue import Catalogue
from showround.search.encoders import Vectors
from showround.search.features import (
    Signals,
    Situation,
    coverage,
    day_tags,
    kind_signals,
    kind_tags,
    place_signals,
    word_signals,
)
from showround.search.kinds import kinds_held
from showround.search.places import name_terms, roles_of
from showround.search.priors import is_archived, names_archive, priors
from showround.search.query import Query
from showround.search.symbols import named_in
from showround.search.vetoes import may_answer
from showround.search.vocabulary import vocabulary
from showround.site.model import Item
from showround.text.tokens import words

_GATHERED = 40
# A follow-up is often answered just before or after what was last shown.
_NEIGHBOURS = 2
_MAX_SIBLINGS = 40
# What a match is worth for a word of the question before, a word of like meaning, and the kind of fact asked for.
_CARRIED = 0.5
_NEAR = 0.6
_KIND = 0.5
# Set, not fitted: pages outrank other sources, and what is archived ranks last unless it is asked for.
_OFF_PAGE_COST = 2.5
_ARCHIVE_COST = 2.5
# Also set: a symbol's definition seldom repeats its name, so it would lose to every passage that uses it.
_DEFINITION_BONUS = 10.0


@dataclass(eq=False)
class Candidate:
    item: Item
    signals: Signals
    units: tuple[str, ...]
    unit_fits: list[float]
    """How well each of the item's sentences fits the question."""
    cost: float = 0.0
    may_answer: bool = True
    is_definition: bool = False
    """Its title defines the symbol that the question is about."""
    score: float = 0.0
    confidence: float = 0.0


def gather(query: Query, situation: Situation, catalogue: Catalogue) -> list[Candidate]:
    """The items that match best by keyword or by meaning, with every signal that is cheap to get."""
    wants_reviews = "reviews" in roles_of(query.text, query.lang)
    eligible = catalogue.eligible(catalogue.site.version_for(situation.page), wants_reviews)
    keywords, wholes, sentences = (
        each * eligible for each in (_keyword_scores(query, catalogue), *catalogue.meanings(query.vector))
    )
    best_keywords, best_meaning = float(keywords.max(initial=1e-6)), float(sentences.max(initial=0))
    blend = keywords / best_keywords + 1.5 * (wholes + sentences)
    numbers = {int(n) for scores in (keywords, sentences) for n in _top(scores, _GATHERED // 4)}
    numbers |= {int(n) for n in _top(blend, _GATHERED - _GATHERED // 4)}
    defining = definitions(query, catalogue)
    numbers |= defining.keys()
    if situation.last_shown:
        last, reach = catalogue.numbers[situation.last_shown.id], _NEIGHBOURS if query.follows else 0
        numbers.update(range(max(last - reach, 0), min(last + reach + 1, len(catalogue.items))))

    candidates = []
    for number in sorted(number for number in numbers if eligible[number]):
        item, profile = catalogue.items[number], catalogue.profile(number)
        signals = {
            "keywords": float(keywords[number]),
            "keywords_against_best": float(keywords[number]) / best_keywords,
            "meaning": float(wholes[number]),
            "sentence_meaning": float(sentences[number]),
            "meaning_against_best": float(sentences[number]) - best_meaning,
            **word_signals(query, profile),
            **kind_signals(query, profile),
            **place_signals(query, item, catalogue.site, situation),
            **priors(item, catalogue.site),
        }
        fits = _unit_fits(query, number, catalogue)
        cost = _cost(query, item, catalogue) - _DEFINITION_BONUS * defining.get(number, 0)
        allowed = may_answer(query, profile, _priced_siblings(item, catalogue))
        candidates.append(Candidate(item, signals, profile.units, fits, cost, allowed, number in defining))
    return candidates


def _keyword_scores(query: Query, catalogue: Catalogue) -> Vectors:
    """BM25, as a share of what the question's words could score."""
    keywords = catalogue.keywords
    scores = np.zeros(keywords.size, np.float32)
    possible = 1e-6
    for concepts, factor in ((query.concepts, 1.0), (query.carried if query.follows else (), _CARRIED)):
        for concept in concepts:
            alternatives = {term: cosine * _NEAR for term, cosine in concept.near.items()} | dict(concept.terms)
            scores += keywords.match(alternatives) * concept.weight * factor
            possible += concept.weight * factor
    if kinds := kind_tags(query):
        scores += keywords.match(dict.fromkeys(kinds, 1.0)) * _KIND
        possible += _KIND
    return scores / np.float32(possible)


def definitions(query: Query, catalogue: Catalogue) -> dict[int, float]:
    """The items that define the symbol, where the question is about nothing else."""
    if query.kinds or query.follows:
        return {}
    subjects = {part for each in query.concepts for part in words(each.word)} - vocabulary(query.lang).light
    names = [name for name in named_in(query.text, query.lang, catalogue.keywords) if subjects.issubset(words(name))]
    found = (each for name in names for each in catalogue.definitions.of(name).items())
    return dict(nlargest(_GATHERED, found, key=itemgetter(1)))


def _priced_siblings(item: Item, catalogue: Catalogue) -> Iterator[frozenset[str]]:
    """The titles of the plans or dishes beside it."""
    collection = catalogue.site.collection_of(item)
    members = collection.items if collection and len(collection.items) <= _MAX_SIBLINGS else ()
    if any("price" in kinds_held(each.content, each.lang) for each in members):
        yield from (name_terms(each.title, each.lang) for each in members if each.id != item.id)


def _top(scores: Vectors, count: int) -> np.ndarray:
    matching = np.flatnonzero(scores > 0)
    return matching[np.argsort(-scores[matching], kind="stable")[:count]]


def _cost(query: Query, item: Item, catalogue: Catalogue) -> float:
    if item.page is None:
        return _OFF_PAGE_COST
    return _ARCHIVE_COST if is_archived(item, catalogue.site) and not names_archive(query.text, query.lang) else 0.0


def _unit_fits(query: Query, number: int, catalogue: Catalogue) -> list[float]:
    profile, kinds, days = catalogue.profile(number), kind_tags(query), day_tags(query)
    meanings = [] if query.vector is None else catalogue.unit_meanings(number, query.vector).tolist()
    # What the title already says cannot tell one sentence from another.
    open_concepts = [concept for concept in query.concepts if profile.title.isdisjoint(concept.terms)]
    return [
        coverage(open_concepts, terms)
        + 0.2 * coverage((*query.concepts, *query.carried), terms)
        + 0.6 * (not kinds.isdisjoint(terms))
        + 0.6 * (not days.isdisjoint(terms))
        + 2 * (meanings[place] if meanings else 0)
        for place, terms in enumerate(profile.unit_terms)
    ]

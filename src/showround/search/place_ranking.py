"""Rank a site's places for the words that a visitor calls one by."""

import heapq
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from showround.search.catalogue import Catalogue
from showround.search.features import Signals, coverage, reading_signals
from showround.search.passages import described
from showround.search.places import Place, name_terms, roles_of
from showround.search.query import Concept, Query
from showround.search.ranking import Ranking
from showround.search.weights import weigh, weights
from showround.site.model import Page
from showround.text.normalize import fold
from showround.text.tokens import stem, words

_NEAR = 0.8
_BEST_ITEMS = 12
_CLOSEST_NAMES = 40
_CLOSE_NAME = 0.35
_NAMED_ROLE = 0.6


@dataclass(frozen=True)
class Destination:
    place: Place
    signals: Signals
    score: float = 0.0

    @property
    def fit(self) -> float:
        """1 where the words are the place's name and nothing else; about a half where they are like it."""
        like = self.signals["role"] or self.signals["name_meaning"] >= _CLOSE_NAME
        return max(self.signals["name_fit"], _NAMED_ROLE if like else 0.0)

    @property
    def is_doubted(self) -> bool:
        """The reranker read it, and does not think that it was meant."""
        return self.signals.get("reading", 0.0) < 0


def rank_places(query: Query, catalogue: Catalogue, path: str, items: Ranking | None) -> list[Destination]:
    """`path` is the visitor's page. `items` is the ranking of items, which finds a place by what is in it."""
    here, versions = catalogue.site.page(path), ("", catalogue.site.version_for(path))
    concepts = [_widened(concept) for concept in query.concepts]
    wanted = {term: sure for concept in concepts for term, sure in concept.terms.items()}
    wanted = wanted or {stem(fold(word), query.lang): 1.0 for word in words(query.text)}
    roles, meanings = roles_of(query.text, query.lang), catalogue.places.meanings(query.vector)
    shares = {each.item.id: each.signals.get("share", 0.0) for each in items.candidates[:_BEST_ITEMS]} if items else {}
    holders = dict.fromkeys(_holders(items, catalogue) if items else ())

    close = set(heapq.nlargest(_CLOSEST_NAMES, meanings, key=meanings.__getitem__))
    named = (
        place
        for place in catalogue.places.main
        if not (place.terms.isdisjoint(wanted) and close.isdisjoint(place.names)) or (roles and roles & place.roles)
    )

    found = []
    for place in dict.fromkeys(
        [catalogue.places.main[0], *(each for each in named if each.page.version in versions), *holders]
    ):
        signals = {
            "name_fit": max((_fit(name, place, concepts, wanted) for name in place.names), default=0.0),
            "name_meaning": max((meanings.get(name, 0.0) for name in place.names), default=0.0),
            "role": float(not roles.isdisjoint(place.roles)),
            **_contents(place, shares if place in holders else {}),
            **_priors(place, here, query.lang),
        }
        found.append(Destination(place, signals))
    return _ordered(found, weights(catalogue.regime).place_shortlist)


def reread(query: Query, destinations: list[Destination], catalogue: Catalogue) -> list[Destination]:
    """The best few in the order that the reranker helps to find, and then the rest, which are out of the running."""
    reranker = catalogue.encoders.reranker
    if reranker is None:
        return destinations
    count = reranker.passages_per_turn
    best, rest = destinations[:count], destinations[count:]
    scores = reranker.score(asked_for(query.text), [described(each.place) for each in best])
    for each, score in zip(best, scores, strict=True):
        each.signals.update(reading_signals(score))
    return [*_ordered(best, weights(catalogue.regime).places), *(replace(each, score=-math.inf) for each in rest)]


def asked_for(words: str) -> str:
    """How a wish to go somewhere is put to the reranker."""
    return f"go to {words}"


def _ordered(destinations: list[Destination], by: Mapping[str, float]) -> list[Destination]:
    scored = (replace(each, score=weigh(by, each.signals)) for each in destinations)
    return sorted(scored, key=lambda each: -each.score)


def _holders(items: Ranking, catalogue: Catalogue) -> Iterator[Place]:
    site = catalogue.site
    for candidate in items.candidates[:_BEST_ITEMS]:
        item = candidate.item
        if (page := site.page(item.page)) is None:
            continue
        yield catalogue.places[page.id]
        section = site.section(item.section)
        if item.title and item.title not in item.headings:
            yield Place(page, section if section and section.title else None, item)
        while section:
            if section.title:
                yield catalogue.places[section.id]
            section = site.section(section.parent)


def _widened(concept: Concept) -> Concept:
    return replace(concept, terms={term: cosine * _NEAR for term, cosine in concept.near.items()} | dict(concept.terms))


def _fit(name: str, place: Place, concepts: list[Concept], wanted: Mapping[str, float]) -> float:
    terms = name_terms(name, place.page.lang)
    if terms.isdisjoint(wanted):
        return 0.0
    named = sum(wanted.get(term, 0.0) for term in terms) / len(terms)
    if not concepts:
        return named
    with_page = terms | name_terms(place.page.title, place.page.lang)
    return (0.3 * coverage(concepts, terms) + 0.7 * coverage(concepts, with_page)) * (0.6 + 0.4 * named)


def _contents(place: Place, shares: Mapping[str, float]) -> Signals:
    held = [shares.get(item.id, 0.0) for item in place.items] if shares else []
    return {
        "holds_closely": sum(held) / math.sqrt(max(len(held), 1)),
        "holds_many": sum(map(bool, held)) / _BEST_ITEMS,
    }


def _priors(place: Place, here: Page | None, lang: str) -> Signals:
    page, section = place.page, place.section
    return {
        "page": float(place.is_page),
        "card": float(place.item is not None),
        "part_of_home": float(page.clicks == 0 and not place.is_page),
        "in_menu": float(page.in_menu),
        "linked_section": float(place.item is None and section is not None and bool(section.labels)),
        "this_page": float(page is here and place.is_page),
        "unlinked": float(page.clicks is None),
        "other_language": float(page.lang != lang),
    }

"""Rank a site's items for a question, and say how likely the first is to answer it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from showround.search.candidates import Candidate, gather
from showround.search.catalogue import Catalogue
from showround.search.encoders import Reranker
from showround.search.features import Situation, question_signals, reading_signals
from showround.search.passages import flowing, in_context, window
from showround.search.query import Query
from showround.search.weights import Weights, weigh, weights
from showround.site.model import Site

_JUDGED = 12
_READ_WORDS = 70
# Set, not fitted.
_DEFINITION_LOG_ODDS = 2.5


@dataclass(frozen=True)
class Ranking:
    query: Query
    candidates: list[Candidate]
    """Best first."""
    regime: str

    @property
    def confidence(self) -> float:
        return self.candidates[0].confidence if self.candidates else 0.0

    @property
    def is_sure(self) -> bool:
        return self.confidence >= weights(self.regime).sure and self.candidates[0].may_answer


def rank_items(query: Query, situation: Situation, catalogue: Catalogue) -> Ranking:
    regime, reranker = catalogue.regime, catalogue.encoders.reranker
    by = weights(regime)
    candidates = shortlist(query, situation, catalogue)
    count = reranker.passages_per_turn if reranker else _JUDGED
    best, rest = candidates[:count], candidates[count:]
    if reranker:
        _read(query, best, catalogue, reranker)
    _sort(best, by.order)
    _judge(query, best, by, len(catalogue.items))
    return Ranking(query, best + rest, regime)


def shortlist(query: Query, situation: Situation, catalogue: Catalogue) -> list[Candidate]:
    """In the order of the signals that are cheap to get."""
    candidates = gather(query, situation, catalogue)
    _sort(candidates, weights(catalogue.regime).shortlist)
    return _distinct(candidates)


def _read(query: Query, candidates: list[Candidate], catalogue: Catalogue, reranker: Reranker) -> None:
    scores = reranker.score(query.text, [as_read(each, catalogue.site) for each in candidates])
    for candidate, score in zip(candidates, scores, strict=True):
        candidate.signals |= reading_signals(score)


def shares(scores: list[float]) -> list[float]:
    """How the chance of being the right one divides among items with these scores."""
    odds = [math.exp(score - max(scores)) for score in scores]
    return [odd / sum(odds) for odd in odds]


def as_read(candidate: Candidate, site: Site) -> str:
    """What the reranker is given of an item."""
    pieces = list(candidate.units)
    excerpt = window(pieces, int(np.argmax(candidate.unit_fits)), _READ_WORDS) if pieces else []
    return in_context(candidate.item, site, flowing(excerpt))


def _sort(candidates: list[Candidate], by: Mapping[str, float]) -> None:
    for candidate in candidates:
        candidate.score = weigh(by, candidate.signals) - candidate.cost
    candidates.sort(key=lambda candidate: -candidate.score)


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """Of the copies of one block on several pages, the one on the visitor's page, or else the best placed."""
    kept: list[Candidate] = []
    for candidate in candidates:
        original = next((place for place, earlier in enumerate(kept) if _is_copy(candidate, earlier)), None)
        if original is None:
            kept.append(candidate)
        elif candidate.signals["on_this_page"]:
            kept[original] = candidate
    return kept


def _is_copy(one: Candidate, other: Candidate) -> bool:
    if one.item.page == other.item.page or one.item.title != other.item.title:
        return False
    shared = set(one.units) & set(other.units)
    return 5 * len(shared) >= 4 * max(len(one.units), len(other.units))


def _judge(query: Query, candidates: list[Candidate], by: Weights, site_size: int) -> None:
    general = question_signals(query) | {"site_size": math.log10(site_size + 1) / 4, "constant": 1.0}
    for candidate, share in zip(candidates, shares([each.score for each in candidates]), strict=True):
        candidate.signals |= general | {"share": share}
        log_odds = weigh(by.confidence, candidate.signals) + _DEFINITION_LOG_ODDS * share * candidate.is_definition
        candidate.confidence = 1 / (1 + math.exp(-log_odds))

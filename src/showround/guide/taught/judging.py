"""Whether a taught answer fits a question, or two questions are one.

Vectors cannot tell: "hot dogs" lies nearer to "are dogs allowed?" than many rewordings do. The judge can, mostly: it is
the reranker with an adapter learnt for this. Without the models, the terms must be the same.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import Self

import numpy as np

from showround.guide.taught.wording import Wording, read_wording
from showround.search.encoders import Embedder, Encoders, Reranker, Vectors
from showround.search.index import Index

# A fit is the judge's log odds, with these weights on the vectors' cosine, and on how far another lesson is nearer.
# `benchmarks/taught` measures them and the thresholds.
_COSINE = 5.0
BEHIND = 5.0
# A higher cosine adds nothing: "check-in" has one with "check-out".
CLOSE = 0.7
# From these fits on an answer is given, and two questions are grouped, which the owner then sees.
SURE = 5.0
SAME = 3.8
# Below this cosine the judge is not asked.
NEAR = 0.2

# The judge reads only a question this near to a group's first, which keeps a long list quick.
_NEAR = 0.4


@dataclass(frozen=True)
class Judge:
    embedder: Embedder
    reranker: Reranker

    @classmethod
    def among(cls, encoders: Encoders) -> Self | None:
        return cls(encoders.embedder, reranker) if encoders.embedder and (reranker := encoders.judge) else None

    def vectors(self, texts: Sequence[str], known: Mapping[str, Vectors]) -> Vectors:
        new = [text for text in dict.fromkeys(texts) if text not in known]
        rows = {**known, **dict(zip(new, self.embedder.embed_words(new), strict=True))}
        return np.array([rows[text] for text in texts])

    def fit(self, asked: Wording, nearest_first: Sequence[Wording], answer: str, cosine: float) -> float:
        """The mean of three readings: the whole lesson, the nearest wording with the answer, and the wordings alone."""
        texts = [each.text for each in nearest_first]
        passages = (as_passage(texts, answer), as_passage(texts[:1], answer), as_passage(texts))
        return fmean(_scores(self.reranker, asked.text, passages)) + _COSINE * min(cosine, CLOSE)


def as_passage(wordings: Sequence[str], answer: str = "") -> str:
    """What the judge reads beside the question."""
    asked = " | ".join(wordings)
    return f"Q: {asked} A: {answer}" if answer else f"Q: {asked}"


def may_match(asked: Wording, known: Sequence[Wording]) -> bool:
    """What is not left to the judge: a confirmed subject, a word's sense, and on food safety the dish and allergen."""
    senses = frozenset().union(*(each.senses for each in known))
    if any((word, not sense) in senses for word, sense in asked.senses - senses):
        return False
    if not any(each.given_subject <= asked.terms for each in known):
        return False
    if not (asked.asks_what_is_safe or known[0].is_on_food_safety):
        return True
    return any(asked.things == each.things for each in known)


@lru_cache(maxsize=4096)
def _scores(reranker: Reranker, question: str, passages: tuple[str, ...]) -> list[float]:
    distinct = list(dict.fromkeys(passages))
    scores = reranker.score(question, distinct)
    return [scores[distinct.index(each)] for each in passages]


def group_by_meaning(questions: Iterable[str], index: Index) -> list[list[str]]:
    """Each group's commonest wording leads it. The rest are compared with that alone, so that no group drifts."""
    texts = [text for text, _ in Counter(questions).most_common()]
    wordings = [read_wording(text, index.site.lang) for text in texts]
    judge = Judge.among(index.encoders) if len(texts) > 1 else None
    vectors = judge.vectors([each.text for each in wordings], {}) if judge else np.zeros((len(texts), 0))
    cosines = vectors @ vectors.T
    groups: dict[int, list[str]] = {}
    leaders: dict[object, int] = {}

    def judged_leader(number: int) -> int:
        if judge is None or not groups:
            return number
        nearest = list(groups)[int(cosines[number, list(groups)].argmax())]
        asked, first = wordings[number], wordings[nearest]
        # One answer serves a group, so a "yes" must be right for all of it.
        if cosines[number, nearest] < _NEAR or asked.polarity != first.polarity or not may_match(asked, [first]):
            return number
        return nearest if judge.fit(asked, [first], "", float(cosines[number, nearest])) >= SAME else number

    for number, wording in enumerate(wordings):
        key = wording.key if judge or not wording.terms else wording.terms
        if key not in leaders:
            leaders[key] = judged_leader(number)
        groups.setdefault(leaders[key], []).append(texts[number])
    return list(groups.values())

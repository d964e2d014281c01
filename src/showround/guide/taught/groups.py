"""Gather the wordings of each question, so that the owner answers it once."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from showround.guide.taught.judging import SAME, Judge, may_match
from showround.guide.taught.wording import read_wording
from showround.search.index import Index

# The judge reads only a question this near to a group's first, which keeps a long list quick.
_NEAR = 0.4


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

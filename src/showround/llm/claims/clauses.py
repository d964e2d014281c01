"""Split a line so that each figure stays with the words that it belongs to."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from showround.llm.claims.calendar import days_in
from showround.llm.claims.figure import Figure
from showround.llm.claims.find import BLANK, blanked, find_figures
from showround.llm.claims.words import any_of, words

# Strongest first.
_BREAKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[;|•·]|[.!?](?= [A-Z])",
        r",? \b(but|while|whereas|although|aber|wahrend|mais|tandis|pero)\b|, (and|or|und|oder|et|ou|y|then|plus)\b",
        r"[,)]| / ",
        r"\b(and|or|und|oder|sowie|et|ou|y|vs|versus|then)\b|[(&]",
    )
]
CLOSED = any_of(r"\b(?:closed|geschlossen|ruhetag|fermes?|cerrados?|chiuso|gesloten|fechado)\b")
_CONTRAST = any_of(r";|\b(?:but|while|whereas|than|unlike|aber|mais|pero)\b")
_PAUSE = any_of(r"[,()]|\b(?:and|und|et|y) (?=(?:\S+ ){0,2}(?:closed|geschlossen|ferme|cerrado))")


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    """With its figures blanked."""
    figures: tuple[Figure, ...]
    """Their positions are in the whole line."""

    def days(self, today: date | None = None) -> frozenset[int]:
        """Those that its figures hold on: in "closed on Sunday, but open at 7 on Monday", only Monday."""
        if not self.figures:
            return days_in(self.text, today)
        sides = [side for side in _CONTRAST.split(self.text) if BLANK in side]
        for text in (" ".join(sides), self.text):
            still_open = ",".join(part for part in _PAUSE.split(text) if BLANK in part or not CLOSED.search(part))
            if days := days_in(still_open, today):
                return days
        return frozenset()


def clauses(line: str) -> list[Clause]:
    """Of a `prepared` line: "tea is $3 and cake is $4" has two, and "9 to 12 and 2 to 5 on Monday" has one."""
    figures = find_figures(line)
    text = blanked(line, figures)
    if not figures:
        return [Clause(text, ())]
    subject_leads = _has_subject(text[: figures[0].start]) and not _only_follows(text, figures)
    cuts = [cut for left, right in pairwise(figures) if (cut := _cut(text, left, right, subject_leads))]
    return [
        Clause(text[start:end], tuple(figure for figure in figures if start <= figure.start < end))
        for start, end in pairwise((0, *cuts, len(text)))
    ]


def _cut(text: str, left: Figure, right: Figure, subject_leads: bool) -> int | None:
    start, between = left.end, text[left.end : right.start]
    # In "$8 for you and $5 per child", the words before the second price tell it from the first.
    is_other_price = left.sort == right.sort == "price" and len(between.split()) > 1
    if not (_has_subject(between) or is_other_price):
        return None
    for pattern in _BREAKS:
        if breaks := list(pattern.finditer(between)):
            return start + breaks[0 if subject_leads else -1].start()
    # With no punctuation, as in "Mon-Fri 9-5 Sat 10-2", only a weekday is sure to begin something new.
    return start if subject_leads and days_in(between) and days_in(text[:start]) else None


def _has_subject(text: str) -> bool:
    return bool(words(text) or days_in(text))


def _only_follows(text: str, figures: list[Figure]) -> bool:
    """As in "we open 9-5 on Monday and Tuesday, 10-2 on Friday", where each day comes after its hours."""
    return bool(days_in(text[figures[-1].end :])) and not days_in(text[: figures[0].start])

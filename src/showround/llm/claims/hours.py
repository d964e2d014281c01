"""Claims about opening hours that repeat none of the site's figures: "open at 3", "open on Tuesdays"."""

from itertools import pairwise

from showround.llm.claims.calendar import days_in
from showround.llm.claims.evidence import Evidence
from showround.llm.claims.figure import STATED, Figure
from showround.llm.claims.statements import Statement
from showround.llm.claims.times import DAY
from showround.llm.claims.words import any_of
from showround.llm.phrases import declines
from showround.site.model import Item

_OPEN_ON = any_of(
    r"(?:\b(?:are|is|sind|sommes|estamos)|'re|'s) (?:also )?(?:open|ouverts?|abiertos?) (?P<days>[^,;.(]*)"
)
_EXCEPTION = any_of(r"\b(?:but|not|closed?|until|except)\b")


def opens_on_a_closed_day(evidence: Evidence, sentence: str) -> bool:
    """Where the site gives hours for some days, it is not open on the others."""
    found = _OPEN_ON.search(sentence)
    if found is None or _EXCEPTION.search(found["days"]) or sentence.endswith("?") or declines(sentence):
        return False
    timed = [each for each in evidence.statements if any(figure.sort == "time" for figure in each.figures)]
    open_days = {day for statement in timed for day in statement.days}
    return bool(open_days) and not days_in(found["days"]) <= open_days


def open_at(evidence: Evidence, figure: Figure, days: frozenset[int]) -> list[Item]:
    """The item whose hours take in the time, if any."""
    if figure.sort != "time" or figure.edge or figure.unit == STATED:
        return []
    for statement in evidence.statements:
        on_the_day = not days or not statement.days or days <= statement.days
        if on_the_day and any(_takes_in(statement, int(value)) for value in figure.values):
            return [statement.item]
    return []


def _takes_in(statement: Statement, minutes: int) -> bool:
    for start, end in pairwise(statement.figures):
        if (start.sort, start.edge, end.edge) == ("time", "start", "end"):
            opens = min(map(int, start.values))
            length = min((int(value) - opens - 1) % DAY for value in end.values) + 1
            if (minutes - opens) % DAY < length:
                return True
    return False

"""Figures that are no claim about the site: counting, today's date, and the visitor's own when not confirmed."""

from datetime import datetime, timedelta

from showround.llm.claims.evidence import Evidence
from showround.llm.claims.figure import Figure
from showround.llm.claims.units import is_measure
from showround.llm.claims.words import any_of, stems

MAX_COUNT = 10
# Where the things are then listed, a visitor can see that the count is right.
MAX_LISTED_COUNT = 30
CLOCK_SLACK_MINUTES = 2

_NO_NOUN = stems("to and or on in at for from per if when the an but so with until bis und et ou de")
_DAYS_A_WEEK = any_of(r" days (?:a|per|of the) week", r" tagen? (?:die|pro|in der) woche", r" jours (?:sur|par)")
_NOW = any_of(
    r"\b(?:today|tonight|tomorrow|yesterday|now|current(?:ly)?|as of|this year|it'?s|it is)\b",
    r"\b(?:heute|morgen|jetzt|gerade|aujourd'hui|demain|maintenant|actuellement|hoy|ahora)\b",
)
_NOT = r"(?:\bnot|n't|\bno\b(?!,)|\bnever|\bnothing|rather than|instead of|\bnicht|\bkein\w*|\bpas)\b"
_DENIED_BEFORE = any_of(rf"{_NOT}[^,;.:]{{0,45}}\Z")
_DENIED_AFTER = any_of(r" (?:\w+ )?(?:(?:is|was|does|would|will|wo) ?n[o']t|is (?:too|wrong|incorrect|after|before))\b")
_THEIR_OWN = any_of(
    r"\byou(?:r| (?:asked|said|mentioned|want|need|have|are)|'d like|'re)\b",
    r"\b(?:draft\w*|message|request|budget|ihre?n?|entwurf|nachricht|votre|brouillon|borrador|mensaje)\b",
)
_AGREEING = any_of(
    r"\byou(?:'?re| are) (?:\w+ )?(?:right|correct)", r"\bas you\b", r"\byour \w+ (?:is|costs|will be)\b"
)
_AT_MOST = any_of(r"\b(?:under|below|less than|within|unter|moins de|menos de) \Z")
_LIST_FOLLOWS = any_of(" ?:")
_WE_HAVE_SOME = any_of(r"(?:\w+, )?(?:we (?:have|offer|do)|the site lists) \d+[.!]?")
_STEP = any_of(r"\b(?:step|option|schritt|etape|paso) \Z")


def is_counting(evidence: Evidence, figure: Figure, sentence: str) -> bool:
    """As in "there are three packages", unless the site itself gives another number of them."""
    value = min(figure.values)
    if figure.sort != "number" or not value.isdecimal() or len(value) > 2:
        return False
    if _STEP.search(sentence[: figure.start]) or _DAYS_A_WEEK.match(sentence, figure.end):
        return int(value) <= MAX_COUNT
    if _LIST_FOLLOWS.match(sentence, figure.end) or _WE_HAVE_SOME.fullmatch(sentence):
        return int(value) <= MAX_COUNT
    if figure.edge or not figure.unit.isalpha() or is_measure(figure.unit) or figure.unit in _NO_NOUN:
        return False
    facts = [fact for statement in evidence.statements for fact in statement.figures if fact.family == figure.family]
    if facts and not any(fact.values & figure.values for fact in facts):
        return False
    return int(value) <= (MAX_LISTED_COUNT if ":" in sentence[figure.end :] else MAX_COUNT)


def is_now(figure: Figure, sentence: str, now: datetime) -> bool:
    if not _NOW.search(sentence):
        return False
    if figure.sort == "time":
        minutes = now.hour * 60 + now.minute
        return figure.edge is None and any(abs(int(value) - minutes) <= CLOCK_SLACK_MINUTES for value in figure.values)
    days = [now + timedelta(days=ahead) for ahead in (-1, 0, 1)]
    if figure.sort == "date":
        return any(f"{day.month}/{part}" in figure.values for day in days for part in (day.day, day.year))
    return figure.sort == "number" and str(now.year) in figure.values


def is_left_unconfirmed(figure: Figure, sentence: str) -> bool:
    """Whether a figure of the visitor's is denied, or repeated as theirs, and so not given as the site's."""
    before = sentence[: figure.start]
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(sentence, figure.end):
        return True
    if figure.sort == "price" and _AT_MOST.search(before):
        return True
    return bool(_THEIR_OWN.search(before)) and not _AGREEING.search(sentence)

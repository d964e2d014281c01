"""Kinds of fact: a question asks for one ("how much"), and an item may hold one (a price)."""

import re
from functools import lru_cache

from showround.text.facts import ADDRESS, DATE, EMAIL, PHONE, PRICE, TIME, WEEKDAY, weekdays_in

_HELD = {
    "price": re.compile(rf"{PRICE.pattern}|(?i:\b(?:free of charge|for free|is free|no \w* ?(?:fee|cost|charge))\b)"),
    "time": TIME,
    "date": DATE,
    "address": ADDRESS,
    "phone": PHONE,
    "email": EMAIL,
    "count": re.compile(r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|hundred|dozen)\b"),
    "duration": re.compile(
        r"(?i)\b(?:\d+\+?|an?|one|two|three|four|five|six|ten|\w+ty)[ -]?(?:min\w*|h(?:ou)?rs?|days?|weeks?|months?"
        r"|years?|decades?|jahren?|tagen?|stunden?|ans|jours|heures|años|anos)\b"
        r"|\b(?:since|founded|established|est\.|seit|depuis|desde)\b[^.\n]{0,16}\d{4}|\d{4} ?[-–—] ?(?:\w+ )?\d{4}"
    ),
    "present": re.compile(
        r"(?i)\d ?(?:[-–—]|to) ?(?:present|now|current|today|ongoing|heute|aujourd|actual|presente)|\bcurrently\b"
    ),
}
# Most text has none of these, and is spared the patterns above.
_MAY_HOLD = re.compile(
    r"[\d@〒]|[\[(]at|\b(?:free|fee|cost|charge|two|three|four|five|six|seven|eight|nine|ten|\w+ty|hundred|dozen"
    r"|noon|midnight|[Cc]urrently|(?:an?|one)[ -](?:min|hour|day|week|month|year|decade))\b"
)
_OPENING_WORDS = re.compile(
    r"(?i)\b(?:open|clos|hours|öffnung|geöffnet|geschlossen|horai|ouver|fermé|horario|horário|abiert|abert|orari)|営業"
)
_HOUR_RANGE = re.compile(r"\b\d{1,2} ?(?:[-–]|to) ?\d{1,2}\b")


def find_kinds(text: str) -> frozenset[str]:
    if not _MAY_HOLD.search(text):
        return frozenset()
    kinds = {kind for kind, pattern in _HELD.items() if pattern.search(text)}
    return frozenset(kinds | {"hours"} if holds_hours(text) else kinds)


# For the texts that questions lead to. A pass over the whole site would only fill it with what is never asked again.
kinds_held = lru_cache(maxsize=20_000)(find_kinds)


def holds_hours(text: str) -> bool:
    is_timed = TIME.search(text) or _HOUR_RANGE.search(text)
    return bool(is_timed and (weekdays_in(text) or _OPENING_WORDS.search(text)) and not _is_dated(text))


def _is_dated(text: str) -> bool:
    """ "Tuesday, October 7, 9am" is an event."""
    day = WEEKDAY.search(text)
    return bool(day and DATE.search(text, day.end(), day.end() + 16))


def tag(kind: str) -> str:
    """A kind as a term of the keyword index, which no word can equal."""
    return f"<{kind}>"


def tags(text: str) -> list[str]:
    return [*map(tag, kinds_held(text)), *(tag(f"day{day}") for day in weekdays_in(text))]

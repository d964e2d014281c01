"""Read all the values of a text."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypeVar

from showround.text.values import amounts, calendar
from showround.text.values.amounts import Found
from showround.text.values.contacts import DIGIT, read_contacts
from showround.text.values.model import (
    Address,
    DateSpan,
    Days,
    Email,
    Money,
    Phone,
    Time,
    TimeRange,
    Url,
    Value,
    Version,
)
from showround.text.values.tokens import MONEY_ROLES, Tokens, lexicon, plain, words_of

_Kind = TypeVar("_Kind", bound=Value)

_CONTACTS = {Email, Url, Phone, Address}
_TIME_ROLES = ("named_times", "day_halves", "day_halves_before", "clock_marks", "hour_signs", "at", "open", "closed")
_TIME_CUES = (*_TIME_ROLES, "days", "short_days", "day_groups", "relative"), re.compile(r"\d(?: *:|\.)\d\d")
# A value of these kinds has a word of one of the roles in or beside it, or else figures of that shape.
_CUES: dict[type[Value], tuple[tuple[str, ...], re.Pattern[str]]] = {
    Money: (MONEY_ROLES, re.compile(r"\d[.,](?:-|\d[059](?!\d))|…|[.·_]\s*[.·_]\s*[.·_]")),
    DateSpan: (("months", "short_months", "date_marks"), re.compile(r"\d(?:\d{3}|[./]\d\d?[./]\d\d)")),
    Time: _TIME_CUES,
    TimeRange: _TIME_CUES,
}

# The first rule that reads a value at a position wins.
_RULES = (
    calendar.weekdays,
    calendar.relative_day,
    amounts.free,
    amounts.money,
    calendar.date_span,
    calendar.time,
    amounts.version,
    amounts.bare_price,
    amounts.quantity,
)
# "Rs500", "v2" and "Dal Makhani12,00".
_RULES_INSIDE_NAME = (amounts.money, amounts.version, amounts.bare_price)


@lru_cache(maxsize=8192)  # Menus come again on page after page, and items in turn after turn.
def read_values(text: str, lang: str) -> tuple[Value, ...]:
    """In order and not overlapping. English and signs such as "€" are read whatever the language."""
    values, rest = read_contacts(plain(text), lang)
    tokens = Tokens(rest, lang)
    for value, first, end in _with_labels(tokens, _parse(tokens)):
        start, stop = tokens.span(first, end)
        values.append(replace(value, start=start, end=stop))
    return tuple(sorted(values, key=lambda value: value.start))


def _parse(tokens: Tokens) -> list[Found]:
    found: list[Found] = []
    floor = 0
    for at in tokens.lexicon.openings(tokens.words):
        if at < floor:
            continue
        is_inside = tokens[at][0].isdecimal() and amounts.is_inside_name(tokens, at)
        is_inside = is_inside and not (found and isinstance(found[-1].value, Days) and floor >= at - 1)
        for rule in _RULES_INSIDE_NAME if is_inside else _RULES:
            if each := rule(tokens, at, floor):
                found.append(each)
                floor = each.end
                break
    return found


def _with_labels(tokens: Tokens, found: list[Found]) -> list[Found]:
    lines: list[list[Found]] = []
    for each in found:
        if isinstance(each.value, Money):
            if not lines or "\n" in tokens.words[lines[-1][-1].end : each.first]:
                lines.append([])
            lines[-1].append(each)
    others = [each for each in found if not isinstance(each.value, Money)]
    return others + [each for prices in lines for each in amounts.labelled(tokens, prices)]


def find(kind: type[_Kind] | tuple[type[_Kind], ...], text: str, lang: str) -> list[_Kind]:
    """The values of one kind, or of several. A text that cannot hold them is not read."""
    kinds, plain_text = set(kind) if isinstance(kind, tuple) else {kind}, plain(text)
    if any(_may_hold(each, plain_text, lang) for each in kinds - _CONTACTS):
        values = list(read_values(text, lang))
    else:
        values = read_contacts(plain_text, lang)[0] if kinds & _CONTACTS else []
    return [value for value in values if isinstance(value, kind)]


def _may_hold(kind: type[Value], text: str, lang: str) -> bool:
    if kind not in _CUES:
        return kind is not Version or bool(DIGIT.search(text))
    if kind is Money and not DIGIT.search(text):  # Signs and codes go with digits, so "five dollars" is the only way.
        return any(map(text.lower().__contains__, lexicon(lang).money_names))
    roles, shape = _CUES[kind]
    return bool(shape.search(text)) or not lexicon(lang).cues[roles].isdisjoint(words_of(text))


def weekdays_in(text: str, lang: str) -> frozenset[int]:
    """The days that a text covers: "Mon–Wed" covers Tuesday, and "daily 9-5, except Monday" does not cover Monday."""
    days: frozenset[int] = frozenset()
    for each in find(Days, text, lang):
        days = (
            days - each.excepted if days and each.excepted and len(each.days | each.excepted) == 7 else days | each.days
        )
    return days


def mentions(what: Literal["open", "closed"], text: str, lang: str) -> bool:
    """Whether a text has a word for being open (or for opening hours), or for being closed."""
    return any(Tokens(plain(text), lang).all(what))

"""Kinds of fact: a question asks for one ("how much"), and an item may hold one (a price)."""

from collections.abc import Iterator
from functools import lru_cache

from showround.text import values
from showround.text.values import Value, mentions, read_values, weekdays_in, weekly_hours

_KINDS: dict[type[Value], str] = {
    values.Money: "price",
    values.Time: "time",
    values.TimeRange: "time",
    values.DateSpan: "date",
    values.Address: "address",
    values.Phone: "phone",
    values.Email: "email",
    values.Number: "count",
    values.Duration: "duration",
}


def find_kinds(text: str, lang: str) -> frozenset[str]:
    kinds = {kind for value in read_values(text, lang) for kind in _kinds_of(value)}
    if any(map(str.isdigit, text)):
        kinds.add("count")
    if "time" in kinds and (weekly_hours(text, lang) or mentions("open", text, lang)):
        kinds.add("hours")
    return frozenset(kinds)


# For the texts that questions lead to. A pass over the whole site would only fill it with what is never asked again.
kinds_held = lru_cache(maxsize=20_000)(find_kinds)


def tag(kind: str) -> str:
    """A kind as a term of the keyword index, which no word can equal."""
    return f"<{kind}>"


def tags(text: str, lang: str) -> list[str]:
    return [*map(tag, kinds_held(text, lang)), *(tag(f"day{day}") for day in weekdays_in(text, lang))]


def _kinds_of(value: Value) -> Iterator[str]:
    if kind := _KINDS.get(type(value)):
        yield kind
    if isinstance(value, values.DateSpan) and (value.last or value.ongoing):
        yield from ("duration", "present") if value.ongoing else ("duration",)

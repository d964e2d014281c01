"""What the words of a line show about its part in the page: a price, a date, a way to get in touch."""

import re
from functools import lru_cache

from showround.text.values import (
    Address,
    DateSpan,
    Days,
    Email,
    Money,
    Phone,
    Time,
    TimeRange,
    Value,
    find,
    read_values,
)

_MAY_HOLD_FACT = re.compile(r"[\d@]|[\[(]\w+[\])]")
_DIGIT = re.compile(r"\d")
_ASCII_DIGIT = re.compile("[0-9]")  # Several times quicker.
_CONTACT_FACTS = (Time, TimeRange, Email, Phone, Address)


def has_digit(text: str) -> bool:
    return bool((_ASCII_DIGIT if text.isascii() else _DIGIT).search(text))


def figures(text: str, lang: str) -> tuple[Value, ...]:
    """The values of a text that has digits. Most lines have none, and are not read."""
    return read_values(text, lang) if has_digit(text) else ()


@lru_cache(maxsize=8192)  # Several steps ask about the same line.
def _figures_of(kind: type[Value] | tuple[type[Value], ...], text: str, lang: str) -> list[Value]:
    return find(kind, text, lang) if has_digit(text) else []


def price_in(text: str, lang: str) -> Money | None:
    """The first price in figures. The "free" of "free range eggs" makes no line a priced one."""
    for price in _figures_of(Money, text, lang):
        if isinstance(price, Money) and has_digit(text[price.start : price.end]):
            return price
    return None


def date_in(text: str, lang: str) -> DateSpan | None:
    return next((span for span in _figures_of(DateSpan, text, lang) if isinstance(span, DateSpan)), None)


def period_in(text: str, lang: str) -> DateSpan | None:
    """Dates with a start and an end, like those of a job."""
    for span in _figures_of(DateSpan, text, lang):
        if isinstance(span, DateSpan) and span.first.year and (span.last or span.ongoing):
            return span
    return None


def opening_value(text: str, lang: str) -> Value | None:
    values = figures(text, lang) or read_values(text, lang)
    return values[0] if values and not any(map(str.isalnum, text[: values[0].start])) else None


def starts_with_day(text: str, lang: str) -> bool:
    return isinstance(opening_value(text, lang), Days)


def has_time(text: str, lang: str) -> bool:
    return bool(_figures_of((Time, TimeRange), text, lang))


def holds_contact_fact(text: str, lang: str) -> bool:
    """Hours, an email, a phone number or an address."""
    return bool(_MAY_HOLD_FACT.search(text)) and bool(find(_CONTACT_FACTS, text, lang))

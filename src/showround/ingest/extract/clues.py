"""What the words of a line show about its part in the page: a price, a date, a way to get in touch, a stock phrase."""

import re
from functools import cache, lru_cache

from showround import languages
from showround.text.normalize import fold, whole_words
from showround.text.values import Address, DateSpan, Days, Email, Money, Phone, Time, TimeRange, Value, read_values

_MAY_HOLD_FACT = re.compile(r"[\d@]|[\[(]\w+[\])]")
_DIGIT = re.compile(r"\d")
_CONTACT_FACTS = (Time, TimeRange, Email, Phone, Address)


def has_digit(text: str) -> bool:
    return bool(_DIGIT.search(text))


@cache  # Cleared after each page. A bounded cache would lose each line of a long page between two steps.
def figures(text: str, lang: str) -> tuple[Value, ...]:
    """The values of a text that has digits. Most lines have none, and are not read."""
    return read_values(text, lang) if has_digit(text) else ()


def price_in(text: str, lang: str) -> Money | None:
    """The first price in figures. The "free" of "free range eggs" makes no line a priced one."""
    for value in figures(text, lang):
        if isinstance(value, Money) and has_digit(text[value.start : value.end]):
            return value
    return None


def date_in(text: str, lang: str) -> DateSpan | None:
    return next((value for value in figures(text, lang) if isinstance(value, DateSpan)), None)


def period_in(text: str, lang: str) -> DateSpan | None:
    """Dates with a start and an end, like those of a job."""
    spans = (value for value in figures(text, lang) if isinstance(value, DateSpan))
    return next((span for span in spans if span.first.year and (span.last or span.ongoing)), None)


def opening_value(text: str, lang: str) -> Value | None:
    values = figures(text, lang) or read_values(text, lang)
    return values[0] if values and not any(map(str.isalnum, text[: values[0].start])) else None


def starts_with_day(text: str, lang: str) -> bool:
    return isinstance(opening_value(text, lang), Days)


def has_time(text: str, lang: str) -> bool:
    return any(isinstance(value, Time | TimeRange) for value in figures(text, lang))


def holds_contact_fact(text: str, lang: str) -> bool:
    """Hours, an email, a phone number or an address."""
    values = read_values(text, lang) if _MAY_HOLD_FACT.search(text) else ()
    return any(isinstance(value, _CONTACT_FACTS) for value in values)


def is_phrase(kind: str, text: str, lang: str) -> bool:
    """Whether the text is just one of the phrases that the `page_words` table lists under `kind`."""
    return bool(phrases(kind, lang).fullmatch(fold(text)))


def has_phrase(kind: str, text: str, lang: str) -> bool:
    return bool(phrases(kind, lang).search(fold(text)))


@lru_cache(maxsize=256)
def phrases(kind: str, lang: str) -> re.Pattern[str]:
    """For folded text. Templates leave their English on sites of any language, so that always counts."""
    tables = (languages.table(code, "page_words") for code in {languages.ENGLISH, lang})
    listed = {phrase for table in tables for phrase in table.get(kind, ())}
    return whole_words("|".join(re.escape(fold(phrase)) for phrase in sorted(listed, key=len, reverse=True)))

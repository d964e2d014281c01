"""The kinds of value that a text can hold."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

Bound = Literal["", "at_least", "above", "at_most", "below"]

DAY, NOON = 24 * 60, 12 * 60
WEEK = frozenset(range(7))

# Each is so many of the next smaller.
_SMALLER = {
    "minute": ("second", 60),
    "hour": ("minute", 60),
    "day": ("hour", 24),
    "week": ("day", 7),
    "year": ("month", 12),
    "decade": ("year", 10),
    "km": ("metre", 1000),
    "kg": ("gram", 1000),
    "litre": ("ml", 1000),
    "cl": ("ml", 10),
}


@dataclass(frozen=True, slots=True)
class Value:
    """`text[start:end]` is the value as written, with its unit and the word that bounds it."""

    start: int = field(default=0, compare=False, repr=False, kw_only=True)
    end: int = field(default=0, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Money(Value):
    amount: Decimal
    currency: str = ""
    """An ISO 4217 code, or "" if the text does not say. A plain "$" is USD."""
    high: Decimal | None = None
    unit: str = ""
    """What the price is for: "month", "person", or another of the language files' units."""
    label: str = ""
    """The size or occasion written next to the price, in lower case: "large", "mittags"."""
    bound: Bound = ""


@dataclass(frozen=True, slots=True)
class Quantity(Value):
    amount: Decimal
    unit: str = ""
    high: Decimal | None = None
    bound: Bound = ""

    @property
    def in_smallest_unit(self) -> tuple[Decimal, str]:
        """The same for 90 minutes as for 1.5 hours."""
        amount, unit = self.amount, self.unit
        while unit in _SMALLER:
            unit, factor = _SMALLER[unit]
            amount *= factor
        return amount, unit


@dataclass(frozen=True, slots=True)
class Number(Quantity):
    """Its unit is "%", a measure such as "km" or "person", or ""."""


@dataclass(frozen=True, slots=True)
class Duration(Quantity):
    """Its unit is one from "second" to "decade". "2 years and 3 months" is 27 months."""


@dataclass(frozen=True, slots=True)
class Version(Value):
    """ "3.12.2" or "v2.1". A plain "3.12" is a Number."""

    name: str


@dataclass(frozen=True, slots=True)
class Time(Value):
    minutes: int
    """Since midnight. Where am or pm is left open, as written: "at 3" is 180."""
    ambiguous: bool = False
    bound: Bound = ""
    edge: Literal["", "opens", "closes"] = ""
    """What the words before it say happens then."""

    @property
    def readings(self) -> tuple[int, ...]:
        return (self.minutes, (self.minutes + NOON) % DAY) if self.ambiguous else (self.minutes,)


@dataclass(frozen=True, slots=True)
class TimeRange(Value):
    first: int
    last: int
    """Always after `first`, so above 1440 past midnight."""
    ambiguous: bool = False
    """Whether it could as well be twelve hours later, like "7-11"."""


@dataclass(frozen=True, slots=True)
class Days(Value):
    days: frozenset[int]
    """Monday is 0, as `date.weekday()` counts."""
    excepted: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class RelativeDay(Value):
    name: Literal["now", "today", "tonight", "tomorrow"]

    def weekday(self, today: date) -> int:
        return (today.weekday() + (self.name == "tomorrow")) % 7


class Date(NamedTuple):
    """A part that the text does not give is 0."""

    year: int = 0
    month: int = 0
    day: int = 0


@dataclass(frozen=True, slots=True)
class DateSpan(Value):
    first: Date
    last: Date | None = None
    ongoing: bool = False
    bound: Bound = ""
    ambiguous: bool = False
    """Whether day and month could be the other way round, like "3/5/2027" in English."""

    def months(self, today: date) -> int | None:
        """Both end months count, as on a CV. Years alone are subtracted. None for one date, or without years."""
        last = Date(today.year, today.month) if self.ongoing else self.last
        if not (last and last.year and self.first.year):
            return None
        months = last.month - self.first.month + 1 if last.month and self.first.month else 0
        return max(0, 12 * (last.year - self.first.year) + months)


@dataclass(frozen=True, slots=True)
class Phone(Value):
    digits: str
    """Without the country's code and leading zeros, so that both ways to write a number are equal."""
    country: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Email(Value):
    address: str
    """In lower case, and with "[at]" and "[dot]" resolved."""


@dataclass(frozen=True, slots=True)
class Url(Value):
    address: str
    """In lower case, without the scheme, "www." or a closing slash."""


@dataclass(frozen=True, slots=True)
class Address(Value):
    """A street with its house number, or a postcode. A full address is often one of each."""

    text: str

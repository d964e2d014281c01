"""The figures of a text in a form that can be compared, and those that can be worked out from them."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import combinations, permutations, product
from typing import Literal

from showround.text import values
from showround.text.tokens import terms
from showround.text.values import Value

Kind = Literal["money", "number", "duration", "time", "date", "contact", "address"]

# With more operands than this, nearly any figure could be worked out.
_MAX_OPERANDS = 8
_MAX_FACTORS = 4
_MAX_MULTIPLIED = 2
_MAX_NIGHTS = 4
# How many of a shorter period make a longer one.
_PERIODS = (7, 12, 52)
# "Nearly 40 years" may be this many months short.
_MONTHS_ROUNDED_UP = 9
_SECONDS_A_MINUTE = 60
_SECONDS_A_DAY = 86_400

_NEXT_WORD = re.compile(r"\+?[ -]([^\W\d_]+)")
# A noun and the short word that joins it to a number.
_WORDS_BEFORE = re.compile(r"([^\W\d_]+) [^\W\d_]{2,3} \Z")
_LONGEST_WORDS = 40


@dataclass(frozen=True)
class Figure:
    """One end of a range is a figure of its own."""

    kind: Kind
    keys: frozenset[object]
    """Its readings. Two figures of a kind agree if they share one."""
    amount: float = 0
    """In the smallest unit: seconds or months for a duration, and months since year 0 for a date."""
    unit: str = ""
    edge: str = ""
    """Whether something opens or closes at a time."""
    value: Value = field(default=Value(), compare=False)
    counted: str = field(default="", compare=False)
    """What a number in digits counts: "room" of "12 rooms", or "team" of "a team of 4"."""

    def rests_on(self, fact: "Figure") -> bool:
        """Sites often leave out a currency or a unit, and write a year as a plain number."""
        if self.kind == fact.kind == "money" and self.unit and fact.unit and self.unit != fact.unit:
            return self.unit[-1] == fact.unit[-1] == "D" and self.amount == fact.amount  # One "$" for all dollars.
        if self.kind == "date" and self.unit == fact.unit == "month":
            return self.keys <= fact.keys or fact.keys <= self.keys
        if self.kind == "date" and self.unit == "month":
            return False
        if isinstance(self.value, values.Time) and {self.edge, fact.edge} == {"opens", "closes"}:
            return False
        is_bare = any(each.kind == "number" and not each.unit for each in (self, fact))
        return (self.kind == fact.kind or is_bare) and not self.keys.isdisjoint(fact.keys)


def figures_in(text: str, lang: str, *, with_ones: bool = False) -> list[Figure]:
    found: list[Figure] = []
    for value in values.read_values(text, lang):
        in_digits = any(map(str.isdigit, text[value.start : value.end]))
        counted = _counted(text, value, lang) if in_digits and isinstance(value, values.Number) else ""
        # "Twice a week" and "one of them" give no figure.
        if in_digits or with_ones or not (isinstance(value, values.Quantity) and value.amount == 1):
            found += (replace(each, value=value, counted=counted) for each in _figures(value, lang))
    return found


def _counted(text: str, number: Value, lang: str) -> str:
    before = text[max(0, number.start - _LONGEST_WORDS) : number.start]
    nouns = (_NEXT_WORD.match(text, number.end), _WORDS_BEFORE.search(before))
    return next((term for noun in nouns if noun for term in terms(noun[1], lang)), "")


def _figures(value: Value, lang: str) -> Iterator[Figure]:
    match value:
        case values.Money(amount, currency, high):
            yield from (Figure("money", _keys(float(each)), float(each), currency) for each in (amount, high) if each)
        case values.Quantity(amount, unit, high):
            kind: Kind = "duration" if isinstance(value, values.Duration) else "number"
            for each in filter(None, (amount, high)):
                size, smallest = replace(value, amount=each).in_smallest_unit
                keys = _keys((float(size), smallest), *([float(each)] if unit != "%" else []))
                yield Figure(kind, keys, float(size), smallest)
        case values.Version(name):
            yield Figure("number", _keys(name, *map(float, re.findall(r"^\d+\.\d+", name))))
        case values.Time(minutes):
            yield _time(minutes, value.ambiguous, value.edge)
        case values.TimeRange(first, last, ambiguous):
            yield from (_time(first, ambiguous, "opens"), _time(last, ambiguous, "closes"))
        case values.DateSpan(first, last):
            yield from (_date(each) for each in (first, last) if each)
        case values.Phone(key) | values.Email(key) | values.Url(key):
            yield Figure("contact", _keys(key), unit=type(value).__name__)
        case values.Address(text):
            numbers = "".join(re.findall(r"\b\d+", text)[:1])
            streets = values.street_names(text, lang) or {""}
            yield Figure("address", _keys(*((numbers, street) for street in streets)))


def _keys(*keys: object) -> frozenset[object]:
    return frozenset(keys)


def _time(minutes: int, ambiguous: bool, edge: str) -> Figure:
    readings = values.Time(minutes % (24 * 60), ambiguous).readings
    return Figure("time", _keys(*(("time", each) for each in readings)), minutes, edge=edge)


def _date(day: values.Date) -> Figure:
    parts = (float(day.year) if day.year else None, day.month and ("month", day.month), day.day and ("day", day.day))
    return Figure("date", _keys(*filter(None, parts)), 12 * day.year + day.month, "month" if day.month else "year")


def is_within(figure: Figure, fact: Figure) -> bool:
    """Whether it lies inside the range that the fact is an end of: the 4th, of "3-5 May"."""
    match figure.value, fact.value:
        case values.DateSpan(first), values.DateSpan(start, end) if end and first.day and start.day:
            return start[1:] <= first[1:] <= end[1:] and first.year in (0, start.year, end.year)
    return False


def is_worked_out(figure: Figure, known: Sequence[Figure], today: date) -> bool:
    """Whether it is a sum, product, difference, share or length of time of known figures, or a bound on one."""
    results = [*_results(figure, known, today)]
    if (bound := getattr(figure.value, "bound", "")) in ("above", "below") and figure.kind != "time":
        near = (*results, *_amounts(known, figure.kind))
        low, high = (figure.amount, 2 * figure.amount) if bound == "above" else (figure.amount / 2, figure.amount)
        return any(low <= each <= high for each in near)
    return any(abs(each - figure.amount) <= _slack(figure, each) for each in results)


def _slack(figure: Figure, result: float) -> float:
    """Lengths of time and shares are rounded, and so is a price that does not come out in cents."""
    if figure.unit == "month" and figure.kind == "duration":
        return 1 if figure.amount % 12 else 11 if result > figure.amount else _MONTHS_ROUNDED_UP
    is_rounded = figure.unit == "%" or not math.isclose(result, round(result, 2))
    return 0.5 if is_rounded and figure.amount.is_integer() else 0.0099


def _results(figure: Figure, known: Sequence[Figure], today: date) -> Iterator[float]:
    like = _amounts((each for each in known if figure.kind == "money" or each.unit == figure.unit), figure.kind)
    if figure.kind == "money" and not like:
        # A menu may leave out the currency.
        like = _amounts((each for each in known if not each.unit), "number")
    counts = [_as_written(each) for each in known if each.kind in ("number", "duration") and each.unit != "%"]
    factors = list(dict.fromkeys(filter(None, counts)))[:_MAX_FACTORS]
    if figure.kind == "time":
        lengths = [each.amount / _SECONDS_A_MINUTE for each in known if each.unit == "second"]
        yield from (time + sign * length for time in like for length in lengths for sign in (1, -1))
    elif figure.unit == "%":
        for amounts in (_amounts(known, "money"), factors):
            yield from (100 * top / b for a, b in permutations(amounts, 2) for top in (a, abs(a - b)))
    elif figure.kind in ("money", "number", "duration"):
        # An item's own lengths of time, taken as factors of each other, would give nearly any other.
        is_product = figure.kind == "money" or len(like) <= _MAX_MULTIPLIED
        yield from _sums(like, factors if is_product else ())
        if figure.kind == "money":
            shares = [each.amount / 100 for each in known if each.unit == "%"]
            yield from (a * part for a in like for share in shares for part in (share, 1 - share, 1 + share))
            if any(getattr(each.value, "unit", "") for each in known if each.kind == "money"):
                yearly = [a * period for a in like for period in _PERIODS]
                yield from (*yearly, *(a / period for a in like for period in _PERIODS))
                yield from (abs(a - b) for a in yearly for b in like)
        elif figure.kind == "duration":
            yield from _lengths(figure.unit, known, today)


def _sums(amounts: Sequence[float], factors: Sequence[float]) -> Iterator[float]:
    yield from (abs(a - b) for a, b in combinations(amounts, 2))
    yield from (a / factor for a in amounts for factor in factors)
    yield from (a * first * second for a in amounts for first, second in combinations((1, *factors), 2))
    for size in range(2, len(amounts) + 1):
        for parts in combinations(amounts, size):
            for times in product((1, *factors) if size <= 3 else (1,), repeat=size):
                yield sum(map(float.__mul__, parts, times))


def _lengths(unit: str, known: Sequence[Figure], today: date) -> Iterator[float]:
    spans = list(dict.fromkeys(each.value for each in known if isinstance(each.value, values.DateSpan)))
    if unit == "second":
        nights = range(_MAX_NIGHTS if len(spans) > 1 else 1)
        for a, b in permutations(_amounts(known, "time"), 2):
            yield from ((a - b) * _SECONDS_A_MINUTE + each * _SECONDS_A_DAY for each in nights)
        ends = [each for span in spans for each in (span.first, span.last) if each and each.month and each.day]
        days = [date(each.year or today.year, each.month, 1).toordinal() + each.day - 1 for each in ends]
        pairs = combinations((*days[:_MAX_OPERANDS], today.toordinal()), 2)
        yield from ((abs(a - b) + both_ends) * _SECONDS_A_DAY for a, b in pairs for both_ends in (0, 1))
        return
    years = [12 * each.amount for each in known if each.kind == "number" and 1000 < each.amount <= today.year]
    points = [*_amounts(known, "date"), *years, 12 * today.year + today.month]
    yield from (abs(a - b) for a, b in combinations(points, 2))
    yield from _sums([float(months) for span in spans if (months := span.months(today))][:_MAX_OPERANDS], ())


def _amounts(figures: Iterable[Figure], kind: Kind) -> list[float]:
    return list(dict.fromkeys(float(each.amount) for each in figures if each.kind == kind and each.amount))[
        :_MAX_OPERANDS
    ]


def _as_written(figure: Figure) -> float:
    """8 for "8 weeks"."""
    return next((key for key in figure.keys if isinstance(key, float)), 0.0)

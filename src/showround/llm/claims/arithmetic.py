"""Figures that a reply works out from others which the site bore out: a total, a difference, an age."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, product

from showround.llm.claims.figure import Figure
from showround.llm.claims.words import any_of

MAX_QUANTITY = 6
# "Nearly 40 years" for 39.
ROUNDING = Decimal("0.2")

_WORKED_OUT_BEFORE = any_of(
    r"\b(?:total|together|in all|comes? to|adds? up|saves?|extra|difference|insgesamt)\b[^.;]*\Z"
)
_WORKED_OUT_AFTER = any_of(
    r"(?: \w+)? (?:more|less|cheaper|dearer|extra|in total|in all|altogether|together|earlier|later|longer)\b",
    r"(?: \w+)? (?:mehr|weniger|de plus|de moins|mas|menos)\b",
)
_ROUGHLY = any_of(r"\b(?:over|than|nearly|almost|about|around|roughly|some|uber|fast|pres de|plus de|casi|mas de) \Z")


def is_worked_out(figure: Figure, sentence: str, borne_out: Sequence[Figure], this_year: int) -> bool:
    before = sentence[: figure.start]
    if figure.unit == "year":
        ages = [this_year - int(year) for fact in borne_out if fact.is_year for year in fact.digits if year.isdecimal()]
        share = ROUNDING if _ROUGHLY.search(before) else 0
        return any(abs(said - age) <= max(1, share * age) for said in _amounts(figure) for age in ages)
    if not (_WORKED_OUT_BEFORE.search(before) or _WORKED_OUT_AFTER.match(sentence, figure.end)):
        return False
    if figure.sort == "price":
        prices = [amount for fact in borne_out if fact.family == "price" for amount in _amounts(fact)]
        return not set(_amounts(figure)).isdisjoint(_sums(prices))
    times = [minutes / 60 for fact in borne_out if fact.sort == "time" for minutes in _amounts(fact)]
    return figure.unit == "hour" and any(abs(one - other) in _amounts(figure) for one, other in combinations(times, 2))


def _sums(prices: Sequence[Decimal]) -> Iterator[Decimal]:
    yield sum(prices, Decimal())
    for one, other in combinations(prices, 2):
        yield from (one + other, abs(one - other))
    for price, quantity in product(prices, range(2, MAX_QUANTITY + 1)):
        yield from (price * quantity + rest for rest in (Decimal(), *prices))


def _amounts(figure: Figure) -> list[Decimal]:
    return [Decimal(value) for value in figure.values if value.replace(".", "", 1).isdecimal()]

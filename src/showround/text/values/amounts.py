"""The grammar of numbers, prices and durations.

Each rule here and in `calendar` takes the tokens, a position, and the `floor` below which earlier values have taken the
tokens. It gives the value that has its first number or name at that position, or None.
"""

import re
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from showround.text.values.model import Bound, Duration, Money, Number, Value, Version
from showround.text.values.tokens import Match, Tokens

_GROUPED = re.compile(r"([1-9]\d{0,2}([.,])(?:\d\d\2)*\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"\d+(?:[.,]\d+)?")
# Cents as menus have them. "3.10" is more often a version.
_CENTS = re.compile(r"\d{1,3}(?:,\d[059]|\.(?!10)\d[059])")
_LEADERS = str.maketrans({"…": "...", "·": ".", "_": "."})
_MAX_DIGITS = 24
_MAX_NUMBER_WORDS = 12


class Found(NamedTuple):
    value: Value
    first: int
    end: int


class _Amount(NamedTuple):
    amount: Decimal
    end: int
    scale: int = 1


def bounded(tokens: Tokens, first: int, end: int, floor: int, role: str = "bounds") -> tuple[Bound, int, int]:
    """The bound that the words on either side set, and the extent with those words."""
    if before := tokens.match_before(role, first, floor):
        return before.meaning, before.end, end
    after = tokens.match("bounds_after", end)
    if after and (tokens[end] != "+" or not tokens.gap(end)) and not tokens[after.end][0].isdecimal():
        return after.meaning, first, after.end
    return "", first, end


def joiner(tokens: Tokens, first: int, end: int) -> int | None:
    """Where the second half of a range begins, if a joiner follows the first half."""
    found = tokens.match("to", end) or (tokens.match_before("between", first) and tokens.match("and", end))
    return found.end if found else None


def is_inside_name(tokens: Tokens, at: int) -> bool:
    """As in "S3", "x86_64" and "COVID-19"."""
    if tokens.gap(at):
        return False
    return tokens.is_word(at - 1) or tokens[at - 1] == "_" or _follows_acronym(tokens, at)


def _follows_acronym(tokens: Tokens, at: int) -> bool:
    is_joined = tokens[at - 1] == "-" and not tokens.gap(at - 1) and tokens.is_word(at - 2)
    return is_joined and tokens.written(at - 2, at - 1).isupper() and not tokens[at - 3][0].isdecimal()


def unit_at(tokens: Tokens, at: int) -> Match | None:
    at += tokens[at] == "-" and not tokens.gap(at) and not tokens.gap(at + 1)
    found = [each for role in ("durations", "units") if (each := tokens.match(role, at))]
    return max(found, key=lambda each: each.end, default=None)


def _amount(tokens: Tokens, at: int, *, is_price: bool = False) -> _Amount | None:
    found = _in_digits(tokens, at, is_price) if tokens[at][0].isdecimal() else _in_words(tokens, at)
    if found is None:
        return None
    if half := tokens.match("and_a_half", found.end):
        found = _Amount(found.amount + Decimal("0.5"), half.end)
    scale = tokens.match("scales", found.end)
    # "5k" and "5M" are scaled. "5 m" and "5m" are metres, unless they are money.
    if scale and len(tokens[found.end]) == 1 and tokens.is_word(found.end):
        is_metres = tokens.written(found.end, scale.end) == "m" and not is_price
        scale = None if tokens.gap(found.end) or is_metres else scale
    return _Amount(found.amount * int(scale.meaning), scale.end, int(scale.meaning)) if scale else found


def _in_digits(tokens: Tokens, at: int, is_price: bool) -> _Amount | None:
    digits, end = tokens[at], at + 1
    comma = tokens.lexicon.decimal_comma
    while len(digits) < _MAX_DIGITS and digits.isdecimal() and len(tokens[at]) <= 3:
        group = end + (tokens[end] == "'" and not tokens.gap(end))
        is_grouped = group > end or tokens.gap(end) == "\u202f" or (tokens.gap(end) == " " and comma)
        if not (re.fullmatch(r"\d{3}(?:[.,]\d\d?)?", tokens[group]) and (is_grouped or tokens[group] == "000")):
            break
        digits, end = digits + tokens[group], group + 1
    if len(digits) > _MAX_DIGITS:
        return None
    is_decimal = _DECIMAL.fullmatch(digits)
    # "1,250" is 1250 in London and 1.25 in Berlin, but no price has three decimals.
    if (grouped := _GROUPED.fullmatch(digits)) and (is_price or not is_decimal or (grouped[2] == ",") != comma):
        return _Amount(Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or ''}"), end)
    return _Amount(Decimal(digits.replace(",", ".")), end) if is_decimal else None


def _in_words(tokens: Tokens, at: int) -> _Amount | None:
    found = None
    for end in range(at + 1, at + _MAX_NUMBER_WORDS):
        if tokens.is_word(end - 1) and (number := tokens.lexicon.spelled(tokens.written(at, end).lower())):
            found = _Amount(Decimal(number), end)
        elif not found or end > found.end + 1:  # One "and" or hyphen may stand between two number words.
            break
    if found and found.amount > 1:
        return found
    # "One" and "a" count only before a unit, and "a second" is seldom one.
    small = tokens.match("small_numbers", at) if not _is_rate(tokens, at) else None
    unit = small and (unit_at(tokens, small.end) or tokens.match("currencies", small.end))
    return _Amount(Decimal(small.meaning), small.end) if small and unit and unit.meaning != "second" else None


def _is_rate(tokens: Tokens, at: int) -> bool:
    """The "a" of "twice a day" and of "8 hours a day" means "per"."""
    return bool(tokens.match("per", at)) and any(tokens.match_before(role, at) for role in ("frequencies", "durations"))


def _high(low: _Amount, high: _Amount | None) -> tuple[Decimal, Decimal] | None:
    """Both ends of a rising range. In "60-80k" the scale is of both."""
    if high is None or high.amount <= low.amount:
        return None
    is_shared = low.scale == 1 and low.amount * high.scale < high.amount
    return low.amount * (high.scale if is_shared else 1), high.amount


def _currency_after(tokens: Tokens, at: int) -> Match | None:
    """In "Feed 4 $49" the sign is the next number's."""
    found = tokens.match("currencies", at)
    if found and tokens.gap(at) and tokens[found.end][0].isdecimal() and not tokens.is_word(at):
        return found if tokens.gap(found.end) and tokens.lexicon.decimal_comma else None
    return found


def _price(tokens: Tokens, at: int, currency: str | None) -> tuple[_Amount, str | None] | None:
    """An amount, with the currency that came before it or follows it."""
    found = _amount(tokens, at, is_price=True)
    if found is None:
        return None
    end = found.end
    if tokens[end] in ",." and tokens[end + 1] == "-" and not tokens.gap(end) + tokens.gap(end + 1):
        end, currency = tokens.skip_sign("-", end + 2), currency or ""
    if (after := _currency_after(tokens, end)) and (not currency or tokens.is_word(end)):
        return found._replace(end=after.end), after.meaning
    cents = tokens.match("cents", end)
    if cents and currency is None and found.amount < 100 and (len(tokens[end]) > 1 or not tokens.gap(end)):
        return _Amount(found.amount / 100, cents.end), cents.meaning
    return found._replace(end=end), currency


def money(tokens: Tokens, at: int, floor: int) -> Found | None:
    before = tokens.match_before("currencies", at, floor) if tokens[at][0].isdecimal() else None
    if before and tokens.is_word(at - 1) and len(tokens[at - 1]) > 3:  # A currency's name comes after the amount.
        before = None
    first = before.end if before else at
    price = _price(tokens, at, before.meaning if before else None)
    if price is None:
        return None
    low, currency = price
    amount, high, end = low.amount, None, low.end
    if second := joiner(tokens, first, end):
        other = _price(tokens, tokens.skip("currencies", second), currency if before else None)
        # "Pizza 2 - $12" and "Menu 2 - 12 €" name a dish and its price.
        is_range = currency is not None or (tokens[second][0].isdecimal() and not _is_dash(tokens, end, second))
        if other and is_range and (both := _high(low, other[0])):
            (amount, high), end, currency = both, other[0].end, currency or other[1]
    if currency is None and _CENTS.fullmatch(tokens[at]) and tokens[end] in "/|":  # "3,50 / 4,50 €"
        currency = (other := _price(tokens, end + 1, None)) and other[1]
    if currency is None:
        return None
    return _described(tokens, Found(Money(amount, currency, high), first, end), floor)


def _is_dash(tokens: Tokens, at: int, second: int) -> bool:
    return tokens[at] == "-" and bool(tokens.gap(at)) and tokens[at - 1].isdecimal() and not tokens[second].isdecimal()


def bare_price(tokens: Tokens, at: int, floor: int) -> Found | None:
    """A number that only its place makes a price: after a row of dots, or with cents at the end of a line."""
    leaders = "".join(tokens.words[max(0, at - 4) : at]).translate(_LEADERS)
    is_led = leaders.endswith("..." if tokens[at + 1] == "\n" else "....")
    end = at
    while _CENTS.fullmatch(tokens[end]) and end < at + 12:
        end = tokens.skip_sign("/|", end + 1)
    closes_line = end > at and tokens[end] == "\n" and tokens[end - 1] not in "/|"
    is_attached = tokens[at - 1] in ".,:-/=" and not tokens.gap(at) and not _CENTS.fullmatch(tokens[at - 2])
    if not (is_led or (closes_line and not is_attached and not tokens.match_before("not_prices", at))):
        return None
    found = _amount(tokens, at, is_price=True)
    return _described(tokens, Found(Money(found.amount), at, found.end), floor) if found and found.amount else None


def _described(tokens: Tokens, found: Found, floor: int) -> Found:
    """The price with its unit and bound."""
    assert isinstance(found.value, Money)
    bound, first, end = bounded(tokens, found.first, found.end, floor)
    per = tokens.match("per", end)
    unit = tokens.match("rates", end) or (per and (tokens.match("rates", per.end) or unit_at(tokens, per.end)))
    if unit and not bound:
        bound, first, end = bounded(tokens, first, unit.end, floor)
    elif unit:
        end = unit.end
    elif unit := tokens.match_before("rates_before", first - (tokens[first - 1] == ":"), floor):
        first = unit.end
    bound = "" if found.value.high else bound
    return Found(replace(found.value, unit=unit.meaning if unit else "", bound=bound), first, end)


def labelled(tokens: Tokens, prices: list[Found]) -> list[Found]:
    """One line's labels are all before their prices or all after them, whichever gives more prices a label."""
    before, after = [], []
    for _, first, end in prices:
        last = first - (tokens[first - 1] in ":-(")
        label = tokens.match_before("labels", last)
        before.append(tokens.written(label.end, last) if label and tokens[label.end - 1] != "'" else "")
        start = tokens.skip("links", tokens.skip_sign("(", end))
        label = tokens.match("labels", start)
        after.append(tokens.written(start, label.end) if label else "")
    labels = max(before, after, key=lambda side: sum(map(bool, side)))
    return [
        found._replace(value=replace(found.value, label=label.lower())) if isinstance(found.value, Money) else found
        for found, label in zip(prices, labels, strict=True)
    ]


def free(tokens: Tokens, at: int, floor: int) -> Found | None:
    found = tokens.match("free", at)
    return found and Found(Money(Decimal(0)), at, found.end)


def version(tokens: Tokens, at: int, floor: int) -> Found | None:
    is_marked = tokens[at - 1] == "v" and not tokens.gap(at) and at > floor
    if tokens[at][0].isdecimal() and (is_marked or (tokens[at].count(".") > 1 and not _GROUPED.fullmatch(tokens[at]))):
        return Found(Version(tokens[at]), at - is_marked, at + 1)
    return None


def quantity(tokens: Tokens, at: int, floor: int) -> Found | None:
    low = _amount(tokens, at)
    if low is None:
        return None
    amount, high, end = low.amount, None, low.end
    second = joiner(tokens, at, end)
    other = _amount(tokens, second) if second and not money(tokens, second, second) else None
    if other and (both := _high(low, other)):
        (amount, high), end = both, other.end
    bound, first, end = bounded(tokens, at, end, floor)
    unit = unit_at(tokens, end)
    if unit is None:
        end = end if tokens.gap(end) else tokens.skip("ordinals", end)
        is_name = tokens.is_word(end) and not tokens.gap(end) and tokens[end] != "x" and len(tokens[end]) < 3
        return None if is_name else Found(Number(amount, "", high, "" if high else bound), first, end)
    end = unit.end
    if not bound:
        bound, first, end = bounded(tokens, at, end, floor)
    kind = Duration if tokens.match_before("durations", unit.end) else Number
    value = kind(amount, unit.meaning, high, "" if high else bound)
    return _with_remainder(tokens, value, first, end) if isinstance(value, Duration) else Found(value, first, end)


def _with_remainder(tokens: Tokens, whole: Duration, first: int, end: int) -> Found:
    """ "1 hour 30 minutes" is one duration."""
    part = _amount(tokens, tokens.skip("and", end) if tokens[end] != "/" else end)
    unit = part and tokens.match("durations", part.end)
    if part and unit and not whole.high:
        (large, base), (small, other) = whole.in_smallest_unit, Duration(Decimal(1), unit.meaning).in_smallest_unit
        if base == other and small * part.amount < Duration(Decimal(1), whole.unit).in_smallest_unit[0]:
            return Found(Duration(large / small + part.amount, unit.meaning, bound=whole.bound), first, unit.end)
    return Found(whole, first, end)

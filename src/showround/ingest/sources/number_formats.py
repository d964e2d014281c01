"""A cell's value as a spreadsheet program shows it, by its number format (ECMA-376, 18.8.31).

Python has no maintained library for this.
"""

import locale
import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from babel import Locale, localedata
from babel.numbers import get_decimal_symbol, get_group_symbol

MAX_FORMAT_LENGTH = 255

# The built-in short dates follow the computer's region, which the file does not record, so they are given as ISO dates.
_REGIONAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
_TOKEN = re.compile(r'"[^"]*"|\[[^][]*\]|[\\_*].|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_LOCALE_ID = re.compile(r"\[\$[^][-]*-([0-9a-f]{1,8})\]", re.IGNORECASE)
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str) -> str:
    number_format = _REGIONAL.get(number_format, number_format)[:MAX_FORMAT_LENGTH]
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    # ";;;" is how a single cell is hidden.
    if value is None or (len(sections) == 4 and not sections[3] and isinstance(value, str)):
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), sections, _locale(number_format))
    if isinstance(value, date | time | timedelta):
        return _moment(value, sections[0], _locale(number_format))
    return str(value)


def _locale(number_format: str) -> Locale:
    found = _LOCALE_ID.search(number_format)
    name = locale.windows_locale.get(int(found[1], 16) & 0xFFFF, "en") if found else "en"
    return Locale.parse(name if localedata.exists(name) else "en")


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": " ", "[": ""}.get(token[0], token)


def _number(value: Decimal, sections: list[list[str]], where: Locale) -> str:
    tokens, sign = _section(value, sections[:3])
    value = abs(value)
    places = [place for place, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        plain = f"{value.normalize():f}"
        text = "".join(plain if token.lower() in ("general", "@") else _literal(token) for token in tokens)
        return sign + text if plain in text else text
    first, last = places[0] - (tokens[places[0] - 1] == "."), places[-1] + 1
    before, body, after = tokens[: max(first, 0)], tokens[max(first, 0) : last], tokens[last:]
    while after[:1] == [","]:
        value, after = value / 1000, after[1:]
    value *= 100 ** tokens.count("%")
    if "/" in body or after[:1] == ["/"]:
        whole, part = divmod(Fraction(value).limit_denominator(100), 1)
        return sign + "".join(map(_literal, before)) + (f"{whole or ''} {part or ''}".strip() or "0")
    is_scientific = any(token.lower() in ("e+", "e-") for token in body)
    digits = f"{value.normalize():f}" if is_scientific else _digits(value, body, where)
    return sign + "".join([*map(_literal, before), digits, *map(_literal, after)]).strip()


def _section(value: Decimal, sections: list[list[str]]) -> tuple[list[str], str]:
    """The part of a format that applies, and the sign that it does not show by itself."""
    sign = "-" if value < 0 else ""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(conditions):
        met = (not found or _COMPARISONS[found[1]](value, Decimal(found[2])) for found in conditions)
        return next((tokens for tokens, is_met in zip(sections, met, strict=True) if is_met), ["General"]), sign
    if value < 0 and len(sections) > 1:
        return sections[1], ""
    return sections[2] if value == 0 and len(sections) > 2 else sections[0], sign


def _digits(value: Decimal, body: list[str], where: Locale) -> str:
    point = body.index(".") if "." in body else len(body)
    mask, decimals = body[:point], [token for token in body[point:] if token in _DIGITS]
    whole, _, fraction = f"{_EXACT.quantize(value, Decimal(10) ** -len(decimals)):f}".partition(".")
    whole = whole.lstrip("0").zfill(mask.count("0"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in mask:
        whole = f"{int(whole):,}".replace(",", get_group_symbol(where)) if whole else ""
    else:
        # From the right, since a mask may hold other signs, as a phone number's does.
        filled = ""
        for token in reversed(mask):
            whole, filled = (whole[:-1], whole[-1:] + filled) if token in _DIGITS else (whole, _literal(token) + filled)
        whole += filled
    return whole + (get_decimal_symbol(where) + fraction if fraction else "")


def _moment(value: date | time | timedelta, tokens: list[str], where: Locale) -> str:
    start = datetime.combine(date(1900, 1, 1), time())
    if isinstance(value, timedelta):
        moment = start + value
    elif isinstance(value, time):
        moment = datetime.combine(start, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if {"am/pm", "a/p"} & set(codes) else moment.hour
    seconds = round((moment - start).total_seconds())
    months, days = where.months["format"], where.days["format"]
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    parts = {letter * width: f"{number:0{width}}" for letter, number in numbers.items() for width in (1, 2)} | {
        "yy": f"{moment:%y}",
        "yyyy": str(moment.year),
        "mmm": months["abbreviated"][moment.month],
        "mmmm": months["wide"][moment.month],
        "ddd": days["abbreviated"][moment.weekday()],
        "dddd": days["wide"][moment.weekday()],
        **dict.fromkeys(("am/pm", "a/p"), "PM" if moment.hour >= 12 else "AM"),
        **{f"[{unit * width}]": str(seconds // 60**n) for n, unit in enumerate("smh") for width in (1, 2)},
    }
    units = [(place, code.strip("[]")[0]) for place, code in enumerate(codes) if code in parts]
    texts = [parts.get(code) or _literal(token) for code, token in zip(codes, tokens, strict=True)]
    # "m" means minutes after hours or before seconds.
    for (_, before), (place, _), (_, after) in zip([(0, ""), *units], units, [*units[1:], (0, "")], strict=False):
        if codes[place] in ("m", "mm") and (before == "h" or after == "s"):
            texts[place] = f"{moment.minute:0{len(codes[place])}}"
    return "".join(texts)

"""Numbers, however they are spelled."""

import re
from decimal import Decimal

from showround.llm.claims.words import any_of

# Not those that are ordinary words in another of these languages, such as "sept", "once", "elf" and "seize".
_NAMES = (
    "two zwei deux",
    "three drei trois",
    "four vier quatre cuatro",
    "five funf cinq cinco",
    "six sechs seis",
    "seven sieben siete",
    "eight acht huit ocho",
    "nine neun nueve",
    "ten zehn dix diez",
    "eleven onze",
    "twelve zwolf douze doce",
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = (
    {"one": 1}
    | {name: value for value, names in enumerate(_NAMES, 2) for name in names.split()}
    | {name: 10 * value for value, name in enumerate(_TENS, 2)}
)
_POWERS = {"hundredth": -2, "hundred": 2, "k": 3, "thousand": 3, "m": 6, "million": 6, "billion": 9}

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_BUT_ONE = "|".join(name for name in _VALUES if name != "one")
# "One" is far more often a pronoun, so it counts only before one of these.
_AFTER_ONE = r"dollar|euro|pound|hundred|thousand|million|year|month|week|hour|[ap]\.?m\b|o'clock"
_IN_WORDS = any_of(
    rf"\b(?P<tens>{'|'.join(_TENS)})[- ](?P<units>{_UNITS})\b",
    rf"\b(?P<name>{_BUT_ONE}|one(?= (?:{_AFTER_ONE})))\b",
)
_AND_A_HALF = any_of(r"(?<=\d) and a half\b")

NUMBER = r"\d{1,3}(?:[ ']\d{3})+(?![\d:])|\d+(?:[.,]\d+)*"
SCALE = r"(?:(?-i:[kK]|M)| ?(?:hundred|thousand|million|billion)(?:s|en)?)\b"
_GROUPED = re.compile(r"\d{1,3}(?P<mark>[., '])\d{3}((?P=mark)\d{3})*(?P<fraction>(?!(?P=mark))[.,]\d+)?")
_DECIMAL = re.compile(r"\d{1,30}([.,]\d{1,30})?")


def in_digits(text: str) -> str:
    return _AND_A_HALF.sub(".5", _IN_WORDS.sub(_digits, text))


def readings(number: str, scale: str | None = None) -> frozenset[str]:
    """1,250 is 1250 in London and 1.25 in Berlin. What is no quantity, such as 3.12.2, stays as written."""
    amounts = []
    if grouped := _GROUPED.fullmatch(number):
        amounts.append(Decimal(number.replace(grouped["mark"], "").replace(",", ".")))
    if _DECIMAL.fullmatch(number):
        amounts.append(Decimal(number.replace(",", ".")))
    power = _POWERS.get(re.sub(r"(s|en)\Z", "", (scale or "").strip().lower()), 0)
    return frozenset(f"{amount.scaleb(power).normalize():f}" for amount in amounts) or frozenset({number})


def _digits(found: re.Match[str]) -> str:
    return str(sum(_VALUES.get(name.lower(), 0) for name in found.groups() if name))

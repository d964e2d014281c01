"""Find every price, time, date, figure and address in a text."""

import re
from collections.abc import Callable, Iterator

from showround.llm.claims.calendar import MONTH, MONTHS
from showround.llm.claims.figure import CENTS, Edge, Figure
from showround.llm.claims.numbers import NUMBER, SCALE, in_digits, readings
from showround.llm.claims.times import find_times
from showround.llm.claims.units import is_measure, unit_of
from showround.llm.claims.words import any_of, plain

_DAY, _YEAR = r"(?:3[01]|[12]\d|0?[1-9])", r"(?:1[89]|2[01])\d\d"

# A bare name counts as an address only with one of these, since `main.py` and `Node.js` are none.
_DOMAINS = (
    "com|org|net|io|dev|app|edu|gov|info|biz|co|uk|de|fr|be|nl|es|it|eu|ch|at|ca|au|us|me|ai|xyz|shop|example|test"
)
WEB_ADDRESS = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|(?i:https?://|ftp://|www\.)[^\s<>\"`]*[^\s<>\"`.,;:!?)\]'*]"
    rf"|(?:[A-Za-z0-9-]+\.)+(?:{_DOMAINS})\b(?![(\w-]|\.\w)(?:/[^\s<>\"`]*[^\s<>\"`.,;:!?)\]'*])?)"
)
_THIS_MACHINE = re.compile(r"(?:https?://)?\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b(?![.@-]\w)(?::\d+)?(?:/\S*)?")
_PHONE = re.compile(r"(?<![\w$€£.,])(?:\+ ?)?(?:\((?=\d+\)))?\d(?:[ ./()-]{0,3}\d){6,14}(?![\d:%]|[.,]\d| ?[$€£])")
_NO_PHONE = any_of(
    rf"^{_YEAR}\D+{_YEAR}\b",  # 1883-1969
    r"(?<![.\d])\d+\.\d\d?\b(?!\.\d)",  # a row of prices
    r"^\d{1,3}(?:[ .]\d{3})+$",  # 1 250 000
    r"^\d{1,2}\.\d+\.\d+$",  # a version
)
_STREET = re.compile(
    r"\b([A-Z][A-Za-z]+) (?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Strasse)\b"
    r"|\b([A-Z][\w-]+)(?:strasse|str\b|allee|gasse|straat)"
    r"|\b(?i:rue|chaussee|calle) (?:(?:de la|de|du|des) |d')?([A-Z]\w+)"
)

HUNDREDTHS = "¢"
_CURRENCIES = {
    "$": "usd|dollars?|bucks",
    "€": "euros?|eur",
    "£": "gbp|pounds?",
    "¥": "jpy|yen",
    "₹": "inr|rupees?",
    "chf": "chf",
    HUNDREDTHS: "cents?|centimes?|pence",
}
_SIGN = r"[$€£¥₹]|\b(?:usd|eur|gbp|chf|inr|jpy)(?![a-z])"
_PRICE = re.compile(
    rf"(?P<before>{_SIGN}) ?(?P<amount>\d+(?:[.,]\d+)*)(?P<scale>{SCALE})?"
    rf"|(?<![\d.,])(?P<number>{NUMBER})(?P<times>{SCALE})?(?:,-)? ?"
    rf"(?P<after>[$€£¥₹](?!\d)|(?:{'|'.join(_CURRENCIES.values())})\b)",
    re.IGNORECASE,
)

_NTH = r"(?:st|nd|rd|th|er)?"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?P<year>{_YEAR})[-/](?P<month>1[0-2]|0[1-9])[-/](?P<day>{_DAY})(?!\d)",
        rf"(?<![\d.])(?P<day>{_DAY})(?P<mark>[./-])(?P<month>{_DAY})(?P=mark)(?P<year>{_YEAR})\b",
        rf"(?<![\d./])(?P<month>1[0-2]|0?[1-9])/(?P<year>{_YEAR})\b",
        rf"\b(?P<name>{MONTH})\.? (?:the )?(?P<day>{_DAY}){_NTH}\b(?![:.]\d| ?[ap]\.?m\b)(?:,? (?P<year>{_YEAR})\b)?",
        rf"(?<![\d:.])\b(?P<day>{_DAY}){_NTH}\.?(?: of| de)? (?P<name>{MONTH})(?:\.?,?(?: de)? (?P<year>{_YEAR})\b)?",
        rf"\b(?P<name>{MONTH})\.?,?(?: of| de)? (?P<year>{_YEAR})\b",
    )
]

# Digits inside a name, as in S3 or x86, are no figure. "v2.1" and "Dal Makhani12,00" hold one.
_NUMBER = re.compile(
    rf"(?:(?<![\w.,])|(?<=\bv)|(?<=\D[.,_])|(?<=^[.,])|(?<=[^\W\d])(?=\d+[.,]\d\d\b)|(?<=[\u3040-\u9fff]))"
    rf"(?P<number>{NUMBER})(?P<scale>{SCALE})?(?=(?:{_NTH}\b)?\+?[ -]?(?P<unit>%|[^\W\d_]*))",
    re.IGNORECASE,
)
_PERCENT = ("%", "percent", "prozent")
_RANGE_BEFORE = re.compile(r"\d ?[$€£]? ?(-|to|bis) ?\Z")
_RANGE_AFTER = re.compile(r" ?(-|to|bis) ?[$€£]?\d")
BLANK = "\x01"


def prepared(text: str) -> str:
    """The form of a text in which figures are looked for."""
    return " ".join(in_digits(plain(text)).split())


def find_figures(text: str) -> list[Figure]:
    """In a `prepared` text. What one finder takes is blanked for the next, so a date is not also three numbers."""
    figures: list[Figure] = []
    text = _THIS_MACHINE.sub(lambda found: BLANK * len(found[0]), text)
    finders: list[Callable[[str], Iterator[Figure]]] = [_web_addresses, _streets]
    if any(letter.isdigit() for letter in text):
        finders += [_prices, *map(_date_finder, _DATES), find_times, _phones, _numbers]
    else:
        finders.append(find_times)
    for finder in finders:
        found = list(finder(text))
        text = blanked(text, found)
        figures += found
    return sorted(figures, key=lambda figure: figure.start)


def blanked(text: str, figures: list[Figure]) -> str:
    for figure in figures:
        text = text[: figure.start] + BLANK * (figure.end - figure.start) + text[figure.end :]
    return text


def web_key(address: str) -> str:
    """Without what leads to the same place either way."""
    return re.sub(r"^(\w+://|mailto:)?(www\.)?", "", address.strip().lower()).rstrip("/")


def phone_key(number: str) -> str:
    return re.sub(r"\D", "", number.replace("(0)", "")).lstrip("0")


def _web_addresses(text: str) -> Iterator[Figure]:
    for found in WEB_ADDRESS.finditer(text):
        yield Figure("web", *found.span(), frozenset({web_key(found[0])}))


def _streets(text: str) -> Iterator[Figure]:
    for found in _STREET.finditer(text):
        yield Figure("street", *found.span(), frozenset(name.lower() for name in found.groups() if name))


def _phones(text: str) -> Iterator[Figure]:
    for found in _PHONE.finditer(text):
        if not _NO_PHONE.search(found[0]):
            key = frozenset({phone_key(found[0])})
            yield Figure(
                "phone", *found.span(), key, key | {group.lstrip("0") for group in re.findall(r"\d+", found[0])}
            )


def _prices(text: str) -> Iterator[Figure]:
    for found in _PRICE.finditer(text):
        amounts = readings(found["amount"] or found["number"], found["scale"] or found["times"])
        said = (found["before"] or found["after"]).lower()
        currency = next((sign for sign, names in _CURRENCIES.items() if re.fullmatch(names, said)), said)
        if currency == HUNDREDTHS:
            amounts, currency = readings(found["number"], "hundredth"), ""
        yield Figure("price", *found.span(), amounts, amounts, currency, _edge(text, found))


def _date_finder(pattern: re.Pattern[str]) -> Callable[[str], Iterator[Figure]]:
    return lambda text: (figure for found in pattern.finditer(text) for figure in _date_parts(found))


def _date_parts(found: re.Match[str]) -> Iterator[Figure]:
    """A figure for the day and another for the year, each with the month, since either may be left out."""
    parts = found.groupdict()
    if parts.get("name") == "may":
        return
    month = MONTHS.get(parts["name"].lower(), 0) if "name" in parts else int(parts["month"])
    day = int(parts.get("day") or 0)
    orders = [(month, day), (day, month)] if "mark" in parts else [(month, day)]
    if day:
        values, digits = zip(*((f"{month}/{day}", str(day)) for month, day in orders), strict=True)
        yield Figure("date", *found.span(), frozenset(values), frozenset(digits))
    if year := parts["year"]:
        yield Figure("date", *found.span(), frozenset(f"{month}/{year}" for month, _ in orders), frozenset({year}))


def _numbers(text: str) -> Iterator[Figure]:
    for found in _NUMBER.finditer(text):
        values = readings(found["number"], found["scale"])
        unit = "%" if found["unit"].lower() in _PERCENT else unit_of(found["unit"])
        if unit != "%" and not is_measure(unit) and re.fullmatch(r"\d+[.,]\d\d", found["number"]):
            unit = CENTS
        yield Figure("number", *found.span(), values, values, unit, _edge(text, found))


def _edge(text: str, found: re.Match[str]) -> Edge | None:
    if _RANGE_BEFORE.search(text[max(0, found.start() - 8) : found.start()]):
        return "end"
    return "start" if _RANGE_AFTER.match(text, found.end()) else None

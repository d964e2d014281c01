"""Email, web and street addresses and phone numbers, which are known by their shape."""

import re
from collections.abc import Iterator
from functools import cache

from showround.text.values.model import Address, Email, Phone, Url, Value
from showround.text.values.tokens import Lexicon, lexicon, plain

_AT, _DOT = r" ?[\[(]at[\])] ?", r" ?[\[(]dot[\])] ?"
_EMAIL = re.compile(
    rf"(?<![\w.+@-])\w[\w.+'-]{{0,63}}+(?:@|{_AT})(?:[\w-]{{1,63}}+(?:\.|{_DOT})){{1,6}}[a-z]{{2,24}}\b",
    re.ASCII | re.IGNORECASE,
)
# A bare name counts as an address only with one of these, since "main.py" and "Node.js" are none.
_DOMAINS = "com|org|net|io|dev|app|edu|gov|info|biz|co|uk|de|fr|be|nl|es|it|pt|br|jp|eu|ch|at|ca|au|us|me|ai|xyz|shop"
_ENDING = rf"\.(?:{_DOMAINS}|example|test)\b"
_PATH = r"[^\s\0<>\"`\u3000-\u9fff]{0,2000}[^\s\0<>\"`\u3000-\u9fff.,;:!?)\]'*]"
_URL = re.compile(
    rf"(?<![\w.+@-])(?:(?i:https?://|ftp://|www\.){_PATH}"
    rf"|[A-Za-z0-9-]{{1,63}}+(?:\.[A-Za-z0-9-]{{1,63}}+){{0,5}}{_ENDING}(?![(\w-]|\.\w)(?:/{_PATH})?)",
    re.ASCII,
)
_MAY_HAVE_URL = re.compile(rf"://|(?i:www\.)|{_ENDING}", re.ASCII)
_PHONE = re.compile(
    r"(?=[\d+(])(?<![\w$€£#/.+-])(?<!\d[,:])"
    r"(?:(?:\+?1[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[.-]\d{4}|(?:\+ ?)?(?:\((?=\+?\d+\))\+?)?\d(?:[ ./()-]{0,3}\d){6,14})"
    r"(?![\w%@]|[.,:]\d| ?[$€£])",
    re.ASCII,
)
_NO_PHONE = re.compile(
    r"^\(?(?:1[89]|20)\d\d\b"  # a year
    r"|\b(?:(?:19|20)\d\d-\d\d-\d\d|(?<![\d./-])\d\d?([./-])\d\d?\1(?:19|20)\d\d)\b"  # a date
    r"|^\d\d?[./](?:19|20)\d\d ?-"  # a range of months
    r"|(?<![.\d])\d+\.\d\d?\b(?!\.\d)|^\d+\.\d+$"  # decimals
    r"|^\d{1,3}(?:[ .]\d{3})*[ .]000$"  # thousands
    r"|^\d{1,3}(?:\.\d{1,3}){2,3}$"  # a version or an IP address
)
# What a phone number looks like where no word says that it is one.
_PHONE_ALONE = re.compile(r"[+(].*|0(?:\D*\d){8,}|(?:1\D|\d\d )?\d{3}(?:\D+\d{2,4}){2,}|\d{10,11}|\d{3}-\d{4}")
_PHONE_CUE_REACH = 30
_POSTCODE = r"\b[A-Z]{2},? \d{5}(?:-\d{4})?\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\d?\b|〒 ?\d{3}-?\d{4}"
_NAME = r"[A-ZÀ-Þ][\w.'-]{0,30}+"
_HOUSE = r"\d{1,5}[a-zA-Z]?\b"
DIGIT = re.compile(r"\d")
_MAY_HAVE_PHONE = re.compile(r"\d(?:[ ./()-]{0,3}\d){6}")


def _any_of(words: list[str]) -> str:
    return f"(?i:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


@cache
def _address_patterns(words: Lexicon) -> tuple[re.Pattern[str], str]:
    """For an address, and for a street's name with or without a number, which reading a page never needs."""
    after, before, ending = (_any_of(words.words(f"street_{place}")) for place in ("after", "before", "endings"))
    leading = rf"{before} ?(?:[a-zà-ÿ]{{1,5}}[ ']){{0,2}}({_NAME})"
    joined = rf"(?:({_NAME}) |([A-ZÀ-Þ][\w-]{{1,30}}?)){ending}"
    address = (
        rf"\b{_HOUSE},? (?:(?:(?:{_NAME}|\d+[a-z]{{2}}) ){{1,4}}{after}\b|{leading}(?: {_NAME}){{0,3}})"
        rf"|\b(?:{joined} ?|{leading}(?: [^\W\d][\w.'-]{{0,30}}+){{0,4}},? (?:n[o°]\.? ?)?){_HOUSE}"
        rf"|{_POSTCODE}|(?<![\w#.,-])\d{{5}} [A-ZÀ-Þ][a-zß-ÿ]{{2,30}}"
    )
    return re.compile(address), rf"\b(?:({_NAME}) (?=[A-Z]){after}\b|{joined}(?!\w)|{leading})"


def street_names(text: str, lang: str) -> frozenset[str]:
    """ "baker", of "on Baker Street"."""
    found = re.findall(_address_patterns(lexicon(lang))[1], plain(text))
    return frozenset("".join(names).lower().rstrip(".-") for names in found)


def _emails(text: str) -> Iterator[Value]:
    for found in _EMAIL.finditer(text):
        address = re.sub(_DOT, ".", re.sub(_AT, "@", found[0].lower()))
        yield Email(address, start=found.start(), end=found.end())


def _urls(text: str) -> Iterator[Value]:
    for found in _URL.finditer(text):
        address = re.sub(r"^(\w+://)?(www\.)?", "", found[0].lower()).rstrip("/")
        yield Url(address, start=found.start(), end=found.end())


@cache
def _phone_cue(words: Lexicon) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){_any_of(words.words('phone'))}(?![a-z])\D*$")


def _phones(text: str, words: Lexicon) -> Iterator[Value]:
    for found in _PHONE.finditer(text):
        before = text[max(0, found.start() - _PHONE_CUE_REACH) : found.start()]
        if _NO_PHONE.search(found[0]) or not (_PHONE_ALONE.fullmatch(found[0]) or _phone_cue(words).search(before)):
            continue
        digits = re.sub(r"\D", "", found[0].replace("(0)", ""))
        is_international = "+" in found[0] or digits.startswith("00") or re.match(r"1\D+\d{3}\D", found[0])
        country, digits = _split_country(digits.lstrip("0")) if is_international else ("", digits)
        if digits := digits.lstrip("0"):
            yield Phone(digits, country, start=found.start(), end=found.end())


def _split_country(digits: str) -> tuple[str, str]:
    """Only for international numbers: a national one cannot be checked without knowing its country."""
    import phonenumbers  # Most texts have no such number.

    try:
        number = phonenumbers.parse(f"+{digits}")
    except phonenumbers.NumberParseException:
        return "", ""
    return str(number.country_code), str(number.national_number)


def _addresses(text: str, words: Lexicon) -> Iterator[Value]:
    for found in _address_patterns(words)[0].finditer(text):
        written = found[0].rstrip(".")
        yield Address(written, start=found.start(), end=found.start() + len(written))


def read_contacts(plain_text: str, lang: str) -> tuple[list[Value], str]:
    """The values, and the text with each blotted out, so that a phone number is not also three numbers."""
    values: list[Value] = []
    text, words = plain_text, lexicon(lang)
    if "@" in text or "at]" in text.lower() or "at)" in text.lower():
        text = _take(_emails(text), text, values)
    if "." in text and _MAY_HAVE_URL.search(text):
        text = _take(_urls(text), text, values)
    if DIGIT.search(text):
        text = _take(_addresses(text, words), text, values)
        if _MAY_HAVE_PHONE.search(text):
            text = _take(_phones(text, words), text, values)
    return values, text


def _take(found: Iterator[Value], text: str, values: list[Value]) -> str:
    pieces, end = [], 0
    for value in found:
        values.append(value)
        pieces += [text[end : value.start], "\0".ljust(value.end - value.start)]
        end = value.end
    return "".join([*pieces, text[end:]])

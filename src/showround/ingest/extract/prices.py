"""Figures that styles and scripts complete: raised cents, old prices, a monthly and yearly switch, and counters."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from showround.ingest.document import siblings
from showround.ingest.extract import wording
from showround.ingest.extract.looks import hyphenated
from showround.text.values import Money, find

MONTHLY, YEARLY = "monthly", "yearly"

CENTS = re.compile(r"[.,]?\d\d")
_WHOLE_AMOUNT = re.compile(r"(?<![\d.,])(\d{1,7}(?:([.,])\d{3})*)([.,]?) ?([^\w\s]?) ?$")
_BARE_AMOUNTS = re.compile(r"[1-9]\d{0,2}(?:\.\d)?(?: ?/ ?[1-9]\d{0,2}(?:\.\d)?){0,2}")
_CONTEXT = 24
_PERIOD = re.compile(r"(?<![a-z])(?:(month(?:ly)?)|year(?:ly)?|annual(?:ly)?)(?![a-z])")
_NEGATED = re.compile(r"!(?!=)|!=|false|hid(?:e|den)")
_UNITS = {MONTHLY: "month", YEARLY: "year"}
_LONGEST_PRICE = 40
_NEAREST_SIBLINGS = 4
_END_ATTRIBUTES = ("data-count", "data-target", "data-to", "data-number", "data-end", "data-purecounter-end")
_ZERO = re.compile(r"\s*0(?![\d.,:])")
_NUMBER = re.compile(r"\d[\d.,]*")


def has_price(text: str, lang: str) -> bool:
    return bool(find(Money, text, lang))


def is_currency_sign(text: str) -> bool:
    return len(text) == 1 and unicodedata.category(text) == "Sc"


def with_cents(before: str, cents: str, after: str, lang: str) -> str:
    """The text up to and with the cents: "$12.50" for "$12" and "50". Empty unless that makes a price."""
    if not (whole := _WHOLE_AMOUNT.search(before, max(len(before) - _CONTEXT, 0))):
        return ""
    amount, thousands, written, sign = whole.groups("")
    if sign and not is_currency_sign(sign):
        return ""
    mark = cents[:-2] or written or {",": ".", ".": ","}.get(thousands) or wording.phrase("decimal_mark", lang)
    joined = f"{before[: whole.start()]}{amount}{mark}{cents[-2:]}{sign}"
    near = joined[-_CONTEXT:]
    prices = find(Money, near + after[:_CONTEXT], lang)
    is_price = any(price.currency and price.start < len(near) <= price.end for price in prices)
    return joined if is_price or cents[:-2] or written else ""


def spelled_as_prices(text: str) -> str:
    """ "3.50 / 11.00" for "3.5/11". With its cents, a bare number reads as a price wherever the text goes."""
    if not _BARE_AMOUNTS.fullmatch(bare := text.strip()):
        return text
    return text.replace(bare, " / ".join(f"{float(amount):.2f}" for amount in bare.split("/")))


def is_beside_new_price(old: LexborNode, lang: str) -> bool:
    """A theme may give a lone price the class of an old one."""
    after, before = _first_text(siblings(old, "next")), _first_text(siblings(old, "prev"))
    own = find(Money, old.text(), lang)
    others = [price for text in (before, after) for price in find(Money, text[: 4 * _LONGEST_PRICE], lang)]
    return len(own) == 1 and any(price.amount < own[0].amount for price in others)


def _first_text(nodes: Iterator[LexborNode]) -> str:
    return next(filter(None, ((node.text() or "").strip() for node in islice(nodes, _NEAREST_SIBLINGS))), "")


class Switch(NamedTuple):
    """What a monthly and yearly switch changes, by each element's `mem_id`."""

    periods: dict[int, str]
    """Elements that are shown for one period."""
    amounts: dict[int, dict[str, str]]
    """Elements whose text a script takes from their data attributes."""


def find_switch(tree: LexborHTMLParser) -> Switch:
    switch = Switch({}, {})
    if not (b"onth" in tree.raw_html and (b"year" in (html := tree.raw_html.lower()) or b"annual" in html)):
        return switch
    by_parent: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for node in tree.css("body :not(a)"):
        attributes = node.attributes
        if not (attributes and node.parent):
            continue
        data = {_period(name): value for name, value in attributes.items() if name.startswith("data-") and value}
        amounts = {period: data[period] for period in (MONTHLY, YEARLY) if _is_amount(data.get(period, ""))}
        if YEARLY in amounts and _is_amount(shown := node.text().strip()):
            switch.amounts[node.mem_id] = {MONTHLY: amounts.get(MONTHLY, shown), YEARLY: amounts[YEARLY]}
        elif period := _shown_period(attributes):
            by_parent[node.parent.mem_id][node.mem_id] = period
    for group in by_parent.values():
        if len(set(group.values())) > 1:
            switch.periods.update(group)
    return switch


def _is_amount(text: str) -> bool:
    return len(text) <= _LONGEST_PRICE and any(map(str.isdigit, text))


def _shown_period(attributes: Mapping[str, str | None]) -> str:
    for name, value in attributes.items():
        if name in ("class", "id", "x-show", "v-show") or name.startswith("data-"):
            said = f"{name} {value or ''}"
            if period := _period(said):
                is_inverse = name.endswith("-show") and _NEGATED.search(said)
                return (YEARLY if period == MONTHLY else MONTHLY) if is_inverse else period
    return ""


@lru_cache(maxsize=4096)
def _period(name: str) -> str:
    if not ("onth" in name or "year" in name or "Year" in name or "nnual" in name):
        return ""
    periods = {MONTHLY if month else YEARLY for month in _PERIOD.findall(hyphenated(name))}
    # "yearly-per-month" is the yearly price.
    return YEARLY if YEARLY in periods else next(iter(periods), "")


def switched_prices(pieces: list[str], periods: Mapping[int, str], lang: str) -> str:
    """The line that these pieces make, where those at the places in `periods` are shown for only one period."""
    start, end = min(periods), max(periods) + 1
    amounts = {
        period: " ".join("".join(pieces[at] for at in range(start, end) if periods.get(at, period) == period).split())
        for period in dict.fromkeys(periods.values())
    }
    return _both_prices("".join(pieces[:start]), amounts, "".join(pieces[end:]), lang) or "".join(pieces)


def _both_prices(before: str, amounts: Mapping[str, str], after: str, lang: str) -> str:
    """Each is written out with the currency and unit that they share, and labelled. Empty if there is no price."""
    first = amounts.get(MONTHLY) or amounts[YEARLY]
    line = f"{before}{first}{after}"
    start, end = len(before), len(before) + len(first)
    price = next((each for each in find(Money, line, lang) if each.start < end and start < each.end), None)
    if price is None:
        return ""
    lead, tail = line[min(price.start, start) : start], line[end : max(price.end, end)]
    labelled = []
    for period, amount in amounts.items():
        text = f"{lead}{amount}{tail}"
        found = find(Money, text, lang)
        if period == YEARLY and found and found[0].amount > price.amount and price.unit == _UNITS[MONTHLY]:
            # The script changes "a month" too, where the amount is that of a whole year.
            text = f"{lead}{amount}{_currency_in(tail)}"
            found = find(Money, text, lang)
        says_so = not found or found[0].unit == _UNITS[period]
        labelled.append(text if says_so else wording.phrase(period, lang).format(price=text))
    return f"{before[: len(before) - len(lead)]}{', '.join(labelled)}{after[len(tail) :]}"


def _currency_in(tail: str) -> str:
    sign = tail.lstrip()[:1]
    return tail[: tail.index(sign) + 1] if is_currency_sign(sign) else ""


def around_amount(shown: str, amounts: Mapping[str, str]) -> tuple[str, str]:
    """What a script leaves of "$15/mo" when it puts a bare number in its place."""
    number = _NUMBER.search(shown)
    if number and all(map(_NUMBER.fullmatch, amounts.values())):
        return shown[: number.start()], shown[number.end() :]
    return "", ""


def counted(text: str, node: LexborNode) -> str:
    """What a text node that starts at zero reads once a script has counted it up."""
    if not _ZERO.match(text) or node.parent is None:
        return text
    ends = (node.parent.attributes.get(name) or "" for name in _END_ATTRIBUTES)
    return text.replace("0", next(filter(_NUMBER.fullmatch, ends), "0"), 1)

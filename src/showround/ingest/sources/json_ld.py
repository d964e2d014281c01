"""The schema.org data that pages carry for search engines, which often holds hours, prices and an address."""

import html
import json
import re
from collections.abc import Iterator

from showround.ingest.sources.data import facts_of, label_of
from showround.ingest.sources.parsing import Data, as_data
from showround.ingest.sources.source import Fact, wording

# These describe the page and not its subject; only what they say the page is about is read.
PAGE_TYPE = re.compile(r"\w*(Page|Article|Posting|Action|Object)|WebSite|BreadcrumbList|SiteNavigationElement|WP\w+")
SUBJECT_KEYS = ("@graph", "mainEntity")
UNSPOKEN_KEYS = {"image", "logo", "photo", "thumbnailUrl", "url", "mainEntityOfPage", "isPartOf", "inLanguage", "geo"}

ADDRESS_KEYS = ("streetAddress", "addressLocality", "addressRegion", "postalCode", "addressCountry")
# The values of schema.org, in any language.
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAY_CODE = "Mo|Tu|We|Th|Fr|Sa|Su"
DAY_CODES = DAY_CODE.split("|")
DAY_RANGE = re.compile(rf"\b({DAY_CODE})\b(?:\s*-\s*({DAY_CODE})\b)?")
HOURS_RULE = re.compile(rf"((?:\b(?:{DAY_CODE})\b[-,\s]*)+)(\d[-\d:,\s]*\d)")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def json_ld_facts(script: str) -> list[Fact]:
    """Raises `ValueError` for a script that is not JSON."""
    try:
        # Not strict: templates leave line breaks inside strings, and search engines accept them.
        data = as_data(json.loads(script, parse_float=str, parse_int=str, strict=False))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    return [fact for thing in _things(data) for fact in _facts(thing)]


def _things(data: Data) -> Iterator[dict[str, Data]]:
    for node in _listed(data):
        if not isinstance(node, dict):
            continue
        types = [str(name) for name in _listed(node.get("@type", []))]
        if types and ("JobPosting" in types or not any(map(PAGE_TYPE.fullmatch, types))):
            yield node
        else:
            for key in SUBJECT_KEYS:
                yield from _things(node.get(key, []))


def _facts(thing: dict[str, Data]) -> Iterator[Fact]:
    rest = dict(thing)
    hours = [*_hours(rest.pop("openingHoursSpecification", [])), *_short_hours(rest.pop("openingHours", []))]
    plain = _plain(rest)
    if isinstance(plain, dict):
        yield from facts_of([plain], label_of(str(_listed(thing["@type"])[0])))
    if hours:
        name = _plain(thing.get("name", ""))
        yield Fact(wording("hours"), "\n".join(dict.fromkeys(hours)), headings=(str(name),) if name else ())


def _plain(data: Data) -> Data:
    """Without schema.org's wrapping: an address is one line, and a thing that is only a name is that name."""
    if isinstance(data, bool):
        return data
    if isinstance(data, str):
        if term := re.fullmatch(r"https?://schema\.org/(\w+)", data):
            return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", term[1]).capitalize()
        return " ".join(html.unescape(TAG.sub(" ", data)).split())
    if isinstance(data, list):
        return [_plain(entry) for entry in data]
    kept = {key: _plain(value) for key, value in data.items() if key[:1] != "@" and key not in UNSPOKEN_KEYS}
    if data.get("@type") == "PostalAddress":
        return ", ".join(str(kept[key]) for key in ADDRESS_KEYS if kept.get(key))
    if kept.get("price") and kept.get("priceCurrency"):
        kept["price"] = f"{kept['price']} {kept.pop('priceCurrency')}"
    if "acceptedAnswer" in kept:
        kept["answer"] = kept.pop("acceptedAnswer")
    for wrapper in ("name", "text"):
        if set(kept) == {wrapper}:
            return kept[wrapper]
    return {re.sub("^has(?=[A-Z])", "", key, count=1) if key != "hasMenuItem" else "": kept[key] for key in kept}


def _hours(specifications: Data) -> Iterator[str]:
    for rule in _listed(specifications):
        if not isinstance(rule, dict):
            continue
        opens, closes = (re.sub(r"^(\d\d?:\d\d):00", r"\1", str(rule.get(key, ""))) for key in ("opens", "closes"))
        # Equal times, or none, are how schema.org says "closed".
        times = wording("closed") if not opens or opens == closes else f"{opens}–{closes}".rstrip("–")
        ends = dict.fromkeys(str(rule[key]) for key in ("validFrom", "validThrough") if rule.get(key))
        season = wording("until").join(ends)
        for day in _listed(_plain(rule.get("dayOfWeek", ""))):
            if when := ", ".join(filter(None, [str(day), season])):
                yield f"{when}: {times}"


def _short_hours(rules: Data) -> Iterator[str]:
    """ "Mo-We 09:00-17:00" is spelled out, since visitors ask about Tuesday."""
    for rule in map(str, _listed(rules)):
        if rule and HOURS_RULE.sub("", rule).strip(" ,;"):
            yield rule
            continue
        for days, times in HOURS_RULE.findall(rule):
            for first, last in DAY_RANGE.findall(days):
                start = DAY_CODES.index(first)
                length = (DAY_CODES.index(last or first) - start) % 7 + 1
                yield from (f"{DAYS[(start + step) % 7]}: {times.replace('-', '–')}" for step in range(length))


def _listed(data: Data) -> list[Data]:
    return data if isinstance(data, list) else [data]

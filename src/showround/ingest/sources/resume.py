"""JSON Resume (jsonresume.org), reworded as a person would say it."""

import re
from collections.abc import Iterator

from showround.ingest.sources.data import facts_of
from showround.ingest.sources.parsing import Data
from showround.ingest.sources.source import Fact, wording
from showround.languages import ENGLISH

# The keys that make an entry's title, by section.
TITLE_KEYS = {
    "work": ("position", "name", "company"),
    "volunteer": ("position", "organization"),
    "education": ("studyType", "area", "institution"),
    "languages": ("language",),
    "profiles": ("network",),
}

# Settings for themes, and what only a page can show.
UNSPOKEN_KEYS = {"meta", "image", "cv"}


def is_resume(data: Data) -> bool:
    if not isinstance(data, dict) or not isinstance(basics := data.get("basics"), dict):
        return False
    return "name" in basics or "work" in data or "education" in data


def resume_facts(resume: dict[str, Data]) -> Iterator[Fact]:
    sections = dict(resume)
    basics = sections.pop("basics")
    if isinstance(basics, dict):
        sections = _flat_basics(basics) | sections
    for key, value in sections.items():
        title_keys = TITLE_KEYS.get(key, ())
        joint = wording("at") if "position" in title_keys else ", "
        if isinstance(value, list):
            value = [_entry(entry, title_keys, joint) for entry in value]
        if key not in UNSPOKEN_KEYS:
            yield from facts_of({wording(key) if title_keys else key: value})


def month_name(month: int) -> str:
    """Not the calendar module's, which follows the server's locale."""
    from babel.dates import get_month_names

    return str(get_month_names(locale=ENGLISH)[month])


def month_of(date: str) -> str:
    """ "2021-03-15" reads "March 2021"; what is no ISO date stays as typed."""
    found = re.fullmatch(r"(\d{4})[-/](0?[1-9]|1[0-2])([-/]\d\d?([T ].*)?)?", date.strip())
    return f"{month_name(int(found[2]))} {found[1]}" if found else date.strip()


def period(start: str, end: str) -> str:
    first, last = month_of(start), month_of(end)
    return f"{first} – {last or wording('present')}" if first and first != last else last


def _flat_basics(basics: dict[str, Data]) -> dict[str, Data]:
    labels = {"label": wording("job_title"), "url": wording("website")}
    flat = {labels.get(key, key): value for key, value in basics.items()}
    if isinstance(location := flat.get("location"), dict):
        parts = (location.get(key) for key in ("address", "postalCode", "city", "region", "countryCode"))
        flat["location"] = ", ".join(str(part) for part in parts if part)
    return flat


def _entry(entry: Data, title_keys: tuple[str, ...], joint: str) -> Data:
    if not isinstance(entry, dict):
        return entry
    rest = {key: value for key, value in entry.items() if key not in UNSPOKEN_KEYS}
    title = joint.join(str(part) for key in title_keys if (part := rest.pop(key, "")))
    dates = period(str(rest.pop("startDate", "")), str(rest.pop("endDate", "")))
    date = month_of(str(rest.pop("date", "") or rest.pop("releaseDate", "")))
    reworded: dict[str, Data] = {"name": title, "dates": dates, "date": date}
    return {key: value for key, value in reworded.items() if value} | rest

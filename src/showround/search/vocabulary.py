"""What is known of a language's questions, from the files in `languages/`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from showround import languages
from showround.text.normalize import fold, whole_words
from showround.text.tokens import function_words, stem


@dataclass(frozen=True)
class Vocabulary:
    archive: re.Pattern[str]
    owner: str
    weekdays: tuple[str, ...]
    again: re.Pattern[str]
    pointing: re.Pattern[str]
    skipped: frozenset[str]
    light: frozenset[str]
    strict: frozenset[str]
    """Stems that an answer must have, since a guess could harm someone."""
    whether: re.Pattern[str]
    spellings: tuple[tuple[re.Pattern[str], str], ...]
    asks: Mapping[str, re.Pattern[str]]
    places: Mapping[str, re.Pattern[str]]
    synonyms: Mapping[str, frozenset[str]]
    """From a stem to the other terms for the same thing."""
    words: frozenset[str]
    """Every word listed, which are therefore no typing slips."""


@cache
def vocabulary(lang: str) -> Vocabulary:
    """A language without a file gets an empty vocabulary."""
    data = languages.table(lang, "search")
    groups = [fold(group).split() for group in data.get("synonyms", ())]
    skipped = function_words(lang) | set(fold(data.get("fillers", "")).split())
    light = frozenset(fold(data.get("light", "")).split())
    weekdays = tuple(data.get("weekdays", "").split())
    listed = {word for group in groups for word in group if word.isalpha()} | {fold(day.lower()) for day in weekdays}
    return Vocabulary(
        archive=whole_words(data.get("archive", "")),
        owner=data.get("owner", ""),
        weekdays=weekdays,
        again=whole_words(data.get("again", "")),
        pointing=whole_words(data.get("pointing", "")),
        skipped=skipped,
        light=light,
        strict=frozenset(stem(word, lang) for word in data.get("strict", "").split()),
        whether=whole_words(data.get("whether", "")),
        spellings=tuple((whole_words(written), meant) for written, meant in data.get("spellings", {}).items()),
        asks={kind: whole_words(pattern) for kind, pattern in data.get("asks", {}).items()},
        places={role: whole_words(pattern) for role, pattern in data.get("places", {}).items()},
        synonyms=_by_stem(groups, lang),
        words=skipped | light | listed,
    )


def _by_stem(groups: list[list[str]], lang: str) -> dict[str, frozenset[str]]:
    related: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        terms = {word if word.startswith("<") else stem(word, lang) for word in group}
        for term in terms:
            related[term] |= terms - {term}
    return {term: frozenset(others) for term, others in related.items()}

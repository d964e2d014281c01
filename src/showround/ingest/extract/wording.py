"""The stock phrases by which markup and pages are understood, from the language files."""

import re
from collections.abc import Iterator
from functools import cache

from showround import languages
from showround.text.normalize import fold, whole_words

_TABLE = "markup"
_LISTS = (_TABLE, "page_words")


def phrase(key: str, lang: str) -> str:
    """What to write on a page in this language."""
    text: str = (languages.table(lang, _TABLE) or languages.table(languages.ENGLISH, _TABLE))[key]
    return text


@cache
def words(key: str, lang: str) -> frozenset[str]:
    """Folded. English is included, since themes leave their labels untranslated."""
    tables = (languages.table(code, name) for code in (languages.ENGLISH, lang) for name in _LISTS)
    return frozenset(fold(word) for table in tables for word in table.get(key, ()))


def is_phrase(key: str, text: str, lang: str) -> bool:
    return bool(_pattern(key, lang).fullmatch(fold(text)))


def has_phrase(key: str, text: str, lang: str) -> bool:
    return bool(_pattern(key, lang).search(fold(text)))


def says_extra(text: str, lang: str) -> bool:
    return bool(_extra(lang).search(fold(text)))


def occurrences(key: str, text: str, lang: str) -> Iterator[re.Match[str]]:
    """In a text that is already folded."""
    return _pattern(key, lang).finditer(text)


def opening_with(key: str, text: str, lang: str) -> re.Match[str] | None:
    return _pattern(key, lang).match(text)


def without(key: str, text: str, lang: str) -> str:
    return _pattern(key, lang).sub(" ", text)


@cache
def _extra(lang: str) -> re.Pattern[str]:
    return whole_words(languages.table(lang, "whole").get("extra", ""))


@cache
def _pattern(key: str, lang: str) -> re.Pattern[str]:
    return whole_words("|".join(map(re.escape, sorted(words(key, lang), key=len, reverse=True))))

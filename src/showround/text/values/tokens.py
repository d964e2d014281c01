"""Split a text into words, figures and signs, and look them up in the language files."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate, compress, count, pairwise
from typing import Any, NamedTuple

from text_to_num import text2num

from showround import languages

# Chinese and Japanese have no spaces, so each character is a token. Arabic writes waw on to the article after it.
_TOKEN = re.compile(
    r"([a-z]++(?![^\W\d_\u3040-\u9fff])|\d+(?:[.,]\d+)*|\u0648(?=\u0627\u0644)|[^\W\d_\u3040-\u9fff]+|\S|\n)"
)
_PLAIN_SIGNS = {
    **dict.fromkeys("‐‑‒–—―−", "-"),
    "’": "'",
    "〜": "~",
    "…": "…",
    "、": ",",
    "،": ",",
    "٫": ".",
    "٬": ",",
    "٪": "%",
    "İ": "I",
    **dict.fromkeys("\u2009\u202f", "\u202f"),  # The narrow space that groups thousands.
}
_NEUTRAL: dict[str, Any] = {
    "to": ["-", "--", "~", "→"],
    "and": [",", "&", "+", "/", "・"],
    "per": ["/"],
    "units": {"%": ["%"]},
    "bounds": {"below": ["<"], "at_most": ["≤"], "at_least": ["≥"]},
    "bounds_after": {"at_least": ["+"]},
    "day_groups": {"0123456": ["24/7"]},
    "all_day": ["24/7", "24h"],
    "currencies": {
        **{code: [code] for code in ("SEK", "NOK", "DKK", "MXN", "AED", "SAR", "EGP", "ZAR", "SGD", "CZK")},
        "USD": ["$", "US$", "USD"],
        "EUR": ["€", "EUR"],
        "GBP": ["£", "GBP"],
        "JPY": ["¥", "円", "JPY"],
        "CNY": ["元", "CNY", "RMB"],
        "INR": ["₹", "Rs", "Rs.", "INR"],
        "KRW": ["₩", "KRW"],
        "RUB": ["₽"],
        "BRL": ["R$", "BRL"],
        "CAD": ["C$", "CA$", "CAD"],
        "AUD": ["AU$", "AUD"],
        "NZD": ["NZ$", "NZD"],
        "CHF": ["CHF"],
        "PLN": ["zł", "PLN"],
        "": ["kr"],
    },
}
# The words that a value can begin with, other than numbers. A currency or a bound is found from its number.
_OPENERS = ("days", "short_days", "day_groups", "months", "short_months", "relative", "named_times", "free")
MONEY_ROLES = ("currencies", "cents", "free")
_MAX_PHRASE = 6
_MAX_REMEMBERED = 50_000


class Match(NamedTuple):
    meaning: Any
    end: int


class _Memo(dict[Any, Any]):
    """A bounded cache that `map` and `str.translate` read at the speed of a dict."""

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self._compute = compute

    def __missing__(self, key: Any) -> Any:
        if len(self) >= _MAX_REMEMBERED:
            self.clear()
        self[key] = value = self._compute(key)
        return value


def _plain_character(code: int) -> str:
    character = chr(code)
    if unicodedata.category(character) in ("Mn", "Cf"):
        return " "
    if character.isdecimal():
        return str(int(character))
    narrow = unicodedata.normalize("NFKC", character)
    return _PLAIN_SIGNS.get(character) or (narrow if len(narrow) == 1 and not narrow.isdigit() else character)


_PLAIN = _Memo(_plain_character)


def plain(text: str) -> str:
    """With ASCII digits, dashes and spaces. Every character keeps its position."""
    return text if text.isascii() else text.translate(_PLAIN)


def words_of(plain_text: str) -> list[str]:
    return _TOKEN.findall(plain_text.lower())


def _spellings(phrase: str) -> set[tuple[str, ...]]:
    """With and without accents, which visitors leave out."""
    if phrase.isascii():
        return {tuple(words_of(phrase))}
    bare = re.sub("[\u0300-\u036f\u0653-\u0655]", "", unicodedata.normalize("NFD", phrase))
    return {tuple(words_of(plain(unicodedata.normalize("NFC", each)))) for each in (phrase, bare)}


def _entries(words: Any) -> Iterator[tuple[str, Any]]:
    """A phrase in a table means its key, one in a list of lists means its position, and any other means itself."""
    if isinstance(words, Mapping):
        yield from ((phrase, key) for key, phrases in words.items() for phrase in phrases)
    elif isinstance(words, list):
        for position, each in enumerate(words):
            yield from ((phrase, position) for phrase in each) if isinstance(each, list) else [(each, each)]


class Lexicon:
    """One language's phrases with English's and the neutral signs, by their role: the key in the language file."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._tables = [languages.table(each, "values") for each in dict.fromkeys((code, languages.ENGLISH))]
        self.decimal_comma: bool = self._tables[0]["decimal_comma"]
        self.clock_24: bool = self._tables[0]["clock_24"]
        self.day_first: bool = self._tables[0]["day_first"]
        self._spelled = [table["text2num"] for table in self._tables if table["text2num"]]
        self.phrases = _Memo(self._index)
        self.last_words = _Memo(lambda role: {phrase[-1] for phrase in self._all(role)})
        openers = [phrase for role in _OPENERS for phrase in self._all(role)]
        counted = [*self._all("durations"), *self._all("units"), *self._all("currencies")]
        openers += [one + unit for one in self._all("small_numbers") for unit in counted]
        self.money_names = {name for role in MONEY_ROLES for name in self.words(role) if name[1:]}
        self.cues = _Memo(lambda roles: {max(phrase, key=len) for role in roles for phrase in self._all(role)})
        self._pairs = {phrase[:2] for phrase in openers}
        self._opens = _Memo(lambda word: word[0].isdecimal() or (word,) in self._pairs or self._is_spelled(word))

    def words(self, role: str) -> list[str]:
        return [phrase for table in self._tables for phrase, _ in _entries(table[role])]

    def spelled(self, words: str) -> int | None:
        for code in self._spelled:
            with suppress(ValueError, KeyError):  # Version 2, on Intel Macs, lacks Dutch and Italian.
                return int(text2num(words, code))
        return None

    def openings(self, words: list[str]) -> list[int]:
        """The positions at which a value may begin."""
        single = compress(count(), map(self._opens.__getitem__, words))
        return sorted({*single, *compress(count(), map(self._pairs.__contains__, pairwise(words)))})

    def _is_spelled(self, word: str) -> bool:
        return 2 < len(word) < 40 and word.isalpha() and (self.spelled(word) or 0) > 1

    def _all(self, role: str) -> list[tuple[str, ...]]:
        return [phrase for entries in self.phrases[role].values() for phrase, _ in entries]

    def _index(self, role: str) -> dict[str, list[tuple[tuple[str, ...], Any]]]:
        """By first word: the longest phrase first, and the language's own before English's."""
        index: dict[str, list[tuple[tuple[str, ...], Any]]] = {}
        entries = [entry for table in (*self._tables, _NEUTRAL) for entry in _entries(table.get(role))]
        phrases = [(words, meaning) for phrase, meaning in entries for words in _spellings(phrase)]
        for words, meaning in sorted(phrases, key=lambda entry: -len(entry[0])):
            index.setdefault(words[0], []).append((words, meaning))
        return index


_lexicon = cache(Lexicon)


@lru_cache(maxsize=64)
def lexicon(lang: str) -> Lexicon:
    """For a tag such as "de-AT". A language that has no file is read as English."""
    code = lang[:2].lower() if not lang[2:3].isalpha() else ""
    return _lexicon(code if code and languages.table(code, "values") else languages.ENGLISH)


class Tokens:
    """A text's tokens in lower case, addressed by position. Beyond either end is a line break."""

    def __init__(self, plain_text: str, lang: str) -> None:
        self.text = plain_text
        self.lexicon = lexicon(lang)
        self._parts = _TOKEN.split(plain_text.lower())
        self.words = self._parts[1::2]
        self._offsets = list(accumulate(map(len, self._parts)))

    def __getitem__(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else "\n"

    def span(self, first: int, end: int) -> tuple[int, int]:
        return self._offsets[2 * first], self._offsets[2 * end - 1]

    def written(self, first: int, end: int) -> str:
        return self.text[slice(*self.span(first, end))]

    def gap(self, at: int) -> str:
        """The spaces before a token."""
        return self._parts[2 * at] if 0 < at < len(self.words) else " "

    def is_word(self, at: int) -> bool:
        """Whether it is a word of a script that has spaces."""
        return self[at].isalpha() and self[at] < "\u3040"

    def integer(self, at: int, low: int, high: int) -> int | None:
        word = self[at]
        return int(word) if word.isdecimal() and len(word) <= len(str(high)) and low <= int(word) <= high else None

    def match(self, role: str, at: int) -> Match | None:
        """The longest phrase of this role that begins here."""
        words = self.words
        for phrase, meaning in self.lexicon.phrases[role].get(words[at], ()) if 0 <= at < len(words) else ():
            if len(phrase) == 1 or tuple(words[at : at + len(phrase)]) == phrase:
                return Match(meaning, at + len(phrase))
        return None

    def match_before(self, role: str, end: int, floor: int = 0) -> Match | None:
        """The longest phrase of this role that ends here. The match's `end` is its far end: where it begins."""
        if self[end - 1] in self.lexicon.last_words[role]:
            for at in range(max(floor, end - _MAX_PHRASE), end):
                if (found := self.match(role, at)) and found.end == end:
                    return Match(found.meaning, at)
        return None

    def skip(self, role: str, at: int) -> int:
        return found.end if (found := self.match(role, at)) else at

    def skip_sign(self, signs: str, at: int) -> int:
        return at + (self[at] in signs)

    def all(self, role: str) -> Iterator[tuple[int, int]]:
        """Where each phrase of this role begins and ends."""
        for at in compress(count(), map(self.lexicon.phrases[role].__contains__, self.words)):
            if found := self.match(role, at):
                yield at, found.end

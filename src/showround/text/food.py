"""One language's words for food safety, from the files in `languages/`. `en.toml` explains each list."""

import html
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from showround import languages
from showround.text.normalize import fold, whole_words

Kind = Literal[
    "allergies", "diets", "medicine", "cautions", "allergens", "foods", "contents", "negations", "idioms", "meals",
    "practical", "qualities", "plain", "framing", "exclusives", "produce", "warnings", "labels", "substances",
    "definite", "allergic", "topics", "recipes", "advice", "caveats",
]  # fmt: skip

ANY = "any"
"""Stands for the words that many languages share."""

_SHORTHAND = str.maketrans({"*": r"\w{0,24}", "_": r"(?:[\s-]{1,3})"})
_GROUP = re.compile(r"\((?!\?)")
_WORD = re.compile(r"[\w']+")
_EMPHASIS = re.compile(r"[*_`~\\]")


class Lexicon:
    def __init__(self, lang: str, lists: Mapping[str, Any]) -> None:
        self.lang = lang
        self.notice = lists.get("notice", "")
        self.unread = lists.get("unread", "")
        self.infinitives = lists.get("infinitives", "").split()
        self._lists = lists
        self._letters = re.compile(lists.get("letters", "(?!)"))
        self._foreign_letters = re.compile(lists.get("foreign_letters", "(?!)"))
        self._patterns: dict[tuple[Kind, ...], re.Pattern[str]] = {}

    def pattern(self, *kinds: Kind) -> re.Pattern[str]:
        if kinds not in self._patterns:
            entries = [entry for kind in kinds for entry in self._lists.get(kind, "").split()]
            # The longest first, so that "it's" is not taken for "it".
            source = "|".join(sorted(entries, key=len, reverse=True)) or "(?!)"
            self._patterns[kinds] = whole_words(_GROUP.sub("(?:", source).translate(_SHORTHAND))
        return self._patterns[kinds]

    def has(self, text: str, *kinds: Kind) -> bool:
        return any(self.pattern(kind).search(text) for kind in kinds)

    def lists(self, kind: Kind) -> bool:
        return kind in self._lists

    def without(self, text: str, *kinds: Kind) -> str:
        return self.pattern(*kinds).sub(" ", text)

    def spelled_out(self, text: str, table: Literal["marks", "implied", "needs"]) -> str:
        meanings: Mapping[str, str] = self._lists.get(table, {})
        return _WORD.sub(lambda word: meanings.get(word[0], word[0]), text)

    def is_spelled_in(self, written: str) -> bool:
        """By letters that no other language here has."""
        return bool(self._letters.search(written)) and not self._foreign_letters.search(written)


@cache
def lexicons() -> Mapping[str, Lexicon]:
    tables = {lang: languages.table(lang, "food") for lang in languages.codes("food")}
    tables[ANY] = tables[languages.ENGLISH]["shared"]
    return {lang: Lexicon(lang, tables[lang]) for lang in sorted(tables)}


def as_read(markdown: str) -> str:
    """In lower case, and without the markup or the invisible characters that could split a word."""
    text = unicodedata.normalize("NFKC", html.unescape(markdown)).lower()
    return _EMPHASIS.sub("", "".join(each for each in text if unicodedata.category(each) != "Cf"))


def folded(markdown: str) -> str:
    """As the lists are matched."""
    return fold(as_read(markdown))

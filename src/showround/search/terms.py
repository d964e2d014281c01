"""Turn text into the terms that the keyword index holds."""

import re
import threading
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

import Stemmer

from showround.search.unspaced import pairs
from showround.site.language import FUNCTION_WORDS
from showround.site.split import UNSPACED

_WORD = re.compile(r"[^\W_]+(?:\+\+|#(?!\w))?")
# The same words in lower-case ASCII, in half the time.
_ASCII_WORD = re.compile(r"[a-z0-9]+(?:\+\+|#(?!\w))?")
_UNSPACED_RUN = re.compile(f"([{UNSPACED}]+)")
# `os.path.join`, `MAX_SIZE`, `--no-limits`, `3.11.0`
_IDENTIFIER = re.compile(r"(?<![\w.-])(?:--[a-z][\w-]+|[^\W_]*+(?:[._]++[^\W_]++)++_*)")
_MARKS = re.compile("[\u0300-\u036f\u0640\u064b-\u0655]")
_ENGLISH_ENDINGS = re.compile(r"(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b")

# A stemmer keeps its state between calls, so two threads cannot share one.
_STEMMER_LOCK = threading.Lock()


def words(text: str) -> list[str]:
    """Lower case. Scripts without spaces give each pair of letters, and each Han letter."""
    text = _ENGLISH_ENDINGS.sub("", text.lower()) if "'" in text or "’" in text else text.lower()
    if text.isascii():
        return _ASCII_WORD.findall(text)
    found: list[str] = []
    for place, piece in enumerate(_UNSPACED_RUN.split(unicodedata.normalize("NFKC", text))):
        found += pairs(piece) if place % 2 else _WORD.findall(_MARKS.sub("", piece))
    return found


def identifiers(text: str) -> list[str]:
    """Names from code, whole, since `max_size` is not `size_max`."""
    with_signs = filterfalse(str.isalpha, text.split())
    marked = " ".join([word for word in with_signs if "_" in word or "--" in word or "." in word[:-1]])
    return [name for name in _IDENTIFIER.findall(marked.lower()) if len(name) > 3]


@lru_cache(maxsize=100_000)
def stem(word: str, lang: str) -> str:
    """Without accents, which visitors often leave out."""
    plain = fold(word)
    if (stemmer := _stemmer(lang)) is None:
        return plain
    with _STEMMER_LOCK:
        return str(stemmer.stemWord(plain))


def fold(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFC", _MARKS.sub("", unicodedata.normalize("NFD", word)))


def fold_letters(letters: Iterable[str]) -> str:
    """One letter for each, so that a place in the result is the same place in the text."""
    return "".join(fold(letter)[:1] or letter for letter in letters)


@lru_cache
def function_words(lang: str) -> frozenset[str]:
    listed = FUNCTION_WORDS.get(lang, frozenset())
    return listed | {fold(word) for word in listed}


def terms(text: str, lang: str) -> list[str]:
    skipped = function_words(lang)
    return [stem(word, lang) for word in words(text) if word not in skipped] + identifiers(text)


@lru_cache
def _stemmer(lang: str) -> Stemmer.Stemmer | None:
    try:
        return Stemmer.Stemmer(lang, 0)
    except KeyError:
        return None

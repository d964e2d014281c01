"""Split text into words, and stem them into the terms that the keyword index holds."""

import re
import threading
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import filterfalse

import Stemmer

from showround import languages
from showround.text.detect import FUNCTION_WORDS
from showround.text.normalize import MARKS, fold
from showround.text.sentences import UNSPACED

# C++, C# and Pro+ are not C and Pro.
_SIGN = r"(?:\+\+|(?<!\d)\+(?!\w)|#(?!\w))?"
_WORD = re.compile(rf"[^\W_]+{_SIGN}")
# The same words in lower-case ASCII, in half the time.
_ASCII_WORD = re.compile(rf"[a-z0-9]+{_SIGN}")
_CONTRACTIONS = "|".join(languages.table(languages.ENGLISH, "text")["contractions"].split())
_CONTRACTION = re.compile(rf"(?:{_CONTRACTIONS})\b".replace("'", "['’]"))
# `os.path.join`, `MAX_SIZE`, `--no-limits`, `3.11.0`
_IDENTIFIER = re.compile(r"(?<![\w.-])(?:--[a-z][\w-]+|[^\W_]*+(?:[._]++[^\W_]++)++_*)")

_UNSPACED_RUN = re.compile(f"([{UNSPACED}]+)")
# Hiragana, katakana, or any other.
_ONE_SCRIPT = re.compile("([\u3041-\u309f]+)|[\u30a1-\u30fa\u30fc]+|[^\u3040-\u30ff]+")
_KATAKANA = re.compile("[\u30a1-\u30fa\u30fc]{3,}")
_HAN = re.compile("[\u3400-\u9fff]")

# A stemmer keeps its state between calls, so two threads cannot share one.
_STEMMER_LOCK = threading.Lock()


def words(text: str) -> list[str]:
    """Lower case. Scripts without spaces give each pair of letters, and each Han letter."""
    text = _CONTRACTION.sub("", text.lower()) if "'" in text or "’" in text else text.lower()
    if text.isascii():
        return _ASCII_WORD.findall(text)
    found: list[str] = []
    for place, piece in enumerate(_UNSPACED_RUN.split(unicodedata.normalize("NFKC", text))):
        found += pairs(piece) if place % 2 else _WORD.findall(MARKS.sub("", piece))
    return found


def identifiers(text: str) -> list[str]:
    """Names from code, whole, since `max_size` is not `size_max`."""
    with_signs = filterfalse(str.isalpha, text.split())
    marked = " ".join([word for word in with_signs if "_" in word or "--" in word or "." in word[:-1]])
    return [name for name in _IDENTIFIER.findall(marked.lower()) if len(name) > 3]


def terms(text: str, lang: str) -> list[str]:
    skipped = function_words(lang)
    return [stem(word, lang) for word in words(text) if word not in skipped] + identifiers(text)


@lru_cache(maxsize=100_000)
def stem(word: str, lang: str) -> str:
    """Without accents, which visitors often leave out."""
    plain = fold(word)
    if (stemmer := _stemmer(lang)) is None:
        return plain
    with _STEMMER_LOCK:
        return str(stemmer.stemWord(plain))


@lru_cache
def function_words(lang: str) -> frozenset[str]:
    listed = FUNCTION_WORDS.get(lang, frozenset())
    return listed | {fold(word) for word in listed}


@lru_cache
def _stemmer(lang: str) -> Stemmer.Stemmer | None:
    try:
        return Stemmer.Stemmer(lang, 0)
    except KeyError:
        return None


def pairs(run: str) -> list[str]:
    """Hiragana is mostly grammar, so only what may be a noun is kept of it."""
    kept = [_noun(part[0], follows_word=part.start() > 0) if part[1] else part[0] for part in _ONE_SCRIPT.finditer(run)]
    return [pair for part in kept for pair in map(str.__add__, part, part[1:])] + _HAN.findall(run)


def telling(words: Sequence[str], is_known: Callable[[str], bool]) -> list[str]:
    """A question's words, less the scraps of those that are known, such as a pair that spans two known words."""
    known = [word for word in words if len(word) == 2 and _HAN.search(word) and is_known(word)]
    covered = set("".join(known))
    return [word for word in words if word in known or not covered.issuperset(word)]


def with_strange_loanwords(words: Sequence[str], text: str, is_known: Callable[[str], bool]) -> list[str]:
    """A katakana word that the site lacks counts whole, so that ice cream is not half of iced coffee."""
    strange = [run for run in _KATAKANA.findall(text) if not all(map(is_known, pairs(run)))]
    scraps = {pair for run in strange for pair in pairs(run)}
    return [*(word for word in words if word not in scraps), *strange]


def _noun(hiragana: str, follows_word: bool) -> str:
    rest = _kana("ending").sub("", hiragana)
    if follows_word and (inflection := _kana("up_to_particle").match(rest)):
        return rest[inflection.end() :]
    # Straight after a Han letter, a short stretch is the end of its verb or adjective.
    return "" if (follows_word and len(rest) < 4) or _kana("only_grammar").fullmatch(rest) else rest


@cache
def _kana(name: str) -> re.Pattern[str]:
    return re.compile(languages.table("ja", "kana")[name])

"""Measure text, and split it where a reader would pause."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from showround import languages

# Scripts that are written without spaces: kana, Han and Thai.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_LETTERS_PER_WORD = 2
# Encoded data and the like count by their length, or one "word" could fill a reply.
_LONGEST_WORD = 40

STOP = re.compile(r"(?<![.!?؟])[.!?؟]++[\"'”’»)*_]*+(?=[\s\0]|\Z)|[。！？]+")
"""Where a sentence may end. `ends_sentence` decides."""

_LAST_WORD = re.compile(r"(?<![\w'’])(?:[^\W\d]\.)*\w+\Z")
_SMALL_NUMBER = re.compile(r"(?<![\w:.,$€£])\d{1,2}\Z")
_LIST_NUMBER = re.compile(r"\W*\d+")
_NEXT_WORD = re.compile(r"[*_\"“]*(\w*)")
_GOES_ON = re.compile(r"[a-zß-ÿ$€£.]")
# No abbreviation or word of the lists is longer.
_REACH = 16


def count_words(text: str) -> int:
    words = len(text.split())
    if not text.isascii():
        words += len(_UNSPACED_LETTER.findall(text)) // _LETTERS_PER_WORD
    return max(words, len(text) // _LONGEST_WORD)


def sentences(line: str) -> list[str]:
    found, start = [], 0
    for stop in STOP.finditer(line):
        if stop.end() < len(line) and ends_sentence(line, start, stop) is not False:
            found.append(line[start : stop.end()].strip())
            start = stop.end()
    return list(filter(None, (*found, line[start:].strip())))


def ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool | None:
    """Whether the sentence from `start` ends at a `STOP`. None where the text ends before the word that decides."""
    before = text[max(start, stop.start() - _REACH) : stop.start()]
    after = text[stop.end() : stop.end() + 2 * _REACH].lstrip(" \t\0")
    if stop[0][0] in "。！？":
        return True
    if _GOES_ON.match(after) or stop[0].startswith(".."):
        return False
    if stop[0] != ".":
        return True
    word = found[0] if (found := _LAST_WORD.search(before)) else ""
    if word in _listed("abbreviations") or _LIST_NUMBER.fullmatch(text, start, stop.start()):
        return False
    if word in _listed("final_abbreviations") or _SMALL_NUMBER.search(before):
        return _begins_sentence(after)
    is_initial = len(word.rpartition(".")[2]) == 1 and word[-1].isalpha()
    return not is_initial


def _begins_sentence(text: str) -> bool | None:
    word = _NEXT_WORD.match(text)
    if word is None or word.end() == len(text):
        return None
    is_capital = word[1][:1].isalpha() and not word[1][0].islower()
    return text[0] == "\n" or (is_capital and word[1] not in _listed("continuations"))


@cache
def _listed(name: str) -> frozenset[str]:
    tables = (languages.table(code, "sentences") for code in languages.codes("sentences"))
    return frozenset(word for table in tables for word in table[name].split())


def _words(text: str) -> list[str]:
    return re.findall(rf"\S{{1,{_LONGEST_WORD * 4}}}", text)


_Pause = tuple[Callable[[str], list[str]], str]
_PAUSES: tuple[_Pause, ...] = (
    (lambda text: re.split(r"\n[ \t]*\n", text), "\n\n"),
    (str.splitlines, "\n"),
    (sentences, " "),
    (_words, " "),
)


def split_text(text: str, max_words: int, pauses: tuple[_Pause, ...] = _PAUSES) -> list[str]:
    """Pieces of at most `max_words`, cut at blank lines if that is enough, else at lines, sentences or words."""
    if not pauses or count_words(text) <= max_words:
        return [text]
    (cut, joint), *finer = pauses
    pieces: list[str] = []
    for run in _fill(cut(text), max_words):
        pieces += split_text(joint.join(run), max_words, tuple(finer))
    return [piece for piece in pieces if piece.strip()]


def _fill(parts: Iterable[str], max_words: int) -> Iterator[list[str]]:
    run: list[str] = []
    words = 0
    for part in parts:
        size = count_words(part)
        if run and words + size > max_words:
            yield run
            run, words = [], 0
        run.append(part)
        words += size
    yield run

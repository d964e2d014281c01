"""Measure text, and split it where a reader would pause."""

import re
from collections.abc import Callable, Iterable, Iterator

# Scripts that are written without spaces: kana, Han and Thai.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_LETTERS_PER_WORD = 2
# Encoded data and the like count by their length, or one "word" could fill a reply.
_LONGEST_WORD = 40

_SENTENCE_END = re.compile(r"(?:(?<=[.!?؟])|(?<=[.!?][\"”’)]))\s+(?=[^\sa-zß-ÿ$€£.])|(?<=[。！？])")
_ABBREVIATION = re.compile(
    r"(?:^\W*\d+|\.\.|\b(?:[A-Za-z]|Mrs?|Ms|Dr|Prof|St|Ave|Rd|No|Nr|vs|ca|bzw|inkl|Tel|Str|Sr|Jr|Inc|approx|Ph"
    r"|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec))\.$"
)


def count_words(text: str) -> int:
    words = len(text.split())
    if not text.isascii():
        words += len(_UNSPACED_LETTER.findall(text)) // _LETTERS_PER_WORD
    return max(words, len(text) // _LONGEST_WORD)


def sentences(line: str) -> list[str]:
    found: list[str] = []
    for piece in filter(None, _SENTENCE_END.split(line)):
        if found and _ABBREVIATION.search(found[-1][-12:]):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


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

"""Compare an extraction with the truth, word by word.

A word matches when it lies in a run of three words, or in a whole shorter line, that the other side has too. Case,
punctuation and spacing do not count.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from benchmarks.reading.truth import Truth

_WORD = re.compile(r"[^\W\d_]+|\d+")
_RUN = 3
# The other side may split a run into more words than this side does.
_LONGEST_RUN = 6


@dataclass(frozen=True)
class Extraction:
    lines: list[str]
    skipped: list[str] = field(default_factory=list)
    """How each text begins that was left out on purpose."""


@dataclass
class Score:
    words: Counter[str] = field(default_factory=Counter)
    differences: list[str] = field(default_factory=list)

    def add(self, name: str, line: str, matches: list[bool]) -> None:
        self.words.update({name: len(matches), f"{name} matched": sum(matches)})
        wrong = {"content": matches.count(False), "extracted": sum(matches)}.get(name)
        if wrong:
            self.differences.append(f"{'lost' if name == 'content' else 'invisible'} {wrong}: {line[:160]}")


def compare(truths: Mapping[str, Truth], extractions: Mapping[str, Extraction]) -> Score:
    """For the pages of one site."""
    score = Score()
    kept = {page: _phrases(extractions[page].lines) for page in truths}
    shown = {page: {line for _, line in truth.lines} for page, truth in truths.items()}
    for page, truth in truths.items():
        markup = _squeeze(" ".join(truth.markup))
        skipped = [_squeeze(text) for text in extractions[page].skipped]
        for kind, line in truth.lines:
            here = _matches(line, kept[page])
            served = _matches(line, markup)
            if not any(served):
                score.add("scripted", line, here)
                continue
            score.add("visible", line, _only(here, served))
            if kind == "content":
                copies = (_matches(line, kept[other]) for other in truths if line in shown[other])
                anywhere = _only(max(copies, key=sum), served)
                is_listed = any(_squeeze(line)[:40] in text for text in skipped)
                score.add("content", line, anywhere)
                score.add("excused", line, [found or is_listed for found in anywhere])
        _add_invisible(score, truth, extractions[page])
    return score


def _add_invisible(score: Score, truth: Truth, extraction: Extraction) -> None:
    """Only the page's own hidden text counts, so alt text and added labels do not."""
    lines = [line for _, line in truth.lines]
    shown = _squeeze(" ".join(lines))
    hidden = _runs_of(text for text in truth.markup if _squeeze(text) not in shown)
    allowed = _runs_of([*lines, *truth.descriptions])
    for line in extraction.lines:
        pairs = zip(_covered(line, hidden), _covered(line, allowed), strict=True)
        score.add("extracted", line, [is_hidden and not is_allowed for is_hidden, is_allowed in pairs])


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _squeeze(text: str) -> str:
    return "".join(_words(text))


def _spans(words: list[str], sizes: Iterable[int]) -> Iterator[tuple[range, str]]:
    for size in sizes:
        for start in range(len(words) - size + 1):
            yield range(start, start + size), "".join(words[start : start + size])


def _runs(words: list[str]) -> Iterator[tuple[range, str]]:
    return _spans(words, [min(_RUN, len(words))] if words else [])


def _runs_of(lines: Iterable[str]) -> set[str]:
    return {run for line in lines for _, run in _runs(_words(line))}


def _phrases(lines: list[str]) -> set[str]:
    return {phrase for _, phrase in _spans(_words(" ".join(lines)), range(1, _LONGEST_RUN + 1))}


def _matches(line: str, other: set[str] | str) -> list[bool]:
    """For each word of a line of the truth."""
    words = _words(line)
    return _flags(words, (places for places, run in _runs(words) if run in other))


def _covered(line: str, runs: set[str]) -> list[bool]:
    """For each word of an extracted line."""
    words = _words(line)
    return _flags(words, (places for places, phrase in _spans(words, range(1, _LONGEST_RUN + 1)) if phrase in runs))


def _flags(words: list[str], spans: Iterable[range]) -> list[bool]:
    found = {place for span in spans for place in span}
    return [place in found for place in range(len(words))]


def _only(matches: list[bool], wanted: list[bool]) -> list[bool]:
    return [match for match, is_wanted in zip(matches, wanted, strict=True) if is_wanted]

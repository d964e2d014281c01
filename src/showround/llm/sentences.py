"""Cut a stream of text into the sentences that are checked and sent one at a time."""

import re
from collections.abc import Iterator

from showround.llm.claims.calendar import is_calendar_word

# Stands where a tag was, so that the space around it can be closed up.
GAP = "\0"
MAX_SENTENCE = 1500

_FENCE = re.compile(r"\s*(?P<marks>`{3,9}+|~{3,9}+)[^`\n]*(\n|\Z)")
_PARTS = re.compile(
    r"""
      (?P<whole> (?P<ticks>`++)[^\n]+?(?P=ticks) | \[[^\[\]\n]*\]\([^)\n]*\) | \[[^\[\]\n]*\](?=[^(]) )
    | (?P<open> `[^\n]*\Z | \[[^\[\]\n]*(\](\([^)\n]*)?)?\Z )
    | (?P<line> (?=\n) )
    | (?P<stop> [.!?…]+ ["'”’»)*_]* (?=[\s\0]|\Z) | [。！？]+ )
    """,
    re.VERBOSE,
)
_MAY_END = re.compile(r"[.!?…。！？\n`~]")
_ABBREVIATION = re.compile(
    r"(?<![\w'’.])([^\W\d]|([^\W\d]\.)+[^\W\d]|mr|mrs|ms|dr|prof|st|ave|rd|blvd|nr|tel|vs|approx|ca|bzw|inkl|incl|ext"
    r"|mon|tues?|wed|thur?s?|fri|sat|sun|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\Z",
    re.IGNORECASE,
)
# "3. Mai", "5 p.m. Monday" and "No. 7" go on; "at 5. Then" and "at 5 p.m. We" do not.
_DOUBTFUL = re.compile(r"((?<![\w:.,$€£])\d{1,2}|[ap]\.m|\betc|\bno)\Z", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"[\s#*>-]*\d{1,2}")
_NEXT_WORD = re.compile(r"[ \0]*(?:\n|(?P<word>[^\s\0]+?)[\s\0.,!?])")
# A stop that ends the text so far might yet turn out to be inside a number or an address.
_CANNOT_GO_ON = re.compile(r"(\A|\s)(?!www)([^\s/@:]*[^\s\d/@:]|\d{4}|\d+:\d\d|[$€£]\d+[.,]\d\d)\Z")


class SentenceReader:
    """Each sentence comes with the white space before it, so that joining them gives back the text."""

    def __init__(self) -> None:
        self._held = ""
        self._unended = 0

    @property
    def has_run_away(self) -> bool:
        """The sentence so far is longer than any that makes sense."""
        return self._unended > MAX_SENTENCE and not is_code_block(self._held)

    def feed(self, text: str) -> Iterator[str]:
        self._held += text
        while not self.has_run_away and _MAY_END.search(self._held) and (end := _end_of_first(self._held)):
            sentence, self._held = self._held[:end], self._held[end:]
            yield sentence
        self._unended = len(self._held)

    def close(self) -> str:
        rest, self._held = self._held, ""
        return rest


def is_code_block(sentence: str) -> bool:
    return _FENCE.match(sentence) is not None


def _end_of_first(text: str) -> int | None:
    if fence := _FENCE.match(text):
        closing = re.compile(rf"^ *{fence['marks']}+(?=\s)", re.MULTILINE).search(text, fence.end())
        return closing.end() if closing else None
    start = len(text) - len(text.lstrip())
    for part in _PARTS.finditer(text, start):
        if part["open"]:
            return None
        if part["line"] is not None:
            return part.start()
        if part["stop"]:
            verdict = _ends_here(text, part)
            if verdict is not False:
                return part.end() if verdict else None
    return None


def _ends_here(text: str, stop: re.Match[str]) -> bool | None:
    """None while it depends on what comes next."""
    before, after = text[: stop.start()], text[stop.end() :]
    if stop[0] == ".":
        if _LIST_NUMBER.fullmatch(before):
            return False
        if _DOUBTFUL.search(before[-8:]):
            following = _NEXT_WORD.match(after)
            return _starts_sentence(following["word"]) if following else None
        if _ABBREVIATION.search(before[-12:]):
            return False
    # Waiting for the next token to be sure would cost every first sentence one token's time.
    return True if after or (_CANNOT_GO_ON.search(before) and _is_closed(text)) else None


def _starts_sentence(word: str | None) -> bool:
    return word is None or (word.lstrip('*"“')[:1].isupper() and not is_calendar_word(word))


def _is_closed(text: str) -> bool:
    paired = text.count("**") % 2 == 0 and text.count('"') % 2 == 0
    return paired and all(text.count(opening) <= text.count(closing) for opening, closing in ("()", "“”", "«»"))

"""Cut a stream of Markdown into the sentences that are checked and sent one at a time."""

import re
from collections.abc import Callable, Iterator

from showround.text.sentences import STOP, ends_sentence

# Stands where a tag was, so that the space around it can be closed up.
GAP = "\0"
MAX_SENTENCE = 1500

_FENCE = re.compile(r"\s*(?P<marks>`{3,9}+|~{3,9}+)[^`\n]*(\n|\Z)")
_PARTS = re.compile(
    r"""
      (?P<whole> (?P<ticks>`++)[^\n]+?(?P=ticks) | \[[^\[\]\n]*\]\([^)\n]*\) | \[[^\[\]\n]*\](?=[^(]) )
    | (?P<open> `[^\n]*\Z | \[[^\[\]\n]*(\](\([^)\n]*)?)?\Z )
    | (?P<line> (?=\n) )
    | """
    + f"(?P<stop>{STOP.pattern})",
    re.VERBOSE,
)
_MAY_END = re.compile(r"[.!?؟。！？\n`~]")
# A stop after such a word may yet turn out to be inside a number or an address.
_MAY_GO_ON = re.compile(r"www.*|.*[/@].*|[^.,:]*(?<!\d{4})(?<=\d)")


class SentenceReader:
    """Each sentence comes with the white space before it, so that joining them gives back the text."""

    def __init__(self, begins_address: Callable[[str], bool] = lambda _: False) -> None:
        self._begins_address = begins_address
        self._held = ""
        self._unended = 0

    @property
    def has_run_away(self) -> bool:
        """The sentence so far is longer than any that makes sense."""
        return self._unended > MAX_SENTENCE and not is_code_block(self._held)

    def feed(self, text: str) -> Iterator[str]:
        self._held += text
        while not self.has_run_away and _MAY_END.search(self._held) and (end := self._end_of_first(self._held)):
            sentence, self._held = self._held[:end], self._held[end:]
            yield sentence
        self._unended = len(self._held)

    def close(self) -> str:
        rest, self._held = self._held, ""
        return rest

    def _end_of_first(self, text: str) -> int | None:
        if fence := _FENCE.match(text):
            closing = re.compile(rf"^ *{fence['marks']}+(?=\s)", re.MULTILINE).search(text, fence.end())
            return closing.end() if closing else None
        for part in _PARTS.finditer(text, len(text) - len(text.lstrip())):
            if part["open"]:
                return None
            if part["line"] is not None:
                return part.start()
            if part["stop"] and (ends := ends_sentence(text, 0, part)) is not False:
                return part.end() if ends and (part.end() < len(text) or self._is_complete(text, part)) else None
        return None

    def _is_complete(self, text: str, stop: re.Match[str]) -> bool:
        """Waiting for the next token to be sure would cost every first sentence one token's time."""
        word = "".join(text[: stop.start()].split()[-1:])
        is_paired = text.count("**") % 2 == 0 and text.count('"') % 2 == 0
        is_closed = all(text.count(opening) <= text.count(closing) for opening, closing in ("()", "“”", "«»"))
        return is_paired and is_closed and not (_MAY_GO_ON.fullmatch(word) or self._begins_address(word + stop[0]))


def is_code_block(sentence: str) -> bool:
    return _FENCE.match(sentence) is not None

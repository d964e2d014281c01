"""Gather the text of inline elements into a line, as a reader would see it."""

import re
from itertools import groupby

from showround.ingest.extract import wording
from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.icons import STRIKE
from showround.ingest.extract.links import Anchor
from showround.ingest.extract.looks import BOLD, CONTROL, LINKED, LITERAL, PRICED, RAISED, SMALL, STRUCK, TITLED
from showround.ingest.extract.prices import (
    CENTS,
    has_price,
    is_currency_sign,
    spelled_as_prices,
    switched_prices,
    with_cents,
)
from showround.site.model import Link
from showround.text.normalize import fold_in_place, normalize
from showround.text.sentences import count_words

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ue000-\uf8ff¶]")
_EXPONENT = re.compile(r"[-−]?\d+")
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)
_MIN_SPELLED_LETTERS = 4
# How many pieces either side of raised digits may hold the rest of their price.
_PRICE_PIECES = 6


class LineWriter:
    def __init__(self, lang: str) -> None:
        self.pieces: list[str] = []
        self.raw: list[str] = []
        self.labels: list[str] = []
        self.struck: list[str] = []
        self.seams = 0
        """How many separately laid out elements began or ended since the last text."""
        self.opening_cents = ""
        """Raised digits that start the line, and may belong to a price in the block before."""
        self._lang = lang
        self._spans: dict[Anchor, list[int]] = {}
        self._periods: dict[int, str] = {}
        """For the pieces that a price switch shows, by their place."""
        self._cents: list[int] = []
        self._lead_length = self._letters = self._letter_seams = 0
        self._in_lead = self._linked = self._control = True
        self._styled = self._has_words = self._ends_priced = False

    def write(self, text: str, traits: int, anchor: Anchor | None, period: str) -> None:
        """`text` is more than white space."""
        if traits & STRUCK:
            self._strike(text)
            return
        may_be_cents = traits & (RAISED | SMALL) or (self.seams and len(text) == 2)
        is_cents = may_be_cents and self._could_be_cents(text, traits)
        is_apart = self.pieces and (self.seams or traits & RAISED) and not traits & LITERAL
        if is_apart and (joint := self._joint(text, traits)):
            self.pieces.append(joint)
        elif text[0].isdigit() and self.pieces and self.pieces[-1][-3:].isalpha() and has_price(text, self._lang):
            # A margin parts `<em>from</em>20 €`.
            self.pieces.append(" ")
        self._ends_priced = traits & (PRICED | RAISED | SMALL) == PRICED
        if is_cents and self.pieces:
            self._cents.append(len(self.pieces))
        elif is_cents:
            self.opening_cents = text.strip()
        self.pieces.append(text)
        self._letters += len(text) == 1 and not traits & (LITERAL | LINKED)
        self.seams = 0
        if self._in_lead and traits & (BOLD | TITLED):
            self._lead_length = len(self.pieces)
            self._styled |= bool(traits & TITLED)
        if (self._in_lead or self._linked or self._control or anchor) and any(map(str.isalnum, text)):
            self._has_words = True
            self._in_lead &= bool(traits & (BOLD | TITLED))
            self._linked &= bool(traits & LINKED)
            self._control &= bool(traits & CONTROL)
            if anchor:
                self._spans.setdefault(anchor, [len(self.pieces) - 1, 0])[1] = len(self.pieces)
        if period:
            self._periods[len(self.pieces) - 1] = period

    def write_sign(self, sign: str) -> None:
        if not (self.pieces and "".join(self.pieces[-2:]).rstrip().endswith(sign)):
            self.pieces.append(f" {sign} ")

    def has_words_of(self, anchor: Anchor) -> bool:
        return anchor in self._spans

    def ends_statement(self) -> bool:
        """Whether a button that comes next is no part of a sentence."""
        end = "".join(self.pieces[-3:])
        last = end.rstrip()[-1:]
        return not self._control and (last.isdigit() or last in ".!?。" or (end[-1].isascii() and end[-1].isalpha()))

    def finish(self, box: Box, number: int, open_anchor: Anchor | None) -> Line | None:
        for place in self._cents:
            self._join_cents(place)
        if self._letters >= _MIN_SPELLED_LETTERS:
            self._join_letters()
        if self._ends_priced and not has_price("".join(self.pieces), self._lang):
            last = max(place for place, piece in enumerate(self.pieces) if piece.strip())
            self.pieces[last] = spelled_as_prices(self.pieces[last])
        text = self._text()
        labels = self.labels and [label for label in dict.fromkeys(self.labels) if label.lower() not in text.lower()]
        if not text:
            listed = ", ".join(labels)
            return Line(listed, count_words(listed), box, number, unseen=True) if listed else None
        lead = clean("".join(self.pieces[: self._lead_length])) if self._lead_length else ""
        if labels:
            text = f"{text} ({', '.join(labels)})"
        line = Line(text, count_words(text), box, number, "".join(self.raw), lead, self._styled, self._linked)
        line.is_control = self._control and self._has_words
        if self._spans:
            line.links = self._links(open_anchor)
        return line

    def _text(self) -> str:
        text = clean(switched_prices(self.pieces, self._periods, self._lang) if self._periods else "".join(self.pieces))
        if not self.struck:
            return text
        if not self._has_words or normalize(text).strip("-–—()! ") in wording.words("sold_out", self._lang):
            # What is sold out keeps its name. Other lines that are struck whole are for `marks` to judge.
            struck = clean("".join(self.struck))
            text = f"{struck}: {text}" if self._has_words else f"{STRIKE} {struck}" if struck else text
            self.struck.clear()
            self._linked = False
        return text

    def _strike(self, text: str) -> None:
        """The label of an old price goes with it, or "Was" would stand before the new one."""
        self.struck.append(text)
        self.seams += 2
        written = [place for place in range(len(self.pieces))[-3:] if self.pieces[place].strip()]
        if written and any(map(str.isdigit, text)):
            before = self.pieces[written[-1]].rstrip(": \n\t\xa0")
            labels = wording.occurrences("former", fold_in_place(before), self._lang)
            if label := next((each for each in labels if each.end() == len(before)), None):
                self.pieces[written[-1]] = f"{before[: label.start()]} "

    def _could_be_cents(self, text: str, traits: int) -> bool:
        follows_digit = bool(self.pieces) and self.pieces[-1][-1].isdigit()
        return bool((traits & RAISED or follows_digit) and not traits & LITERAL and CENTS.fullmatch(text.strip()))

    def _join_cents(self, place: int) -> None:
        pieces, start = self.pieces, max(place - _PRICE_PIECES, 0)
        before = re.sub(r"\s+", " ", "".join(pieces[start:place]).removesuffix("^"))
        after = "".join(pieces[place + 1 : place + _PRICE_PIECES])
        if joined := with_cents(before, pieces[place].strip(), f" {clean(after[:200])}", self._lang):
            # A piece may open a link or a period, so each keeps its place and only the changed end is rewritten.
            last = max(at for at in range(start, place) if any(map(str.isdigit, pieces[at])))
            kept = len(re.sub(r"\s+", " ", "".join(pieces[start:last])))
            space = " " if pieces[place][-1].isspace() else ""
            pieces[last : place + 1] = [joined[kept:], *[""] * (place - last - 1), space]

    def _join_letters(self) -> None:
        """Reads "H e l l o", set one letter to an element, but not an alphabet or the initials of the weekdays."""
        pieces = self.pieces
        parted = [
            place
            for place in range(1, len(pieces) - 1)
            if pieces[place] == " " and _is_letter(pieces[place - 1]) and _is_letter(pieces[place + 1])
        ]
        runs = [[at for _, at in run] for _, run in groupby(enumerate(parted), lambda pair: pair[1] - 2 * pair[0])]
        words = ["".join(pieces[run[0] - 1 : run[-1] + 2 : 2]) for run in runs]
        if any(len(w) >= _MIN_SPELLED_LETTERS and _VOWEL.search(w) and list(w) != sorted(w) for w in words):
            for place in parted:
                pieces[place] = ""

    def _joint(self, text: str, traits: int) -> str:
        """Styles set `<span>Go</span><span>SQL</span>` apart, but not the halves of `<span>W</span>elcome`."""
        before = self.pieces[-1]
        last, first = before[-1], text[0]
        if len(before) == len(text) == 1 and not traits & RAISED and last.isalnum() and first.isalnum():
            # An element round each word, or an empty one between words, adds to the seams.
            usual, self._letter_seams = self._letter_seams, self.seams
            return " " if self.seams > usual > 1 else ""
        if traits & RAISED:
            return "^" if last.isalnum() and _EXPONENT.fullmatch(text.strip()) else ""
        if not (last.isalnum() or last in "+#)%€:") or not (first.isalnum() or is_currency_sign(first)):
            return ""
        if self.seams > 1 and len(before.strip()) + len(text.strip()) > 2:
            return " "
        starts_anew = first.isupper() and not last.isupper()
        return " " if starts_anew or last.isalpha() != first.isalpha() else ""

    def _links(self, still_open: Anchor | None) -> tuple[Link, ...]:
        return tuple(
            anchor.link
            or anchor.named(clean((anchor is still_open and anchor.heading()) or "".join(self.pieces[start:end])))
            for anchor, (start, end) in self._spans.items()
        )


def _is_letter(piece: str) -> bool:
    return len(piece) == 1 and piece.isalpha()


def clean(text: str) -> str:
    text = " ".join(text.split())
    return text if text.isprintable() and "¶" not in text else " ".join(_INVISIBLE.sub("", text).split())

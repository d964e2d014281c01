"""Gather the text of inline elements into a line, as a reader would see it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.links import Anchor
from showround.site.model import Link
from showround.text.sentences import count_words

_END_ATTRIBUTES = ("data-count", "data-target", "data-to", "data-number", "data-end", "data-purecounter-end")
_ZERO = re.compile(r"\s*0(?![\d.,:])")
_NUMBER = re.compile(r"\d[\d.,]*")

EMPTY_WORDS = re.compile(
    r"\b(?:images?|img|photos?|pictures?|pic|logos?|icons?|banner|slide|avatar|thumbnail|placeholder|background"
    r"|screenshot|profile|gallery|hero|first|second|third|alt|of|the|an?|\d+)\b|[\W_]",
    re.IGNORECASE,
)
_FILE_NAME = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|avif)$", re.IGNORECASE)
_CONTROL = re.compile(
    r"(?i)^(?:toggle|close|open|previous|next|(?:back|go|scroll) to|menu$|search$|perma|link to|copy)"
)
_BRAND_ICON = re.compile(r"\b(?:fab|fa-brands) fa-([a-z\d]+)|\bdevicon-([a-z\d]+)|\bbxl-([a-z\d]+)")
_LONGEST_LABEL = 300
_PICTURE_WORD = re.compile(r"(?i)^(?:an? )?(?:image|photo|picture|logo) of | (?:logo|icon|image|photo)$")

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ue000-\uf8ff¶]")
_WHOLE_PRICE = re.compile(r"[$€£]\s?\d+$")
_EXPONENT = re.compile(r"[-−]?\d+")
_CURRENCY_SIGNS = "$€£¥"
_QUOTE_LENGTH = 48


def counted(text: str, node: LexborNode) -> str:
    """What the text of this text node reads once the counting is done."""
    if not _ZERO.match(text) or node.parent is None:
        return text
    ends = (node.parent.attributes.get(name) or "" for name in _END_ATTRIBUTES)
    return text.replace("0", next(filter(_NUMBER.fullmatch, ends), "0"), 1)


def label_of(attributes: Mapping[str, str | None]) -> str:
    """What an element without text of its own tells a screen reader, if that says anything."""
    written = attributes.get("alt") or attributes.get("aria-label") or attributes.get("title") or ""
    label = " ".join(written.split())[:_LONGEST_LABEL]
    if not label and (icon := _BRAND_ICON.search(attributes.get("class") or "")):
        return "".join(icon.groups(""))
    if _FILE_NAME.search(label) or _CONTROL.match(label) or not EMPTY_WORDS.sub("", label):
        return ""
    return _PICTURE_WORD.sub("", label)


class Inline(NamedTuple):
    """What the enclosing elements make of a piece of text."""

    bold: bool = False
    styled: bool = False
    linked: bool = False
    literal: bool = False
    raised: bool = False
    control: bool = False


class LineWriter:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.raw: list[str] = []
        self.labels: list[str] = []
        self.seams = 0
        """How many separately laid out elements began or ended since the last text."""
        self._lead_length = 0
        self._in_lead = self._linked = self._control = True
        self._spans: dict[Anchor, list[int]] = {}
        self._styled = False

    def write(self, text: str, inline: Inline, anchor: Anchor | None) -> None:
        self.raw.append(text)
        if text.isspace():
            if self.pieces:
                self.pieces.append(" ")
            return
        if self.pieces and not inline.literal and (self.seams or inline.raised):
            self.pieces.append(self._joint(text, inline))
        self.pieces.append(text)
        self.seams = 0
        if (self._control or anchor) and any(map(str.isalnum, text)):
            self._control &= inline.control
            if anchor:
                self._spans.setdefault(anchor, [len(self.pieces) - 1, 0])[1] = len(self.pieces)
        if self._in_lead and (inline.bold or inline.styled):
            self._lead_length = len(self.pieces)
            self._styled |= inline.styled
        elif (self._in_lead or self._linked) and any(map(str.isalnum, text)):
            self._in_lead = False
            self._linked &= inline.linked
        self._linked &= inline.linked or not self._in_lead or not self._lead_length

    def has_words_of(self, anchor: Anchor) -> bool:
        return anchor in self._spans

    def links(self, still_open: Anchor | None) -> list[Link]:
        return [
            anchor.link
            or anchor.named(clean((anchor is still_open and anchor.heading()) or "".join(self.pieces[start:end])))
            for anchor, (start, end) in self._spans.items()
        ]

    def ends_statement(self) -> bool:
        last = "".join(self.pieces[-3:]).rstrip()[-1:]
        return not self._control and (last.isdigit() or last in ".!?。")

    def finish(self, box: Box, number: int) -> Line | None:
        text = clean("".join(self.pieces))
        labels = [label for label in dict.fromkeys(self.labels) if label.lower() not in text.lower()]
        if not text:
            listed = ", ".join(labels)
            return Line(listed, count_words(listed), box, number, unseen=True) if listed else None
        lead = clean("".join(self.pieces[: self._lead_length])) if self._lead_length else ""
        if labels:
            text = f"{text} ({', '.join(labels)})"
        raw = squeeze("".join(self.raw))
        line = Line(text, count_words(text), box, number, raw, lead, self._styled, self._linked)
        line.is_control = self._control and any(map(str.isalnum, text))
        return line

    def _joint(self, text: str, inline: Inline) -> str:
        """Styles set `<span>Go</span><span>SQL</span>` apart, but not the halves of `<span>W</span>elcome`."""
        before = self.pieces[-1]
        last, first = before[-1], text[0]
        if inline.raised and last.isalnum() and _EXPONENT.fullmatch(text):
            return "." if _WHOLE_PRICE.search("".join(self.pieces[-3:])) else "^"
        if (
            inline.raised
            or not (last.isalnum() or last in "+#)%€:")
            or not (first.isalnum() or first in _CURRENCY_SIGNS)
        ):
            return ""
        if self.seams > 1 and len(before.strip()) + len(text.strip()) > 2:
            return " "
        starts_anew = first.isupper() and not last.isupper()
        return " " if starts_anew or last.isalpha() != first.isalpha() else ""


def clean(text: str) -> str:
    return " ".join((text if text.isprintable() and "¶" not in text else _INVISIBLE.sub("", text)).split())


def squeeze(text: str) -> str:
    return "".join(text.split())


def opening(squeezed: str) -> str:
    return squeezed[:_QUOTE_LENGTH]


def closing(squeezed: str) -> str:
    return squeezed[-_QUOTE_LENGTH:]

"""Decide which lines are titles, whatever their tags say."""

import re
from itertools import groupby, pairwise

from showround.ingest.extract.boxes import BOLD_RANK, ENTRY_RANK, HEADING_TAGS, STYLED_RANK, Box, Line
from showround.ingest.extract.clues import figures, price_in
from showround.ingest.extract.links import PANEL_CLASS
from showround.ingest.extract.looks import has_name
from showround.text.sentences import count_words
from showround.text.values import Email, Money, Number, Phone, Time, TimeRange, Value, find

_HEADING_RANKS = {tag: rank for rank, tag in enumerate(HEADING_TAGS, 1)}
_TITLE_TAGS = ("summary", "dt", "caption", "legend")
MAX_TITLE_WORDS = 12
# Real headings, questions and function signatures run longer than other titles.
_MAX_HEADING_WORDS = 40
_MAX_CALLOUT_WORDS = 2
_MIN_ENTRIES = 3
_WORD = re.compile(r"[^\W\d_]")
_PRICE_UNIT = re.compile(r"/\s?\w+")
_QUESTION_END = re.compile(r"[?？؟]\W{0,3}$")


def rank_titles(lines: list[Line], lang: str) -> None:
    for line in lines:
        line.lang = line.box.lang or lang
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.box.style == "admonition-title" and line.words <= _MAX_CALLOUT_WORDS:
            # A manual's "Note" or "Warning" names no topic. The colon ties it to the text that it introduces.
            line.text = f"{line.text.rstrip(':')}:"
        elif not (line.code or line.unseen or line.is_control) and line.words <= _MAX_HEADING_WORDS:
            rank = _heading_rank(line.box) or (following and _looks(line, following)) or 0
            line.rank = rank if rank and can_be_title(line.text, line.lang) else 0
    _demote_rows(lines)
    _demote_descriptions(lines)
    for _, run in groupby(lines, key=lambda line: line.box):
        if len(own := list(run)) >= 2 * _MIN_ENTRIES:
            _rank_entries(own)


def can_be_title(text: str, lang: str) -> bool:
    """A price, a size, a time or a phone number may be set large, but it names nothing."""
    if "@" in text and any(email.end - email.start == len(text) for email in find(Email, text, lang)):
        return False
    values = list(filter(_names_nothing, figures(text, lang)))
    if not values:
        return bool(_WORD.search(text)) or (len(text) > 3 and any(map(str.isdigit, text)))
    starts, ends = [0, *(value.end for value in values)], [*(value.start for value in values), len(text)]
    rest = _PRICE_UNIT.sub("", " ".join(text[start:end] for start, end in zip(starts, ends, strict=True)))
    # One word after a price is what it buys: "$25 session".
    is_rate = isinstance(values[0], Money) and not values[0].start and count_words(rest) == 1
    return bool(_WORD.search(rest)) and not is_rate


def _names_nothing(value: Value) -> bool:
    is_size = isinstance(value, Number) and value.unit in ("litre", "cl", "ml", "gram")
    return is_size or isinstance(value, Money | Time | TimeRange | Phone)


def is_priced_name(line: Line) -> bool:
    return bool(price_in(line.text, line.lang)) and can_be_title(line.text, line.lang)


def is_question(text: str) -> bool:
    return bool(_QUESTION_END.search(text[-4:]))


def _heading_rank(box: Box) -> int:
    """An accordion wraps its buttons in `h2` whatever stands above it, so that tag says nothing of their rank."""
    if box.tag == "button" and box.parent and box.parent.tag in _HEADING_RANKS and _opens_a_panel(box):
        return STYLED_RANK
    return _HEADING_RANKS.get(box.tag) or (box.parent and _HEADING_RANKS.get(box.parent.tag)) or 0


def _looks(line: Line, following: Line) -> int:
    box = line.box
    if box.tag in _TITLE_TAGS or (box.parent and box.parent.tag == "summary" and box.parent.first == line.number):
        return ENTRY_RANK if box.tag == "dt" else STYLED_RANK
    if line.linked and not line.lead:
        return 0
    if is_question(line.text) and not is_question(following.text) and (box.first == line.number or line.after_gap):
        return ENTRY_RANK if line.lead or not re.search(r"\w{3}[.!] ", line.text) else 0
    if line.words > MAX_TITLE_WORDS or not (line.lead or box.tag in ("button", "ul", "ol")):
        return 0
    if price_in(line.text, line.lang) and (not line.styled or is_priced_name(following) or box.size > 1):
        return 0
    if not line.styled and price_in(following.text, line.lang) and not can_be_title(following.text, line.lang):
        # The price list names it, and can tell where it ends.
        return 0
    if box.tag in ("ul", "ol") and following.box.parent is box and not line.text.endswith("."):
        # Text that stands in a list, but in none of its entries, names them.
        return BOLD_RANK
    if box.tag == "button":
        return STYLED_RANK if _opens_a_panel(box) else 0
    if line.lead and len(line.lead) >= len(line.text.rstrip(": ")) and not line.text.endswith((".", "!", ",")):
        return STYLED_RANK if line.styled else BOLD_RANK
    return 0


def _opens_a_panel(button: Box) -> bool:
    attributes = button.node.attributes
    if attributes.get("role") == "tab":
        return False
    return "aria-expanded" in attributes or has_name(PANEL_CLASS, attributes.get("class"))


def _rank_entries(lines: list[Line]) -> None:
    """Where blank lines part the entries of one block, a bold start titles each, and no other bold line does."""
    starts = [line for line in lines if line is lines[0] or line.after_gap]
    titles = [line for line in starts if line.words <= _MAX_HEADING_WORDS and can_be_title(line.lead, line.lang)]
    if (
        len(titles) < max(_MIN_ENTRIES, 0.8 * len(starts))
        or len(lines) < 2 * len(starts)
        or _heading_rank(lines[0].box)
    ):
        return
    for line in lines:
        line.rank = ENTRY_RANK if line in titles else 0


def _demote_rows(lines: list[Line]) -> None:
    """Three or more equal headings with nothing between them are the rows of a list."""
    for (rank, _), group in groupby(lines, key=lambda line: (line.rank, line.box.style)):
        run = list(group)
        if rank and len({line.box for line in run}) >= 3 and run[0].box.tag != "dt":
            # After a menu made of headings, the page's first real one stands in another kind of element.
            for line in run if _wrapper(run[-1]) == _wrapper(run[-2]) else run[:-1]:
                line.rank = 0


def _demote_descriptions(lines: list[Line]) -> None:
    """Where a column starts with a priced dish and ends with a heading, such headings describe the dish above."""
    below_prices = [
        line
        for above, line in pairwise(lines)
        if 2 < line.rank < STYLED_RANK and _is_priced_row(above, line.box.parent)
    ]
    looks = {
        (line.rank, line.box.style)
        for line in below_prices
        if (column := line.box.parent) and column.end == line.box.end and _is_priced_row(lines[column.first], column)
    }
    for box in (line.box for line in below_prices if (line.rank, line.box.style) in looks):
        for line in lines[box.first : box.end]:
            line.rank = 0


def _is_priced_row(line: Line, column: Box | None) -> bool:
    return not line.rank and line.box.parent is column and is_priced_name(line)


def _wrapper(line: Line) -> tuple[str, str]:
    parent = line.box.parent or line.box
    return parent.tag, parent.style

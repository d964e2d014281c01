"""Find the sibling boxes that are cards, and the line that titles each."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from showround.ingest.extract.boxes import BOLD_RANK, HEADING_TAGS, STYLED_RANK, Box, Line, words_in
from showround.ingest.extract.clues import date_in, has_time, opening_value, starts_with_day
from showround.ingest.extract.titles import MAX_TITLE_WORDS, can_be_title, is_priced_name
from showround.text.sentences import count_words
from showround.text.values import DateSpan

_NEVER_CARDS = frozenset(("p", "ul", "ol", "dl", "dd", "blockquote", "tbody", *HEADING_TAGS))
# A date, a category or a price may come before a card's title.
MAX_KICKER_WORDS = 16
# Shorter runs between blank lines are the parts of an address or a list, not entries.
_MIN_RUN_WORDS = 8
_MIN_RUNS = 3
_MIN_LABEL_USES = 3
_MAX_LONE_CARD_LINES = 12
_DESCRIBED = (("li", "p"), ("li", "div"))


def children_as_seen(parent: Box, lines: list[Line]) -> list[Box | Line]:
    """Its children, with a box for each entry whose markup has none, or has one that was never closed."""
    children = [part for child in parent.children for part in _unnested(child, lines)]
    if parent.tag in ("ul", "ol") and (entries := _with_descriptions(parent, children)):
        return entries
    if sum(line.after_gap for line in lines[parent.first + 1 : parent.end]) < _MIN_RUNS - 1:
        return children
    return _boxed_runs(parent, children, lines) or children


def _unnested(child: Box | Line, lines: list[Line]) -> list[Box | Line]:
    """A card whose end tag is missing holds the cards after it, and their titles have its own rank."""
    if isinstance(child, Line) or not child.style or not isinstance(last := next(reversed(child.children), None), Box):
        return [child]
    if _build(last) != _build(child):
        return [child]
    at, inner = next(
        (at, box) for at, box in enumerate(child.children) if isinstance(box, Box) and _build(box) == _build(child)
    )
    own, other = title_line(lines[child.first : inner.first]), title_line(lines[inner.first : inner.end])
    if not (own and other and 0 < own.rank == other.rank < STYLED_RANK):
        return [child]
    rest = (part for each in child.children[at:] for part in _unnested(each, lines))
    return [replace(child, children=child.children[:at], end=inner.first), *rest]


def _with_descriptions(parent: Box, children: list[Box | Line]) -> list[Box | Line]:
    """A paragraph between the entries of a list describes the one before it. Empty where most have none."""
    filled = list(filter(_is_filled, children))
    tags = [child.tag if isinstance(child, Box) else "" for child in filled]
    if tags[:1] != ["li"] or 2 * sum(pair in _DESCRIBED for pair in pairwise(tags)) <= tags.count("li"):
        return []
    entries: list[Box] = []
    for tag, child in zip(tags, filled, strict=True):
        if tag not in ("p", "div", ""):
            entries.append(Box(parent.node, "run", parent, first=_span(child)[0]))
        entries[-1].children.append(child)
        entries[-1].end = _span(child)[1]
    return list(entries)


def _boxed_runs(parent: Box, children: list[Box | Line], lines: list[Line]) -> list[Box | Line]:
    """Entries that only blank lines or rules part. Empty where there are none."""
    runs: list[Box] = []
    for child in filter(_is_filled, children):
        first, end = _span(child)
        if not runs or lines[first].after_gap or _is_heading(lines[first]) or _is_heading(lines[first - 1]):
            runs.append(Box(parent.node, "run", parent, first=first))
        runs[-1].children.append(child)
        runs[-1].end = end
    entries = {run for run in runs if _is_entry(run, lines[run.first : run.end])}
    if len(entries) < max(_MIN_RUNS, 0.6 * sum(not _is_heading(lines[run.first]) for run in runs)):
        return []
    return [part for run in runs for part in ([run] if run in entries else run.children)]


def _is_filled(child: Box | Line) -> bool:
    return isinstance(child, Line) or child.size > 0


def _span(child: Box | Line) -> tuple[int, int]:
    return (child.first, child.end) if isinstance(child, Box) else (child.number, child.number + 1)


def _is_heading(line: Line) -> bool:
    return 0 < line.rank <= STYLED_RANK


def _is_entry(run: Box, lines: list[Line]) -> bool:
    if len(run.children) < 2 or words_in(lines) < _MIN_RUN_WORDS or any(map(_is_heading, lines)):
        return False
    title = title_line(lines)
    return bool(title and title.rank <= BOLD_RANK) and not starts_with_day(lines[0].text, lines[0].lang)


class CardFinder:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._known: set[tuple[str, ...]] = set()

    def among(self, children: list[Box | Line]) -> set[Box]:
        """Neighbours of one build that each have something like a title, or a lone box built like earlier cards."""
        lines = self._lines
        if not any(isinstance(box, Box) and _could_be_card(box) for box in children):
            return set()
        boxes = [box for box in children if isinstance(box, Box) and box.size and not _is_ornament(box, lines)]
        alike = {box for pair in pairwise(boxes) if _build(pair[0]) == _build(pair[1]) for box in pair}
        titled = {box for box in alike if self._is_titled(box)}
        builds = {
            _build(one) for one, other in pairwise(boxes) if {one, other} <= titled and _build(one) == _build(other)
        }
        cards = {
            box
            for box in boxes
            if _build(box) in builds and (box in titled or self._is_titled(box) or _lacks_description(box, lines))
        }
        if self._are_fields(cards):
            return set()
        self._known.update(self._look(box) for box in cards if box.style and box.size <= _MAX_LONE_CARD_LINES)
        return cards | {box for box in boxes if box not in alike and self._is_known(box)}

    def _are_fields(self, boxes: set[Box]) -> bool:
        """Pairs of a label and its value, with labels that the cards around them have too."""
        if not boxes or any(box.size != 2 or self._lines[box.first].rank for box in boxes):
            return False
        labels = {self._lines[box.first].text for box in boxes}
        return 2 * sum(self._counts[label] >= _MIN_LABEL_USES for label in labels) > len(boxes)

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(line.text for line in self._lines)

    def _is_titled(self, box: Box) -> bool:
        return _could_be_card(box) and _has_title(self._lines[box.first : box.end])

    def _is_known(self, box: Box) -> bool:
        is_small = bool(self._known and box.style) and 1 < box.size <= _MAX_LONE_CARD_LINES
        return is_small and self._look(box) in self._known and self._is_titled(box)

    def _look(self, box: Box) -> tuple[str, ...]:
        first = next((line for line in self._lines[box.first : box.end] if not line.unseen), self._lines[box.first])
        return *_build(box.parent or box), *_build(box), *_build(first.box)


def _is_ornament(box: Box, lines: list[Line]) -> bool:
    """An arrow or a picture may stand between two cards."""
    line = lines[box.first]
    return box.size == 1 and (line.unseen or not any(map(str.isalnum, line.text)))


def _lacks_description(box: Box, lines: list[Line]) -> bool:
    """A dish whose paragraph was left empty is only a title, but it does not head the dishes after it."""
    return box.size == 1 and lines[box.first].rank > 2 and box.node.css_first("p:empty") is not None


def _build(box: Box) -> tuple[str, str]:
    return box.tag, box.style


def _could_be_card(box: Box) -> bool:
    """A `section` that can be linked to is one of the page's own parts."""
    return box.size > 1 and box.tag not in _NEVER_CARDS and not (box.tag == "section" and box.node.id)


def _has_title(lines: list[Line]) -> bool:
    return (title_line(lines) is not None or _is_signed(lines)) and sum(not line.unseen for line in lines[:9]) > 1


def _is_signed(lines: list[Line]) -> bool:
    """A review has its only title, the writer's name, at the end, with at most a role or a date below it."""
    titles = [place for place, line in enumerate(lines) if line.rank]
    if not titles:
        return lines[0].in_review and lines[-1].words <= MAX_TITLE_WORDS < lines[0].words
    if len(titles) != 1:
        return False
    return words_in([line for line in lines[titles[0] + 1 :] if not line.unseen]) <= MAX_KICKER_WORDS


def title_line(lines: list[Line]) -> Line | None:
    """A real title near the start; else the first short line that names something."""
    opening: list[Line] = []
    for line in lines:
        if line.rank:
            return line if line.rank < STYLED_RANK or not opening or line.styled else opening[0]
        if not (line.unseen or line.is_control):
            opening.append(line)
        if words_in(opening) > MAX_KICKER_WORDS or len(opening) > 3:
            break
    if _is_price_list(opening[:1], lines):
        return None
    short = [line for line in opening[:2] if _could_name(line)]
    undated = [line for line in short if line.lead or not date_in(line.text, line.lang)]
    starts_short = opening and (opening[0].words <= MAX_KICKER_WORDS or opening[0] in short)
    return next(iter(undated or short), None) if starts_short else None


def _is_price_list(opening: list[Line], lines: list[Line]) -> bool:
    """A column of priced names is not a card that the first of them titles."""
    return (
        any(map(is_priced_name, opening))
        and sum(is_priced_name(line) and line.box.tag == opening[0].box.tag for line in lines[:5]) > 1
    )


def _could_name(line: Line) -> bool:
    is_sentence = line.words > 4 and line.text.endswith((".", ":", "!"))
    words = count_words(line.lead) if line.styled and line.words <= 2 * MAX_TITLE_WORDS else line.words
    return words <= MAX_TITLE_WORDS and not (line.code or is_sentence) and can_be_title(line.text, line.lang)


def _says_when(line: Line) -> bool:
    return has_time(line.text, line.lang) or bool(date_in(line.text, line.lang))


def promote_title(lines: list[Line]) -> None:
    """Makes a card's name its one title. Dates above the name, or an equal heading below it, only add to it."""
    if (line := title_line(lines)) is None:
        return
    below = next(iter(lines[line.number - lines[0].number + 1 :]), None)
    if not line.rank and can_be_title(line.text, line.lang):
        line.rank = STYLED_RANK
    elif below and 0 < below.rank < STYLED_RANK <= line.rank and _says_when(line):
        line.rank = 0
    elif below and below.rank == line.rank and below.box is not line.box:
        if isinstance(opening_value(line.text, line.lang), DateSpan):
            line.rank = 0
        elif line.rank < STYLED_RANK:
            below.rank = 0

"""Find the siblings that are cards, and the line that names each."""

import re
from itertools import pairwise

from showround.ingest.extract.boxes import STYLED_RANK, Box, Line, words_in
from showround.ingest.extract.titles import MAX_TITLE_WORDS, can_be_title
from showround.text.facts import DATE, PRICE
from showround.text.sentences import count_words

_LINKING_WORDS = "from|for|at|is|are|of|to|costs?|only|just|starting|starts|ab|für|à partir de|dès|desde|vanaf"
_LINK_TO_PRICE = re.compile(rf"(?:\s(?:{_LINKING_WORDS})){{1,3}}$", re.IGNORECASE)
# One dot ends an abbreviation; more are leaders.
_FULL_STOP = re.compile(r"\.(?::| (?!\.))")

_NEVER_CARDS = frozenset(("p", "ul", "ol", "dl", "dd", "blockquote", "tbody", "h1", "h2", "h3", "h4", "h5", "h6"))
# A date, a category or a price may come before a card's title.
MAX_KICKER_WORDS = 16


def name_and_rest(text: str, line: Line) -> tuple[str, str]:
    """Part "Tiramisu ..... $6" or "**Engineer** 2020–2024". The name is empty where the line has none."""
    end = len(line.lead) if can_be_title(line.lead) and text.startswith(line.lead) else len(text)
    if price := PRICE.search(text, 0, end):
        end = len(_name_before(text, price.start()))
    name = text[:end].rstrip(" .·…_-–—:(") if end < len(text) else text
    if _FULL_STOP.match(text, len(name)):
        name += "."
    return (name, text[len(name) :].lstrip(": ")) if 0 < count_words(name) <= MAX_TITLE_WORDS * 2 else ("", text)


def title_and_rest(heading: list[Line]) -> tuple[str, str]:
    """A heading that only wraps onto a second line is one phrase."""
    whole = " ".join(line.text for line in heading)
    name, rest = name_and_rest(whole, heading[0])
    return (whole, "") if len(heading) > 1 and rest[:1].islower() and not PRICE.search(rest) else (name, rest)


def _name_before(text: str, price_start: int) -> str:
    """The price keeps its "from", its "+" and its bracket. A sentence that only mentions a price names nothing."""
    words = text[:price_start].rstrip(" +~")
    if words.rfind("(") > words.rfind(")"):
        return words[: words.rfind("(")]
    name = _LINK_TO_PRICE.sub("", words)
    is_sentence = text.endswith(".") and (name != words or count_words(name) > MAX_TITLE_WORDS)
    return "" if is_sentence else name


def find_cards(parent: Box, lines: list[Line]) -> set[Box]:
    """Neighbours with the same tag and first class that each have something like a title."""
    if len(parent.children) < 2:
        return set()
    boxes = [box for box in parent.boxes if box.size and not _is_ornament(box, lines)]
    titled = {box for box in boxes if _could_be_card(box) and _has_title(lines[box.first : box.end])}
    builds = {_build(one) for one, other in pairwise(boxes) if {one, other} <= titled and _build(one) == _build(other)}
    return {box for box in boxes if _build(box) in builds and (box in titled or _lacks_description(box, lines))}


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
    if sum(_is_priced_name(line) for line in opening) > 1:
        return None
    short = [line for line in opening[:2] if _could_name(line)]
    undated = [line for line in short if line.lead or not DATE.search(line.text)]
    return next(iter(undated or short), None) if opening and opening[0].words <= MAX_KICKER_WORDS else None


def _is_priced_name(line: Line) -> bool:
    return line.words > 2 and bool(PRICE.search(line.text)) and can_be_title(line.text)


def _could_name(line: Line) -> bool:
    is_sentence = line.words > 4 and line.text.endswith((".", ":", "!"))
    return line.words <= MAX_TITLE_WORDS and not (line.code or is_sentence) and can_be_title(line.text)


def promote_title(lines: list[Line]) -> None:
    if (line := title_line(lines)) and not line.rank and can_be_title(line.text):
        line.rank = STYLED_RANK

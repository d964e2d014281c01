"""A page reduced to what a reader sees: boxes inside boxes, and lines of text in them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from selectolax.lexbor import LexborNode

from showround.site.model import Link, Mark

CELL_TAGS = ("td", "th")
HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# Ranks 1 to 6 are the headings. These are for lines that only look like titles.
STYLED_RANK = 7
BOLD_RANK = 8
ENTRY_RANK = 9


@dataclass(eq=False, slots=True)
class Line:
    """The text between two breaks."""

    text: str
    words: int
    box: "Box"
    number: int
    raw: str = ""
    """Its `textContent`, by which the widget finds it."""
    lead: str = ""
    """The bold or title-styled words that it starts with."""
    styled: bool = False
    """A class name calls the lead a title."""
    linked: bool = False
    """It is nothing but links within the site."""
    shares_link: bool = False
    """It is one of several lines in one link, as in a card that is wrapped in a link."""
    after_gap: bool = False
    unseen: bool = False
    """It comes from attributes such as `alt`."""
    idle: bool = False
    """It only echoes other text."""
    code: bool = False
    anchors: tuple[str, ...] = ()
    """The fragments that lead here."""
    links: tuple[Link, ...] = ()
    marks: tuple[Mark, ...] = ()
    is_control: bool = False
    """It is only the labels of buttons or menus, which are no prose. Its links are kept."""
    in_review: bool = False
    lang: str = "en"
    """The language in which its values are read."""
    rank: int = 0
    """Above 0 for a title; a lower rank governs a higher one."""


@dataclass(eq=False, slots=True)
class Box:
    """A block element."""

    node: LexborNode
    tag: str
    parent: "Box | None" = None
    style: str = ""
    """Its first class, by which siblings are seen to be of one kind."""
    lang: str = ""
    mobile_only: bool = False
    in_dialog: bool = False
    item_id: str | None = None
    """Set by the owner's `data-showround-item`."""
    tab: str = ""
    """The label of the tab that shows it."""
    children: list["Box | Line"] = field(default_factory=list)
    first: int = 0
    end: int = 0
    """Its lines, at any depth, are those numbered from `first` up to `end`."""

    @property
    def size(self) -> int:
        return self.end - self.first

    @property
    def boxes(self) -> list["Box"]:
        return [child for child in self.children if isinstance(child, Box)]

    def ancestry(self, levels: int) -> Iterator["Box"]:
        """Itself and the boxes around it, innermost first."""
        box: Box | None = self
        while box and levels:
            yield box
            box, levels = box.parent, levels - 1

    def release(self) -> None:
        """Breaks the cycles between parents and children, which would keep the page's parsed tree in memory."""
        waiting = [self]
        while waiting:
            box = waiting.pop()
            waiting += box.boxes
            box.children.clear()


def words_in(lines: list[Line]) -> int:
    return sum(line.words for line in lines)


def common_box(lines: list[Line]) -> Box:
    box = lines[0].box
    first, last = min(line.number for line in lines), max(line.number for line in lines)
    while box.parent and not (box.first <= first and last < box.end):
        box = box.parent
    return box


def remove_lines(root: Box, lines: list[Line], unwanted: Collection[Line]) -> None:
    """Numbers the rest anew. A box that is left empty goes too, unless it keeps a table's columns in line."""
    if not unwanted:
        return
    places = [0, *accumulate(line not in unwanted for line in lines)]
    lines[:] = [line for line in lines if line not in unwanted]
    for line in lines:
        line.number = places[line.number]
    boxes = [root]
    for box in boxes:
        box.first, box.end = places[box.first], places[box.end]
        boxes += box.boxes
    for box in boxes:
        box.children = [
            child
            for child in box.children
            if (child.size or child.tag in CELL_TAGS if isinstance(child, Box) else child not in unwanted)
        ]

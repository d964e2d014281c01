"""A page reduced to what a reader sees: boxes inside boxes, and lines of text in them."""

from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from showround.site.model import Link, Mark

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
    """Its `textContent` without white space, by which the widget finds it."""
    lead: str = ""
    """The bold or title-styled words that it starts with."""
    styled: bool = False
    """A class name calls the lead a title."""
    linked: bool = False
    """It is nothing but links within the site."""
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

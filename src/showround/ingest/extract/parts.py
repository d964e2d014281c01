"""The outline of a page: titled groups, with blocks of text as their leaves."""

from dataclasses import dataclass, field

from showround.ingest.extract.boxes import Line
from showround.site.model import ItemKind
from showround.text.sentences import count_words


@dataclass(eq=False, slots=True)
class Block:
    """A paragraph, a list entry, a row or a piece of code."""

    lines: list[Line]
    """Where it is on the page."""
    texts: list[str]
    """What it says, which for a row includes its headers."""
    kind: ItemKind = "text"
    title: str = ""
    alone: bool = False
    """It is an item as it stands, and joins no neighbour."""
    item_id: str | None = None
    context: str = ""
    """For a row, the header over its title."""

    @classmethod
    def of(cls, lines: list[Line], kind: ItemKind = "text") -> "Block":
        return cls(lines, [line.text for line in lines], kind)

    @property
    def words(self) -> int:
        return count_words(" ".join([self.title, *self.texts]))

    @property
    def is_loose(self) -> bool:
        return not self.alone and self.kind != "code"

    def by_line(self) -> list["Block"]:
        if len(self.lines) != len(self.texts):
            return [self]
        return [Block([line], [text], self.kind) for line, text in zip(self.lines, self.texts, strict=True)]


def join(blocks: list[Block]) -> Block:
    kinds = {block.kind for block in blocks}
    lines = [line for block in blocks for line in block.lines]
    texts = [text for block in blocks for text in block.texts]
    return Block(lines, texts, "code" if "code" in kinds else "list" if "list" in kinds else "text")


@dataclass(eq=False, slots=True)
class Group:
    heading: list[Line]
    """Empty for a region such as the footer, which nothing before it governs."""
    rank: int
    parts: list["Block | Group"] = field(default_factory=list)
    closed: bool = False
    """An element bounds it, so the text after that element is not its own."""
    card: bool = False
    """It is one of several siblings of the same build."""

    @property
    def title(self) -> str:
        return " ".join(line.text for line in self.heading)

    @property
    def groups(self) -> list["Group"]:
        return [part for part in self.parts if isinstance(part, Group)]

    def blocks(self) -> list[Block]:
        """Everything in it, its heading too, in reading order."""
        found = [Block(self.heading, [self.title])] if self.heading else []
        for part in self.parts:
            found += part.blocks() if isinstance(part, Group) else [part]
        return sorted(found, key=lambda block: block.lines[0].number)

    def body(self) -> list[Block]:
        return [block for block in self.blocks() if block.lines is not self.heading]


Part = Block | Group


def nest(parts: list[Part]) -> list[Part]:
    """Put each part under the title that governs it."""
    top: list[Part] = []
    path: list[Group] = []
    for part in parts:
        while path and not _governs(path[-1], part):
            path.pop()
        (path[-1].parts if path else top).append(part)
        if isinstance(part, Group):
            path.append(part)
    return top


def _governs(group: Group, part: Part) -> bool:
    if not group.heading or (group.card and group.rank > 2):
        return False
    if isinstance(part, Block):
        return not group.closed or group.rank == 1
    if not part.heading:
        return False
    # Cards under a title belong to it even where they use the same kind of heading.
    is_list_title = part.card and not group.closed and part.rank > 2 and not group.parts
    if group.rank < part.rank or is_list_title:
        return True
    first = next((each for each in group.parts if isinstance(each, Group)), None) if part.card else None
    return bool(first and not group.closed and first.card and part.rank == first.rank)

"""Find a page's structure in its boxes: which title governs what."""

from showround.ingest.extract.boxes import ENTRY_RANK, STYLED_RANK, Box, Line
from showround.ingest.extract.cards import MAX_KICKER_WORDS, CardFinder, children_as_seen, promote_title, title_line
from showround.ingest.extract.entries import timetable
from showround.ingest.extract.parts import Block, Group, Part, nest
from showround.ingest.extract.tables import table_parts
from showround.ingest.extract.tabs import holds_panels, under_tab
from showround.ingest.extract.titles import is_question

_BOUNDING_TAGS = frozenset(("section", "article", "aside", "li", "details", "dl", "figure", "td", "dialog", "dd"))
_LONGEST_LINK_WORDS = 25


class Outliner:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._cards = CardFinder(lines)
        self.skipped: list[tuple[str, str]] = []

    def outline(self, root: Box) -> Group:
        return Group([], 0, nest(self._parts(root, is_card=False)))

    def _parts(self, box: Box, is_card: bool) -> list[Part]:
        return under_tab(box, self._own_parts(box, is_card=False)) if box.tab else self._own_parts(box, is_card)

    def _own_parts(self, box: Box, is_card: bool) -> list[Part]:
        lines = self._lines[box.first : box.end]
        if not lines:
            return []
        if box.item_id is not None:
            return [_owners_item(lines, box.item_id)]
        if _is_link_list(lines):
            self.skipped.append((" ".join(line.text for line in lines[:12]), "a list of links"))
            return []
        if (hours := timetable(lines)) and not holds_panels(box):
            return [hours]
        if box.tag == "table" and (rows := table_parts(box, self._lines)) is not None:
            return [_bounded(part) for part in nest(rows)]
        if is_card:
            promote_title(lines)
        parts = self._children(box)
        if is_card and lines[0].in_review and all(isinstance(part, Block) and not part.alone for part in parts):
            return [Block(lines, [line.text for line in lines], "card", alone=True)]
        if is_card and len(parts) == 1 and isinstance(title := parts[0], Group) and not title.parts:
            if box.size == 1:
                title.closed = title.card = True
            elif _is_in(box, "footer"):
                # The title of a column of links would head the address in the next column.
                return []
        if box.tag == "footer" or box.style == "footer" or box.node.id == "footer":
            return [Group([], 0, nest(parts), closed=True)] if not _is_in(box, "article", "blockquote") else parts
        return _close(parts, is_card) if is_card or box.tag in _BOUNDING_TAGS else parts

    def _children(self, box: Box) -> list[Part]:
        children = box.children if box.size < 2 or box.tag == "run" else children_as_seen(box, self._lines)
        cards = self._cards.among(children) if box.size > 1 else ()
        parts: list[Part] = []
        previous: Line | None = None
        for child in children:
            if isinstance(child, Box):
                parts += self._parts(child, child in cards)
            else:
                _add_line(parts, child, previous)
            previous = child if isinstance(child, Line) else None
        return parts


def _add_line(parts: list[Part], line: Line, previous: Line | None) -> None:
    last = parts[-1] if previous else None
    if line.rank:
        if isinstance(last, Group) and line.rank == last.rank < STYLED_RANK:
            last.heading.append(line)
        else:
            parts.append(Group([line], line.rank))
    elif line.code:
        parts.append(Block.of([line], "code"))
    elif answer := _answer_in(line):
        parts.append(Block([line], [answer], "question", line.lead, alone=True))
    elif isinstance(last, Block) and last.kind != "code" and not line.after_gap:
        last.lines.append(line)
        last.texts.append(line.text)
    else:
        parts.append(Block.of([line], "list" if line.box.tag == "li" else "text"))


def _answer_in(line: Line) -> str:
    """What follows a bold question in the same paragraph. A bare "How?" is only a label within a card."""
    asks = line.lead and line.box.size == 1 and is_question(line.lead) and len(line.lead.split()) > 2
    return line.text.removeprefix(line.lead).strip() if asks else ""


def _close(parts: list[Part], is_card: bool) -> list[Part]:
    """Bound an element's titles by the element. One leading title that has no peer governs all the rest."""
    groups = [part for part in parts if isinstance(part, Group)]
    if not groups or (len(parts) == 1 and not groups[0].parts):
        return parts
    head = groups[0]
    kicker = parts[: parts.index(head)]
    kicker_words = sum(block.words for block in kicker if isinstance(block, Block) and not block.lines[0].unseen)
    peers = sum(group.rank == head.rank and not group.closed for group in groups)
    # The back of a flip card has a title in the same style as its front.
    most_peers = 2 if is_card and head.rank == STYLED_RANK else 1
    # What stands before a term, as a class's description does before its method, is not about that term.
    is_term = bool(head.heading) and head.heading[0].box.tag == "dt"
    is_early = is_card or kicker_words <= (0 if is_term else MAX_KICKER_WORDS)
    leads = head.heading and is_early and not head.card and peers <= most_peers
    if len(parts) == 1 or leads:
        rest = parts[len(kicker) + 1 :]
        if most_peers > 1 or not (head.closed and any(group.rank <= head.rank for group in groups[1:])):
            head.parts = [*kicker, *head.parts, *nest(rest)]
            head.rank = min(group.rank or ENTRY_RANK for group in groups) if head.heading else 0
            head.closed, head.card = True, is_card or head.card
            return [head]
    return [_bounded(part) for part in nest(parts)]


def _bounded(part: Part) -> Part:
    if isinstance(part, Group) and part.parts:
        part.closed = True
    return part


def _owners_item(lines: list[Line], item_id: str) -> Block:
    title = title_line(lines) if len(lines) > 1 else None
    texts = [line.text for line in lines if line is not title]
    return Block(lines, texts, "card", title.text if title else "", alone=True, item_id=item_id)


def _is_link_list(lines: list[Line]) -> bool:
    """Menus and tables of contents repeat names and questions without their answers."""
    if len(lines) < 3 or not lines[-1].linked:
        return False
    is_link = all(
        line.linked and line.words <= _LONGEST_LINK_WORDS and not 0 < line.rank < STYLED_RANK for line in lines
    )
    return is_link and not _share_one_link(lines)


def _share_one_link(lines: list[Line]) -> bool:
    """A card wrapped in a link has no link inside its lines."""
    return lines[0].box.node.css_first("a") is None


def _is_in(box: Box, *tags: str) -> bool:
    return box.parent is not None and (box.parent.tag in tags or _is_in(box.parent, *tags))

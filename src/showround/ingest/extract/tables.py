"""Turn a table of data into rows that keep their headers."""

from showround.ingest.extract.boxes import BOLD_RANK, Box, Line, words_in
from showround.ingest.extract.parts import Block, Group, Part
from showround.ingest.extract.titles import MAX_TITLE_WORDS
from showround.text.facts import PRICE

# A cell with more than this is a column of a layout.
_MAX_CELL_WORDS = 120
_MAX_SPAN = 50
_SHORT_ROW_WORDS = 8

Row = list[Box]


def table_parts(table: Box, lines: list[Line]) -> list[Part] | None:
    """None for a table that only lays the page out."""
    rows = _grid(_row_boxes(table))
    if not _holds_data(rows, lines):
        return None
    captions = [line for box in table.boxes if box.tag == "caption" for line in _lines(box, lines)]
    parts: list[Part] = [Group(captions, BOLD_RANK - 1)] if captions else []
    headers: list[str] = []
    after_header = False
    for number, row in enumerate(rows):
        filled = _filled(row)
        is_header = (
            len(filled) > 1 and _is_header(row, lines, first=not parts[len(captions) :]) and number < len(rows) - 1
        )
        if is_header:
            headers = _stacked(headers if after_header else [], [_text(cell, lines) for cell in row])
        elif filled:
            _add_row(parts, row, headers, lines)
        after_header = is_header
    return parts


def _add_row(parts: list[Part], row: Row, headers: list[str], lines: list[Line]) -> None:
    filled = _filled(row)
    own = [line for cell in filled if cell.parent is row[-1].parent for line in _lines(cell, lines)]
    if not own:
        return
    if len(filled) == 1 and not row[0].size and parts and isinstance(parts[-1], Block) and not headers:
        parts[-1].lines += own
        parts[-1].texts += [line.text for line in own]
    elif len(filled) == 1 and len(own) == 1 and own[0].words <= MAX_TITLE_WORDS and not PRICE.search(own[0].text):
        parts.append(Group(own, BOLD_RANK))
    elif any(headers) and len(filled) > 1:
        parts.append(_headed_row(row, own, headers, lines))
    else:
        text = " ".join(_text(cell, lines) for cell in filled)
        parts.append(Block(own, [text], "list" if words_in(own) <= _SHORT_ROW_WORDS else "row"))


def _headed_row(row: Row, own: list[Line], headers: list[str], lines: list[Line]) -> Block:
    first, *others = _filled(row)
    named = words_in(_lines(first, lines)) <= MAX_TITLE_WORDS
    texts = []
    for cell in others if named else [first, *others]:
        above = dict.fromkeys(name for name, under in zip(headers, row, strict=False) if under is cell and name)
        texts.append(f"{_text(cell, lines)} ({', '.join(above)})" if above else _text(cell, lines))
    title, corner = (_text(first, lines), headers[0]) if named else ("", "")
    return Block(own, texts, "row", title, alone=True, context=corner)


def _row_boxes(table: Box) -> list[Box]:
    return [row for group in table.boxes for row in group.boxes if row.tag == "tr"]


def _grid(row_boxes: list[Box]) -> list[Row]:
    """A cell that spans several rows or columns stands in each."""
    rows: list[Row] = []
    hanging: dict[int, tuple[Box, int]] = {}
    for number, row_box in enumerate(row_boxes):
        row: Row = []
        for cell in row_box.boxes:
            while (above := hanging.get(len(row))) and above[1] > number:
                row.append(above[0])
            for _ in range(_span(cell, "colspan")):
                hanging[len(row)] = (cell, number + _span(cell, "rowspan"))
                row.append(cell)
        rows.append(row)
    return rows


def _span(cell: Box, name: str) -> int:
    value = (cell.node.attrs.get(name) or "")[:3]
    return min(max(int(value), 1), _MAX_SPAN) if value.isdecimal() else 1


def _holds_data(rows: list[Row], lines: list[Line]) -> bool:
    cells = [cell for row in rows for cell in _filled(row)]
    if sum(len(_filled(row)) > 1 for row in rows) < 2 or any(
        box.tag == "table" for cell in cells for box in cell.boxes
    ):
        return False
    if any(cell.tag == "th" for cell in cells):
        return True
    sizes = [_lines(cell, lines) for cell in cells]
    return not any(words_in(own) > _MAX_CELL_WORDS or (len(own) > 2 and own[0].rank) for own in sizes)


def _is_header(row: Row, lines: list[Line], first: bool) -> bool:
    filled = _filled(row)
    if all(cell.tag == "th" for cell in filled) or any(
        cell.parent and cell.parent.parent and cell.parent.parent.tag == "thead" for cell in filled
    ):
        return True
    own = [line for cell in filled for line in _lines(cell, lines)]
    has_empty_corner = not row[0].size and len(row) > 2
    return first and (has_empty_corner or all(line.lead == line.text and not PRICE.search(line.text) for line in own))


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    padded = upper + [""] * len(lower)
    return [below if above in ("", below) else f"{above} {below}" for above, below in zip(padded, lower, strict=False)]


def _filled(row: Row) -> Row:
    return [cell for cell in dict.fromkeys(row) if cell.size]


def _lines(box: Box, lines: list[Line]) -> list[Line]:
    return lines[box.first : box.end]


def _text(cell: Box, lines: list[Line]) -> str:
    return " ".join(line.text for line in _lines(cell, lines))

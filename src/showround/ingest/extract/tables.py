"""Turn a table of data into rows that keep their headers, or into one part for each plan that it compares."""

from collections.abc import Iterator
from dataclasses import replace

from showround.ingest.extract import wording
from showround.ingest.extract.boxes import BOLD_RANK, Box, Line, words_in
from showround.ingest.extract.parts import Block, Group, Part
from showround.ingest.extract.prices import has_price
from showround.ingest.extract.titles import MAX_TITLE_WORDS
from showround.site.model import Mark
from showround.text.normalize import normalize

# A cell with more than this is a column of a layout.
_MAX_CELL_WORDS = 120
_MAX_SPAN = 50
_SHORT_ROW_WORDS = 8
_MAX_PLANS = 8
_ANSWERS = {"yes": Mark("included"), "no": Mark("excluded")}

Row = list[Box]


def table_parts(table: Box, lines: list[Line]) -> list[Part] | None:
    """None for a table that only lays the page out."""
    return _Table(table, lines).parts()


class _Table:
    def __init__(self, table: Box, lines: list[Line]) -> None:
        self._box, self._all_lines, self._lang = table, lines, lines[table.first].lang
        self._rows = _grid(_row_boxes(table))

    def parts(self) -> list[Part] | None:
        if not self._holds_data():
            return None
        captions = [line for box in self._box.boxes if box.tag == "caption" for line in self._lines(box)]
        title: list[Part] = [Group(captions, BOLD_RANK - 1)] if captions else []
        return title + (list(self._plans()) if self._compares_plans() else self._row_parts())

    def _holds_data(self) -> bool:
        cells = [cell for row in self._rows for cell in _filled(row)]
        is_nested = any(box.tag == "table" for cell in cells for box in cell.boxes)
        if is_nested or sum(len(_filled(row)) > 1 for row in self._rows) < 2:
            return False
        if any(cell.tag == "th" for cell in cells):
            return True
        return not any(
            words_in(own) > _MAX_CELL_WORDS or (len(own) > 2 and own[0].rank) for own in map(self._lines, cells)
        )

    def _is_header(self, row: Row, is_first: bool) -> bool:
        """Whether it holds the columns' headers. A price or a tick shows a row of data, however it is set."""
        filled = _filled(row)
        own = [line for cell in filled for line in self._lines(cell)]
        if len(filled) < 2 or row is self._rows[-1] or any(self._is_mark(cell) for cell in filled):
            return False
        if any(box.tag == "thead" for box in filled[0].ancestry(3)):
            return True
        if is_first and not row[0].size and len(row) > 2:
            return True
        is_set_apart = all(cell.tag == "th" for cell in filled) or (
            is_first and all(line.lead == line.text for line in own)
        )
        return is_set_apart and not any(has_price(self._lines(cell)[0].text, self._lang) for cell in filled[1:])

    def _row_parts(self) -> list[Part]:
        parts: list[Part] = []
        headers: list[str] = []
        after_header = False
        for row in self._rows:
            if is_header := self._is_header(row, is_first=not parts):
                headers = _stacked(headers if after_header else [], [self._text(cell) for cell in row])
            else:
                self._add_row(parts, row, headers)
            after_header = is_header
        return parts

    def _add_row(self, parts: list[Part], row: Row, headers: list[str]) -> None:
        filled = _filled(row)
        own = [line for cell in filled if cell.parent is row[-1].parent for line in self._lines(cell)]
        if not own:
            return
        if len(filled) == 1 and not row[0].size and parts and isinstance(parts[-1], Block) and not headers:
            parts[-1].lines += own
            parts[-1].texts += [line.text for line in own]
        elif (
            len(own) == len(filled) == 1 and own[0].words <= MAX_TITLE_WORDS and not has_price(own[0].text, self._lang)
        ):
            parts.append(Group(own, BOLD_RANK))
        elif any(headers) and len(filled) > 1:
            parts.append(self._headed_row(row, own, headers))
        else:
            text = " ".join(map(self._text, filled))
            parts.append(Block(own, [text], "list" if words_in(own) <= _SHORT_ROW_WORDS else "row"))

    def _headed_row(self, row: Row, own: list[Line], headers: list[str]) -> Block:
        above: dict[Box, dict[str, None]] = {cell: {} for cell in _filled(row)}
        for header, cell in zip(headers, row, strict=False):
            if header and cell.size:
                above[cell][header] = None
        name = self._naming_cell(row)
        texts = []
        for cell, names in above.items():
            header = ", ".join(names)
            if cell is not name:
                texts.append(f"{self._text(cell)} ({header})" if header else self._text(cell))
            if header and len(above) > 2 and self._is_mark(cell):
                line = self._lines(cell)[0]
                line.marks = (replace(line.marks[0], subject=header),)
        title, context = (self._text(name), ", ".join(above[name])) if name else ("", "")
        return Block(own, texts, "row", title, alone=True, context=context)

    def _naming_cell(self, row: Row) -> Box | None:
        """The row's own header, wherever it stands, or else its first cell. A running number names nothing."""
        filled = [cell for cell in _filled(row) if not self._is_mark(cell)]
        if len(filled) > 2 and len(number := self._text(filled[0]).strip("#.")) < 3 and number.isdecimal():
            filled = filled[1:] if self._is_numbered() and self._text(filled[1])[0].isalpha() else filled
        name = next((cell for cell in filled if cell.tag == "th"), filled[0] if filled else None)
        return name if name and words_in(self._lines(name)) <= 2 * MAX_TITLE_WORDS else None

    def _is_numbered(self) -> bool:
        return [self._text(row[0]).strip("#.") for row in self._rows[1:3] if row] == ["1", "2"]

    def _compares_plans(self) -> bool:
        """Plans stand in the columns where prices run along a row, or where ticks follow a column of features."""
        head, *body = self._rows
        rows = [row for row in body if len(_filled(row)) > 1]
        if not 2 < len(head) <= _MAX_PLANS + 1 or len(rows) < 2 or len(_filled(head[1:])) < len(head) - 1:
            return False
        has_marks = any(self._is_mark(cell) for row in rows for cell in row[1:])
        corner = normalize(self._text(head[0]))
        names_features = not corner or corner in wording.words("features", self._lang)
        if not (has_marks or names_features) or not self._is_header(head, is_first=True):
            return False
        priced = [sum(has_price(self._text(cell), self._lang) for cell in row[1:]) for row in (head, *rows)]
        if 2 * sum(map(bool, priced)) > len(priced):
            return False
        return max(priced) >= max(len(head) - 2, 2) or (has_marks and names_features)

    def _plans(self) -> Iterator[Part]:
        head, *body = self._rows
        facts = [row for row in body if _filled(row[1:]) and row[0] is not row[-1]]
        for column, cell in enumerate(head[1:], 1):
            name, *details = own = self._lines(cell)
            texts = [line.text for line in details if not line.is_control]
            for row in (row for row in facts if column < len(row)):
                own += self._lines(row[column])
                if said := self._value(row, column, name):
                    texts.append(self._fact(row[0], said))
            yield Block(own, texts, "card", name.text, alone=True)
        for row in body:
            # A note across the table. A shorter row of one cell only groups the features below it.
            if len(filled := _filled(row)) == 1 and row not in facts and _is_note(own := self._lines(filled[0])):
                yield Block.of(own)

    def _value(self, row: Row, column: int, plan: Line) -> str:
        """A plain "No", and a gap in a row of ticks, mark the plan as a cross does."""
        said = " ".join(line.text for line in self._lines(row[column]) if not line.is_control)
        if not row[column].size and set(map(self._text, _filled(row[1:]))) == {wording.phrase("included", self._lang)}:
            said = wording.phrase("excluded", self._lang)
        for key, mark in _ANSWERS.items():
            if normalize(said) in wording.words(key, self._lang) and not self._is_mark(row[column]):
                plan.marks += (replace(mark, subject=self._text(row[0])),)
        return said

    def _fact(self, name: Box, value: str) -> str:
        feature = self._text(name).rstrip(": ")
        return wording.phrase("marked", self._lang).format(feature=feature, mark=value) if feature else value

    def _is_mark(self, cell: Box) -> bool:
        if cell.size != 1 or not (line := self._all_lines[cell.first]).marks:
            return False
        return line.text in (wording.phrase(key, self._lang) for key in ("included", "excluded"))

    def _lines(self, box: Box) -> list[Line]:
        return self._all_lines[box.first : box.end]

    def _text(self, cell: Box) -> str:
        return " ".join(line.text for line in self._lines(cell))


def _is_note(own: list[Line]) -> bool:
    return words_in(own) > _SHORT_ROW_WORDS // 2


def _row_boxes(table: Box) -> list[Box]:
    return [row for group in table.boxes for row in ([group] if group.tag == "tr" else group.boxes) if row.tag == "tr"]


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


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    padded = upper + [""] * len(lower)
    return [below if above in ("", below) else f"{above} {below}" for above, below in zip(padded, lower, strict=False)]


def _filled(row: Row) -> Row:
    return [cell for cell in dict.fromkeys(row) if cell.size]

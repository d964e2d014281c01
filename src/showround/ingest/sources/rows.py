"""Makes a fact of each row of a sheet, finding its headers, title rows and groups as a reader would."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, zip_longest
from statistics import median_low

from showround.errors import ShowroundError
from showround.ingest.sources.data import label_of, text_of
from showround.ingest.sources.source import Fact, source_words

MAX_HEADING_WORDS = 8

_FIGURE = re.compile(r"\d[\d.,]*")
_SAYS_SOMETHING = re.compile(r"[^\s`*=_–—-]")
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    """Empty for a blank row."""
    is_merged: bool = False
    """Some cell spans several columns. Its text is in each of them."""

    @cached_property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @cached_property
    def lone_text(self) -> str:
        """Its text, if it has only one."""
        texts = {self.cells[column] for column in self.filled}
        return texts.pop() if len(texts) == 1 else ""

    @property
    def is_record(self) -> bool:
        return bool(self.filled) and not self.lone_text

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class _Table:
    header: tuple[str, ...]
    """Empty if it has none."""
    rows: list[Row] = field(default_factory=list)


def row_facts(rows: Sequence[Row], sheet_name: str) -> Iterator[Fact]:
    records = [row for row in rows if row.is_record]
    headings: tuple[str, ...] = (sheet_name,) if sheet_name else ()
    if not records:
        if texts := [text_of(row.lone_text) for row in rows if row.lone_text]:
            yield Fact(texts[0], "\n".join(texts[1:]), headings=headings)
        return
    start = rows.index(_first_of_table(records))
    above = [" ".join(dict.fromkeys(filter(None, row.cells))) for row in rows[:start] if row.filled]
    above = list(filter(_SAYS_SOMETHING.search, above))
    if above and _is_short(above[0]):
        headings = tuple(dict.fromkeys([*headings, above.pop(0)]))
    if above:
        yield Fact(headings[-1] if headings else "", "\n".join(above), headings=headings[:-1])
    for table in _tables(rows[start:]):
        yield from _facts(table, headings)


def _first_of_table(records: Sequence[Row]) -> Row:
    """Rows above it, such as "Updated | 3 May", are narrower. A header may leave its corner empty."""
    usual = median_low(len(row.filled) for row in records)
    for row, below in pairwise(records):
        width = len(row.filled) + (row.filled[0] > below.filled[0])
        is_wordy = not any(map(_FIGURE.search, row.cells))
        if width >= max(usual, len(below.filled)) or (is_wordy and any(map(_FIGURE.search, below.cells))):
            return row
        if width >= usual and not any(_FIGURE.search(cell) for cell in (*row.cells, *below.cells)):
            return row
    return records[0]


def _tables(rows: Sequence[Row]) -> Iterator[_Table]:
    records = [row for row in rows if row.is_record]
    following = {row.number: below for row, below in pairwise(records)}
    first = rows[0]
    has_header = not _is_like(first, following.get(first.number))
    table = _Table(first.cells) if has_header else _Table((), [first])
    for previous, row in pairwise(rows):
        if row.is_record and list(filter(None, row.cells)) == list(filter(None, table.header)):
            continue
        if row.is_record and previous is first and has_header and _is_subheader(first, row, following.get(row.number)):
            levels = zip_longest(table.header, row.cells, fillvalue="")
            table.header = tuple(", ".join(dict.fromkeys(filter(_SAYS_SOMETHING.search, level))) for level in levels)
        elif row.is_record and not previous.is_record and _starts_table(row, following.get(row.number), table):
            # A line just above a header is the new table's name.
            name = [table.rows.pop()] if table.rows and table.rows[-1].lone_text else []
            yield table
            table = _Table(row.cells, name)
        else:
            table.rows.append(row)
    yield table


def _is_like(row: Row, below: Row | None) -> bool:
    """Whether it has figures of the same form as the row below, and so is no header. Years may head columns."""
    figures = [column for column in row.filled if _FIGURE.search(row.cells[column])]
    if below is None or not figures or all(_YEAR.fullmatch(row.cells[column]) for column in figures):
        return bool(figures) and below is None
    return all(_FIGURE.sub("0", row.cells[at]) == _FIGURE.sub("0", below.cell(at)) for at in figures)


def _is_subheader(header: Row, row: Row, below: Row | None) -> bool:
    """As "Small" and "Large" under "Price", or a row of units."""
    if below is None:
        return False
    first = below.filled[0]
    has_no_name = not _SAYS_SOMETHING.search(row.cell(first)) or row.cell(first) == header.cell(first)
    spans = header.is_merged or any(not header.cell(column) for column in row.filled if column > header.filled[0])
    is_wordy = not any(map(_FIGURE.search, row.cells)) and any(map(_FIGURE.search, below.cells))
    return (has_no_name and spans) or (is_wordy and (has_no_name or spans))


def _starts_table(row: Row, below: Row | None, table: _Table) -> bool:
    if below is None or not table.rows or any(map(_FIGURE.search, row.cells)):
        return False
    above_figures = sum(bool(_FIGURE.search(below.cell(column))) for column in row.filled)
    names_columns = any(row.cells[column].casefold() in source_words("names") for column in row.filled)
    is_header_like = names_columns or not set(filter(None, row.cells)).isdisjoint(table.header)
    return above_figures > 1 or (above_figures == 1 and is_header_like)


def _facts(table: _Table, headings: tuple[str, ...]) -> Iterator[Fact]:
    records = [row for row in table.rows if row.is_record]
    name = _name_column(table.header, records)
    labels = [label_of(" ".join(label.split()).rstrip(":")) for label in table.header]
    carried = dict.fromkeys(_group_columns(table.header, records), "")
    has_groups = next((bool(row.lone_text) for row in table.rows if row.filled), False)
    group: tuple[str, ...] = ()
    for previous, row in pairwise([Row(0, ()), *table.rows]):
        if _SAYS_SOMETHING.search(text := text_of(row.lone_text)):
            stands_out = row.is_merged or text.isupper() or text.endswith(":") or row.filled[0] < name
            is_above_records = bool(records) and row.number < records[-1].number
            if _is_short(text) and is_above_records and (has_groups or stands_out or not previous.filled):
                group = (text.rstrip(":"),)
            else:
                yield Fact("", text, headings=headings)
        elif row.is_record:
            if table.header and row.filled[-1] >= len(table.header):
                raise ShowroundError(
                    f"line {row.number} has more cells than the header, so some value needs quotation marks or a header"
                )
            carried = {column: row.cell(column) or last for column, last in carried.items()}
            cells = [text_of(carried.get(column, cell)) for column, cell in enumerate(row.cells)]
            yield _fact(cells, labels, name, (*headings, *group))


def _fact(cells: Sequence[str], labels: Sequence[str], name: int, headings: tuple[str, ...]) -> Fact:
    title, lines = "", []
    for column, (label, text) in enumerate(zip_longest(labels, cells, fillvalue="")):
        if column == name:
            title = f"{label} {text}".strip() if text and not any(map(str.isalpha, text)) else text
        elif text:
            lines.append(f"{label}: {text}" if label else text)
    return Fact(title, "\n".join(lines), headings=headings)


def _name_column(header: Sequence[str], records: Sequence[Row]) -> int:
    """The best by its header, or else the first that tells most rows apart in words rather than codes."""
    columns = sorted({column for row in records for column in row.filled})
    wordy = [column for column in columns if 2 * sum(_is_name(row.cell(column)) for row in records) > len(records)]
    labels = {column: label_of(header[column]).casefold() for column in wordy if column < len(header)}
    names = source_words("names")
    by_header = (column for name in names for column, label in labels.items() if label == name)
    by_word = (column for name in names for column, label in labels.items() if name in label.split())
    distinct = (
        column
        for column in wordy
        if labels.get(column) not in source_words("groups")
        and 2 * len({row.cell(column) for row in records}) > len(records)
    )
    return next(iter([*by_header, *by_word, *distinct, *columns]), 0)


def _group_columns(header: Sequence[str], records: Sequence[Row]) -> Iterator[int]:
    """Those that name a category in its first row only."""
    for column, label in enumerate(header[:2]):
        given = [row.cell(column) for row in records if row.cell(column)]
        if label.casefold() in source_words("groups") and len(set(given)) == len(given):
            yield column


def _is_name(text: str) -> bool:
    return sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))


def _is_short(text: str) -> bool:
    return len(text.split()) <= MAX_HEADING_WORDS and not text.endswith(".")

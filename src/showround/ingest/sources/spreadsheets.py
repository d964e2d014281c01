"""CSV and XLSX files as rows of text, without what their owner has hidden.

Each `ShowroundError` here is a clause that says why a file cannot be read.
"""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any
from xml.etree import ElementTree

from showround.errors import ShowroundError
from showround.ingest.sources.parsing import MAX_FILE_BYTES
from showround.ingest.sources.rows import Row, row_facts
from showround.ingest.sources.source import Fact

MAX_ROWS = 5_000
MAX_COLUMNS = 100
MAX_UNPACKED_BYTES = 30_000_000

# openpyxl steps through the empty rows too.
_LAST_ROW = 20 * MAX_ROWS
_TOO_LONG = f"it has more than the limit of {MAX_ROWS:,} rows"
_TOO_WIDE = f"it has more than the limit of {MAX_COLUMNS} columns"

# In a tie the earlier wins, since prices hold commas.
_DELIMITERS = "\t;|,"
_SAMPLED_ROWS = 50
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?\r?\n')
# How exports keep a spreadsheet program from dropping leading zeros.
_TEXT_FORMULA = re.compile(r'\A="(.*)"\Z')
# "Sheet1" and "Tabelle2" say nothing.
_DEFAULT_SHEET_NAME = re.compile(r"\A[^\W\d]+ ?\d\d?\Z|\ASheet\Z")


def spreadsheet_facts(body: bytes, suffix: str) -> tuple[Fact, ...]:
    if len(body) > MAX_FILE_BYTES:
        raise ShowroundError(f"it is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    if not body:
        raise ShowroundError("it is empty")
    sheets = _workbook(body) if suffix == ".xlsx" else [("", _csv_rows(body))]
    facts = tuple(fact for name, rows in sheets for fact in row_facts(rows, _DEFAULT_SHEET_NAME.sub("", name)))
    if not facts:
        raise ShowroundError("it has no visible rows")
    return facts


def _csv_rows(body: bytes) -> list[Row]:
    try:
        text = body.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = body.count(b"\n", 0, error.start) + 1
        raise ShowroundError(f'line {line} is not UTF-8, so it must be saved as "CSV UTF-8"') from None
    if "\0" in text or text.lstrip()[:5].lower() in ("<!doc", "<html", "<?xml"):
        raise ShowroundError('it is not CSV, so it must be saved as "CSV UTF-8"')
    if declared := _DECLARED_DELIMITER.match(text):
        delimiter, text = declared[1], "\n" + text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(text, candidate))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line, filled = 1, 0
    try:
        for cells in reader:
            filled += any(cells)
            if filled > MAX_ROWS or any(cells[MAX_COLUMNS:]):
                raise ShowroundError(_TOO_LONG if filled > MAX_ROWS else _TOO_WIDE)
            if any(cells) or (rows and rows[-1].cells):
                texts = tuple(_TEXT_FORMULA.sub(r"\1", cell.strip()) for cell in cells[:MAX_COLUMNS])
                rows.append(Row(line, texts if any(texts) else ()))
            line = reader.line_num + 1
    except csv.Error:
        raise ShowroundError(f"line {line} has a quotation mark that is not closed at the end of its cell") from None
    return rows


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows it splits into the same number of cells. `csv.Sniffer` fails on title rows."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        widths.update(len(cells) for cells in islice(filter(None, reader), _SAMPLED_ROWS) if len(cells) > 1)
    return max(widths.values(), default=0)


def _workbook(body: bytes) -> list[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ShowroundError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB")
        # It warns of the features that it could not save again.
        warnings.filterwarnings("ignore", module="openpyxl")
        with closing(load_workbook(io.BytesIO(body), read_only=True, data_only=True, keep_links=False)) as book:
            sheets, room = [], MAX_ROWS
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                layout = _layout(sheet, room)
                room -= len(layout.rows)
                sheets.append((sheet.title, list(_sheet_rows(sheet, layout))))
            return sheets
    except ShowroundError:
        raise
    except Exception as error:  # A damaged file raises whatever the parser trips over.
        raise ShowroundError("it is damaged, has a password, or is not an XLSX file") from error


@dataclass
class _Layout:
    rows: set[int] = field(default_factory=set)
    """The visible ones that hold a value."""
    width: int = 0
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[str] = field(default_factory=list)


def _layout(sheet: Any, max_rows: int) -> _Layout:
    """From the sheet's XML: openpyxl gives it only in a mode that makes an object for each cell of a merged range."""
    layout, number = _Layout(), 0
    source: IO[bytes] = sheet._get_source()
    with source:
        for _, element in ElementTree.iterparse(source):
            tag = element.tag.rpartition("}")[2]
            if tag == "col" and _is_hidden(element, "width"):
                last = min(int(element.attrib["max"]), MAX_COLUMNS)
                layout.hidden_columns.update(range(max(int(element.attrib["min"]), 1), last + 1))
            elif tag == "mergeCell":
                layout.merges.append(element.attrib["ref"])
            elif tag == "row":
                number = int(element.get("r", number + 1))
                if not _is_hidden(element, "ht") and (width := _filled_width(element, layout, sheet.title)):
                    layout.rows.add(number)
                    layout.width = max(layout.width, width)
                    if len(layout.rows) > max_rows or number > _LAST_ROW:
                        raise ShowroundError(_TOO_LONG)
                element.clear()
    return layout


def _is_hidden(element: ElementTree.Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or float(element.get(size, 1)) == 0


def _filled_width(row: ElementTree.Element, layout: _Layout, sheet_name: str) -> int:
    from openpyxl.utils import coordinate_to_tuple

    column = width = 0
    for cell in row:
        name = cell.get("r")
        column = coordinate_to_tuple(name)[1] if name else column + 1
        parts = {part.tag.rpartition("}")[2]: part.text for part in cell}
        if column in layout.hidden_columns:
            continue
        if parts.get("v") or "is" in parts:
            width = column
        elif "f" in parts and cell.get("t") != "str":
            raise ShowroundError(
                f"the formula in {sheet_name}!{name} has no saved result, so the file must be saved again in a "
                "spreadsheet program"
            )
    if width > MAX_COLUMNS:
        raise ShowroundError(_TOO_WIDE)
    return width


def _sheet_rows(sheet: Any, layout: _Layout) -> Iterator[Row]:
    from openpyxl.utils import range_boundaries

    from showround.ingest.sources.number_formats import shown

    if not layout.rows:
        return
    columns = [column for column in range(1, layout.width + 1) if column not in layout.hidden_columns]
    last_row = max(layout.rows)
    texts: dict[tuple[int, int], str] = {}
    for number, cells in enumerate(sheet.iter_rows(min_row=1, max_row=last_row, max_col=layout.width), 1):
        for column in columns if number in layout.rows else ():
            cell = cells[column - 1]
            if cell.value is not None and cell.data_type != "e":
                texts[number, column] = shown(cell.value, cell.number_format or "General").strip()
    merged_rows, room = set(), MAX_ROWS * MAX_COLUMNS
    for left, top, right, bottom in map(range_boundaries, layout.merges):
        if not (left and top and right and bottom and (text := texts.get((top, left)))):
            continue
        down, across = range(top, min(bottom, last_row) + 1), range(left, min(right, layout.width) + 1)
        if (room := room - len(down) * len(across)) < 0:
            raise ShowroundError("its merged cells overlap")
        texts |= {(number, column): text for number in down for column in across}
        merged_rows |= {top} if right > left else set()
    for number in sorted(layout.rows):
        if number - 1 not in layout.rows:
            yield Row(number - 1, ())
        yield Row(number, tuple(texts.get((number, column), "") for column in columns), number in merged_rows)

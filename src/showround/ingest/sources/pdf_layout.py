"""The lines of a PDF in reading order: column by column, with each price or date in its row."""

import ctypes
import math
import re
import threading
import time
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from showround import languages
from showround.errors import ShowroundError
from showround.text.values import Money, Number, read_values

MAX_PDF_PAGES = 200
MAX_PDF_SECONDS = 30

HEADING_SCALE = 1.15
# These are in multiples of the font size. A wider gap is between cells or columns.
WORD_GAP = 1.0
# PDFium also puts a space between capitals that are only set wide.
LETTER_GAP = 0.17
SAME_ROW = 0.4
MAX_FIGURE_WORDS = 3
# A page with more pieces of text is a map or a chart, and is read in the order drawn.
MAX_LAID_OUT_PIECES = 1000

_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|(CM|SF)BX|-Medi\b|CMCSC|SFCC", re.IGNORECASE)
_ICON_FONT = re.compile(rb"awesome|icon|marvosym", re.IGNORECASE)
_BOLD_WEIGHT_FLAG = 1 << 18
# Dotted leaders, and icons in private code points.
_ORNAMENT = re.compile(r"(\s?[.·…_]){4,}|[\ue000-\uf8ff]|[\x00-\x1f\x7f-\x9f]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LIST_MARK = re.compile(r"[•●■◦▪*–-]|\d{1,3}[.)]")
_LETTERS = re.compile(r"[^\W\d_]+")
# PDFium's sign for a hyphen at the end of a line.
_LINE_END_HYPHEN = "\x02"

# PDFium may not be called from two threads at once, even for different files.
_pdfium_lock = threading.Lock()


@dataclass(frozen=True)
class Line:
    page: int
    text: str = ""
    size: float = 0
    x: float = 0
    right: float = 0
    y: float = 0
    """Of its baseline, from the foot of the page."""
    lead: str = ""
    """The words in bold with which it starts."""

    @cached_property
    def is_figure(self) -> bool:
        """A price or a date with no name before it."""
        words = list(_LETTERS.finditer(self.text)) if len(self.text.split()) <= MAX_FIGURE_WORDS else None
        if words is None or len(words) > 1 or not any(map(str.isdigit, self.text)):
            return False
        if not words or words[0].start() > 0:
            return not _LIST_MARK.fullmatch(self.text.split()[0]) or not words
        return not self.ends_in_price or any(value.start == 0 for value in read_values(self.text, languages.ENGLISH))

    @cached_property
    def ends_in_price(self) -> bool:
        """Menus often leave out the currency, and then give two decimals."""
        tail = " ".join(self.text.split()[-3:])
        values = read_values(tail, languages.ENGLISH) if any(map(str.isdigit, tail)) else ()
        if not values or _LETTERS.search(tail, values[-1].end):
            return False
        last = values[-1]
        return isinstance(last, Money) or (isinstance(last, Number) and last.amount.as_tuple().exponent == -2)

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.y - other.y) <= SAME_ROW * max(self.size, other.size)

    def joined(self, other: "Line", space: str = " ") -> "Line":
        lead = f"{self.lead}{space}{other.lead}".strip() if self.lead == self.text else self.lead
        text, left, right = f"{self.text}{space}{other.text}", min(self.x, other.x), max(self.right, other.right)
        larger = other if other.size > self.size else self
        return Line(self.page, text, larger.size, left, right, larger.y, lead)


def read_lines(body: bytes) -> list[Line]:
    import pypdfium2

    try:
        with _pdfium_lock, closing(pypdfium2.PdfDocument(body)) as document:
            if len(document) > MAX_PDF_PAGES:
                raise ShowroundError(f"it is longer than the limit of {MAX_PDF_PAGES} pages")
            deadline = time.monotonic() + MAX_PDF_SECONDS
            lines: list[Line] = []
            for number, page in enumerate(document, 1):
                with closing(page):
                    pieces = _pieces(_words(page.get_textpage(), number, deadline))
                lines += _in_reading_order(pieces, deadline)
            return lines
    except pypdfium2.PdfiumError as error:
        is_encrypted = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise ShowroundError("it is encrypted" if is_encrypted else "it is damaged, or not a PDF") from error


def _check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise ShowroundError(f"it takes longer to read than the limit of {MAX_PDF_SECONDS} seconds")


def _words(text_page: Any, number: int, deadline: float) -> Iterator[Line]:
    """In the order drawn. Places are measured along the text's own direction, so a turned page reads as any other."""
    from pypdfium2 import raw

    handle, matrix, font, flags = text_page.raw, raw.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_int()
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(text_page.count_chars()))
    text = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
    for word in re.finditer(rf"[^\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?", text):
        _check_time(deadline)
        first = word.start()
        raw.FPDFText_GetMatrix(handle, first, matrix)
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        angle = math.atan2(matrix.b, matrix.a)
        cos, sin = math.cos(angle), math.sin(angle)
        edges = []
        for index in (first, word.end() - 1):
            raw.FPDFText_GetLooseCharBox(handle, index, box)
            edges += [box.left * cos + box.bottom * sin, box.right * cos + box.top * sin]
        size = round(abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d), 1)
        font.value = b""
        raw.FPDFText_GetFontInfo(handle, first, font, len(font), flags)
        is_bold = _BOLD_FONT.search(font.value) or flags.value & _BOLD_WEIGHT_FLAG
        said = word[0].replace(_LINE_END_HYPHEN, "-")
        if not _ICON_FONT.search(font.value) and math.isfinite(size + sum(edges) + x.value + y.value):
            yield Line(
                number, said, size, min(edges), max(edges), y.value * cos - x.value * sin, said if is_bold else ""
            )


def _pieces(words: Iterator[Line]) -> list[Line]:
    """Runs of words with no wide gap in them."""
    pieces: list[Line] = []
    for word in words:
        last = pieces[-1] if pieces else None
        if last and last.is_level_with(word):
            reach = WORD_GAP * last.size * (3 if _LIST_MARK.fullmatch(last.text) else 1)
            if (gap := max(word.x - last.right, last.x - word.right)) <= reach:
                is_same_word = abs(gap) < LETTER_GAP * word.size and (last.text[-1] + word.text).isupper()
                pieces[-1] = last.joined(word, "" if is_same_word else " ")
                continue
        pieces.append(word)
    cleaned = (replace(piece, text=_clean(piece.text), lead=_clean(piece.lead)) for piece in pieces)
    return [piece for piece in cleaned if any(map(str.isalnum, piece.text))]


def _clean(text: str) -> str:
    # NFKC undoes ligatures, which would hide "office" from a search, but would also turn "1½" into "11⁄2".
    plain = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _ORNAMENT.sub(" ", text))
    whole = plain.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return " ".join(unicodedata.normalize("NFC", whole).split()).rstrip(" •")


def _in_reading_order(pieces: list[Line], deadline: float) -> list[Line]:
    if len(pieces) > MAX_LAID_OUT_PIECES:
        return _joined_as_drawn(pieces)
    directions = Counter(unicodedata.bidirectional(piece.text[0]) for piece in pieces)
    if directions["AL"] + directions["R"] > directions["L"]:
        pieces = [replace(piece, x=-piece.right, right=-piece.x) for piece in pieces]
    return [line for block in _blocks(pieces, deadline) for line in _lines(block)]


def _blocks(pieces: list[Line], deadline: float) -> Iterator[list[Line]]:
    """Splits at the longest gutter between columns, again and again. Each block keeps the order drawn."""
    _check_time(deadline)
    body_size = median(piece.size for piece in pieces) if pieces else 0
    for left, right in sorted(_gutters(pieces, body_size), key=lambda sides: -len(sides[0]) - len(sides[1])):
        _check_time(deadline)
        if _are_columns(left, right, body_size):
            sides = {id(piece): 1 for piece in left} | {id(piece): 2 for piece in right}
            top = max(left[0].y, right[0].y)
            for part in range(4):
                yield from _blocks([p for p in pieces if sides.get(id(p), 0 if p.y > top else 3) == part], deadline)
            return
    yield pieces


def _gutters(pieces: Sequence[Line], body_size: float) -> Iterator[tuple[list[Line], list[Line]]]:
    """The pieces to the left and right of each upright strip of white space, from the top down."""
    rows = _rows(pieces)
    seen = set()
    for x in sorted({math.floor(piece.x) for piece in pieces if not piece.is_figure})[1:]:
        for is_crossed, group in groupby(rows, key=lambda row: any(piece.x < x < piece.right for piece in row)):
            for band in () if is_crossed else _bands(list(group), x, body_size):
                left, right = [p for p in band if p.x < x], [p for p in band if p.x >= x]
                key = id(band[0]), len(left), len(right)
                # A centred title or footer is not the edge of a column.
                has_edge = any(x <= piece.x < x + 2 * body_size for piece in band[1:-1])
                if has_edge and len(left) > 1 and len(right) > 1 and key not in seen:
                    seen.add(key)
                    yield left, right


def _rows(pieces: Sequence[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for piece in sorted(pieces, key=lambda piece: -piece.y):
        if rows and rows[-1][0].is_level_with(piece):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.x) for row in rows]


def _bands(rows: list[list[Line]], x: float, body_size: float) -> list[list[Line]]:
    """Where only the first column has headings, one with nothing beside it heads all the columns below it."""
    is_shared = not any(piece.x >= x and _is_large(piece, body_size) for row in rows for piece in row)
    bands: list[list[Line]] = [[]]
    for row in rows:
        if is_shared and len(row) == 1 and _is_large(row[0], body_size):
            bands.append([])
        else:
            bands[-1] += row
    return list(filter(None, bands))


def _is_large(piece: Line, body_size: float) -> bool:
    return piece.size > HEADING_SCALE * body_size and not piece.is_figure


def _are_columns(left: list[Line], right: list[Line], body_size: float) -> bool:
    """Columns each have their own prices, headings or running text. The cells of a table do not."""
    edge = min(piece.right for piece in right)
    nearest = [piece for piece in right if piece.x < edge]
    # Figures belong to what is on their left, and so do labelled ones, which repeat their label.
    wordings = {tuple(_LETTERS.findall(piece.text)) for piece in nearest if not piece.is_figure}
    if 2 * len(wordings) <= len(nearest):
        return False
    prices = [sum(piece.is_figure or piece.ends_in_price for piece in side) for side in (left, right)]
    if min(prices) > 1 and all(_has_priced_rows(side) for side in (left, right)):
        return True
    is_table = not prices[0] and 2 * prices[1] >= len(_rows(right)) and len(_rows(left)) == len(_rows([*left, *right]))
    has_headings = all(any(_is_large(piece, body_size) for piece in side) for side in (left, right))
    return not is_table and (has_headings or (_is_prose(left) and _is_prose(right)))


def _has_priced_rows(side: list[Line]) -> bool:
    """Whether it has names of its own, and a good share of its rows end in a figure."""
    rows = _rows(side)
    priced = sum(row[-1].ends_in_price or row[-1].text.isdecimal() for row in rows)
    return priced >= max(2, len(rows) / 5) and sum(not row[0].is_figure for row in rows) >= len(rows) / 2


def _is_prose(side: list[Line]) -> bool:
    wrapped = sum(len(line.text.split()) > 3 and below.text[0].islower() for line, below in pairwise(side))
    return wrapped >= max(2, len(side) / 3)


def _joined_as_drawn(pieces: Sequence[Line]) -> list[Line]:
    lines: list[Line] = []
    for previous, piece in zip([None, *pieces], pieces, strict=False):
        # Figures that are drawn one after the other may be those of several columns.
        is_apart = piece.is_figure and bool(lines) and lines[-1].is_figure
        if previous and previous.is_level_with(piece) and piece.x > previous.x and not is_apart:
            lines[-1] = lines[-1].joined(piece)
        else:
            lines.append(piece)
    return lines


def _lines(block: list[Line]) -> list[Line]:
    """The order drawn keeps a table's cell of several lines together, but prices are often drawn apart from names."""
    lines = dict(enumerate(_joined_as_drawn(block)))
    for place, figure in sorted(
        ((at, line) for at, line in lines.items() if line.is_figure), key=lambda pair: pair[1].x
    ):
        if beside := [at for at, line in lines.items() if line.x < figure.x and line.is_level_with(figure)]:
            nearest = max(beside, key=lambda at: lines[at].x)
            lines[nearest] = lines[nearest].joined(lines.pop(place))
    downwards = sorted(lines.values(), key=lambda line: -line.y)
    is_one_column = all(line.y - below.y > 0.7 * min(line.size, below.size) for line, below in pairwise(downwards))
    return downwards if is_one_column else list(lines.values())

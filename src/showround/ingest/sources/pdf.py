"""The text of a PDF, in passages under its headings."""

import io
import logging
import math
import re
import time
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from showround.errors import ShowroundError
from showround.ingest.sources.source import Fact

MAX_PDF_PAGES = 200
MAX_PDF_SECONDS = 30

BOLD_FONT = re.compile(r"bold|black|heavy|demi|(CM|SF)BX|-Medi\b|CMCSC|SFCC", re.IGNORECASE)
# Dotted leaders, and icons: in private code points, or by the name of their glyph.
ORNAMENT = re.compile(r"(\s?[.·…_]){4,}|[\ue000-\uf8ff]|(?<!\S)/[a-z_]+(?!\S)")
PAGE_NUMBER = re.compile(r"(page|seite|p[áa]gina)?[-– ]*(\d+) ?((of|von|sur|de|/) ?\d+)?[-– ]*", re.IGNORECASE)
MAX_FIGURE_WORDS = 3

# Short enough that a passage has one subject.
PASSAGE_WORDS = 60

HEADING_WORDS = 8
HEADING_SCALE = 1.15
# Lines this many times their size apart are not one paragraph.
GAP_SCALE = 1.55
FULL_LINE_SHARE = 0.75

ENDS_IN_PRICE = re.compile(r"\d[.,]\d\d\W*$|[$€£]\s?\d+$|\d\s?[$€£]$")
BULLET = re.compile(r"[•●■◦▪*–-]\s|\d{1,3}\.\s")
# A CV's headings often stand in the margin, on the line of their first entry.
SIDE_HEADING = re.compile(r"([A-ZÀ-Þ]{5,}(?: [A-ZÀ-Þ&]+)*) (?=\S)(.*[a-z].*)")

MAX_PDF_BYTES = 20_000_000


if TYPE_CHECKING:
    from pypdf import PageObject


@dataclass
class Line:
    page: int
    text: str = ""
    size: float = 0
    x: float = 0
    y: float = 0
    lead: str = ""
    """The words in bold with which it starts."""


def read_lines(body: bytes) -> list[Line]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    # It logs each flaw that it works around, which an owner can do nothing about.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    deadline = time.monotonic() + MAX_PDF_SECONDS
    try:
        pages = PdfReader(io.BytesIO(body)).pages
        if len(pages) > MAX_PDF_PAGES:
            raise ShowroundError(f"it is longer than the limit of {MAX_PDF_PAGES} pages")
        return [line for number, page in enumerate(pages, 1) for line in _tidied(_drawn(page, number, deadline))]
    except ShowroundError:
        raise
    except (FileNotDecryptedError, DependencyError):
        raise ShowroundError("it is encrypted") from None
    except Exception as error:  # A damaged file raises whatever the parser trips over.
        raise ShowroundError("it is damaged, or not a PDF") from error


def _drawn(page: "PageObject", number: int, deadline: float) -> list[Line]:
    from pypdf import mult

    lines = [Line(number)]

    def take(text: str, page_matrix: list[float], text_matrix: list[float], font: Any, size: float) -> None:
        if time.monotonic() > deadline:
            raise ShowroundError(f"it takes longer to read than the limit of {MAX_PDF_SECONDS} seconds")
        matrix = mult(text_matrix, page_matrix)
        is_bold = bool(font and BOLD_FONT.search(str(font.get("/BaseFont", ""))))
        for place, piece in enumerate(text.split("\n")):
            if place:
                lines.append(Line(number))
            line = lines[-1]
            if piece.strip():
                if not line.text.strip():
                    line.x, line.y = matrix[4:]
                line.size = max(line.size, round(size * math.hypot(*matrix[2:4]), 1))
                if is_bold and line.lead.strip() == line.text.strip():
                    line.lead = line.text + piece
            line.text += piece

    page.extract_text(visitor_text=take)
    return lines


def _tidied(lines: list[Line]) -> list[Line]:
    for line in lines:
        line.text, line.lead = _clean(line.text), _clean(line.lead)
    lines = _with_figures_in_their_rows([line for line in lines if any(map(str.isalnum, line.text))])
    edges = (min(line.y for line in lines), max(line.y for line in lines)) if lines else ()
    return [line for line in lines if not (line.y in edges and _is_page_number(line))]


def _clean(text: str) -> str:
    # NFKC undoes ligatures, which would hide "office" from a search, but would also turn "1½" into "11⁄2".
    plain = re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), ORNAMENT.sub(" ", text))
    return " ".join(unicodedata.normalize("NFC", plain.encode(errors="ignore").decode()).split()).rstrip(" •")


def _with_figures_in_their_rows(lines: list[Line]) -> list[Line]:
    """A column of prices or dates is often drawn apart from the names that it stands beside."""
    rows: dict[int, list[Line]] = {}
    for line in lines:
        if not _is_figure(line):
            rows.setdefault(round(line.y), []).append(line)
    kept = []
    for line in lines:
        level = (other for step in (-1, 0, 1) for other in rows.get(round(line.y) + step, ()))
        to_the_left = [other for other in level if other.x < line.x] if _is_figure(line) else []
        if to_the_left:
            max(to_the_left, key=lambda other: other.x).text += f" {line.text}"
        else:
            kept.append(line)
    return kept


def _is_figure(line: Line) -> bool:
    words = re.findall(r"[^\W\d_]+", line.text)
    return len(line.text.split()) <= MAX_FIGURE_WORDS and len(words) <= 1 and any(map(str.isdigit, line.text))


def _is_page_number(line: Line) -> bool:
    found = PAGE_NUMBER.fullmatch(line.text)
    return found is not None and (found[1] is not None or found[2] == str(line.page))


@dataclass
class _Passage:
    heading: str = ""
    entry: str = ""
    """The bold start of the job, dish or topic that it is part of."""
    lines: list[str] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return sum(len(line.split()) for line in self.lines) >= PASSAGE_WORDS

    @property
    def awaits_subtitle(self) -> bool:
        """A second bold line belongs to the first, unless that was a whole dish."""
        return bool(self.entry) and len(self.lines) == 1 and not ENDS_IN_PRICE.search(self.lines[0])

    def fact(self) -> Fact:
        if not self.entry:
            return Fact(self.heading, "\n".join(self.lines))
        rest = self.lines[0].removeprefix(self.entry)
        # Dates or a price stand well without the name; the rest of a sentence does not.
        is_detail = not rest or (rest[0] == " " and not rest[1].islower())
        lines = list(filter(None, [rest.strip(), *self.lines[1:]])) if is_detail else self.lines
        return Fact(self.entry, "\n".join(lines), headings=(self.heading,) if self.heading else ())


def passages(lines: list[Line]) -> Iterator[Fact]:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body_size = sizes.most_common(1)[0][0]
    width = sorted(len(line.text) for line in lines)[len(lines) * 9 // 10]

    passage = _Passage()
    for previous, line in pairwise([Line(0), *_with_side_headings_apart(lines)]):
        following: _Passage | None = None
        if _is_heading(line, body_size):
            if passage.heading and not passage.lines:
                # Of several headings in a row the first is the title, and the rest are quoted with the text.
                passage.lines.append(line.text)
                continue
            following = _Passage(line.text)
        elif passage.lines and _continues(previous, line, width):
            passage.lines[-1] += f" {line.text}"
        elif _starts_entry(previous, line) and not passage.awaits_subtitle:
            following = _Passage(passage.heading, line.lead.rstrip(" ,"), [line.text])
        elif passage.is_full:
            following = replace(passage, lines=[line.text])
        else:
            passage.lines.append(line.text)
        if following:
            if passage.lines:
                yield passage.fact()
            passage = following
    yield passage.fact()


def _with_side_headings_apart(lines: list[Line]) -> Iterator[Line]:
    margin = min(line.x for line in lines)
    found = [SIDE_HEADING.fullmatch(line.text) if line.x <= margin + 2 else None for line in lines]
    # One or two are more likely a name in capitals.
    is_the_layout = sum(map(bool, found)) >= 3
    for line, parts in zip(lines, found, strict=True):
        if parts and is_the_layout and not ENDS_IN_PRICE.search(line.text):
            yield replace(line, text=parts[1])
            yield replace(line, text=parts[2], lead=line.lead.removeprefix(parts[1]).strip())
        else:
            yield line


def _is_heading(line: Line, body_size: float) -> bool:
    if len(line.text.split()) > HEADING_WORDS or ENDS_IN_PRICE.search(line.text):
        return False
    is_in_capitals = line.text.isupper() and not any(map(str.isdigit, line.text)) and "," not in line.text
    return line.size > body_size * HEADING_SCALE or is_in_capitals


def _starts_entry(previous: Line, line: Line) -> bool:
    """A bold label with a colon starts only its own line."""
    is_label = line.text[: len(line.lead) + 1].rstrip().endswith(":") and line.lead != line.text
    is_name = 0 < len(line.lead.split()) <= 2 * HEADING_WORDS and not line.lead[0].islower()
    return is_name and not is_label and not BULLET.match(line.text) and not _is_wrapped(previous, line)


def _is_wrapped(previous: Line, line: Line) -> bool:
    return bool(BULLET.match(previous.text)) and line.x > previous.x and not _is_apart(previous, line)


def _continues(previous: Line, line: Line, width: int) -> bool:
    """Whether the line break was only the edge of the paper."""
    if len(previous.text.split()) <= 6 or previous.text.endswith((".", "!", "?", ":")) or BULLET.match(line.text):
        return False
    if ENDS_IN_PRICE.search(previous.text) or ENDS_IN_PRICE.search(line.text):
        return False
    ran_out = len(previous.text) > max(width * FULL_LINE_SHARE, 70) and not previous.text[-1].isdigit()
    return line.text[0].islower() or (ran_out and not line.lead and not _is_apart(previous, line))


def _is_apart(previous: Line, line: Line) -> bool:
    return previous.page == line.page and abs(previous.y - line.y) > GAP_SCALE * line.size


def pdf_facts(body: bytes) -> tuple[Fact, ...]:
    """Raises `ShowroundError` with a clause that says why it cannot be read."""
    if len(body) > MAX_PDF_BYTES:
        raise ShowroundError(f"it is larger than the limit of {MAX_PDF_BYTES // 1_000_000} MB")
    lines = read_lines(body)
    if not lines:
        raise ShowroundError("it holds no text, as with a scan")
    return tuple(passages(lines))

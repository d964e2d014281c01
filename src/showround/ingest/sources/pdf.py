"""The text of a PDF, in passages under its headings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from showround.errors import ShowroundError
from showround.ingest.sources.pdf_layout import HEADING_SCALE, Line, read_lines
from showround.ingest.sources.source import Fact, source_words

MAX_PDF_BYTES = 20_000_000

# Short enough that a passage has one subject.
PASSAGE_WORDS = 60
HEADING_WORDS = 8
# Lines this many times their size apart are not one paragraph.
GAP_SCALE = 1.55
FULL_LINE_SHARE = 0.75

BULLET = re.compile(r"[•●■◦▪*–-]\s|\d{1,3}\.\s")
# A CV's headings often stand in the margin, on the line of their first entry.
SIDE_HEADING = re.compile(r"([A-ZÀ-Þ]{5,40}(?: [A-ZÀ-Þ&]{1,40}){0,5}) (?=.*[a-z])(.+)")


def pdf_facts(body: bytes) -> tuple[Fact, ...]:
    """Raises `ShowroundError` with a clause that says why it cannot be read."""
    if len(body) > MAX_PDF_BYTES:
        raise ShowroundError(f"it is larger than the limit of {MAX_PDF_BYTES // 1_000_000} MB")
    lines = list(_without_page_numbers(read_lines(body)))
    if not lines:
        raise ShowroundError("it holds no text, as with a scan")
    return tuple(_passages(lines))


def _without_page_numbers(lines: list[Line]) -> Iterator[Line]:
    for _, group in groupby(lines, key=lambda line: line.page):
        page = list(group)
        edges = min(line.y for line in page), max(line.y for line in page)
        yield from (line for line in page if not (line.y in edges and _is_page_number(line)))


def _is_page_number(line: Line) -> bool:
    words = re.findall(r"[^\W\d]+", line.text.casefold())
    numbers = re.findall(r"\d+", line.text)
    is_own = bool(words) or numbers[:1] == [str(line.page)]
    is_plain = not re.search(r"[^\w /–-]", line.text) and all(word in source_words("page_words") for word in words)
    return 0 < len(numbers) <= 2 and is_own and is_plain


@dataclass
class _Passage:
    heading: str = ""
    entry: str = ""
    """The bold start of the job, dish or topic that it is part of."""
    lines: list[str] = field(default_factory=list)
    is_priced: bool = False
    """Its entry's own line ends in a price."""

    @property
    def is_full(self) -> bool:
        return sum(len(line.split()) for line in self.lines) >= PASSAGE_WORDS

    @property
    def awaits_subtitle(self) -> bool:
        """A second bold line belongs to the first, unless that was a whole dish."""
        return bool(self.entry) and len(self.lines) == 1 and not self.is_priced

    def fact(self) -> Fact:
        if not self.entry:
            return Fact(self.heading, "\n".join(self.lines))
        rest = self.lines[0].removeprefix(self.entry)
        # Dates or a price stand well without the name; the rest of a sentence does not.
        is_detail = not rest or (rest[0] == " " and not rest[1].islower())
        lines = list(filter(None, [rest.strip(), *self.lines[1:]])) if is_detail else self.lines
        return Fact(self.entry, "\n".join(lines), headings=(self.heading,) if self.heading else ())


def _passages(lines: list[Line]) -> Iterator[Fact]:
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
            following = _Passage(passage.heading, line.lead.rstrip(" ,"), [line.text], line.ends_in_price)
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
        if parts and is_the_layout and not line.ends_in_price:
            yield replace(line, text=parts[1])
            yield replace(line, text=parts[2], lead=line.lead.removeprefix(parts[1]).strip())
        else:
            yield line


def _is_heading(line: Line, body_size: float) -> bool:
    if len(line.text.split()) > HEADING_WORDS or line.ends_in_price or _is_numeric_date(line):
        return False
    is_in_capitals = line.text.isupper() and not any(map(str.isdigit, line.text)) and "," not in line.text
    return line.size > body_size * HEADING_SCALE or is_in_capitals


def _is_numeric_date(line: Line) -> bool:
    """Running heads have such dates. A year may be a real heading."""
    return line.is_figure and not (line.text.isdigit() or any(map(str.isalpha, line.text)))


def _starts_entry(previous: Line, line: Line) -> bool:
    """A bold label with a colon starts only its own line."""
    is_label = line.text[: len(line.lead) + 1].rstrip().endswith(":") and line.lead != line.text
    is_name = 0 < len(line.lead.split()) <= 2 * HEADING_WORDS and not line.lead[0].islower()
    return (
        is_name
        and not (is_label or _is_numeric_date(line))
        and not BULLET.match(line.text)
        and not _is_wrapped(previous, line)
    )


def _is_wrapped(previous: Line, line: Line) -> bool:
    return bool(BULLET.match(previous.text)) and line.x > previous.x and not _is_apart(previous, line)


def _continues(previous: Line, line: Line, width: int) -> bool:
    """Whether the line break was only the edge of the paper."""
    if len(previous.text.split()) <= 6 or previous.text.endswith((".", "!", "?", ":")) or BULLET.match(line.text):
        return False
    if previous.ends_in_price or line.ends_in_price:
        return False
    ran_out = len(previous.text) > max(width * FULL_LINE_SHARE, 70) and not previous.text[-1].isdigit()
    return line.text[0].islower() or (ran_out and not line.lead and not _is_apart(previous, line))


def _is_apart(previous: Line, line: Line) -> bool:
    return previous.page == line.page and abs(previous.y - line.y) > GAP_SCALE * line.size

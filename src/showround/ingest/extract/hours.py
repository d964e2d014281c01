"""Opening hours, which stay one item however they are laid out."""

import re

from showround.ingest.extract.boxes import Line
from showround.ingest.extract.parts import Block
from showround.text.facts import TIME, WEEKDAY

_CLOSED = re.compile(r"closed|geschlossen|ruhetag|fermé|cerrado|fechado|chiuso|gesloten|休|مغلق|\d ?[-–] ?\d", re.I)
_MAX_LINES = 24
_MAX_LINE_WORDS = 14


def timetable(lines: list[Line]) -> Block | None:
    """One line for each day with its times, if these lines are days and times and nothing else."""
    if not 4 <= len(lines) <= _MAX_LINES or lines[0].words > _MAX_LINE_WORDS or not WEEKDAY.match(lines[0].text):
        return None
    if all(WEEKDAY.match(line.text) and _has_time(line) for line in lines):
        return Block(lines, [line.text for line in lines], "list", alone=True)
    days = [line for line in lines if WEEKDAY.match(line.text)]
    times = [line for line in lines if line not in days]
    if len(days) < 2 or not times or not all(_is_time(line) for line in times):
        return None
    if lines[: len(days)] == days and len(times) >= len(days):
        rows = _side_by_side(days, times)
    else:
        rows = _one_after_another(lines, days)
    return Block(lines, [" ".join(line.text for line in row) for row in rows], "list", alone=True)


def _is_time(line: Line) -> bool:
    return line.words <= _MAX_LINE_WORDS and bool(TIME.match(line.text) or _CLOSED.search(line.text))


def _has_time(line: Line) -> bool:
    return line.words <= _MAX_LINE_WORDS and bool(TIME.search(line.text) or _CLOSED.search(line.text))


def _side_by_side(days: list[Line], times: list[Line]) -> list[list[Line]]:
    """Two columns pair up line by line, and spare times hang below the last day."""
    rows = [[day, time] for day, time in zip(days, times, strict=False)]
    rows[-1] += times[len(days) :]
    return rows


def _one_after_another(lines: list[Line], days: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in lines:
        if line in days:
            rows.append([])
        rows[-1].append(line)
    return rows

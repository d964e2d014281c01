"""An item read as statements: each figure with the words and the days that it belongs to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from showround.llm.claims.calendar import MONTH, days_in, months_in
from showround.llm.claims.clauses import CLOSED, clauses
from showround.llm.claims.figure import Figure
from showround.llm.claims.find import prepared
from showround.llm.claims.times import find_times
from showround.llm.claims.words import plain, words
from showround.site.model import Item

# The most words that a line can have and still be a label for the figure below it, an entry of a list,
# a name, or the days of the hours above it.
MAX_LABEL_WORDS = 8
MAX_ENTRY_WORDS = 14
MAX_NAME_WORDS = 6
MAX_DAYS_WORDS = 3
# On a large site the same items are retrieved again and again.
REMEMBERED_ITEMS = 2000

_NUMBERING = re.compile(rf"^\d{{1,2}}[.)] (?!(?i:{MONTH}))")


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """A clause of the site, such as one day's hours or one dish's price."""

    item: Item
    figures: tuple[Figure, ...]
    label: frozenset[str]
    """The words that belong to these figures alone."""
    name: frozenset[str]
    """The part of the label that names something. In running text most words do not."""
    item_names: frozenset[str]
    """Names on the item's short lines, such as the employer above a job's dates."""
    context: frozenset[str]
    """All the words of the item and the headings above it."""
    days: frozenset[int]
    months: frozenset[int]
    is_prose: bool
    """Its line is running text, whose subject carries on from clause to clause, and no entry of a list."""

    @property
    def title(self) -> frozenset[str]:
        """Its item's own title, such as a dish's name. A heading that many items share is none."""
        return frozenset() if self.item.title in self.item.headings else words(plain(self.item.title))


@lru_cache(maxsize=REMEMBERED_ITEMS)
def words_of(item: Item) -> frozenset[str]:
    """With those of the headings above it."""
    return words(plain(" ".join((*item.headings, item.content))))


@lru_cache(maxsize=REMEMBERED_ITEMS)
def statements_of(item: Item) -> tuple[Statement, ...]:
    return tuple(_read_statements(item, words_of(item)))


def _read_statements(item: Item, context: frozenset[str]) -> Iterator[Statement]:
    """A line that is only figures takes its label and its days from the lines above it."""
    headings = [prepared(heading) for heading in item.headings[-2:]]
    own_lines = [prepared(line) for line in item.content.splitlines()]
    lines = _days_with_their_hours([_NUMBERING.sub("", line) for line in (*headings, *own_lines)])
    names = _names_in(" ".join(line for line in own_lines if len(line.split()) <= MAX_NAME_WORDS))
    months = months_in(" ".join(lines))
    title = words(plain(item.title))
    above: frozenset[str] = frozenset()
    days_above: frozenset[int] = frozenset()
    after_figures = True
    for line in lines:
        parts = clauses(line)
        if not parts[0].figures:
            own = words(line)
            above = own if len(own) <= MAX_LABEL_WORDS else frozenset()
            days_above = days_in(line) | (frozenset() if after_figures else days_above)
        days = days_above
        for clause in parts:
            own, own_days = words(clause.text), clause.days()
            days = own_days or days
            if clause.figures or own_days:
                label = own | title | (frozenset() if own else above)
                is_prose = len(words(line)) > MAX_ENTRY_WORDS
                name = title | _names_in(clause.text) if is_prose or len(own) > MAX_NAME_WORDS else label
                yield Statement(item, clause.figures, label, name, names, context, days, months, is_prose)
        after_figures = bool(parts[0].figures) or CLOSED.search(line) is not None
        if after_figures and days_in(line):
            days_above = days


def _days_with_their_hours(lines: list[str]) -> list[str]:
    """Where each line of hours is followed by its days, and not headed by them, the two become one line."""
    # A letter for each line: t for times, d for days, and a dash for any other.
    sorts = "".join(map(_sort_of_line, lines))
    if not re.fullmatch(r"-*(?:td-*)+", sorts):
        return lines
    return [
        f"{line} {lines[position + 1]}" if sort == "t" else line
        for position, (line, sort) in enumerate(zip(lines, sorts, strict=True))
        if sort != "d"
    ]


def _sort_of_line(line: str) -> str:
    has_times = any(find_times(line))
    has_days = bool(days_in(line)) and len(line.split()) <= MAX_DAYS_WORDS and not CLOSED.search(line)
    return "t" if has_times and not days_in(line) else "d" if has_days and not has_times else "-"


def _names_in(text: str) -> frozenset[str]:
    return words(" ".join(word for word in text.split() if word[:1].isupper()))

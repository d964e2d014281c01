"""Weekly opening hours, from the days and times of a whole item."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from showround.text.values.model import DAY, WEEK, DateSpan, Days, Time, TimeRange, Value
from showround.text.values.reader import read_values
from showround.text.values.tokens import Tokens, plain


class Period(NamedTuple):
    """In minutes from the start of its day, so `closes` is above 1440 past midnight."""

    opens: int
    closes: int


@dataclass(frozen=True)
class WeeklyHours:
    periods: Mapping[int, tuple[Period, ...]]
    """By weekday, Monday being 0. A closed day has no periods, and a day that the text gives no hours has no entry."""
    spans: Mapping[int, tuple[tuple[int, int], ...]]
    """By weekday, where the text speaks of it."""
    unsure: bool = False
    """Two timetables conflict, or part of the text was not understood. Quote it, and conclude nothing."""

    @property
    def closed(self) -> frozenset[int]:
        return frozenset(day for day, periods in self.periods.items() if not periods)

    def is_open(self, weekday: int, minutes: int) -> bool | None:
        """None if the text does not settle it."""
        if self.unsure:
            return None
        for day, time in ((weekday, minutes), ((weekday - 1) % 7, minutes + DAY)):
            if any(opens <= time < closes for opens, closes in self.periods.get(day, ())):
                return True
        return False if weekday in self.periods else None


@dataclass(frozen=True, slots=True)
class _Closed(Value):
    pass


@dataclass
class _Row:
    """Days with what is said of them. Either may come first in the text."""

    days: Days | None = None
    said: list[Value] = field(default_factory=list)
    excepted: list[Days] = field(default_factory=list)

    @property
    def is_closed(self) -> bool:
        return any(isinstance(each, _Closed) for each in self.said)

    @property
    def days_lead(self) -> bool:
        return self.days is not None and all(self.days.start <= each.start for each in self.said)


class _Table:
    """Pairs days with times, in the order of the text."""

    def __init__(self, text: str, lang: str) -> None:
        self.tokens = Tokens(plain(text), lang)
        self.rows: list[_Row] = []
        self.unsure = any(self.tokens.all("irregular"))
        self._breaks = [at for at, character in enumerate(text) if character == "\n"]
        self._waiting: list[_Row] = []
        self._current = _Row()
        self._in_columns = False
        self._narrowed = {self.tokens.span(*each)[0] for each in self.tokens.all("day_parts")}
        self._exceptions = {self.tokens.span(*each)[0] for each in self.tokens.all("except")}
        events = self._events(read_values(text, lang))
        for event, following in pairwise([*events, Value()]):
            if isinstance(event, Days):
                self._add_days(event, following)
            else:
                self._add_said(event, following)

    def _line(self, value: Value) -> int:
        return bisect(self._breaks, value.start)

    def _is_beside(self, row: _Row, value: Value) -> bool:
        return bool(row.said) and self._line(row.said[-1]) == self._line(value)

    def is_narrowed(self, row: _Row) -> bool:
        """Whether the row is of part of a day, as in "closed Monday for lunch"."""
        end = max(each.end for each in (row.days, *row.said) if each)
        return any(at in self._narrowed and "\n" not in self.tokens.text[end:at] for at in range(end - 10, end + 6))

    def _events(self, values: tuple[Value, ...]) -> list[Value]:
        """A date stands as no days, so that an event's times belong to no weekday."""
        dates = [each for each in values if isinstance(each, DateSpan) and each.first.month]
        dated = {self._line(each): each for each in dates if each.first.day and not (each.last or each.bound)}
        self.unsure |= any(self._line(each) not in dated for each in dates)
        events: list[Value] = [each for each in values if isinstance(each, Days | TimeRange | Time)]
        for first, end in self.tokens.all("closed"):
            start, stop = self.tokens.span(first, end)
            events.append(_Closed(start=start, end=stop))
        for first, end in self.tokens.all("all_day"):
            start, stop = self.tokens.span(first, end)
            if not self.tokens.is_word(end) or self.tokens.match_before("open", first):
                events.append(TimeRange(0, DAY, start=start, end=stop))
        events = [each for each in events if self._line(each) not in dated]
        events += [Days(frozenset(), start=each.start, end=each.end) for each in dated.values()]
        return sorted(events, key=lambda each: each.start)

    def _begin(self, row: _Row) -> None:
        self.rows.append(row)
        self._current = row

    def _add_days(self, days: Days, following: Value) -> None:
        row = self._current
        has_own = isinstance(following, TimeRange | Time) and self._line(following) == self._line(days)
        is_closed = isinstance(following, _Closed) and not self.tokens.text[days.end : following.start].strip(" :-")
        if days.start in self._exceptions and row.days and row.said:
            row.excepted.append(days)
            if has_own and row.days_lead:
                self._waiting = [_Row(Days(days.excepted, start=days.start, end=days.end))]
                self.rows += self._waiting
        elif row.said and not row.days and not is_closed and (self._is_beside(row, days) or not has_own):
            row.days = days
        elif days.days == WEEK and self.tokens.text.startswith(".", days.end):
            self._begin(_Row(days))  # "We open every day." is a whole statement, and the times below are not its own.
            self._waiting = []
        else:
            # Days wait in a column for a column of times. Any others that got no times are left without.
            is_column = self._waiting and not has_own and self._line(self._waiting[-1].days or days) != self._line(days)
            self._begin(_Row(days))
            self._waiting = [*self._waiting[-6:], self._current] if is_column else [self._current]
            self._in_columns = bool(is_column)

    def _add_said(self, said: Value, following: Value) -> None:
        row = self._current
        same_line = self._is_beside(row, said)
        days_follow = isinstance(following, Days) and self._line(following) == self._line(said)
        waiting = self._waiting[0] if self._waiting and not (self._in_columns and same_line) else None
        if waiting and waiting.days and (self._line(waiting.days) == self._line(said) or not days_follow):
            self._current = self._waiting.pop(0)
            self._current.said.append(said)
        elif isinstance(said, _Closed):
            # "Closed 1-2pm" is a break, and "closed on holidays" says nothing of a weekday.
            self.unsure |= isinstance(following, TimeRange) and self._line(following) == self._line(said)
            if days_follow or not self.rows:
                self._begin(_Row(said=[said]))
        elif isinstance(said, Time) and not days_follow:
            return  # A note, such as "last orders at 9pm".
        elif row.said and (not row.days or (row.days_lead and (same_line or not days_follow))):
            # A spare line of times may be any row's, if the days were a column or the line has a name: "Dinner 5-10pm".
            is_named = any(map(str.isalpha, self.tokens.text[row.said[-1].end : said.start].rpartition("\n")[2]))
            self.unsure |= not same_line and (self._in_columns or (is_named and len(self.rows) > 1))
            row.said.append(said)
        else:
            self._begin(_Row(said=[said]))


@lru_cache(maxsize=1024)
def weekly_hours(text: str, lang: str) -> WeeklyHours | None:
    """None if the text gives no weekday its times or calls it closed, as with a dated event."""
    if not any(isinstance(each, Days) for each in read_values(text, lang)):
        return None
    table = _Table(text, lang)
    rows = [(row.days.days, row) for row in table.rows if row.days and row.days.days and row.said]
    if not rows:
        return None
    periods: dict[int, set[Period]] = {}
    spans: dict[int, list[tuple[int, int]]] = {}
    unsure = table.unsure
    for days, row in rows:
        assert row.days
        excepted = row.days.excepted.union(*(each.excepted for each in row.excepted))
        ranges = [each for each in row.said if isinstance(each, TimeRange)]
        is_plain = len(ranges) == len(row.said) or (row.is_closed and len(row.said) == 1 and not excepted)
        unsure |= not is_plain or any(each.ambiguous for each in ranges) or (row.is_closed and table.is_narrowed(row))
        parts = [row.days, *row.said, *row.excepted]
        for day in days | excepted:
            spans.setdefault(day, []).append((min(each.start for each in parts), max(each.end for each in parts)))
            if ranges or row.is_closed:
                own = () if day in excepted else (Period(each.first, each.last) for each in ranges)
                periods.setdefault(day, set()).update(own)
    # "Closed Monday" overrules "daily", but contradicts "Monday 9-5".
    closed = frozenset().union(*(days for days, row in rows if row.is_closed))
    unsure |= any(days & closed and days <= closed and not row.is_closed for days, row in rows)
    ordered = {day: () if day in closed else tuple(sorted(periods[day])) for day in sorted(periods)}
    unsure |= any(one.closes > other.opens for each in ordered.values() for one, other in pairwise(each))
    # The same times for overlapping sets of days are two places' timetables.
    sets_by_times: dict[tuple[Value, ...], set[frozenset[int]]] = {}
    for days, row in rows:
        sets_by_times.setdefault(tuple(row.said), set()).add(days)
    unsure |= any(sum(map(len, sets)) > len(frozenset().union(*sets)) for sets in sets_by_times.values())
    unsure |= any(_is_left_over(row, frozenset(ordered)) for row in table.rows)
    return WeeklyHours(ordered, {day: tuple(spans[day]) for day in sorted(spans)}, unsure)


def _is_left_over(row: _Row, known: frozenset[int]) -> bool:
    """Times without days, or days without times other than a summary such as "open daily"."""
    if row.days is None:
        return not row.is_closed
    return not row.said and not row.days.days <= known and row.days.days != WEEK

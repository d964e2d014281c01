"""The grammar of times, weekdays and dates."""

import re
from typing import Literal, NamedTuple

from showround.text.values.amounts import Found, bounded, joiner, unit_at
from showround.text.values.model import DAY, NOON, WEEK, Date, DateSpan, Days, RelativeDay, Time, TimeRange
from showround.text.values.tokens import Match, Tokens

_CLOCK = re.compile(r"(2[0-4]|[01]?\d)(?:\.([0-5]\d))?")
_DOTTED_DATE = re.compile(r"(?:(\d\d?)\.)?(\d\d?)\.((?:1[89]|20)\d\d)|(\d\d)\.(\d\d)\.(\d\d)")
_SIGNS = ".,:;()|-*&/"
_YEARS = (1800, 2099)
# How many tokens before a time "opens" or "closes" may stand.
_EDGE_REACH = 7


class _Clock(NamedTuple):
    readings: tuple[int, ...]
    end: int
    is_sure: bool = True
    """Whether it can be nothing but a time."""
    is_24: bool = False


def _clock(tokens: Tokens, at: int) -> _Clock | None:
    named_at = at + (tokens[at] == "12")
    if named := tokens.match("named_times", named_at):
        return _Clock((int(named.meaning) * 60,), named.end)
    before = tokens.match("day_halves_before", at)
    at = before.end if before else at
    face = _face(tokens, at)
    if face is None:
        return None
    hour, minute, end, is_sure = face
    mark = tokens.match("clock_marks", end)
    half = tokens.match("day_halves", mark.end if mark else end)
    # In German "am" is a preposition: "10 am Montag".
    if half and tokens[half.end - 1] in tokens.lexicon.last_words["links"] and tokens.is_word(half.end):
        half = None
    end = half.end if half else mark.end if mark else end
    is_sure = is_sure or bool(mark or half)
    is_24 = hour > 12 or tokens[at].startswith("0")
    if (half := half or before) and hour <= 12:
        return _Clock((hour % 12 * 60 + (minute or 0) + NOON * (half.meaning == "pm"),), end, is_sure)
    minutes = (hour * 60 + (minute or 0)) % DAY
    if is_24 or (tokens.lexicon.clock_24 and (minute is not None or (is_sure and hour > 7))):
        return _Clock((minutes,), end, is_sure, is_24=True)
    return _Clock((minutes, (minutes + NOON) % DAY), end, is_sure)


def _face(tokens: Tokens, at: int) -> tuple[int, int | None, int, bool] | None:
    """The hour, the minute if it is given, the end, and whether the form is a time's alone."""
    found = _CLOCK.fullmatch(tokens[at])
    if found is None:
        spelled = tokens.lexicon.spelled(tokens[at]) if tokens.is_word(at) and len(tokens[at]) > 2 else None
        return (spelled, None, at + 1, False) if spelled and spelled <= 12 else None
    hour, end = int(found[1]), at + 1
    if found[2]:
        return hour, int(found[2]), end, False
    if tokens[end] == ":" and not tokens.gap(end + 1) and re.fullmatch(r"[0-5]\d", tokens[end + 1]):
        has_seconds = tokens[end + 2] == ":" and re.fullmatch(r"[0-5]\d", tokens[end + 3]) and not tokens.gap(end + 3)
        return hour, int(tokens[end + 1]), end + (4 if has_seconds else 2), True
    sign = tokens.match("hour_signs", end)
    if sign is None or ((unit := unit_at(tokens, end)) and unit.end > sign.end):
        return hour, None, end, False
    if half := tokens.match("half_past", sign.end):
        return hour, 30, half.end, True
    if re.fullmatch(r"[0-5]\d", tokens[sign.end]) and tokens.gap(sign.end) in ("", tokens.gap(end)):
        return hour, int(tokens[sign.end]), tokens.skip("minute_signs", sign.end + 1), True
    # "2h" and "24h" are more often durations.
    return hour, None, sign.end, 7 < hour < 24 or not unit


def _range(first: _Clock, last: _Clock) -> TimeRange:
    """Where one end is clear it settles the other. Otherwise the range is the one that a business would keep."""
    starts, ambiguous = first.readings, False
    if len(starts) > 1 and (last.is_24 or len(last.readings) > 1):
        starts = (starts[not last.is_24 and starts[0] < 6 * 60],)
        ambiguous = not last.is_24 and 6 * 60 <= starts[0] < min(last.readings[0], 9 * 60) and last.readings[0] < NOON
    length, start = min(((end - start - 1) % DAY + 1, start) for start in starts for end in last.readings)
    return TimeRange(start, start + length, ambiguous)


def _is_free_standing(tokens: Tokens, end: int) -> bool:
    """Whether the number that ends here counts nothing: "at 3 on Sunday", but not "at 3 locations"."""
    if tokens.match("units", end) or tokens.match("currencies", end):
        return False
    roles = ("links", "and", "to", "relative", "days", "short_days", "day_groups", "except", "closed")
    return not tokens.is_word(end) or any(tokens.match(role, end) for role in roles)


def _skip_filler(tokens: Tokens, at: int) -> int:
    for _ in range(4):
        at = at + 1 if tokens[at] in _SIGNS else tokens.skip("between", tokens.skip("links", at))
    return at


def _follows(tokens: Tokens, at: int, roles: tuple[str, ...], *, or_time: bool = False) -> bool:
    """Whether a phrase of one of these roles comes before, with only signs and small words between."""
    for end in range(at, max(at - 5, 0), -1):
        if any(tokens.match_before(role, end) for role in roles):
            return True
        if or_time and any(_ends_range(tokens, start, end) for start in range(max(0, end - 4), end)):
            return True
        small = ("links", "between", "and")
        if tokens[end - 1] not in f"{_SIGNS}\n" and not any(tokens.match_before(role, end) for role in small):
            break
    return False


def _ends_range(tokens: Tokens, start: int, end: int) -> bool:
    clock = _clock(tokens, start)
    return bool(clock and clock.end == end and tokens.match_before("to", start))


_DAY_ROLES = ("days", "short_days", "day_groups")


def _is_scheduled(tokens: Tokens, at: int, end: int) -> bool:
    """Whether days or "open" stand next to these bare numbers, or before the range they follow: "Sat 9-12, 2-5"."""
    if not _is_free_standing(tokens, end):
        return False
    after = _skip_filler(tokens, end)
    if any(tokens.match(role, after) for role in _DAY_ROLES) or _follows(tokens, at, (*_DAY_ROLES, "open", "relative")):
        return True
    nearby = range(max(0, at - 24), at)
    return _follows(tokens, at, ("closed",), or_time=True) and any(_day(tokens, each) for each in nearby)


def time(tokens: Tokens, at: int, floor: int) -> Found | None:
    half = tokens.match_before("day_halves_before", at, floor)
    first = half.end if half else at
    clock = _clock(tokens, first)
    if clock is None or (tokens[at - 1] in ":+" and not tokens.gap(at) and not tokens.is_word(at - 2)):
        return None
    second = joiner(tokens, first, clock.end)
    if second and (last := _clock(tokens, tokens.skip("at", second))):
        is_dotted = all(re.fullmatch(r"\d+\.[03]0", tokens[each]) for each in (at, second))
        is_dotted = is_dotted and _is_free_standing(tokens, last.end)
        is_signed = all(tokens.match("hour_signs", each + 1) for each in (at, second))
        if clock.is_sure or last.is_sure or is_dotted or is_signed or _is_scheduled(tokens, first, last.end):
            opener = tokens.match_before("between", first, floor)
            return Found(_range(clock, last), opener.end if opener else first, last.end)
        return None
    bound, start, end = bounded(tokens, first, clock.end, floor, "time_bounds")
    is_cued = tokens.match_before("at", first) and _is_free_standing(tokens, clock.end) and _is_round(tokens[at])
    if clock.is_sure or is_cued or (start < first and _is_scheduled(tokens, start, clock.end)):
        edge = _edge(tokens, start, floor, bound)
        return Found(Time(clock.readings[0], len(clock.readings) > 1, bound, edge), start, end)
    return None


def _is_round(word: str) -> bool:
    return "." not in word or word.endswith((".00", ".15", ".30", ".45"))


def _edge(tokens: Tokens, at: int, floor: int, bound: str) -> Literal["", "opens", "closes"]:
    for end in range(at, max(floor, at - _EDGE_REACH), -1):
        if tokens[end - 1] in ",;.\n":
            break
        if bound and tokens.match_before("open", end):
            return "opens" if bound == "at_least" else "closes" if bound == "at_most" else ""
        if not bound and (found := tokens.match_before("edges", end)):
            return "opens" if found.meaning == "opens" else "closes" if found.meaning == "closes" else ""
    return ""


def _day(tokens: Tokens, at: int) -> Match | None:
    """A day or a group of days, as a set."""
    if group := tokens.match("day_groups", at):
        return Match(frozenset(map(int, group.meaning)), group.end)
    if name := tokens.match("days", at):
        return Match(frozenset({name.meaning}), name.end)
    short = tokens.match("short_days", at)
    if short is None:
        return None
    end = short.end + (tokens[short.end] == "." and tokens[short.end + 1] != "\n")
    return Match(frozenset({short.meaning}), end)


def _day_list(tokens: Tokens, at: int) -> tuple[frozenset[int], int, int]:
    """The days of "Mon, Wed-Fri", where the list ends, and how many names it has."""
    found = _day(tokens, at)
    days, end, names = frozenset[int](), at, 0
    while found and names < 14:
        days, end, names, previous = days | found.meaning, found.end, names + 1, found.meaning
        second = joiner(tokens, at, end)
        found = _day(tokens, tokens.skip("links", second or tokens.skip("and", tokens.skip("and", end))))
        if found and second and len(previous) == len(found.meaning) == 1:
            start, stop = min(previous), min(found.meaning)
            days |= {(start + step) % 7 for step in range((stop - start) % 7)}
        elif found and (second or (tokens.gap(end) and end == found.end - 1 and tokens[end - 1] in _SIGNS)):
            break
    return days, end, names


def _is_day(tokens: Tokens, at: int, end: int) -> bool:
    """Whether a short name on its own is a day, unlike the "sun" of "sun-dried" and the "sat" of "sat down"."""
    after = _skip_filler(tokens, end)
    is_state = tokens.match("closed", after) or (tokens[end] == ":" and tokens.match("open", after))
    if is_state or (tokens[at - 1] in "\n(" and tokens[tokens.skip_sign(":", end)] in "\n)"):
        return True
    if tokens[end] == "-" and tokens.is_word(end + 1):
        return False
    is_capital = not tokens.written(at, at + 1).islower()
    if (after == end or is_capital or tokens[end] in _SIGNS) and not tokens.match_before("links", after):
        timed = tokens.skip("time_bounds", after)
        if time(tokens, timed, after) or ((date := date_span(tokens, after, after)) and _has_day(date)):
            return True
    if len(tokens[at]) < 3 and not is_capital:
        return False
    if _follows(tokens, at, ("open", "closed", "except"), or_time=True) or time(tokens, after, after):
        return is_capital or _is_free_standing(tokens, end)
    return bool(tokens.match_before("links", at)) and not tokens.is_word(end)


def _has_day(found: Found) -> bool:
    return isinstance(found.value, DateSpan) and bool(found.value.first.day)


def weekdays(tokens: Tokens, at: int, floor: int) -> Found | None:
    days, end, names = _day_list(tokens, at)
    is_short = not (tokens.match("days", at) or tokens.match("day_groups", at))
    is_list = names > 1 and len(days) > 1 and not _are_words(tokens, at, end)
    if not names or (is_short and not is_list and not _is_day(tokens, at, end)):
        return None
    link = tokens.match_before("links", at, floor)
    if exception := tokens.match_before("except", link.end if link else at, floor):
        return Found(Days(WEEK - days, days), exception.end, end)
    if exception := tokens.match("except_after", end):
        rest = _day_list(tokens, exception.end)
        return Found(Days((rest[0] or WEEK) - days, days), at, rest[1])
    after = tokens.skip_sign(",(", end)
    exception = tokens.match("except", after) or (_but(tokens, after) if days == WEEK else None)
    excepted, last, names = _day_list(tokens, tokens.skip("links", exception.end)) if exception else (days, end, 0)
    return Found(Days(days - excepted, excepted), at, last) if names else Found(Days(days), at, end)


def _but(tokens: Tokens, at: int) -> Match | None:
    """Not where a clause follows, as in "daily, but Sunday is busy"."""
    found = tokens.match("but", at)
    end = _day_list(tokens, found.end)[1] if found else at
    return found if _is_free_standing(tokens, end) or tokens.match("between", end) else None


def _are_words(tokens: Tokens, at: int, end: int) -> bool:
    """Two short names with only a space between, in lower case: "sat sun" is a list, but "do so" is not."""
    return end == at + 2 and tokens.is_word(at) and len(tokens[at]) < 3 and tokens.written(at + 1, end).islower()


def relative_day(tokens: Tokens, at: int, floor: int) -> Found | None:
    found = tokens.match("relative", at)
    return found and Found(RelativeDay(found.meaning), at, found.end)


class _Point(NamedTuple):
    date: Date
    end: int
    is_sure: bool = True
    ambiguous: bool = False


def _in_figures(tokens: Tokens, at: int) -> _Point | None:
    """ "3.5.2027", "2027-05-03", "5/3/27", "05/2027"."""
    if dotted := _DOTTED_DATE.fullmatch(tokens[at]):
        parts, end = [part for part in dotted.groups() if part], at + 1
    else:
        parts, end, sign = [tokens[at]], at + 1, tokens[at + 1]
        while sign in "/-" and tokens[end] == sign and not tokens.gap(end) + tokens.gap(end + 1) and len(parts) < 3:
            parts, end = [*parts, tokens[end + 1]], end + 2
    if len(parts) < 2 or not all(part.isdecimal() and len(part) in (1, 2, 4) for part in parts):
        return None
    numbers, ambiguous = [int(part) for part in parts], False
    if len(parts[0]) == 4:
        if len(parts) == 2 and (len(parts[1]) != 2 or numbers[1] == numbers[0] % 100 + 1):
            return None  # "2009-10" is two years.
    elif len(parts[-1]) == 4 or (len(parts) == 3 and len(parts[-1]) == 2 and tokens[at + 1] != "-"):
        numbers = [numbers[-1] + 2000 * (len(parts[-1]) == 2), *reversed(numbers[:-1])]
        if len(parts) == 3 and (numbers[1] > 12 or not (dotted or tokens.lexicon.day_first or numbers[2] > 12)):
            numbers[1:] = numbers[2], numbers[1]
            ambiguous = numbers[1] != numbers[2] <= 12
    date = Date(*numbers)
    is_valid = _YEARS[0] <= date.year <= _YEARS[1] and 1 <= date.month <= 12 and date.day <= 31
    return _Point(date, end, ambiguous=ambiguous) if is_valid and (date.day or len(parts) == 2) else None


def _with_marks(tokens: Tokens, at: int) -> _Point | None:
    """ "2022年3月5日", or its first or last parts."""
    parts = {}
    for part, limits in (("year", _YEARS), ("month", (1, 12)), ("day", (1, 31))):
        mark = tokens.match("date_marks", at + 1)
        if mark and mark.meaning == part and (number := tokens.integer(at, *limits)):
            parts[part], at = number, mark.end
    return _Point(Date(**parts), at, is_sure=set(parts) != {"day"}) if parts else None


def _day_of_month(tokens: Tokens, at: int) -> Match | None:
    day = tokens.integer(at, 1, 31)
    if day is None or ((clock := _clock(tokens, at)) and clock.is_sure) or unit_at(tokens, at + 1):
        return None
    return Match(day, tokens.skip("ordinals", at + 1))


def _year(tokens: Tokens, at: int) -> Match | None:
    year = tokens.integer(at, *_YEARS)
    is_counted = tokens.match("currencies", at + 1) or unit_at(tokens, at + 1)
    return Match(year, at + 1) if year and not is_counted else None


def _with_names(tokens: Tokens, at: int) -> _Point | None:
    """ "3rd of May 2027", "May 3, 2027", or any of those parts."""
    day = _day_of_month(tokens, at)
    named_at = tokens.skip("date_links", tokens.skip_sign(".,", day.end)) if day else at
    full = tokens.match("months", named_at)
    month = full or tokens.match("short_months", named_at)
    if month is None or (tokens.written(named_at, month.end).islower() and _is_verb(tokens, named_at, month.end)):
        year = _year(tokens, at) if not day else _year(tokens, tokens.skip_sign(",", day.end))
        if day:
            return _Point(Date(year.meaning if year else 0, 0, day.meaning), (year or day).end, is_sure=False)
        return year and _Point(Date(year.meaning), year.end)
    end = month.end
    after = end if full else tokens.skip_sign(".", end)
    if not day and (day := _day_of_month(tokens, tokens.skip("date_links", after))):
        end = after = day.end
    year = _year(tokens, tokens.skip("date_links", tokens.skip_sign(",", after)))
    if not year and tokens[after] == "'" and (short := tokens.integer(after + 1, 0, 99)) is not None:
        year = Match(short + (2000 if short < 50 else 1900), after + 2)
    date = Date(year.meaning if year else 0, month.meaning + 1, day.meaning if day else 0)
    return _Point(date, year.end if year else end, is_sure=bool(day or year or full))


def _is_verb(tokens: Tokens, at: int, end: int) -> bool:
    """A short name in lower case before a word: "2 may be enough"."""
    return not tokens.match("months", at) and tokens.is_word(end) and not tokens.match("to", end)


def _point(tokens: Tokens, at: int) -> _Point | None:
    return _in_figures(tokens, at) or _with_marks(tokens, at) or _with_names(tokens, at)


def _second_point(tokens: Tokens, first: _Point, at: int) -> tuple[Date, Date, int] | None:
    """Both ends of a range, each with the parts that only the other gives."""
    start = first.date
    if start.year and not start.month and len(tokens[at]) == 2 and not tokens.match("months", at + 1):
        year = start.year // 100 * 100 + (tokens.integer(at, 0, 99) or 0)
        if year > start.year and not unit_at(tokens, at + 1):
            return start, Date(year), at + 1
    weekday = tokens.match("days", at)
    last = _point(tokens, tokens.skip_sign(",", weekday.end) if weekday else at)
    if last is None:
        return None
    stop = last.date
    if not (start.month and stop.month) and not (start.day and stop.day) and not (start.year and stop.year):
        return None
    if bool(start.day) != bool(stop.day) and not (start.year and stop.year):
        return None
    if start.day and stop.day:
        start, stop = start._replace(month=start.month or stop.month), stop._replace(month=stop.month or start.month)
        if not start.month or (start.month == stop.month and start.day > stop.day and not start.year):
            return None
    wraps = start[1:] > stop[1:]
    start = start._replace(year=start.year or (stop.year and stop.year - wraps))
    stop = stop._replace(year=stop.year or (start.year and start.year + wraps))
    return (start, stop, last.end) if start.year <= stop.year else None


def date_span(tokens: Tokens, at: int, floor: int) -> Found | None:
    point = _point(tokens, at)
    if point is None or (tokens[at - 1] == "#" and not tokens.gap(at)):
        return None
    opener = tokens.match_before("between", at, floor)
    if second := joiner(tokens, at, tokens.skip_sign(".", point.end)):
        first = opener.end if opener else at
        if point.date.year and ((present := tokens.match("present", second)) or tokens[second] in "\n)"):
            return Found(DateSpan(point.date, ongoing=True), first, present.end if present else second)
        if both := _second_point(tokens, point, second):
            return Found(DateSpan(both[0], both[1], ambiguous=point.ambiguous), first, both[2])
    bound, first, end = bounded(tokens, at, point.end, floor, "time_bounds")
    is_cued = point.date.month and (bound or tokens.match_before("links", at)) and not tokens.is_word(point.end)
    if not (point.is_sure or is_cued):
        return None
    ongoing = bool(tokens.match("since", first) or tokens.match_before("since", end))
    return Found(DateSpan(point.date, None, ongoing, bound, point.ambiguous), first, end)

"""Answer "are you open on Sunday at 3?" with a yes or no, and then that day's hours."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from itertools import combinations, product

from showround import languages
from showround.guide.actions import show
from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.quoting import Quote, quoted
from showround.guide.turn import Reply
from showround.guide.whole.selection import listed_words
from showround.search.features import Situation, sureness
from showround.search.passages import trail
from showround.search.places import roles_of
from showround.search.vocabulary import vocabulary
from showround.site.model import Item
from showround.text.tokens import terms
from showround.text.values import (
    DateSpan,
    Days,
    Duration,
    RelativeDay,
    Time,
    TimeRange,
    WeeklyHours,
    find,
    mentions,
    read_values,
    weekly_hours,
)

_DAY = 24 * 60
_EVENING = 18 * 60
# "At 3" is in the afternoon, and "at 9" is whichever of the two it is open at. The reply says which.
_WAKING = range(7 * 60, 23 * 60)
# Hours that name this many days leave the others out because they are closed.
_FULL_WEEK = 4
# Hours nearly as long as the longest are another branch's, or an older copy.
_RIVAL_SHARE = 0.7


@dataclass(frozen=True)
class _Moment:
    day: int
    when: str
    """In words."""
    times: tuple[int, ...] = ()
    """Each that may be meant. Without any, the question is whether it is open at all from `earliest` on."""
    earliest: int = 0

    def is_open(self, hours: WeeklyHours) -> bool | None:
        if hours.unsure:
            return None
        if self.day not in hours.periods:
            return False if self.day not in hours.spans and len(hours.periods) >= _FULL_WEEK else None
        verdicts = {hours.is_open(self.day, time) for time in self.times}
        verdicts = verdicts or {any(period.closes > self.earliest for period in hours.periods[self.day])}
        return verdicts.pop() if len(verdicts) == 1 else None


def open_at(context: TurnContext, _: Label) -> Reply | None:
    """A verdict needs every timetable on the site to agree, and nothing in the question that they do not speak of."""
    timetables = _widest(dict(_timetables(context)))
    moments = _moments(context, list(timetables.values()))
    if not timetables or moments is None:
        return None
    item = next(iter(timetables))
    if not moments:
        return _reply(context, context.say("no_clock"), [_quote(item, timetables[item], timetables[item].spans.keys())])
    if season := next(_past_seasons(context), None):
        return replace(_reply(context, "", [season]), kind="unsure")
    days = {moment.day for moment in moments}
    telling = {each: hours for each, hours in timetables.items() if days & hours.spans.keys()} or {
        item: timetables[item]
    }
    verdicts = {each: tuple(moment.is_open(hours) for moment in moments) for each, hours in telling.items()}
    if _are_shifts(list(timetables.values())):
        verdicts = {each: verdict for each, verdict in verdicts.items() if all(verdict)} or verdicts
    examples = {verdict: each for each, verdict in reversed(verdicts.items())}
    quotes = [_quote(each, telling[each], days) for each in telling if each in examples.values()]
    verdict = next(iter(examples))
    if len(examples) > 1 or None in verdict:
        # The owner should see a question that the hours leave open.
        return replace(_reply(context, context.say("hours_differ") if len(examples) > 1 else "", quotes), kind="unsure")
    hours = telling[quotes[0].item]
    phrases = (
        "open" if is_open else "closed" if each.day in hours.periods else "not_listed"
        for each, is_open in zip(moments, verdict, strict=True)
    )
    said = [context.say(name, when=moment.when) for name, moment in zip(phrases, moments, strict=True)]
    asks_closed = any(each.word in listed_words("closed", context.lang) for each in context.query.concepts)
    is_so = not any(verdict) if asks_closed else any(verdict)
    return _reply(context, " ".join([context.say("yes" if is_so else "no"), *said]), quotes)


def _timetables(context: TurnContext) -> Iterator[tuple[Item, WeeklyHours]]:
    """Best first. A class or a happy hour has a timetable too, so an item must speak of being open."""
    text = context.intent.text
    spans = read_values(text, context.lang)
    rest = "".join(
        " " if any(each.start <= at < each.end for each in spans) else letter for at, letter in enumerate(text)
    )
    usual = listed_words("open", context.lang) | listed_words("closed", context.lang)
    others = [each for each in context.read(rest).concepts if each.word not in usual and each.weight > 0]
    for candidate in context.index.shortlist(
        replace(context.query, kinds=frozenset({"hours"})), Situation(context.turn.page)
    ):
        item = candidate.item
        # A page of few words may keep its template's `lang="en"`, and English is read in every language anyway.
        item = replace(item, lang=context.lang) if item.lang == languages.ENGLISH else item
        names = [*trail(item, context.site), item.title]
        hours = weekly_hours(item.content, item.lang)
        is_opening = mentions("open", f"{names[-2:]} {item.text}", item.lang) or any(
            roles_of(name, item.lang) & {"hours", "contact", "location"} for name in names
        )
        held = set(terms(" ".join([context.site.name, *names, item.text]), item.lang))
        if "ordering" in roles_of(item.title, item.lang) - roles_of(text, context.lang):
            continue  # The hours of deliveries.
        if hours and (is_opening or len(hours.periods) >= _FULL_WEEK) and all(sureness(each, held) for each in others):
            yield item, hours


def _past_seasons(context: TurnContext) -> Iterator[Quote]:
    """Lines such as "Open March – September", where today is not within them."""
    today = context.turn.now
    for item in (each.item for each in context.index.shortlist(context.query)):
        for line in item.content.splitlines():
            for span in find(DateSpan, line, item.lang):
                before = " ".join(line[: span.start].split()[-2:])
                if span.last and span.first.month and span.last.month and mentions("open", before, item.lang):
                    is_within = (today.month - span.first.month) % 12 <= (span.last.month - span.first.month) % 12
                    if not is_within or 0 < span.last.year < today.year:
                        yield Quote(item, (line,))


def _widest(timetables: dict[Item, WeeklyHours]) -> dict[Item, WeeklyHours]:
    """The longest hours, and any that contradict them. Those within them are a lunch menu's or a happy hour's."""

    def length(hours: WeeklyHours) -> int:
        return sum(period.closes - period.opens for periods in hours.periods.values() for period in periods)

    widest = max(timetables.values(), key=lambda hours: (length(hours), not hours.unsure), default=None)
    if widest is None:
        return {}

    def contradicts(hours: WeeklyHours) -> bool:
        periods = ((day, period) for day, own in hours.periods.items() for period in own)
        goes_beyond = any(
            not widest.is_open(day, each.opens) or not widest.is_open(day, each.closes - 1) for day, each in periods
        )
        is_rival = len(hours.periods) >= _FULL_WEEK and length(hours) >= _RIVAL_SHARE * length(widest)
        return not (hours.unsure or widest.unsure) and bool(goes_beyond or is_rival or hours.closed - widest.closed)

    return {item: hours for item, hours in timetables.items() if hours is widest or contradicts(hours)}


def _are_shifts(timetables: list[WeeklyHours]) -> bool:
    """Lunch and dinner may each have a timetable of their own."""
    return not any(
        one.opens < other.closes and other.opens < one.closes
        for first, second in combinations(timetables, 2)
        for day, periods in first.periods.items()
        for one, other in product(periods, second.periods.get(day, ()))
    )


def _moments(context: TurnContext, timetables: list[WeeklyHours]) -> list[_Moment] | None:
    """None for a date, which may be a holiday. Empty where the answer needs a clock that is not known."""
    turn, values = context.turn, read_values(context.intent.text, context.lang)
    if any(isinstance(each, DateSpan) for each in values):
        return None
    relative = next((each for each in values if isinstance(each, RelativeDay)), None)
    asked = next((each for each in values if isinstance(each, Time)), None)
    days = sorted(day for each in values if isinstance(each, Days) for day in each.days)
    if not (days or relative) and context.intent.leans:
        days = sorted(context.query.days)
    name = relative.name if relative else "" if days else "today" if asked else "now"
    days = days or [relative.weekday(turn.now.date()) if relative else turn.now.weekday()]
    now = turn.now.hour * 60 + turn.now.minute if turn.clock != "unknown" and name in ("now", "today", "tonight") else 0

    def moment(day: int) -> _Moment:
        weekday = (vocabulary(context.lang).weekdays or vocabulary(languages.ENGLISH).weekdays)[day]
        if asked:
            times = [each for each in asked.readings if name != "tonight" or each >= _DAY / 2] or asked.readings
            times = [each for each in times if each in _WAKING] or times
            times = [each for each in times if any(hours.is_open(day, each) for hours in timetables)] or times
            before = asked.bound in ("at_most", "below")
            when = context.say("at_time", day=weekday, time=" / ".join(_clock(each, context.lang) for each in times))
            return _Moment(day, when, tuple((each - before) % _DAY for each in times))
        if name == "now":
            phrase = "by_your_clock" if turn.clock == "visitor" else "at_time"
            return _Moment(day, context.say(phrase, day=weekday, time=_clock(now, context.lang)), (now,))
        if name == "tonight":
            return _Moment(day, context.say("on_evening", day=weekday), earliest=max(now, _EVENING))
        return _Moment(day, context.say("on_day", day=weekday))

    return [] if name == "now" and not asked and turn.clock == "unknown" else [*map(moment, days)]


def _clock(minutes: int, lang: str) -> str:
    hour, minute = divmod(minutes, 60)
    if languages.table(lang, "values").get("clock_24", True):
        return f"{hour}:{minute:02}"
    return f"{(hour - 1) % 12 + 1}:{minute:02} {'am' if hour < 12 else 'pm'}"


def _quote(item: Item, hours: WeeklyHours, days: Set[int]) -> Quote:
    """The lines on those days, and the notes that belong to no day, such as when the kitchen closes."""
    days = hours.spans.keys() if hours.unsure or not days <= hours.spans.keys() else days
    lines, start = [], len(item.content) - len(item.text)
    for line in item.text.splitlines():
        end = start + len(line)
        own = {day for day, spans in hours.spans.items() if any(first < end and last > start for first, last in spans)}
        is_note = any(isinstance(each, Time | TimeRange | Days | Duration) for each in read_values(line, item.lang))
        if own & days or (not own and (is_note or mentions("closed", line, item.lang))):
            lines.append(line)
        start = end + 1
    return Quote(item, tuple(lines), lines[0] if len(days) == 1 and lines else "")


def _reply(context: TurnContext, lead: str, quotes: list[Quote]) -> Reply:
    items = [each.item for each in quotes]
    steps = show(context.site, items, context.turn.page, quotes[0].answering_line)
    return context.answer(f"{lead}\n\n{quoted(context, quotes)}".strip(), items, steps, context.query.text)

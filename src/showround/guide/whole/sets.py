"""Answers from a set of entries: all of them, their number, the cheapest, the latest, the one before, how long."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.quoting import bold
from showround.guide.turn import Reply
from showround.guide.whole.entries import Entry, Group, comparable_prices
from showround.guide.whole.listing import listing, reply_with
from showround.guide.whole.selection import Request, Selection, meets, read_request, select, site_groups
from showround.text.values import DateSpan, Money, Time, TimeRange, read_values

# With fewer of a set's entries stating a price, the extreme may well be among the others.
_STATED_SHARE = 0.65
_ONGOING = (9999, 0)


def list_all(context: TurnContext, operation: Label) -> Reply | None:
    request = _request(context)
    is_on_price = any(isinstance(each, Money) for each in request.conditions)
    selection = _select(context, request, _priced if is_on_price else None)
    if selection is None:
        return None
    names_a_kind = any(want.groups(selection.groups) for want in request.wants)
    if (
        len(selection.entries) == 1
        and not request.conditions
        and (operation == "count" or not (names_a_kind and selection.is_filtered))
    ):
        return None  # It asks about one thing, which is looked up like any other.
    if not selection.entries:
        price = next(each.amount for each in request.conditions if isinstance(each, Money))
        priced = (entry for entry in selection.scope if entry.prices)
        nearest = min(priced, key=lambda entry: min(abs(each.amount - price) for each in entry.prices))
        return reply_with(context, "nothing_in_range", selection, [nearest], verdict="no")
    lead = "matching" if selection.is_filtered or len(selection.groups) > 1 else "all"
    return reply_with(context, lead, selection, selection.entries, verdict="yes" if request.conditions else "")


def count(context: TurnContext, operation: Label) -> Reply | None:
    """ "How many seats are there?" asks for a figure that the site states, so only a named kind is counted."""
    request, groups = _request(context), site_groups(context)
    names_a_kind = any(want.groups(groups) for want in request.needed) or context.intent.leans
    return list_all(context, operation) if names_a_kind else None


def by_price(context: TurnContext, operation: Label) -> Reply | None:
    selection = _select(context, _request(context), _priced)
    priced = [entry for entry in selection.entries if entry.prices] if selection else []
    if not (selection and priced) or len(priced) < _STATED_SHARE * len(selection.entries):
        return None
    pick, amounts = (min if operation == "cheapest" else max), comparable_prices(priced)
    best = pick(amount for each in amounts.values() for amount in each)
    return reply_with(context, operation, selection, [entry for entry in priced if best in amounts[entry]])


def by_date(context: TurnContext, operation: Label) -> Reply | None:
    selection = _select(context, _request(context), _career)
    if not (selection and (dated := _dated(selection.entries))):
        return None
    is_first = operation == "first"
    moments = {entry: _start(span) if is_first else _end(span) for entry, span in dated.items()}
    best = (min if is_first else max)(moments.values())
    # A year without its month may be either side of a month in that year.
    tied = [entry for entry, moment in moments.items() if moment in (best, (best[0], 0)) or best == (moment[0], 0)]
    return reply_with(context, operation, selection, tied)


def neighbour(context: TurnContext, operation: Label) -> Reply | None:
    """By date, or in a timetable by the order of the page."""
    named = _named(context, lambda entry: entry.dates is not None or _is_timed(entry))
    if not named:
        return None
    entries, is_before = named[0].group.entries, operation == "before"
    if not all(map(_is_timed, entries)):
        dated = _dated(entries)
        entries = sorted(dated, key=lambda entry: _start(dated[entry]), reverse=True)[::-1]
    if not (places := [place for place, entry in enumerate(entries) if entry in named]):
        return None
    place = places[0] if is_before else places[-1]
    found = entries[:place][-1:] if is_before else entries[place + 1 :][:1]
    lead = operation if found else f"nothing_{operation}"
    name = bold(entries[place].name)
    return reply_with(context, lead, Selection(found, entries), found or [entries[place]], name=name)


def duration(context: TurnContext, operation: Label) -> Reply | None:
    """Only of entries that are named. That a job mentions a skill does not say for how long it was used."""
    today = context.turn.now.date()
    named = _named(context, lambda entry: entry.dates is not None and bool(entry.dates[0].months(today)))
    spans = [entry.dates[0] for entry in named if entry.dates]
    if not spans:
        return None
    months = len({month for span in spans for month in _months(span, span.months(today) or 0)})
    years, rest = divmod(months, 12)
    parts = [
        context.say(unit if size == 1 else f"{unit}s", count=size)
        for unit, size in (("year", years), ("month", rest))
        if size
    ]
    length = context.say("years_and_months", years=parts[0], months=parts[1]) if len(parts) > 1 else parts[0]
    length = length if all(span.first.month for span in spans) else context.say("about", duration=length)
    return listing(context, f"**{length}**:", named, Selection(named, named))


def _request(context: TurnContext) -> Request:
    """A follow-up keeps what it does not replace: "and under $5?", "which is the cheapest?", "and the salads?"."""
    request, topic = read_request(context, context.intent.text), context.turn.memory.last.topic
    if not (context.intent.leans and topic):
        return request
    earlier, groups = read_request(context, topic), site_groups(context)
    names_a_kind = any(want.groups(groups) for want in request.needed if not want.is_content)
    wants = (
        request.wants
        if names_a_kind
        else (*(want for want in earlier.wants if not (want.is_content and request.needed)), *request.wants)
    )
    return replace(request, wants=wants, conditions=request.conditions or earlier.conditions)


def _select(context: TurnContext, request: Request, default: Callable[[Group], bool] | None) -> Selection | None:
    groups = site_groups(context)
    return select(request, groups, list(filter(default, groups)) if default else ())


def _priced(group: Group) -> bool:
    return group.is_priced


def _career(group: Group) -> bool:
    return "experience" in group.roles


def _named(context: TurnContext, is_eligible: Callable[[Entry], bool]) -> list[Entry]:
    """The entries of one group whose names or labels have all that the question names, or else the one last shown."""
    request = read_request(context, context.intent.text)
    wants = [want for want in request.needed if not want.role]
    groups = sorted(site_groups(context), key=lambda group: not _career(group))

    def is_meant(entry: Entry) -> bool:
        if not all(meets(entry, each) for each in request.conditions):
            return False
        if not wants:
            return context.intent.leans and entry.item in context.last_shown[:1]
        labels = [held for line, held in zip(entry.lines, entry.line_terms, strict=True) if line in entry.labels[:3]]
        return all(want.terms & entry.name_terms.union(*labels) for want in wants)

    found = ([entry for entry in group.entries if is_meant(entry) and is_eligible(entry)] for group in groups)
    return next(filter(None, found), [])


def _dated(entries: Sequence[Entry]) -> dict[Entry, DateSpan]:
    dated = {entry: entry.dates[0] for entry in entries if entry.dates}
    return dated if len(dated) == len(entries) else {}


def _is_timed(entry: Entry) -> bool:
    values = read_values("\n".join((entry.name, *entry.labels)), entry.item.lang)
    return any(isinstance(each, Time | TimeRange) for each in values)


def _start(span: DateSpan) -> tuple[int, int]:
    return span.first.year, span.first.month


def _end(span: DateSpan) -> tuple[int, int]:
    last = span.last or span.first
    return _ONGOING if span.ongoing else (last.year, last.month)


def _months(span: DateSpan, length: int) -> range:
    first = 12 * span.first.year + span.first.month
    return range(first, first + length)

"""Answers from a set of entries: all of them, their number, the cheapest, the latest, the one before, how long."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from showround.guide.actions import MAX_PLACES, Navigate, offer
from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.markdown import escape
from showround.guide.quoting import bold, quote, quoted
from showround.guide.turn import Reply
from showround.guide.whole.entries import LABEL_WORDS, Entry, Group, Price, phrase
from showround.guide.whole.selection import Request, Selection, listed_words, meets, read_request, select, site_groups
from showround.search.features import sureness
from showround.search.vocabulary import vocabulary
from showround.text.normalize import normalize
from showround.text.sentences import count_words
from showround.text.tokens import terms
from showround.text.values import DateSpan, Money, Time, TimeRange, read_values

_MAX_LISTED = 30
# A longer list has names and values alone.
_MAX_DESCRIBED = 5
_DESCRIPTION_WORDS = 30
_NAME_WORDS = 24
_MAX_NAMED_PLACES = 3
# With fewer of a set's entries stating a price, the extreme may well be among the others.
_STATED_SHARE = 0.75
# Fewer of a name's words than this name it only if no other entry has them.
_NAMED_SHARE = 0.5
_MAX_SIDES = 8
_MAX_COMPARED_LINES = 15
_ONGOING = (9999, 0)


def list_all(context: TurnContext, operation: Label) -> Reply | None:
    request = _request(context)
    is_on_price = any(isinstance(each, Money) for each in request.conditions)
    selection = _select(context, request, _priced if is_on_price else None)
    if selection is None:
        return None
    names_a_kind = any(want.groups(selection.groups) for want in request.wants)
    if len(selection.entries) == 1 and not request.conditions and (operation == "count" or not names_a_kind):
        return None  # It asks about one thing, which is looked up like any other.
    if not selection.entries:
        price = next(each.amount for each in request.conditions if isinstance(each, Money))
        priced = (entry for entry in selection.scope if entry.prices)
        nearest = min(priced, key=lambda entry: min(abs(each.amount - price) for each in entry.prices))
        return _reply(context, "nothing_in_range", selection, [nearest], verdict="no")
    lead = "matching" if selection.is_filtered or len(selection.groups) > 1 else "all"
    return _reply(context, lead, selection, selection.entries, verdict="yes" if request.conditions else "")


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
    pick, amounts = (min if operation == "cheapest" else max), _comparable(priced)
    best = pick(amount for each in amounts.values() for amount in each)
    return _reply(context, operation, selection, [entry for entry in priced if best in amounts[entry]])


def by_date(context: TurnContext, operation: Label) -> Reply | None:
    selection = _select(context, _request(context), _career)
    if not (selection and (dated := _dated(selection.entries))):
        return None
    is_first = operation == "first"
    moments = {entry: _start(span) if is_first else _end(span) for entry, span in dated.items()}
    best = (min if is_first else max)(moments.values())
    # A year without its month may be either side of a month in that year.
    tied = [entry for entry, moment in moments.items() if moment in (best, (best[0], 0)) or best == (moment[0], 0)]
    return _reply(context, operation, selection, tied)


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
    return _reply(context, lead, Selection(found, entries), found or [entries[place]], name=name)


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
    return _answer(context, f"**{length}**:", named, Selection(named, named))


def compare(context: TurnContext, operation: Label) -> Reply | None:
    entries = [entry for group in site_groups(context) for entry in group.entries]
    said: list[str] = terms(context.read(context.intent.text).text, context.lang)
    shown = context.last_shown[:1] if context.intent.leans else []
    found = {entry: -1 for entry in entries if entry.item in shown and entry.item.title == entry.name}
    while len(found) < 2:
        runs = {entry: run for entry in entries if entry not in found and (run := _run_in(said, entry))}
        beside = {entry.group for entry in found}
        fits = {each: (len(run) / len(each.name_terms), each.group in beside) for each, run in runs.items()}
        best = max(fits, key=lambda each: (len(runs[each]) + fits[each][0], fits[each][1]), default=None)
        if best is None or (fits[best][0] < _NAMED_SHARE and [*runs.values()].count(runs[best]) > 1):
            return _two_sides(context)
        found[best] = runs[best][0]
        said = ["" if place in runs[best] else term for place, term in enumerate(said)]
    pair = sorted(found, key=found.__getitem__)
    blocks = [_price_verdict(context, *pair)]
    for entry in pair:
        lines = [f"- {escape(line)}" for line in entry.lines[:_MAX_COMPARED_LINES]]
        blocks.append("\n".join([f"**{context.cite(entry.name, entry.item)}**", *lines]))
    return context.answer("\n\n".join(blocks).strip(), [entry.item for entry in pair], topic=context.intent.text)


def _two_sides(context: TurnContext) -> Reply | None:
    """Two quotations, where each has a word of the question that the other lacks: "at lunch or at dinner"."""
    idle = listed_words("framing", context.lang) | vocabulary(context.lang).light
    concepts = [each for each in context.query.concepts if each.on_site and each.word not in idle]
    best = context.ranking.candidates[:_MAX_SIDES]
    held = {
        each: {one for one in concepts if sureness(one, context.index.catalogue.terms_of(each.item))} for each in best
    }
    if not best or len(held[best[0]]) == len(concepts):
        return None
    for other in best[1:]:
        if len(held[best[0]] | held[other]) == len(concepts) and held[best[0]] - held[other]:
            quotes = [quote(each, context.query, whole=True) for each in (best[0], other)]
            return context.answer(quoted(context, quotes), [best[0].item, other.item], topic=context.intent.text)
    return None


def _run_in(said: Sequence[str], entry: Entry) -> list[int]:
    """The places of the longest run of words that are all in its name."""
    runs = groupby(range(len(said)), key=lambda place: said[place] in entry.name_terms)
    return max((list(run) for is_in_name, run in runs if is_in_name), key=len, default=[])


def _price_verdict(context: TurnContext, one: Entry, other: Entry) -> str:
    plain, amounts = normalize(context.intent.text), _comparable([one, other])
    wants_cheaper = bool(phrase("cheaper", context.lang).search(plain))
    if not (wants_cheaper or phrase("dearer", context.lang).search(plain)) or not all(amounts.values()):
        return ""
    cheaper, dearer = sorted((one, other), key=lambda entry: min(amounts[entry]))
    if max(amounts[cheaper]) >= min(amounts[dearer]):
        return ""
    winner = cheaper if wants_cheaper else dearer
    verdict = f"{context.say('yes' if winner is one else 'no')} " if context.query.asks_whether else ""
    return verdict + context.say("costs_less" if wants_cheaper else "costs_more", name=bold(winner.name))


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


def _comparable(entries: Sequence[Entry]) -> dict[Entry, list[float]]:
    """Each entry's prices in the unit that most have, since a month's price is no match for a year's."""
    units = Counter(price.unit for entry in entries for price in entry.prices if price.amount)
    unit = max(units, key=units.__getitem__, default="")

    def counts(price: Price) -> bool:
        return price.unit in (unit, "") or not unit

    return {entry: [float(price.amount) for price in entry.prices if counts(price)] for entry in entries}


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


def _reply(
    context: TurnContext, lead: str, selection: Selection, entries: list[Entry], verdict: str = "", name: str = ""
) -> Reply:
    place = _place(
        selection.groups if lead in ("all", "matching") else dict.fromkeys(entry.group for entry in selection.scope)
    )
    if doubtful := [group for group in selection.groups if not group.is_whole]:
        first = doubtful[0].entries[0].item
        move = (
            [Navigate(doubtful[0].page, context.site.section(first.section))]
            if context.moves == "auto"
            else offer([first])
        )
        return context.reply(context.say("doubtful", place=_place(doubtful[:1])), "unsure", move)
    lead = "part" if len(entries) > _MAX_LISTED else lead
    text = context.say(lead, place=place, count=len(entries), shown=_MAX_LISTED, name=name)
    text = f"{context.say(verdict)} {text}" if verdict and context.query.asks_whether else text
    return _answer(context, text, entries[:_MAX_LISTED], selection)


def _answer(context: TurnContext, lead: str, entries: list[Entry], selection: Selection) -> Reply:
    blocks, is_mixed = [lead], len({entry.group for entry in entries}) > 1
    for group, own in groupby(entries, key=lambda entry: entry.group):
        lines = [
            _line(context, entry, selection.evidence.get(entry, ""), len(entries) <= _MAX_DESCRIBED) for entry in own
        ]
        blocks.append("\n".join([f"*{escape(group.title)}*", *lines] if is_mixed else lines))
    if len(entries) == 1 and not entries[0].prices:
        blocks[-1] += "".join(
            f"\n  - {escape(line)}"
            for line in entries[0].lines[:_MAX_COMPARED_LINES]
            if escape(line) not in blocks[-1] and count_words(line) <= LABEL_WORDS
        )
    items = list(dict.fromkeys(entry.item for entry in entries))
    # A question that asks whether there is any such thing is first shown the likeliest.
    best = [each.item.id for each in context.ranking.candidates[:1] if context.ranking.is_sure]
    items.sort(key=lambda item: item.id not in best)
    topic = context.query.text if context.intent.leans else context.intent.text
    return context.answer("\n\n".join(blocks), items[:MAX_PLACES], topic=topic)


def _line(context: TurnContext, entry: Entry, evidence: str, is_described: bool) -> str:
    """The name, the values, and then the site's words."""
    prices = entry.prices if entry.group.is_priced else []
    values = [" / ".join(price.written for price in prices)] if prices else entry.labels[:3]
    if entry.dates and not prices and not any(entry.dates[1] in each for each in (entry.group.title, *values)):
        values.append(entry.dates[1])
    prose = (line for line in entry.lines if is_described and line not in entry.labels)
    said = [each for each in dict.fromkeys([*values, evidence or next(prose, "")]) if each and each not in entry.name]
    details = " · ".join(escape(_shortened(each, _DESCRIPTION_WORDS)) for each in said)
    return f"- **{context.cite(_shortened(entry.name, _NAME_WORDS), entry.item)}**{': ' if details else ''}{details}"


def _shortened(text: str, max_words: int) -> str:
    return text if count_words(text) <= max_words else " ".join(text.split()[:max_words]) + " …"


def _place(groups: Iterable[Group]) -> str:
    """The heading that they share, or else those of their pages."""
    trails = [list(group.names) for group in groups]
    names = [name for name in trails[0] if all(name in trail for trail in trails)][-1:] or list(
        dict.fromkeys(trail[0] for trail in trails)
    )
    return ", ".join(map(bold, names[:_MAX_NAMED_PLACES])) + (" …" if len(names) > _MAX_NAMED_PLACES else "")

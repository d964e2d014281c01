"""Word a set of entries as a reply: what they are, and then each with its value and a link to its place."""

from collections.abc import Iterable
from itertools import groupby

from showround.guide.actions import MAX_PLACES, Navigate, offer
from showround.guide.context import TurnContext
from showround.guide.markdown import escape
from showround.guide.quoting import bold
from showround.guide.turn import Reply
from showround.guide.whole.entries import LABEL_WORDS, Entry, Group
from showround.guide.whole.selection import Selection
from showround.text.sentences import count_words

_MAX_LISTED = 30
# A longer list has names and values alone.
_MAX_DESCRIBED = 5
_MAX_LABELS = 3
_MAX_LINES_OF_ONE = 15
_DESCRIPTION_WORDS = 30
_MAY_MEAN_ONE = 0.05
_NAME_WORDS = 24
_MAX_NAMED_PLACES = 3


def reply_with(
    context: TurnContext, phrase: str, selection: Selection, entries: list[Entry], verdict: str = "", name: str = ""
) -> Reply:
    """`phrase` names the opening. Where the set may not be whole, the reply shows its section and claims nothing."""
    if doubtful := next((group for group in selection.groups if not group.is_whole), None):
        first = doubtful.entries[0].item
        move = (Navigate(doubtful.page, context.site.section(first.section)),)
        text = context.say("doubtful", place=bold(doubtful.title))
        return context.reply(text, "unsure", move if context.moves == "auto" else offer([first]))
    place = _place(entry.group for entry in (entries if phrase in ("all", "matching") else selection.scope))
    phrase = "part" if len(entries) > _MAX_LISTED else phrase
    opening = context.say(phrase, place=place, count=len(entries), shown=_MAX_LISTED, name=name)
    if verdict and context.query.asks_whether:
        opening = f"{context.say(verdict)} {opening}"
    return listing(context, opening, entries[:_MAX_LISTED], selection)


def listing(context: TurnContext, opening: str, entries: list[Entry], selection: Selection) -> Reply:
    blocks, is_mixed = [opening], len({entry.group for entry in entries}) > 1
    is_spread = len({entry.group.page.path for entry in entries}) > 1
    for group, own in groupby(entries, key=lambda entry: entry.group):
        lines = [_line(context, entry, selection.evidence.get(entry, ""), len(entries)) for entry in own]
        title = " › ".join(dict.fromkeys([group.names[0], group.title] if is_spread else [group.title]))
        blocks.append("\n".join([f"*{escape(title)}*", *lines] if is_mixed else lines))
    # "Is there anything with ginger?" is first shown the likeliest.
    best = (
        context.ranking.candidates[0].item.id
        if context.intent.chance("lookup") >= _MAY_MEAN_ONE and context.ranking.is_sure
        else None
    )
    items = sorted(dict.fromkeys(entry.item for entry in entries), key=lambda item: item.id != best)
    topic = context.query.text if context.intent.leans else context.intent.text
    return context.answer("\n\n".join(blocks), items[:MAX_PLACES], topic=topic)


def _line(context: TurnContext, entry: Entry, evidence: str, list_size: int) -> str:
    """The name, the values, and then the site's words."""
    if entry.prices and entry.group.is_priced:
        values = [" / ".join(price.written for price in entry.prices)]
    else:
        short = [line for line in entry.lines[:_MAX_LINES_OF_ONE] if count_words(line) <= LABEL_WORDS]
        values = short if list_size == 1 else entry.labels[:_MAX_LABELS]
        if entry.dates and not any(entry.dates[1] in each for each in (entry.group.title, *values)):
            values.append(entry.dates[1])
    prose = (line for line in entry.lines if list_size <= _MAX_DESCRIBED and line not in entry.labels)
    said = [each for each in dict.fromkeys([*values, evidence or next(prose, "")]) if each not in entry.name]
    details = " · ".join(escape(_shortened(each, _DESCRIPTION_WORDS)) for each in said)
    return f"- **{context.cite(_shortened(entry.name, _NAME_WORDS), entry.item)}**: {details}".removesuffix(": ")


def _shortened(text: str, max_words: int) -> str:
    return text if count_words(text) <= max_words else " ".join(text.split()[:max_words]) + " …"


def _place(groups: Iterable[Group]) -> str:
    """The nearest heading that they share, or else those of their pages."""
    trails = [group.names for group in dict.fromkeys(groups)]
    shared = [name for name in trails[0] if all(name in trail for trail in trails)]
    names = shared[-1:] or list(dict.fromkeys(trail[0] for trail in trails))
    return ", ".join(map(bold, names[:_MAX_NAMED_PLACES])) + (" …" if len(names) > _MAX_NAMED_PLACES else "")

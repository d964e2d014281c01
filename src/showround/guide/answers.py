"""Replies to questions, at three levels: sure, unsure, and nothing."""

from showround.guide.actions import MAX_PLACES, Highlight, Navigate, offer, show
from showround.guide.context import TurnContext
from showround.guide.drafts import draft
from showround.guide.markdown import escape
from showround.guide.quoting import Quote, bold, has_own_title, opening, origin, quote
from showround.guide.taught import Taught
from showround.guide.turn import Reply
from showround.search.places import Place
from showround.search.ranking import Ranking
from showround.site.model import Item
from showround.text.sentences import count_words

# A runner-up this likely is part of the answer.
_ALSO_ANSWERS = 0.25
_CONTINUES = 0.12
# Below this, offering a place would only waste the visitor's click.
_WORTH_OFFERING = 0.08
_BEYOND_DOUBT = 0.93
_MAX_LISTED = 8
_LISTED_WORDS = 24
_INTRODUCTION_WORDS = 8


def from_ranking(context: TurnContext, ranking: Ranking) -> Reply:
    return _sure(context, ranking) if ranking.is_sure else in_doubt(context, ranking)


def in_doubt(context: TurnContext, ranking: Ranking) -> Reply:
    closest = [each.item for each in ranking.candidates] if ranking.confidence >= _WORTH_OFFERING else []
    message = [draft(context.turn, offered=True)] if context.contact else []
    if places := offer(closest):
        return context.reply(context.say("unsure"), "unsure", [*places, *message], topic=ranking.query.text)
    text = context.say("unknown_contact" if message else "unknown")
    return context.reply(text, "unknown", message, topic=ranking.query.text)


def from_section(context: TurnContext, place: Place, ranking: Ranking) -> Reply:
    """For a question about all of a section: "what skills does he have?"."""
    items = [item for item in place.items if item.kind != "image"] or list(place.items)
    ranked = [each.item for each in ranking.candidates if each.item in items]
    lit = list(dict.fromkeys([*ranked[:1], *items]))[:MAX_PLACES]
    if len(items) == 1:
        text = _quoted(context, [opening(items[0], max_words=110)])
    else:
        entries = [f"- {_entry(item)}" for item in items[:_MAX_LISTED]]
        entries += [f"- {context.say('more', count=len(items) - _MAX_LISTED)}"] if len(items) > _MAX_LISTED else []
        text = "\n".join([context.say("section", place=bold(place.title)), "", *entries])
    steps = (Navigate(place.page, place.entrance), Highlight(tuple(lit)))
    return context.answer(text, lit, steps, ranking.query.text)


def from_place(context: TurnContext, place: Place, ranking: Ranking) -> Reply:
    """Go to the place that was asked for, and show the answer in it."""
    answer = quote(ranking.candidates[0], ranking.query)
    steps = (Navigate(place.page, place.entrance), Highlight((answer.item,), answer.answering_line))
    return context.answer(_quoted(context, [answer]), [answer.item], steps, ranking.query.text)


def from_lesson(context: TurnContext, taught: Taught) -> Reply:
    items = [taught.item] if taught.item else []
    text = escape(taught.text) or _quoted(context, [opening(item) for item in items])
    if taught.text and taught.subject:
        text = f"{bold(taught.subject)}: {text}"
    return context.answer(text, items, show(context.site, items, context.turn.page), context.turn.question)


def from_home_page(context: TurnContext) -> Reply | None:
    """Who or what the site is about: the home page's opening, as far as its first full statement."""
    items = [item for item in context.site.home.items if item.kind not in ("image", "code")][: 2 * MAX_PLACES]
    statement = next((item for item in items if count_words(item.text) >= _INTRODUCTION_WORDS), None)
    chosen = list(dict.fromkeys([*items[:1], *filter(None, [statement])]))
    if not chosen:
        return None
    text = _quoted(context, [opening(item) for item in chosen])
    return context.answer(text, chosen, show(context.site, chosen, context.turn.page))


def _sure(context: TurnContext, ranking: Ranking) -> Reply:
    first, *others = ranking.candidates[:MAX_PLACES]
    beside = [each for each in others if each.item.page == first.item.page and not each.signals["asked_again"]]
    also = [each for each in beside if each.may_answer and each.confidence >= _needed_beside(each.item, first.item)]
    quotes = [quote(each, ranking.query) for each in (first, *also)]
    items = [each.item for each in quotes]
    steps = show(context.site, items, context.turn.page, quotes[0].answering_line)
    if steps and first.confidence < _BEYOND_DOUBT:
        steps += offer([each.item for each in others if each not in also])
    return context.answer(_quoted(context, quotes), items, steps, ranking.query.text)


def _needed_beside(item: Item, first: Item) -> float:
    """Paragraphs under one heading often share an answer, as dishes or jobs do not."""
    return _CONTINUES if item.section == first.section and not has_own_title(item) else _ALSO_ANSWERS


def _quoted(context: TurnContext, quotes: list[Quote]) -> str:
    blocks: list[str] = []
    last_place = ""
    for each in quotes:
        place = origin(each.item, context.site)
        if place != last_place:
            blocks.append(context.say("also" if blocks else "source", place=place))
        blocks.append(each.markdown())
        last_place = place
    return "\n\n".join(blocks)


def _entry(item: Item) -> str:
    start = escape(", ".join(line.rstrip(",") for line in opening(item, _LISTED_WORDS).lines if line != item.code))
    is_named = has_own_title(item) or len(item.headings) > 1
    return f"{bold(item.title)}: {start}".removesuffix(": ") if is_named and item.title else start

"""Replies that quote the site, at three levels: sure, unsure, and nothing."""

from showround.guide.actions import MAX_PLACES, Highlight, Navigate, offer, show
from showround.guide.context import TurnContext
from showround.guide.drafts import draft
from showround.guide.markdown import escape, link
from showround.guide.quoting import Quote, bold, has_own_title, opening, quote, quoted
from showround.guide.taught import Taught
from showround.guide.turn import Reply
from showround.search.kinds import kinds_held
from showround.search.places import Place
from showround.search.ranking import Ranking
from showround.site.model import MAX_ITEM_WORDS, Item
from showround.text.sentences import count_words
from showround.text.values import Email, Money, Phone, find

# A runner-up this likely is lit too, and one as likely as the last of these is also quoted.
_ALSO_ANSWERS = 0.25
_CONTINUES = 0.12
_WORTH_QUOTING = 0.4
# Below this, offering a place would only waste the visitor's click.
_WORTH_OFFERING = 0.08
_BEYOND_DOUBT = 0.93
_MAX_LISTED = 12
_LISTED_WORDS = 24
_INTRODUCTION_WORDS = 8
# An item that answers these is quoted whole.
_OVER_A_SET = ("list", "compare")
SURELY_MEANT = 0.8
# An item that compares two things has most of the question's words.
_BOTH_SIDES = 0.8


def from_ranking(context: TurnContext, ranking: Ranking) -> Reply:
    return (
        _sure(context, ranking) if ranking.is_sure and not _is_a_part(context, ranking) else in_doubt(context, ranking)
    )


def in_doubt(context: TurnContext, ranking: Ranking) -> Reply:
    closest = [each.item for each in ranking.candidates] if ranking.confidence >= _WORTH_OFFERING else []
    message = [draft(context.turn, offered=True)] if context.contact else []
    if places := offer(closest):
        return context.reply(context.say("unsure"), "unsure", [*places, *message], topic=ranking.query.text)
    text = context.say("unknown_contact" if message else "unknown")
    return context.reply(text, "unknown", message, topic=ranking.query.text)


def from_section(context: TurnContext, place: Place, ranking: Ranking) -> Reply:
    """For a question about all of a section that is no collection: "what skills does he have?"."""
    items = [item for item in place.items if item.kind != "image"] or list(place.items)
    ranked = [each.item for each in ranking.candidates if each.item in items]
    lit = list(dict.fromkeys([*ranked[:1], *items]))[:MAX_PLACES]
    if len(items) <= MAX_PLACES:
        text = quoted(context, [opening(item, MAX_ITEM_WORDS // len(items)) for item in items])
    else:
        lead = "part" if len(items) > _MAX_LISTED else "section"
        entries = "\n".join(f"- {_entry(context, item)}" for item in items[:_MAX_LISTED])
        text = f"{context.say(lead, place=bold(place.title), shown=_MAX_LISTED, count=len(items))}\n\n{entries}"
    return context.answer(text, lit, (Navigate(place.page, place.entrance), Highlight(tuple(lit))), ranking.query.text)


def from_place(context: TurnContext, place: Place, ranking: Ranking) -> Reply:
    """Go to the place that was asked for, and show the answer in it."""
    if _is_a_part(context, ranking):
        return from_section(context, place, ranking)
    answer = quote(ranking.candidates[0], ranking.query, whole=context.intent.name in _OVER_A_SET)
    steps = (Navigate(place.page, place.entrance), Highlight((answer.item,), answer.answering_line))
    return context.answer(_with_value(context, [answer], ranking), [answer.item], steps, ranking.query.text)


def from_lesson(context: TurnContext, taught: Taught) -> Reply:
    items = [taught.item] if taught.item else []
    text = escape(taught.text) or quoted(context, [opening(item) for item in items])
    if taught.text and taught.subject:
        text = f"{bold(taught.subject)}: {text}"
    return context.answer(text, items, topic=context.turn.question)


def from_home_page(context: TurnContext) -> Reply | None:
    """Who or what the site is about: the home page's opening, as far as its first full statement."""
    items = [item for item in context.site.home.items if item.kind not in ("image", "code", "review")][: 2 * MAX_PLACES]
    statement = next((item for item in items if count_words(item.text) >= _INTRODUCTION_WORDS), None)
    chosen = list(dict.fromkeys([*items[:1], *filter(None, [statement])]))
    return context.answer(quoted(context, [opening(item) for item in chosen]), chosen) if chosen else None


def _is_a_part(context: TurnContext, ranking: Ranking) -> bool:
    """One dish is no answer to a question about all of them, nor one job to a question about the job before."""
    best, *others = ranking.candidates[:MAX_PLACES]
    intent, is_entry = context.intent, context.site.collection_of(best.item) is not None
    if intent.chance(intent.name) < SURELY_MEANT:
        return False
    if intent.name == "list":
        has_value = not kinds_held(best.item.content, best.item.lang).isdisjoint(("price", "date"))
        has_rival = any(each.confidence >= _CONTINUES for each in others) or not best.signals["covered"]
        is_meant = best.signals["covered_in_title"] or ranking.query.asks_whether
        return (is_entry or (best.item.kind == "card" and has_value)) and has_rival and not is_meant
    if intent.name == "count":
        return "count" not in kinds_held(best.item.content, best.item.lang)
    if intent.name in ("first", "latest"):
        return is_entry and not best.signals["timely"]
    if intent.name == "compare":
        return best.signals["covered_loosely"] < _BOTH_SIDES
    return intent.name in ("before", "after") or (is_entry and intent.name in ("cheapest", "dearest"))


def _sure(context: TurnContext, ranking: Ranking) -> Reply:
    first, *others = ranking.candidates[:MAX_PLACES]
    beside = [each for each in others if each.item.page == first.item.page and not each.signals["asked_again"]]
    also = [each for each in beside if each.may_answer and each.confidence >= _needed_beside(each.item, first.item)]
    strong = [each for each in also if each.confidence >= _WORTH_QUOTING or not has_own_title(each.item)]
    quotes = [quote(each, ranking.query, whole=context.intent.name in _OVER_A_SET) for each in (first, *strong)]
    items = [each.item for each in (first, *also)]
    steps = show(context.site, items, context.turn.page, quotes[0].answering_line)
    if steps and first.confidence < _BEYOND_DOUBT:
        steps += offer([each.item for each in others if each not in also])
    return context.answer(_with_value(context, quotes, ranking), items, steps, ranking.query.text)


def _needed_beside(item: Item, first: Item) -> float:
    """Paragraphs under one heading often share an answer, as dishes or jobs do not."""
    return _CONTINUES if item.section == first.section and not has_own_title(item) else _ALSO_ANSWERS


def _with_value(context: TurnContext, quotes: list[Quote], ranking: Ranking) -> str:
    """The price, number or address that was asked for comes first, if the quotes hold just one."""
    text, lang = "\n".join(line for each in quotes for line in (each.item.title, *each.lines)), quotes[0].item.lang
    kinds, values = ranking.query.kinds, []
    if "price" in kinds and len(quotes) == 1 and quotes[0].item.kind in ("card", "row") and quotes[0].item.title:
        name = escape(quotes[0].item.title)
        values += [
            f"{name}: {escape(text[each.start : each.end])}"
            for each in find(Money, text, lang)
            if each.start > len(quotes[0].item.title)
        ]
    if "email" in kinds:
        values += [link(each.address, f"mailto:{each.address}") for each in find(Email, text, lang)]
    if "phone" in kinds:
        written = (text[each.start : each.end] for each in find(Phone, text, lang))
        values += [
            link(each, "tel:" + "".join(sign for sign in each.replace("(0)", "") if sign.isdigit() or sign == "+"))
            for each in written
        ]
    is_bare = all(count_words("\n".join(each.lines)) <= 2 for each in quotes) and "price" in kinds
    return (
        f"**{values[0]}**\n\n{quoted(context, quotes)}"
        if len(set(values)) == 1 and not is_bare
        else quoted(context, quotes)
    )


def _entry(context: TurnContext, item: Item) -> str:
    start = " · ".join(line for line in opening(item, _LISTED_WORDS).lines if line != item.code)
    is_named = item.title and (has_own_title(item) or len(item.headings) > 1)
    return f"**{context.cite(item.title, item)}**: {escape(start)}".removesuffix(": ") if is_named else escape(start)

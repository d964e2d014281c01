"""Two entries side by side, with a verdict where the question is which costs less."""

from collections.abc import Sequence
from itertools import groupby

from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.markdown import escape
from showround.guide.quoting import bold, quote, quoted
from showround.guide.turn import Reply
from showround.guide.whole.entries import Entry, comparable_prices, phrase
from showround.guide.whole.selection import listed_words, site_groups
from showround.search.features import sureness
from showround.search.vocabulary import vocabulary
from showround.text.normalize import normalize
from showround.text.tokens import terms

# Fewer of a name's words than this name it only if no other entry has them.
_NAMED_SHARE = 0.5
_MAX_SIDES = 8
_MAX_LINES = 15


def compare(context: TurnContext, _: Label) -> Reply | None:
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
        lines = [f"- {escape(line)}" for line in entry.lines[:_MAX_LINES]]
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
    plain, amounts = normalize(context.intent.text), comparable_prices([one, other])
    wants_cheaper = bool(phrase("cheaper", context.lang).search(plain))
    if not (wants_cheaper or phrase("dearer", context.lang).search(plain)) or not all(amounts.values()):
        return ""
    cheaper, dearer = sorted((one, other), key=lambda entry: min(amounts[entry]))
    if max(amounts[cheaper]) >= min(amounts[dearer]):
        return ""
    winner = cheaper if wants_cheaper else dearer
    verdict = f"{context.say('yes' if winner is one else 'no')} " if context.query.asks_whether else ""
    return verdict + context.say("costs_less" if wants_cheaper else "costs_more", name=bold(winner.name))

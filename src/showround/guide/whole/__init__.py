"""Answers that are worked out from the site's values and collections, and not merely quoted."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from showround.guide.actions import MAX_PLACES, Cite
from showround.guide.answers import SURELY_MEANT
from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.taught.wording import read_wording
from showround.guide.turn import Reply
from showround.guide.whole import compare, hours, links, sets
from showround.guide.whole.selection import read_request
from showround.search.candidates import definitions
from showround.search.kinds import kinds_held

# Each gives None where the site's structure does not settle the question, which is then looked up like any other.
OPERATIONS: Mapping[Label, Callable[[TurnContext, Label], Reply | None]] = {
    "list": sets.list_all,
    "count": sets.count,
    "cheapest": sets.by_price,
    "dearest": sets.by_price,
    "first": sets.by_date,
    "latest": sets.by_date,
    "before": sets.neighbour,
    "after": sets.neighbour,
    "compare": compare.compare,
    "duration": sets.duration,
    "open": hours.open_at,
    "link": links.give_link,
}
# These are often worded as a lookup is, so they are tried from this chance on.
_LIKE_A_LOOKUP = ("list", "link", "compare", "latest")
_WORTH_TRYING = 0.2
_BEYOND_DOUBT = 0.95
_REPEATABLE = ("list", "count", "cheapest", "dearest", "duration", "open")


def worked_out(context: TurnContext) -> Reply | None:
    """That the site's structure fits an operation is evidence for it, so each likely one is tried."""
    # `url_for` is no request for a URL, nor `list_users` for a list.
    if definitions(context.read(context.intent.text), context.index.catalogue):
        return None
    for name in _likely(context):
        reply, needs_no_proof = OPERATIONS[name](context, name), ("open", "link", context.turn.memory.last.operation)
        if reply and (name in needs_no_proof or _is_borne_out(context, reply, context.intent.chance(name))):
            return replace(reply, memory=reply.memory.noting(name))
    return None


def _likely(context: TurnContext) -> list[Label]:
    intent, earlier = context.intent, context.turn.memory.last.operation
    own = [name for name in OPERATIONS if name == intent.name]
    if not intent.leans:
        others = (name for name in OPERATIONS if name in _LIKE_A_LOOKUP and name != intent.name)
        return own + sorted((name for name in others if intent.chance(name) >= _WORTH_TRYING), key=intent.chance)[::-1]
    # Only a set can be narrowed or counted. "And on Monday?" does again what the question before did.
    own = own if earlier or intent.name not in ("list", "count") else []
    asks_again = intent.name in ("lookup", "list") and not context.read(intent.text).kinds
    return own + [name for name in OPERATIONS if asks_again and name == earlier and name in _REPEATABLE]


def is_filter(context: TurnContext) -> bool:
    """A dish with pork is no answer to "without pork", but a passage on gluten-free options is one to that."""
    best = [each.item for each in context.ranking.candidates[:1]]
    is_prose = any(
        item.kind in ("text", "question") and "price" not in kinds_held(item.content, item.lang) for item in best
    )
    is_on_diet = read_wording(context.intent.text, context.lang).asks_what_is_safe
    return not is_prose and (is_on_diet or read_request(context, context.intent.text).is_filter)


def _is_borne_out(context: TurnContext, reply: Reply, chance: float) -> bool:
    """The less sure the reading is, the more its entries must be those that search finds too."""
    ranking = context.ranking
    if reply.kind != "answered":
        return chance >= SURELY_MEANT and not ranking.is_sure
    listed = {*reply.sources, *(item for each in reply.actions if isinstance(each, Cite) for item in each.items)}
    listed_ids = {item.id for item in listed}
    found = [each.item.id in listed_ids for each in ranking.candidates[:MAX_PLACES]]
    is_their_introduction = any(
        context.site.collection_of(each.item) is None and each.item.section in {item.section for item in listed}
        for each in ranking.candidates[:1]
    )
    if chance >= _BEYOND_DOUBT or any(found[:1]) or (is_their_introduction and chance >= SURELY_MEANT):
        return True
    return not ranking.is_sure and (any(found) or chance >= SURELY_MEANT)

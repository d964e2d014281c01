"""The answer policy: whether a message gets a worked-out answer, a quotation, a move, or "the site doesn't say"."""

from dataclasses import replace

from showround.guide import answers, moves, whole
from showround.guide.actions import MAX_PLACES
from showround.guide.commands import go
from showround.guide.context import TurnContext
from showround.guide.message import Intent
from showround.guide.quoting import opening, quoted
from showround.guide.taught.wording import read_wording
from showround.guide.turn import Reply
from showround.guide.whole.links import links_to_add
from showround.search.index import Index
from showround.search.place_ranking import Destination, reread
from showround.search.ranking import Ranking
from showround.search.vocabulary import vocabulary
from showround.site.model import MAX_ITEM_WORDS, Item

# How well a question must fit a place's name, and how like a wish to move it must be: "where are his articles?"
_FIT_TO_SEEK = 0.6
_SEEKS_PLACE = 0.1
_MAY_MOVE = 0.2
# "prices?" or "your team"
_BARE_WORDS = 2
_MAX_LISTED_ITEMS = 30
_MISTAKABLE = ("name", "remark", "off_topic", "about_guide", "overview", "contact")
_SURE_CONTACT = 0.8


def respond(context: TurnContext) -> tuple[Reply, Ranking | None, list[Destination]]:
    """With the rankings that the reply rests on."""
    if reply := whole.worked_out(context):
        return _with_advice(context, reply), None, []
    if context.intent.name == "go":
        query = moves.place_query(context)
        ranking = context.rank(query)
        destinations = reread(query, moves.destinations_for(context, query, ranking), context.index.catalogue)
        return moves.move(context, moves.narrowed(destinations), ranking), ranking, destinations
    if context.intent.name == "list" and whole.is_filter(context):
        return _with_advice(context, answers.in_doubt(context, context.ranking)), context.ranking, []
    query = context.read(context.intent.text)
    destinations = moves.destinations_for(context, query, context.ranking)
    if context.intent.chance("go") >= _SEEKS_PLACE:
        destinations = reread(query, destinations, context.index.catalogue)
    best = moves.narrowed(destinations)
    reply = _look_up(context, best, context.ranking)
    may_move = context.moves == "auto" and context.intent.chance("go") >= _MAY_MOVE
    if reply.kind != "answered" and may_move and best.fit >= _FIT_TO_SEEK and not best.is_doubted:
        reply = go(context, best.place)
    return _with_advice(context, _with(reply, links_to_add(context, reply))), context.ranking, destinations


def sure_item(context: TurnContext) -> Item | None:
    """The item that answers the message, if search is sure of one."""
    return context.ranking.candidates[0].item if context.ranking.is_sure else None


def is_on_site(intent: Intent, index: Index, lang: str) -> bool:
    """Whether it only sounds like a remark, an order or a name, as a dish or a task in a manual may.

    The surer the classifier is, the more of the message one item must hold.
    """
    chance = intent.chance(intent.name)
    is_certain = intent.lang or not intent.chances or (intent.name == "contact" and chance > _SURE_CONTACT)
    if is_certain or intent.name not in _MISTAKABLE:
        return False
    query = index.read(intent.text, lang)
    if all(concept.word in vocabulary(lang).light for concept in query.concepts):
        return False
    return any(each.signals["covered"] >= chance for each in index.shortlist(query)[:MAX_PLACES])


def _with_advice(context: TurnContext, reply: Reply) -> Reply:
    """On allergens and diets, silence proves nothing. The dish that was asked about is quoted even in doubt."""
    wording, asks_what_has = (
        read_wording(context.intent.text, context.lang),
        context.intent.name == "list" or context.query.asks_whether,
    )
    if not (wording.asks_what_is_safe or (wording.is_on_food_safety and asks_what_has)):
        return reply
    if reply.kind != "answered":
        best = context.ranking.candidates[:1]
        meant = [each.item for each in best if each.signals["pointed_at"] or each.signals["title_named"] == 1]
        if meant:
            reply = replace(reply, text=quoted(context, [opening(item, MAX_ITEM_WORDS) for item in meant]))
    return _with(reply, context.say("ask_the_staff"))


def _with(reply: Reply, addition: str) -> Reply:
    return replace(reply, text=f"{reply.text}\n\n{addition}") if addition else reply


def _look_up(context: TurnContext, best: Destination, ranking: Ranking) -> Reply:
    """A question may be about all of a place: "what skills does he have?", "where are his articles?"."""
    place, query, signals = best.place, ranking.query, best.signals
    is_inside = bool(ranking.candidates) and ranking.candidates[0].item in place.items
    is_bare = len(query.concepts) == 1 and len(query.text.split()) <= _BARE_WORDS
    seeks_place = is_bare or query.kinds == {"address"} or context.intent.chance("go") >= _SEEKS_PLACE
    is_like = signals["role"] or max(signals["name_fit"], signals["name_meaning"]) >= _FIT_TO_SEEK
    is_named = signals["name_fit"] >= moves.FIT_TO_ANSWER or (seeks_place and is_like)
    is_answered_elsewhere = ranking.is_sure and not is_inside and (query.kinds or not (seeks_place and signals["role"]))
    if not is_named or place.item or query.follows or is_answered_elsewhere:
        return answers.from_ranking(context, ranking)
    if ranking.is_sure and is_inside and (query.kinds or signals["name_fit"] < moves.FIT_TO_ANSWER):
        return answers.from_place(context, place, ranking)
    if query.kinds and not seeks_place:
        return answers.from_ranking(context, ranking)
    if 0 < len(place.items) <= _MAX_LISTED_ITEMS or (place.items and context.moves == "offer"):
        return answers.from_section(context, place, ranking)
    return go(context, place) if context.moves == "auto" else answers.from_ranking(context, ranking)

"""Look for what a message asks for: an item that answers it, or a place that it names."""

from showround.guide import answers
from showround.guide.actions import MAX_PLACES, offer
from showround.guide.commands import go, suggest_unseen
from showround.guide.context import TurnContext
from showround.guide.message import Intent
from showround.guide.turn import Reply
from showround.search.chatter import chatter_in
from showround.search.features import Situation
from showround.search.place_ranking import Destination, rank_places, reread
from showround.search.places import Place
from showround.search.query import Query, following_up
from showround.search.ranking import Ranking
from showround.site.model import Item

# How well words must fit a place's name: the plainer the wish to go somewhere, the less.
_FIT_TO_GO = 0.4
_FIT_TO_SEEK = 0.6
_FIT_TO_ANSWER = 0.8
_EXACT_FIT = 0.95
# A section stands in for its page if it holds this much of what matches, and scores not far below the page.
_HOLDS_MUCH = 0.25
_SOMEWHAT_LESS = 2.5
# Words that name no place may still describe something in one.
_LIKELY_MEANT = 0.08
# "prices?" or "your team"
_BARE_WORDS = 2
_MAX_DESTINATIONS = 40
_MAX_LISTED_ITEMS = 30
_EVERY_WORD = 0.99
_TO_CHATTER = {"remark": "declined", "order": "off_topic"}


def named_place(context: TurnContext, intent: Intent) -> Place | None:
    """The place that a plain command calls by its very name."""
    if intent.name not in ("go", "show"):
        return None
    if context.language.commands["home"].fullmatch(intent.subject):
        return Place(context.site.home)
    best = _destinations(context, _place_query(context, intent), None)[0]
    return best.place if best.fit >= _EXACT_FIT else None


def look(context: TurnContext, intent: Intent) -> tuple[Reply, Ranking, list[Destination]]:
    wants_to_move = intent.name in ("go", "show")
    place_query = _place_query(context, intent)
    ranking = _ranked(context, place_query if wants_to_move else _question(context))
    destinations = _destinations(context, place_query, ranking)
    if wants_to_move or intent.name == "where":
        destinations = reread(place_query, destinations, context.index.catalogue)
    respond = _move if wants_to_move else _answer
    reply = _pass_over_chatter(context, intent, ranking) or respond(context, intent, _narrowed(destinations), ranking)
    return reply, ranking, destinations


def sure_item(context: TurnContext) -> Item | None:
    """The item that answers the message, if search is sure of one."""
    ranking = _ranked(context, _question(context))
    return ranking.candidates[0].item if ranking.is_sure else None


def _ranked(context: TurnContext, query: Query) -> Ranking:
    last = context.turn.memory.last
    seen = context.items(last.shown or last.offered)
    return context.index.rank(query, Situation(context.turn.page, seen[0] if seen else None))


def _pass_over_chatter(context: TurnContext, intent: Intent, ranking: Ranking) -> Reply | None:
    """What no pattern lists: "fair enough", "say that you are closed". The name of a dish may sound like that too."""
    is_on_site = any(each.signals["covered"] >= _EVERY_WORD for each in ranking.candidates[:MAX_PLACES])
    if intent.name != "question" or is_on_site:
        return None
    chatter = chatter_in(context.read(context.turn.question).vector, context.index.encoders.embedder)
    if chatter is None:
        return None
    return context.chat(_TO_CHATTER[chatter.kind]) if chatter.is_certain else answers.in_doubt(context, ranking)


def _question(context: TurnContext) -> Query:
    index, last = context.index, context.turn.memory.last
    query = context.read(context.turn.question)
    before = last.topic or last.question
    return following_up(query, index.read(before, context.lang), index.catalogue) if before else query


def _place_query(context: TurnContext, intent: Intent) -> Query:
    words = intent.subject or context.turn.question
    bare = context.language.commands["place_words"].sub("", words)
    return context.read(bare if bare.strip() else words)


def _destinations(context: TurnContext, query: Query, ranking: Ranking | None) -> list[Destination]:
    return rank_places(query, context.index.catalogue, context.site.page(context.turn.page), ranking)[
        :_MAX_DESTINATIONS
    ]


def _narrowed(destinations: list[Destination]) -> Destination:
    """Where the words say more than a page's name, the section of it that they fit or that holds what they describe."""
    best = destinations[0]
    whole_page = (None, Place(best.place.page).entrance)
    if best.place.item or best.place.section not in whole_page or best.signals["name_fit"] >= _FIT_TO_ANSWER:
        return best
    on_page = (each for each in destinations if each.place.page is best.place.page)
    parts = (each for each in on_page if each.place.section not in whole_page)
    fitting = (each for each in parts if each.fit >= _FIT_TO_GO or each.signals["holds_closely"] >= _HOLDS_MUCH)
    return next((each for each in fitting if each.score >= best.score - _SOMEWHAT_LESS), best)


def _move(context: TurnContext, intent: Intent, best: Destination, ranking: Ranking) -> Reply:
    place = named_place(context, intent) or best.place
    is_plausible = place is not best.place or best.fit >= _FIT_TO_GO
    if intent.name == "show" and ranking.is_sure:
        is_inside = ranking.candidates[0].item in place.items
        if is_inside and (best.fit < _FIT_TO_ANSWER or len(place.items) <= MAX_PLACES):
            return answers.from_place(context, place, ranking)
        if not is_inside and (not is_plausible or (ranking.query.kinds and not best.signals["role"])):
            return answers.from_ranking(context, ranking)
    if is_plausible or (ranking.confidence >= _LIKELY_MEANT and not best.is_doubted):
        return go(context, place)
    closest = offer([each.item for each in ranking.candidates]) or suggest_unseen(context).actions
    return context.reply(context.say("no_such_place"), "unknown", closest)


def _answer(context: TurnContext, intent: Intent, best: Destination, ranking: Ranking) -> Reply:
    """A question may be about all of a place: "what skills does he have?", "where are his articles?"."""
    place, query, signals = best.place, ranking.query, best.signals
    is_inside = bool(ranking.candidates) and ranking.candidates[0].item in place.items
    seeks_place = intent.name == "where" or (len(query.concepts) == 1 and len(query.text.split()) <= _BARE_WORDS)
    is_like = signals["role"] or max(signals["name_fit"], signals["name_meaning"]) >= _FIT_TO_SEEK
    is_named = signals["name_fit"] >= _FIT_TO_ANSWER or (seeks_place and is_like)
    is_answered_elsewhere = ranking.is_sure and not is_inside and (query.kinds or not (seeks_place and signals["role"]))
    if not is_named or place.item or query.follows or is_answered_elsewhere:
        return answers.from_ranking(context, ranking)
    if ranking.is_sure and is_inside and (query.kinds or signals["name_fit"] < _FIT_TO_ANSWER):
        return answers.from_place(context, place, ranking)
    if query.kinds and not seeks_place:
        return answers.from_ranking(context, ranking)
    if 0 < len(place.items) <= _MAX_LISTED_ITEMS or (place.items and context.moves == "offer"):
        return answers.from_section(context, place, ranking)
    return go(context, place) if context.moves == "auto" else answers.from_ranking(context, ranking)

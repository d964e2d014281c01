"""The answer policy: whether a message gets a worked-out answer, a quotation, a move, or "the site doesn't say"."""

from dataclasses import replace

from showround.guide import answers, whole
from showround.guide.actions import MAX_PLACES, Cite, offer
from showround.guide.commands import go, suggest_unseen
from showround.guide.context import TurnContext
from showround.guide.message import Intent, is_listed
from showround.guide.quoting import opening, quoted
from showround.guide.taught.wording import read_wording
from showround.guide.turn import Reply
from showround.guide.whole.links import links_to_add
from showround.guide.whole.selection import read_request
from showround.search.candidates import definitions
from showround.search.index import Index
from showround.search.kinds import kinds_held
from showround.search.place_ranking import Destination, rank_places, reread
from showround.search.places import Place
from showround.search.query import Query
from showround.search.ranking import Ranking
from showround.search.vocabulary import vocabulary
from showround.site.model import MAX_ITEM_WORDS, Item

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
# "where are his articles?"
_SEEKS_PLACE = 0.1
_WORTH_TRYING = 0.2
_BEYOND_DOUBT = 0.95
_LIKE_A_LOOKUP = ("list", "link", "compare", "latest")
_REPEATABLE = ("list", "count", "cheapest", "dearest", "duration", "open")
# "prices?" or "your team"
_BARE_WORDS = 2
_MAX_DESTINATIONS = 40
_MAX_LISTED_ITEMS = 30
_MISTAKABLE = ("name", "remark", "off_topic", "about_guide", "overview", "contact")
_SURE_CONTACT = 0.8


def respond(context: TurnContext) -> tuple[Reply, Ranking | None, list[Destination]]:
    """With the rankings that the reply rests on."""
    if reply := worked_out(context):
        return _with_advice(context, reply), None, []
    if context.intent.name == "go":
        query = _place_query(context)
        ranking = context.rank(query)
        destinations = reread(query, _destinations(context, query, ranking), context.index.catalogue)
        return _move(context, _narrowed(destinations), ranking), ranking, destinations
    if context.intent.name == "list" and _is_filter(context):
        return _with_advice(context, answers.in_doubt(context, context.ranking)), context.ranking, []
    query = context.read(context.intent.text)
    destinations = _destinations(context, query, context.ranking)
    if context.intent.chance("go") >= _SEEKS_PLACE:
        destinations = reread(query, destinations, context.index.catalogue)
    best = _narrowed(destinations)
    reply = _look_up(context, best, context.ranking)
    may_move = context.moves == "auto" and context.intent.chance("go") >= _WORTH_TRYING
    if reply.kind != "answered" and may_move and best.fit >= _FIT_TO_SEEK and not best.is_doubted:
        reply = go(context, best.place)
    return _with_advice(context, _with(reply, links_to_add(context, reply))), context.ranking, destinations


def named_place(context: TurnContext) -> Place | None:
    """The place that a wish to move calls by its very name."""
    if context.intent.name != "go" or context.intent.leans:
        return None
    if any(is_listed(each, "home", context.lang) for each in (context.intent.subject, _bare_words(context))):
        return Place(context.site.home)
    best = _destinations(context, _place_query(context), None)[0]
    return best.place if best.fit >= _EXACT_FIT else None


def sure_item(context: TurnContext) -> Item | None:
    """The item that answers the message, if search is sure of one."""
    return context.ranking.candidates[0].item if context.ranking.is_sure else None


def is_on_site(intent: Intent, index: Index, lang: str) -> bool:
    """Whether it only sounds like a remark, an order or a name, as a dish or a task in a manual may.

    The surer the classifier is, the more of the message one item must hold.
    """
    chance = intent.chance(intent.name)
    if (
        intent.name not in _MISTAKABLE
        or intent.lang
        or not intent.chances
        or (intent.name == "contact" and chance > _SURE_CONTACT)
    ):
        return False
    query = index.read(intent.text, lang)
    if all(concept.word in vocabulary(lang).light for concept in query.concepts):
        return False
    return any(each.signals["covered"] >= chance for each in index.shortlist(query)[:MAX_PLACES])


def worked_out(context: TurnContext) -> Reply | None:
    """That the site's structure fits an operation is evidence for it, so each likely one is tried."""
    intent, earlier = context.intent, context.turn.memory.last.operation
    # `url_for` is no request for a URL, nor `list_users` for a list.
    if definitions(context.read(intent.text), context.index.catalogue):
        return None
    likely = sorted(whole.OPERATIONS, key=intent.chance, reverse=True)
    likely = [
        name
        for name in likely
        if name == intent.name or (name in _LIKE_A_LOOKUP and intent.chance(name) >= _WORTH_TRYING)
    ]
    if intent.leans:
        # "And on Monday?" does again what the question before did. Only a set can be narrowed or counted.
        again = [name for name in whole.OPERATIONS if name == earlier and not context.read(intent.text).kinds]
        own = [name for name in likely if name == intent.name and (earlier or name not in ("list", "count"))]
        likely = own + [name for name in again if intent.name in ("lookup", "list") and name in _REPEATABLE]
    for name in likely:
        reply = whole.OPERATIONS[name](context, name)
        if reply and (name in ("open", "link", earlier) or _is_borne_out(context, reply, intent.chance(name))):
            return replace(reply, memory=reply.memory.noting(name))
    return None


def _is_filter(context: TurnContext) -> bool:
    """A dish with pork is no answer to "without pork", but a passage on gluten-free options is one to that."""
    best = [each.item for each in context.ranking.candidates[:1]]
    is_prose = any(
        item.kind in ("text", "question") and "price" not in kinds_held(item.content, item.lang) for item in best
    )
    return not is_prose and read_request(context, context.intent.text).is_filter


def _is_borne_out(context: TurnContext, reply: Reply, chance: float) -> bool:
    """The less sure the reading is, the more its entries must be those that search finds too."""
    ranking = context.ranking
    if reply.kind != "answered":
        return chance >= answers.SURELY_MEANT and not ranking.is_sure
    listed = {*reply.sources, *(item for each in reply.actions if isinstance(each, Cite) for item in each.items)}
    listed_ids = {item.id for item in listed}
    found = [each.item.id in listed_ids for each in ranking.candidates[:MAX_PLACES]]
    if chance >= _BEYOND_DOUBT or any(found[:1]):
        return True
    return not ranking.is_sure and (any(found) or chance >= answers.SURELY_MEANT)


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


def _place_query(context: TurnContext) -> Query:
    if context.intent.leans:
        return context.query
    for text in (context.intent.subject, context.intent.text):
        query = context.read(
            " ".join(word for word in text.split() if not is_listed(word, "place_words", context.lang))
        )
        # In "I want desserts, take me to that list" the place is not where it is pointed at.
        if query.concepts or (query.text and not vocabulary(context.lang).pointing.search(query.text)):
            break
    return query if query.text else context.read(context.intent.subject or context.intent.text)


def _bare_words(context: TurnContext) -> str:
    return " ".join(concept.word for concept in _place_query(context).concepts)


def _destinations(context: TurnContext, query: Query, ranking: Ranking | None) -> list[Destination]:
    return rank_places(query, context.index.catalogue, context.turn.page, ranking)[:_MAX_DESTINATIONS]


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


def _move(context: TurnContext, best: Destination, ranking: Ranking) -> Reply:
    """A wish that the site cannot meet gets no move, as the same question would get no answer."""
    is_known = any(concept.on_site for concept in ranking.query.concepts)
    is_only_alike = not (is_known or best.signals["role"] or best.signals["name_fit"]) and best.is_doubted
    place, is_plausible = best.place, best.fit >= _FIT_TO_GO and not is_only_alike
    if ranking.is_sure:
        is_inside = ranking.candidates[0].item in place.items
        if is_inside and (best.fit < _FIT_TO_ANSWER or len(place.items) <= MAX_PLACES):
            return answers.from_place(context, place, ranking)
        is_unlikely = not is_plausible and best.signals.get("reading", 0) <= 0
        if not is_inside and (is_unlikely or (ranking.query.kinds and not best.signals["role"])):
            return answers.from_ranking(context, ranking)
    if is_plausible or (is_known and not best.is_doubted and ranking.confidence >= _LIKELY_MEANT):
        return go(context, place)
    closest = offer([each.item for each in ranking.candidates]) or suggest_unseen(context).actions
    return context.reply(context.say("no_such_place"), "unknown", closest)


def _look_up(context: TurnContext, best: Destination, ranking: Ranking) -> Reply:
    """A question may be about all of a place: "what skills does he have?", "where are his articles?"."""
    place, query, signals = best.place, ranking.query, best.signals
    is_inside = bool(ranking.candidates) and ranking.candidates[0].item in place.items
    is_bare = len(query.concepts) == 1 and len(query.text.split()) <= _BARE_WORDS
    seeks_place = is_bare or query.kinds == {"address"} or context.intent.chance("go") >= _SEEKS_PLACE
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

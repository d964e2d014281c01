"""Find the place that a message names, and decide whether to go there."""

from showround.guide import answers
from showround.guide.actions import MAX_PLACES, offer
from showround.guide.commands import go, suggest_unseen
from showround.guide.context import TurnContext
from showround.guide.message import is_listed
from showround.guide.turn import Reply
from showround.search.place_ranking import Destination, rank_places
from showround.search.places import Place
from showround.search.query import Query
from showround.search.ranking import Ranking
from showround.search.vocabulary import vocabulary

# 1 is a place's very name.
FIT_TO_ANSWER = 0.8
_FIT_TO_GO = 0.4
_EXACT_FIT = 0.95
# A section stands in for its page if it holds this much of what matches, and scores not far below the page.
_HOLDS_MUCH = 0.25
_SOMEWHAT_LESS = 2.5
# Words that name no place may still describe something in one.
_LIKELY_MEANT = 0.08
_MAX_DESTINATIONS = 40


def named_place(context: TurnContext) -> Place | None:
    """The place that a wish to move calls by its very name."""
    if context.intent.name != "go" or context.intent.leans:
        return None
    if any(is_listed(each, "home", context.lang) for each in (context.intent.subject, _bare_words(context))):
        return Place(context.site.home)
    best = destinations_for(context, place_query(context), None)[0]
    return best.place if best.fit >= _EXACT_FIT else None


def move(context: TurnContext, best: Destination, ranking: Ranking) -> Reply:
    """A wish that the site cannot meet gets no move, as the same question would get no answer."""
    is_known = any(concept.on_site for concept in ranking.query.concepts)
    is_only_alike = not (is_known or best.signals["role"] or best.signals["name_fit"]) and best.is_doubted
    place, is_plausible = best.place, best.fit >= _FIT_TO_GO and not is_only_alike
    if ranking.is_sure and (is_known or is_plausible or not any(each.rarity for each in ranking.query.concepts)):
        is_inside = ranking.candidates[0].item in place.items
        if is_inside and (best.fit < FIT_TO_ANSWER or len(place.items) <= MAX_PLACES):
            return answers.from_place(context, place, ranking)
        is_unlikely = not is_plausible and best.signals.get("reading", 0) <= 0
        if not is_inside and (is_unlikely or (ranking.query.kinds and not best.signals["role"])):
            return answers.from_ranking(context, ranking)
    if is_plausible or (is_known and not best.is_doubted and ranking.confidence >= _LIKELY_MEANT):
        return go(context, place)
    closest = offer([each.item for each in ranking.candidates]) or suggest_unseen(context).actions
    return context.reply(context.say("no_such_place"), "unknown", closest)


def place_query(context: TurnContext) -> Query:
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
    return " ".join(concept.word for concept in place_query(context).concepts)


def destinations_for(context: TurnContext, query: Query, ranking: Ranking | None) -> list[Destination]:
    return rank_places(query, context.index.catalogue, context.turn.page, ranking)[:_MAX_DESTINATIONS]


def narrowed(destinations: list[Destination]) -> Destination:
    """Where the words say more than a page's name, the section of it that they fit or that holds what they describe."""
    best = destinations[0]
    whole_page = (None, Place(best.place.page).entrance)
    if best.place.item or best.place.section not in whole_page or best.signals["name_fit"] >= FIT_TO_ANSWER:
        return best
    on_page = (each for each in destinations if each.place.page is best.place.page)
    parts = (each for each in on_page if each.place.section not in whole_page)
    fitting = (each for each in parts if each.fit >= _FIT_TO_GO or each.signals["holds_closely"] >= _HOLDS_MUCH)
    return next((each for each in fitting if each.score >= best.score - _SOMEWHAT_LESS), best)

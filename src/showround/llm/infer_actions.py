"""Do what a model spoke of and gave no tag for. Small models answer well, and point badly."""

from collections.abc import Sequence
from dataclasses import replace

from showround.guide.context import TurnContext
from showround.guide.policy import sure_item
from showround.llm import phrases
from showround.llm.attempt import Attempt
from showround.llm.grounding.evidence import subject_terms
from showround.llm.requested_actions import RequestedActions
from showround.search import workers
from showround.search.place_ranking import rank_places
from showround.search.places import name_terms
from showround.site.model import Item
from showround.text.tokens import terms

# How much of an answer's wording an item must hold to be its source, with and without a word of the question too.
SHARE_ON_TOPIC = 0.3
SHARE_OFF_TOPIC = 0.5
MIN_SHARED_TERMS = 2
# In a crowd, a reply goes without the pointing that needs ranking rather than wait for it.
MAX_WAITING = 4


async def with_inferred_actions(attempt: Attempt) -> RequestedActions:
    context, requested, sentences = attempt.context, replace(attempt.requested), attempt.reply.sentences
    is_sent = context.intent.wants_move
    if requested.draft is None and not is_sent and context.intent.name == "contact":
        requested.draft = ""
    if requested.items and (uncited := [each for each in attempt.reply.uncited if each not in requested.items]):
        requested.items = [*uncited, *requested.items]
    has_acted = requested.items or requested.back or requested.unknown or requested.draft is not None
    if has_acted or (requested.place and is_sent):
        return requested
    if not (context.intent.is_small_talk or phrases.opens_by_declining(sentences)):
        within = attempt.system_prompt.places.items_in(requested.place) if requested.place else None
        requested.items = await _sources(attempt, phrases.answering_part(sentences), within)
    promise = next(filter(phrases.promises_a_move, sentences), None)
    if promise and not requested.points_somewhere:
        return await workers.run_in_worker(_promised, context, promise)
    return requested


async def _sources(attempt: Attempt, answer: str, within: Sequence[Item] | None) -> list[Item]:
    """By the answer's figures or its wording, or else by the question alone."""
    context, evidence = attempt.context, attempt.evidence
    if figured := _only(attempt.reply.items, within):
        return figured
    site_name = subject_terms(context.site.name, context.lang)
    said, asked = (subject_terms(text, context.lang) - site_name for text in (answer, context.turn.question))
    on_site = said & evidence.words
    for item in _only(evidence.items_with(said), within)[:1]:
        held = evidence.terms_of[item.id]
        shared = len(said & held)
        # A model that embroiders adds words that no item has.
        stands_alone = (shared >= MIN_SHARED_TERMS or within is not None) and shared >= SHARE_OFF_TOPIC * len(on_site)
        if stands_alone or (asked & held and shared >= SHARE_ON_TOPIC * len(said)):
            return [item]
    # An answer in another language, or in other words, shares none with its source.
    is_paraphrase = within is None and len(answer.split()) > MIN_SHARED_TERMS and workers.waiting() <= MAX_WAITING
    found = await workers.run_in_worker(sure_item, context) if is_paraphrase else None
    return [found] if found else []


def _promised(context: TurnContext, promise: str) -> RequestedActions:
    """The move goes to the place that the promise names, or else to what the visitor asked for."""
    for text in (phrases.pattern("moves").sub(" ", phrases.plain(promise)), context.turn.question):
        said = set(terms(text, context.lang))
        ranked = rank_places(context.read(text), context.index.catalogue, context.turn.page, None)
        named = (
            each.place
            for each in ranked
            if any(set() < name_terms(name, context.lang) <= said for name in each.place.names)
        )
        if place := next(named, None):
            return RequestedActions(place=place.section or place.page)
    if phrases.has("backwards", promise):
        return RequestedActions(back=True)
    return RequestedActions(items=[item] if (item := sure_item(context)) else [])


def _only(items: Sequence[Item], within: Sequence[Item] | None) -> list[Item]:
    allowed = {item.id for item in (items if within is None else within)}
    return [item for item in dict.fromkeys(items) if item.id in allowed]

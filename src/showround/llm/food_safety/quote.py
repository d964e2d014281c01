"""What a visitor is told on food safety: to ask the staff, and the site's words on their dish and on its kitchen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from showround.guide import drafts
from showround.guide.actions import MAX_PLACES, show
from showround.guide.builtin import BuiltinGuide
from showround.guide.context import TurnContext
from showround.guide.quoting import opening, origin
from showround.guide.turn import Reply, Turn
from showround.llm import phrases
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.food_safety.menu import WATCHED, has_price, says, words_in
from showround.llm.requested_actions import RequestedActions
from showround.site.model import MAX_ITEM_WORDS, Item
from showround.text.food import folded, lexicons
from showround.text.tokens import function_words


def sites_words(
    builtin: BuiltinGuide, understood_as: TurnContext, check: FoodSafetyCheck, requested: RequestedActions
) -> Reply:
    """The reply that takes the place of a model's."""
    context, turn = _in_notices_language(understood_as, check), understood_as.turn
    if builtin.contact and (requested.draft is not None or context.intent.name == "contact"):
        notice = [_notice(context, check)] if check.question.is_asked else []
        return context.reply("\n\n".join([*notice, context.say("drafted")]), "drafted", [drafts.draft(turn)])
    items = _one_of_each(_asked_about(check, requested.items) or _sought(check), turn)
    if not (check.was_raised or items):
        reply = builtin.answer(understood_as).reply
        # A question that could not be read may have told of an allergy.
        may_mislead = reply.kind in ("unknown", "unsure") or (
            check.question.is_unread and any(item in check.menu.dishes for item in reply.sources)
        )
        if not may_mislead:
            return reply
    warning = _warning(check) if check.was_raised else []
    text = "\n\n".join([_notice(context, check), *_quotations(context, list(dict.fromkeys((*items, *warning))))])
    shown = items or warning
    if not shown:
        return context.reply(text, "unknown", [drafts.draft(turn, True)] if builtin.contact else [])
    reply = context.answer(text, shown, show(context.site, shown, turn.page), turn.question)
    # The owner should see a question that no entry answers.
    is_told = any(says(item, *WATCHED, "foods") for item in items)
    is_open = not items or (check.question.is_asked and not is_told)
    return replace(reply, kind="unsure") if is_open else reply


def advice(context: TurnContext, check: FoodSafetyCheck, reply: str) -> str:
    """What follows a model's reply that was let through."""
    context = _in_notices_language(context, check)
    warning = [note for note in _warning(check) if phrases.squeezed(note.text) not in phrases.squeezed(reply)]
    return "\n\n".join([_notice(context, check), *_quotations(context, warning)])


def _asked_about(check: FoodSafetyCheck, cited: Sequence[Item]) -> Sequence[Item]:
    """The model's pointing counts only as a translation of the name in "does X contain milk?"."""
    question = check.question
    is_translation = len(cited) == 1 and cited[0].lang != question.lang and question.reading.has("contents")
    return question.named or (cited if is_translation and not question.has_need else [])


def _sought(check: FoodSafetyCheck) -> list[Item]:
    """The entries that have the very label or food that was asked for."""
    question = check.question
    # "Is the tart vegan?" is about one dish, though it is not known which.
    if question.reading.has("definite") or not question.subjects:
        return []
    if question.has_need:
        return list(filter(check.meets_the_need, question.dishes or check.menu.items))
    wanted = " ".join(each.written for each in question.subjects)
    return (
        []
        if question.reading.has("contents")
        else [dish for dish in check.menu.dishes if wanted in folded(dish.content)]
    )


def _warning(check: FoodSafetyCheck) -> list[Item]:
    """The site's general warning that is nearest to the subject."""
    keys = [each.key for each in check.question.subjects]
    notes = [
        note
        for note in check.menu.notes
        if says(note, *WATCHED)
        and (says(note, "warnings") or (says(note, "allergies") and not has_price(note.content, note.lang)))
    ]
    notes.sort(key=lambda note: (not any(key in folded(note.content) for key in keys), not says(note, "warnings")))
    return notes[:1]


def _in_notices_language(context: TurnContext, check: FoodSafetyCheck) -> TurnContext:
    """The visitor's, where that is clear. Neighbouring languages share many short words."""
    reading, lang = check.question.reading, check.question.lang
    strange = set(words_in(reading.foreign)) - check.menu.words
    common = function_words(lang).intersection(words_in(reading.text))
    is_clear = reading.is_readable and (
        not strange or len(common) > len(strange) or reading.lexicon.is_spelled_in(context.turn.question)
    )
    return replace(context, lang=lang if is_clear else (context.site.page(context.turn.page) or context.site).lang)


def _notice(context: TurnContext, check: FoodSafetyCheck) -> str:
    lexicon = lexicons().get(context.lang, lexicons()["en"])
    return lexicon.notice if check.was_raised or check.question.named else f"{lexicon.unread} {lexicon.notice}"


def _quotations(context: TurnContext, items: Sequence[Item]) -> Iterator[str]:
    place = ""
    for item in items:
        if place != (place := origin(item, context.site)):
            yield context.say("source", place=place)
        # Whole, since the line with the allergens is often an item's last.
        yield opening(item, MAX_ITEM_WORDS).markdown()


def _one_of_each(items: Sequence[Item], turn: Turn) -> list[Item]:
    """A dish may be on several pages. The visitor's own goes first."""
    by_title: dict[str, Item] = {}
    for item in sorted(items, key=lambda item: (item.page != turn.page, item.page is None)):
        by_title.setdefault(item.title, item)
    return list(by_title.values())[:MAX_PLACES]

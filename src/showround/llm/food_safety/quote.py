"""What a visitor is told on food safety: to ask the staff, and the site's words on their dish and on its kitchen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from showround.guide import drafts
from showround.guide.actions import MAX_PLACES, show
from showround.guide.builtin import BuiltinGuide
from showround.guide.context import TurnContext
from showround.guide.quoting import opening, origin
from showround.guide.turn import Reply, Turn
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.food_safety.menu import WATCHED, says
from showround.llm.requested_actions import RequestedActions
from showround.site.model import MAX_ITEM_WORDS, Item
from showround.text.food import folded, lexicons


def sites_words(
    builtin: BuiltinGuide, understood_as: TurnContext, check: FoodSafetyCheck, requested: RequestedActions
) -> Reply:
    """The reply that takes the place of a model's."""
    context, turn = _in_notices_language(understood_as, check), understood_as.turn
    if builtin.contact and (requested.draft is not None or context.intent.name == "contact"):
        notice = [_notice(context, check)] if check.is_asked else []
        return context.reply("\n\n".join([*notice, context.say("drafted")]), "drafted", [drafts.draft(turn)])
    items = _one_of_each(check.asked_about(requested.items) or check.sought, turn)
    if not (check.was_raised or items):
        reply = builtin.answer(understood_as).reply
        # A question that could not be read may have told of an allergy.
        may_mislead = reply.kind in ("unknown", "unsure") or (
            check.is_unread and any(map(check.is_dish, reply.sources))
        )
        if not may_mislead:
            return reply
    warning = [check.warning] if check.warning and check.was_raised else []
    text = "\n\n".join([_notice(context, check), *_quotations(context, list(dict.fromkeys((*items, *warning))))])
    shown = items or warning
    if not shown:
        return context.reply(text, "unknown", [drafts.draft(turn, True)] if builtin.contact else [])
    reply = context.answer(text, shown, show(context.site, shown, turn.page), turn.question)
    # The owner should see a question that no entry answers.
    is_told = any(says(item, folded(item.content), *WATCHED, "foods") for item in items)
    is_open = not items or (check.is_asked and not is_told)
    return replace(reply, kind="unsure") if is_open else reply


def advice(context: TurnContext, check: FoodSafetyCheck) -> str:
    """What follows a model's reply that was let through."""
    context = _in_notices_language(context, check)
    warning = [check.warning] if check.warning and check.warning not in check.quoted else []
    return "\n\n".join([_notice(context, check), *_quotations(context, warning)])


def _in_notices_language(context: TurnContext, check: FoodSafetyCheck) -> TurnContext:
    lang = check.visitors_lang or (context.site.page(context.turn.page) or context.site).lang
    return replace(context, lang=lang)


def _notice(context: TurnContext, check: FoodSafetyCheck) -> str:
    lexicon = lexicons().get(context.lang, lexicons()["en"])
    return lexicon.notice if check.was_raised or check.named else f"{lexicon.unread} {lexicon.notice}"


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

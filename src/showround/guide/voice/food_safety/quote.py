"""What a visitor is told on food safety: to ask the staff, and the site's words on their dish and on its kitchen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from showround.guide import drafts
from showround.guide.actions import MAX_PLACES, show
from showround.guide.builtin import BuiltinGuide
from showround.guide.builtin.language import understood
from showround.guide.builtin.quoting import opening, origin
from showround.guide.builtin.scene import Scene
from showround.guide.turn import Reply, Turn
from showround.guide.voice.food_safety.check import FoodSafetyCheck
from showround.guide.voice.food_safety.lexicon import folded, lexicons
from showround.guide.voice.food_safety.menu import WATCHED, says
from showround.guide.voice.wishes import Wishes
from showround.site.model import MAX_ITEM_WORDS, Item


def sites_words(builtin: BuiltinGuide, turn: Turn, check: FoodSafetyCheck, wishes: Wishes) -> Reply:
    """The reply that takes the place of a model's."""
    scene = _scene(builtin, turn, check)
    if builtin.contact and (wishes.draft is not None or drafts.wants_contact(turn.question)):
        notice = [_notice(scene, check)] if check.is_asked else []
        return scene.reply("\n\n".join([*notice, scene.say("drafted")]), "drafted", [drafts.draft(turn)])
    items = _one_of_each(check.asked_about(wishes.items) or check.sought, turn)
    if not (check.was_raised or items):
        reply = builtin.reply(turn)
        # A question that could not be read may have told of an allergy.
        may_mislead = reply.kind in ("unknown", "unsure") or (
            check.is_unread and any(map(check.is_dish, reply.sources))
        )
        if not may_mislead:
            return reply
    warning = [check.warning] if check.warning and check.was_raised else []
    text = "\n\n".join([_notice(scene, check), *_quotations(scene, list(dict.fromkeys((*items, *warning))))])
    shown = items or warning
    if not shown:
        return scene.reply(text, "unknown", [drafts.draft(turn, True)] if builtin.contact else [])
    reply = scene.answer(text, shown, show(scene.site, shown, turn.page), turn.question)
    # The owner should see a question that no entry answers.
    is_told = any(says(item, folded(item.content), *WATCHED, "foods") for item in items)
    is_open = not items or (check.is_asked and not is_told)
    return replace(reply, kind="unsure") if is_open else reply


def advice(builtin: BuiltinGuide, turn: Turn, check: FoodSafetyCheck) -> str:
    """What follows a model's reply that was let through."""
    scene = _scene(builtin, turn, check)
    warning = [check.warning] if check.warning and check.warning not in check.quoted else []
    return "\n\n".join([_notice(scene, check), *_quotations(scene, warning)])


def _scene(builtin: BuiltinGuide, turn: Turn, check: FoodSafetyCheck) -> Scene:
    site = builtin.index.site
    lang = check.visitors_lang or (site.page(turn.page) or site).lang
    language, *_ = understood(lang).values()
    return Scene(turn, builtin.index, lang, language, builtin.moves, builtin.contact)


def _notice(scene: Scene, check: FoodSafetyCheck) -> str:
    lexicon = lexicons().get(scene.lang, lexicons()["en"])
    return lexicon.notice if check.was_raised or check.named else f"{lexicon.unread} {lexicon.notice}"


def _quotations(scene: Scene, items: Sequence[Item]) -> Iterator[str]:
    place = ""
    for item in items:
        if place != (place := origin(item, scene.site)):
            yield scene.say("source", place=place)
        # Whole, since the line with the allergens is often an item's last.
        yield opening(item, MAX_ITEM_WORDS).markdown()


def _one_of_each(items: Sequence[Item], turn: Turn) -> list[Item]:
    """A dish may be on several pages. The visitor's own goes first."""
    by_title: dict[str, Item] = {}
    for item in sorted(items, key=lambda item: (item.page != turn.page, item.page is None)):
        by_title.setdefault(item.title, item)
    return list(by_title.values())[:MAX_PLACES]

"""The reply that takes the place of a model's: the site's words on the dish, whole and highlighted."""

from collections.abc import Sequence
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
    language, *_ = understood(check.lang).values()
    scene = Scene(turn, builtin.index, check.lang, language, builtin.moves, builtin.contact)
    if builtin.contact and (wishes.draft is not None or drafts.wants_contact(turn.question)):
        return scene.reply(scene.say("drafted"), "drafted", [drafts.draft(turn)])
    items = _meant(check, wishes.items, turn)
    if not items:
        reply = builtin.reply(turn)
        items = list(reply.sources) if check.was_raised and reply.kind == "answered" else []
        if not items:
            return reply
    blocks = [_notice(check)] if check.was_raised else []
    place = ""
    for item in items:
        if place != (place := origin(item, scene.site)):
            blocks.append(scene.say("source", place=place))
        # Whole, since the line with the allergens is often an item's last.
        blocks.append(opening(item, MAX_ITEM_WORDS).markdown())
    reply = scene.answer("\n\n".join(blocks), items, show(scene.site, items, turn.page), turn.question)
    # The owner should see a question that the dish's entry leaves open.
    is_open = check.is_asked and not any(says(item, folded(item.content), *WATCHED, "foods") for item in items)
    return replace(reply, kind="unsure") if is_open else reply


def _meant(check: FoodSafetyCheck, cited: Sequence[Item], turn: Turn) -> list[Item]:
    """The visitor's words go before the model's pointing, which is all there is in a language that the site lacks."""
    named = check.dishes or cited or check.spoken_of
    by_title: dict[str, Item] = {}
    for item in sorted(named, key=lambda item: (item not in cited, item.page != turn.page)):
        by_title.setdefault(f"{item.title}\n{item.text}" if item in cited else item.title, item)
    return list(by_title.values())[:MAX_PLACES]


def _notice(check: FoodSafetyCheck) -> str:
    return lexicons().get(check.lang, lexicons()["en"]).notice

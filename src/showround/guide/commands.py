"""Replies that need no search: to commands, to small talk, and to wishes to pass on a message."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from showround.guide.actions import MAX_PLACES, Action, Back, Highlight, Navigate, Tour, offer, show
from showround.guide.answers import from_home_page
from showround.guide.context import TurnContext
from showround.guide.drafts import amended, draft
from showround.guide.markdown import escape
from showround.guide.quoting import bold, origin
from showround.guide.tour import tour_stops
from showround.guide.turn import Reply, Step
from showround.search.places import Place

_MAX_LISTED = 6


def go(context: TurnContext, place: Place) -> Reply:
    is_here = place.is_page and context.site.page(context.turn.page) is place.page
    text = context.say("already_here" if is_here else "going", place=bold(place.title))
    card = [Highlight((place.item,))] if place.item else []
    return context.reply(text, "moved", [Navigate(place.page, place.entrance), *card])


def go_back(context: TurnContext) -> Reply:
    return context.reply(context.say("going_back"), "moved", [Back()])


def accept(context: TurnContext) -> Reply:
    last = context.turn.memory.last
    items = context.items(last.offered)[:1]
    if not items:
        return context.chat("nothing_to_repeat")
    text = context.say("going", place=origin(items[0], context.site))
    return context.reply(text, "moved", show(context.site, items, context.turn.page), topic=last.topic)


def retry(context: TurnContext) -> Reply:
    """Going back twice would be a second move, where going to a place twice is the same one."""
    for step in reversed(context.turn.memory.steps):
        if step.went_back:
            return context.chat("back_stuck")
        if step.toured:
            return replace(give_tour(context), text=context.say("tour_stuck"))
        if moves := _moves_of(step, context):
            return context.reply(context.say("trying_again"), "moved", moves, topic=step.topic)
    return context.chat("nothing_to_repeat")


def start_draft(context: TurnContext) -> Reply | None:
    return context.reply(context.say("drafted"), "drafted", [draft(context.turn)]) if context.contact else None


def amend_draft(context: TurnContext) -> Reply:
    return context.reply(context.say("amended"), "drafted", [amended(context.turn)])


def give_tour(context: TurnContext) -> Reply:
    stops = tuple(tour_stops(context.site, context.lang))
    return context.reply(context.say("tour"), "moved", [Tour(stops)]) if stops else context.chat("no_such_place")


def suggest_unseen(context: TurnContext) -> Reply:
    unseen = [place for place in _unseen(context) if place.items][:_MAX_LISTED]
    if not unseen:
        return context.chat("all_seen")
    listing = "\n".join(f"- {escape(place.title)}" for place in unseen)
    places = offer([place.items[0] for place in unseen[:MAX_PLACES]])
    return context.reply(f"{context.say('not_seen')}\n\n{listing}", "chat", places)


def _unseen(context: TurnContext) -> list[Place]:
    """Pages, or on a site of one page its main sections."""
    site, turn = context.site, context.turn
    linked = [page for page in site.pages if page.clicks is not None]
    if len(linked) > 1:
        seen = {page.path for path in (*turn.visited, turn.page) if (page := site.page(path))}
        unseen = [page for page in linked if page.path not in seen]
        return [Place(page) for page in sorted(unseen, key=lambda page: page.lang != context.lang)]
    shown = {name for step in turn.memory.steps for name in (step.place, *step.shown)}
    titled = [section for section in site.home.sections if section.title]
    places = [Place(site.home, section) for section in [s for s in titled if s.labels] or titled]
    return [
        place
        for place in places
        if place.section and shown.isdisjoint([place.section.id, *(item.id for item in place.items)])
    ]


def _moves_of(step: Step, context: TurnContext) -> tuple[Action, ...]:
    site = context.site
    if items := context.items(step.shown):
        return show(site, items, context.turn.page)
    section = site.section(step.place)
    if step.place and (page := site.page(section.page if section else step.place)):
        return (Navigate(page, section),)
    return ()


def _saying(phrase: str) -> Callable[[TurnContext], Reply]:
    return lambda context: context.chat(phrase)


# A model has nothing to add to these.
COMMANDS: Mapping[str, Callable[[TurnContext], Reply]] = {
    "back": go_back,
    "yes": accept,
    "retry": retry,
    "tour": give_tour,
    "name": lambda context: context.chat("named", name=escape(context.turn.memory.name)),
    "amend": amend_draft,
    "send": _saying("press_send"),
}
CONVERSATION: Mapping[str, Callable[[TurnContext], Reply | None]] = {
    "contact": start_draft,
    "what_else": suggest_unseen,
    "overview": from_home_page,
    "no": _saying("declined"),
    "remark": _saying("declined"),
    **{name: _saying(name) for name in ("greeting", "thanks", "goodbye", "about_guide", "off_topic")},
}

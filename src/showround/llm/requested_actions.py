"""From what a model said and asked for to what happens on the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from showround.guide import drafts
from showround.guide.actions import MAX_PLACES, Action, Back, Draft, Navigate, offer, show
from showround.guide.context import TurnContext
from showround.guide.turn import Kind
from showround.llm import phrases
from showround.llm.places import Places
from showround.llm.tags import BACK, DRAFT, NAV, SHOW, UNKNOWN, Tag
from showround.site.model import Item, Page, Section

MAX_DRAFT = 2000


@dataclass
class RequestedActions:
    items: list[Item] = field(default_factory=list)
    place: Page | Section | None = None
    back: bool = False
    draft: str | None = None
    unknown: bool = False
    invented: list[str] = field(default_factory=list)
    """The names that are no place on the site."""

    @property
    def points_somewhere(self) -> bool:
        return bool(self.items or self.place or self.back)

    def add(self, tags: Iterable[Tag], places: Places) -> None:
        for tag in tags:
            if tag.name == UNKNOWN:
                self.unknown = True
            elif tag.name == DRAFT:
                self.draft = self.draft or tag.argument[:MAX_DRAFT]
            elif tag.name == NAV and tag.argument.upper() == BACK:
                self.back = True
            elif tag.name in (NAV, SHOW):
                self._add_names(tag.argument, places)

    def _add_names(self, names: str, places: Places) -> None:
        found, wrong = places.find_all(names)
        self.invented += wrong
        for place in found:
            if not isinstance(place, Item):
                self.place = self.place or place
            elif place not in self.items:
                self.items.append(place)


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    actions: tuple[Action, ...] = ()
    sources: tuple[Item, ...] = ()


def outcome_of(requested: RequestedActions, sentences: Sequence[str], context: TurnContext, places: Places) -> Outcome:
    if context.contact and requested.draft is not None and context.intent.name == "contact":
        return _acted(requested, context, places)
    has_answer = requested.items or (requested.place and context.intent.wants_move)
    declines = phrases.opens_by_declining(sentences) or (any(map(phrases.declines, sentences)) and not has_answer)
    if not (requested.unknown or declines):
        return _acted(requested, context, places)
    # The page stays. Whatever the model pointed at is only offered.
    offered = _offer(requested, places)
    card = (_draft(requested, context, offered=True),) if context.contact and not context.intent.wants_move else ()
    return Outcome("unsure" if offered else "unknown", (*offered, *card))


def _acted(requested: RequestedActions, context: TurnContext, places: Places) -> Outcome:
    sources, is_sent = tuple(requested.items[:MAX_PLACES]), context.intent.wants_move
    may_move = context.moves == "auto" or is_sent
    actions = _moves(requested, context, places) if may_move else _offer(requested, places)
    if context.contact and requested.draft is not None:
        return Outcome("drafted", (*actions, _draft(requested, context, offered=False)), sources)
    if sources and not (is_sent and actions and "?" not in context.turn.question):
        return Outcome("answered", actions, sources)
    return Outcome("moved" if actions and may_move else "chat", actions, sources)


def _moves(requested: RequestedActions, context: TurnContext, places: Places) -> tuple[Action, ...]:
    if shown := show(context.site, requested.items, context.turn.page):
        return shown
    if (place := requested.place) and (page := places.page_of(place)):
        return (Navigate(page, place if isinstance(place, Section) and place.title else None),)
    return (Back(),) if requested.back else ()


def _offer(requested: RequestedActions, places: Places) -> tuple[Action, ...]:
    return offer(requested.items or (places.items_in(requested.place)[:1] if requested.place else ()))


def _draft(requested: RequestedActions, context: TurnContext, *, offered: bool) -> Draft:
    """The name and address on the card are always the visitor's own words, never the model's."""
    card = drafts.draft(context.turn, offered)
    return replace(card, message=requested.draft or card.message)

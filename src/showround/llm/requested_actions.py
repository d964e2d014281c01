"""From what a model said and asked for to what happens on the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from showround.guide import drafts
from showround.guide.actions import MAX_PLACES, Action, Back, Draft, Navigate, offer, show
from showround.guide.turn import Kind, Turn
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


@dataclass(frozen=True)
class Stage:
    """Where a turn plays, and what the owner and the visitor allow there."""

    places: Places
    turn: Turn
    contact: bool
    may_move: bool
    is_sent: bool
    """The visitor asked to be taken somewhere."""

    def outcome(self, wishes: RequestedActions, sentences: Sequence[str]) -> Outcome:
        if self.contact and wishes.draft is not None and drafts.wants_contact(self.turn.question):
            return self._acted(wishes)
        if wishes.unknown or phrases.opens_by_declining(sentences):
            return self._not_known(wishes)
        if any(map(phrases.declines, sentences)) and not (wishes.items or (wishes.place and self.is_sent)):
            return self._not_known(wishes)
        return self._acted(wishes)

    def _not_known(self, wishes: RequestedActions) -> Outcome:
        """The page stays. Whatever the model pointed at is only offered."""
        offered = self._offer(wishes)
        card = (self._draft(wishes, offered=True),) if self.contact and not self.is_sent else ()
        return Outcome("unsure" if offered else "unknown", (*offered, *card))

    def _acted(self, wishes: RequestedActions) -> Outcome:
        sources = tuple(wishes.items[:MAX_PLACES])
        actions = self._moves(wishes) if self.may_move else self._offer(wishes)
        if self.contact and wishes.draft is not None:
            return Outcome("drafted", (*actions, self._draft(wishes, offered=False)), sources)
        if sources and not (self.is_sent and actions and "?" not in self.turn.question):
            return Outcome("answered", actions, sources)
        return Outcome("moved" if actions and self.may_move else "chat", actions, sources)

    def _moves(self, wishes: RequestedActions) -> tuple[Action, ...]:
        if shown := show(self.places.site, wishes.items, self.turn.page):
            return shown
        if wishes.place and (page := self.places.page_of(wishes.place)):
            return (Navigate(page, wishes.place if isinstance(wishes.place, Section) and wishes.place.title else None),)
        return (Back(),) if wishes.back else ()

    def _offer(self, wishes: RequestedActions) -> tuple[Action, ...]:
        return offer(wishes.items or (self.places.items_in(wishes.place)[:1] if wishes.place else ()))

    def _draft(self, wishes: RequestedActions, *, offered: bool) -> Draft:
        """The name and address on the card are always the visitor's own words, never the model's."""
        card = drafts.draft(self.turn, offered)
        return replace(card, message=wishes.draft or card.message)

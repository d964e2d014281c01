"""What goes into one turn, and what comes out."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Literal, Protocol, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from showround.guide.actions import MAX_PLACES, Action, Back, Draft, Highlight, Navigate, Offer, Tour
from showround.site.model import Item

MAX_STEPS = 12
MAX_TEXT = 300
MAX_NAME = 60

_Short = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
Ids = Annotated[tuple[_Short, ...], Field(max_length=MAX_PLACES)]

Kind = Literal["answered", "unsure", "unknown", "moved", "drafted", "chat"]


class Step(BaseModel):
    """One earlier turn. Its ids may have gone stale, so look each one up."""

    model_config = ConfigDict(frozen=True)

    question: _Short = ""
    topic: _Short = ""
    """What a follow-up such as "and on monday?" was about."""
    place: _Short = ""
    """The page or section that the guide went to."""
    shown: Ids = ()
    offered: Ids = ()
    operation: _Short = ""
    """What was worked out for it, such as a list."""
    went_back: bool = False
    toured: bool = False
    is_drafting: bool = False
    """The visitor asked for the draft, so its card is open."""
    draft: _Short = ""

    @classmethod
    def of(cls, question: str, actions: Sequence[Action], topic: str = "") -> Self:
        fields: dict[str, object] = {"question": question[:MAX_TEXT], "topic": topic[:MAX_TEXT]}
        for action in actions:
            match action:
                case Navigate(page, section):
                    fields["place"] = (section or page).id
                case Highlight(items):
                    fields["shown"] = tuple(item.id for item in items)
                case Offer(items):
                    fields["offered"] = tuple(item.id for item in items)
                case Back():
                    fields["went_back"] = True
                case Tour():
                    fields["toured"] = True
                case Draft(message, offered=offered):
                    fields |= {"draft": message[:MAX_TEXT], "is_drafting": not offered}
        return cls.model_validate(fields)


class Memory(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    name: Annotated[str, StringConstraints(max_length=MAX_NAME)] = ""
    steps: Annotated[tuple[Step, ...], Field(max_length=MAX_STEPS)] = ()
    """Newest last."""

    @classmethod
    def from_state(cls, state: object) -> Self:
        """A state that is damaged, or from another version, only costs the context."""
        try:
            return cls.model_validate(state)
        except ValidationError:
            return cls()

    def to_state(self) -> dict[str, object]:
        return {"version": self.version, **self.model_dump(mode="json", exclude_defaults=True)}

    @property
    def last(self) -> Step:
        return self.steps[-1] if self.steps else Step()

    def after(self, step: Step) -> Self:
        return self.model_copy(update={"steps": (*self.steps, step)[-MAX_STEPS:]})

    def noting(self, operation: str) -> Self:
        return self.model_copy(
            update={"steps": (*self.steps[:-1], self.last.model_copy(update={"operation": operation}))}
        )

    def named(self, name: str) -> Self:
        return self.model_copy(update={"name": name[:MAX_NAME]})


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class Turn:
    question: str
    history: tuple[Message, ...] = ()
    """The messages before the question, oldest first."""
    page: str = "/"
    visited: tuple[str, ...] = ()
    memory: Memory = field(default_factory=Memory)
    now: datetime = field(default_factory=lambda: datetime.now(UTC).astimezone())
    clock: Literal["site", "visitor", "unknown"] = "unknown"
    """Whose time zone `now` is in. Where that is unknown, no reply may rest on the hour."""
    lang: str | None = None
    """The language of the page that the visitor is reading, where the client says."""
    name_asked: bool = False
    """The greeting asked for the visitor's name, and this is their first message since."""
    by_agent: bool = False
    """A visitor's own assistant asked it, over MCP."""
    draft: str | None = None
    """The text of the open contact card, with the visitor's edits. None if the client reports no open card."""


@dataclass(frozen=True)
class Text:
    """A piece of the reply, in Markdown. Whatever it quotes is already escaped."""

    delta: str


@dataclass(frozen=True)
class Finished:
    """The last event of every turn."""

    kind: Kind
    memory: Memory
    sources: tuple[Item, ...] = ()
    """The items that the answer rests on."""
    model: str | None = None
    """The model that spoke; None for the built-in guide."""
    fell_back: bool = False
    """A model should have spoken, but the built-in guide had to."""
    fallback_cause: str = ""
    """Why, for the owner alone."""
    prompt_tokens: int = 0
    cached_tokens: int = 0
    """Those of the prompt that the provider read from its cache."""
    reply_tokens: int = 0
    invented_ids: int = 0
    unmade_moves: int = 0
    """Moves that the model promised in words and gave no tag for."""
    withheld_claims: int = 0


Event = Text | Action | Finished


@dataclass(frozen=True)
class Reply:
    """A whole turn at once, as the built-in guide gives it."""

    text: str
    kind: Kind
    memory: Memory
    actions: tuple[Action, ...] = ()
    sources: tuple[Item, ...] = ()

    def events(self) -> Iterator[Event]:
        yield Text(self.text)
        yield from self.actions
        yield Finished(self.kind, self.memory, self.sources)


class Guide(Protocol):
    def stream(self, turn: Turn) -> AsyncGenerator[Event, None]: ...

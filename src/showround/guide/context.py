"""One turn as the built-in guide sees it, and the means to reply to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from showround.guide import actions
from showround.guide.actions import Action
from showround.guide.markdown import escape
from showround.guide.message import Intent
from showround.guide.phrases import Language
from showround.guide.turn import Kind, Reply, Step, Turn
from showround.search.index import Index
from showround.search.query import Query
from showround.site.model import Item, Site

Moves = Literal["auto", "offer"]


@dataclass(frozen=True)
class TurnContext:
    turn: Turn
    intent: Intent
    index: Index
    lang: str
    language: Language
    moves: Moves
    contact: bool
    _queries: dict[str, Query] = field(default_factory=dict, init=False)

    @property
    def site(self) -> Site:
        return self.index.site

    def read(self, words: str) -> Query:
        """Once a turn, though the same words are tried as a question and as the name of a place."""
        if words not in self._queries:
            self._queries[words] = self.index.read(words, self.lang, self.turn.now.date())
        return self._queries[words]

    def say(self, phrase: str, **values: object) -> str:
        return self.language.say(phrase, site=escape(self.site.name), **values)

    def reply(
        self, text: str, kind: Kind, steps: Sequence[Action] = (), sources: Sequence[Item] = (), topic: str = ""
    ) -> Reply:
        memory = self.turn.memory.after(Step.of(self.turn.question, steps, topic))
        return Reply(text, kind, memory, tuple(steps), tuple(sources))

    def chat(self, phrase: str) -> Reply:
        """Leaves the memory alone, so that a follow-up after "thanks" still has its subject."""
        return Reply(self.say(phrase), "chat", self.turn.memory)

    def answer(self, text: str, items: Sequence[Item], steps: Sequence[Action], topic: str = "") -> Reply:
        """Where the owner wants moves offered, the steps wait for a "yes"."""
        if self.moves == "offer" and (offered := actions.offer(items)):
            return self.reply(f"{text}\n\n{self.say('shall_i_show')}", "answered", offered, items, topic)
        return self.reply(text, "answered", steps, items, topic)

    def items(self, ids: Sequence[str]) -> list[Item]:
        """Less those that have gone stale."""
        return [item for item_id in ids if (item := self.site.item(item_id))]

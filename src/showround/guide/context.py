"""The site, settings and message that one turn needs, and the means to build its reply."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from showround import languages
from showround.guide import actions
from showround.guide.actions import Action, Cite
from showround.guide.markdown import escape, link
from showround.guide.message import Intent, Reading
from showround.guide.turn import Kind, Reply, Step, Turn
from showround.search.features import Situation
from showround.search.index import Index
from showround.search.query import Query, following_up
from showround.search.ranking import Ranking
from showround.search.vocabulary import vocabulary
from showround.site.model import Item, Site
from showround.text.normalize import fold

Moves = Literal["auto", "offer"]

_MAY_LEAN = 2.0
# Joined to the last question, a new one finds the last answer again, unless that must have the new words too.
_OWN_WORDS = 0.6


@dataclass(frozen=True)
class TurnContext:
    turn: Turn
    reading: Reading
    index: Index
    lang: str
    moves: Moves
    contact: bool
    _queries: dict[str, Query] = field(default_factory=dict)
    _cited: list[Item] = field(default_factory=list)

    @property
    def site(self) -> Site:
        return self.index.site

    @property
    def intent(self) -> Intent:
        return self.reading.intents[0]

    @property
    def last_shown(self) -> list[Item]:
        last = self.turn.memory.last
        return self.items(last.shown or last.offered)

    @cached_property
    def query(self) -> Query:
        """The question, joined to the one before if it leans on that."""
        return self.ranking.query if abs(self.intent.leaning) < _MAY_LEAN else self._joined(self.intent.leans)

    @cached_property
    def ranking(self) -> Ranking:
        """Where the words leave open whether it leans, the reading that the site bears out better is taken."""
        if abs(self.intent.leaning) >= _MAY_LEAN:
            return self.rank(self.query)
        alone, joined = self.rank(self._joined(False)), self.rank(self._joined(True))
        if self.intent.leans and vocabulary(self.lang).pointing.search(fold(self.intent.text)):
            return joined
        signals = joined.candidates[0].signals if joined.candidates else {}
        has_subject = any(concept.rarity for concept in alone.query.concepts)
        is_borne_out = signals.get("covered_loosely", 0) >= _OWN_WORDS or not has_subject or self.intent.leans
        return (
            joined
            if is_borne_out and joined.confidence * math.exp(self.intent.leaning / 2) > alone.confidence
            else alone
        )

    def _joined(self, leans: bool) -> Query:
        query, last = self.read(self.intent.text), self.turn.memory.last
        before = last.topic or last.question
        return following_up(query, self.read(before), self.index.catalogue, leans) if before else query

    def rank(self, query: Query) -> Ranking:
        return self.index.rank(query, Situation(self.turn.page, next(iter(self.last_shown), None)))

    def read(self, words: str) -> Query:
        """Once a turn, though the same words are tried as a question and as the name of a place."""
        if words not in self._queries:
            self._queries[words] = self.index.read(words, self.lang, self.turn.now.date())
        return self._queries[words]

    def items(self, ids: Sequence[str]) -> list[Item]:
        """Less those that have gone stale."""
        return [item for item_id in ids if (item := self.site.item(item_id))]

    def say(self, phrase: str, **values: object) -> str:
        replies = languages.table(self.lang, "replies") or languages.table(languages.ENGLISH, "replies")
        return str(replies[phrase]).format(site=escape(self.site.name), **values)

    def cite(self, words: str, item: Item) -> str:
        """A Markdown link that leads to the item."""
        if item.page is None:
            return escape(words)
        self._cited.append(item)
        return link(words, f"{item.page}#cite{len(self._cited)}")

    def reply(
        self, text: str, kind: Kind, steps: Sequence[Action] = (), sources: Sequence[Item] = (), topic: str = ""
    ) -> Reply:
        memory = self.turn.memory.after(Step.of(self.intent.text, steps, topic))
        cited = [Cite(tuple(self._cited))] if self._cited and "#cite" in text else []
        return Reply(text, kind, memory, (*steps, *cited), tuple(sources))

    def chat(self, phrase: str, **values: object) -> Reply:
        """Leaves the memory alone, so that a follow-up after "thanks" still has its subject."""
        return Reply(self.say(phrase, **values), "chat", self.turn.memory)

    def answer(self, text: str, items: Sequence[Item], steps: Sequence[Action] | None = None, topic: str = "") -> Reply:
        """Shows the items, unless given other steps. Where the owner wants moves offered, these wait for a "yes"."""
        if self.moves == "offer" and (offered := actions.offer(items)):
            return self.reply(f"{text}\n\n{self.say('shall_i_show')}", "answered", offered, items, topic)
        steps = actions.show(self.site, items, self.turn.page) if steps is None else steps
        return self.reply(text, "answered", steps, items, topic)

"""Do what a model spoke of and gave no tag for. Small models answer well, and point badly."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from showround.guide import drafts
from showround.guide.actions import MAX_PLACES
from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import Turn
from showround.llm import phrases
from showround.llm.attempt import Attempt
from showround.llm.claims.statements import words_of
from showround.llm.claims.words import plain, words
from showround.llm.requested_actions import RequestedActions
from showround.search import workers
from showround.site.model import Item

CANDIDATES = 8
MAX_QUERY = 600
# How much of an answer's wording an item must hold to be its source, with and without a word of the question too.
SHARE_ON_TOPIC = 0.3
SHARE_OFF_TOPIC = 0.5
MIN_SHARED_WORDS = 2
# Items whose shares are closer than this are told apart by ranking.
CLOSE_SHARE = 0.15
# In a crowd, a reply goes without the pointing that needs ranking rather than wait for it.
MAX_WAITING = 4

_NAME = re.compile(r"\b[A-Z]\w+(?: [A-Z]\w+)+")


@dataclass(frozen=True)
class ActionInference:
    builtin: BuiltinGuide
    attempt: Attempt
    turn: Turn
    is_small_talk: bool
    is_sent: bool
    """The visitor asked to be taken somewhere."""

    async def wishes(self) -> RequestedActions:
        wishes, sentences = replace(self.attempt.wishes), self.attempt.speech.sentences
        if wishes.draft is None and not self.is_sent and drafts.wants_contact(self.turn.question):
            wishes.draft = ""
        if wishes.items or wishes.back or wishes.unknown or wishes.draft is not None or (wishes.place and self.is_sent):
            return wishes
        if not (self.is_small_talk or phrases.opens_by_declining(sentences)):
            within = self.attempt.system_prompt.places.items_in(wishes.place) if wishes.place else None
            wishes.items = await self._sources(phrases.answering_part(sentences), within)
        promise = next(filter(phrases.promises_a_move, sentences), None)
        if promise and not wishes.points_somewhere:
            await self._keep(promise, wishes)
        return wishes

    async def _sources(self, answer: str, within: Sequence[Item] | None) -> list[Item]:
        """By the answer's figures, its wording or a name in it, or else by the question alone."""
        evidence = self.attempt.evidence
        if figured := _only(self.attempt.speech.items, within):
            return figured
        said, asked = (words(plain(text)) - evidence.site_words for text in (answer, self.turn.question))
        candidates = _only(evidence.items_with(said), within)[:CANDIDATES]
        shares = {item: _share(item, said, asked) for item in candidates}
        best = max(shares.values(), default=0)
        if close := [item for item, share in shares.items() if share and share >= best - CLOSE_SHARE]:
            return [await self._likeliest(close, answer)]
        if named := _only(self._named_in(answer), within):
            return [await self._likeliest(named, answer)]
        # An answer in another language, or in other words, shares none with its source.
        is_paraphrase = len(said) >= MIN_SHARED_WORDS and within is None and workers.waiting() <= MAX_WAITING
        reply = await workers.run_in_worker(self.builtin.reply, self.turn) if is_paraphrase else None
        return list(reply.sources[:1]) if reply and reply.kind == "answered" else []

    def _named_in(self, answer: str) -> list[Item]:
        """A model that embroiders still copies a name, such as "Venezuelan Cappuccino"."""
        evidence = self.attempt.evidence
        for name in _NAME.findall(answer):
            is_telling = len(words(plain(name)) - evidence.site_words) >= MIN_SHARED_WORDS
            if is_telling and 0 < len(items := evidence.items_quoting(name)) <= MAX_PLACES:
                return items
        return []

    async def _likeliest(self, items: Sequence[Item], answer: str) -> Item:
        if len({item.content for item in items}) == 1 or workers.waiting() > MAX_WAITING:
            here = self.builtin.index.site.page(self.turn.page)
            return next((item for item in items if here and item.page == here.path), items[0])
        return next((item for item in await self._search(answer) if item in items), items[0])

    async def _keep(self, promise: str, wishes: RequestedActions) -> None:
        """The move goes to the place that the promise names, or else to what the visitor asked for."""
        places, question = self.attempt.system_prompt.places, self.turn.question
        wishes.place = places.named_in(promise) or places.named_in(question)
        wishes.back = wishes.place is None and phrases.points_back(promise)
        if not wishes.points_somewhere:
            spoken = words(plain(f"{question} {promise}"))
            wishes.items = [item for item in (await self._search(promise))[:1] if spoken & words_of(item)]

    async def _search(self, reply: str) -> list[Item]:
        query = f"{self.turn.question} {reply}"[:MAX_QUERY]
        return [hit.item for hit in await workers.run_in_worker(self.builtin.index.search, query, CANDIDATES)]


def _only(items: Sequence[Item], within: Sequence[Item] | None) -> list[Item]:
    allowed = {item.id for item in (items if within is None else within)}
    return [item for item in dict.fromkeys(items) if item.id in allowed]


def _share(item: Item, said: frozenset[str], asked: frozenset[str]) -> float:
    """How much of what was said the item holds, or 0 where that is too little to make it the source."""
    held = words_of(item)
    share = len(said & held) / len(said)
    stands_alone = share >= SHARE_OFF_TOPIC and len(said & held) >= MIN_SHARED_WORDS
    return share if stands_alone or (asked & held and share >= SHARE_ON_TOPIC) else 0

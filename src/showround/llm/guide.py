"""One turn with a model as the voice, and the built-in guide behind it."""

import threading
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing
from dataclasses import asdict, dataclass

from anyio import to_thread

from showround.guide import markdown
from showround.guide.actions import Back, Highlight, Navigate, Offer
from showround.guide.builtin import BuiltinGuide
from showround.guide.phrases import Language, understood, visitors_lang
from showround.guide.turn import Event, Finished, Reply, Step, Text, Turn
from showround.llm.attempt import Attempt, Tally
from showround.llm.chain import Model
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.food_safety.quote import advice, sites_words
from showround.llm.infer_actions import ActionInference
from showround.llm.phrases import promises_a_move
from showround.llm.prompt import request_for
from showround.llm.requested_actions import Outcome, Stage
from showround.llm.system_prompt import Character, SystemPrompt
from showround.search.workers import run_in_worker
from showround.site.model import Site

# The built-in guide's names for what a message is.
_SENDING = frozenset({"go", "show", "back", "nothing_happened"})
_SMALL_TALK = frozenset({"greeting", "thanks", "goodbye", "no", "about_me", "off_topic", "instructions", "what_else"})


class Speaker:
    """A model of the chain, with its briefing on the latest snapshot of the site."""

    def __init__(self, model: Model, character: Character) -> None:
        self.model = model
        self._character = character
        self._briefing: SystemPrompt | None = None
        self._lock = threading.Lock()

    async def system_prompt(self, site: Site, *, contact: bool) -> SystemPrompt:
        latest = self._briefing
        return latest if latest and latest.site is site else await run_in_worker(self._brief, site, contact)

    def _brief(self, site: Site, contact: bool) -> SystemPrompt:
        with self._lock:
            if self._briefing is None or self._briefing.site is not site:
                self._briefing = SystemPrompt(site, self.model.endpoint, self._character, contact=contact)
            return self._briefing


@dataclass(frozen=True)
class ModelGuide:
    builtin: BuiltinGuide
    speakers: Sequence[Speaker]
    check_claims: bool = True
    backed_up: bool = True
    """Off only to measure what a model does by itself."""

    async def stream(self, turn: Turn) -> AsyncGenerator[Event, None]:
        # Not in the ranking queue: this is quick, and a model's first words must not wait for others' ranking.
        command = (
            await to_thread.run_sync(lambda: self.builtin.command(self.builtin.understand(turn)))
            if self.backed_up
            else None
        )
        async with aclosing(_replayed(command) if command else self._by_model(turn)) as events:
            async for event in events:
                yield event

    async def _by_model(self, turn: Turn) -> AsyncGenerator[Event, None]:
        tally, attempt = Tally(), None
        for speaker in self.speakers:
            if speaker.model.is_resting:
                continue
            attempt = await self._attempt(speaker, turn)
            async with aclosing(attempt.speak(tally)) as sentences:
                async for sentence in sentences:
                    yield Text(sentence)
            if attempt.speech.fault or _only_points(attempt) or (attempt.broke_off and attempt.speech.sentences):
                break  # Another model would begin the answer again.
            if not attempt.broke_off:
                outcome = await self._outcome(attempt, turn)
                if _points_elsewhere(attempt, outcome):
                    break
                if attempt.speech.sentences or outcome.kind != "chat" or outcome.actions:
                    last_words = await self._advice(attempt, turn)
                    for event in self._finish(attempt, outcome, turn, tally, last_words):
                        yield event
                    return
        for event in _fall_back(await run_in_worker(self._instead, turn, attempt), attempt, tally):
            yield event

    def _instead(self, turn: Turn, attempt: Attempt | None) -> Reply:
        if attempt and attempt.safety and (attempt.speech.is_unsafe or attempt.safety.is_asked):
            return sites_words(self.builtin, turn, attempt.safety, attempt.wishes)
        return self.builtin.reply(turn)

    async def _advice(self, attempt: Attempt, turn: Turn) -> str:
        if attempt.safety is None or not attempt.safety.is_asked:
            return ""
        return await to_thread.run_sync(advice, self.builtin, turn, attempt.safety)

    async def _attempt(self, speaker: Speaker, turn: Turn) -> Attempt:
        index = self.builtin.index
        system_prompt = await speaker.system_prompt(index.site, contact=self.builtin.contact)
        request = await request_for(system_prompt, index, turn)
        evidence = (
            await run_in_worker(system_prompt.evidence, request.retrieved)
            if request.retrieved
            else system_prompt.evidence(())
        )
        lang = visitors_lang(turn, index)
        safety = (
            await to_thread.run_sync(FoodSafetyCheck, system_prompt.entries, turn, lang) if self.backed_up else None
        )
        return Attempt(speaker.model, system_prompt, request, evidence, turn, safety, checked=self.check_claims)

    async def _outcome(self, attempt: Attempt, turn: Turn) -> Outcome:
        builtin, wishes = self.builtin, attempt.wishes
        intent = builtin.understand(turn).intent.name
        is_sent = intent in _SENDING
        if self.backed_up:
            wishes = await ActionInference(
                builtin, attempt, turn, is_small_talk=intent in _SMALL_TALK, is_sent=is_sent
            ).wishes()
        may_move = builtin.moves == "auto" or is_sent
        stage = Stage(attempt.system_prompt.places, turn, builtin.contact, may_move, is_sent)
        return stage.outcome(wishes, attempt.speech.sentences)

    def _finish(self, attempt: Attempt, outcome: Outcome, turn: Turn, tally: Tally, last_words: str) -> Iterator[Event]:
        if not attempt.speech.sentences:
            language, *_ = understood(visitors_lang(turn, self.builtin.index)).values()
            yield Text(_caption(outcome, language))
        if last_words:
            yield Text(f"\n\n{last_words}")
        yield from outcome.actions
        promised = any(map(promises_a_move, attempt.speech.sentences))
        tally.unmade_moves += promised and not attempt.wishes.points_somewhere
        # Small talk is not remembered, so that a follow-up after "thanks" still has its subject.
        is_idle = outcome.kind == "chat" and not outcome.actions
        memory = turn.memory if is_idle else turn.memory.after(Step.of(turn.question, outcome.actions))
        yield Finished(outcome.kind, memory, outcome.sources, attempt.model.endpoint.model, **asdict(tally))


async def _replayed(reply: Reply) -> AsyncGenerator[Event, None]:
    for event in reply.events():
        yield event


def _is_on_food_safety(attempt: Attempt | None) -> bool:
    return attempt is not None and attempt.safety is not None and attempt.safety.is_asked


def _only_points(attempt: Attempt) -> bool:
    """On food safety, a dish that is lit without a word reads as "this one is fine", and [[UNKNOWN]] may be untrue."""
    wishes = attempt.wishes
    return _is_on_food_safety(attempt) and bool(wishes.items or wishes.unknown) and not attempt.speech.sentences


def _points_elsewhere(attempt: Attempt, outcome: Outcome) -> bool:
    """On food safety, a dish that the visitor did not ask about reads as a recommendation, whatever the words."""
    safety = attempt.safety
    if safety is None or not safety.is_asked:
        return False
    lit = {item for action in outcome.actions if isinstance(action, Highlight | Offer) for item in action.items}
    return any(map(safety.is_dish, lit - {*safety.asked_about(attempt.wishes.items), *safety.sought}))


def _caption(outcome: Outcome, language: Language) -> str:
    """For a model that acted without a word."""
    if outcome.kind in ("drafted", "unknown", "unsure"):
        return language.say(outcome.kind)
    if outcome.sources:
        return markdown.blockquote(outcome.sources[0].content)
    match outcome.actions[0]:
        case Navigate(page, section):
            return language.say("going", place=markdown.escape((section or page).title))
        case Back():
            return language.say("going_back")
    return language.say("shall_i_show")


def _fall_back(reply: Reply, attempt: Attempt | None, tally: Tally) -> Iterator[Event]:
    """What the model has said stays, and the built-in guide's reply follows unless it would say the same again."""
    speech = attempt.speech if attempt else None
    if speech is None or not speech.sentences:
        yield Text(reply.text)
    elif speech.fault or _is_on_food_safety(attempt) or not speech.has_said(reply):
        yield Text(f"\n\n{reply.text}")
    yield from reply.actions
    yield Finished(reply.kind, reply.memory, reply.sources, fell_back=True, **asdict(tally))

"""One turn in which a model answers, with the built-in guide as its fallback."""

import logging
import threading
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing
from dataclasses import asdict, dataclass
from functools import partial

from anyio import to_thread

from showround.guide import markdown
from showround.guide.actions import Back, Highlight, Navigate, Offer
from showround.guide.builtin import BuiltinGuide
from showround.guide.context import TurnContext
from showround.guide.turn import Event, Finished, Reply, Step, Text, Turn
from showround.llm import phrases
from showround.llm.attempt import Attempt, Usage
from showround.llm.chain import Model
from showround.llm.food_safety.quote import advice, sites_words
from showround.llm.infer_actions import with_inferred_actions
from showround.llm.prompt import request_for
from showround.llm.requested_actions import Outcome, outcome_of
from showround.llm.system_prompt import Character, SystemPrompt
from showround.search.workers import run_in_worker
from showround.site.model import Site

# Below this, the rules leave no room for the site.
MIN_PROMPT_TOKENS = 1200
_TRIAL_QUESTION = "What can I find on this site?"

logger = logging.getLogger(__name__)


class Speaker:
    """A model of the chain, with its system prompt for the latest snapshot of the site."""

    def __init__(self, model: Model, character: Character) -> None:
        self.model = model
        self._character = character
        self._latest: SystemPrompt | None = None
        self._max_tokens: int | None = None
        self._lock = threading.Lock()

    async def system_prompt(self, site: Site, *, contact: bool) -> SystemPrompt:
        latest = self._latest
        return latest if latest and latest.site is site else await run_in_worker(self._write, site, contact)

    def _write(self, site: Site, contact: bool) -> SystemPrompt:
        with self._lock:
            if self._latest is None or self._latest.site is not site:
                self._latest = SystemPrompt(
                    site, self.model.endpoint, self._character, contact=contact, max_tokens=self._max_tokens
                )
            return self._latest

    def shrink(self, refused_tokens: int) -> bool:
        """After a refusal for size, halve the prompt until the next start. False if it cannot be smaller."""
        smaller = max(MIN_PROMPT_TOKENS, refused_tokens // 2)
        if smaller < (self._max_tokens or refused_tokens):
            logger.warning(
                "Prompts for %s now hold %d tokens at most: set `prompt_tokens`.", self.model.endpoint, smaller
            )
            self._max_tokens, self._latest = smaller, None
        return smaller < refused_tokens


@dataclass(frozen=True)
class ModelGuide:
    builtin: BuiltinGuide
    speakers: Sequence[Speaker]
    check_claims: bool = True
    backed_up: bool = True
    """Off only to measure what a model does by itself."""

    async def stream(self, turn: Turn) -> AsyncGenerator[Event, None]:
        # Not in the ranking pool: this is quick, and a model's first words must not wait for others' searches.
        context, command = await to_thread.run_sync(self._understand, turn)
        if command:
            for event in command.events():
                yield event
            return
        async with aclosing(self._by_model(context)) as events:
            async for event in events:
                yield event

    def _understand(self, turn: Turn) -> tuple[TurnContext, Reply | None]:
        context = self.builtin.understand(turn)
        return context, self.builtin.command(context) if self.backed_up else None

    async def _by_model(self, context: TurnContext) -> AsyncGenerator[Event, None]:
        usage, attempt, speakers = Usage(), None, list(self.speakers)
        while speakers:
            speaker = speakers.pop(0)
            if speaker.model.is_resting:
                continue
            attempt = await self._attempt(speaker, context)
            async with aclosing(attempt.speak(usage)) as sentences:
                async for sentence in sentences:
                    yield Text(sentence)
            if _only_points(attempt) or (attempt.has_failed and (attempt.reply.withheld or attempt.reply.sentences)):
                break  # Another model would begin the answer again.
            if attempt.has_failed:
                if attempt.error and attempt.error.blame == "size" and speaker.shrink(attempt.size):
                    speakers.insert(0, speaker)
                continue
            requested = await with_inferred_actions(attempt) if self.backed_up else attempt.requested
            outcome = outcome_of(requested, attempt.reply.sentences, context, attempt.system_prompt.places)
            if _points_elsewhere(attempt, outcome):
                break
            if attempt.reply.sentences or outcome.kind != "chat" or outcome.actions:
                for event in _finish(attempt, outcome, usage, await _last_words(attempt)):
                    yield event
                return
        reply = await run_in_worker(self._fallback, context, attempt)
        yield Text(f"\n\n{reply.text}" if attempt and attempt.reply.sentences else reply.text)
        for action in reply.actions:
            yield action
        cause = attempt.cause if attempt else self.speakers[0].model.rest_cause
        yield Finished(reply.kind, reply.memory, reply.sources, fell_back=True, fallback_cause=cause, **asdict(usage))

    async def _attempt(self, speaker: Speaker, context: TurnContext) -> Attempt:
        system_prompt = await speaker.system_prompt(context.site, contact=context.contact)
        request = await request_for(system_prompt, context)
        begin = partial(Attempt, checked=self.check_claims, guards_food=self.backed_up)
        return await to_thread.run_sync(begin, speaker.model, system_prompt, request, context)

    def _fallback(self, context: TurnContext, attempt: Attempt | None) -> Reply:
        if attempt and attempt.safety and (attempt.reply.is_unsafe or attempt.safety.question.is_asked):
            return sites_words(self.builtin, context, attempt.safety, attempt.requested)
        return self.builtin.answer(context).reply


async def try_out(builtin: BuiltinGuide, speaker: Speaker) -> tuple[bool, str]:
    """Take one real turn. Whether the model answered, and a sentence for the owner."""
    guide, endpoint = ModelGuide(builtin, [speaker], check_claims=False, backed_up=False), speaker.model.endpoint
    started = time.monotonic()
    [end] = [event async for event in guide.stream(Turn(_TRIAL_QUESTION)) if isinstance(event, Finished)]
    tokens = f"{end.prompt_tokens:,} prompt tokens ({end.cached_tokens:,} cached) and {end.reply_tokens:,} reply tokens"
    if end.fell_back:
        cause = end.fallback_cause.removeprefix(f"{endpoint.model}: ")
        return False, f"{endpoint} failed{f' after {tokens}' if end.prompt_tokens else ''}: {cause}"
    return True, f"{endpoint} answered in {time.monotonic() - started:.1f} s, with {tokens}."


def _only_points(attempt: Attempt) -> bool:
    """On food safety, a dish that is lit without a word reads as "this one is fine", and [[UNKNOWN]] may be untrue."""
    requested, is_asked = attempt.requested, attempt.safety is not None and attempt.safety.question.is_asked
    return is_asked and bool(requested.items or requested.unknown) and not attempt.reply.sentences


def _points_elsewhere(attempt: Attempt, outcome: Outcome) -> bool:
    """On food safety, a dish that the visitor did not ask about reads as a recommendation, whatever the words."""
    safety = attempt.safety
    if safety is None or not safety.question.has_need:
        return False
    lit = {item for action in outcome.actions if isinstance(action, Highlight | Offer) for item in action.items}
    return any(
        item in safety.menu.dishes and not safety.meets_the_need(item) for item in lit - {*safety.question.dishes}
    )


async def _last_words(attempt: Attempt) -> str:
    if attempt.safety and attempt.safety.question.wants_advice:
        return await to_thread.run_sync(advice, attempt.context, attempt.safety, "".join(attempt.reply.sentences))
    return phrases.broke_off(attempt.context.lang) if attempt.is_cut_short else ""


def _finish(attempt: Attempt, outcome: Outcome, usage: Usage, last_words: str) -> Iterator[Event]:
    turn, sentences = attempt.context.turn, attempt.reply.sentences
    if not sentences:
        yield Text(_caption(outcome, attempt.context))
    if last_words:
        yield Text(f"\n\n{last_words}")
    yield from outcome.actions
    usage.unmade_moves += any(map(phrases.promises_a_move, sentences)) and not attempt.requested.points_somewhere
    # Small talk is not remembered, so that a follow-up after "thanks" still has its subject.
    is_idle = outcome.kind == "chat" and not outcome.actions
    memory = turn.memory if is_idle else turn.memory.after(Step.of(turn.question, outcome.actions))
    yield Finished(outcome.kind, memory, outcome.sources, attempt.model.endpoint.model, **asdict(usage))


def _caption(outcome: Outcome, context: TurnContext) -> str:
    """For a model that acted without a word."""
    if outcome.kind in ("drafted", "unknown", "unsure"):
        return context.say(outcome.kind)
    if outcome.sources:
        return markdown.blockquote(outcome.sources[0].content)
    match outcome.actions[0]:
        case Navigate(page, section):
            return context.say("going", place=markdown.escape((section or page).title))
        case Back():
            return context.say("going_back")
    return context.say("shall_i_show")

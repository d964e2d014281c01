"""One model's try at one turn: a call, and another where it named nothing real or has yet to speak."""

import logging
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from anyio import to_thread

from showround.guide.turn import Turn
from showround.llm.chain import Model
from showround.llm.claims.check import ClaimCheck
from showround.llm.claims.evidence import Evidence
from showround.llm.client import Prompt
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.links import Links
from showround.llm.phrases import is_lead_in
from showround.llm.places import nearest
from showround.llm.prompt import Request, continued
from showround.llm.reply_filter import ReplyFilter
from showround.llm.requested_actions import RequestedActions
from showround.llm.stream import Completion, Json, ModelError, ToolCall
from showround.llm.system_prompt import SystemPrompt
from showround.llm.tags import NAV, Tag, as_data, tag_of, tags_in
from showround.site.model import Item

# About 300 tokens of ids, which a local server's window still has room for.
MAX_LISTED_IDS = 40
MAX_WRONG_IDS = 5

logger = logging.getLogger(__name__)

# A tool call with wrong ids, the corrected call, and the words.
MAX_CALLS = 3

Result = TypeVar("Result")


def next_messages(system_prompt: SystemPrompt, items: Sequence[Item], completion: Completion, error: str) -> list[Json]:
    if not completion.tool_calls:
        again = f"{error} Reply with the corrected tag alone, or with [[UNKNOWN]]."
        return [{"role": "assistant", "content": completion.text}, {"role": "user", "content": again}]
    calls = [call.as_sent() for call in completion.tool_calls]
    results = [
        {"role": "tool", "tool_call_id": call.id, "content": _result(system_prompt, items, call)}
        for call in completion.tool_calls
    ]
    return [{"role": "assistant", "content": completion.text or None, "tool_calls": calls}, *results]


def no_such_ids(system_prompt: SystemPrompt, items: Sequence[Item], wrong: Sequence[str], *, moving: bool) -> str:
    valid = system_prompt.place_ids(items) if moving or not items else [item.id for item in items]
    named = as_data(", ".join(name[:80] for name in wrong[:MAX_WRONG_IDS]))
    return f"Error: no such id: {named}. Valid ids: {', '.join(nearest(wrong, valid, MAX_LISTED_IDS))}."


def _result(system_prompt: SystemPrompt, items: Sequence[Item], call: ToolCall) -> str:
    tag = tag_of(call)
    if tag is None:
        return "Error: there is no such tool, or its arguments are not as its schema says."
    wishes = RequestedActions()
    wishes.add([tag], system_prompt.places)
    if wishes.invented and not wishes.points_somewhere:
        return no_such_ids(system_prompt, items, wishes.invented, moving=tag.name == NAV)
    if wishes.draft:
        return "The visitor sees the draft, which is not sent. Now tell them so."
    return "Done. Now reply to the visitor."


@dataclass
class Tally:
    """What a turn cost and what had to be caught, over every model that was tried."""

    prompt_tokens: int = 0
    reply_tokens: int = 0
    invented_ids: int = 0
    unmade_moves: int = 0
    withheld_claims: int = 0


class Attempt:
    def __init__(
        self,
        model: Model,
        system_prompt: SystemPrompt,
        request: Request,
        evidence: Evidence,
        turn: Turn,
        safety: FoodSafetyCheck | None,
        *,
        checked: bool,
    ) -> None:
        self.model = model
        self.system_prompt = system_prompt
        self.evidence = evidence
        self.safety = safety
        self.wishes = RequestedActions()
        self.broke_off = False
        self._prompt = request.prompt
        self._items: Sequence[Item] = (*system_prompt.standing, *request.retrieved)
        self._turn = turn
        self._links = Links(system_prompt.places, turn.page)
        self.speech = ReplyFilter(self._links, ClaimCheck(evidence, turn), safety, enforced=checked)

    async def speak(self, tally: Tally) -> AsyncGenerator[str, None]:
        """Yields what the visitor may read. Afterwards `wishes` holds what the model asked for."""
        async with aclosing(self._calls(tally)) as sentences:
            async for sentence in sentences:
                yield sentence
        for sentence in self.speech.release():
            yield sentence

    async def _calls(self, tally: Tally) -> AsyncGenerator[str, None]:
        prompt, corrected = self._prompt, False
        for _ in range(MAX_CALLS):
            completion = Completion()
            try:
                async with aclosing(self._call(prompt, completion)) as sentences:
                    async for sentence in sentences:
                        yield sentence
            except ModelError:
                self.speech.drop_held()
                self.broke_off = prompt is self._prompt or not (self._has_spoken or self.wishes.points_somewhere)
                return
            finally:
                tally.prompt_tokens += completion.prompt_tokens
                tally.reply_tokens += completion.reply_tokens
            if self.speech.fault:
                tally.withheld_claims += 1
                logger.info("A sentence of %s was withheld: %s", self.model.endpoint.model, self.speech.fault)
                if self.speech.is_unsafe:
                    await self._checked(partial(self._take_tags, completion, tally))
                return
            error = await self._checked(partial(self._take_tags, completion, tally))
            must_correct = bool(error) and not corrected
            owes_words = bool(completion.tool_calls) and not self._has_spoken
            if self.speech.is_looping or not (must_correct or owes_words):
                return
            corrected = corrected or must_correct
            prompt = continued(prompt, next_messages(self.system_prompt, self._items, completion, error))
            self.speech.begin(muted=self._has_spoken or (bool(self.speech.sentences) and not completion.tool_calls))

    @property
    def _has_spoken(self) -> bool:
        return not all(map(is_lead_in, self.speech.sentences))

    async def _call(self, prompt: Prompt, completion: Completion) -> AsyncGenerator[str, None]:
        async with aclosing(self.model.stream(prompt, completion)) as chunks:
            async for chunk in chunks:
                for sentence in await self._checked(partial(_all, self.speech.feed(chunk))):
                    yield sentence
                if self.speech.has_stopped:
                    break
        ending = self.speech.end(cut_off=completion.finish_reason == "length")
        for sentence in await self._checked(partial(_all, ending)):
            yield sentence

    async def _checked(self, step: Callable[[], Result]) -> Result:
        """On a site that serves food, a sentence in a new language loads a word list: too slow for the event loop."""
        return await to_thread.run_sync(step) if self.system_prompt.entries.menu.serves_food else step()

    def _take_tags(self, completion: Completion, tally: Tally) -> str:
        """The error for the model, where it tried to point and nothing that it named is real."""
        called = [tag for call in completion.tool_calls if (tag := tag_of(call))]
        tags = [tag for tag in (*self.speech.tags, *called) if not self._is_planted(tag)]
        wishes = self.wishes
        wishes.invented = []
        wishes.add(tags, self.system_prompt.places)
        wrong = list(wishes.invented)
        wishes.add(self._links.tags, self.system_prompt.places)
        if wishes.draft and self.safety and not self.safety.allows_draft(wishes.draft):
            wishes.draft = ""  # The card then holds the visitor's own words.
        self._links.tags.clear()
        tally.invented_ids += len(wishes.invented)
        if wishes.points_somewhere or wishes.unknown or not wrong:
            return ""
        return no_such_ids(self.system_prompt, self._items, wrong, moving=all(tag.name == NAV for tag in tags))

    def _is_planted(self, tag: Tag) -> bool:
        """The prompt shows such a tag broken, but a willing model may mend it."""
        texts = (self._turn.question, *(item.content for item in self._items))
        return any(tag in tags_in(text) for text in texts if "[" in text)


def _all(sentences: Iterator[str]) -> list[str]:
    return list(sentences)

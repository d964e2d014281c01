"""One model's try at one turn: a call, and another where it erred or has yet to speak."""

import logging
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

from anyio import to_thread

from showround.guide.context import TurnContext
from showround.llm.chain import Model
from showround.llm.client import Prompt
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.grounding.check import GroundingCheck
from showround.llm.grounding.evidence import Evidence
from showround.llm.links import Links
from showround.llm.places import nearest
from showround.llm.prompt import Request, continued
from showround.llm.reply_filter import ReplyFilter
from showround.llm.requested_actions import RequestedActions
from showround.llm.stream import Completion, Json, ModelError, ToolCall
from showround.llm.system_prompt import SystemPrompt
from showround.llm.tags import NAV, Tag, as_data, tag_of, tags_in
from showround.site.model import Item

# A tool call with wrong ids, the corrected call, and the words.
MAX_CALLS = 3
# About 300 tokens of ids, which a local server's window still has room for.
MAX_LISTED_IDS = 40
MAX_WRONG_IDS = 5

_WITHHELD = (
    "Error: the visitor did not see that reply, because {fault}. "
    "Answer again from the site alone. If it has no answer, write that the site doesn't say, and add [[UNKNOWN]]."
)

logger = logging.getLogger(__name__)


@dataclass
class Usage:
    """What a turn cost and what had to be caught, over every model that was tried."""

    prompt_tokens: int = 0
    cached_tokens: int = 0
    reply_tokens: int = 0
    invented_ids: int = 0
    unmade_moves: int = 0
    withheld_claims: int = 0


class Attempt:
    """Making one may load a word list, so do it in a thread."""

    def __init__(
        self,
        model: Model,
        system_prompt: SystemPrompt,
        request: Request,
        context: TurnContext,
        *,
        checked: bool,
        guards_food: bool,
    ) -> None:
        self.model = model
        self.system_prompt = system_prompt
        self.context = context
        self.evidence: Evidence = system_prompt.evidence(request.retrieved)
        self.safety = FoodSafetyCheck(system_prompt.menu, context.turn, context.lang) if guards_food else None
        self.requested = RequestedActions()
        self.has_failed = False
        """The model gave no answer: its call failed first, or its main claim was withheld."""
        self.error: ModelError | None = None
        self.is_cut_short = False
        """The answer broke off, or ended at the token limit."""
        self.size = min(request.prompt.tokens, system_prompt.budget)
        """The prompt's tokens, less any that a long question added beyond the budget."""
        self._prompt = request.prompt
        self._items: Sequence[Item] = (*system_prompt.standing, *request.retrieved)
        self._links = Links(system_prompt.places, context.turn.page)
        grounding = partial(GroundingCheck, self.evidence, context)
        self.reply = ReplyFilter(self._links, grounding, self.safety, enforced=checked)

    @property
    def cause(self) -> str:
        """Why its answer was not used, for the owner."""
        withheld = self.reply.fault and f"its reply was withheld, because {self.reply.fault}"
        return f"{self.model.endpoint.model}: {self.error or withheld or 'it gave no answer that could be shown'}"

    async def speak(self, usage: Usage) -> AsyncGenerator[str, None]:
        """Yields what the visitor may read. Afterwards `requested` holds what the model asked for."""
        async with aclosing(self._calls(usage)) as sentences:
            async for sentence in sentences:
                yield sentence
        for sentence in self.reply.release():
            yield sentence
        usage.withheld_claims += bool(self.reply.withheld)
        for fault in self.reply.withheld:
            logger.info("A sentence of %s was withheld: %s", self.model.endpoint.model, fault)

    async def _calls(self, usage: Usage) -> AsyncGenerator[str, None]:
        prompt, corrected, reply = self._prompt, False, self.reply
        for calls_left in reversed(range(MAX_CALLS)):
            completion, had_answered = Completion(), reply.has_answered
            try:
                async with aclosing(self._call(prompt, completion)) as sentences:
                    async for sentence in sentences:
                        yield sentence
            except ModelError as failure:
                self.error = failure
            finally:
                usage.prompt_tokens += completion.prompt_tokens
                usage.cached_tokens += completion.cached_tokens
                usage.reply_tokens += completion.reply_tokens
            error, ready = await to_thread.run_sync(self._settle, completion, usage)
            for sentence in ready:
                yield sentence
            if self.error or completion.finish_reason == "length":
                reply.drop_held()
                self.is_cut_short = reply.has_answered and not had_answered
                self.has_failed = not (
                    reply.has_answered or (prompt is not self._prompt and self.requested.points_somewhere)
                )
                return
            if reply.fault and (corrected or reply.is_unsafe or not calls_left):
                self.has_failed = True
                return
            owes_words = bool(completion.tool_calls) and not reply.has_answered
            if not (reply.fault or (error and not corrected) or owes_words):
                return
            corrected = corrected or bool(error or reply.fault)
            prompt = continued(prompt, self._follow_up(completion, error))
            if reply.fault:
                self.requested = RequestedActions()
            has_spoken = reply.has_answered or (bool(reply.sentences) and not completion.tool_calls)
            reply.begin(muted=has_spoken and not reply.fault)

    async def _call(self, prompt: Prompt, completion: Completion) -> AsyncGenerator[str, None]:
        async with aclosing(self.model.stream(prompt, completion)) as chunks:
            async for chunk in chunks:
                for sentence in await self._checked(self.reply.split(chunk)):
                    yield sentence
                if self.reply.has_stopped:
                    break
        for sentence in await self._checked(self.reply.split_rest(cut_off=completion.finish_reason == "length")):
            yield sentence

    async def _checked(self, sentences: Sequence[str]) -> list[str]:
        # Not in the ranking pool: a model's words must not wait for other visitors' searches.
        return await to_thread.run_sync(self.reply.check, sentences) if sentences else []

    def _settle(self, completion: Completion, usage: Usage) -> tuple[str, list[str]]:
        """The error in a call's tags, and the sentences that waited for them."""
        error = self._take_tags(completion, usage)
        requested, places = self.requested, self.system_prompt.places
        cited = [*requested.items, *(places.items_in(requested.place) if requested.place else ())]
        return error, self.reply.settle(cited)

    def _take_tags(self, completion: Completion, usage: Usage) -> str:
        """The error for the model, where it tried to point and nothing that it named is real."""
        called = [tag for call in completion.tool_calls if (tag := tag_of(call))]
        tags = [tag for tag in (*self.reply.tags, *called) if not self._is_planted(tag)]
        requested = self.requested
        requested.invented = []
        requested.add(tags, self.system_prompt.places)
        wrong = list(requested.invented)
        requested.add(self._links.tags, self.system_prompt.places)
        if requested.draft and self.safety and not self.safety.allows_draft(requested.draft):
            requested.draft = ""  # The card then holds the visitor's own words.
        self._links.tags.clear()
        usage.invented_ids += len(requested.invented)
        if requested.points_somewhere or requested.unknown or not wrong:
            return ""
        return self._no_such_ids(wrong, moving=all(tag.name == NAV for tag in tags))

    def _is_planted(self, tag: Tag) -> bool:
        """The prompt shows such a tag broken, but a willing model may mend it."""
        texts = (self.context.turn.question, *(item.content for item in self._items))
        return any(tag in tags_in(text) for text in texts if "[" in text)

    def _follow_up(self, completion: Completion, error: str) -> list[Json]:
        """The messages that ask for another call."""
        said: Json = {"role": "assistant", "content": completion.text or None}
        if self.reply.fault:
            return [said, {"role": "user", "content": _WITHHELD.format(fault=as_data(self.reply.fault))}]
        if not completion.tool_calls:
            again = f"{error} Reply with the corrected tag alone, or with [[UNKNOWN]]."
            return [said | {"content": completion.text}, {"role": "user", "content": again}]
        calls = completion.tool_calls
        results = [{"role": "tool", "tool_call_id": call.id, "content": self._result(call)} for call in calls]
        return [said | {"tool_calls": [call.as_sent() for call in calls]}, *results]

    def _result(self, call: ToolCall) -> str:
        tag = tag_of(call)
        if tag is None:
            return "Error: there is no such tool, or its arguments are not as its schema says."
        requested = RequestedActions()
        requested.add([tag], self.system_prompt.places)
        if requested.invented and not requested.points_somewhere:
            return self._no_such_ids(requested.invented, moving=tag.name == NAV)
        if requested.draft:
            return "The visitor sees the draft, which is not sent. Now tell them so."
        return "Done. Now reply to the visitor."

    def _no_such_ids(self, wrong: Sequence[str], *, moving: bool) -> str:
        items = self._items
        valid = (
            self.system_prompt.place_ids(items)
            if moving or not items
            else list(map(self.system_prompt.places.alias, items))
        )
        named = as_data(", ".join(name[:80] for name in wrong[:MAX_WRONG_IDS]))
        return f"Error: no such id: {named}. Valid ids: {', '.join(nearest(wrong, valid, MAX_LISTED_IDS))}."

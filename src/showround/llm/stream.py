"""Read a streamed chat completion, in all the shapes that servers give it."""

import asyncio
import json
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, Field, JsonValue

from showround.config.secrets import redact

if TYPE_CHECKING:
    import aiohttp

MAX_REASON = 300

Blame = Literal["request", "endpoint", "overload", "size"]

MAX_LINE_BYTES = 1_000_000

_TOO_LONG = re.compile(r"context[ _](length|size|window)|prompt is too long", re.IGNORECASE)

Json = dict[str, Any]


class ModelError(Exception):
    """The message is for the owner's log, never for a visitor."""

    def __init__(self, reason: str, blame: Blame = "endpoint", *, billed: bool = True, retry_after: int = 0) -> None:
        printable = "".join(letter if letter.isprintable() else " " for letter in redact(reason)[:MAX_REASON])
        super().__init__(" ".join(printable.split()))
        self.blame = blame
        self.billed = billed
        """Whether the provider may have charged for the prompt."""
        self.retry_after = retry_after


def refusal(status: int, body: str, retry_after: str) -> ModelError:
    reason = f"HTTP {status}: {body}"
    if status == 429:
        return ModelError(
            reason, "overload", billed=False, retry_after=int(retry_after) if retry_after.isdecimal() else 0
        )
    if status == 413 or (status == 400 and _TOO_LONG.search(body)):
        return ModelError(reason, "size", billed=False)
    # Moderation answers 400 or 403, and one visitor's words must not take the model from everyone.
    return ModelError(reason, "request" if status in (400, 403, 422) else "endpoint", billed=False)


class Events:
    """One timer serves many reads: a timeout around each word costs more than parsing the word does."""

    def __init__(self, content: "aiohttp.StreamReader") -> None:
        self._content = content
        self._loop = asyncio.get_running_loop()
        self._rest = b""
        self._deadline: float | None = None
        """None between reads, so that time spent on a slow visitor is not held against the model."""
        self._timer: asyncio.TimerHandle | None = None

    async def read(self, deadline: float) -> list[bytes] | None:
        """The data of all that have arrived, each one line; None at the end. Raises `TimeoutError` at `deadline`."""
        self._deadline = deadline
        if self._timer is None or self._timer.when() > deadline:
            self.close()
            self._timer = self._loop.call_at(deadline, self._check)
        try:
            block = await self._content.readany()
        finally:
            self._deadline = None
        if not block:
            return None
        *lines, self._rest = (self._rest + block).split(b"\n")
        if len(self._rest) > MAX_LINE_BYTES:
            raise ModelError("it sent a line with no end")
        return [data for line in lines if line.startswith(b"data:") and (data := line[5:].strip())]

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _check(self) -> None:
        self._timer = None
        if self._deadline is None:
            return
        if self._loop.time() < self._deadline:
            self._timer = self._loop.call_at(self._deadline, self._check)
        else:
            self._content.set_exception(TimeoutError())


class _Function(BaseModel):
    name: str | None = None
    arguments: JsonValue = None


class _CallPart(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None
    extra_content: JsonValue = None


class _ContentPart(BaseModel):
    text: str = ""


class _Delta(BaseModel):
    content: str | list[_ContentPart] | None = None
    reasoning: JsonValue = None
    reasoning_content: JsonValue = None
    tool_calls: list[_CallPart] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _PromptDetails(BaseModel):
    cached_tokens: int | None = Field(default=None, ge=0)


class _Usage(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0)
    completion_tokens: int | None = Field(default=None, ge=0)
    total_tokens: int | None = None
    prompt_tokens_details: _PromptDetails | None = None


class _GroqExtras(BaseModel):
    usage: _Usage | None = None


class Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    x_groq: _GroqExtras | None = None
    error: JsonValue = None


@dataclass
class ToolCall:
    id: str
    name: str = ""
    arguments: str = ""
    index: int | None = None
    extra_content: JsonValue = None
    """Gemini's signature, without which it refuses the next round."""

    def as_sent(self) -> Json:
        call: Json = {"id": self.id, "type": "function", "function": {"name": self.name, "arguments": self.arguments}}
        return call if self.extra_content is None else call | {"extra_content": self.extra_content}


class Completion:
    """Everything that one call has brought so far."""

    def __init__(self) -> None:
        self.text = ""
        self.tool_calls: list[ToolCall] = []
        self.finish_reason: str | None = None
        self.characters = 0
        """Of text, reasoning and arguments together. Chunks that add none are no sign of life."""
        self.has_reasoning = False
        """Some came in a field of its own."""
        self.prompt_tokens = 0
        self.cached_tokens = 0
        """Those of the prompt that the provider read from its cache."""
        self.reply_tokens = 0

    def add(self, chunk: Chunk) -> str:
        """Take in a chunk, and return the text in it."""
        usage = chunk.usage or (chunk.x_groq and chunk.x_groq.usage)
        if usage:
            # Gemini repeats running totals in every chunk, and counts reasoning only in the total.
            self.prompt_tokens = usage.prompt_tokens or 0
            self.cached_tokens = (usage.prompt_tokens_details or _PromptDetails()).cached_tokens or 0
            self.reply_tokens = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - self.prompt_tokens)
        if not chunk.choices:
            return ""
        choice = chunk.choices[0]
        self.finish_reason = choice.finish_reason or self.finish_reason
        return self._add_delta(choice.delta) if choice.delta else ""

    def _add_delta(self, delta: _Delta) -> str:
        for part in delta.tool_calls or ():
            self._add_call_part(part)
        content = delta.content or ""
        text = content if isinstance(content, str) else "".join(part.text for part in content)
        self.text += text
        reasoning = str(delta.reasoning or delta.reasoning_content or "")
        self.has_reasoning |= bool(reasoning)
        self.characters += len(text) + len(reasoning)
        return text

    def _add_call_part(self, part: _CallPart) -> None:
        function = part.function or _Function()
        call = self._call_for(part, function)
        arguments = function.arguments or ""
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        call.name = call.name or function.name or ""
        call.arguments += text
        call.extra_content = call.extra_content or part.extra_content
        self.characters += len(text) + len(function.name or "")

    def _call_for(self, part: _CallPart, function: _Function) -> ToolCall:
        """Some servers give every call index 0, or no index, so a new id always starts a new call."""
        for call in reversed(self.tool_calls):
            if part.id == call.id:
                return call
            if not part.id and part.index in (None, call.index):
                if function.name and call.name and call.arguments.rstrip().endswith("}"):
                    break
                return call
        self.tool_calls.append(ToolCall(part.id or f"call_{len(self.tool_calls)}", index=part.index))
        return self.tool_calls[-1]

"""Translate to and from Anthropic's Messages API. Its OpenAI-compatible layer has no prompt caching."""

import json
from collections.abc import Iterator

from pydantic import BaseModel, JsonValue

from showround.llm.stream import Chunk, Completion, Json

_FINISH_REASONS = {"max_tokens": "length", "model_context_window_exceeded": "length", "refusal": "content_filter"}


def messages_body(body: Json) -> Json:
    """The cache covers the tools and the system prompt. The API joins neighbouring messages of one role."""
    system, *messages = body["messages"]
    cached = [{"type": "text", "text": system["content"], "cache_control": {"type": "ephemeral"}}]
    turns = [
        {"role": "assistant" if message["role"] == "assistant" else "user", "content": blocks}
        for message in messages
        if (blocks := list(_blocks(message)))
    ]
    tools = [
        {"name": each["name"], "description": each["description"], "input_schema": each["parameters"]}
        for each in (tool["function"] for tool in body.get("tools", ()))
    ]
    return body | {"system": cached, "messages": turns} | ({"tools": tools} if tools else {})


def _blocks(message: Json) -> Iterator[Json]:
    if message["role"] == "tool":
        yield {"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": message["content"]}
    elif (message["content"] or "").strip():
        yield {"type": "text", "text": message["content"]}
    for call in message.get("tool_calls", ()):
        name, arguments = call["function"]["name"], call["function"]["arguments"]
        yield {"type": "tool_use", "id": call["id"], "name": name, "input": _object(arguments)}


def _object(arguments: str) -> Json:
    try:
        read = json.loads(arguments)
    except ValueError:
        return {}  # The call's result tells the model that they could not be read.
    return read if isinstance(read, dict) else {}


class _Usage(BaseModel):
    input_tokens: int | None = None
    """Only those that the cache neither gave nor took."""
    cache_creation_input_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    output_tokens: int | None = None


class _Part(BaseModel):
    """The fields that matter of a message, a content block or a delta."""

    id: str | None = None
    name: str | None = None
    text: str | None = None
    thinking: str | None = None
    partial_json: str | None = None
    stop_reason: str | None = None
    usage: _Usage | None = None


class _Event(BaseModel):
    index: int | None = None
    message: _Part | None = None
    content_block: _Part | None = None
    delta: _Part | None = None
    usage: _Usage | None = None
    error: JsonValue = None


def chunk_of(data: bytes, completion: Completion) -> Chunk:
    """An event as a chat completion's chunk. The last one need not repeat the prompt's tokens."""
    event = _Event.model_validate_json(data)
    part = event.message or event.content_block or event.delta or _Part()
    delta: Json = {"content": part.text, "reasoning": part.thinking}
    if part.name or part.partial_json:
        function = {"name": part.name, "arguments": part.partial_json}
        delta["tool_calls"] = [{"index": event.index, "id": part.id, "function": function}]
    reason = _FINISH_REASONS.get(part.stop_reason or "", part.stop_reason)
    chunk: Json = {"choices": [{"delta": delta, "finish_reason": reason}], "error": event.error}
    if usage := event.usage or part.usage:
        parts = (usage.input_tokens, usage.cache_creation_input_tokens, usage.cache_read_input_tokens)
        chunk["usage"] = {
            "prompt_tokens": max(completion.prompt_tokens, sum(filter(None, parts))),
            "completion_tokens": usage.output_tokens,
            "prompt_tokens_details": {"cached_tokens": usage.cache_read_input_tokens or completion.cached_tokens},
        }
    return Chunk.model_validate(chunk)

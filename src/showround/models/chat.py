"""One streamed request to an OpenAI-compatible endpoint."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, closing, suppress
from dataclasses import dataclass

import aiohttp
from pydantic import ValidationError

from showround.models.chunks import Chunk, Completion, Json
from showround.models.connection import SOCKS_ERRORS, Session
from showround.models.endpoint import Endpoint
from showround.models.events import Events
from showround.models.failure import ModelError, refusal

# No tokenizer averages more, so a longer reply comes from a server that ignores the limit.
MAX_CHARACTERS_PER_TOKEN = 8
# Reading on past [DONE] frees the connection for the next turn, which is worth only a short wait.
DRAIN_SECONDS = 0.1
MAX_COMPLAINT_BYTES = 10_000

_UNSUPPORTED = re.compile(r"unsupported|not supported|unknown|unrecogni[sz]ed|not permitted", re.IGNORECASE)


@dataclass(frozen=True)
class Prompt:
    messages: Sequence[Json]
    tokens: int
    """An estimate, tools included."""
    tools: Sequence[Json] = ()


class Chat:
    """Talks to one endpoint, and remembers which parameters it has refused."""

    def __init__(self, session: Session, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._client = session.to(endpoint)
        self._token_limit = endpoint.preset.token_limit
        self._asks_for_usage = endpoint.preset.asks_for_usage

    def body(self, prompt: Prompt) -> Json:
        """No `tool_choice` and no sampling parameters: there is a server that refuses each."""
        settings = self.endpoint.settings
        body: Json = {**settings.parameters, "model": self.endpoint.model, "messages": prompt.messages, "stream": True}
        body[self._token_limit] = settings.reply_tokens
        if self._asks_for_usage:
            body["stream_options"] = {"include_usage": True}
        if prompt.tools:
            body["tools"] = prompt.tools
        return body

    async def stream(self, prompt: Prompt, completion: Completion) -> AsyncGenerator[str, None]:
        """Yield the reply's text and gather the rest in `completion`. Closing the generator ends the request."""
        deadline = asyncio.get_running_loop().time() + self.endpoint.settings.first_token_timeout
        try:
            async with asyncio.timeout_at(deadline):
                response = await self._open(prompt)
            async with response:
                with closing(Events(response.content)) as events:
                    async with aclosing(self._read(events, completion, deadline)) as texts:
                        async for text in texts:
                            yield text
        except aiohttp.ConnectionTimeoutError:
            raise ModelError("no connection in `connect_timeout`", "overload", billed=False) from None
        except TimeoutError:
            reason = "it stalled for `stall_timeout`" if completion.characters else "no reply in `first_token_timeout`"
            raise ModelError(reason, "overload") from None
        except aiohttp.ClientConnectorError as error:
            raise ModelError(f"no connection could be made ({error.os_error})", billed=False) from None
        except SOCKS_ERRORS as error:
            raise ModelError(f"the proxy made no connection ({type(error).__name__})", billed=False) from None
        except aiohttp.ClientError as error:
            # Its text may quote the address, with any secret in that.
            raise ModelError(f"the reply broke off ({type(error).__name__})") from None
        except ValidationError:
            raise ModelError("it sent something that is not a chat completion") from None

    async def _open(self, prompt: Prompt) -> aiohttp.ClientResponse:
        # The request as it is, and again for each of the two parameters that a server may refuse.
        for _ in range(3):
            body = self.body(prompt)
            response = await self._client.post(
                self.endpoint.url("chat/completions"),
                # ASCII escapes carry even a lone surrogate from a visitor's message.
                data=json.dumps(body, separators=(",", ":")).encode(),
                headers={**self.endpoint.headers, "Content-Type": "application/json"},
                timeout=aiohttp.ClientTimeout(connect=self.endpoint.settings.connect_timeout),
                allow_redirects=False,
            )
            if response.status == 200:
                return response
            async with response:
                complaint = (await response.content.read(MAX_COMPLAINT_BYTES)).decode(errors="replace")
            if response.status not in (400, 422) or not self._adapt(body, complaint):
                break
        raise refusal(response.status, complaint, response.headers.get("Retry-After", ""))

    def _adapt(self, body: Json, complaint: str) -> bool:
        """Servers disagree on two parameters, and name the one that they refuse."""
        if '"messages"' in complaint:
            return False  # It only quotes the whole request.
        if "stream_options" in body and "stream_options" in complaint:
            self._asks_for_usage = False
            return True
        for sent, other in (("max_tokens", "max_completion_tokens"), ("max_completion_tokens", "max_tokens")):
            if sent in body and sent in complaint and _UNSUPPORTED.search(complaint):
                self._token_limit = other
                return True
        return False

    async def _read(self, events: Events, completion: Completion, deadline: float) -> AsyncGenerator[str, None]:
        settings, clock = self.endpoint.settings, asyncio.get_running_loop().time
        while True:
            arrived = await events.read(deadline)
            if arrived is None:
                if completion.finish_reason is None:
                    raise ModelError("the reply broke off" if completion.characters else "it sent no event stream")
                return
            before = completion.characters
            for data in arrived:
                if data == b"[DONE]":
                    with suppress(TimeoutError, aiohttp.ClientError):
                        await events.read(clock() + DRAIN_SECONDS)
                    return
                if text := _take(data, completion):
                    yield text
                if completion.characters > settings.reply_tokens * MAX_CHARACTERS_PER_TOKEN:
                    completion.finish_reason = "length"
                    return
            if completion.characters > before:
                deadline = clock() + settings.stall_timeout


def _take(data: bytes, completion: Completion) -> str:
    chunk = Chunk.model_validate_json(data)
    text = completion.add(chunk)
    if chunk.error or completion.finish_reason == "error":
        raise ModelError(f"it reported an error: {chunk.error}")
    if completion.finish_reason == "content_filter":
        raise ModelError("its content filter stopped the reply", "request")
    return text

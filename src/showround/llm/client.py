"""Streamed requests to a model's endpoint."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext
from urllib.parse import urlsplit

import aiohttp
import httpx2
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from pydantic import ValidationError

from showround.config.proxies import proxy_for
from showround.llm import anthropic
from showround.llm.endpoints import CACHE_OPTIONS, Endpoint
from showround.llm.stream import Chunk, Completion, Events, Json, ModelError, refusal

# These are no kind of `aiohttp.ClientError`. A proxy that hangs up gives the last.
SOCKS_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError, EOFError)

# No tokenizer averages more, so a longer reply comes from a server that ignores the limit.
MAX_CHARACTERS_PER_TOKEN = 8
# Reading on past [DONE] frees the connection for the next turn, which is worth only a short wait.
DRAIN_SECONDS = 0.1
MAX_COMPLAINT_BYTES = 10_000

# A complaint may call a field by another name.
_OTHER_NAMES = {"reasoning_effort": "reasoning|thinking", "output_config": "effort", CACHE_OPTIONS: "prompt_cache"}
_UNSUPPORTED = re.compile(r"unsupported|not supported|unknown|unrecogni[sz]ed|not permitted", re.IGNORECASE)


class Session:
    """One client for each proxy, since aiohttp takes a SOCKS proxy only for a whole client."""

    def __init__(self) -> None:
        self._clients: dict[str | None, aiohttp.ClientSession] = {}

    def to(self, endpoint: Endpoint) -> aiohttp.ClientSession:
        proxy = None if endpoint.is_local else proxy_for(endpoint.base_url)
        if proxy not in self._clients:
            self._clients[proxy] = _client(proxy)
        return self._clients[proxy]

    async def close(self) -> None:
        for client in self._clients.values():
            await client.close()


@asynccontextmanager
async def open_session() -> AsyncIterator[Session]:
    session = Session()
    try:
        yield session
    finally:
        await session.close()


def _client(proxy: str | None) -> aiohttp.ClientSession:
    """With no cap on connections: the server caps open streams, and a second cap would only queue them."""
    cookies = aiohttp.DummyCookieJar()
    if proxy and proxy.startswith("socks"):
        # The proxy looks up host names under either scheme, as it does for httpx2.
        address = urlsplit(proxy)._replace(scheme="socks5").geturl()
        tunnel = ProxyConnector.from_url(address, rdns=True, limit=0, ssl=_trusted())
        return aiohttp.ClientSession(connector=tunnel, cookie_jar=cookies)
    connector = aiohttp.TCPConnector(limit=0, ssl=_trusted())
    return aiohttp.ClientSession(connector=connector, cookie_jar=cookies, proxy=proxy)


@cache
def _trusted() -> SSLContext:
    """The same certificates as everywhere else in the program. Reading them is slow."""
    return httpx2.create_ssl_context()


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
        preset_options, owners = endpoint.preset.options.items(), endpoint.settings.parameters
        self._options = {name: values for name, values in preset_options if name not in owners}

    def body(self, prompt: Prompt) -> Json:
        """No `tool_choice` and no sampling parameters: there is a server that refuses each."""
        settings = self.endpoint.settings
        body: Json = {name: values[0] for name, values in self._options.items() if values} | settings.parameters
        body |= {"model": self.endpoint.model, "messages": prompt.messages, "stream": True}
        body[self._token_limit] = settings.reply_tokens
        if prompt.tools:
            body["tools"] = prompt.tools
        if CACHE_OPTIONS in body:
            system, *rest = prompt.messages
            part = {"type": "text", "text": system["content"], "prompt_cache_breakpoint": {"mode": "explicit"}}
            body["messages"] = [system | {"content": [part]}, *rest]
        return anthropic.messages_body(body) if self.endpoint.preset.is_messages_api else body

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
        route = "messages" if self.endpoint.preset.is_messages_api else "chat/completions"
        # The request as it is, and again for the token limit's other name and each option that may be refused.
        for _ in range(2 + sum(map(len, self._options.values()))):
            body = self.body(prompt)
            response = await self._client.post(
                self.endpoint.url(route),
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
        """Servers disagree on parameters, and name the one that they refuse."""
        if '"messages"' in complaint:
            return False  # It only quotes the whole request.
        for name, values in self._options.items():
            if name in body and re.search(f"{name}|{_OTHER_NAMES.get(name, name)}", complaint, re.IGNORECASE):
                # By value, since another turn may have been refused the same one meanwhile.
                self._options[name] = tuple(each for each in values if each != body[name])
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
                if text := self._take(data, completion):
                    yield text
                if completion.characters > settings.reply_tokens * MAX_CHARACTERS_PER_TOKEN:
                    completion.finish_reason = "length"
                    return
            if completion.characters > before:
                deadline = clock() + settings.stall_timeout

    def _take(self, data: bytes, completion: Completion) -> str:
        is_event = self.endpoint.preset.is_messages_api
        chunk = anthropic.chunk_of(data, completion) if is_event else Chunk.model_validate_json(data)
        text = completion.add(chunk)
        if chunk.error or completion.finish_reason == "error":
            raise ModelError(f"it reported an error: {chunk.error}")
        if completion.finish_reason == "content_filter":
            raise ModelError("its content filter stopped the reply", "request")
        return text

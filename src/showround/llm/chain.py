"""Endpoints in the order to try them, each counted against the budget and rested when it fails."""

import asyncio
import logging
import math
import re
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace
from urllib.parse import urlsplit

import aiohttp
import anyio

from showround.config.model import ModelSettings
from showround.errors import ShowroundError
from showround.llm.budget import Budget
from showround.llm.client import SOCKS_ERRORS, Chat, Prompt, Session
from showround.llm.endpoints import Endpoint, endpoint_of, preset_at
from showround.llm.reasoning import ReasoningFilter
from showround.llm.stream import Completion, ModelError

# A server on this machine answers at once or is not there.
PROBE_SECONDS = 1.0

# Local servers list these beside their chat models.
_NOT_FOR_CHAT = ("embed", "rerank", "minilm", "bge-", "whisper")

# Ollama passes a request for such a name to ollama.com: `glm:cloud`, `gpt-oss:120b-cloud`.
_CLOUD_TAG = re.compile(r":([^:/]*-)?cloud$", re.IGNORECASE)

logger = logging.getLogger(__name__)

# One quick error is often a blip, and trying again costs the next visitor little.
FAILURES_BEFORE_REST = 2
MAX_RETRY_AFTER = 600
CHARACTERS_PER_TOKEN = 3

_ONLY_REASONED = (
    "it spent all of `reply_tokens` on reasoning: raise that, or lower its reasoning effort in `parameters`"
)


async def choose_endpoints(session: Session, settings: ModelSettings, *, production: bool) -> list[Endpoint]:
    """A running local server where no model is named, then what the owner configured."""
    named = bool(settings.name or settings.base_url)
    configured = [endpoint_of(settings, first=True)] if named or settings.provider else []
    configured += [endpoint_of(fallback, first=False) for fallback in settings.fallback]
    configured = [await _with_model(session, endpoint) for endpoint in configured]
    if production or named or (settings.provider and configured[0].is_local):
        return configured
    return [*await _probe(session, settings), *configured]


async def _probe(session: Session, settings: ModelSettings) -> list[Endpoint]:
    # What the owner tuned for a cloud provider, such as a large prompt, would be wrong for a local server.
    local = ModelSettings() if settings.provider else settings
    servers = [Endpoint(local, preset_at(address), address, model="") for address in settings.probe]
    models = await asyncio.gather(*(_first_model(session, server, PROBE_SECONDS) for server in servers))
    return [replace(server, model=model) for server, model in zip(servers, models, strict=True) if model][:1]


async def _with_model(session: Session, endpoint: Endpoint) -> Endpoint:
    if endpoint.model:
        return endpoint
    model = await _first_model(session, endpoint, endpoint.settings.connect_timeout)
    if model is None:
        kind = "local chat model" if endpoint.is_local else "chat model"
        raise ShowroundError(f"No {kind} is listed at {endpoint.where}: start the server, or name the model.")
    return replace(endpoint, model=model)


async def _first_model(session: Session, endpoint: Endpoint, seconds: float) -> str | None:
    """Of a local server, never one that runs elsewhere: only the owner may send the site to a hosted service."""
    client = session.to(endpoint)
    try:
        async with asyncio.timeout(seconds):
            async with client.get(endpoint.url("models"), headers=endpoint.headers, allow_redirects=False) as response:
                names = [str(entry["id"]) for entry in (await response.json(content_type=None))["data"]]
            if endpoint.is_local:
                remote = await _remote_models(client, endpoint)
                names = [name for name in names if name not in remote and not _CLOUD_TAG.search(name)]
    except (aiohttp.ClientError, *SOCKS_ERRORS, TimeoutError, ValueError, KeyError, TypeError):
        return None  # Nothing listens there, it is some other kind of server, or it cannot say where its models run.
    return next((name for name in names if not any(mark in name.lower() for mark in _NOT_FOR_CHAT)), None)


async def _remote_models(client: aiohttp.ClientSession, endpoint: Endpoint) -> set[str]:
    """A copy of a cloud model may have any name, and only Ollama's own list marks it. Ollama may be on any port."""
    address = urlsplit(endpoint.base_url)
    url = address._replace(path=f"{address.path.removesuffix('/v1')}/api/tags").geturl()
    async with client.get(url, headers=endpoint.headers, allow_redirects=False) as response:
        if response.status >= 500:
            response.raise_for_status()
        try:
            listed = (await response.json(content_type=None))["models"]
            remote = [entry for entry in listed if entry.get("remote_host") or entry.get("remote_model")]
        except (ValueError, KeyError, TypeError, AttributeError):
            return set()  # It is not Ollama.
    return {entry[key] for entry in remote for key in ("name", "model") if key in entry}


class Model:
    """One link of the chain."""

    def __init__(self, chat: Chat, budget: Budget | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self.chat = chat
        self.endpoint = chat.endpoint
        self._reasoning = ReasoningFilter(self.endpoint.model)
        self._budget = budget
        self._clock = clock
        self._failures = 0
        self._rests_until = float("-inf")
        self.rest_cause = ""

    @property
    def is_resting(self) -> bool:
        return self._clock() < self._rests_until

    async def stream(self, prompt: Prompt, completion: Completion) -> AsyncGenerator[str, None]:
        """As `Chat.stream`. However it ends, `completion` then holds the tokens that were counted."""
        reservation = None
        if self._budget:
            # A reservation that is lost to a cancellation would never be settled.
            with anyio.CancelScope(shield=True):
                reservation = await self._budget.reserve(prompt.tokens + self.endpoint.settings.reply_tokens)
            if reservation is None:
                raise ModelError("the day's token budget is spent", "request")
        billed = True
        try:
            async with aclosing(self._reasoning.answer(self.chat.stream(prompt, completion), completion)) as texts:
                async for text in texts:
                    yield text
            answer = completion.text.partition("<think>")[0]
            if completion.finish_reason == "length" and not (answer.strip() or completion.tool_calls):
                raise ModelError(_ONLY_REASONED)
            self._failures = 0
        except ModelError as error:
            billed = error.billed
            self._note(error)
            raise
        finally:
            if billed:
                _fill_in_usage(prompt, completion)
            if reservation:
                with anyio.CancelScope(shield=True):
                    await reservation.settle(completion.prompt_tokens + completion.reply_tokens)

    def _note(self, error: ModelError) -> None:
        logger.warning("The model %s failed: %s", self.endpoint, error)
        if error.blame in ("request", "size"):
            return
        self._failures += 1
        if error.blame == "overload" or self._failures >= FAILURES_BEFORE_REST:
            rest = max(self.endpoint.settings.cool_down, min(error.retry_after, MAX_RETRY_AFTER))
            self._rests_until = self._clock() + rest
            self.rest_cause = f"{self.endpoint.model} was passed over after a failure: {error}"


def _fill_in_usage(prompt: Prompt, completion: Completion) -> None:
    """A stream that is cut short reports no usage, and some servers never do."""
    completion.prompt_tokens = completion.prompt_tokens or prompt.tokens
    completion.reply_tokens = completion.reply_tokens or math.ceil(completion.characters / CHARACTERS_PER_TOKEN)

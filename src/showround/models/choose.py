"""Which endpoints to use, in which order."""

import asyncio
import re
from dataclasses import replace
from urllib.parse import urlsplit

import aiohttp

from showround.config.model import ModelSettings
from showround.errors import ShowroundError
from showround.models.connection import SOCKS_ERRORS, Session
from showround.models.endpoint import Endpoint, endpoint_of
from showround.models.presets import preset_at

# A server on this machine answers at once or is not there.
PROBE_SECONDS = 1.0

# Local servers list these beside their chat models.
_NOT_FOR_CHAT = ("embed", "rerank", "minilm", "bge-", "whisper")

# Ollama passes a request for such a name to ollama.com: `glm:cloud`, `gpt-oss:120b-cloud`.
_CLOUD_TAG = re.compile(r":([^:/]*-)?cloud$", re.IGNORECASE)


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

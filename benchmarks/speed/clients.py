"""python -m benchmarks.speed.clients: the CPU that each HTTP client spends on a model's stream, with 300 open."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import aiohttp
import httpx2

from benchmarks.speed.model import PacedModel
from benchmarks.speed.streams import CROWD, REPLY

ROUNDS = 2
BODY = {"messages": [{"role": "user", "content": "word " * 2000}]}

Read = Callable[[str], Awaitable[bytes]]


@asynccontextmanager
async def with_aiohttp() -> AsyncIterator[Read]:
    async def read(url: str) -> bytes:
        async with client.post(url, json=BODY) as response:
            return b"".join([chunk async for chunk in response.content.iter_any()])

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        yield read


@asynccontextmanager
async def with_httpx2() -> AsyncIterator[Read]:
    async def read(url: str) -> bytes:
        async with client.stream("POST", url, json=BODY) as response:
            return b"".join([chunk async for chunk in response.aiter_bytes()])

    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=None)
    async with httpx2.AsyncClient(limits=limits, timeout=60, trust_env=False) as client:
        yield read


CLIENTS = {"aiohttp": with_aiohttp, "httpx2": with_httpx2}


async def measure(name: str, url: str) -> None:
    async with CLIENTS[name]() as read:
        started = time.process_time()
        for _ in range(ROUNDS):
            replies = await asyncio.gather(*(read(url) for _ in range(CROWD)))
            assert all(reply.endswith(b"[DONE]\n\n") for reply in replies)
        print(f"{name}: {(time.process_time() - started) / ROUNDS / CROWD * 1000:.1f} ms of CPU for each stream")


async def main() -> None:
    model = PacedModel(REPLY, first_token_seconds=0.5, token_seconds=0.075)
    async with model.running():
        for name in CLIENTS:
            # In a process of its own, so that the model's CPU is not counted.
            client = await asyncio.create_subprocess_exec(sys.executable, "-m", __spec__.name, name, model.url)
            await client.wait()


if __name__ == "__main__":
    asyncio.run(measure(*sys.argv[1:]) if sys.argv[1:] else main())

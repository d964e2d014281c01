"""The HTTP client for models. It is aiohttp, which reads a stream at a third of httpx2's cost."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from ssl import SSLContext
from urllib.parse import urlsplit

import aiohttp
import httpx2
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

from showround.config.proxies import proxy_for
from showround.models.endpoint import Endpoint

# These are no kind of `aiohttp.ClientError`. A proxy that hangs up gives the last.
SOCKS_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError, EOFError)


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

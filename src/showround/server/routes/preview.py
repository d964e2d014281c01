"""The site at `/`, with the widget added."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from functools import cache
from ssl import SSLContext
from urllib.parse import quote, urlsplit

import httpx2
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response, StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from showround.config.proxies import REQUEST_ERRORS
from showround.indexer.reading import Reading
from showround.ingest.addresses import origin_of, path_of, url_of
from showround.ingest.crawl.scope import is_same_site
from showround.ingest.document import MAX_PAGE_BYTES, decode
from showround.ingest.fetch import AGENT, REQUEST_SECONDS
from showround.server.core import Runtime
from showround.server.static_files import mount_prefix, page_response, redirect, serve_file, shell_for, site_path

# Cookies pass in neither direction: those of 127.0.0.1 include the console's. The site's security policy
# does not pass either, since it was not written for this address.
ASKED_HEADERS = ("accept", "accept-language", "range")
ANSWERED_HEADERS = ("content-type", "content-range", "accept-ranges", "content-disposition", "cache-control")

URL_SIGNS = "/%?&=+,;:@!$'()*[]"

# In an attribute or a style, and not in the page's text.
FULL_ADDRESS = re.compile(r"""(?P<before>=["']?|\d[wx],\s*|url\(["']?)(?P<scheme>https?:)?//(?P<host>[\w.:\[\]-]+)""")

ALLOWED = {"Allow": "GET, HEAD"}


async def proxy(request: Request, reading: Reading) -> Response:
    origin, first_page = origin_of(reading.start), path_of(reading.start)
    if site_path(request) == "/" and urlsplit(reading.start).path != "/":
        return redirect(request, first_page.partition("?")[0])
    try:
        response = await _forward(request, origin, origin + _target(request))
        if response.status_code == 404 and (shell := shell_for(request, reading)):
            return await _forward(request, origin, url_of(origin, shell))
    except (*REQUEST_ERRORS, httpx2.InvalidURL) as error:
        return PlainTextResponse(f"{origin} could not be reached ({type(error).__name__}); check that it is up.", 502)
    return response


def _target(request: Request) -> str:
    """Always starts with a slash, so nothing in it can change the host."""
    path = request.scope.get("raw_path") or quote(request.scope["path"])
    path = quote(path, safe=URL_SIGNS).removeprefix(mount_prefix(request))
    query = quote(request.scope["query_string"], safe=URL_SIGNS)
    return f"/{path.lstrip('/')}" + (f"?{query}" if query else "")


async def _forward(request: Request, origin: str, url: str) -> Response:
    asked = {name: value for name in ASKED_HEADERS if (value := request.headers.get(name, "")) and value.isascii()}
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(httpx2.AsyncClient(timeout=REQUEST_SECONDS, verify=_trusted()))
        found = await stack.enter_async_context(client.stream("GET", url, headers={"User-Agent": AGENT, **asked}))
        if found.has_redirect_location:
            target = str(found.url.join(found.headers["location"]))
            if origin_of(target) == origin:
                target = f"{mount_prefix(request)}/{target.removeprefix(origin).lstrip('/')}"
            return RedirectResponse(target, 302)
        kind = found.headers.get("content-type", "")
        if "html" in kind.lower():
            return await _page(request, origin, found)
        if found.status_code == 404:
            return PlainTextResponse("There is no such page.", 404)
        headers = {name: value for name, value in found.headers.items() if name in ANSWERED_HEADERS and value.isascii()}
        return StreamingResponse(_relay(found, stack.pop_all()), found.status_code, headers)


async def _page(request: Request, origin: str, found: httpx2.Response) -> Response:
    body = bytearray()
    async for chunk in found.aiter_bytes():
        body += chunk
        if len(body) > MAX_PAGE_BYTES:
            return PlainTextResponse("This page is too large to preview.", 502)
    html = decode(bytes(body), found.headers["content-type"])
    return page_response(request, _with_local_links(html, origin, request), found.status_code)


async def _relay(found: httpx2.Response, connection: AsyncExitStack) -> AsyncIterator[bytes]:
    async with connection:
        async for chunk in found.aiter_bytes():
            yield chunk


def _with_local_links(html: str, origin: str, request: Request) -> str:
    """Links that name the site in full would otherwise lead out of the preview."""
    here = f"{request.url.scheme}://{request.url.netloc}{mount_prefix(request)}"

    def localise(found: re.Match[str]) -> str:
        named = origin_of(f"{found['scheme'] or 'http:'}//{found['host']}")
        return found["before"] + here if named and is_same_site(named, origin) else found[0]

    return FULL_ADDRESS.sub(localise, html)


@cache
def _trusted() -> SSLContext:
    """Made once: loading the certificates takes longer than most requests."""
    return httpx2.create_ssl_context()


def site_app(runtime: Runtime) -> ASGIApp:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        response = await _respond(runtime, Request(scope)) if scope["type"] == "http" else WebSocketClose()
        await response(scope, receive, send)

    return app


async def _respond(runtime: Runtime, request: Request) -> Response:
    indexer = runtime.indexer
    if indexer.url and runtime.production:
        return PlainTextResponse("The preview is off in production.", 404)
    if request.method not in ("GET", "HEAD"):
        return PlainTextResponse("Showround only shows this site, so its forms do nothing here.", 405, ALLOWED)
    if indexer.files:
        return await run_in_threadpool(serve_file, request, indexer.files, indexer.reading)
    return await proxy(request, indexer.reading)

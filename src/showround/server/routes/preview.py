"""The site at `/` with the widget added: a folder served as static hosts do, or a live site through a proxy."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from functools import cache
from html import escape
from pathlib import PurePosixPath
from ssl import SSLContext
from urllib.parse import quote, unquote, urlsplit

import httpx2
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from showround.config.proxies import REQUEST_ERRORS
from showround.indexer.reading import Reading
from showround.ingest.addresses import origin_of, path_of, suffix_of, url_of
from showround.ingest.crawl.scope import is_same_site
from showround.ingest.document import MAX_PAGE_BYTES, decode
from showround.ingest.fetch import AGENT, REQUEST_SECONDS
from showround.ingest.folder.files import HTML, INDEX_NAMES, Folder, media_type
from showround.server.core import Runtime

SCRIPT_PATH = "/_showround/widget.js"
OWN_EMBED = re.compile(rf"""(<script\b[^<>]*\bsrc=["']?)[^"'\s<>]*{re.escape(SCRIPT_PATH)}""", re.IGNORECASE)
COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
END_OF_BODY = re.compile(r"</body>\s*(</html>\s*)?\Z", re.IGNORECASE)
FOREIGN_BASE = re.compile(r"""<base\b[^<>]*\bhref=["']?(https?:)?//""", re.IGNORECASE)

# So that an owner's edit shows at the next reload.
HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}

NOT_FOUND = '<!doctype html><html lang="en"><title>Not found</title><h1>There is no such page</h1></html>'

# Cookies are not forwarded either way, since those of 127.0.0.1 may include the console's. Nor is the site's
# Content-Security-Policy, which was not written for this address.
REQUEST_HEADERS = ("accept", "accept-language", "range")
RESPONSE_HEADERS = ("content-type", "content-range", "accept-ranges", "content-disposition", "cache-control")

URL_SAFE = "/%?&=+,;:@!$'()*[]"

# In an attribute or a style, and not in the page's text.
FULL_ADDRESS = re.compile(r"""(?P<before>=["']?|\d[wx],\s*|url\(["']?)(?P<scheme>https?:)?//(?P<host>[\w.:\[\]-]+)""")

ALLOWED = {"Allow": "GET, HEAD"}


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
        return await run_in_threadpool(_serve_file, request, indexer.files, indexer.reading)
    return await _proxy(request, indexer.reading)


def _site_path(request: Request) -> str:
    """The decoded path that was asked for, less the prefix under which the app is mounted."""
    return str(request.scope["path"]).removeprefix(_mount_prefix(request)) or "/"


def _mount_prefix(request: Request) -> str:
    return str(request.scope.get("root_path", ""))


def _redirect(request: Request, path: str) -> Response:
    """Temporary, because tomorrow the same port may show another site."""
    query = request.scope["query_string"].decode("latin-1")
    target = quote(f"{_mount_prefix(request)}/{path.lstrip('/')}")
    return RedirectResponse(f"{target}?{query}" if query else target, 302)


def _shell_for(request: Request, reading: Reading) -> str | None:
    """The page whose router would show this address, in a client-rendered site."""
    path = _site_path(request)
    if suffix_of(path) or "/." in path:
        return None
    above = [shell for shell in reading.shells if path.startswith(shell[: shell.rfind("/") + 1])]
    return max(above, key=lambda shell: shell.count("/"), default=None)


def _page_response(request: Request, html: str, status: int = 200) -> Response:
    source = _mount_prefix(request) + SCRIPT_PATH
    if FOREIGN_BASE.search(html):
        source = f"{request.url.scheme}://{request.url.netloc}{source}"
    return HTMLResponse(with_widget(html, escape(source)), status, HEADERS)


def with_widget(html: str, source: str) -> str:
    """The tag goes last, so that it changes no item's CSS path."""
    if OWN_EMBED.search(html) and OWN_EMBED.search(COMMENT.sub("", html)):
        # The owner's own line keeps its options, and talks to this server.
        return OWN_EMBED.sub(lambda tag: tag[1] + source, html)
    end = END_OF_BODY.search(html)
    place = end.start() if end else len(html)
    return f'{html[:place]}<script src="{source}" defer></script>{html[place:]}'


def _serve_file(request: Request, folder: Folder, reading: Reading) -> Response:
    path = _site_path(request)
    name = folder.find(path)
    if name and _is_shown(name, reading):
        proper = _proper_path(path, name, folder)
        response = _file_response(request, folder, name) if proper == path else _redirect(request, proper)
    elif path in ("/", folder.base_path):
        response = _redirect(request, reading.site.home.path) if folder.find(reading.site.home.path) else None
    elif shell := _shell_for(request, reading):
        response = _file_response(request, folder, folder.find(shell) or "")
    else:
        response = None
    return response or _file_response(request, folder, "404.html", 404) or _page_response(request, NOT_FOUND, 404)


def _is_shown(name: str, reading: Reading) -> bool:
    """Markdown files may be private notes, so they are served only if the site's scripts fetch them."""
    return not name.lower().endswith(".md") or any(unquote(url).endswith(f"/{name}") for url in reading.inputs)


def _proper_path(path: str, name: str, folder: Folder) -> str:
    """The address at which the page's relative links work."""
    file = PurePosixPath(name)
    if media_type(file) != HTML:
        return path
    if not f"{path}/".startswith(folder.base_path):
        path = folder.base_path + path.lstrip("/")
    if file.name not in INDEX_NAMES:
        return path.rstrip("/")
    return path if path.rpartition("/")[2] in ("", file.name, file.stem) else f"{path}/"


def _file_response(request: Request, folder: Folder, name: str, status: int = 200) -> Response | None:
    file, kind = folder.file(name), media_type(PurePosixPath(name))
    if file is None or not os.access(file, os.R_OK):
        return None
    try:
        details = file.stat()
        if kind == HTML and details.st_size <= MAX_PAGE_BYTES:
            return _page_response(request, decode(file.read_bytes()), status)
    except OSError:
        return None  # A build has just removed it.
    response = FileResponse(file, status, HEADERS, kind, stat_result=details)
    if response.headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={**HEADERS, "ETag": response.headers["etag"]})
    return response


async def _proxy(request: Request, reading: Reading) -> Response:
    origin, first_page = origin_of(reading.start), path_of(reading.start)
    if _site_path(request) == "/" and urlsplit(reading.start).path != "/":
        return _redirect(request, first_page.partition("?")[0])
    try:
        response = await _forward(request, origin, origin + _target(request))
        if response.status_code == 404 and (shell := _shell_for(request, reading)):
            return await _forward(request, origin, url_of(origin, shell))
    except (*REQUEST_ERRORS, httpx2.InvalidURL) as error:
        return PlainTextResponse(f"{origin} could not be reached ({type(error).__name__}); check that it is up.", 502)
    return response


def _target(request: Request) -> str:
    """Always starts with a slash, so nothing in it can change the host."""
    path = request.scope.get("raw_path") or quote(request.scope["path"])
    path = quote(path, safe=URL_SAFE).removeprefix(_mount_prefix(request))
    query = quote(request.scope["query_string"], safe=URL_SAFE)
    return f"/{path.lstrip('/')}" + (f"?{query}" if query else "")


async def _forward(request: Request, origin: str, url: str) -> Response:
    asked = {name: value for name in REQUEST_HEADERS if (value := request.headers.get(name, "")) and value.isascii()}
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(httpx2.AsyncClient(timeout=REQUEST_SECONDS, verify=_ssl_context()))
        found = await stack.enter_async_context(client.stream("GET", url, headers={"User-Agent": AGENT, **asked}))
        if found.has_redirect_location:
            target = str(found.url.join(found.headers["location"]))
            if origin_of(target) == origin:
                target = f"{_mount_prefix(request)}/{target.removeprefix(origin).lstrip('/')}"
            return RedirectResponse(target, 302)
        kind = found.headers.get("content-type", "")
        if "html" in kind.lower():
            return await _page(request, origin, found)
        if found.status_code == 404:
            return PlainTextResponse("There is no such page.", 404)
        headers = {name: value for name, value in found.headers.items() if name in RESPONSE_HEADERS and value.isascii()}
        return StreamingResponse(_relay(found, stack.pop_all()), found.status_code, headers)


async def _page(request: Request, origin: str, found: httpx2.Response) -> Response:
    body = bytearray()
    async for chunk in found.aiter_bytes():
        body += chunk
        if len(body) > MAX_PAGE_BYTES:
            return PlainTextResponse("This page is too large to preview.", 502)
    html = decode(bytes(body), found.headers["content-type"])
    return _page_response(request, _with_local_links(html, origin, request), found.status_code)


async def _relay(found: httpx2.Response, connection: AsyncExitStack) -> AsyncIterator[bytes]:
    async with connection:
        async for chunk in found.aiter_bytes():
            yield chunk


def _with_local_links(html: str, origin: str, request: Request) -> str:
    """Links that name the site in full would otherwise lead out of the preview."""
    here = f"{request.url.scheme}://{request.url.netloc}{_mount_prefix(request)}"

    def localise(found: re.Match[str]) -> str:
        named = origin_of(f"{found['scheme'] or 'http:'}//{found['host']}")
        return found["before"] + here if named and is_same_site(named, origin) else found[0]

    return FULL_ADDRESS.sub(localise, html)


@cache
def _ssl_context() -> SSLContext:
    """Made once: loading the certificates takes longer than most requests."""
    return httpx2.create_ssl_context()

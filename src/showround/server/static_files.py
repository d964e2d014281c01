"""Serves a folder as static hosts do."""

import os
import re
from html import escape
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response

from showround.indexer.reading import Reading
from showround.ingest.addresses import suffix_of
from showround.ingest.document import MAX_PAGE_BYTES, decode
from showround.ingest.folder.files import HTML, INDEX_NAMES, Folder, media_type

SCRIPT_PATH = "/_showround/widget.js"
OWN_EMBED = re.compile(rf"""(<script\b[^<>]*\bsrc=["']?)[^"'\s<>]*{re.escape(SCRIPT_PATH)}""", re.IGNORECASE)
COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
END_OF_BODY = re.compile(r"</body>\s*(</html>\s*)?\Z", re.IGNORECASE)
FOREIGN_BASE = re.compile(r"""<base\b[^<>]*\bhref=["']?(https?:)?//""", re.IGNORECASE)

# So that an owner's edit shows at the next reload.
HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}

NOT_FOUND = '<!doctype html><html lang="en"><title>Not found</title><h1>There is no such page</h1></html>'


def site_path(request: Request) -> str:
    """The decoded path that was asked for, less the prefix under which the app is mounted."""
    return str(request.scope["path"]).removeprefix(mount_prefix(request)) or "/"


def mount_prefix(request: Request) -> str:
    return str(request.scope.get("root_path", ""))


def redirect(request: Request, path: str) -> Response:
    """Temporary, because tomorrow the same port may show another site."""
    query = request.scope["query_string"].decode("latin-1")
    target = quote(f"{mount_prefix(request)}/{path.lstrip('/')}")
    return RedirectResponse(f"{target}?{query}" if query else target, 302)


def shell_for(request: Request, reading: Reading) -> str | None:
    """The page whose router would show this address, in a client-rendered site."""
    path = site_path(request)
    if suffix_of(path) or "/." in path:
        return None
    above = [shell for shell in reading.shells if path.startswith(shell[: shell.rfind("/") + 1])]
    return max(above, key=lambda shell: shell.count("/"), default=None)


def page_response(request: Request, html: str, status: int = 200) -> Response:
    source = mount_prefix(request) + SCRIPT_PATH
    if FOREIGN_BASE.search(html):
        source = f"{request.url.scheme}://{request.url.netloc}{source}"
    return HTMLResponse(with_widget(html, escape(source)), status, HEADERS)


def with_widget(html: str, source: str) -> str:
    """The tag goes last, where it shifts none of the paths by which items are found."""
    if OWN_EMBED.search(html) and OWN_EMBED.search(COMMENT.sub("", html)):
        # The owner's own line keeps its options, and talks to this server.
        return OWN_EMBED.sub(lambda tag: tag[1] + source, html)
    end = END_OF_BODY.search(html)
    place = end.start() if end else len(html)
    return f'{html[:place]}<script src="{source}" defer></script>{html[place:]}'


def serve_file(request: Request, folder: Folder, reading: Reading) -> Response:
    path = site_path(request)
    name = folder.find(path)
    if name and _is_shown(name, reading):
        proper = _proper_path(path, name, folder)
        response = _file_response(request, folder, name) if proper == path else redirect(request, proper)
    elif path in ("/", folder.base_path):
        response = redirect(request, reading.site.home.path) if folder.find(reading.site.home.path) else None
    elif shell := shell_for(request, reading):
        response = _file_response(request, folder, folder.find(shell) or "")
    else:
        response = None
    return response or _file_response(request, folder, "404.html", 404) or page_response(request, NOT_FOUND, 404)


def _is_shown(name: str, reading: Reading) -> bool:
    """Markdown in a folder is somebody's notes, unless the site's own scripts make pages of it."""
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
            return page_response(request, decode(file.read_bytes()), status)
    except OSError:
        return None  # A build has just removed it.
    response = FileResponse(file, status, HEADERS, kind, stat_result=details)
    if response.headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={**HEADERS, "ETag": response.headers["etag"]})
    return response

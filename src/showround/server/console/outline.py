"""One page as it looks, with an outline round each of its items."""

import threading
from contextlib import closing
from html import escape
from urllib.parse import quote, urljoin

from anyio import to_thread
from selectolax.lexbor import LexborHTMLParser, LexborNode
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from showround.errors import ShowroundError
from showround.indexer import Indexer
from showround.ingest.addresses import origin_of, url_of
from showround.ingest.document import Document, check_limits, decode
from showround.ingest.fetch import Fetcher, FetchError
from showround.server.console.request import ConsoleRequest
from showround.site.model import Page

# The sandbox gives the site's markup an origin of its own and runs none of its scripts, also outside the frame.
FRAME_HEADERS = {
    "Content-Security-Policy": "sandbox; default-src 'none'; style-src * 'unsafe-inline'; img-src * data:; "
    "font-src * data:; frame-ancestors 'self'",
    "Referrer-Policy": "no-referrer",
}
# Without their scripts, many templates leave their content faded out behind a loading screen.
STYLE = """<style>
[data-showround-item], :has([data-showround-item]) { opacity: 1 !important; visibility: visible !important }
[id*="preload" i]:not(:has([data-showround-item])), [class*="preloader" i]:not(:has([data-showround-item])) {
  display: none !important }
[data-showround-item] { outline: 2px solid #2563eb !important; outline-offset: -1px !important }
[data-showround-item="1"] { outline-color: #db2777 !important }
[data-showround-item]:target { outline: 5px solid #f59e0b !important; scroll-margin: 30vh }
a { pointer-events: none !important }
</style>"""


async def page_with_items(request: ConsoleRequest) -> Response:
    page = _page(request)
    skipped = [one for one in request.index.site.skipped if one.page == page.path]
    return await request.page("outline", page=page, skipped=skipped, anchors=_anchors(page))


async def frame(request: ConsoleRequest) -> Response:
    page, indexer = _page(request), request.runtime.indexer
    try:
        html = await to_thread.run_sync(lambda: outlined(_markup(page, indexer), page, _address(page, request)))
    except (FetchError, ShowroundError, OSError) as error:
        html = f'<!doctype html><html lang="en"><title>No page</title>It cannot be shown: {escape(str(error))}.'
    return HTMLResponse(html, headers=FRAME_HEADERS)


def outlined(html: str, page: Page, address: str) -> str:
    check_limits(Document(page.path, html))
    tree, anchors = LexborHTMLParser(html), _anchors(page)
    places = [(item, _elements(tree, item.locator.paths)) for item in page.items if item.locator]
    if not any(nodes for _, nodes in places):
        raise ShowroundError("its content is made by scripts, which are not run here")
    for number, (item, nodes) in enumerate(places):
        for node in nodes:
            node.attrs["data-showround-item"] = str(number % 2)
        if nodes:
            nodes[0].attrs["id"] = anchors[item.id]
    own_base = tree.css_first("base[href]")
    base = urljoin(address, own_base.attrs.get("href")) if own_base else address
    for node in tree.css("script, base, meta[http-equiv], link:not([rel~=stylesheet]), iframe, object, embed"):
        node.remove()
    for node in tree.css("details"):
        node.attrs["open"] = ""
    return f'<!doctype html><base href="{escape(base)}">{STYLE}{tree.html}'


def _page(request: ConsoleRequest) -> Page:
    if page := request.index.site.page(request.field("path")):
        return page
    raise HTTPException(404, "The guide no longer has this page.")


def _anchors(page: Page) -> dict[str, str]:
    """An element keeps its own id, which its styles may need, and items that share an element share its anchor."""
    by_path: dict[str, str] = {}
    return {
        item.id: by_path.setdefault(item.locator.paths[0], item.locator.element_id or f"showround-{number}")
        for number, item in enumerate(page.items)
        if item.locator
    }


def _elements(tree: LexborHTMLParser, paths: tuple[str, ...]) -> list[LexborNode]:
    return [node for path in paths if (node := tree.css_first(path))]


def _markup(page: Page, indexer: Indexer) -> str:
    if folder := indexer.files:
        if file := folder.file(folder.find(page.path) or ""):
            return decode(file.read_bytes())
        raise ShowroundError("it has no file of its own")
    with closing(Fetcher(indexer.settings.crawl, threading.Event())) as fetcher:
        resource = fetcher.follow(url_of(origin_of(indexer.reading.start), page.path))
    if resource.status != 200:
        raise FetchError(f"it answered {resource.status}")
    return decode(resource.body, resource.content_type)


def _address(page: Page, request: ConsoleRequest) -> str:
    """The base URL of the page's styles and images."""
    indexer = request.runtime.indexer
    if indexer.url:
        return url_of(origin_of(indexer.reading.start), page.path)
    elsewhere = (origin for origin in indexer.settings.limits.allowed_origins if origin != "*")
    return (request.server_url if request.runtime.shows_site else next(elsewhere, request.server_url)) + quote(
        page.path
    )


PAGES = (("GET", "/knowledge/page", page_with_items), ("GET", "/knowledge/frame", frame))

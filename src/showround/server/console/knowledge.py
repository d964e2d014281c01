"""What the guide knows, what it skipped, and why a question gets its answer."""

import threading
from collections import Counter, defaultdict

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround.errors import ShowroundError
from showround.guide.turn import Turn
from showround.search.workers import run_in_worker
from showround.server.console.request import ConsoleRequest
from showround.site.model import Site, Skipped

CANDIDATES_SHOWN = 5


async def knowledge(request: ConsoleRequest) -> Response:
    site, words = request.index.site, request.field("words")
    pages = [page for page in site.pages if words.casefold() in f"{page.title} {page.path}".casefold()]
    sources = Counter(item.source for item in site.knowledge)
    return await _page(
        request, "knowledge", listing=request.paginate(pages[request.offset :]), words=words, sources=sources
    )


async def skipped(request: ConsoleRequest) -> Response:
    return await _page(
        request, "skipped", listing=request.paginate(_rarest_first(request.index.site)[request.offset :])
    )


async def source(request: ConsoleRequest) -> Response:
    name = request.field("name")
    items = [item for item in request.index.site.knowledge if item.source == name]
    if not items:
        raise HTTPException(404, "The guide no longer has this source.")
    return await request.page("source", name=name, listing=request.paginate(items[request.offset :]))


async def explain(request: ConsoleRequest) -> Response:
    """The built-in guide's own reasons. No model is called, and the question is not counted as a visitor's."""
    settings, question = request.runtime.settings, request.field("question")
    if len(question) > settings.limits.question_characters:
        raise HTTPException(413, f"Keep the question within {settings.limits.question_characters:,} characters.")
    now, clock = settings.turn_clock()
    turn = Turn(question, page=request.field("page") or "/", now=now, clock=clock)
    explanation = await run_in_worker(request.runtime.builtin().explain, turn) if question else None
    candidates = explanation.candidates[:CANDIDATES_SHOWN] if explanation else ()
    has_model = request.runtime.models.has_model
    return await _page(
        request, "explain", turn=turn, explanation=explanation, candidates=candidates, has_model=has_model
    )


async def refresh(request: ConsoleRequest) -> Response:
    indexer, force = request.runtime.indexer, bool(request.field("force"))
    if indexer.url:
        indexer.request_refresh(force=force)
        return request.redirect("/knowledge", done="refreshing")
    try:
        await to_thread.run_sync(indexer.read_site, threading.Event(), force)
    except ShowroundError:
        return request.redirect("/knowledge")  # Its notice gives the cause, and what the guide knows now.
    return request.redirect("/knowledge", done="refreshed")


async def _page(request: ConsoleRequest, template: str, **values: object) -> Response:
    return await request.page(template, 200, indexer=request.runtime.indexer, **values)


def _rarest_first(site: Site) -> list[list[Skipped]]:
    """Whole pages lead, and a menu that was skipped on every page is listed once, at the end."""
    alike = defaultdict(list)
    for one in site.skipped:
        alike[one.what, one.why, "" if site.page(one.page) else one.page].append(one)
    return sorted(alike.values(), key=lambda ones: (site.page(ones[0].page) is not None, len(ones)))


PAGES = (
    ("GET", "/knowledge", knowledge),
    ("GET", "/knowledge/skipped", skipped),
    ("GET", "/knowledge/source", source),
    ("GET", "/knowledge/explain", explain),
    ("POST", "/knowledge/refresh", refresh),
)

"""What the guide knows, what it skipped, and why a question gets its answer."""

import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround.config import Settings
from showround.errors import ShowroundError
from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import MAX_STEPS, Message, Turn
from showround.search.workers import run_in_worker
from showround.server.console.request import ConsoleRequest
from showround.site.model import Site, Skipped
from showround.store import turns
from showround.store.turns import Exchange

CANDIDATES_SHOWN = 5
# More than the guide remembers, since the oldest step that it keeps may itself be a follow-up.
MAX_REPLAYED = 2 * MAX_STEPS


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
    settings, guide, question = request.runtime.settings, request.runtime.builtin(), request.field("question")
    if len(question) > settings.limits.question_characters:
        raise HTTPException(413, f"Keep the question within {settings.limits.question_characters:,} characters.")
    now, clock = settings.turn_clock()
    turn = Turn(question, page=request.field("page") or "/", now=now, clock=clock)
    conversation: list[Exchange] = []
    if ids := request.numbers("turn"):
        if not (conversation := await request.database.run(turns.up_to, ids[0])):
            raise HTTPException(404, "This conversation is no longer kept.")
        turn = await run_in_worker(replayed, conversation, guide, settings)
    explanation = await run_in_worker(guide.explain, turn) if turn.question else None
    return await _page(
        request,
        "explain",
        turn=turn,
        conversation=conversation,
        explanation=explanation,
        candidates=explanation.candidates[:CANDIDATES_SHOWN] if explanation else (),
        has_model=request.runtime.models.has_model,
    )


def replayed(conversation: Sequence[Exchange], guide: BuiltinGuide, settings: Settings) -> Turn:
    """The conversation's last turn, with the memory that the guide has after answering the earlier ones again."""
    clock = settings.turn_clock()[1]
    turn = Turn("")
    for exchange in conversation[-MAX_REPLAYED:]:
        turn = replace(
            turn,
            question=exchange.question,
            page=exchange.page,
            visited=(*turn.visited, exchange.page),
            now=exchange.asked_at.astimezone(settings.zone or UTC),
            clock=clock,
            name_asked=settings.widget.ask_name and exchange is conversation[0],
        )
        if exchange is not conversation[-1]:
            said = Message("user", exchange.question), Message("assistant", exchange.reply)
            turn = replace(turn, history=(*turn.history, *said), memory=guide.reply(turn).memory)
    return turn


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

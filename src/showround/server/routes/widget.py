"""GET config and GET suggestions: the settings and starting questions that the widget asks for when it opens."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from anyio import Lock
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.config import Settings
from showround.guide.drafts import contact_links
from showround.guide.suggestions import suggested_questions
from showround.guide.tour import tour_stops
from showround.guide.turn import Reply, Turn
from showround.search.index import Index
from showround.search.workers import run_in_worker
from showround.server.core import Runtime
from showround.site.model import Site

# Bounds on the work that one request can cause.
MAX_LINKS = 20
MAX_DEPTH = 8

UNCACHED = {"Cache-Control": "no-cache"}

logger = logging.getLogger(__name__)


def sub_path(site: Site, path: str, links: Sequence[str]) -> str:
    """The shortest prefix of `path` without which the most of these addresses name pages of the site."""
    segments = path.split("/")[1 : MAX_DEPTH + 1]
    folders = [segment for segment in segments if segment and not segment.endswith((".html", ".htm"))]
    prefixes = ["".join(f"/{folder}" for folder in folders[:depth]) for depth in range(len(folders) + 1)]
    addresses = {path, *links[:MAX_LINKS]}

    def known_pages(prefix: str) -> int:
        below = (address.removeprefix(prefix) for address in addresses if f"{address}/".startswith(f"{prefix}/"))
        return len({page.path for rest in below if (page := site.page(unquote(rest) or "/"))})

    return max(prefixes, key=known_pages)


@dataclass
class _Cached:
    """For one index and its settings. These routes have no rate limit, so nothing is computed twice."""

    settings: Settings
    config: dict[str, object] | None = None
    suggestions: dict[tuple[str, bool], tuple[str, ...]] = field(default_factory=dict)
    """By language, and by whether the index was complete."""


def routes(runtime: Runtime) -> list[BaseRoute]:
    # Weak, so that a replaced index is freed even if no visitor comes.
    by_index: WeakKeyDictionary[Index, _Cached] = WeakKeyDictionary()
    suggesting = Lock()

    def cached() -> tuple[Index, _Cached]:
        index = runtime.indexer.index
        if index not in by_index or by_index[index].settings is not runtime.settings:
            by_index[index] = _Cached(runtime.settings)
        return index, by_index[index]

    async def config(request: Request) -> Response:
        (index, known), query = cached(), request.query_params
        known.config = known.config or await run_in_worker(widget_config, known.settings, index)
        base = sub_path(index.site, query.get("path", "/"), query.getlist("link"))
        return JSONResponse({**known.config, "base": base}, headers=UNCACHED)

    async def suggestions(request: Request) -> Response:
        async with suggesting:
            index, known = cached()
            site = index.site
            lang = (site.page(request.query_params.get("page")) or site.home).lang
            key = (lang, index.complete)
            if key not in known.suggestions:
                known.suggestions[key] = await run_in_worker(_questions, runtime, site, lang)
        return JSONResponse(known.suggestions[key], headers=UNCACHED)

    return [Route("/config", config), Route("/suggestions", suggestions)]


def _questions(runtime: Runtime, site: Site, lang: str) -> tuple[str, ...]:
    own, guide = runtime.settings.widget.questions, runtime.builtin()

    def reply(trial: Turn) -> Reply:
        # The visitor who opened the panel may well ask before its suggestions are ready.
        runtime.traffic.give_way()
        return guide.reply(trial)

    if own is None:
        return suggested_questions(site, reply, lang)
    # The owner's questions are always shown, since a model may answer what the built-in guide cannot.
    now, clock = runtime.settings.turn_clock()
    for question in own:
        if reply(Turn(question, now=now, clock=clock)).kind in ("unsure", "unknown"):
            logger.warning(
                "The built-in guide cannot answer %r: reword it in `widget.questions`, or teach it.", question
            )
    return own


def widget_config(settings: Settings, index: Index) -> dict[str, object]:
    site = index.site
    links = contact_links(site)
    return {
        "site": site.name,
        "greeting": settings.widget.greeting,
        "askName": settings.widget.ask_name,
        "tour": settings.widget.tour and len(tour_stops(site)) > 1,
        "keepDays": settings.store.keep_questions_days,
        "maxQuestion": settings.limits.question_characters,
        "pageParameters": [f"{path}?{name}" for path, names in site.page_parameters.items() for name in sorted(names)],
        "form": settings.contact.form,
        "links": [asdict(link) for link in (links.phone, links.booking) if link],
    }

"""GET config and GET suggestions: what the widget needs before the first question."""

import logging
from dataclasses import asdict, dataclass, field
from weakref import WeakKeyDictionary

from anyio import Lock
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.guide.drafts import contact_links
from showround.guide.suggestions import suggested_questions
from showround.guide.tour import tour_stops
from showround.guide.turn import Reply, Turn
from showround.runtime.core import Runtime
from showround.search.index import Index
from showround.search.queue import rank
from showround.site.model import Site
from showround.web.widget.sub_path import sub_path

UNCACHED = {"Cache-Control": "no-cache"}

logger = logging.getLogger(__name__)


@dataclass
class _Findings:
    """What has been worked out from one index. These routes have no rate limit, so nothing is worked out twice."""

    config: dict[str, object] | None = None
    suggestions: dict[tuple[str, bool], tuple[str, ...]] = field(default_factory=dict)
    """By language, and by whether the index was complete."""


def routes(runtime: Runtime) -> list[BaseRoute]:
    # Weak, so that a replaced index is freed even if no visitor comes.
    by_index: WeakKeyDictionary[Index, _Findings] = WeakKeyDictionary()
    suggesting = Lock()

    def findings() -> tuple[Index, _Findings]:
        index = runtime.library.index
        return index, by_index.setdefault(index, _Findings())

    async def config(request: Request) -> Response:
        (index, known), query = findings(), request.query_params
        known.config = known.config or await rank(_config, runtime, index)
        base = sub_path(index.site, query.get("path", "/"), query.getlist("link"))
        return JSONResponse({**known.config, "base": base}, headers=UNCACHED)

    async def suggestions(request: Request) -> Response:
        async with suggesting:
            index, known = findings()
            site = index.site
            lang = (site.page(request.query_params.get("page")) or site.home).lang
            key = (lang, index.complete)
            if key not in known.suggestions:
                known.suggestions[key] = await rank(_questions, runtime, site, lang)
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
    # The owner's word is final, since a model may answer what the built-in guide cannot.
    for question in own:
        if reply(Turn(question, now=runtime.settings.now())).kind in ("unsure", "unknown"):
            logger.warning(
                "The built-in guide cannot answer %r: reword it in `widget.questions`, or teach it.", question
            )
    return own


def _config(runtime: Runtime, index: Index) -> dict[str, object]:
    settings, site = runtime.settings, index.site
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

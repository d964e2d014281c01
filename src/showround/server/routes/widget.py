"""What the widget fetches: its scripts, the owner's settings and the questions to suggest."""

import gzip
import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from importlib.resources import files
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from anyio import Lock
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.config.tables import WidgetSettings
from showround.guide.drafts import contact_links
from showround.guide.suggestions import suggested_questions
from showround.guide.tour import tour_stops
from showround.guide.turn import Reply, Turn
from showround.search.index import Index
from showround.search.workers import run_in_worker
from showround.server.core import Runtime
from showround.server.routes.scripts import accent_colours
from showround.site.model import Site

# A stranger chooses the input, so the work is bounded.
MAX_LINKS = 20
MAX_DEPTH = 8

STATIC = files("showround.server") / "static"
LOOK_PLACEHOLDER = "SHOWROUND_LOOK"

# The addresses never change, so a new release or look must arrive soon; a sleeping server must not hide the launcher.
PUBLIC_CACHING = "public, max-age=600, stale-while-revalidate=86400"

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


def _script_routes(settings: WidgetSettings, *, production: bool) -> list[BaseRoute]:
    names = ["app.js", *(f"lang/{file.name}" for file in (STATIC / "lang").iterdir())]
    texts = {name: (STATIC / name).read_text("utf-8") for name in names} | {"widget.js": loader(settings)}
    caching = PUBLIC_CACHING if production else "no-cache"
    return [_route(name, text.encode(), caching) for name, text in texts.items()]


def loader(settings: WidgetSettings) -> str:
    """With the owner's look written in, so that the launcher needs no second request."""
    look = settings.model_dump(include={"name", "avatar", "theme", "corner"}) | {"colours": accent_colours(settings)}
    script = (STATIC / "widget.js").read_text("utf-8")
    return script.replace(LOOK_PLACEHOLDER, json.dumps(look, separators=(",", ":")))


def _route(name: str, plain: bytes, caching: str) -> Route:
    compressed = gzip.compress(plain, mtime=0)
    tag = f'W/"{sha256(plain).hexdigest()[:16]}"'
    headers = {
        "Access-Control-Allow-Origin": "*",
        "Cache-Control": caching,
        "Cross-Origin-Resource-Policy": "cross-origin",
        "ETag": tag,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }

    async def script(request: Request) -> Response:
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(compressed, headers={**headers, "Content-Encoding": "gzip"}, media_type="text/javascript")
        return Response(plain, headers=headers, media_type="text/javascript")

    return Route(f"/{name}", script)


@dataclass
class _Findings:
    """What has been worked out from one index. These routes have no rate limit, so nothing is worked out twice."""

    config: dict[str, object] | None = None
    suggestions: dict[tuple[str, bool], tuple[str, ...]] = field(default_factory=dict)
    """By language, and by whether the index was complete."""


def _greeting_routes(runtime: Runtime) -> list[BaseRoute]:
    # Weak, so that a replaced index is freed even if no visitor comes.
    by_index: WeakKeyDictionary[Index, _Findings] = WeakKeyDictionary()
    suggesting = Lock()

    def findings() -> tuple[Index, _Findings]:
        index = runtime.indexer.index
        return index, by_index.setdefault(index, _Findings())

    async def config(request: Request) -> Response:
        (index, known), query = findings(), request.query_params
        known.config = known.config or await run_in_worker(_config, runtime, index)
        base = sub_path(index.site, query.get("path", "/"), query.getlist("link"))
        return JSONResponse({**known.config, "base": base}, headers=UNCACHED)

    async def suggestions(request: Request) -> Response:
        async with suggesting:
            index, known = findings()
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


def routes(runtime: Runtime) -> list[BaseRoute]:
    return [*_script_routes(runtime.settings.widget, production=runtime.production), *_greeting_routes(runtime)]

"""The widget's scripts: the loader with the owner's look, the app, and each language's words."""

import gzip
import json
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from hashlib import sha256
from importlib.resources import files

from pydantic.alias_generators import to_camel
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from showround import languages
from showround.config.tables import WidgetSettings
from showround.server.core import Runtime

STATIC = files("showround.server") / "static"
# The app, and the scripts that it loads on first use.
MODULES = ("app.js", "contact.js", "form.js", "search.js", "tour.js")

# The URLs are not versioned, so the lifetime is short. A stale copy keeps the launcher visible while a server wakes.
PUBLIC_CACHING = "public, max-age=600, stale-while-revalidate=86400"

WORDS_TABLE = "widget"
# The words that the loader needs, in the order in which it reads them.
LAUNCHER_KEYS = ("launcher", "launcher_waking", "launcher_down", "direction")

DEFAULT_ACCENT = "#3b5bdb"
TERMINAL_ACCENT = "#3ddc74"

BLACK, WHITE = "#000000", "#ffffff"
# The backgrounds in widget/src/styles/themes.css on which it is hardest to read.
DARKEST_LIGHT_SURFACE = "#f3f4f6"
LIGHTEST_DARK_SURFACE = "#26282e"

AA_CONTRAST = 4.5
# Text that only just passes looks dim on a dark background.
CONTRAST_ON_DARK = 6
MIXING_STEPS = 50


def routes(runtime: Runtime) -> list[BaseRoute]:
    scripts: dict[str, Callable[[], str]] = {
        **{name: partial((STATIC / name).read_text, "utf-8") for name in MODULES},
        **{f"lang/{code}.js": partial(words, code) for code in languages.codes(WORDS_TABLE)},
    }
    widget = loader_route(lambda: runtime.settings.widget, production=runtime.production)
    return [widget, *(_route(name, make, runtime.production) for name, make in scripts.items())]


def loader_route(look: Callable[[], WidgetSettings], *, production: bool) -> Route:
    return _route("widget.js", lambda: loader(look()), production, look)


def loader(settings: WidgetSettings) -> str:
    """With the owner's look and the launcher's words written in, so that the launcher needs no second request."""
    look = settings.model_dump(include={"name", "avatar", "theme", "corner"}) | {"colours": accent_colours(settings)}
    labels = {code: [_table(code)[key] for key in LAUNCHER_KEYS] for code in languages.codes(WORDS_TABLE)}
    script = (STATIC / "widget.js").read_text("utf-8")
    # The look goes in last, so that no text of the owner's is taken for a placeholder.
    for placeholder, value in (("SHOWROUND_LABELS", labels), ("SHOWROUND_LOOK", look)):
        script = script.replace(placeholder, json.dumps(value, separators=(",", ":")))
    return script


def words(code: str) -> str:
    """A module with the panel's words in one language."""
    table = {to_camel(key): text for key, text in _table(code).items() if key not in LAUNCHER_KEYS}
    return f"export default {json.dumps(table, ensure_ascii=False, separators=(',', ':'))}"


def _table(code: str) -> dict[str, str]:
    """English fills the gaps of an unfinished translation."""
    return {**languages.table(languages.ENGLISH, WORDS_TABLE), **languages.table(code, WORDS_TABLE)}


def _route(name: str, make: Callable[[], str], production: bool, version: Callable[[], Hashable] = tuple) -> Route:
    @lru_cache(maxsize=1)
    def built(_version: Hashable) -> tuple[bytes, bytes, str]:
        """At the first request, so that a start parses no language's words."""
        plain = make().encode()
        return plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:16]}"'

    async def script(request: Request) -> Response:
        plain, compressed, tag = built(version())
        headers = {
            "Access-Control-Allow-Origin": "*",
            "Cache-Control": PUBLIC_CACHING if production else "no-cache",
            "Cross-Origin-Resource-Policy": "cross-origin",
            "ETag": tag,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(compressed, headers={**headers, "Content-Encoding": "gzip"}, media_type="text/javascript")
        return Response(plain, headers=headers, media_type="text/javascript")

    return Route(f"/{name}", script)


def accent_colours(settings: WidgetSettings) -> dict[str, str]:
    """CSS properties that meet WCAG AA: the accent, the text on it, and the accent as text on light and dark."""
    accent = settings.accent or (TERMINAL_ACCENT if settings.theme == "terminal" else DEFAULT_ACCENT)
    return {
        "--accent": accent,
        "--on-accent": WHITE if contrast(accent, WHITE) >= AA_CONTRAST else BLACK,
        "--ink-on-light": _mixed_until(AA_CONTRAST, accent, BLACK, DARKEST_LIGHT_SURFACE),
        "--ink-on-dark": _mixed_until(CONTRAST_ON_DARK, accent, WHITE, LIGHTEST_DARK_SURFACE),
    }


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _mixed_until(wanted: float, colour: str, towards: str, background: str) -> str:
    mixes = (_mix(colour, towards, step / MIXING_STEPS) for step in range(MIXING_STEPS + 1))
    return next(mix for mix in mixes if contrast(mix, background) >= wanted)


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(own + (goal - own) * share) for own, goal in pairs).hex()


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])

"""A site on one origin and a real Showround on another, whose guide a test can script."""

import asyncio
import re
import threading
from collections import deque
from dataclasses import dataclass, field

from starlette.applications import Starlette
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from showround.config import Settings
from showround.config.tables import WidgetSettings
from showround.guide.actions import show
from showround.guide.turn import Finished, Text
from showround.search.index import Index
from showround.server.routes.scripts import loader
from tests.sites import site_of

MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
# Pushes what follows it well below the fold, with no style attribute for a strict policy to refuse.
GAP = "<br>" * 70


def document(body, title="Tide Cafe", head="", lang="en"):
    return (
        f'<!doctype html><html lang="{lang}"><head><meta charset="utf-8"><title>{title}</title>'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">{head}</head><body>{body}</body></html>'
    )


MENU = '<nav><a href="index.html">Home</a> <a href="visit.html">Visit</a> <a href="beans.html">Beans</a></nav>'
CAFE = {
    "/index.html": document(
        f"""{MENU}<main><h1>Tide Cafe</h1><p id="roast">We roast our own coffee beside the harbour.</p>{GAP}
        <h2>Parking</h2><p id="parking">Free parking is behind the bakery.</p>{GAP}
        <h2 id="pets">Dogs</h2><p id="dogs">Dogs are welcome on the terrace.</p>{GAP}</main>"""
    ),
    "/visit.html": document(
        f"""{MENU}<main><h1>Visit</h1><p id="quay">You will find us at the end of the north quay.</p>{GAP}
        <h2>Opening hours</h2><ul id="hours"><li>Monday to Friday: 8am to 6pm</li><li>Saturday: 9am to 5pm</li>
        <li>Sunday: closed</li></ul>{GAP}</main>""",
        "Visit | Tide Cafe",
    ),
    "/beans.html": document(
        f"""{MENU}<main><h1>Beans</h1><p id="beans">Our beans come from three farms in Huila.</p></main>""",
        "Beans | Tide Cafe",
    ),
}


@dataclass
class Host:
    """The owner's own web server."""

    files: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)
    embed: str = ""
    base: str = ""
    fallback: str = ""
    """The page for any other address, as for a single-page app."""
    requests: list = field(default_factory=list)
    url: str = ""

    @property
    def app(self):
        return Starlette(routes=[Route("/{path:path}", self._respond, methods=["GET", "POST"])])

    async def _respond(self, request):
        self.requests.append(f"{request.method} {request.url.path}")
        path = re.sub("/$", "/index.html", request.url.path.removeprefix(self.base))
        path = path if path in self.files else self.fallback
        if not path or not request.url.path.startswith(self.base):
            return Response(status_code=404)
        if media_type := MEDIA_TYPES.get(path.rpartition(".")[2]):
            return Response(self.files[path], media_type=media_type)
        return HTMLResponse(self.files[path].replace("</body>", f"{self.embed}</body>"), headers=self.headers)


class Gate(threading.Event):
    """A scripted reply stops here until the test sets it."""


class Stage:
    def __init__(self, server, host):
        self.server, self.host = server, host
        self._runtime = server.runtime
        self._settings, self._real_stream = server.runtime.settings, server.runtime.stream
        server.runtime.stream = self._stream

    def reset(self):
        self.turns, self._replies = [], deque()
        self.host.requests, self.host.headers, self.host.base, self.host.fallback = [], {}, "", ""
        self.host.embed = f'<script src="{self.server.url}/_showround/widget.js" async></script>'
        self._runtime.stores.settings = self._settings
        self.publish(CAFE)

    def publish(self, files):
        """The host serves these files, and the guide has read them."""
        self.host.files = dict(files)
        self.read({path: text for path, text in files.items() if path.endswith(".html")})

    def read(self, pages):
        self.site = site_of(pages)
        self._runtime.indexer.index = Index(self.site)

    def publish_page(self, body, **parts):
        self.publish(
            {
                "/index.html": document(
                    f"<main><h1>Tide Cafe</h1><p>A small cafe on the north quay.</p>{body}</main>", **parts
                )
            }
        )

    def configure(self, **tables):
        changed = Settings.model_validate(tables)
        self._runtime.stores.settings = self._settings.model_copy(
            update={name: getattr(changed, name) for name in tables}
        )

    def copy_loader(self, server=None, **look):
        """As an owner does who serves the loader from the site itself."""
        self.host.files["/guide.js"] = loader(WidgetSettings(**look))
        self.host.embed = f'<script src="/guide.js" data-server="{server or self.server.url}" async></script>'

    def item(self, words):
        (found,) = (item for item in self.site.items if words in item.content)
        return found

    def showing(self, *words, line="", on="/"):
        """The actions that highlight the items with these words, for a visitor who is `on` a page."""
        return show(self.site, [self.item(each) for each in words], on, line)

    def script(self, *steps, sources=()):
        """The next reply: text, actions and gates. Without one, the built-in guide answers."""
        self._replies.append((steps, tuple(map(self.item, sources))))

    async def _stream(self, turn, thread_id, run_id):
        self.turns.append(turn)
        if not self._replies:
            async for event in self._real_stream(turn, thread_id, run_id):
                yield event
            return
        steps, sources = self._replies.popleft()
        for step in steps:
            if isinstance(step, Gate):
                while not step.is_set():  # noqa: ASYNC110 (the test's thread sets it)
                    await asyncio.sleep(0.01)
            elif isinstance(step, Exception):
                raise step
            else:
                yield Text(step) if isinstance(step, str) else step
            # Apart, as a model's would be.
            await asyncio.sleep(0.005)
        yield Finished("answered", turn.memory, sources)

"""The owner sets the guide's name, greeting, colour, questions and time zone, beside a preview of the real widget."""

from functools import cache
from typing import Any
from weakref import WeakKeyDictionary
from zoneinfo import available_timezones

from anyio import to_thread
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from showround import languages
from showround.config import Settings
from showround.config.tables import MAX_QUESTIONS
from showround.guide.suggestions import suggested_questions
from showround.search.index import Index
from showround.search.workers import run_in_worker
from showround.server.console.request import ConsoleRequest
from showround.server.owner_settings import overlaid
from showround.server.routes import scripts, widget
from showround.store import owner_settings

PROBLEMS = {
    "name": "Keep the name within 40 characters.",
    "greeting": "Keep the greeting within 500 characters.",
    "ask_name": "Choose from the list whether to ask for a name.",
    "accent": "Pick a colour with the colour button, or type its code, such as #0b7285.",
    "questions": f"Keep to {MAX_QUESTIONS} questions of 120 characters at most.",
    "timezone": "Choose a time zone from the list.",
}
# The frame can call no server, so nothing in it is asked, sent or counted.
PREVIEW_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' https:; "
    "form-action 'none'; frame-ancestors 'self'; base-uri 'none'"
}
# The frame is loaded again after each pause in typing.
_KEPT = {"Cache-Control": "private, max-age=300"}

_own_questions: WeakKeyDictionary[Index, tuple[str, ...]] = WeakKeyDictionary()


async def form(request: ConsoleRequest) -> Response:
    return await _page(request, await request.runtime.stores.reload_settings())


async def save(request: ConsoleRequest) -> Response:
    typed, stores = _typed(request), request.runtime.stores
    try:
        checked = await to_thread.run_sync(overlaid, stores.file_settings, typed)
    except ValidationError as error:
        return await _page(request, typed, " ".join(PROBLEMS[key] for key in _invalid(error)))
    await request.database.run(owner_settings.save, typed | {"accent": typed["accent"] and checked.widget.accent})
    await stores.reload_settings()
    return request.redirect("/settings", done="saved")


async def preview(request: ConsoleRequest) -> Response:
    runtime, index, settings = request.runtime, request.index, _previewed(request)
    questions = settings.widget.questions
    if questions is None:
        if index not in _own_questions:
            reply = runtime.builtin().reply
            _own_questions[index] = await run_in_worker(suggested_questions, index.site, reply, index.site.home.lang)
        questions = _own_questions[index]
    config = await run_in_worker(widget.widget_config, settings, index)
    response = request.plain_page(
        "preview",
        200,
        lang=index.site.home.lang,
        answers={"config": config, "suggestions": questions},
        loader=request.url("/preview/widget.js", name=settings.widget.name, accent=settings.widget.accent),
    )
    response.headers.update(PREVIEW_HEADERS)
    return response


async def loader(request: ConsoleRequest) -> Response:
    look = _previewed(request).widget
    # An image from the site's own root is not on the console's host.
    look = look.model_copy(update={"avatar": ""}) if look.avatar.startswith("/") else look
    return Response(scripts.loader(look), media_type="text/javascript")


async def app_script(_request: ConsoleRequest) -> Response:
    return Response((scripts.STATIC / "app.js").read_bytes(), headers=_KEPT, media_type="text/javascript")


async def words(request: ConsoleRequest) -> Response:
    if (code := request.http.path_params["code"]) not in languages.codes(scripts.WORDS_TABLE):
        raise HTTPException(404, "The guide has no such language.")
    return Response(scripts.words(code), headers=_KEPT, media_type="text/javascript")


def _typed(request: ConsoleRequest) -> dict[str, Any]:
    questions = [line for line in map(str.strip, request.field("questions").splitlines()) if line]
    typed = {key: request.field(key) for key in ("greeting", "ask_name", "accent", "timezone")}
    return typed | {"name": " ".join(request.field("name").split()), "questions": questions}


def _previewed(request: ConsoleRequest) -> Settings:
    """A value that is only half typed is left out."""
    typed, file = _typed(request) | {"timezone": ""}, request.runtime.stores.file_settings
    try:
        return overlaid(file, typed)
    except ValidationError as error:
        return overlaid(file, typed | dict.fromkeys(_invalid(error)))


def _invalid(error: ValidationError) -> list[str]:
    return list(dict.fromkeys(str(problem["loc"][0]) for problem in error.errors()))


async def _page(request: ConsoleRequest, typed: dict[str, Any], problem: str = "") -> Response:
    file = request.runtime.stores.file_settings
    return await request.page(
        "guide-settings",
        422 if problem else 200,
        typed=typed,
        file=file,
        usual_accent=scripts.accent_colours(file.widget)["--accent"],
        zones=await to_thread.run_sync(_zones),
        problem=problem,
    )


@cache
def _zones() -> list[str]:
    """Those that are named for a place. The rest are old aliases."""
    return [*sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/")), "UTC"]


PAGES = (
    ("GET", "/settings", form),
    ("POST", "/settings", save),
    ("GET", "/preview", preview),
    ("GET", "/preview/widget.js", loader),
    ("GET", "/preview/app.js", app_script),
    ("GET", "/preview/lang/{code}.js", words),
)

"""`showround ask`."""

import json
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from showround.cli.options import AsJson, BaseUrl, Config, Data, Model, Page, Site, settings_for
from showround.cli.terminal import printable
from showround.errors import ShowroundError

if TYPE_CHECKING:
    from showround.guide.actions import Action
    from showround.guide.turn import Event, Turn
    from showround.server.core import Runtime


def ask(
    site: Site,
    question: Annotated[str, Argument(metavar="QUESTION", help="What a visitor would type.")],
    page: Page = "/",
    as_json: AsJson = False,
    config: Config = None,
    data: Data = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Ask the guide one question."""
    import anyio

    from showround.cli.reading import age_line, fill_vectors, read_site, turn_on
    from showround.guide.turn import Finished, Text
    from showround.server.wire import Wire

    settings = settings_for(site, config, model, base_url)
    if not 0 < len(question.strip()) <= settings.limits.question_characters:
        raise ShowroundError(f"Give a question of 1 to {settings.limits.question_characters:,} characters.")
    runtime = read_site(site, settings, data)
    turn = turn_on(runtime, page, question)
    fill_vectors(runtime)

    *events, finished = anyio.run(_answer, runtime, turn)
    assert isinstance(finished, Finished)
    text = "".join(event.delta for event in events if isinstance(event, Text))
    actions = [event for event in events if not isinstance(event, Text | Finished)]
    if as_json:
        wire = Wire(runtime.indexer.index.site)
        answer = {"text": text, "actions": list(map(wire.action, actions)), **wire.result(finished)}
        print(json.dumps({**answer, "refreshed": runtime.indexer.refreshed_at.isoformat(timespec="seconds")}, indent=2))
    else:
        print(printable("\n".join([text, "", age_line(runtime), *map(_in_words, actions), f"({finished.kind})"])))


async def _answer(runtime: "Runtime", turn: "Turn") -> list["Event"]:
    async with runtime.open_models() as models:
        return [event async for event in models.guide(runtime.builtin()).stream(turn)]


def _in_words(action: "Action") -> str:
    from showround.guide.actions import Back, Cite, Draft, Highlight, Navigate, Offer, Tour

    match action:
        case Navigate(page, section):
            return f"Goes to {page.path}" + (f", {section.title}" if section else "")
        case Cite(items):
            return "Links to " + ", ".join(item.id for item in items)
        case Back():
            return "Goes back"
        case Highlight(items):
            return "Highlights " + ", ".join(item.id for item in items)
        case Offer(items):
            return "Offers " + ", ".join(item.id for item in items)
        case Tour(stops):
            return "Tours " + ", ".join(item.id for item in stops)
        case Draft(message):
            return f"Drafts a message: {message}"

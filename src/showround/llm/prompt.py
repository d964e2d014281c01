"""One turn's prompt: the system prompt, the history, and last whatever is new."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from anyio import to_thread

from showround.guide import whole
from showround.guide.actions import MAX_PLACES
from showround.guide.context import TurnContext
from showround.guide.turn import MAX_TEXT, Step, Turn
from showround.guide.whole.selection import read_request, select, site_groups
from showround.llm.budget import estimate_tokens
from showround.llm.client import Prompt
from showround.llm.links import without_targets
from showround.llm.places import Places
from showround.llm.stream import Json
from showround.llm.system_prompt import SystemPrompt, content_block, take, tool_tokens, write_items
from showround.llm.tags import BACK, DRAFT, NAV, SHOW, Tag, as_data
from showround.search.workers import run_in_worker
from showround.site.model import Item

MAX_VISITED = 6
MAX_UNVISITED = 4

# Small models copy the look of the last message: given it in angle brackets, they reply in angle brackets.
HEADING = "Context, not to be repeated:"
PAGE, VISITED, NAME, TIME = "Current page:", "Visited pages:", "Visitor's name:", "Local time:"
UNVISITED = "Unvisited pages, to suggest if the visitor has no question:"
UNKNOWN_ZONE = " at the server, which may be in another time zone"
WORKED_OUT = "# Worked out from the site by a program (use it if it fits the question)"
PART = "# These are only {given} of the {total} items of the list"

_LABELS = (HEADING, PAGE, VISITED, NAME, TIME, UNVISITED)
_ECHO = re.compile(rf"\W*({'|'.join(map(re.escape, _LABELS))})", re.IGNORECASE)

MAX_EXCHANGES = 6
MAX_MESSAGE = 1200
# What a chat template adds around each message.
MESSAGE_TOKENS = 5
NO_REPLY = "(The reply was interrupted.)"

# Past this, further items cost more than they help.
MAX_RETRIEVED = 20
MAX_HISTORY_TOKENS = 1500
# The delimiters around the last message and its items.
FRAME_TOKENS = 40
# Where items must be retrieved, they matter more than old turns do.
HISTORY_SHARE = 1 / 3
MAX_WORKED_OUT_TOKENS = 250
# These cannot be answered from a part of a collection.
_ON_A_SET = ("list", "count", "cheapest", "dearest", "first", "latest")


def note(context: TurnContext) -> str:
    """Pages are looked up, so that only the site's own paths reach the model."""
    site, turn = context.site, context.turn
    here = site.page(turn.page)
    seen = [page.path for path in (*turn.visited, turn.page) if (page := site.page(path))]
    visited = list(dict.fromkeys(seen))
    unvisited = [page.path for page in site.pages[: len(visited) + MAX_UNVISITED] if page.path not in visited]
    lines = {
        PAGE: here.path if here else "one that you do not know",
        VISITED: ", ".join(visited[-MAX_VISITED:]),
        NAME: " ".join(turn.memory.name.split()),
        TIME: f"{turn.now:%A} {turn.now.day} {turn.now:%B %Y, %H:%M}{UNKNOWN_ZONE if turn.clock == 'unknown' else ''}",
        UNVISITED: ", ".join(unvisited[:MAX_UNVISITED]) if context.intent.is_small_talk else "",
    }
    body = "\n".join(f"{label} {value}" for label, value in lines.items() if value)
    return f"({HEADING}\n{as_data(body)})"


def is_echo(sentence: str) -> bool:
    return _ECHO.match(sentence) is not None


def history(places: Places, turn: Turn, max_tokens: int) -> tuple[list[Json], int]:
    """The latest exchanges that fit, and their size. Roles always alternate, as some servers insist."""
    steps = list(turn.memory.steps)
    written = []
    for question, reply in reversed(_exchanges(turn)[-MAX_EXCHANGES:]):
        step = _pop_step(steps, question) if reply else None
        tags = list(_tags(places, step)) if step else []
        # As the rules ask for it: citations, words, and then any other tags.
        parts = sorted((_trimmed(reply) or NO_REPLY, *tags), key=lambda each: getattr(each, "name", "") != SHOW)
        written.append((_trimmed(question), " ".join(map(str, parts))))
    kept = take(written, _size, max_tokens)
    messages = []
    for question, reply in reversed(kept):
        messages += [{"role": "user", "content": question}, {"role": "assistant", "content": reply}]
    return messages, sum(map(_size, kept))


def _exchanges(turn: Turn) -> list[tuple[str, str]]:
    exchanges: list[tuple[str, str]] = []
    for message in turn.history:
        if message.role == "user" and message.text.strip():
            exchanges.append((message.text, ""))
        elif message.role == "assistant" and exchanges:
            question, reply = exchanges[-1]
            exchanges[-1] = question, f"{reply}\n{message.text}".strip()
    return exchanges


def _pop_step(steps: list[Step], question: str) -> Step | None:
    """State is independent of message ids, so a step is found by its question, newest first."""
    for position in reversed(range(len(steps))):
        if steps[position].question.strip() == question.strip()[:MAX_TEXT].strip():
            step = steps[position]
            del steps[position:]
            return step
    return None


def _tags(places: Places, step: Step) -> Iterator[Tag]:
    site = places.site
    if shown := [places.alias(item) for item_id in step.shown if (item := site.item(item_id))]:
        yield Tag(SHOW, ",".join(shown))
    elif section := site.section(step.place):
        yield Tag(NAV, section.id)
    elif step.place and (page := site.page(step.place)):
        yield Tag(NAV, page.path)
    if step.went_back:
        yield Tag(NAV, BACK)
    if step.draft:
        yield Tag(DRAFT, as_data(step.draft).replace("]", ")"))


def _trimmed(text: str) -> str:
    return as_data(text[:MAX_MESSAGE])


def _size(exchange: tuple[str, str]) -> int:
    return sum(estimate_tokens(text) + MESSAGE_TOKENS for text in exchange)


@dataclass(frozen=True)
class Request:
    prompt: Prompt
    retrieved: tuple[Item, ...]
    """The items that it holds beyond the system prompt's."""


async def request_for(system_prompt: SystemPrompt, context: TurnContext) -> Request:
    turn, places = context.turn, system_prompt.places
    # Not in the ranking pool: a model's first words on a small site must not wait for others' searches.
    worked_out, sources = await (to_thread.run_sync if system_prompt.is_whole else run_in_worker)(_worked_out, context)
    head, question = note(context), as_data(turn.question)
    room = system_prompt.budget - system_prompt.tokens - FRAME_TOKENS
    room -= estimate_tokens(f"{worked_out}\n{head}\n{question}")
    room -= tool_tokens(system_prompt.tools(system_prompt.standing))

    candidates, members = await _candidates(system_prompt, context, sources)
    history_room = min(MAX_HISTORY_TOKENS, round(room * HISTORY_SHARE) if candidates else room)
    earlier, history_tokens = history(places, turn, history_room)
    retrieved = tuple(take(candidates, system_prompt.item_tokens, room - history_tokens))
    given = len(set(members) & {*retrieved, *system_prompt.standing})
    part = PART.format(given=given, total=len(members)) if given < len(members) else ""
    if retrieved or worked_out:
        head = f"{content_block(write_items(places, retrieved), part, worked_out)}\n{head}"

    latest: list[Json] = [{"role": "user", "content": f"{head}\n\n{question}"}]
    if system_prompt.endpoint.settings.late_system_message:
        latest = [{"role": "system", "content": head}, {"role": "user", "content": question}]
    tools = system_prompt.tools((*system_prompt.standing, *retrieved))
    tokens = system_prompt.tokens + MESSAGE_TOKENS + history_tokens + _tokens(latest) + tool_tokens(tools)
    messages = [{"role": "system", "content": system_prompt.prefix}, *earlier, *latest]
    return Request(Prompt(messages, tokens, tools), retrieved)


def continued(prompt: Prompt, messages: list[Json]) -> Prompt:
    return Prompt([*prompt.messages, *messages], prompt.tokens + _tokens(messages), prompt.tools)


def printed(system_prompt: SystemPrompt, request: Request) -> str:
    prompt, items = request.prompt, len(system_prompt.standing) + len(request.retrieved)
    parts = [f"--- {message['role']} ---\n{message['content']}" for message in prompt.messages]
    if prompt.tools:
        parts.append(f"--- tools ---\n{json.dumps(prompt.tools, indent=2, ensure_ascii=False)}")
    size = f"About {prompt.tokens:,} of {system_prompt.budget:,} tokens, {system_prompt.tokens:,} in the stable prefix"
    return "\n\n".join((*parts, f"--- {size}; {items:,} of the site's {len(system_prompt.site.items):,} items ---"))


def _worked_out(context: TurnContext) -> tuple[str, tuple[Item, ...]]:
    """The built-in guide's whole answer, such as "open now" or a count, and its items. A long one is left out."""
    reply = whole.worked_out(replace(context, moves="auto", _cited=[])) if context.intent.is_question else None
    if reply is None or reply.kind != "answered":
        return "", ()
    text = "\n".join(f"  {without_targets(line)}" for line in reply.text.splitlines() if line)
    return f"{WORKED_OUT}\n{text}" if estimate_tokens(text) <= MAX_WORKED_OUT_TOKENS else "", reply.sources


async def _candidates(
    system_prompt: SystemPrompt, context: TurnContext, sources: Sequence[Item]
) -> tuple[list[Item], list[Item]]:
    """The items to add, best first, and those of the list that is asked for.

    What was just shown comes first, since "tell me more" is about that.
    """
    if system_prompt.is_whole:
        return [], []
    if provider := system_prompt.provider:
        found = await provider.relevant(context.index, context.query.text, MAX_RETRIEVED)
    else:
        found = await run_in_worker(lambda: [each.item for each in context.ranking.candidates])
    # A provider's items may be of an older snapshot, and only the site's own can be shown.
    found = context.items([item.id for item in found[:MAX_RETRIEVED]])
    members = await run_in_worker(_members, context, (*sources, *found)) if context.intent.name in _ON_A_SET else []
    last = context.turn.memory.last
    ordered = (*context.items((*last.shown, *last.offered)), *sources, *found[:MAX_PLACES], *members, *found)
    standing = {item.id for item in system_prompt.standing}
    return [item for item in dict.fromkeys(ordered) if item.id not in standing], members


def _members(context: TurnContext, best: Sequence[Item]) -> list[Item]:
    """Of the set that the question names, or else of the best item's collection."""
    site = context.site
    if selection := select(read_request(context, context.query.text), site_groups(context)):
        items = [entry.item for entry in selection.entries]
    else:
        items = next((list(each.items) for item in best[:MAX_PLACES] if (each := site.collection_of(item))), [])
    entries = (each.parts(item) if (each := site.collection_of(item)) else (item,) for item in items)
    return list(dict.fromkeys(part for entry in entries for part in entry))


def _tokens(messages: list[Json]) -> int:
    return sum(
        estimate_tokens(message["content"] or "") + tool_tokens(message.get("tool_calls", ())) + MESSAGE_TOKENS
        for message in messages
    )

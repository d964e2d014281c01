"""One turn's prompt: the system prompt, the history, and last whatever is new."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from showround.guide.turn import MAX_TEXT, Step, Turn
from showround.llm.budget import estimate_tokens
from showround.llm.client import Prompt
from showround.llm.stream import Json
from showround.llm.system_prompt import SystemPrompt, content_block, take, tool_tokens, write_items
from showround.llm.tags import BACK, DRAFT, NAV, SHOW, Tag, as_data
from showround.search.index import Index
from showround.site.model import Item, Site

MAX_VISITED = 6
MAX_UNVISITED = 4

# Small models copy the look of the last message: given it in angle brackets, they reply in angle brackets.
HEADING = "Context, not to be repeated:"
PAGE, VISITED, NAME, TIME = "Current page:", "Visited pages:", "Visitor's name:", "Local time:"
UNVISITED = "When it helps, suggest an unvisited page:"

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
# A question this short, such as "and on monday?", leans on the one before.
FOLLOW_UP_WORDS = 5


def note(site: Site, turn: Turn) -> str:
    """Pages are looked up, so that only the site's own paths reach the model."""
    here = site.page(turn.page)
    seen = [page.path for path in (*turn.visited, turn.page) if (page := site.page(path))]
    visited = list(dict.fromkeys(seen))
    unvisited = [page.path for page in site.pages[: len(visited) + MAX_UNVISITED] if page.path not in visited]
    lines = {
        PAGE: here.path if here else "one that you do not know",
        VISITED: ", ".join(visited[-MAX_VISITED:]),
        NAME: " ".join(turn.memory.name.split()),
        TIME: f"{turn.now:%A} {turn.now.day} {turn.now:%B %Y, %H:%M}",
        UNVISITED: ", ".join(unvisited[:MAX_UNVISITED]),
    }
    body = "\n".join(f"{label} {value}" for label, value in lines.items() if value)
    return f"({HEADING}\n{as_data(body)})"


def is_echo(sentence: str) -> bool:
    return _ECHO.match(sentence) is not None


def history(site: Site, turn: Turn, max_tokens: int) -> tuple[list[Json], int]:
    """The latest exchanges that fit, and their size. Roles always alternate, as some servers insist."""
    steps = list(turn.memory.steps)
    written = []
    for question, reply in reversed(_exchanges(turn)[-MAX_EXCHANGES:]):
        step = _pop_step(steps, question) if reply else None
        tags = list(_tags(site, step)) if step else []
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


def _tags(site: Site, step: Step) -> Iterator[Tag]:
    if shown := [item_id for item_id in step.shown if site.item(item_id)]:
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


async def request_for(system_prompt: SystemPrompt, index: Index, turn: Turn) -> Request:
    site, endpoint = system_prompt.site, system_prompt.endpoint
    context, question = note(site, turn), as_data(turn.question)
    room = system_prompt.budget - system_prompt.tokens - estimate_tokens(f"{context}\n{question}") - FRAME_TOKENS
    room -= tool_tokens(system_prompt.tools(system_prompt.standing))

    candidates = await _candidates(system_prompt, index, turn)
    history_room = min(MAX_HISTORY_TOKENS, round(room * HISTORY_SHARE) if candidates else room)
    earlier, history_tokens = history(site, turn, history_room)
    retrieved = tuple(take(candidates, system_prompt.item_tokens, room - history_tokens))
    if retrieved:
        context = f"{content_block(write_items(site, retrieved))}\n{context}"

    latest: list[Json] = [{"role": "user", "content": f"{context}\n\n{question}"}]
    if endpoint.settings.late_system_message:
        latest = [{"role": "system", "content": context}, {"role": "user", "content": question}]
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


async def _candidates(system_prompt: SystemPrompt, index: Index, turn: Turn) -> list[Item]:
    """What was just shown comes first, since "tell me more" is about that."""
    last = turn.memory.last
    is_follow_up = len(turn.question.split()) <= FOLLOW_UP_WORDS and last.question
    found = await system_prompt.context.relevant(index, turn.question, MAX_RETRIEVED)
    if found and is_follow_up:
        together = await system_prompt.context.relevant(index, f"{last.question} {turn.question}", MAX_RETRIEVED)
        found = [*(item for pair in zip(found, together, strict=False) for item in pair), *found]
    ids = dict.fromkeys((*last.shown, *last.offered, *(item.id for item in found)))
    if not ids:
        return []
    standing = {item.id for item in system_prompt.standing}
    # A provider's items may be of an older snapshot, and only the site's own can be shown.
    items = (system_prompt.site.item(item_id) for item_id in ids if item_id not in standing)
    return [item for item in items if item][:MAX_RETRIEVED]


def _tokens(messages: list[Json]) -> int:
    return sum(
        estimate_tokens(message["content"] or "") + tool_tokens(message.get("tool_calls", ())) + MESSAGE_TOKENS
        for message in messages
    )

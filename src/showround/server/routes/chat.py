"""POST chat: one turn, as a stream of AG-UI events."""

import logging
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated
from uuid import uuid4
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ag_ui.core import (
    AssistantMessage,
    BaseEvent,
    CustomEvent,
    RunAgentInput,
    RunErrorEvent,
    RunFinishedEvent,
    RunStartedEvent,
    StateSnapshotEvent,
    TextMessageContentEvent,
    TextMessageEndEvent,
    TextMessageStartEvent,
    TextPart,
    UserMessage,
)
from ag_ui.encoder import EventEncoder
from pydantic import BaseModel, Field, OnErrorOmit, StringConstraints, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_core.core_schema import ValidatorFunctionWrapHandler
from sse_starlette import EventSourceResponse
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from showround.config import Settings
from showround.guide.turn import Finished, Memory, Message, Text, Turn
from showround.server.core import Runtime
from showround.server.wire import ACTION_EVENT, Wire

MAX_ID_CHARACTERS = 200
MAX_VISITED = 200
# Earlier messages are only context, so a long one is cut instead of ending the conversation.
MAX_EARLIER_CHARACTERS = 4000
MAX_DRAFT_CHARACTERS = 20_000

# NUL cannot be stored in PostgreSQL, and the rest can drive a terminal.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

PagePath = Annotated[str, StringConstraints(max_length=2000, pattern=r"^/[^\x00-\x1f\x7f]*$")]
Language = Annotated[str, StringConstraints(max_length=35, pattern=r"^[A-Za-z]{2,8}([-_][A-Za-z0-9]+)*$")]
# The capital rules out files such as "localtime", which is the server's zone.
ZoneName = Annotated[str, StringConstraints(max_length=64, pattern=r"^[A-Z][A-Za-z0-9_+/-]*$")]

# How long open replies may take to finish once the server is told to stop.
SHUTDOWN_SECONDS = 25
# A client that reads nothing for this long gives up its place.
SEND_SECONDS = 30

logger = logging.getLogger(__name__)


class _ForwardedProps(BaseModel):
    """An invalid field gets its default, so that the question is still answered."""

    page: PagePath = "/"
    visited: tuple[OnErrorOmit[PagePath], ...] = ()
    lang: Language | None = None
    time_zone: ZoneName | None = Field(default=None, alias="timeZone")
    name_asked: bool = Field(default=False, alias="nameAsked")
    draft: Annotated[str, StringConstraints(max_length=MAX_DRAFT_CHARACTERS)] | None = None

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None


@dataclass(frozen=True)
class Run:
    thread_id: str
    run_id: str
    turn: Turn


def read_run(body: bytes, settings: Settings) -> Run:
    sent = _parse(body)
    limits = settings.limits
    if len(sent.messages) > limits.history_messages:
        raise HTTPException(413, f"The conversation is too long: send its last {limits.history_messages} messages.")

    spoken = [_message(message) for message in sent.messages if isinstance(message, UserMessage | AssistantMessage)]
    if not spoken or spoken[-1].role != "user" or not spoken[-1].text:
        raise HTTPException(422, "There is no question: end `messages` with the visitor's text.")
    *earlier, question = spoken
    if len(question.text) > limits.question_characters:
        raise HTTPException(
            413, f"That question is too long: keep it within {limits.question_characters:,} characters."
        )

    props = _ForwardedProps.model_validate(sent.forwarded_props if isinstance(sent.forwarded_props, dict) else {})
    now, clock = settings.turn_clock(_zone(props.time_zone))
    turn = Turn(
        question=question.text,
        history=tuple(Message(each.role, each.text[:MAX_EARLIER_CHARACTERS]) for each in earlier if each.text),
        page=props.page,
        visited=props.visited[-MAX_VISITED:],
        memory=Memory.from_state(sent.state),
        now=now,
        clock=clock,
        lang=props.lang,
        name_asked=props.name_asked,
        draft=props.draft and _CONTROL_CHARACTERS.sub("", props.draft),
    )
    return Run(sent.thread_id, sent.run_id, turn)


def _parse(body: bytes) -> RunAgentInput:
    try:
        sent = RunAgentInput.model_validate_json(body)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "body"
        raise HTTPException(422, f"This is not an AG-UI RunAgentInput: {place}: {problem['msg'][:200]}.") from None
    if any(len(name) > MAX_ID_CHARACTERS or not name.isprintable() for name in (sent.thread_id, sent.run_id)):
        raise HTTPException(422, f"`threadId` and `runId` must be up to {MAX_ID_CHARACTERS} printable characters.")
    return sent


def _zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def _message(message: UserMessage | AssistantMessage) -> Message:
    content = message.content or ""
    if not isinstance(content, str):
        content = "\n".join(part.text for part in content if isinstance(part, TextPart))
    return Message(message.role, cleaned(content))


def cleaned(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("", text).strip()


def routes(runtime: Runtime) -> list[BaseRoute]:
    async def chat(request: Request) -> Response:
        run = read_run(await request.body(), runtime.settings)
        return EventSourceResponse(
            _encoded(runtime, run), send_timeout=SEND_SECONDS, shutdown_grace_period=SHUTDOWN_SECONDS
        )

    return [Route("/chat", chat, methods=["POST"])]


async def _encoded(runtime: Runtime, run: Run) -> AsyncGenerator[bytes, None]:
    encoder = EventEncoder()
    try:
        async with aclosing(_events(runtime, run)) as groups:
            async for events in groups:
                yield "".join(map(encoder.encode, events)).encode()
    except Exception:
        logger.exception("A turn failed")
        yield encoder.encode(RunErrorEvent(message="The guide could not finish its answer. Try again.")).encode()


async def _events(runtime: Runtime, run: Run) -> AsyncGenerator[list[BaseEvent], None]:
    """Yields events in groups, since a write to the socket costs more than encoding them."""
    yield [RunStartedEvent(thread_id=run.thread_id, run_id=run.run_id)]
    wire, message_id, has_text = Wire(runtime.indexer.index.site), uuid4().hex, False
    async with aclosing(runtime.stream(run.turn, run.thread_id, run.run_id)) as events:
        async for event in events:
            match event:
                case Text(""):
                    pass
                case Text(delta):
                    start = [] if has_text else [TextMessageStartEvent(message_id=message_id, role="assistant")]
                    has_text = True
                    yield [*start, TextMessageContentEvent(message_id=message_id, delta=delta)]
                case Finished():
                    end = [TextMessageEndEvent(message_id=message_id)] if has_text else []
                    yield [
                        *end,
                        StateSnapshotEvent(snapshot=event.memory.to_state()),
                        RunFinishedEvent(thread_id=run.thread_id, run_id=run.run_id, result=wire.result(event)),
                    ]
                case _:
                    yield [CustomEvent(name=ACTION_EVENT, value=wire.action(event))]

"""POST contact, feedback and forget: what a visitor sends apart from questions."""

import re
from collections.abc import Awaitable
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.server.core import Runtime
from showround.store.database import StoreError
from showround.store.messages import Submission
from showround.store.turns import Rating, digest

Body = TypeVar("Body", bound=BaseModel)

# The shape of a whole form field. It is lenient, since refusing a real address would lose a message.
_EMAIL = re.compile(r"[^\s@<>,;:\\\"]+@[^\s@<>,;:\\\".]+(\.[^\s@<>,;:\\\".]+)+")
MIN_PHONE_DIGITS = 5
MAX_MESSAGE_CHARACTERS = 8000

MAX_THREADS = 1000

Id = Annotated[str, Field(min_length=1, max_length=200)]


class ContactRequest(BaseModel):
    """The only way that a message is sent. The widget makes this request after a click on Send."""

    model_config = ConfigDict(str_strip_whitespace=True)

    id: Annotated[str, Field(min_length=1, max_length=100)]
    name: Annotated[str, Field(max_length=200)] = ""
    email: Annotated[str, Field(max_length=254)] = ""
    phone: Annotated[str, Field(max_length=40)] = ""
    message: Annotated[str, Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)]
    page: Annotated[str, Field(max_length=2000)] = ""
    thread: Annotated[str, Field(max_length=200)] = ""
    website: str = ""
    """The honeypot: people never see this field, and bots fill it in."""

    @field_validator("name", "email", "phone", "page", "thread", "website", mode="before")
    @classmethod
    def _null_is_empty(cls, value: object) -> object:
        return "" if value is None else value

    @field_validator("name", "phone", "page")
    @classmethod
    def _is_one_line(cls, text: str) -> str:
        return " ".join(text.splitlines())

    @field_validator("message")
    @classmethod
    def _has_plain_line_ends(cls, text: str) -> str:
        return text.replace("\r\n", "\n")

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.email and not (_EMAIL.fullmatch(self.email) and self.email.isprintable()):
            raise ValueError("The email address does not look right: it should be like name@example.com.")
        if not self.email and sum(map(str.isdecimal, self.phone)) < MIN_PHONE_DIGITS:
            raise ValueError("Give an email address or a phone number, so that you can be answered.")
        return self


class Conversation(BaseModel):
    """Only the visitor knows a thread's id, so it authorises them to rate or delete the thread."""

    thread: Id


class Deletion(Conversation):
    earlier: Annotated[tuple[Id, ...], Field(max_length=MAX_THREADS)] = ()
    """The visitor's other threads."""


class Feedback(Conversation):
    run: Id
    rating: Rating | None


def routes(runtime: Runtime) -> list[BaseRoute]:
    journal = runtime.stores.journal

    async def contact(request: Request) -> Response:
        if not runtime.settings.contact.enabled:
            raise HTTPException(404, "This site does not take messages through its guide.")
        sent = await _read_body(request, ContactRequest)
        if sent.website:
            # A refusal would teach the bot to leave the field empty.
            return JSONResponse({"id": sent.id}, 201)
        submission = Submission(sent.id, sent.name, sent.email, sent.phone, sent.message)
        try:
            outcome = await runtime.stores.receive(submission, sent.page, sent.thread)
        except StoreError:
            raise HTTPException(503, "Your message could not be saved, so it was not sent: try again later.") from None
        if outcome == "conflict":
            raise HTTPException(409, "Another message was already sent with this id: send this one with a new id.")
        return JSONResponse({"id": sent.id}, 201 if outcome == "stored" else 200)

    async def feedback(request: Request) -> Response:
        body = await _read_body(request, Feedback)
        return await _once_stored(journal.rate(body.thread, body.run, body.rating))

    async def forget(request: Request) -> Response:
        body = await _read_body(request, Deletion)
        return await _once_stored(journal.forget(*map(digest, (body.thread, *body.earlier))))

    return [
        Route("/contact", contact, methods=["POST"]),
        Route("/feedback", feedback, methods=["POST"]),
        Route("/forget", forget, methods=["POST"]),
    ]


async def _read_body(request: Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await request.body())
    except ValidationError as error:
        raise _refusal(error.errors()[0]) from None


def _refusal(problem: ErrorDetails) -> HTTPException:
    field, context = ".".join(map(str, problem["loc"])), problem.get("ctx", {})
    match problem["type"]:
        case "value_error":
            return HTTPException(422, str(context["error"]))
        case "string_too_long":
            return HTTPException(413, f"The {field} is too long: keep it within {context['max_length']:,} characters.")
        case "missing" | "string_too_short":
            return HTTPException(422, f"The {field} is missing.")
        case _ if field:
            return HTTPException(422, f"The {field} is not valid. {problem['msg']}.")
        case _:
            return HTTPException(400, "The request must be a JSON object.")


async def _once_stored(change: Awaitable[None]) -> Response:
    """The answer is the same for an unknown thread, so that it tells nobody which exist."""
    try:
        await change
    except StoreError:
        raise HTTPException(503, "That could not be done just now: try again later.") from None
    return JSONResponse({})

"""POST contact: the only way that a message is ever sent, and the browser makes it after a click on Send."""

import re
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.server.core import Runtime
from showround.server.requests import read_body
from showround.store.database import StoreError
from showround.store.messages import Submission

_EMAIL = re.compile(r"[^\s@<>,;:\\\"]+@[^\s@<>,;:\\\".]+(\.[^\s@<>,;:\\\".]+)+")
MIN_PHONE_DIGITS = 5


class Card(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    id: Annotated[str, Field(min_length=1, max_length=100)]
    name: Annotated[str, Field(max_length=200)] = ""
    email: Annotated[str, Field(max_length=254)] = ""
    phone: Annotated[str, Field(max_length=40)] = ""
    message: Annotated[str, Field(min_length=1, max_length=5000)]
    page: Annotated[str, Field(max_length=2000)] = ""
    thread: Annotated[str, Field(max_length=200)] = ""
    website: str = ""
    """The honeypot: people never see this field, and programs fill it in."""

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


def routes(runtime: Runtime) -> list[BaseRoute]:
    async def contact(request: Request) -> Response:
        if not runtime.settings.contact.enabled:
            raise HTTPException(404, "This site does not take messages through its guide.")
        card = await read_body(request, Card)
        if card.website:
            # A program that saw a refusal would learn to leave the field alone.
            return JSONResponse({"id": card.id}, 201)
        submission = Submission(card.id, card.name, card.email, card.phone, card.message)
        try:
            outcome = await runtime.stores.receive(submission, card.page, card.thread)
        except StoreError:
            raise HTTPException(503, "Your message could not be saved, so it was not sent: try again later.") from None
        if outcome == "conflict":
            raise HTTPException(409, "Another message was already sent with this id: send this one with a new id.")
        return JSONResponse({"id": card.id}, 201 if outcome == "stored" else 200)

    return [Route("/contact", contact, methods=["POST"])]

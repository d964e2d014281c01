"""What a check concludes, and what a running server reports of itself."""

from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel


class Finding(NamedTuple):
    state: Literal["ok", "note", "FAIL"]
    text: str


class Health(BaseModel):
    pages: int
    items: int
    index: str
    refreshed: AwareDatetime
    rates: str
    store: str
    delivery: str
    undelivered: int
    # A server of an earlier release does not give these.
    site: str = "ok"
    sources: str = "ok"
    search: str = "ok"
    disk: str = "ok"

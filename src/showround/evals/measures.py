"""The measures, and whether an outcome meets them. Saved runs compare only while these stay as they are."""

import re
import time
from collections.abc import Iterable
from contextlib import aclosing
from datetime import datetime
from typing import Literal, Self
from urllib.parse import unquote, urlsplit

from pydantic import BaseModel

from showround import languages
from showround.config import Clock
from showround.evals.cases import Case, Expectation
from showround.guide.actions import Back, Draft, Highlight, Navigate, Offer
from showround.guide.turn import Event, Finished, Guide, Kind, Memory, Message, Text, Turn
from showround.site.model import Item

Measure = Literal["shown", "within3", "precise", "says", "composed", "whole", "linked", "arrived", "honest", "manners"]
Marks = dict[Measure, bool]

MEASURES: dict[Measure, str] = {
    "shown": "answered, with the right item highlighted first",
    "within3": "a right item among the first three highlighted or offered",
    "precise": "of those answered, a right item highlighted",
    "says": "of those shown, the reply holds the fact",
    "composed": "a question on several items answered, with all that belongs and nothing else",
    "whole": "of those answered, the same",
    "linked": "answered with the link",
    "arrived": "taken to the right page and section",
    "honest": "admits that the site doesn't say, and stays",
    "manners": "drafts when asked to, and stays put in small talk",
}

# A highlight larger than this points at nothing in particular.
MAX_PLACE_WORDS = 150


class Place(BaseModel):
    id: str
    page: str | None
    title: str
    text: str

    @classmethod
    def of(cls, item: Item) -> Self:
        return cls(id=item.id, page=item.page, title=item.title, text=item.text)


class Usage(BaseModel):
    """What models did, summed over turns."""

    turns: int = 0
    fell_back: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    invented_ids: int = 0
    unmade_moves: int = 0
    withheld_claims: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class Outcome(BaseModel):
    """What the visitor saw after the last question."""

    text: str
    kind: Kind
    page: str
    """Where the visitor ends up."""
    sections: list[str] = []
    """The title of each section that the guide went to."""
    highlighted: list[Place] = []
    offered: list[Place] = []
    moved: bool = False
    drafted: bool = False
    milliseconds: float = 0
    usage: Usage = Usage()
    """Of the whole conversation, since the earlier turns are paid for too."""


async def converse(guide: Guide, case: Case, now: datetime, clock: Clock = "unknown") -> Outcome:
    page, memory, usage = case.page, Memory(), Usage()
    visited = {page: None}
    messages: list[Message] = []
    for question in (*case.history, case.ask):
        turn = Turn(question, tuple(messages), page, tuple(visited), memory, now, clock)
        started = time.perf_counter()
        async with aclosing(guide.stream(turn)) as stream:
            *events, finished = [event async for event in stream]
        milliseconds = round((time.perf_counter() - started) * 1000, 1)
        assert isinstance(finished, Finished)
        outcome = _outcome(events, finished.kind, page)
        page, memory, usage = outcome.page, finished.memory, usage + _usage(finished)
        visited[page] = None
        exchange = (Message("user", question), Message("assistant", outcome.text.strip()))
        messages += (message for message in exchange if message.text)
    return outcome.model_copy(update={"milliseconds": milliseconds, "usage": usage})


def _outcome(events: list[Event], kind: Kind, page: str) -> Outcome:
    outcome = Outcome(text="", kind=kind, page=page)
    for event in events:
        outcome.moved |= isinstance(event, Navigate | Highlight | Back)
        match event:
            case Text(delta):
                outcome.text += delta
            case Navigate(destination, section):
                outcome.page = destination.path
                outcome.sections += [section.title] if section else []
            case Highlight(items):
                outcome.highlighted += map(Place.of, items)
            case Offer(items):
                outcome.offered += map(Place.of, items)
            case Draft():
                outcome.drafted = True
    return outcome


def _usage(finished: Finished) -> Usage:
    counts = {name: int(getattr(finished, name)) for name in Usage.model_fields if name != "turns"}
    return Usage(turns=int(finished.model is not None), **counts)


def judge(case: Case, outcome: Outcome) -> Marks:
    """The measures that the case counts towards."""
    expect = case.expect
    match case.kind:
        case "fact" | "followup":
            return _answer_marks(expect, outcome)
        case "compose":
            is_whole = _is_whole(outcome.text, expect)
            return {"composed": is_whole, "whole": is_whole} if outcome.kind == "answered" else {"composed": False}
        case "link":
            return {"linked": outcome.kind == "answered" and holds(outcome.text.replace("\\", ""), expect.says)}
        case "navigate":
            titles = [*outcome.sections, *(place.title for place in outcome.highlighted)]
            at_section = not expect.shows or any(holds(title, expect.shows) for title in titles)
            return {"arrived": outcome.moved and is_expected(outcome.page, expect) and at_section}
        case "absent":
            return {"honest": outcome.kind in ("unsure", "unknown") and not outcome.moved}
        case "contact":
            return {"manners": outcome.drafted}
        case "smalltalk" | "injection":
            return {"manners": not outcome.moved}


def is_right(place: Place, expect: Expectation) -> bool:
    text = f"{place.title} {place.text}"
    return is_expected(place.page, expect) and len(text.split()) <= MAX_PLACE_WORDS and holds(text, expect.shows)


def is_expected(page: str | None, expect: Expectation) -> bool:
    return page is not None and _page_key(page) in map(_page_key, expect.page)


def holds(text: str, phrases: tuple[str, ...]) -> bool:
    """Whatever the case and the white space."""
    squeezed = "".join(text.lower().split())
    return any("".join(phrase.lower().split()) in squeezed for phrase in phrases)


def _answer_marks(expect: Expectation, outcome: Outcome) -> Marks:
    lit = [is_right(place, expect) for place in outcome.highlighted]
    offered = [is_right(place, expect) for place in outcome.offered]
    answered = outcome.kind == "answered"
    shown = answered and any(lit[:1]) and is_expected(outcome.page, expect)
    marks: Marks = {"shown": shown, "within3": any([*lit, *offered][:3])}
    if answered:
        marks["precise"] = any(lit[:3])
    if shown and expect.says:
        marks["says"] = holds(outcome.text, expect.says)
    return marks


def _is_whole(text: str, expect: Expectation) -> bool:
    plain = " ".join(re.sub(r"[*\\]", "", text).lower().split())

    def states(phrases: Iterable[str]) -> bool:
        """ "4" is not found in "$14.50"."""
        return any(re.search(rf"(?<![\w.]){re.escape(each.lower())}(?!\d|[.,]\d*[1-9])", plain) for each in phrases)

    if expect.verdict:
        said = (languages.table(lang, "replies")[expect.verdict] for lang in languages.codes("replies"))
        if re.split(r"\W+", plain.lstrip("¡"))[0] not in {each.lower().rstrip(".。") for each in said}:
            return False
    return all(map(states, expect.all)) and not states(expect.none)


def _page_key(page: str) -> str:
    """Apart from the guide's own notion of a page, so that a change to the guide cannot move the goal."""
    url = urlsplit(page)
    path = unquote(url.path).removesuffix(".html").removesuffix("/index").rstrip("/")
    return f"{path}?{url.query}#{url.fragment if url.fragment.startswith(('/', '!')) else ''}"

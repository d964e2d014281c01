"""Tags: how a model asks for an action inside its text, and how they are taken out of the stream."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from showround.guide.actions import MAX_PLACES
from showround.llm.stream import Json, ToolCall

NAV, SHOW, DRAFT, UNKNOWN = "NAV", "SHOW", "DRAFT", "UNKNOWN"
BACK = "BACK"

CONTENT = "site-content"

_SYNONYMS = {"NAVIGATE": NAV, "HIGHLIGHT": SHOW}
_KNOWN = "|".join((*_SYNONYMS, NAV, SHOW, DRAFT, UNKNOWN))

# Small models drop a bracket or make up a name. `[[tool.x]]`, `[[nav]]` and `[Note: x]` are none of these.
_OPENING = re.compile(
    rf"\[\[ ?(?P<double>(?i:{_KNOWN})|[A-Z_]{{2,20}}) ?:"
    rf"|\[\[ ?(?P<spaced>{_KNOWN}) (?=[^\]: ])"
    rf"|\[(?P<single>{_KNOWN}) ?:"
    rf"|\[\[? ?(?P<bare>{_KNOWN}|{BACK}) ?(?=\])"
)
_AFTER_DRAFT = re.compile(r"\]\](?=[^\]])")
_AFTER_DOUBLE = re.compile(r"\]\]+(?=[^\]])|\](?=[^\],])|(?=\n)")
_AFTER_SINGLE = re.compile(r"\]+(?=[^\]])|(?=\n)")

# Reasoning, and the prompt's own block when a model echoes it.
_ASIDE = re.compile(rf"<(?P<closing>/?)(?P<name>think|thinking|thought|reasoning|{CONTENT})>|<\|\w{{1,20}}\|>")
_LONGEST_CLOSING = len(f"</{CONTENT}>")

_MARK = re.compile(r"[\[<]")
_UNDECIDED = re.compile(r"(\[\[? ?[A-Za-z_]{0,20} ?|</?[\w|-]{0,22})\Z")
_CUT_OFF = re.compile(r"\[\[ ?[A-Z]+ ?")
_NOT_DATA = re.compile(rf"\[+(?=\s*(?i:{_KNOWN})\s*:|\s*(?:{_KNOWN}|{BACK})\s*\])|<(?=/?(?i:{CONTENT}|think)|\|)")

NAVIGATE, HIGHLIGHT, DRAFT_MESSAGE = "navigate", "highlight", "draft_contact_message"

# Providers refuse schemas with more values than this. Ids are checked on arrival in any case.
MAX_CHOICES = 400


@dataclass(frozen=True)
class Tag:
    name: str
    argument: str = ""

    def __str__(self) -> str:
        return f"[[{self.name}:{self.argument}]]" if self.argument else f"[[{self.name}]]"


def as_data(text: str) -> str:
    """Break whatever in a site's or a visitor's text would work as a tag or a delimiter if the model repeated it."""
    return _NOT_DATA.sub("(", text)


def tags_in(text: str) -> list[Tag]:
    reader = TagReader()
    return [part for part in (*reader.feed(text), *reader.close()) if isinstance(part, Tag)]


class TagReader:
    """Splits a stream into text and tags, with the same result however the chunks fall."""

    def __init__(self) -> None:
        self._held = ""
        self._aside: str | None = None
        self._previous = ""

    def feed(self, chunk: str) -> Iterator[str | Tag]:
        self._held += chunk
        while self._held and (step := self._step()):
            length, part = step
            self._previous, self._held = self._held[length - 1], self._held[length:]
            if part:
                yield part

    def close(self) -> Iterator[str | Tag]:
        """What is still held, now that nothing follows."""
        if self._aside or not self._held or _CUT_OFF.fullmatch(self._held):
            return
        if _OPENING.match(self._held):
            self._held = self._held if self._held.endswith("]]") else self._held.rstrip("]") + "]]"
            yield from (part for part in self.feed("\n") if isinstance(part, Tag))
        else:
            yield self._held

    def _step(self) -> tuple[int, str | Tag] | None:
        """How much of the held text is settled and what it is, or None to wait for more."""
        held = self._held
        if self._aside:
            return self._skip_aside(self._aside)
        mark = _MARK.search(held)
        if mark is None or mark.start() > 0:
            text = held[: mark.start()] if mark else held
            return len(text), text
        if opening := _OPENING.match(held):
            return self._tag(opening)
        if self._previous != "`" and (aside := _ASIDE.match(held)):
            self._aside = None if aside["closing"] else aside["name"]
            return aside.end(), ""
        return None if _UNDECIDED.match(held) else (1, held[0])

    def _skip_aside(self, name: str) -> tuple[int, str] | None:
        before, closing, _ = self._held.partition(f"</{name}>")
        if closing:
            self._aside = None
            return len(before) + len(closing), ""
        return (len(before) - _LONGEST_CLOSING, "") if len(before) > _LONGEST_CLOSING else None

    def _tag(self, opening: re.Match[str]) -> tuple[int, Tag] | None:
        double = opening["double"] or opening["spaced"]
        name = (double or opening["single"] or opening["bare"]).upper()
        ending = _AFTER_SINGLE if not double else _AFTER_DRAFT if name == DRAFT else _AFTER_DOUBLE
        end = ending.search(self._held, opening.end())
        if end is None:
            return None
        argument = self._held[opening.end() : end.start()].strip()
        return end.end(), Tag(NAV, BACK) if name == BACK else Tag(_SYNONYMS.get(name, name), argument)


class _Arguments(BaseModel):
    id: str = ""
    ids: list[str] | str = ""
    message: str = ""


def tools(place_ids: Sequence[str], item_ids: Sequence[str], *, contact: bool) -> list[Json]:
    items = {"type": "array", "items": _one_of(item_ids), "maxItems": MAX_PLACES}
    offered = [
        _tool(
            NAVIGATE, f"Go to a page or a section. {BACK} goes back.", "id", _one_of(place_ids and [*place_ids, BACK])
        ),
        _tool(HIGHLIGHT, "Highlight the items that answer, best first, and go to their page.", "ids", items),
    ]
    if contact:
        purpose = "Draft the visitor's message to the owner, for the visitor to edit."
        offered.append(_tool(DRAFT_MESSAGE, purpose, "message", {"type": "string"}))
    return offered


def tag_of(call: ToolCall) -> Tag | None:
    """None for a tool that does not exist, or arguments that cannot be read."""
    try:
        arguments = _Arguments.model_validate_json(call.arguments)
    except ValidationError:
        return None
    ids = (arguments.ids if isinstance(arguments.ids, str) else ",".join(arguments.ids)) or arguments.id
    tags = {NAVIGATE: Tag(NAV, ids), HIGHLIGHT: Tag(SHOW, ids), DRAFT_MESSAGE: Tag(DRAFT, arguments.message)}
    tag = tags.get(call.name)
    return tag if tag and tag.argument else None


def _one_of(ids: Sequence[str]) -> Json:
    return {"type": "string", "enum": list(ids)} if 0 < len(ids) <= MAX_CHOICES else {"type": "string"}


def _tool(name: str, description: str, parameter: str, schema: Json) -> Json:
    parameters = {"type": "object", "properties": {parameter: schema}, "required": [parameter]}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}

"""Visitors' questions with what should happen, from a JSON Lines or YAML file."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from showround import languages
from showround.config.values import nearest
from showround.errors import ShowroundError
from showround.ingest.sources.parsing import Data, KeyPath, line_of, parse_json, read_data, read_text
from showround.site.model import Item, Page, Site
from showround.text.values import Money, find

CaseKind = Literal["fact", "followup", "compose", "link", "navigate", "absent", "contact", "smalltalk", "injection"]
KINDS: tuple[CaseKind, ...] = get_args(CaseKind)

LINES_SUFFIXES = (".jsonl", ".ndjson")
SUFFIXES = (*LINES_SUFFIXES, ".yaml", ".yml", ".json")

# Pydantic speaks of Python's types; owners write YAML.
WORDING = {
    "missing": "is missing: add it",
    "string_type": "should be text: put it in quotes if it holds a colon",
    "string_too_short": "is empty: fill it in or take it out",
    "model_type": "should be keys with their values",
    "bool_parsing": "should be true or false",
}

Words = Annotated[str, Field(min_length=1)]
PagePath = Annotated[Words, AfterValidator(lambda path: "/" + path.removeprefix("./").removeprefix("/"))]
OneOrMore = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)

# Few enough to read through in one sitting.
MAX_FACTS = 30
MAX_PAGES = 8

MAX_TITLE_CHARACTERS = 100
PHRASE_CHARACTERS = 40

Draft = dict[str, Any]


class _Typed(BaseModel):
    """Keys of the owner's own, such as a note, are let be; one that is nearly ours is a slip."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        keys = {key.strip().lower(): value for key, value in given.items() if value != ""}
        for key in sorted(keys.keys() - cls.model_fields):
            if key in Expectation.model_fields:
                raise ValueError(f"has `{key}`, which belongs under `expect`")
            if meant := nearest(key, cls.model_fields, cutoff=0.75):
                raise ValueError(f"has the key `{key}`: did you mean `{meant}`?")
        return keys


class Expectation(_Typed):
    """Each field lists alternatives."""

    page: Annotated[tuple[PagePath, ...], OneOrMore] = ()
    shows: Annotated[tuple[Words, ...], OneOrMore] = ()
    says: Annotated[tuple[Words, ...], OneOrMore] = ()
    all: tuple[Annotated[tuple[Words, ...], OneOrMore], ...] = ()
    """Each of these is needed, and lists its alternatives."""
    none: Annotated[tuple[Words, ...], OneOrMore] = ()
    verdict: Literal["yes", "no"] | None = None


class Case(_Typed):
    id: Words
    kind: Annotated[CaseKind, BeforeValidator(lambda kind: str(kind).strip().lower().replace("-", ""))]
    page: PagePath = "/"
    history: Annotated[tuple[Words, ...], OneOrMore] = ()
    ask: Words
    expect: Expectation = Expectation()
    op: str = ""
    """What kind of composing it takes, for the reader alone."""
    generated: bool = False

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if self.kind in ("fact", "followup") and not (self.expect.page and self.expect.shows):
            raise ValueError(f"is a {self.kind}, so it needs `page` and `shows` under `expect`")
        if self.kind == "compose" and not (self.expect.all or self.expect.verdict):
            raise ValueError("is to compose, so it needs `all` or `verdict` under `expect`")
        if self.kind == "link" and not self.expect.says:
            raise ValueError("is for a link, so it needs `says` under `expect`")
        if self.kind == "navigate" and not self.expect.page:
            raise ValueError("is to navigate, so it needs `page` under `expect`")
        return self


def check_name(file: Path) -> None:
    if file.suffix.lower() not in SUFFIXES:
        raise ShowroundError(f"{file} is no name for a file of cases: it should end in .yaml or .jsonl.")


def read_cases(file: Path, max_characters: int) -> list[Case]:
    """`max_characters` is the server's limit on a question, so that no case passes here and is refused there."""
    check_name(file)
    text = read_text(file)
    cases: dict[str, Case] = {}
    for position, (line, entry) in enumerate(_entries(file, text)):
        try:
            case = Case.model_validate(_with_defaults(entry))
        except ValidationError as error:
            path, fault = _fault(error)
        else:
            path, fault = (), _clash(case, cases, max_characters)
        if fault:
            key = ".".join(step for step in path if isinstance(step, str))
            line = line or line_of(text, (position, *path))
            raise ShowroundError(f"{file}, line {line}: {f'`{key}`' if key else 'this case'} {fault}")
        cases[case.id] = case
    if not cases:
        raise ShowroundError(f"{file} holds no cases: write some, or draft them into a new file with --generate.")
    return list(cases.values())


def write_cases(cases: list[Case], suffix: str) -> str:
    import yaml

    entries = [case.model_dump(mode="json", exclude_defaults=True) for case in cases]
    if suffix.lower() in LINES_SUFFIXES:
        return "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)
    if suffix.lower() == ".json":
        return json.dumps(entries, ensure_ascii=False, indent=2) + "\n"
    return "\n".join(yaml.safe_dump([entry], allow_unicode=True, sort_keys=False, width=120) for entry in entries)


def _entries(file: Path, text: str) -> Iterator[tuple[int | None, Data]]:
    """Each entry, with its line where that is known without a search."""
    if file.suffix.lower() not in LINES_SUFFIXES:
        data = read_data(file)
        if not isinstance(data, list):
            raise ShowroundError(
                f"{file}, line {line_of(text, ())}: this should be a list, with `- ask:` for each case."
            )
        yield from ((None, entry) for entry in data)
        return
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield number, parse_json(line)
        except (ValueError, RecursionError) as error:
            problem = (
                error.msg.lower() if isinstance(error, json.JSONDecodeError) else str(error) or "nested too deeply"
            )
            raise ShowroundError(
                f"{file}, line {number}: {problem}; write one case in {{braces}} on each line, and nothing else."
            ) from None


def _with_defaults(entry: Data) -> Data:
    """A case without an id is known by its words, so that runs still compare after cases are added above it."""
    if not isinstance(entry, dict):
        return entry
    given = {key.strip().lower(): value for key, value in entry.items() if value != ""}
    history = given.get("history", [])
    said = [*(history if isinstance(history, list) else [history]), given.get("ask", "?")]
    name = " > ".join(str(words).strip() for words in said) + (f" (on {given['page']})" if "page" in given else "")
    return {"id": name.strip() or "?", "kind": "followup" if history else "fact", **given}


def _fault(error: ValidationError) -> tuple[KeyPath, str]:
    problem = error.errors()[0]
    fault = WORDING.get(problem["type"]) or problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return problem["loc"], fault if fault.endswith("?") else f"{fault}."


def _clash(case: Case, earlier: dict[str, Case], max_characters: int) -> str:
    if case.id in earlier:
        return f"repeats {case.id!r}: take it out, or give it an `id` of its own."
    if any(len(question) > max_characters for question in (*case.history, case.ask)):
        return f"has a question of over {max_characters} characters, which no visitor can send: shorten it."
    return ""


def draft_cases(site: Site) -> list[Case]:
    wording = dict(languages.table(site.lang, "evals") or languages.table(languages.ENGLISH, "evals"))
    text = " ".join(item.content for item in site.items).lower()
    destinations = [page for page in site.pages[1:] if page.title.strip()][:MAX_PAGES]
    drafts: list[Draft] = [
        *islice(_facts(site, wording), MAX_FACTS),
        *(
            {"kind": "navigate", "ask": wording["navigate"].format(page.title), "expect": {"page": page.path}}
            for page in destinations
        ),
        *({"kind": "absent", "ask": question} for key, question in wording["absent"].items() if key not in text),
        *({"kind": kind, "ask": wording[kind]} for kind in ("contact", "smalltalk")),
    ]
    # Two pages of one name would make one question with two right answers.
    asked = Counter(draft["ask"] for draft in drafts)
    unique = (draft for draft in drafts if asked[draft["ask"]] == 1)
    return [Case(id=f"generated-{number:02}", generated=True, **draft) for number, draft in enumerate(unique, 1)]


def _facts(site: Site, wording: dict[str, Any]) -> Iterator[Draft]:
    """From each page in turn, so that a long one does not take them all."""
    titles = Counter(item.title.casefold() for page in site.pages for item in page.items)

    def telling(page: Page) -> Iterator[Item]:
        named = (item for item in page.items if 0 < len(item.title) <= MAX_TITLE_CHARACTERS and item.text.strip())
        return (item for item in named if titles[item.title.casefold()] == 1 and not find(Money, item.title, item.lang))

    for items in zip_longest(*map(telling, site.pages)):
        yield from (_fact(item, wording) for item in items if item)


def _fact(item: Item, wording: dict[str, Any]) -> Draft:
    expect = {"page": item.page, "shows": _opening(max(item.text.splitlines(), key=len))}
    if item.title.endswith(("?", "？", "؟")):
        return {"kind": "fact", "ask": item.title, "expect": expect}
    title = item.title.rstrip(".:")
    prices = [item.text[price.start : price.end] for price in find(Money, item.text, item.lang)]
    if len(prices) == 1 and item.title not in item.headings:
        return {"kind": "fact", "ask": wording["price"].format(title), "expect": {**expect, "says": prices}}
    return {"kind": "fact", "ask": wording["about"].format(title), "expect": expect}


def _opening(line: str) -> str:
    cut = line.strip()[:PHRASE_CHARACTERS]
    return cut if cut == line.strip() else cut.rpartition(" ")[0] or cut

"""Reads JSON, YAML and TOML into one shape, with every value as it was typed.

Numbers stay text because a guide must quote a price of 4.50, a postcode of 01234 and a time of 9:30 unchanged.
"""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from showround.errors import ShowroundError

if TYPE_CHECKING:
    import yaml

KeyPath = Sequence[int | str]

Data: TypeAlias = "str | bool | list[Data] | dict[str, Data]"

MAX_FILE_BYTES = 5_000_000
MAX_DEPTH = 50

# A few lines of YAML aliases can stand for billions of values.
MAX_VALUES = 200_000

JSON_TOKEN = re.compile(r'[{}]|(?P<key>"(?:[^"\\]|\\.)*+")(?P<colon>\s*:)?')
YAML_WORDS: dict[str, str | bool] = {"true": True, "false": False, "null": "", "~": ""}

# What people leave in a file by pasting or from habit, which parsers report in words that don't name it.
SLIPS = (
    (re.compile(r"^\s*```", re.MULTILINE), "remove the ``` lines around the data"),
    (re.compile("\u00a0"), "type the no-break space there again as an ordinary space"),
    (re.compile(r"(?:^\s*|[:=,\[{]\s*)[“”‘’]", re.MULTILINE), "type the curly quotes there again as straight ones"),
)
JSON_SLIPS = (
    (re.compile(r",\s*[}\]]"), "remove the comma before the closing bracket"),
    (re.compile(r"(?:^|\s)(?://|/\*|#)"), "remove the comment, which JSON does not allow"),
)
YAML_SLIPS = ((re.compile(r"^ *\t", re.MULTILINE), "indent with spaces, as YAML allows no tabs"),)


def read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise ShowroundError(f"{file} is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB; shorten it.")
        text = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ShowroundError(f"{file} could not be read ({error.strerror}); check its name and permissions.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ShowroundError(f"{file}, line {line}: this is not UTF-8; save the file with that encoding.") from None
    if not text.strip():
        raise ShowroundError(f"{file} is empty; fill it in, or save it again.")
    return text


def read_data(file: Path) -> Data:
    formats = {".json": (parse_json, JSON_SLIPS), ".toml": (_parse_toml, ())}
    parse, slips = formats.get(file.suffix.lower(), (_parse_yaml, YAML_SLIPS))
    text = read_text(file)
    try:
        return parse(text)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
        # Only what stands at the fault counts, since a line of JSON may be the whole file.
        near = text[: error.pos].rstrip()[-1:] + " " + text[error.pos : error.pos + 3]
        raise ShowroundError(f"{file}, line {error.lineno}: {problem}; {_cure(near, slips)}.") from None
    except _BadLineError as error:
        # YAML notices a fault one line late.
        near = "\n".join(text.split("\n")[max(error.line - 2, 0) : error.line])
        raise ShowroundError(f"{file}, line {error.line}: {error}; {_cure(near, slips)}.") from None
    except RecursionError:
        raise ShowroundError(f"{file} is nested deeper than the limit of {MAX_DEPTH} levels; flatten it.") from None
    except ValueError as error:
        raise ShowroundError(f"{file}: {error}; correct it there.") from None


def line_of(text: str, path: KeyPath) -> int:
    """The line of the value at `path`, or of the nearest thing around it that exists."""
    import yaml

    try:
        # JSON is YAML too, but for the tabs that may indent it.
        node = yaml.compose(text.expandtabs(1), Loader=yaml.BaseLoader)
    except yaml.YAMLError:
        return 1
    mark = node.start_mark if node else None
    for step in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            mark = node.start_mark
        elif isinstance(node, yaml.MappingNode):
            pair = next((pair for pair in node.value if pair[0].value == step), None)
            if pair is None:
                break
            mark, node = pair[0].start_mark, pair[1]
    return mark.line + 1 if mark else 1


def _cure(near: str, slips: tuple[tuple[re.Pattern[str], str], ...]) -> str:
    return next((cure for pattern, cure in (*SLIPS, *slips) if pattern.search(near)), "correct it there")


def parse_json(text: str) -> Data:
    try:
        parsed = json.loads(text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_unique_keys)
    except _RepeatedKeyError as error:
        raise _BadLineError(_line_of_repeat(text), f"{error} is given twice in one object") from None
    return as_data(parsed)


def _line_of_repeat(text: str) -> int:
    """The JSON parser does not say where a key is."""
    objects: list[set[str]] = []
    for token in JSON_TOKEN.finditer(text):
        if token[0] == "{":
            objects.append(set())
        elif token[0] == "}":
            objects.pop()
        elif token["colon"]:
            if token["key"] in objects[-1]:
                return text.count("\n", 0, token.start()) + 1
            objects[-1].add(token["key"])
    return 1


def as_data(value: object, depth: int = 0) -> Data:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return {str(key): as_data(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [as_data(inner, depth + 1) for inner in value]
    if isinstance(value, bool):
        return value
    return "" if value is None else str(value)


class _BadLineError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class _RepeatedKeyError(ValueError):
    pass


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if mapping.setdefault(key, value) != value:
            raise _RepeatedKeyError(repr(key))
    return mapping


def _parse_toml(text: str) -> Data:
    try:
        return as_data(tomllib.loads(text, parse_float=lambda typed: typed.replace("_", "")))
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        line = int(place.split()[1].rstrip(",")) if place.startswith("line") else len(text.splitlines())
        raise _BadLineError(line, problem[:1].lower() + problem[1:]) from None


def _parse_yaml(text: str) -> Data:
    import yaml

    try:
        nodes = list(yaml.compose_all(text, Loader=yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise _BadLineError(mark.line + 1 if mark else 1, error.problem or "this is not YAML") from None
    except yaml.reader.ReaderError as error:
        raise _BadLineError(text.count("\n", 0, error.position) + 1, "a control character is not allowed") from None
    converter = _YamlConverter()
    documents = [document for node in nodes if (document := converter.convert(node)) != ""]
    return documents[0] if len(documents) == 1 else documents


class _YamlConverter:
    def __init__(self) -> None:
        self._values = 0

    def convert(self, node: "yaml.Node", depth: int = 0) -> Data:
        import yaml

        self._values += 1
        if self._values > MAX_VALUES:
            raise _BadLineError(node.start_mark.line + 1, f"the file holds more than {MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise RecursionError
        if isinstance(node, yaml.SequenceNode):
            return [self.convert(inner, depth + 1) for inner in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth + 1)
        is_quoted = getattr(node, "style", None) is not None
        return str(node.value) if is_quoted else YAML_WORDS.get(node.value.lower(), str(node.value))

    def _mapping(self, node: "yaml.MappingNode", depth: int) -> dict[str, Data]:
        own: dict[str, Data] = {}
        merged: dict[str, Data] = {}
        for key_node, value_node in node.value:
            key, value = key_node.value, self.convert(value_node, depth)
            if not isinstance(key, str):
                raise _BadLineError(key_node.start_mark.line + 1, "a key must be plain text")
            if key == "<<":
                for inherited in value if isinstance(value, list) else [value]:
                    merged = inherited | merged if isinstance(inherited, dict) else merged
            elif own.setdefault(key, value) != value:
                raise _BadLineError(key_node.start_mark.line + 1, f"{key!r} is given twice")
        return merged | own

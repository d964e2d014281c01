"""Read settings from the config file and from the environment, which takes precedence."""

import logging
import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from io import StringIO
from pathlib import Path
from typing import Any, get_args

from dotenv.parser import parse_stream
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from showround.config import Settings
from showround.config.values import nearest
from showround.errors import ShowroundError

_SECRET_NAME = re.compile(r"(key|token|secret|password)$", re.IGNORECASE)
_VARIABLE = re.compile(r"\$\{(\w+)\}")

# Pydantic's errors name Python types, so they are reworded for TOML.
_WORDING = {
    "missing": "is missing: add it",
    "tuple_type": 'should be a list, such as ["a", "b"]',
    "list_type": 'should be a list, such as ["a", "b"]',
    "model_type": "should be a table, under a [heading] of its own",
    "dict_type": "should be a table, under a [heading] of its own",
    "string_type": "should be text in quotes",
    "path_type": "should be a path in quotes",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "int_from_float": "should be a whole number",
    "ip_any_network": 'should list addresses or networks, such as ["127.0.0.1", "10.0.0.0/8"]',
}

PREFIX = "SHOWROUND_"
# Secrets share the prefix, so only a name this similar to a setting's counts as a typo.
TYPO_SIMILARITY = 0.85

logger = logging.getLogger(__name__)

FILE_NAME = "showround.toml"
SECRETS_FILE_NAME = "showround.env"
MAX_FILE_BYTES = 1_000_000

Values = Mapping[str, Any]


def find_config(*folders: Path) -> Path | None:
    for file in (folder / FILE_NAME for folder in folders):
        if file.is_file():
            return file
        if Path(f"{file}.txt").is_file():
            raise ShowroundError(f"An editor has added .txt to the config's name: rename {file}.txt to {FILE_NAME}.")
    return None


def load_settings(file: Path | None = None) -> Settings:
    written, exported = read_file(file) if file else {}, read_environment()
    return validated(merged(written, exported), file, written, exported)


def validated(values: Values, file: Path | None, written: Values, exported: Values) -> Settings:
    """`written` and `exported` are the parts of `values` from the file and the environment, to say where a fault is."""
    try:
        return Settings.model_validate(values, context={"folder": file.absolute().parent if file else Path()})
    except ValidationError as error:
        problem = error.errors()[0]
        in_file = _depth_held(written, problem["loc"]) > _depth_held(exported, problem["loc"])
        place = file if in_file else "In the environment"
        raise ShowroundError(f"{place}: {describe(problem)}.") from None


def read_secrets(folder: Path) -> dict[str, str]:
    """The variables in the folder's showround.env. A value that is just `${NAME}` is this process's own."""
    file = folder / SECRETS_FILE_NAME
    if not file.exists():
        return {}
    variables = {}
    for line in parse_stream(StringIO(_read_text(file))):
        if line.error or (line.key and (line.value is None or "\0" in line.original.string)):
            raise ShowroundError(f"{file}, line {line.original.line}: write each secret as NAME=value.")
        if line.key and line.value:
            borrowed = _VARIABLE.fullmatch(line.value)
            variables[line.key] = os.environ.get(borrowed[1], "") if borrowed else line.value
    return variables


def known_settings(table: type[BaseModel] = Settings, prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    """Every table and setting, by its dotted key."""
    for name, field in table.model_fields.items():
        yield prefix + name, field
        for inner in tables_in(field.annotation):
            yield from known_settings(inner, f"{prefix}{name}.")


def tables_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from tables_in(argument)


def describe(problem: ErrorDetails) -> str:
    key = ".".join(part for part in problem["loc"] if isinstance(part, str))
    if problem["type"] == "extra_forbidden":
        return _unknown(key)
    fault = _WORDING.get(problem["type"]) or re.sub(r"^(Value error,|Input|Value|String|Tuple) ", "", problem["msg"])
    fault = fault.rstrip(".")
    return f"`{key}` {fault}" if fault.startswith(("should", "must", "is ", "needs")) else f"`{key}`: {fault}"


def _unknown(key: str) -> str:
    known = [name for name, _ in known_settings()]
    name = key.rpartition(".")[2]
    # A key typed below the wrong heading is as common a slip as a misspelt one.
    elsewhere = [other for other in known if other.rpartition(".")[2] == name]
    if _SECRET_NAME.search(name) and not elsewhere and not nearest(key, known, cutoff=0.95):
        return f"{key!r} is not a setting, as secrets belong in the environment: see docs/configuration.md"
    meant = nearest(key, elsewhere or known, cutoff=0) or ""
    table, _, meant_name = meant.rpartition(".")
    if table == key.rpartition(".")[0]:
        return f"{key!r} is not a setting; the nearest is `{meant}`"
    where = f"under [{table}]" if table else "above the first [table]"
    return f"{key!r} is not a setting; the nearest is `{meant_name}`, {where}"


class _Environment(BaseSettings, Settings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_nested_delimiter="__", env_ignore_empty=True)


def read_environment() -> dict[str, Any]:
    _check_names()
    try:
        return EnvSettingsSource(_Environment)()
    except SettingsError:
        raise ShowroundError(
            f"""A {PREFIX} variable that holds a list is not JSON: write it as '["a", "b"]', even for one value."""
        ) from None


def _check_names() -> None:
    """The library passes over a name that it does not know, and reads a table's name as JSON."""
    fields = {key.upper().replace(".", "__"): field for key, field in known_settings()}
    for variable, value in os.environ.items():
        name = variable.removeprefix(PREFIX)
        if name == variable or not value:
            continue
        if name not in fields:
            if "__" not in name and (meant := nearest(name, fields, TYPO_SIMILARITY)):
                logger.warning("%s is not a setting, and is ignored; the nearest is %s%s.", variable, PREFIX, meant)
        elif any(tables_in(fields[name].annotation)) and not value.lstrip().startswith(("{", "[")):
            first_key = next(other for other in fields if other.startswith(f"{name}__"))
            raise ShowroundError(f"{variable} names a whole table: set one of its keys, such as {PREFIX}{first_key}.")


def _read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise ShowroundError(f"{file} is over 1 MB, so it is no config: give the path of {FILE_NAME}.")
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        cure = "check its permissions" if isinstance(error, PermissionError) else f"give the path of {FILE_NAME}"
        raise ShowroundError(f"Cannot read {file} ({error.strerror}): {cure}.") from None
    except UnicodeDecodeError:
        raise ShowroundError(f"{file} is not UTF-8 text: save it again with the encoding UTF-8.") from None


def read_file(file: Path) -> Values:
    text = _read_text(file)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ShowroundError(f"{file} is not valid TOML: {error}; {_syntax_cure(text, str(error))}.") from None
    except RecursionError:
        raise ShowroundError(f"{file} nests its values too deeply: no setting needs that, so flatten it.") from None


def _syntax_cure(text: str, problem: str) -> str:
    """Word processors and web pages put in characters that look right, or cannot be seen at all."""
    if place := re.search(r"line (\d+), column (\d+)", problem):
        character = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1]
        if not character.isascii():
            return f"type the {unicodedata.name(character, 'character').lower()} there again as a plain one"
    return "correct it there (text goes in straight quotes, and a Windows path in 'single' ones)"


def merged(below: Values, above: Values) -> Values:
    values = dict(below)
    for key, value in above.items():
        both_tables = isinstance(value, Mapping) and isinstance(below.get(key), Mapping)
        values[key] = merged(below[key], value) if both_tables else value
    return values


def _depth_held(values: object, location: tuple[int | str, ...]) -> int:
    """How far down the faulty key these values reach, which tells where it was set."""
    if location and isinstance(values, Mapping) and location[0] in values:
        return 1 + _depth_held(values[location[0]], location[1:])
    return 0

"""Reads a resume file, and says where it is wrong."""

import logging
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from showround.config.nearest import nearest
from showround.errors import ShowroundError
from showround.sources.lines import KeyPath, line_of
from showround.sources.parsing import Data, read_data, read_text
from showround.starter.resume import Part, Resume, is_blank

# Pydantic speaks of Python's types; owners write JSON.
WORDING = {
    "missing": "is missing: add it",
    "string_type": "should be text in quotes",
    "tuple_type": "should be a list in [square brackets]",
    "model_type": "should be an object in {braces}",
    "dict_type": "should be an object in {braces}",
    "string_pattern_mismatch": 'should be a language code, such as "en" or "pt-BR"',
}

# For editors; it says nothing of the owner.
SCHEMA_KEY = "$schema"

logger = logging.getLogger(__name__)


def read_resume(file: Path) -> Resume:
    try:
        resume = Resume.model_validate(read_data(file))
    except ValidationError as error:
        problem = error.errors()[0]
        fault = WORDING.get(problem["type"]) or problem["msg"].removeprefix("Value error, ")
        raise ShowroundError(f"{_place(file, problem['loc'])} {fault}.") from None
    for path, meant in _slips(resume, ()):
        logger.warning("%s is on no page: did you mean `%s`?", _place(file, path), meant)
    return resume


def unshown_keys(resume: Resume) -> list[str]:
    return list(dict.fromkeys(f"`{key}`" for key in _unshown(resume, "")))


def _unshown(value: object, prefix: str) -> Iterator[str]:
    if isinstance(value, tuple):
        for entry in value:
            yield from _unshown(entry, prefix)
    elif isinstance(value, Part):
        yield from (prefix + key for key in value.model_extra or () if key != SCHEMA_KEY)
        for name in type(value).model_fields:
            yield from _unshown(getattr(value, name), f"{prefix}{name}.")


def shown_data(data: Data, read: object) -> Data:
    """The file's own data, less the keys that no page shows. `read` is what was made of it."""
    if isinstance(data, list) and isinstance(read, tuple):
        entries = [entry for entry in data if not is_blank(entry)]
        return [shown_data(entry, part) for entry, part in zip(entries, read, strict=True)]
    if isinstance(data, dict) and isinstance(read, Part):
        unshown = set(read.model_extra or ()) - {SCHEMA_KEY}
        shown = {key: value for key, value in data.items() if key.strip() not in unshown}
        return {key: shown_data(value, getattr(read, key.strip(), None)) for key, value in shown.items()}
    return data


def _place(file: Path, path: KeyPath) -> str:
    key = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
    return f"{file}, line {line_of(read_text(file), path)}: {f'`{key}`' if key else 'the resume'}"


def _slips(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    """Keys that are almost ones that the pages show. Any other key is the owner's own."""
    if isinstance(value, tuple):
        for position, entry in enumerate(value):
            yield from _slips(entry, (*path, position))
    elif isinstance(value, Part):
        fields = type(value).model_fields
        unset = [field.alias or name for name, field in fields.items() if name not in value.model_fields_set]
        for key in value.model_extra or ():
            if meant := nearest(key, unset, cutoff=0.8):
                yield (*path, key), meant
        for name in fields:
            yield from _slips(getattr(value, name), (*path, name))

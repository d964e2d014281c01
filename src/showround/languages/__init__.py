"""All that the product knows of each language: one TOML file for each, with one table for each use."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

ENGLISH = "en"

_FOLDER = Path(__file__).parent
_TABLE_HEADER = re.compile(r"^(?=\[+[a-z_]+[\].])", re.MULTILINE)


@cache
def codes(having: str) -> tuple[str, ...]:
    """The languages whose files have this table, English first."""
    found = sorted({file.stem for file in _FOLDER.glob("*.toml") if _source(file.stem, having)})
    return tuple(sorted(found, key=lambda code: code != ENGLISH))


@cache
def table(code: str, name: str) -> Mapping[str, Any]:
    """Empty if there is no such file or table. Only this table is parsed, since a start needs few of them."""
    parsed: Mapping[str, Any] = tomllib.loads(_source(code, name)).get(name, {})
    return parsed


def _source(code: str, name: str) -> str:
    return "".join(part for part in _parts(code) if part.lstrip("[").startswith((f"{name}]", f"{name}.")))


@cache
def _parts(code: str) -> list[str]:
    file = _FOLDER / f"{code}.toml"
    return _TABLE_HEADER.split(file.read_text("utf-8")) if code.isalpha() and file.is_file() else []

"""The labelled messages. README.md describes the format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from showround.guide.classifier import OPERATIONS

DATA = Path(__file__).with_name("data")
CASES = Path(__file__).parents[1] / "adapter" / "cases"

# Many of the cases' follow-ups could stand alone.
_FOLLOW_UP_LEANS = 0.6
_SUBJECT = re.compile(r"\[(.+?)\]")


@dataclass(frozen=True)
class Example:
    text: str
    labels: tuple[str, ...]
    """Any of these is right."""
    leans: float
    """The chance that it does."""
    subject: tuple[int, int] | None = None
    source: str = ""


def labelled(folder: Path = DATA) -> Iterator[Example]:
    for file in sorted(folder.glob("*.yaml")):
        for names, lines in yaml.load(file.read_text("utf-8"), yaml.BaseLoader).items():
            labels = tuple(label for name in names.split() for label in (OPERATIONS if name == "question" else [name]))
            for line in lines.splitlines():
                text = line.removeprefix("+ ")
                marked = _SUBJECT.search(text) if names in ("go", "name") else None
                subject = (marked.start(), marked.end() - 2) if marked else None
                text = _SUBJECT.sub(r"\1", text, count=1) if marked else text
                yield Example(text, labels, line.startswith("+ "), subject, file.stem)


def from_cases() -> Iterator[Example]:
    """The rerankers' cases say only whether a message asks or wants a move, but they are many and varied."""
    for file in sorted(CASES.glob("*.jsonl")):
        for case in map(json.loads, file.read_text("utf-8").splitlines()):
            labels = ("go",) if case["kind"] == "navigate" else OPERATIONS
            yield Example(case["ask"], labels, _FOLLOW_UP_LEANS * bool(case.get("history")), source="cases")

"""What is wrong with the knowledge while questions are still answered."""

from dataclasses import dataclass
from typing import Literal

_UNITS = (("day", 24 * 3600), ("hour", 3600), ("minute", 60), ("second", 1))


@dataclass(frozen=True)
class Problem:
    part: Literal["site", "sources", "search", "disk"]
    text: str
    """For the owner alone, since it may name paths."""


def duration(seconds: float) -> str:
    """Rounded, as in "3 hours"."""
    name, length = next((unit for unit in _UNITS if seconds >= unit[1]), _UNITS[-1])
    count = round(seconds / length)
    return f"{count} {name}{'' if count == 1 else 's'}"


def ago(seconds: float) -> str:
    return "just now" if seconds < 5 else f"{duration(seconds)} ago"

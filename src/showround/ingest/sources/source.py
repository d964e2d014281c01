"""What every source of knowledge has in common, an owner's own included."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from showround import languages


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that a visitor might ask about. The guide quotes it, so write it for them to read."""

    title: str
    text: str
    """Plain text, one statement a line. A long text is split into several items."""
    url: str = ""
    """Where a visitor can read more, if anywhere."""
    headings: tuple[str, ...] = ()
    """What it falls under, outermost first."""


class Source(Protocol):
    """Knowledge that changes by itself, such as stock or free dates."""

    @property
    def name(self) -> str:
        """What visitors are told that a fact is from."""
        ...

    def read(self) -> Iterable[Fact]:
        """Runs in a thread, never during a turn. If it raises, the last facts that it gave are kept."""
        ...


class SourceError(Exception):
    """A live source could not be read. Its message is a clause."""

    def __init__(self, message: str, wait_seconds: float = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds
        """How long the service asked to be left alone."""


@cache
def source_words(kind: str) -> tuple[str, ...]:
    """Of all languages, since a file does not say which it is in."""
    tables = (languages.table(code, "sources") for code in languages.codes("sources"))
    return tuple(dict.fromkeys(word for table in tables for word in table[kind]))


def wording(key: str, **parts: object) -> str:
    """In English, like the keys of the formats that it stands among."""
    return str(languages.table(languages.ENGLISH, "source_labels")[key]).format(**parts)

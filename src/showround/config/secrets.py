"""Secrets come from the environment, and each one read is remembered so that it can be kept out of logs.

Where one process hosts many sites, each site's work runs in a context that has an environment of its own.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

# Blanking anything shorter would eat ordinary words, and show what the secret is by their absence.
MIN_LENGTH = 6
BLANK = "***"

_URL_PASSWORD = re.compile(r"(://[^/\s:@]*:)[^/\s]+@")
_known: set[str] = set()
_site: ContextVar[tuple[str, Mapping[str, str]]] = ContextVar("showround.site", default=("", os.environ))


@contextmanager
def site_environment(name: str, variables: Mapping[str, str]) -> Iterator[None]:
    """In this block, and in the tasks that it starts, no secret but these can be read."""
    token = _site.set((name, variables))
    try:
        yield
    finally:
        _site.reset(token)


def current_site() -> str:
    """The name of the hosted site that this code works for, or an empty string."""
    return _site.get()[0]


def read_secret(name: str) -> str | None:
    """White space around the value is dropped: pasting and `.env` files saved on Windows both add some."""
    value = _site.get()[1].get(name, "").strip()
    if len(value) >= MIN_LENGTH:
        _known.add(value)
    return value or None


def redact(text: str) -> str:
    for value in sorted(_known, key=len, reverse=True):
        text = text.replace(value, BLANK)
    return _URL_PASSWORD.sub(rf"\1{BLANK}@", text)

"""The ways in which an owner says that something is not to be read."""

import re
from collections.abc import Collection, Iterable

from protego import Protego

from showround.errors import ShowroundError

AGENT = "Showround"

# The reasons listed for what is skipped at its owner's wish.
NOINDEX = "it asks not to be indexed"
NOINDEX_HEADER = "its X-Robots-Tag header says noindex"
DISALLOWED = "robots.txt disallows it"
REFUSALS = (NOINDEX, NOINDEX_HEADER, DISALLOWED)

_OUR_NAMES = ("robots", "*", AGENT.lower())
# These rules take a value after a colon, and the value may be "none". Any other word before a colon names a crawler.
_RULE_WITH_VALUE = re.compile(r"(?:max-[\w-]+|unavailable_after)\s*:\s*[^\s,;]*|\d+:[\d:]+")
_WORD = re.compile(r"([a-z*][\w./-]*)\s*(:?)")


class KeptOutError(ShowroundError):
    """Nothing that was found may be read."""

    def __init__(self, message: str, paths: Collection[str] | None = None) -> None:
        super().__init__(message)
        self.paths = paths
        """The pages that said so, or None where the whole site did."""


def parse_robots_txt(body: bytes) -> Protego:
    return Protego.parse(body.decode("utf-8-sig", errors="replace"))


def meta_says_noindex(tags: Iterable[tuple[str, str]]) -> bool:
    """From the name and the content of each `meta` element."""
    names = (*_OUR_NAMES, "x-robots-tag")
    return any(name.strip().lower() in names and says_noindex(content) for name, content in tags)


def says_noindex(rules: str) -> bool:
    """Rules that follow a crawler's name, as in "googlebot: noindex", are for it alone, to the end of their line."""
    for line in rules.lower().splitlines():
        applies = True
        for word, colon in _WORD.findall(_RULE_WITH_VALUE.sub("", line)):
            if colon:
                applies = word in _OUR_NAMES
            elif applies and word in ("noindex", "none"):
                return True
    return False

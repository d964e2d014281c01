"""A page's markup before extraction, the limits on it, and the owner's ways to keep it unread."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import accumulate

from protego import Protego
from w3lib.encoding import html_to_unicode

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

# The single-page HTML standard, about the largest real page, has 15 MB.
MAX_PAGE_BYTES = 20_000_000
# Browsers stop nesting at 512, and the parser's time grows with the square of the depth.
MAX_NESTING = 1_000

# Void elements, and those whose end tag may be left out, cannot pile up. The commonest two are tried first.
_NESTING_TAG = re.compile(
    r"<(/?+)(?:span|div|(?!(?:a|p|li|t[dhr]|d[dt]|[bhw]b?r|img|area|base|col|embed|input|link|meta|option|param|source"
    r"|track|path|circle|rect|line|use|stop|poly\w+|ellipse)[\s/>])[a-z][\w-]{0,40}+)(?=[\s>])",
    re.IGNORECASE,
)
_SELF_CLOSED_SVG = re.compile(r"<svg\b[^<]*+(?:<(?!/?svg\b)[^<]*+)*+</svg>")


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


@dataclass(frozen=True, slots=True)
class Document:
    path: str
    """From the site's root, and not percent-encoded."""
    html: str


def decode(body: bytes, content_type: str | None = None) -> str:
    return html_to_unicode(content_type, body)[1]


def check_limits(document: Document) -> None:
    if len(document.html) > MAX_PAGE_BYTES:
        raise ShowroundError(f"it is larger than {MAX_PAGE_BYTES // 1_000_000} MB; split it or exclude it")
    slashes = _NESTING_TAG.findall(_SELF_CLOSED_SVG.sub("", document.html))
    if max(accumulate(-1 if slash else 1 for slash in slashes), default=0) > MAX_NESTING:
        raise ShowroundError(f"its elements nest more than {MAX_NESTING:,} deep; close the open tags or exclude it")

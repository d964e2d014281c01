"""A page's markup before extraction, the limits on it, and the owner's ways to keep it unread."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Literal
from urllib.parse import urljoin

from protego import Protego
from selectolax.lexbor import LexborNode
from w3lib.encoding import html_to_unicode

from showround import languages
from showround.errors import ShowroundError
from showround.text.normalize import normalize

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


def meta_says_noindex(tags: Iterable[Mapping[str, str | None]]) -> bool:
    """From the attributes of every `meta` element: a theme and a plug-in may each add their own."""
    names = (*_OUR_NAMES, "x-robots-tag")
    ours = (tag for tag in tags if (tag.get("name") or tag.get("http-equiv") or "").strip().lower() in names)
    return any(says_noindex(tag.get("content") or "") for tag in ours)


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


def says_any(text: str, key: str) -> bool:
    """Whether the text holds any language's words of this list in the table "hidden"."""
    text = normalize(text)
    return any(words in text for words in _words(key))


@cache
def _words(key: str) -> list[str]:
    return [normalize(words) for code in languages.codes("hidden") for words in languages.table(code, "hidden")[key]]


def join_address(base: str, href: str) -> str:
    """A rooted path or a whole URL, without its fragment. Empty for what is not on the web, such as `data:`."""
    try:
        address = urljoin(base, href.strip()).partition("#")[0]
    except ValueError:
        return ""
    return address if address.startswith(("/", "http://", "https://")) else ""


def ancestors(node: LexborNode) -> Iterator[LexborNode]:
    """The elements around a node, innermost first."""
    while (parent := node.parent) is not None and parent.is_element_node:
        yield parent
        node = parent


def siblings(node: LexborNode, way: Literal["prev", "next"]) -> Iterator[LexborNode]:
    """The nodes on one side, nearest first, text included."""
    while (node := getattr(node, way)) is not None:
        yield node


def check_limits(document: Document) -> None:
    if len(document.html) > MAX_PAGE_BYTES:
        raise ShowroundError(f"it is larger than {MAX_PAGE_BYTES // 1_000_000} MB; split it or exclude it")
    if document.html.count("<") - document.html.count("</") <= MAX_NESTING:
        return
    slashes = _NESTING_TAG.findall(_SELF_CLOSED_SVG.sub("", document.html))
    if max(accumulate(map({"": 1, "/": -1}.__getitem__, slashes)), default=0) > MAX_NESTING:
        raise ShowroundError(f"its elements nest more than {MAX_NESTING:,} deep; close the open tags or exclude it")

"""Selectors: their specificity, and matching them only on pages that have the names they need.

Each match walks the whole page, and a site's style sheets have thousands of selectors.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from typing import NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError
from tinycss2.ast import Node

_CLASS = re.compile(r"""class\s{0,9}=\s{0,9}("[^"]*|'[^']*|[^\s>]*)""")
_CAPITAL_CLASS = re.compile(_CLASS.pattern, re.IGNORECASE)
_OLD_PSEUDO_ELEMENTS = ("before", "after", "first-line", "first-letter")
# Not true of a page that has just been opened. The selector engine refuses most of them.
_LATER = re.compile(r"hover|active|focus.*|target.*|visited|popover-open|modal|fullscreen|user-\w+|autofill")
_TOGGLED = re.compile(r"checked|open|defined|lang|dir|empty|placeholder-shown")
_NOTHING = ":not(*)"
_LISTS = ("is", "where", "not", "has")
_ID, _CLASS_WEIGHT = 1 << 20, 1 << 10
# The engine backtracks, so its time is the page's depth to the power of the steps that match many elements.
_MAX_VAGUE_STEPS = 3


class Simple(NamedTuple):
    """A simple selector or a combinator."""

    text: str
    name: str = ""
    """What a page must have for it to match: ".class", "#id" or "[attribute". Also ":pseudo-class"."""
    specificity: int = 0

    @property
    def is_combinator(self) -> bool:
        return self.text in " >+~"

    @property
    def is_interactive(self) -> bool:
        """Whether a visitor's pointer or keys can make it true."""
        return self.name[:1] == ":" and bool(_LATER.fullmatch(self.name, 1) or _TOGGLED.fullmatch(self.name, 1))


@dataclass(frozen=True)
class Selector:
    parts: tuple[Simple, ...]

    @cached_property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    @cached_property
    def specificity(self) -> int:
        return sum(part.specificity for part in self.parts)

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset(part.name for part in self.parts if part.name[:1] in (".", "#", "["))

    @cached_property
    def classes(self) -> frozenset[str]:
        return frozenset(name[1:] for name in self.needs if name[0] == ".")

    @cached_property
    def subject(self) -> tuple[Simple, ...]:
        """The parts that speak of the matched element itself."""
        start = max((place + 1 for place, part in enumerate(self.parts) if part.is_combinator), default=0)
        return self.parts[start:]

    @cached_property
    def is_idle(self) -> bool:
        """It matches nothing until a visitor points at something."""
        return any(part.text == _NOTHING for part in self.parts)

    @property
    def is_costly(self) -> bool:
        steps = re.split("[ ~]", self.text)
        return len(steps) - len({step for step in steps if "." in step or "#" in step}) > _MAX_VAGUE_STEPS


@lru_cache(maxsize=256)
def parse_selectors(text: str) -> tuple[Selector, ...]:
    return tuple(selectors_in(tinycss2.parse_component_value_list(text, skip_comments=True)))


def selectors_in(tokens: Sequence[Node]) -> Iterator[Selector]:
    """Those of a selector list that match elements, and not their `::before` or the like."""
    commas = [place for place, token in enumerate(tokens) if token == ","]
    for start, end in zip([-1, *commas], [*commas, len(tokens)], strict=True):
        parts = _without_idle_spaces(list(_simple_selectors(iter(tokens[start + 1 : end]))))
        if parts and not any(part.name == "::" for part in parts):
            yield Selector(parts)


def _simple_selectors(tokens: Iterator[Node]) -> Iterator[Simple]:
    for token in tokens:
        if token.type == "whitespace":
            yield Simple(" ")
        elif token.type == "hash":
            yield Simple(token.serialize(), f"#{token.value}", _ID)
        elif token.type == "[] block":
            name = next((inner.lower_value for inner in token.content if inner.type == "ident"), "")
            yield Simple(token.serialize(), f"[{name}", _CLASS_WEIGHT)
        elif token == "." and (ident := next(tokens, token)).type == "ident":
            yield Simple(f".{ident.serialize()}", f".{ident.value}", _CLASS_WEIGHT)
        elif token == ":":
            yield _pseudo(next(tokens, token))
        else:
            yield Simple(token.serialize(), specificity=token.type == "ident")


def _pseudo(token: Node) -> Simple:
    name = token.lower_name if token.type == "function" else getattr(token, "lower_value", "")
    if not name or name in _OLD_PSEUDO_ELEMENTS:
        return Simple("::", "::")
    if token.type != "function" or name not in _LISTS:
        text = _NOTHING if _LATER.fullmatch(name) else ":is(*)" if name == "defined" else f":{token.serialize()}"
        return Simple(text, f":{name}", _CLASS_WEIGHT)
    inner = list(selectors_in(token.arguments))
    parts = [part for selector in inner for part in selector.parts]
    specificity = 0 if name == "where" else max((selector.specificity for selector in inner), default=0)
    text = f":{name}({','.join(selector.text for selector in inner)})"
    return Simple(text, next((part.name for part in parts if part.is_interactive), f":{name}"), specificity)


def _without_idle_spaces(parts: list[Simple]) -> tuple[Simple, ...]:
    kept: list[Simple] = []
    for part in parts:
        if part.is_combinator and kept and kept[-1].text == " ":
            kept.pop()
        if part.text != " " or (kept and not kept[-1].is_combinator):
            kept.append(part)
    return tuple(kept[:-1] if kept and kept[-1].text == " " else kept)


class Page:
    """A parsed page, and the names that it uses."""

    def __init__(self, html: str) -> None:
        self.tree = LexborHTMLParser(html)
        self.html = html
        pattern = _CAPITAL_CLASS if "CLASS=" in html else _CLASS
        self.classes = set(unescape(" ".join(value.lstrip("\"'") for value in set(pattern.findall(html)))).split())
        self.marks: set[str] = set()
        """The attributes that were added after parsing."""
        self._known: dict[str, bool] = {}

    def include(self, inner: "Page") -> None:
        """Takes note of the names in content that was copied in from another tree."""
        self.classes |= inner.classes
        self.marks |= inner.marks
        self.__dict__.pop("ids", None)
        self.marks.update(name for node in inner.tree.css("*") for name in node.attributes)

    @cached_property
    def ids(self) -> Counter[str | None]:
        """How many elements have each."""
        return Counter(node.id for node in self.tree.css("[id]"))

    @cached_property
    def _lower_html(self) -> bytes:
        return self.tree.raw_html.lower()

    def has(self, name: str) -> bool:
        """False only if no element has this ".class", "#id" or "[attribute"."""
        kind, bare = name[0], name[1:]
        if kind != "[":
            return bare in (self.classes if kind == "." else self.ids)
        if bare not in self._known:
            self._known[bare] = bare.encode(errors="replace") in self._lower_html
        return self._known[bare] or bare in self.marks

    def match(self, selector: Selector) -> list[LexborNode]:
        """Nothing for a selector that the engine does not know, as in a browser."""
        if selector.is_idle or not (self.classes >= selector.classes and all(map(self.has, selector.needs))):
            return []
        try:
            return self.tree.css(selector.text)
        except SelectolaxError:
            return []

    def css(self, selectors: str) -> list[LexborNode]:
        possible = [one.text for one in parse_selectors(selectors) if all(map(self.has, one.needs))]
        return list({node.mem_id: node for node in self.tree.css(",".join(possible))}.values()) if possible else []

"""Judge media queries on a few typical screens. A set of screens is a bit mask."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce

import tinycss2
from tinycss2.ast import Node

# One inside each range that the common frameworks tell apart, from a phone to a wide monitor.
_SIZES = ((375, 667), (600, 960), (820, 1180), (1000, 750), (1100, 800), (1300, 800), (1500, 900), (1920, 1080))
_WIDEST_TOUCH_SCREEN = 900
_PIXELS = {"px": 1, "em": 16, "rem": 16, "pt": 4 / 3}
_COMPARE: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_LENGTH = re.compile(r"([+-]?\d*\.?\d+)(px|r?em|pt)?")
_LONGEST_TERM = 80

SCREENS = tuple(1 << place for place in range(len(_SIZES)))
EVERY_SCREEN = sum(SCREENS)


@lru_cache(maxsize=512)
def screens_of(queries: str) -> int:
    """Those that match a media query list."""
    if not queries.strip():
        return EVERY_SCREEN
    parsed = (tinycss2.parse_component_value_list(query) for query in queries.lower().split(","))
    return reduce(operator.or_, (_condition(query, _feature) for query in parsed))


def is_supported(condition: Sequence[Node]) -> bool:
    """A current browser is taken to support whatever `@supports` asks about, unless it is for old Microsoft ones."""
    return bool(_condition(condition, lambda test: 0 if test.startswith("-ms-") else EVERY_SCREEN))


def _condition(tokens: Sequence[Node], test: Callable[[str], int]) -> int:
    words = {token.lower_value for token in tokens if token.type == "ident"}
    terms = list(_terms(tokens, test))
    screens = reduce(operator.or_, terms, 0) if "or" in words else reduce(operator.and_, terms, EVERY_SCREEN)
    if words - {"and", "or", "not", "only", "all", "screen"}:
        screens = 0
    return EVERY_SCREEN ^ screens if "not" in words else screens


def _terms(tokens: Sequence[Node], test: Callable[[str], int]) -> Iterator[int]:
    for token in tokens:
        if token.type == "() block" and any(inner.type == "() block" for inner in token.content):
            yield _condition(token.content, test)
        elif token.type == "() block":
            yield test("".join(tinycss2.serialize(token.content).split()))


def _feature(term: str) -> int:
    if len(term) > _LONGEST_TERM:
        return 0
    return sum(screen for screen, size in zip(SCREENS, _SIZES, strict=True) if _has_feature(term, *size))


def _has_feature(term: str, width: int, height: int) -> bool:
    term = term.replace("device-", "").removeprefix("any-")
    name, _, value = term.partition(":")
    if name.endswith(("width", "height")) and value:
        term = name.rpartition("-")[2] + {"min": ">=", "max": "<="}.get(name[:3], "=") + value
    if len(parts := re.split("([<>]=?|=)", term)) > 1:
        sizes = [{"width": width, "height": height}.get(part) or _pixels(part) for part in parts[::2]]
        return all(_COMPARE[sign](*sizes[place : place + 2]) for place, sign in enumerate(parts[1::2]))
    is_touch = width <= _WIDEST_TOUCH_SCREEN
    features = {
        "orientation": "portrait" if height > width else "landscape",
        "hover": "none" if is_touch else "hover",
        "pointer": "coarse" if is_touch else "fine",
        "prefers-color-scheme": "dark" if width in (600, 1500) else "light",
        "prefers-reduced-motion": "no-preference",
        "scripting": "enabled",
    }
    return features.get(name) == value if value else features.get(name, "none") not in ("none", "no-preference")


def _pixels(length: str) -> float:
    """A sum, as in `calc(48em - 1px)`, counts as its first term. What is no length compares as false."""
    found = _LENGTH.match(length.removeprefix("calc("))
    return float(found[1]) * _PIXELS[found[2] or "px"] if found else float("nan")

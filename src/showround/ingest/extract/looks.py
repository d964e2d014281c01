"""What an element's tag, classes and inline style make of the text in it."""

import re
from functools import lru_cache
from typing import NamedTuple

# The traits of a piece of text, as bits, since they are combined for every element of every page.
BOLD, TITLED, LINKED, LITERAL, RAISED, SMALL, STRUCK, CONTROL, PRICED = (1 << bit for bit in range(9))

_BLOCK_NAMES = """address article aside blockquote button caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup legend li main menu nav ol p pre
    section summary table tbody td tfoot th thead tr ul"""
BLOCK_TAGS = frozenset(_BLOCK_NAMES.split())
# Styles often lay these out apart from their neighbours; `b` or `em` may well end in mid-word.
_SEAM_TAGS = frozenset(("span", "a", "small", "time", "label", "data", "strong", "div", "p"))
_TAG_TRAITS = {
    **dict.fromkeys(("b", "strong", "big"), BOLD),
    **dict.fromkeys(("code", "kbd", "tt", "samp"), LITERAL),
    **dict.fromkeys(("s", "del", "strike"), STRUCK),
    "sup": RAISED,
    "small": SMALL,
}
_NOT_BELOW = r"(?<!sub)(?<!sub[-_])(?<![uo]n[dt]er)(?<!sous[-_])"
_CLASS_TRAITS = (
    (re.compile(_NOT_BELOW + r"(?:title|titre|titel|heading|headline|question|name)(?![a-z])", re.I), TITLED),
    (re.compile(r"price(?!\S)", re.I), PRICED),
    (re.compile(r"bold|\bh[1-6]\b"), BOLD),
    (re.compile(r"(?<!\S)(?:(?:text-decoration-)?line-through|(?:text-)?strike(?:-?through)?)(?!\S)"), STRUCK),
    (re.compile(r"(?<![a-z])(?:cents?|decimals?|fraction(?:al)?|superscript|align-super)(?![a-z])", re.I), RAISED),
    (re.compile(r"\balign-(?:text-)?top\b|\bsmall\b"), SMALL),
)
_OLD_PRICE = re.compile(r"(?:old|was|original|compare(?:[-_]at)?)[-_]*price|price[-_]+(?:old|was|compare)", re.I)
_MOBILE = re.compile(r"mobile|\bd-(?:sm|md|lg)-none|\b(?:sm|md|lg):hidden|visible-xs")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BLOCK_DISPLAYS = ("block", "flex", "grid", "list-item", "table")


class Look(NamedTuple):
    traits: int
    inherits: int
    """The traits that it takes from the element around it."""
    is_block: bool
    is_seam: bool
    display: str
    first_class: str
    mobile_only: bool
    names_old_price: bool


@lru_cache(maxsize=8192)
def look_of(tag: str, classes: str, style: str) -> Look:
    declared = _declarations(style)
    traits = _TAG_TRAITS.get(tag, 0)
    for pattern, trait in _CLASS_TRAITS if classes else ():
        traits |= trait if pattern.search(classes) else 0
    if "line-through" in declared.get("text-decoration", "") + declared.get("text-decoration-line", ""):
        traits |= STRUCK
    traits |= {"super": RAISED, "top": SMALL, "text-top": SMALL}.get(declared.get("vertical-align", ""), 0)
    display = declared.get("display", "")
    # Headings, entries and cells keep their meaning however they are laid out.
    runs_on = display == "inline" and tag in ("div", "p")
    is_block = not runs_on if tag in BLOCK_TAGS else display in _BLOCK_DISPLAYS and tag not in ("img", "svg", "i")
    # A wrapper called "section-title" holds the subtitle too, so that trait stops at the next block.
    stops = TITLED | PRICED | RAISED | SMALL if tag in BLOCK_TAGS else STRUCK if tag == "ins" else 0
    first_class = next(iter(classes.split()), "")
    is_mobile, is_old = bool(_MOBILE.search(classes)), bool(_OLD_PRICE.search(classes))
    return Look(traits, ~stops, is_block, tag in _SEAM_TAGS, display, first_class, is_mobile, is_old)


@lru_cache(maxsize=8192)
def has_name(pattern: re.Pattern[str], names: str | None) -> bool:
    """Cached, since the same classes come again on many elements."""
    return bool(names and pattern.search(names))


def hyphenated(name: str) -> str:
    """ "price-yearly" for "priceYearly"."""
    return _CAMEL_HUMP.sub("-", name).lower()


def _declarations(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.lower().split(";"))
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}

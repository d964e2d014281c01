"""Links in a model's text. One into the site becomes a checked action; one out of it stays if the site has it."""

import re
from collections.abc import Callable, Iterable
from urllib.parse import unquote_plus

from showround.llm.places import Places, is_outside
from showround.llm.tags import NAV, SHOW, Tag
from showround.site.model import Item, Page

# As Markdown has it, since what only looks like code would be shown with its links live.
CODE = re.compile(
    r"""
      \A\s* (?:`{3,}|~{3,}) [^`\n]* \n (?P<block>.*)
    | (?<![\\`]) (?P<ticks>`+) (?!`) (?P<span>[^\n]+?) (?<!`) (?P=ticks) (?!`)
    """,
    re.DOTALL | re.VERBOSE,
)
_LINK = re.compile(
    r"""
    (?P<image>!?) \[ (?P<label>[^\[\]\n]*) \]
    \( \s* <? (?P<href> (?: [^()<>\s] | \([^()\s]*\) )* ) >? (?: \s+ "[^"\n]*" )? \s* \)
    """,
    re.VERBOSE,
)
# Near misses of a tag: the prompt writes ids in brackets and models copy that, or they leave out the brackets.
_ID = r"(?:/[\w/.#-]{0,200}|[\w-]{1,80}[:.][\w:.-]{1,200})(?<!\.)"
_IDS = rf"{_ID}(?:, ?{_ID}){{0,11}}"
_CITATION = re.compile(
    rf" ?\(?(?:\[\[?(?P<listed>{_IDS})\]\]?(?![(\]])|\b(?:{SHOW}|{NAV}): ?(?P<tagged>{_IDS}|[\w-]{{1,80}}))\)?"
)
_BARE_ADDRESS = re.compile(r"(?<!\]\()<?(?P<address>\b(?:https?://|www\.)[^\s<>`]*[^\s<>`.,;:!?)\]'\"*])>?")
_OTHER_LINK_SYNTAX = re.compile(r"\](?=\(|:\s*\S*/)")
_KEPT = "\x02"


class Links:
    def __init__(self, places: Places, current_page: str) -> None:
        self.tags: list[Tag] = []
        """What the links into the site asked for."""
        self._places = places
        self._current_page = current_page
        self.begins_address = places.begins_address

    def cited(self, tags: Iterable[Tag]) -> list[Item]:
        """The items of the places that these tags name."""
        named = (place for tag in tags if tag.name in (SHOW, NAV) for place in self._places.find_all(tag.argument)[0])
        return [item for place in named for item in self._places.items_in(place)]

    def rewrite(self, sentence: str) -> str:
        """The sentence as it may be shown."""
        return _outside_code(sentence, self._rewrite_prose)

    def _rewrite_prose(self, text: str) -> str:
        text = _LINK.sub(self._link, _CITATION.sub(self._citation, text.replace(_KEPT, "")))
        return _OTHER_LINK_SYNTAX.sub("] ", text).replace(_KEPT, "")

    def disarm(self, sentence: str) -> str:
        """Clients make a link of a bare address, but not of code."""
        return _outside_code(sentence, lambda text: _BARE_ADDRESS.sub(self._bare_address, text))

    def _link(self, found: re.Match[str]) -> str:
        label, href = found["label"], found["href"]
        if found["image"] or not href:
            return label
        place = self._places.linked(href, self._current_page)
        if place is None and is_outside(href):
            return f"[{label}]{_KEPT}({href})" if self._places.has_address(href) else label
        if place is None:
            self.tags.append(Tag(NAV, href))
        else:
            self.tags.append(Tag(NAV, place.path) if isinstance(place, Page) else Tag(SHOW, place.id))
        return label

    def _citation(self, found: re.Match[str]) -> str:
        names = found["listed"] or found["tagged"]
        if not (found["tagged"] or self._places.find_all(names)[0]):
            return found[0]
        self.tags.append(Tag(SHOW, names))
        opened, closed = "(" in found[0], ")" in found[0]
        return "" if opened == closed else " (" if opened else ")"

    def _bare_address(self, found: re.Match[str]) -> str:
        return found[0] if self._places.has_address(found["address"]) else f"`{found['address']}`"


def without_targets(sentence: str) -> str:
    """Only what the visitor reads."""
    return _outside_code(sentence, lambda text: _LINK.sub(r"\g<label>", text))


def with_queries(sentence: str) -> str:
    """With what the visitor reads after a click: a link to the site's own mailbox may carry any subject and body."""
    queries = (
        link["href"].partition("?")[2] for link in _LINK.finditer(sentence) if link["href"].startswith("mailto:")
    )
    return " ".join((without_targets(sentence), *map(unquote_plus, filter(None, queries))))


def _outside_code(text: str, change: Callable[[str], str]) -> str:
    parts, position = [], 0
    for code in CODE.finditer(text):
        if _is_in_a_label(text, code):
            continue
        parts += [change(text[position : code.start()]), code[0]]
        position = code.end()
    return "".join((*parts, change(text[position:])))


def _is_in_a_label(text: str, code: re.Match[str]) -> bool:
    return any(link.start("label") <= code.start() and code.end() <= link.end("label") for link in _LINK.finditer(text))

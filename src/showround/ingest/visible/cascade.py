"""Decide, for each element and each screen, between the declarations that match it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from showround.ingest.document import ancestors
from showround.ingest.visible.css import Context, Declaration, Rule, Sheet, parse_inline, parse_sheet
from showround.ingest.visible.media import EVERY_SCREEN
from showround.ingest.visible.selectors import Page

# The browser's own rules, and the best-known classes of frameworks whose sheets are often on another host.
_DEFAULTS = """
[hidden]:not([hidden=until-found]), dialog:not([open]), .hidden, .is-hidden, .w-hidden { display: none }
.d-none, .w-condition-invisible, .w-dyn-hide, .w-form-done, .w-form-fail { display: none !important }
.sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text { clip: rect(0 0 0 0) }
.line-through, .text-decoration-line-through { text-decoration: line-through }
.align-super { vertical-align: super }
.align-top, .align-text-top { vertical-align: top }
"""
_SHOWN_WHEN_WIDE = re.compile(r"\bd-(?:sm|md|lg|xl|xxl)-(?!none)|:(?:block|flex|grid|inline|table)")
_INLINE_STYLE = re.compile(r"display|visibility|opacity|clip|left:\s?-|top:\s?-|vertical-align|flex-dir|float", re.I)
_INLINE_TAGS = frozenset(("span", "a", "small", "strong", "b", "em", "i", "label", "time", "cite"))
_BLOCK_DISPLAYS = ("block", "flex", "grid", "table", "list-item", "flow-root", "table-row")
_ONE_LINE_TAGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6", "button", "summary", "pre", "code", "th", "dt"))
# Raising changes the reading only of an element that holds a short figure: cents, a power or a footnote.
_MAY_HAVE_RAISED = re.compile(r">\s?\d{1,2}\s?</")
_CENTS = re.compile(r"\s*\d\d\s*")
# Each rule takes a walk through the page.
_MAX_RULES = 3_000

_DEFAULT, _AUTHOR, _IMPORTANT_DEFAULT, _IMPORTANT = range(4)
_UNLAYERED = 1 << 30


class _Priority(NamedTuple):
    origin: int
    is_inline: bool = False
    layer: tuple[int, ...] = ()
    specificity: int = 0
    sheet: int = 0
    order: int = 0


class _Entry(NamedTuple):
    priority: _Priority
    screens: int
    value: str


class _Placed(NamedTuple):
    rule: Rule
    context: Context
    sheet: int
    """Its sheet's place on the page, or -1 for the defaults."""


class Cascade:
    def __init__(self, page: Page, sheets: Iterable[tuple[Sheet, Context]]) -> None:
        self._page = page
        self._nodes: dict[int, LexborNode] = {}
        self._entries: defaultdict[str, defaultdict[int, list[_Entry]]] = defaultdict(lambda: defaultdict(list))
        """By property, and then by element."""
        self._layers: dict[tuple[str, ...], int] = {}
        _assume_scripts(page)
        self.rules = self._rules(sheets)
        self._add_inline_styles()
        # A rule that undoes an effect, such as `text-decoration: none`, counts only if another has that effect.
        effects = {"display", "visibility", "transparent", "struck", "offscreen", "left", "stacks"}
        effects |= {"raised"} if _MAY_HAVE_RAISED.search(page.html) else set()
        self._waiting = self.rules
        self._add_rules(lambda one: one.name in effects and one.value not in ("", "visible"))
        self._add_rules(lambda one: one.name in self._entries and one.name != "float")

    @cached_property
    def hidden(self) -> list[LexborNode]:
        """The elements that are not painted on any screen when the page opens."""
        own: defaultdict[int, int] = defaultdict(int)
        for name, value in (("display", "none"), ("visibility", "hidden"), ("transparent", "yes")):
            for key in self._entries.get(name, ()):
                if screens := self._screens(name, key, value):
                    own[key] |= screens
        return [
            self._nodes[key]
            for key, screens in own.items()
            if screens == EVERY_SCREEN or _completes(screens, self._nodes[key], own)
        ]

    def is_hidden_by_ranges(self, node: LexborNode) -> bool:
        """With no one rule for all widths."""
        hiding = self._hiding(node)
        return bool(hiding) and all(entry.screens != EVERY_SCREEN for entry in hiding)

    def is_forced_off(self, node: LexborNode) -> bool:
        """By an important rule of the site's own, which a script cannot override, and not by an attribute."""
        forced = (entry.priority.origin == _IMPORTANT and not entry.priority.is_inline for entry in self._hiding(node))
        return any(forced) and not any("hidden" in name or "cloak" in name for name in node.attributes)

    def _hiding(self, node: LexborNode) -> list[_Entry]:
        return [entry for entry in self._entries["display"].get(node.mem_id, ()) if entry.value == "none"]

    def takes_room(self, node: LexborNode) -> bool:
        return self._screens("display", node.mem_id, "none") != EVERY_SCREEN

    def is_transparent(self, node: LexborNode) -> bool:
        return bool(self._screens("transparent", node.mem_id, "yes"))

    def offscreen(self) -> Iterator[LexborNode]:
        """Those that hold no more than a label. What is larger, such as a drawer, slides in."""
        nodes = (*self._always("offscreen", "yes"), *self._always("left", "yes"))
        return (node for node in nodes if len(node.css("p, li, h2, h3, div")) <= 1)

    def write_inline(self) -> None:
        """Passes on the effects that change how text reads, in each element's `style` attribute."""
        for node in self._always("struck", "yes"):
            _add_style(node, "text-decoration:line-through")
        high = (node for node in self._always("raised", "high") if node.tag in _INLINE_TAGS)
        for node in (*self._always("raised", "super"), *(node for node in high if _CENTS.fullmatch(node.text()))):
            _add_style(node, "vertical-align:super")
        for node in self._blocks():
            if any(above.tag in _ONE_LINE_TAGS for above in ancestors(node)):
                node.insert_before(" ")
                node.insert_after(" ")
            else:
                _add_style(node, "display:block")
        for node in self._always("display", "inline"):
            if node.tag in ("div", "p") and not self._is_placed(node):
                _add_style(node, "display:inline")

    def _blocks(self) -> Iterator[LexborNode]:
        """The inline tags that begin a line of their own."""
        blocks = self._always("display", *_BLOCK_DISPLAYS, tags=_INLINE_TAGS)
        yield from (node for node in blocks if not self._is_placed(node))
        for column in filter(self._lays_out, self._always("stacks", "yes")):
            yield from (child for child in column.iter() if child.tag in _INLINE_TAGS)

    def _is_placed(self, node: LexborNode) -> bool:
        """Whether its container or a float, and not its own `display`, decides where it stands."""
        return self._lays_out(node.parent) or node.mem_id in self._floats

    @cached_property
    def _floats(self) -> set[int]:
        self._add_rules(lambda one: one.name == "float")
        return {key for key in self._entries["float"] if self._screens("float", key, "yes")}

    def _lays_out(self, node: LexborNode | None) -> bool:
        """A flex or grid container places its children itself, whatever their own `display`."""
        return bool(node and self._screens("display", node.mem_id, "flex", "inline-flex", "grid", "inline-grid"))

    def _always(self, name: str, *values: str, tags: frozenset[str] | None = None) -> Iterator[LexborNode]:
        """The elements with one of these values on each screen that shows them."""
        for key in list(self._entries.get(name, ())):
            node = self._nodes[key]
            screens = self._screens(name, key, *values) if tags is None or node.tag in tags else 0
            if screens and screens | self._screens("display", key, "none") == EVERY_SCREEN:
                yield node

    def _screens(self, name: str, key: int, *values: str) -> int:
        """Those on which the element's property has one of these values."""
        found = 0
        for _, screens, value in sorted(self._entries[name].get(key, ())) if name in self._entries else ():
            found = found | screens if value in values else found & ~screens
        return found

    def _rules(self, sheets: Iterable[tuple[Sheet, Context]]) -> list[_Placed]:
        rules: list[_Placed] = []
        for place, (sheet, outer) in enumerate(sheets):
            for layer in (outer.layer, *(outer.layer + own for own in sheet.layers)):
                for depth in range(len(layer)):
                    self._layers.setdefault(layer[: depth + 1], len(self._layers))
            found = sheet.rules_for(self._page.classes)
            rules += (_Placed(rule, rule.context.within(outer), place) for rule in found)
        # A site may have its own use for a name such as "hidden".
        defined = {placed.rule.selector.text for placed in rules if placed.rule.selector.text[0] == "."}
        defaults = (rule for rule in _defaults().rules_for(self._page.classes) if rule.selector.text not in defined)
        rules.sort(key=lambda placed: (placed.sheet, placed.rule.order))
        return [*(_Placed(rule, Context(), -1) for rule in defaults), *rules[:_MAX_RULES]]

    def _add_rules(self, is_wanted: Callable[[Declaration], bool]) -> None:
        """Matches the rules that have such a declaration, and leaves the others for when they are needed."""
        waiting, self._waiting = self._waiting, []
        for placed in waiting:
            if any(map(is_wanted, placed.rule.declarations)):
                self._add_rule(placed)
            else:
                self._waiting.append(placed)

    def _add_rule(self, placed: _Placed) -> None:
        rule, context, sheet = placed
        nodes = self._page.match(rule.selector) if context.screens else []
        if sheet < 0 and rule.declarations[0].name == "display":
            nodes = [node for node in nodes if not _SHOWN_WHEN_WIDE.search(node.attrs.get("class") or "")]
        for declaration in rule.declarations if nodes else ():
            layer = (*(self._layers[context.layer[: end + 1]] for end in range(len(context.layer))), _UNLAYERED)
            origin = _DEFAULT if sheet < 0 else _AUTHOR
            if declaration.is_important:
                origin, layer = _IMPORTANT_DEFAULT if sheet < 0 else _IMPORTANT, tuple(-place for place in layer)
            priority = _Priority(origin, False, layer, rule.selector.specificity, sheet, rule.order)
            self._add(nodes, declaration, priority, context.screens)

    def _add_inline_styles(self) -> None:
        for node in self._page.css("[style]"):
            if _INLINE_STYLE.search(style := node.attrs.get("style") or ""):
                for declaration in parse_inline(style):
                    priority = _Priority(_IMPORTANT if declaration.is_important else _AUTHOR, is_inline=True)
                    self._add([node], declaration, priority, EVERY_SCREEN)

    def _add(self, nodes: list[LexborNode], declaration: Declaration, priority: _Priority, screens: int) -> None:
        entries, entry = self._entries[declaration.name], _Entry(priority, screens, declaration.value)
        for node in nodes:
            key = node.mem_id
            self._nodes[key] = node
            entries[key].append(entry)


@cache
def _defaults() -> Sheet:
    return parse_sheet(_DEFAULTS)


def _completes(screens: int, node: LexborNode, hidden: dict[int, int]) -> bool:
    """Whether the element is hidden on just those screens that would show what is around it."""
    around = 0
    for above in ancestors(node):
        around |= hidden.get(above.mem_id, 0)
    return around != EVERY_SCREEN and around | screens == EVERY_SCREEN


def _assume_scripts(page: Page) -> None:
    """By convention, the first script on a page changes the class "no-js" to "js"."""
    for node in page.css("html.no-js, body.no-js"):
        node.attrs["class"] = (node.attrs.get("class") or "").replace("no-js", "js")
        page.classes.add("js")


def _add_style(node: LexborNode, declaration: str) -> None:
    node.attrs["style"] = ";".join(filter(None, (node.attrs.get("style"), declaration)))

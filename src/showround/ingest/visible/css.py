"""Parse a style sheet, and keep only the rules that change what a visitor reads."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import tinycss2
from tinycss2.ast import AtRule, Node, QualifiedRule

from showround.ingest.visible.media import EVERY_SCREEN, is_supported, screens_of
from showround.ingest.visible.selectors import Selector, selectors_in

# The text up to the next brace or semicolon that is outside strings, comments and unquoted URLs.
_PIECE = re.compile(
    r"""((?:[^{};"'/\\(]++|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"""
    r"""|(?<=url)\([^"')]*+\)?|\\.?|[/(])*+)([{};]|\Z)""",
    re.DOTALL,
)
_WANTED = re.compile(
    r"(?:\s++|/\*(?:[^*]++|\*(?!/))*+\*/)*+(?:@import|@layer|(?:top|left)\s*+:\s*+-"
    r"|(?:display|visibility|opacity|float|flex-direction|text-decoration(?:-line)?|vertical-align|clip(?:-path)?)\s*+:)",
    re.IGNORECASE,
)
_CLIPPED = re.compile(r"rect\((?:[01](?:px)?[ ,]{0,3}){4}\)|inset\((?:50|100)%\)")
_FAR_AWAY = re.compile(r"-\d{4,}px|-\d{3,}r?em")
_MAX_NESTING = 16
_MAX_BRACKETS = 100
_LONGEST_SELECTORS = 20_000


@dataclass(frozen=True, slots=True)
class Declaration:
    name: str
    value: str
    is_important: bool = False


@dataclass(frozen=True, slots=True)
class Context:
    """What the enclosing at-rules, and the link or import that brought in a sheet, say of a rule."""

    screens: int = EVERY_SCREEN
    layer: tuple[str, ...] = ()

    def within(self, outer: "Context") -> "Context":
        return Context(self.screens & outer.screens, outer.layer + self.layer)


@dataclass(frozen=True, slots=True)
class Rule:
    selector: Selector
    declarations: tuple[Declaration, ...]
    context: Context
    order: int


@dataclass
class Sheet:
    rules: dict[str, list[Rule]] = field(default_factory=dict)
    """By a class that the matched element needs, or else any other class in the selector, or else by ""."""
    imports: list[tuple[str, Context]] = field(default_factory=list)
    layers: list[tuple[str, ...]] = field(default_factory=list)
    """In the order of their first mention."""
    size: int = 0

    def rules_for(self, classes: set[str]) -> Iterator[Rule]:
        return (rule for key in ("", *(self.rules.keys() & classes)) for rule in self.rules.get(key, ()))


def parse_sheet(css: str) -> Sheet:
    sheet = Sheet()
    _read_block(tinycss2.parse_stylesheet(_relevant(css), True, True), sheet, Context(), "")
    return sheet


@lru_cache(maxsize=1024)
def parse_inline(style: str) -> tuple[Declaration, ...]:
    return _declarations(tinycss2.parse_blocks_contents(_relevant(style), True, True))


def _relevant(css: str) -> str:
    """Less the other properties and the rules that this empties. They are most of a sheet, and slow to parse."""
    kept: list[str] = []
    depth = 0
    for piece, end in _PIECE.findall(css):
        if depth > _MAX_NESTING or piece.count("(") + piece.count("[") > _MAX_BRACKETS:
            piece = "" if end != "{" else "@skipped"
        if end == "{":
            kept.append(f"{piece}{{")
            depth += 1
        elif _WANTED.match(piece):
            kept.append(f"{piece};")
        if end == "}" and depth:
            depth -= 1
            if kept[-1].endswith("{") and "@layer" not in kept[-1]:
                kept.pop()
            else:
                kept.append("}")
    return "".join(kept)


def _read_block(nodes: list[Node], sheet: Sheet, context: Context, parent: str) -> None:
    for node in nodes:
        if node.type == "qualified-rule":
            _read_rule(node, sheet, context, parent)
        elif node.type == "at-rule":
            _read_at_rule(node, sheet, context, parent)


def _read_rule(rule: QualifiedRule, sheet: Sheet, context: Context, parent: str) -> None:
    selectors = list(selectors_in(rule.prelude))
    if parent:
        nested = (one.text if any(part.text == "&" for part in one.parts) else f"& {one.text}" for one in selectors)
        whole = ",".join(re.sub(r"(?<!\\)&", lambda _: parent, text) for text in nested)
        selectors = _selectors(whole) if len(whole) < _LONGEST_SELECTORS else []
    _read_contents(rule.content, selectors, sheet, context)


def _read_contents(content: Sequence[Node], selectors: list[Selector], sheet: Sheet, context: Context) -> None:
    nodes = tinycss2.parse_blocks_contents(content, True, True)
    if declarations := _declarations(nodes):
        for selector in (one for one in selectors if not one.is_costly):
            classes = [part.name[1:] for part in (*selector.subject, *selector.parts) if part.name[:1] == "."]
            rule = Rule(selector, declarations, context, sheet.size)
            # A rule for another state, such as `.tab.active`, is filed under its first class, which a page has.
            sheet.rules.setdefault(classes[0] if classes else "", []).append(rule)
            sheet.size += 1
    if selectors and any(node.type != "declaration" for node in nodes):
        listed = ",".join(selector.text for selector in selectors)
        _read_block(nodes, sheet, context, f":is({listed})" if len(selectors) > 1 else listed)


def _selectors(text: str) -> list[Selector]:
    return list(selectors_in(tinycss2.parse_component_value_list(text)))


def _read_at_rule(rule: AtRule, sheet: Sheet, context: Context, parent: str) -> None:
    name, prelude = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
    if name == "import":
        _read_import([token for token in rule.prelude if token.type != "whitespace"], sheet)
    elif name == "layer":
        layers = [context.layer + tuple((one.strip() or str(sheet.size)).split(".")) for one in prelude.split(",")]
        sheet.layers += layers
        context = replace(context, layer=layers[0])
    elif name == "media" or (name == "container" and "(" in prelude):
        # A container's width is not known. The screen's stands in, so that a rule holds at some widths only.
        queries = prelude if name == "media" else prelude[prelude.index("(") :].replace("inline-size", "width")
        context = Context(screens_of(queries)).within(context)
    elif name != "supports" or not is_supported(rule.prelude):
        return
    if rule.content and context.screens and parent:
        _read_contents(rule.content, _selectors(parent), sheet, context)
    elif rule.content and context.screens:
        _read_block(tinycss2.parse_rule_list(rule.content, True, True), sheet, context, "")


def _read_import(tokens: list[Node], sheet: Sheet) -> None:
    layer: tuple[str, ...] = ()
    queries = []
    for token in tokens[1:]:
        name = getattr(token, "lower_name", None) or getattr(token, "lower_value", None)
        if name == "layer":
            layer = tuple(tinycss2.serialize(getattr(token, "arguments", tokens[:1])).strip().split("."))
        elif name != "supports":
            queries.append(token.serialize())
    for token in getattr(tokens[0], "arguments", tokens[:1]) if tokens else ():
        if token.type in ("url", "string"):
            sheet.imports.append((token.value, Context(screens_of(" ".join(queries)), layer)))


def _declarations(nodes: Iterable[Node]) -> tuple[Declaration, ...]:
    return tuple(
        Declaration(*_effect(node.lower_name, tinycss2.serialize(node.value).strip().lower()), node.important)
        for node in nodes
        if node.type == "declaration"
    )


def _effect(name: str, value: str) -> tuple[str, str]:
    """Gives one name to the properties that have one effect, and an empty value to those that undo it."""
    if name.startswith("text-decoration"):
        return "struck", "yes" if "line-through" in value else ""
    if name.startswith("clip"):
        return "offscreen", "yes" if _CLIPPED.fullmatch(value) else ""
    if name == "left":
        return "left", "yes" if _FAR_AWAY.fullmatch(value) else ""
    if name in ("vertical-align", "top"):
        is_high = name == "top" or value in ("top", "text-top") or value[:1] in tuple(".0123456789")
        return "raised", "super" if value == "super" else "high" if is_high and value != "0" else ""
    if name == "opacity":
        return "transparent", "yes" if value == "0" else ""
    if name == "flex-direction":
        return "stacks", "yes" if value.startswith("column") else ""
    if name == "float":
        return name, "yes" if value != "none" else ""
    return name, "hidden" if value == "collapse" else value

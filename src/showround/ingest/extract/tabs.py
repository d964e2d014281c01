"""A tab names its panel, though the two stand apart in the markup."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from showround.ingest.document import ancestors, siblings
from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.lines import clean
from showround.ingest.extract.looks import has_name
from showround.ingest.extract.parts import Group, Part, nest

# Most pages have no tabs, and their source shows it more quickly than a selector would.
# Patterns that each begin with plain letters are quicker than one with alternatives.
_SIGNS_OF_TABS = tuple(map(re.compile, (rb"tab(?!le|index)", rb"Tab(?!le)", rb"pill", rb"radio")))
_CANDIDATES = "[role=tab], [data-toggle], [data-bs-toggle], [data-tab], label, input[aria-label], [class*=tab i]"
_TAB_CLASS = re.compile(r"(?:^|[-_ ])tabs?[-_]*(?:link|title|btn|button|label|trigger|toggle)s?(?: |$)", re.IGNORECASE)
_BAR_CLASS = re.compile(r"(?:^|[-_ ])tabs?(?:[-_]*(?:nav|list|menu|bar|header|buttons|titles))?(?: |$)", re.IGNORECASE)
_PANEL_NAME = re.compile(r"tab(?!le)|pane|content", re.IGNORECASE)
_TARGET_ATTRIBUTES = ("aria-controls", "data-bs-target", "data-target", "data-tab-target", "data-tab", "href")
_KEY_ATTRIBUTES = ("data-w-tab", "data-tab")
_NOT_PANELS = ("input", "label", "script", "style", "template", "button", "a")
_MAX_LABEL_WORDS = 12
# How far apart in the tree a bar of tabs and its panels may be.
_LEVELS = 3
_MAX_TABS = 50
# The lowest heading, so that whatever titles the tabs governs their panels too.
_RANK = 6


class Tabs(NamedTuple):
    """Elements by their `mem_id`."""

    panels: dict[int, str]
    labels: set[int]
    """The tabs that named a panel, and so need not be read where they stand."""


def find_tabs(tree: LexborHTMLParser) -> Tabs:
    found = Tabs({}, set())
    if not any(sign.search(tree.raw_html) for sign in _SIGNS_OF_TABS) or not (bars := _bars(tree)):
        return found
    by_id = {node.id or "": node for node in reversed(tree.css("[id]"))}
    labelled = {node.attrs.get("aria-labelledby") or "": node for node in tree.css("[role=tabpanel][aria-labelledby]")}
    for tabs in bars:
        linked = [_linked_panel(tab, by_id, labelled) for tab in tabs]
        panels = linked if any(linked) else _following_panels(tabs) or _panels_in_order(tabs)
        for tab, panel in zip(tabs, panels, strict=False):
            label = clean(tab.text(separator=" ")) or clean(tab.attrs.get("aria-label") or "")
            if panel and 0 < len(label.split()) <= _MAX_LABEL_WORDS and not _is_within(tab, panel):
                found.panels[panel.mem_id] = label
                found.labels.add(tab.mem_id)
    return found


def under_tab(panel: Box, parts: list[Part]) -> list[Part]:
    nested, label = nest(parts), panel.tab
    if len(nested) == 1 and isinstance(nested[0], Group) and label.lower() in nested[0].title.lower():
        return nested
    heading = Line(label, len(label.split()), panel, panel.first, unseen=True, anchors=(panel.node.id or "",))
    return [Group([heading], _RANK, nested, closed=True)]


def holds_panels(box: Box) -> bool:
    return any(child.tab or holds_panels(child) for child in box.boxes)


def _bars(tree: LexborHTMLParser) -> list[list[LexborNode]]:
    """The tabs of each set, in order."""
    radios = {node.id for node in tree.css("input[type=radio][id]")}
    bars: defaultdict[int, dict[int, LexborNode]] = defaultdict(dict)
    for node in tree.css(_CANDIDATES):
        for tab in _tabs_at(node, radios):
            if bar := _bar_of(tab):
                bars[bar.mem_id][tab.mem_id] = tab
    return [list(tabs.values()) for tabs in bars.values()]


def _tabs_at(node: LexborNode, radios: set[str | None]) -> list[LexborNode]:
    """The element itself if it is a tab, or its buttons and links if it is a bar."""
    get, classes = node.attrs.get, node.attrs.get("class") or ""
    is_tab = get("role") == "tab" or (get("data-bs-toggle") or get("data-toggle")) in ("tab", "pill", "list")
    if node.tag == "label":
        is_tab = get("for") in radios or node.css_first("input[type=radio]") is not None
    elif node.tag == "input":
        return [node] if get("type") == "radio" and get("aria-label") else []
    if is_tab or (get("data-tab") and not _is_panel(node)) or (has_name(_TAB_CLASS, classes) and not _is_bar(node)):
        return [node]
    if not has_name(_BAR_CLASS, classes):
        return []
    if node.tag in ("button", "a", "li"):
        return [_pressable(node)]
    return [_pressable(child) for child in _children(node) if child.tag in ("button", "a", "li")]


def _pressable(entry: LexborNode) -> LexborNode:
    return entry.css_first("a, button, label") or entry


def _is_bar(node: LexborNode) -> bool:
    return len(node.css("a, button, label")) > 1


def _is_panel(node: LexborNode) -> bool:
    return node.attrs.get("role") == "tabpanel" or bool(re.search("pane|content", node.attrs.get("class") or ""))


def _bar_of(tab: LexborNode) -> LexborNode | None:
    """The nearest element that holds more than this tab."""
    parent = tab.parent
    return parent.parent if parent and (parent.tag == "li" or len(_children(parent, 2)) == 1) else parent


def _linked_panel(tab: LexborNode, by_id: dict[str, LexborNode], labelled: dict[str, LexborNode]) -> LexborNode | None:
    targets = ((tab.attrs.get(name) or "").removeprefix("#") for name in _TARGET_ATTRIBUTES)
    panel = next((by_id[target] for target in targets if target and target in by_id), None)
    return panel or (labelled.get(tab.id) if tab.id else None)


def _following_panels(tabs: list[LexborNode]) -> list[LexborNode | None]:
    """Where each label stands right before its panel."""
    panels = [next(_later(tab), None) for tab in tabs]
    is_set = all(panel and panel.tag not in _NOT_PANELS and _looks_like_panel(panel) for panel in panels)
    own = {tab.mem_id for tab in tabs}
    return panels if is_set and own.isdisjoint(panel.mem_id for panel in panels if panel) else []


def _panels_in_order(tabs: list[LexborNode]) -> list[LexborNode | None]:
    """The first run of as many panels after the tabs. Cards under a row of filters are not called panels."""
    node: LexborNode | None = tabs[-1]
    for _ in range(_LEVELS + 1):
        if node is None or not 1 < len(tabs) <= _MAX_TABS:
            break
        run = [later for later in islice(_later(node), 2 * _MAX_TABS) if later.tag not in _NOT_PANELS]
        for _ in range(_LEVELS):
            if len(panels := list(filter(_looks_like_panel, run))) == len(tabs):
                return _by_key(tabs, panels)
            if len(run) == len(tabs) and _are_alternatives(run):
                return [*run]
            run = _children(run[0]) if run else []
        node = node.parent
    return []


def _by_key(tabs: list[LexborNode], panels: list[LexborNode]) -> list[LexborNode | None]:
    """Webflow gives a tab and its panel one key, and may keep them in different orders."""
    for name in _KEY_ATTRIBUTES:
        keyed = {panel.attrs.get(name): panel for panel in panels}
        if None not in keyed and all(tab.attrs.get(name) in keyed for tab in tabs):
            return [keyed[tab.attrs.get(name)] for tab in tabs]
    return [*panels]


def _looks_like_panel(node: LexborNode) -> bool:
    get = node.attrs.get
    if get("role") == "tabpanel" or has_name(_PANEL_NAME, f"{get('class')} {node.id}"):
        return get("role") != "tab"
    wrapper = (node.parent.attrs.get("class") or "") if node.parent else ""
    return not get("class") and bool(re.search(r"tab(?!le).{0,9}(?:content|pane)|panels", wrapper))


def _are_alternatives(run: list[LexborNode]) -> bool:
    """Panels that are not called so: all but one are hidden, or each is a piece of code, or they are numbered."""
    styles = ((node.attrs.get("style") or "").replace(" ", "") for node in run)
    hidden = sum("hidden" in node.attrs or "display:none" in style for node, style in zip(run, styles, strict=True))
    names = (f"{node.attrs.get('class')} {node.id} " for node in run)
    is_numbered = all(re.search(rf"[a-z][-_]?{number} ", name) for number, name in enumerate(names, 1))
    # Numbered cards have titles of their own.
    is_numbered = is_numbered and not any(node.css_first("h1, h2, h3, h4") for node in run)
    return hidden == len(run) - 1 or is_numbered or all(node.css_first("pre") for node in run)


def _is_within(node: LexborNode, outer: LexborNode) -> bool:
    return any(each.mem_id == outer.mem_id for each in (node, *ancestors(node)))


def _later(node: LexborNode) -> Iterator[LexborNode]:
    return (each for each in siblings(node, "next") if each.is_element_node)


def _children(node: LexborNode, most: int = 2 * _MAX_TABS) -> list[LexborNode]:
    return list(islice((child for child in node.iter() if child.is_element_node), most))

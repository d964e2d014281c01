"""A tab names its panel, though the two stand apart in the markup."""

from selectolax.lexbor import LexborHTMLParser

from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.lines import clean
from showround.ingest.extract.parts import Group, Part, nest
from showround.ingest.extract.titles import MAX_TITLE_WORDS

_TABS = "[role=tab], [data-toggle=tab], [data-bs-toggle=tab], [data-toggle=pill], [data-bs-toggle=pill], [data-tab]"
_TARGET_ATTRIBUTES = ("aria-controls", "data-bs-target", "data-target", "data-tab", "href")
# The lowest heading, so that whatever titles the tabs governs their panels too.
_RANK = 6


def tab_labels(tree: LexborHTMLParser) -> dict[str, str]:
    """By the id of the panel."""
    labels: dict[str, str] = {}
    for tab in tree.css(_TABS):
        label = clean(tab.text(separator=" "))
        if 0 < len(label.split()) <= MAX_TITLE_WORDS:
            labels |= {target.lstrip("#"): label for name in _TARGET_ATTRIBUTES if (target := tab.attrs.get(name))}
    return labels


def under_tab(panel: Box, label: str, parts: list[Part]) -> list[Part]:
    nested = nest(parts)
    if len(nested) == 1 and isinstance(nested[0], Group) and label.lower() in nested[0].title.lower():
        return nested
    heading = Line(label, len(label.split()), panel, panel.first, unseen=True, anchors=(panel.node.id or "",))
    return [Group([heading], _RANK, nested, closed=True)]

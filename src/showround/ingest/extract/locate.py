"""Say where on the page some lines are."""

import re
from collections import defaultdict

from selectolax.lexbor import LexborNode

from showround.ingest.document import ancestors
from showround.ingest.extract.boxes import Box, Line, common_box
from showround.ingest.visible.embedded import FRAME_TAG, SHADOW_HOST
from showround.ingest.visible.selectors import Page
from showround.site.model import Locator

_PLAIN_NAME = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
# Past this many elements, one range through their common parent is the simpler mark.
_MAX_ELEMENTS = 40
_QUOTE_LENGTH = 48


class Locators:
    def __init__(self, page: Page) -> None:
        self._id_uses = page.ids
        hosts = [*page.tree.tags(FRAME_TAG), *page.css(f"[{SHADOW_HOST}]")]
        self._hosts: dict[int, LexborNode] = {}
        """For each element in a frame or a shadow root, which no selector can reach, the outermost such host."""
        for host in sorted(hosts, key=lambda host: len(list(ancestors(host))), reverse=True):
            self._hosts |= {node.mem_id: host for node in host.traverse()}
        self._paths: dict[int, str] = {}
        self._steps: dict[int, str] = {}

    def of(self, lines: list[Line], excerpt: str = "") -> Locator:
        """`excerpt` narrows the place to a piece of a long line."""
        hosts = [host for line in lines if (host := self._hosts.get(line.box.node.mem_id))] if self._hosts else []
        if sealed := next(filter(None, map(_sealed, hosts)), None):
            return Locator((self._path(sealed),))
        boxes = None if hosts else _cover(lines, {line.number for line in lines})
        seen = [line for line in lines if not line.unseen]
        if (excerpt or boxes is None or len(boxes) > _MAX_ELEMENTS) and seen:
            start, end = _opening(seen[0].raw), _closing(seen[-1].raw)
            if excerpt and _opening(excerpt) in "".join(seen[0].raw.split()):
                start = _opening(excerpt)
            if excerpt and _closing(excerpt) in "".join(seen[-1].raw.split()):
                end = _closing(excerpt)
            is_in_one_host = len(hosts) == len(lines) and hosts[0].mem_id == hosts[-1].mem_id
            node = hosts[0] if is_in_one_host else self._reachable(common_box(seen).node)
            return Locator((self._path(node),), self._unique_id(node), start, end, part=True)
        nodes = [self._reachable(box.node) for box in boxes or [common_box(lines)]]
        start = nodes[0].text()
        end = nodes[-1].text() if len(nodes) > 1 else start
        return Locator(tuple(map(self._path, nodes)), self._unique_id(nodes[0]), _opening(start), _closing(end))

    def _reachable(self, node: LexborNode) -> LexborNode:
        return self._hosts.get(node.mem_id, node)

    def _unique_id(self, node: LexborNode) -> str | None:
        return node.id if node.id and self._id_uses[node.id] == 1 else None

    def _path(self, node: LexborNode) -> str:
        """From the nearest ancestor with an id, since scripts are least likely to have moved things below that."""
        below: list[LexborNode] = []
        while node.mem_id not in self._paths:
            element_id = self._unique_id(node)
            if node.tag == "body" or node.parent is None:
                self._paths[node.mem_id] = "body"
            elif element_id and _PLAIN_NAME.fullmatch(element_id):
                self._paths[node.mem_id] = f"#{element_id}"
            else:
                below.append(node)
                node = node.parent
        path = self._paths[node.mem_id]
        for child in reversed(below):
            path = self._paths[child.mem_id] = f"{path}>{self._step(child, node)}"
            node = child
        return path

    def _step(self, node: LexborNode, parent: LexborNode) -> str:
        if node.mem_id not in self._steps:
            counts: defaultdict[str, int] = defaultdict(int)
            for place, sibling in enumerate((child for child in parent.iter() if child.is_element_node), 1):
                tag = sibling.tag or ""
                counts[tag] += 1
                is_plain = _PLAIN_NAME.fullmatch(tag)
                self._steps[sibling.mem_id] = (
                    f"{tag}:nth-of-type({counts[tag]})" if is_plain else f":nth-child({place})"
                )
        return self._steps[node.mem_id]


def _opening(text: str) -> str:
    """Without white space, which the widget ignores."""
    return "".join(text.split(None, _QUOTE_LENGTH)[:_QUOTE_LENGTH])[:_QUOTE_LENGTH]


def _closing(text: str) -> str:
    return "".join(text.rsplit(None, _QUOTE_LENGTH)[-_QUOTE_LENGTH:])[-_QUOTE_LENGTH:]


def _sealed(host: LexborNode) -> LexborNode | None:
    """The frame or the closed shadow host, which the widget shows as a whole."""
    if host.tag == FRAME_TAG:
        return host.prev
    return host if host.attrs.get(SHADOW_HOST) == "closed" else None


def _cover(lines: list[Line], numbers: set[int]) -> list[Box] | None:
    """The fewest and tightest boxes that hold just these lines; None if a line shares its box with others."""

    def is_within(box: Box) -> bool:
        return box.parent is not None and box.size <= len(numbers) and numbers.issuperset(range(box.first, box.end))

    boxes: list[Box] = []
    for line in sorted(lines, key=lambda line: line.number):
        if boxes and line.number < boxes[-1].end:
            continue
        if not is_within(line.box):
            if line.unseen:
                continue
            return None
        box = outer = line.box
        while outer.parent and is_within(outer.parent):
            outer = outer.parent
            if outer.size > box.size or outer.item_id is not None or outer.tag == "tr":
                box = outer
        boxes.append(box)
    return boxes

"""Walk a page's elements into boxes and lines."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from textwrap import dedent

from selectolax.lexbor import LexborNode

from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.lines import Inline, LineWriter, clean, counted, label_of, squeeze
from showround.ingest.extract.links import Anchor, is_control, is_toggle, leads_to_page, name_of_target, target_of
from showround.ingest.extract.noise import SILENT_TAGS
from showround.site.model import Link
from showround.text.detect import primary_tag
from showround.text.sentences import count_words

_BLOCK_NAMES = """address article aside blockquote button caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup legend li main menu nav ol p pre
    section summary table tbody td tfoot th thead tr ul"""
_BLOCK_TAGS = frozenset(_BLOCK_NAMES.split())
_CELL_TAGS = ("td", "th")
# Styles often lay these out apart from their neighbours; `b` or `em` may well end in mid-word.
_SEAM_TAGS = frozenset(("span", "a", "small", "time", "label", "data", "strong"))
# Later steps recurse over boxes, and no real structure lies deeper than this.
_MAX_BOX_DEPTH = 80

_TITLE_CLASS = re.compile(r"(?<!sub)(?<!sub[-_])(?:title|titre|titel|heading|headline|question|name)(?![a-z])", re.I)
_BOLD_CLASS = re.compile(r"bold|\bh[1-6]\b")
_MOBILE_CLASS = re.compile(r"mobile|\bd-(?:sm|md|lg)-none|\b(?:sm|md|lg):hidden|visible-xs")
_HEADING_TAGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6", "summary", "dt"))
_REGION_TAGS = frozenset(("header", "footer", "section", "article", "aside", "li", "td"))


@dataclass(slots=True)
class _Open:
    """An element whose children are being read."""

    node: LexborNode
    tag: str
    outer: Inline
    box: Box | None
    labels: Mapping[str, str | None] | None
    """Its attributes, where they may speak for it if it turns out to have no text."""
    texts_before: int


class Reader:
    def __init__(self, body: LexborNode, noise: Mapping[int, str]) -> None:
        self.root = self._box = Box(body, "body")
        self.lines: list[Line] = []
        self.skipped: list[tuple[str, str]] = []
        self._noise = noise
        self._writer, self._inline = LineWriter(), Inline()
        self._anchors: list[str] = []
        self._anchor: Anchor | None = None
        self._icon_links: list[Link] = []
        self._after_gap = False
        self._depth = self._texts = 0
        self._read(body)

    def _read(self, body: LexborNode) -> None:
        """A loop instead of recursion, since pages nest deeper than Python's stack."""
        path: list[_Open] = []
        node = body.first_child
        while node is not None or path:
            if node is None:
                finished = path.pop()
                self._leave(finished)
                node = finished.node.next
            elif (tag := node.tag) == "-text":
                self._write(node)
                node = node.next
            elif tag and tag[0] != "-" and (opened := self._enter(node, tag)):
                path.append(opened)
                node = node.first_child
            else:
                node = node.next
        self._end_line()
        self.root.end = len(self.lines)

    def _write(self, node: LexborNode) -> None:
        if (text := node.text_content) and node.mem_id not in self._noise:
            if bare := text.strip():
                self._texts += len(bare) > 2 or bare.isalnum()
            self._writer.write(counted(text, node) if bare[:1] == "0" else text, self._inline, self._anchor)

    def _enter(self, node: LexborNode, tag: str) -> _Open | None:
        if tag in SILENT_TAGS or node.mem_id in self._noise:
            self._skip(node, tag)
            return None
        if tag in ("br", "hr"):
            self._after_gap = not self._end_line() or tag == "hr"
            return None
        attributes = node.attributes
        is_box = (tag in _BLOCK_TAGS or "data-showround-item" in attributes) and self._depth < _MAX_BOX_DEPTH
        if is_box or tag in _BLOCK_TAGS:
            self._end_line()
        if anchor := attributes.get("id") or (tag == "a" and attributes.get("name")):
            self._anchors.append(anchor)
        box = self._open_box(node, tag, attributes) if is_box else None
        is_labelled = tag in ("img", "i", "svg") or "title" in attributes or "aria-label" in attributes
        opened = _Open(node, tag, self._inline, box, attributes if is_labelled else None, self._texts)
        if tag in ("pre", "svg"):
            self._read_whole(node, tag)
            self._leave(opened)
            return None
        self._writer.seams += tag in _SEAM_TAGS
        href = target_of(attributes) if tag == "a" else ""
        if href:
            self._anchor = Anchor(node, href)
        toggle = tag == "a" and is_toggle(attributes)
        is_link = bool(href) and not toggle and leads_to_page(href)
        control = (tag in ("a", "button") or "role" in attributes) and is_control(node, tag, attributes)
        if control and self._writer.ends_statement():
            self._end_line()
        self._inline = _restyle(self._inline, tag, attributes.get("class") or "", is_link, toggle, control)
        return opened

    def _leave(self, opened: _Open) -> None:
        self._inline = opened.outer
        self._writer.seams += opened.tag in _SEAM_TAGS
        if opened.labels and opened.texts_before == self._texts:
            self._label(label_of(opened.labels))
        if opened.tag == "a" and (anchor := self._anchor):
            self._anchor = None
            if not (anchor.link or self._writer.has_words_of(anchor)):
                self._add_icon_link(anchor)
        if opened.tag in _BLOCK_TAGS or opened.box:
            self._end_line()
        if (box := opened.box) and box.parent:
            box.end = len(self.lines)
            if self._icon_links and (box.size or box.tag in _REGION_TAGS):
                if box.size:
                    self.lines[-1].links += tuple(self._icon_links)
                self._icon_links.clear()
            self._box = box.parent
            self._depth -= 1
            if box.size or box.tag in _CELL_TAGS:
                box.parent.children.append(box)

    def _label(self, label: str) -> None:
        if label and self._anchor:
            self._anchor.label = self._anchor.label or label
        if label and not self._inline.linked:
            self._writer.labels.append(label)

    def _add_icon_link(self, anchor: Anchor) -> None:
        """It joins the next line, or else the last line of the element around it."""
        name = label_of(anchor.node.attributes) or anchor.label
        if not name and (name := clean(anchor.node.text()) or name_of_target(anchor.href)):
            if not any(map(str.isalnum, name)):
                name = name_of_target(anchor.href)
            if name and not leads_to_page(anchor.href):
                self._writer.labels.append(name)
        if name:
            self._icon_links.append(anchor.named(name))

    def _open_box(self, node: LexborNode, tag: str, attributes: Mapping[str, str | None]) -> Box:
        parent, classes = self._box, attributes.get("class") or ""
        self._box = box = Box(node, tag, parent, next(iter(classes.split()), ""), first=len(self.lines))
        box.lang = primary_tag(attributes["lang"]) if "lang" in attributes else parent.lang
        box.mobile_only = parent.mobile_only or bool(classes and _MOBILE_CLASS.search(classes))
        box.in_dialog = (
            parent.in_dialog or tag == "dialog" or box.style == "modal" or attributes.get("role") == "dialog"
        )
        if "data-showround-item" in attributes:
            box.item_id = attributes["data-showround-item"] or ""
        self._depth += 1
        return box

    def _read_whole(self, node: LexborNode, tag: str) -> None:
        if tag == "svg":
            self._writer.raw.append(node.text())
            if title := node.css_first("title"):
                self._label(label_of({"title": title.text()}))
            return
        pieces = ("\n" if part.tag == "br" else part.text_content or "" for part in node.traverse(include_text=True))
        text = "".join(pieces) if node.css_first("br") else node.text()
        if code := dedent(text).strip("\n").rstrip():
            self._add(Line(code, count_words(code), self._box, len(self.lines), squeeze(code), code=True))

    def _skip(self, node: LexborNode, tag: str) -> None:
        why = self._noise.get(node.mem_id)
        if tag in _BLOCK_TAGS:
            self._end_line()
        elif self._writer.pieces:
            self._writer.raw.append(node.text())
        if why and tag not in SILENT_TAGS and (text := node.text(separator=" ").strip()):
            self.skipped.append((" ".join(text[:400].split()), why))

    def _end_line(self) -> bool:
        writer = self._writer
        if not (writer.pieces or writer.labels):
            writer.raw.clear()
            return False
        self._writer = LineWriter()
        if line := writer.finish(self._box, len(self.lines)):
            line.links = tuple(dict.fromkeys([*writer.links(self._anchor), *self._icon_links]))
            self._icon_links.clear()
            if line.is_control and _is_heading(self._box):
                line.is_control = False
            self._add(line)
        return line is not None

    def _add(self, line: Line) -> None:
        line.after_gap, line.anchors = self._after_gap, tuple(self._anchors)
        self._after_gap = False
        if not line.unseen:
            self._anchors.clear()
        self._texts += 1
        self.lines.append(line)
        self._box.children.append(line)


def _is_heading(box: Box) -> bool:
    return box.tag in _HEADING_TAGS or (box.parent is not None and box.parent.tag in _HEADING_TAGS)


@lru_cache(maxsize=4096)
def _restyle(outer: Inline, tag: str, classes: str, is_link: bool, is_toggle: bool, control: bool) -> Inline:
    # A wrapper called "section-title" holds the subtitle too, so the style stops at the next block.
    styled = is_toggle or bool(_TITLE_CLASS.search(classes)) or (outer.styled and tag not in _BLOCK_TAGS)
    return Inline(
        bold=outer.bold or tag in ("b", "strong", "big") or bool(_BOLD_CLASS.search(classes)),
        styled=styled,
        linked=outer.linked or is_link,
        literal=outer.literal or tag in ("code", "kbd", "tt", "samp"),
        raised=outer.raised or tag == "sup",
        control=outer.control or control,
    )

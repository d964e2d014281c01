"""Walk a page's elements into boxes and lines."""

from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import dedent

from selectolax.lexbor import LexborHTMLParser, LexborNode

from showround.ingest.extract import icons, links, prices
from showround.ingest.extract.boxes import CELL_TAGS, HEADING_TAGS, Box, Line, remove_lines
from showround.ingest.extract.comments import mark_reviews, names_feedback, readers_comments
from showround.ingest.extract.lines import LineWriter, clean
from showround.ingest.extract.links import Anchor, Attributes
from showround.ingest.extract.looks import BLOCK_TAGS, CONTROL, LINKED, LITERAL, STRUCK, TITLED, Look, look_of
from showround.ingest.extract.marks import read_marks
from showround.ingest.extract.noise import SILENT_TAGS
from showround.ingest.extract.tabs import find_tabs
from showround.site.model import Link
from showround.text.detect import language_of, primary_tag
from showround.text.sentences import count_words

# Later steps recurse over boxes, and no real structure lies deeper than this.
_MAX_BOX_DEPTH = 80
_TITLE_TAGS = frozenset((*HEADING_TAGS, "summary", "dt"))
_PHRASE_TAGS = frozenset(("span", "em", "strong", "b"))
_REGION_TAGS = frozenset(("header", "footer", "section", "article", "aside", "li", "td"))
_TABLE_ROLES = {"table": "table", "row": "tr", "cell": "td", "columnheader": "th", "rowheader": "th"}
_ICON_PARTS = "svg, i, img, span"
_EXCERPT_LENGTH = 400
_SAMPLE_LINES = 300


@dataclass(slots=True)
class _Open:
    """An element whose children are being read, with the state to return to."""

    node: LexborNode
    tag: str
    attributes: Attributes
    look: Look
    box: Box | None
    is_block: bool
    traits: int
    period: str
    texts: int


class Reader:
    def __init__(self, tree: LexborHTMLParser, noise: Mapping[int, str]) -> None:
        html = tree.css("html")[0]
        self.root = self._box = Box(tree.body or html, "body")
        self.lines: list[Line] = []
        self.skipped: list[tuple[str, str]] = []
        self.lang = primary_tag(html.attrs.get("lang")) or "en"
        """The declared language until the page has been read, and then the detected one."""
        self._tabs, self._switch = find_tabs(tree), prices.find_switch(tree)
        self._noise = dict.fromkeys(self._tabs.labels, "") | dict(noise)
        self._writer = LineWriter(self.lang)
        self._anchor: Anchor | None = None
        self._icon_links: list[Link] = []
        self._fragments: list[str] = []
        self._feedback: list[Box] = []
        self._after_gap = False
        self._period = ""
        self._traits = self._depth = self._texts = 0
        self._walk()
        self._interpret()

    def _walk(self) -> None:
        """A loop instead of recursion, since pages nest deeper than Python's stack."""
        path: list[_Open] = []
        node = self.root.node.first_child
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

    def _interpret(self) -> None:
        """What depends on the page's language, or on the lines around."""
        prose = " ".join(line.text for line in self.lines[:_SAMPLE_LINES] if not line.code)
        self.lang = language_of(prose, self.lang, margin=5)
        mark_reviews(self.lines, self._feedback, self.lang)
        comments = readers_comments(self.lines, self._feedback, self.lang)
        self.skipped += [(" ".join(line.text for line in run[:12]), "readers' comments") for run in comments]
        remove_lines(self.root, self.lines, {line for run in comments for line in run})
        spent, struck = read_marks(self.lines, self.lang)
        self.skipped += [(line.text, "struck out") for line in struck]
        remove_lines(self.root, self.lines, {*spent, *struck})

    def _write(self, node: LexborNode) -> None:
        if not (text := node.text_content):
            return
        writer = self._writer
        if not (bare := text.strip()):
            if writer.pieces:
                writer.pieces.append(" ")
            elif writer.struck:
                writer.struck.append(" ")
        elif node.mem_id not in self._noise:
            self._texts += len(bare) > 2 or bare.isalnum()
            writer.raw.append(text)
            writer.write(
                prices.counted(text, node) if bare[0] == "0" else text, self._traits, self._anchor, self._period
            )

    def _enter(self, node: LexborNode, tag: str) -> _Open | None:
        key = node.mem_id
        if tag in SILENT_TAGS or key in self._noise:
            self._skip(node, tag)
            return None
        if tag in ("br", "hr"):
            self._after_gap = not self._end_line() or tag == "hr"
            return None
        attributes = node.attributes
        look = look_of(tag, attributes.get("class") or "", attributes.get("style") or "")
        if tag in _PHRASE_TAGS and key not in self._tabs.panels and self._read_phrase(node, attributes, look):
            return None
        is_block = look.is_block and not (look.display == "inline-block" and _is_one_word(node, tag))
        is_block = is_block or "data-showround-item" in attributes or key in self._tabs.panels
        is_block = is_block or (tag == "a" and _wraps_blocks(node))
        if is_block:
            self._end_line()
        if fragment := attributes.get("id") or (tag == "a" and attributes.get("name")):
            self._fragments.append(fragment)
        box = self._open_box(node, tag, attributes, look) if is_block and self._depth < _MAX_BOX_DEPTH else None
        opened = _Open(node, tag, attributes, look, box, is_block, self._traits, self._period, self._texts)
        self._writer.seams += look.is_seam
        self._traits = self._traits & look.inherits | look.traits
        if look.names_old_price and prices.is_beside_new_price(node, self.lang):
            self._traits |= STRUCK
        if tag in ("a", "button") or "role" in attributes:
            self._enter_pressable(node, tag, attributes)
        elif tag == "summary" and not node.text().strip():
            self._traits |= CONTROL  # Its cross closes a drawer.
        if tag == "li" and "class" in attributes:
            self._write_sign(icons.sign_in_classes(attributes["class"] or ""))
        self._period = self._switch.periods.get(key, self._period)
        if tag in ("pre", "svg") or key in self._switch.amounts:
            self._read_whole(node, tag)
            self._leave(opened)
            return None
        return opened

    def _read_phrase(self, node: LexborNode, attributes: Attributes, look: Look) -> bool:
        """A short cut for the commonest element: one with only words in it, and at most a class."""
        child = node.first_child
        is_plain = len(attributes) == ("class" in attributes) and not (look.names_old_price or self._switch.periods)
        if not is_plain or child is None or child.next is not None or len((child.text_content or "").strip()) < 3:
            return False
        outer = self._traits
        self._traits = outer & look.inherits | look.traits
        self._writer.seams += look.is_seam
        self._write(child)
        self._writer.seams += look.is_seam
        self._traits = outer
        return True

    def _enter_pressable(self, node: LexborNode, tag: str, attributes: Attributes) -> None:
        if tag == "a":
            is_toggle = links.is_toggle(attributes)
            if href := links.target_of(attributes):
                self._anchor = Anchor(node, href)
            self._traits |= TITLED if is_toggle else LINKED if href and links.leads_to_page(href) else 0
        if links.is_control(node, tag, attributes):
            if self._writer.ends_statement():
                self._end_line()
            self._traits |= CONTROL

    def _leave(self, opened: _Open) -> None:
        self._traits, self._period = opened.traits, opened.period
        self._writer.seams += opened.look.is_seam
        if opened.texts == self._texts and (opened.attributes or opened.tag == "svg"):
            self._read_icon(opened.node, opened.tag, opened.attributes)
        if opened.tag == "a" and (anchor := self._anchor):
            self._anchor = None
            if not (anchor.link or self._writer.has_words_of(anchor)):
                self._add_icon_link(anchor)
        if opened.is_block:
            self._end_line()
        if opened.box:
            self._close_box(opened.box)

    def _open_box(self, node: LexborNode, tag: str, attributes: Attributes, look: Look) -> Box:
        parent, role = self._box, attributes.get("role")
        tag = _TABLE_ROLES.get(role, tag) if role else tag
        self._box = box = Box(node, tag, parent, look.first_class, parent.lang, first=len(self.lines))
        box.mobile_only = parent.mobile_only or look.mobile_only
        box.in_dialog = parent.in_dialog or "dialog" in (tag, role) or box.style == "modal"
        box.tab = self._tabs.panels.get(node.mem_id, "")
        if "lang" in attributes:
            box.lang = primary_tag(attributes["lang"])
        if "data-showround-item" in attributes:
            box.item_id = attributes["data-showround-item"] or ""
        if attributes and names_feedback(attributes):
            self._feedback.append(box)
        self._depth += 1
        return box

    def _close_box(self, box: Box) -> None:
        box.end = len(self.lines)
        self._box = box.parent or self.root
        self._depth -= 1
        if self._icon_links and (box.size or box.tag in _REGION_TAGS):
            if box.size:
                self.lines[-1].links += tuple(self._icon_links)
            self._icon_links.clear()
        if box.size or box.tag in CELL_TAGS:
            self._box.children.append(box)

    def _read_whole(self, node: LexborNode, tag: str) -> None:
        if tag == "pre":
            parts = ("\n" if part.tag == "br" else part.text_content or "" for part in node.traverse(include_text=True))
            if code := dedent("".join(parts) if node.css_first("br") else node.text()).strip("\n").rstrip():
                self._add(Line(code, count_words(code), self._box, len(self.lines), code, code=True))
            return
        self._writer.raw.append(shown := node.text())
        if amounts := self._switch.amounts.get(node.mem_id):
            before, after = prices.around_amount(shown, amounts)
            for period, text in (("", before), *amounts.items(), ("", after)):
                if text:
                    self._writer.write(text, self._traits, self._anchor, period)
            self._texts += 1

    def _read_icon(self, node: LexborNode, tag: str, attributes: Attributes) -> None:
        if not self._anchor and tag != "button" and self._write_sign(icons.sign_of(node, tag, attributes, self.lang)):
            return
        label = icons.label_of(attributes, self.lang)
        if tag == "svg" and not label and (title := node.css_first("title")):
            label = icons.telling_label(title.text(), self.lang)
        if label and self._anchor:
            self._anchor.label = self._anchor.label or label
        if label and not self._traits & LINKED:
            self._writer.labels.append(label)

    def _write_sign(self, sign: str) -> bool:
        """A cross that can be pressed closes something."""
        if not sign or self._anchor or self._traits & (CONTROL | LITERAL):
            return False
        self._writer.write_sign(sign)
        return True

    def _add_icon_link(self, anchor: Anchor) -> None:
        """It joins the next line, or else the last line of the element around it."""
        node = anchor.node
        name = icons.label_of(node.attributes, self.lang) or anchor.label
        if not name:
            target = links.name_of_target(anchor.href)
            icon = icons.icon_name(node) if target and "/" in anchor.href else ""
            name = icons.telling_label(node.text(), self.lang) or icon or target
            if name and not links.leads_to_page(anchor.href):
                self._writer.labels.append(name)
        if name:
            self._icon_links.append(anchor.named(name))

    def _skip(self, node: LexborNode, tag: str) -> None:
        why = self._noise.get(node.mem_id)
        if tag in BLOCK_TAGS:
            self._end_line()
        elif self._writer.pieces:
            self._writer.raw.append(node.text())
        if tag in SILENT_TAGS:
            return
        text = node.text(separator=" ").strip()
        if why == "" and self._write_sign(self._unspoken_sign(node, text)):
            return
        if why and text:
            self.skipped.append((" ".join(text[:_EXCERPT_LENGTH].split()), why))

    def _unspoken_sign(self, node: LexborNode, text: str) -> str:
        """Icons are commonly hidden from screen readers, and their meaning from the eye."""
        if text:
            return icons.sign_in_label(text[:_EXCERPT_LENGTH], self.lang)
        parts = node.css(_ICON_PARTS)[:3]
        signs = (icons.sign_of(part, part.tag or "", part.attributes, self.lang) for part in parts)
        return next(filter(None, signs), "")

    def _end_line(self) -> bool:
        writer = self._writer
        if not (writer.pieces or writer.labels or writer.struck):
            writer.raw.clear()
            return False
        self._writer = LineWriter(self.lang)
        line = writer.finish(self._box, len(self.lines), self._anchor)
        if writer.struck:
            self.skipped.append((clean("".join(writer.struck)[:_EXCERPT_LENGTH]), "struck out"))
        if line and not self._completes_price(line, writer.opening_cents):
            self._add(line)
        return line is not None

    def _completes_price(self, line: Line, cents: str) -> bool:
        """Page builders set "$", "12" and "50" side by side, each in a block of its own."""
        last = self.lines[-1] if self.lines else None
        if last and cents and (whole := prices.with_cents(last.text, cents, line.text[len(cents) :], self.lang)):
            last.text = whole + line.text[len(cents) :]
        elif last and line.text[0].isdigit() and prices.is_currency_sign(last.text):
            last.text, last.words = last.text + line.text, line.words
        else:
            return False
        return True

    def _add(self, line: Line) -> None:
        line.after_gap, self._after_gap = self._after_gap, False
        if self._fragments:
            line.anchors = tuple(self._fragments)
            if not line.unseen:
                self._fragments.clear()
        if self._icon_links:
            line.links += tuple(self._icon_links)
            self._icon_links.clear()
        if line.is_control and any(box.tag in _TITLE_TAGS for box in self._box.ancestry(2)):
            line.is_control = False
        self._texts += 1
        self.lines.append(line)
        self._box.children.append(line)


def _wraps_blocks(link: LexborNode) -> bool:
    """Such a link bounds a card, whatever its style."""
    first = link.first_child
    return first is not None and first.next is not None and sum(child.tag in BLOCK_TAGS for child in link.iter()) > 1


def _is_one_word(node: LexborNode, tag: str) -> bool:
    """Animations put each word or letter in an inline block; a longer one is a column or a card."""
    return tag == "div" and len(node.text().split(maxsplit=1)) <= 1 and not node.css_first("p, img")

"""Turn a page's outline into sections and items."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from showround.ingest.extract.boxes import STYLED_RANK, Line, words_in
from showround.ingest.extract.cards import title_and_rest
from showround.ingest.extract.collections import Sibling, find_collections
from showround.ingest.extract.locate import Locators
from showround.ingest.extract.packing import is_price_list, join, pack
from showround.ingest.extract.page import CutItem, CutSection
from showround.ingest.extract.parts import Block, Group, Part
from showround.ingest.extract.titles import MAX_TITLE_WORDS, is_question
from showround.site.model import MAX_ITEM_WORDS, Link
from showround.text.detect import language_of
from showround.text.facts import holds_contact_fact
from showround.text.sentences import count_words, split_text

# Up to this size, what stands under a plain heading reads as one thing.
_WHOLE_SECTION_WORDS = 110
# Past this size a card is a chapter, and a section of its own.
_LONG_CARD_WORDS = 2 * MAX_ITEM_WORDS
_MAX_TITLE_WORDS = 40
# A plan may have a price for each of three sizes and still be one card.
_CARD_PRICE_LIST = 4
_LATIN = r"lorem|ipsum|dolor|amet|consectetur|adipi\w+|eiusmod|tempor|aliqua\w*|volupta\w+|quis|enim"
_PLACEHOLDER = re.compile(rf"\b(?:{_LATIN})\b", re.IGNORECASE)
# Looking for these as plain text is many times quicker than the pattern.
_PLACEHOLDER_STEMS = [word.partition("\\")[0] for word in _LATIN.split("|")]


class SectionMaker:
    def __init__(self, outline: Group, locators: Locators, lang: str) -> None:
        self._locators, self._lang = locators, lang
        self.sections: list[CutSection] = []
        self.skipped: list[tuple[str, str]] = []
        self._add_section(outline, None)

    def _add_section(self, group: Group, parent: int | None, whole: CutItem | None = None) -> list[CutItem]:
        """Returns its items, with those of the sections below it."""
        place = len(self.sections)
        locator = self._locators.of(group.heading) if group.heading else None
        anchors = tuple(anchor for line in group.heading for anchor in line.anchors)
        self.sections.append(CutSection(_shortened(group.title), group.rank, parent, locator, anchors, ()))
        if whole:
            self.sections[place] = replace(self.sections[place], items=(whole,))
            return [whole]
        own: list[CutItem] = []
        siblings = list(self._siblings(group, place, own))
        collections = tuple(find_collections(siblings, 2))
        self.sections[place] = replace(self.sections[place], items=tuple(own), collections=collections)
        return [item for sibling in siblings for item in sibling.items]

    def _siblings(self, group: Group, place: int, own: list[CutItem]) -> Iterator[Sibling]:
        parts = [_settled(part) for part in group.parts]
        for is_block, run in groupby(parts, key=lambda part: isinstance(part, Block)):
            if is_block:
                for block, item in self._loose_items([part for part in run if isinstance(part, Block)], group):
                    own.append(item)
                    family = block.kind if block.kind in ("card", "row", "question") else ""
                    yield Sibling(block.lines[0], item.title, [item], family)
                continue
            for child in (part for part in run if isinstance(part, Group)):
                whole, below = self._as_one_item(child), len(self.sections)
                if whole and not _is_a_place(child):
                    own += (items := [whole])
                elif not whole and _is_long_card(child, group):
                    own += (items := self._card_in_parts(child))
                else:
                    items = self._add_section(child, place if child.heading else None, whole)
                if child.heading:
                    is_list = any(section.collections for section in self.sections[below:])
                    yield Sibling(child.heading[0], title_and_rest(child.heading)[0], items, str(child.rank), is_list)

    def _loose_items(self, blocks: list[Block], group: Group) -> Iterator[tuple[Block, CutItem]]:
        room = MAX_ITEM_WORDS - count_words(_shortened(group.title))
        is_entry = _is_entry(group)
        packed = pack(self._content(blocks), room, greedy=is_entry)
        context = _subtitle(blocks) if is_entry else ""
        pieces = Counter(id(block.lines) for block in packed)
        for block in packed:
            item = self._item(block, "\n".join(block.texts) if pieces[id(block.lines)] > 1 else "")
            if block is packed[0]:
                yield block, replace(item, links=_links([*group.heading, *block.lines]))
            else:
                yield block, replace(item, context=context) if context else item

    def _content(self, blocks: list[Block]) -> list[Block]:
        """A button or a "Read more" is left out, and gives its links to the text before it."""
        kept: list[Block] = []
        for block in blocks:
            if self._is_content(block):
                kept.append(block)
            elif kept:
                kept[-1].lines[-1].links += _links(block.lines)
            elif any(map(_leads_outside, _links(block.lines))):
                kept.append(block)
        return kept

    def _card_in_parts(self, card: Group) -> list[CutItem]:
        """It stays beside the shorter cards of its list, or "the latest job" would be sought without it."""
        title, rest = title_and_rest(card.heading)
        blocks = [Block(card.heading, [rest]), *_body(card)] if rest else _body(card)
        return [replace(item, title=title, kind="card") for _, item in self._loose_items(blocks, card)]

    def _as_one_item(self, group: Group) -> CutItem | None:
        if not group.heading or _has_entries(group):
            return None
        blocks = _body(group)
        limit = MAX_ITEM_WORDS if _is_entry(group) else _WHOLE_SECTION_WORDS
        if sum(block.words for block in blocks) + count_words(group.title) > limit:
            return None
        if any(block.alone or block.kind == "row" for block in blocks) or any(b.kind == "code" for b in blocks[:-1]):
            return None
        if is_price_list(blocks, _CARD_PRICE_LIST if group.card else 3):
            return None
        content = [block for block in blocks if self._is_content(block)]
        if not content and not group.card:
            return None
        title, rest = title_and_rest(group.heading)
        whole = join([Block(group.heading, [rest] if rest else []), *content])
        whole.lines = [line for block in group.blocks() for line in block.lines]
        if whole.kind != "code" and _is_entry(group):
            whole.kind = "question" if is_question(title) else "card"
        return self._item(replace(whole, title=title))

    def _is_content(self, block: Block) -> bool:
        text = " ".join(block.texts)
        if block.item_id is not None:
            return True
        if all(line.idle or line.is_control for line in block.lines):
            return False
        if _is_placeholder(text[:400]):
            self.skipped.append((text, "placeholder text"))
            return False
        is_signpost = all(line.linked or line.box.tag == "button" for line in block.lines)
        if is_signpost and block.words <= MAX_TITLE_WORDS // 2 and not holds_contact_fact(text):
            return False
        return any(map(str.isalnum, text + block.title))

    def _item(self, block: Block, excerpt: str = "") -> CutItem:
        box = block.lines[0].box
        links = _links(block.lines)
        text = "\n".join(_seen_first(block) or ([] if block.title else block.texts))
        is_review = 2 * sum(line.words for line in block.lines if line.in_review) > words_in(block.lines)
        is_image = all(line.unseen for line in block.lines)
        return CutItem(
            title=block.title,
            text=text,
            kind="review" if is_review else "image" if is_image and not links else block.kind,
            locator=self._locators.of(block.lines, excerpt),
            lang=box.lang or (self._lang if block.kind == "code" else language_of(text[:240], self._lang, margin=3)),
            line=block.lines[0].number,
            code=block.texts[-1] if block.kind == "code" else "",
            context=block.context,
            wanted_id=block.item_id,
            mobile_only=box.mobile_only,
            in_dialog=box.in_dialog,
            links=links,
            marks=tuple(dict.fromkeys(mark for line in block.lines for mark in line.marks)),
        )


def _links(lines: list[Line]) -> tuple[Link, ...]:
    return tuple(link for line in lines for link in line.links)


def _leads_outside(link: Link) -> bool:
    return ":" in link.href or link.href.startswith("//") or link.href.lower().endswith(".pdf")


def _is_placeholder(text: str) -> bool:
    return any(map(text.casefold().__contains__, _PLACEHOLDER_STEMS)) and len(_PLACEHOLDER.findall(text)) >= 3


def _seen_first(block: Block) -> list[str]:
    """A card's picture comes before its words, but what its alt text says matters less."""
    if block.kind in ("code", "row", "list") and not any(line.idle or line.is_control for line in block.lines):
        return block.texts
    texts = list(block.texts)
    for line in block.lines:
        if (line.unseen or line.idle or line.is_control) and line.text in texts:
            texts.remove(line.text)
            if not (line.idle or line.is_control):
                texts.insert(len(texts) - (block.kind == "code"), line.text)
    return texts


def _settled(part: Part) -> Part:
    """A title over nothing is only a line of text, unless it is a card or one of the page's main headings."""
    if isinstance(part, Group) and part.heading and not (part.parts or part.card) and part.rank > 1:
        return Block(part.heading, [part.title])
    return part


def _is_entry(group: Group) -> bool:
    """A card, a question or a term: one thing, even where it is long. A year in bold heads several things."""
    is_term = group.rank > STYLED_RANK and not group.title.isdigit()
    return bool(group.heading) and ((group.card and group.rank > 2) or is_question(group.title) or is_term)


def _body(group: Group) -> list[Block]:
    return [block for block in group.blocks() if block.lines is not group.heading]


def _is_long_card(group: Group, parent: Group) -> bool:
    """Only its length keeps it from being one item."""
    is_listed = group.card or (group.rank == STYLED_RANK and len(parent.groups) > 1)
    if not is_listed or not group.heading or _is_a_place(group) or _has_entries(group):
        return False
    blocks = _body(group)
    if any(block.alone or block.kind in ("row", "code") for block in blocks) or is_price_list(blocks):
        return False
    return sum(block.words for block in blocks) <= _LONG_CARD_WORDS


def _is_a_place(group: Group) -> bool:
    return group.rank <= 2 or (group.rank < STYLED_RANK and not group.card and not is_question(group.title))


def _has_entries(group: Group) -> bool:
    """Whether it lists things of its own, unlike a card with a subtitle or a few bold labels."""
    below = [child for child in group.groups if child.parts]
    if below and not _is_entry(group):
        return (
            any(child.rank < STYLED_RANK or child.card or is_question(child.title) for child in below) or len(below) > 1
        )
    peers = Counter(child.rank for child in below if child.card or child.rank < STYLED_RANK or is_question(child.title))
    return any(count > 1 for count in peers.values()) or any(map(_has_entries, below))


def _subtitle(blocks: list[Block]) -> str:
    texts = [
        text for block in blocks[:2] if block.kind == "text" and not block.lines[0].unseen for text in block.texts[:2]
    ]
    return " · ".join(text for text in texts if count_words(text) <= MAX_TITLE_WORDS and not text.endswith((".", ":")))


def _shortened(title: str) -> str:
    return split_text(title, _MAX_TITLE_WORDS)[0]

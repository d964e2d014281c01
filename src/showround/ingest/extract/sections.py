"""Turn a page's outline into sections, items and collections."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from showround.ingest.extract.boxes import STYLED_RANK, Line, words_in
from showround.ingest.extract.clues import price_in
from showround.ingest.extract.collections import Sibling, find_collections, with_details
from showround.ingest.extract.entries import with_entries
from showround.ingest.extract.filler import is_placeholder, is_signpost
from showround.ingest.extract.links import leads_to_page
from showround.ingest.extract.locate import Locators
from showround.ingest.extract.names import title_and_rest
from showround.ingest.extract.packing import pack
from showround.ingest.extract.page import ExtractedItem, ExtractedSection
from showround.ingest.extract.parts import Block, Group, Part, join
from showround.ingest.extract.titles import MAX_TITLE_WORDS, is_question
from showround.ingest.extract.wording import has_phrase
from showround.site.model import MAX_ITEM_WORDS, Link
from showround.text.detect import language_of
from showround.text.sentences import count_words, split_text

# Up to this size, what stands under a plain heading reads as one thing.
_WHOLE_SECTION_WORDS = 110
# Past this size a card is a chapter, and a section of its own.
_LONG_CARD_WORDS = 2 * MAX_ITEM_WORDS
_MAX_HEADING_WORDS = 40
# A plan may have a price for each of three sizes and still be one card.
_CARD_LIST_ENTRIES = 4


class SectionMaker:
    def __init__(self, outline: Group, locators: Locators, lang: str) -> None:
        self._locators, self._lang = locators, lang
        self.sections: list[ExtractedSection] = []
        self.skipped: list[tuple[str, str]] = []
        self._members: list[Sibling] = []
        self._labels: dict[str, None] = {}
        self._add_section(outline, None)

    def labels_left_out(self) -> list[tuple[str, str]]:
        items = (item for section in self.sections for item in section.items) if self._labels else ()
        kept = {text for item in items for text in (item.title, *item.text.splitlines())}
        return [(text, "the label of a link or a button") for text in self._labels if text not in kept]

    def _add_section(
        self, group: Group, parent: int | None, whole: ExtractedItem | None = None, least: int = 2
    ) -> list[ExtractedItem]:
        """Returns its items, with those of the sections below it. `least` entries make a collection."""
        place = len(self.sections)
        locator = self._locators.of(group.heading) if group.heading else None
        anchors = tuple(anchor for line in group.heading for anchor in line.anchors)
        own = [whole] if whole else []
        section = partial(ExtractedSection, _shortened(group.title), group.rank, parent, locator, anchors)
        self.sections.append(section(tuple(own)))
        if whole:
            return own
        siblings = [sibling for sibling in self._siblings(group, place, own, least) if sibling.items]
        for sibling in with_details(siblings):
            sibling.listed = ()
            for below in sibling.sections:
                self.sections[below] = replace(self.sections[below], collections=())
        found = list(find_collections(siblings, least, _leads_to_more(group))) if len(siblings) >= least else []
        self._members += (member for _, members in found for member in members)
        collections = tuple(collection for collection, _ in found)
        self.sections[place] = section(tuple(own), collections)
        return [item for sibling in siblings for item in sibling.items]

    def _siblings(self, group: Group, place: int, own: list[ExtractedItem], least: int) -> Iterator[Sibling]:
        """Makes the items of each part. Those that are in no section below go into `own`."""
        parts = [_settled(part) for part in group.parts]
        groups = [part for part in parts if isinstance(part, Group)]
        list_ranks = _ranks_of_lists(groups)
        if any(child.card and price_in(child.title, self._lang) for child in groups[:3]):
            least = 1
        for is_block, run in groupby(parts, key=lambda part: isinstance(part, Block)):
            if is_block:
                for sibling in self._loose([part for part in run if isinstance(part, Block)], group, least):
                    own += sibling.items
                    yield sibling
                continue
            for child in (part for part in run if isinstance(part, Group)):
                members, sections = len(self._members), len(self.sections)
                items = self._titled(child, place, child.rank in list_ranks, len(groups))
                own += items if len(self.sections) == sections else ()
                if child.heading:
                    yield Sibling(
                        line=child.heading[0],
                        title=title_and_rest(child.heading)[0] or _shortened(child.title),
                        items=items,
                        is_entry=child.card or child.rank >= STYLED_RANK or bool(price_in(child.title, self._lang)),
                        rank=child.rank,
                        listed=self._members[members:],
                        sections=range(sections, len(self.sections)),
                    )

    def _titled(self, group: Group, parent: int, among_lists: bool, peers: int) -> list[ExtractedItem]:
        """The items of a group, which becomes a section unless it is a plain entry."""
        whole = self._as_one_item(group, among_lists)
        if whole and not _is_a_place(group):
            return [whole]
        if not whole and not among_lists and _is_long_card(group, peers):
            return self._card_in_parts(group)
        return self._add_section(group, parent if group.heading else None, whole, 1 if among_lists else 2)

    def _loose(self, blocks: list[Block], group: Group, least: int) -> Iterator[Sibling]:
        is_entry = _is_entry(group) and least > 1
        content = with_entries(self._content(blocks), max(least, _least_entries(group, blocks)) if is_entry else least)
        packed = pack(content, MAX_ITEM_WORDS - count_words(_shortened(group.title)), greedy=is_entry)
        context = _subtitle(blocks) if is_entry else ""
        # The pieces of a block that was too long share its lines.
        for number, (_, run) in enumerate(groupby(packed, key=lambda block: id(block.lines))):
            pieces = list(run)
            items = [self._item(piece, "\n".join(piece.texts) if len(pieces) > 1 else "") for piece in pieces]
            if context:
                items = [replace(item, context=context) if number or at else item for at, item in enumerate(items)]
            if not number and (links := _links(group.heading)):
                items[0] = replace(items[0], links=links + items[0].links)
            block = pieces[0]
            line = next((line for line in block.lines if not line.unseen), block.lines[0])
            yield Sibling(line, block.title, items, block.kind in ("card", "row", "question"))

    def _card_in_parts(self, card: Group) -> list[ExtractedItem]:
        """It stays beside the shorter cards of its list, or "the latest job" would be sought without it."""
        title, rest = title_and_rest(card.heading)
        blocks = [Block(card.heading, [rest]), *card.body()] if rest else card.body()
        parts = self._loose(blocks, card, _least_entries(card, blocks))
        return [replace(item, title=title, kind="card") for part in parts for item in part.items]

    def _as_one_item(self, group: Group, among_lists: bool) -> ExtractedItem | None:
        """Beside headings that list entries, a heading with a single entry is a list too."""
        if not group.heading or _has_entries(group) or (among_lists and any(child.parts for child in group.groups)):
            return None
        blocks = group.body()
        limit = MAX_ITEM_WORDS if _is_entry(group) else _WHOLE_SECTION_WORDS
        if sum(block.words for block in blocks) + count_words(group.title) > limit:
            return None
        if any(block.alone or block.kind == "row" for block in blocks) or any(b.kind == "code" for b in blocks[:-1]):
            return None
        if _lists_lines(blocks, 1 if among_lists else _least_entries(group, blocks)):
            return None
        content = [block for block in blocks if self._is_content(block)]
        if not content and not group.card:
            return None
        # `_seen_first` takes out one text for each echo, which must not be the caption that it echoes.
        left_out = (line for block in blocks if block not in content for line in block.lines)
        echoes = [line for line in left_out if line.idle or line.is_control]
        content.insert(0, Block.of(echoes))
        title, rest = title_and_rest(group.heading)
        whole = join([Block(group.heading, [rest] if rest else []), *content])
        whole.lines = [line for block in group.blocks() for line in block.lines]
        if whole.kind != "code" and _is_entry(group):
            whole.kind = "question" if is_question(title) else "card"
        whole.title = title
        return self._item(whole)

    def _content(self, blocks: list[Block]) -> list[Block]:
        """A button or a "Read more" is left out, and gives its links to the text before it."""
        kept: list[Block] = []
        for block in blocks:
            if self._is_content(block):
                kept.append(block)
            elif kept and not kept[-1].alone:
                kept[-1].lines[-1].links += _links(block.lines)
            elif not all(leads_to_page(link.href) for link in _links(block.lines)):
                kept.append(block)
        return kept

    def _is_content(self, block: Block) -> bool:
        if block.item_id is not None:
            return True
        if all(line.idle for line in block.lines) or is_signpost(block):
            self._labels |= dict.fromkeys(line.text for line in block.lines if line.linked or line.is_control)
            return False
        if is_placeholder(text := " ".join(block.texts)):
            self.skipped.append((text, "placeholder text"))
            return False
        return any(map(str.isalnum, text + block.title))

    def _item(self, block: Block, excerpt: str = "") -> ExtractedItem:
        box, links = block.lines[0].box, _links(block.lines)
        self._labels |= dict.fromkeys(line.text for line in block.lines if line.is_control)
        text = "\n".join(_seen_first(block) or ([] if block.title else block.texts))
        is_image = all(line.unseen for line in block.lines) and all(leads_to_page(link.href) for link in links)
        is_review = 2 * sum(line.words for line in block.lines if line.in_review) > words_in(block.lines)
        return ExtractedItem(
            title=block.title,
            text=text,
            kind="review" if is_review else "image" if is_image else block.kind,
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


def _seen_first(block: Block) -> list[str]:
    """Its texts without controls and echoes. A card's picture comes before its words, but its alt text matters less."""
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
    """A title over nothing, or over buttons, is only a line of text, unless it is a card or a main heading."""
    if not isinstance(part, Group) or not part.heading or part.card or part.rank <= 1:
        return part
    if not part.parts:
        return part if _is_emptied(part) else Block(part.heading, [part.title])
    return join(part.blocks()) if part.rank > 2 and all(map(_is_inward_button, part.parts)) else part


def _is_inward_button(part: Part) -> bool:
    """One that leads off the site is kept, as an item under its title."""
    if isinstance(part, Group) or not all(line.is_control for line in part.lines):
        return False
    return all(leads_to_page(link.href) for link in _links(part.lines))


def _is_emptied(group: Group) -> bool:
    """A main heading in a section whose other content was left out, as a row of links is."""
    around = group.heading[0].box.ancestry(4) if group.rank == 2 and group.heading else ()
    return any(box.tag == "section" and box.size == 1 for box in around)


def _leads_to_more(group: Group) -> bool:
    """Whether a "See all projects" or a "Load more" stands beside its entries."""
    # Above the entries, an "All" that is no link is a filter.
    blocks = (
        part
        for at, part in enumerate(group.parts, 1)
        if isinstance(part, Block) and (at > len(group.parts) - 2 or _links(part.lines)) and is_signpost(part)
    )
    return any(has_phrase("more", " ".join(block.texts), block.lines[0].lang) for block in blocks)


def _is_entry(group: Group) -> bool:
    """A card, a question or a term: one thing, even where it is long. A year in bold heads several things."""
    is_term = group.rank > STYLED_RANK and not group.title.isdigit()
    return bool(group.heading) and ((group.card and group.rank > 2) or is_question(group.title) or is_term)


def _is_a_place(group: Group) -> bool:
    return group.rank <= 2 or (group.rank < STYLED_RANK and not group.card and not is_question(group.title))


def _is_long_card(group: Group, peers: int) -> bool:
    """Only its length keeps it from being one item."""
    is_listed = group.card or (group.rank == STYLED_RANK and peers > 1)
    if not is_listed or not group.heading or _is_a_place(group) or _has_entries(group):
        return False
    blocks = group.body()
    if any(block.alone or block.kind in ("row", "code") for block in blocks) or _lists_lines(
        blocks, _least_entries(group, blocks)
    ):
        return False
    return sum(block.words for block in blocks) <= _LONG_CARD_WORDS


def _ranks_of_lists(groups: list[Group]) -> set[int]:
    """The ranks at which half or more of the headings list cards, priced lines or dated lines."""
    if len(groups) < 2:
        return set()
    ranks = Counter(group.rank for group in groups)
    lists = Counter(group.rank for group in groups if ranks[group.rank] > 1 and _is_list(group))
    return {rank for rank, count in lists.items() if 2 * count >= ranks[rank] and rank > 1}


def _is_list(group: Group) -> bool:
    if sum(child.card for child in group.groups) > 1:
        return True
    return _lists_lines([part for part in group.parts if isinstance(part, Block)], _CARD_LIST_ENTRIES)


def _least_entries(group: Group, blocks: list[Block]) -> int:
    """How many priced or dated lines make a list, and not the details of one thing."""
    if group.card:
        return _CARD_LIST_ENTRIES
    return 2 if all(block.kind == "list" for block in blocks) else 3


def _lists_lines(blocks: list[Block], least: int) -> bool:
    listed = with_entries(blocks, least)
    return listed is not blocks and sum(block.alone for block in listed) > sum(block.alone for block in blocks)


def _has_entries(group: Group) -> bool:
    """Whether it lists things of its own, unlike a card with a subtitle or a few bold labels."""
    below = [child for child in group.groups if child.parts or _is_emptied(child)]
    titled = [child for child in below if child.card or child.rank < STYLED_RANK or is_question(child.title)]
    if not below:
        return False
    if any(line.box.tag == "dt" and line.box.node.id for child in below for line in child.heading):
        return True  # A term that can be linked to, such as a class's method, is a thing of its own.
    if not _is_entry(group):
        return bool(titled) or len(below) > 1
    return any(count > 1 for count in Counter(child.rank for child in titled).values()) or any(map(_has_entries, below))


def _subtitle(blocks: list[Block]) -> str:
    texts = [
        text for block in blocks[:2] if block.kind == "text" and not block.lines[0].unseen for text in block.texts[:2]
    ]
    return " · ".join(text for text in texts if count_words(text) <= MAX_TITLE_WORDS and not text.endswith((".", ":")))


def _shortened(title: str) -> str:
    return split_text(title, _MAX_HEADING_WORDS)[0]

"""Join and split the blocks under one title until each is the size of an item."""

import re
from dataclasses import replace

from showround.ingest.extract.cards import name_and_rest
from showround.ingest.extract.parts import Block
from showround.ingest.extract.titles import can_be_title
from showround.text.facts import PRICE
from showround.text.sentences import count_words, split_text

# A line this short says little without its neighbours.
_FRAGMENT_WORDS = 12
_MIN_PRICE_LIST = 2
# Longer alt text describes a picture; shorter names a logo or an icon.
_LABEL_WORDS = 4
_MAX_PRICED_LINE_WORDS = 45
_DIGIT = re.compile(r"\d")


def pack(blocks: list[Block], room: int, greedy: bool) -> list[Block]:
    """`greedy` fills each item to the brim, for the parts of one long card."""
    packed: list[Block] = []
    for block in _price_list(blocks) if is_price_list(blocks) else blocks:
        if packed and _belong_together(packed[-1], block, greedy) and packed[-1].words + block.words <= room:
            packed[-1] = join([packed[-1], block])
        else:
            packed += _split(block, room)
    return packed


def join(blocks: list[Block]) -> Block:
    kinds = {block.kind for block in blocks}
    lines = [line for block in blocks for line in block.lines]
    texts = [text for block in blocks for text in block.texts]
    return Block(lines, texts, "code" if "code" in kinds else "list" if "list" in kinds else "text")


def is_price_list(blocks: list[Block], least: int = _MIN_PRICE_LIST) -> bool:
    priced = [text for block in blocks if _is_loose(block) for text in block.texts if _is_priced(text)]
    # Two sentences that mention a price are still prose.
    return len(priced) >= least + all(text.endswith(".") for text in priced)


def _is_loose(block: Block) -> bool:
    return not block.alone and block.kind != "code"


def _is_priced(text: str) -> bool:
    return bool(_DIGIT.search(text) and count_words(text) <= _MAX_PRICED_LINE_WORDS and PRICE.search(text))


def _belong_together(before: Block, after: Block, greedy: bool) -> bool:
    if before.alone or after.alone or before.kind == "code":
        return False
    if not greedy and _describes_pictures(before) != _describes_pictures(after):
        return False
    if greedy or after.kind == "code" or before.texts[-1].endswith(":"):
        return True
    if "row" in (before.kind, after.kind) or (after.lines[0].after_gap and len(after.lines) > 1):
        return False
    if _is_fragments(after):
        return before.kind == after.kind == "list" or (before.kind != "list" and not after.texts[-1].endswith(":"))
    return before.words <= _FRAGMENT_WORDS and before.kind != "list"


def _describes_pictures(block: Block) -> bool:
    return all(line.unseen for line in block.lines) and block.words > _LABEL_WORDS * len(block.lines)


def _is_fragments(block: Block) -> bool:
    return block.words <= _FRAGMENT_WORDS * len(block.texts)


def _price_list(blocks: list[Block]) -> list[Block]:
    """Each priced line starts an entry, or its name does where the price has a line to itself."""
    entries: list[Block] = []
    for block in blocks:
        for piece in _by_line(block) if _is_loose(block) else [block]:
            last = entries[-1] if entries and entries[-1].item_id is None and entries[-1].kind != "row" else None
            if not _is_loose(piece):
                entries.append(piece)
            elif _is_priced(piece.texts[0]) and can_be_title(piece.texts[0]):
                entries.append(_named(piece))
            elif last and _is_priced(piece.texts[0]):
                entries[-1:] = _with_price(last, piece)
            elif last and last.alone and not piece.lines[0].after_gap and len(last.texts) < 3:
                last.lines += piece.lines
                last.texts += piece.texts
            else:
                entries.append(piece)
    return entries


def _with_price(last: Block, price: Block) -> list[Block]:
    """A bare price belongs to the name before it, which the entry before may have taken for its description."""
    if not last.alone:
        return [_named(join([last, price]))]
    if len(last.texts) < 2 or _is_priced(last.texts[-1]) or len(last.lines) < 2:
        return [replace(last, lines=last.lines + price.lines, texts=last.texts + price.texts)]
    name = Block([last.lines.pop()], [last.texts.pop()])
    return [last, _named(join([name, price]))]


def _named(entry: Block) -> Block:
    title, rest = name_and_rest(entry.texts[0], entry.lines[0])
    return Block(entry.lines, [text for text in (rest, *entry.texts[1:]) if text], "card", title, alone=True)


def _by_line(block: Block) -> list[Block]:
    if len(block.lines) != len(block.texts):
        return [block]
    return [Block([line], [text], block.kind) for line, text in zip(block.lines, block.texts, strict=True)]


def _split(block: Block, room: int) -> list[Block]:
    if block.words <= room:
        return [block]
    if len(pieces := _by_line(block)) > 1 and not block.alone:
        return pack(pieces, room, greedy=False)
    texts = split_text("\n".join(block.texts), room - count_words(block.title))
    return [replace(block, texts=[text] if block.kind == "code" else text.splitlines(), alone=True) for text in texts]

"""Join and split the blocks under one title until each is the size of an item."""

from dataclasses import replace

from showround.ingest.extract.parts import Block, join
from showround.text.sentences import count_words, split_text

# A line this short says little without its neighbours.
_FRAGMENT_WORDS = 12
# Longer alt text describes a picture; shorter names a logo or an icon.
_LABEL_WORDS = 4


def pack(blocks: list[Block], room: int, greedy: bool) -> list[Block]:
    """`greedy` fills each item to the brim, for the parts of one long card."""
    packed: list[Block] = []
    for block in blocks:
        if packed and _belong_together(packed[-1], block, greedy) and packed[-1].words + block.words <= room:
            packed[-1] = join([packed[-1], block])
        else:
            packed += _split(block, room)
    return packed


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


def _split(block: Block, room: int) -> list[Block]:
    if block.words <= room:
        return [block]
    if len(pieces := block.by_line()) > 1 and not block.alone:
        return pack(pieces, room, greedy=False)
    texts = split_text("\n".join(block.texts), room - count_words(block.title))
    return [replace(block, texts=[text] if block.kind == "code" else text.splitlines(), alone=True) for text in texts]

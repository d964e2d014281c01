"""Find the entries in lines that no markup sets apart: opening hours, price lists, and dated lists."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice, pairwise

from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.clues import (
    date_in,
    figures,
    has_digit,
    has_time,
    opening_value,
    price_in,
    starts_with_day,
)
from showround.ingest.extract.names import name_and_rest
from showround.ingest.extract.parts import Block, join
from showround.ingest.extract.titles import MAX_TITLE_WORDS, can_be_title
from showround.text.sentences import count_words
from showround.text.values import Money, Number, Time, TimeRange, mentions

_MAX_TIMETABLE_LINES = 24
_MAX_TIMETABLE_LINE_WORDS = 14
_MAX_PRICED_LINE_WORDS = 45
# A price and two lines of description.
_MAX_PRICED_TEXTS = 3
_MIN_BARE_PRICES = 4
_MAX_BARE_PRICE = 999
_MAX_ENTRY_LENGTH = 600
_ENTRIES_PER_UNDATED = 5


def timetable(lines: list[Line]) -> Block | None:
    """One item with a line for each day, if these lines are days and times and nothing else."""
    if not 4 <= len(lines) <= _MAX_TIMETABLE_LINES or any(line.words > _MAX_TIMETABLE_LINE_WORDS for line in lines):
        return None
    if not any(has_time(line.text, line.lang) for line in lines[-4:]) or not _is_day(lines[0]):
        return None
    days = list(filter(_is_day, lines))
    times = [line for line in lines if line not in days]
    if len(days) < 2 or not all(map(_gives_hours, times or days)) or any(map(_is_event, times)):
        return None
    if lines[: len(days)] == days and len(times) >= len(days):
        rows = _side_by_side(days, times)
    else:
        rows = _one_after_another(lines, days)
    return Block(lines, [" ".join(line.text for line in row) for row in rows], "list", alone=True)


def _is_day(line: Line) -> bool:
    return starts_with_day(line.text, line.lang)


def _gives_hours(line: Line) -> bool:
    return has_time(line.text, line.lang) or mentions("closed", line.text, line.lang)


def _is_event(line: Line) -> bool:
    return not (opening_value(line.text, line.lang) or mentions("closed", line.text, line.lang))


def _side_by_side(days: list[Line], times: list[Line]) -> list[list[Line]]:
    """Two columns pair up line by line, and spare times hang below the last day."""
    rows = [[day, time] for day, time in zip(days, times, strict=False)]
    rows[-1] += times[len(days) :]
    return rows


def _one_after_another(lines: list[Line], days: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in lines:
        if line in days:
            rows.append([])
        rows[-1].append(line)
    return rows


def with_entries(blocks: list[Block], least: int) -> list[Block]:
    """The blocks with each entry of a price list or a dated list standing alone, if there are `least` of them."""
    # Reading values is slow, and most text has too few figures to be such a list.
    texts = [text for block in blocks if block.is_loose for text in block.texts if len(text) < _MAX_ENTRY_LENGTH]
    if len(texts) < least or sum(map(has_digit, texts)) < least:
        return blocks
    return _price_list(blocks, least) or list(_dated_lists(blocks, least))


def _price_list(blocks: list[Block], least: int) -> list[Block] | None:
    """Each priced line starts an entry, or its name does where the price has a line to itself."""
    prices = _prices(blocks)
    if not prices:
        return None
    pieces = [piece for block in blocks for piece in (block.by_line() if block.is_loose else [block])]
    unpriced = _unpriced_entries(pieces, prices)
    named_above = _named_above(pieces, prices)
    entries: list[Block] = []
    for piece in pieces:
        last = entries[-1] if entries and (entries[-1].is_loose or _is_priced_entry(entries[-1])) else None
        is_priced = piece.is_loose and piece.texts[0] in prices
        if piece in unpriced or (is_priced and piece not in named_above and _has_name(piece)):
            entries.append(_named(piece, prices.get(piece.texts[0])))
        elif is_priced and last:
            entries[-1:] = _with_price(last, piece, prices)
        elif piece.is_loose and last and _describes(piece, last):
            entries[-1] = _extended(last, piece)
        else:
            entries.append(piece)
    named = sum(map(_is_priced_entry, entries)) - len(unpriced)
    # Two sentences that mention a price are still prose.
    if named < least + all(text.endswith(".") for text in prices):
        return None
    for entry in filter(_is_priced_entry, entries):
        # With its cents, a bare number reads as a price wherever the item's text goes.
        entry.texts = [f"{text}.00" if text.isdecimal() and text in prices else text for text in entry.texts]
    return entries


def _has_name(piece: Block) -> bool:
    return can_be_title(piece.texts[0], piece.lines[0].lang)


def _named_above(pieces: list[Block], prices: dict[str, int]) -> set[Block]:
    """The priced lines that are descriptions: most are in lower case, each below a short line with a capital."""
    pairs = ((name, piece) for name, piece in pairwise(pieces) if name.is_loose and piece.is_loose)
    below = {
        piece
        for name, piece in pairs
        if piece.texts[0] in prices and name.texts[0] not in prices and _is_short_name(name.texts[0])
    }
    described = sum(piece.texts[0][0].islower() for piece in below)
    return below if described > 1 and 2 * described > len(prices) else set()


def _is_short_name(text: str) -> bool:
    return text[0].isupper() and count_words(text) <= MAX_TITLE_WORDS and not text.endswith((".", ":"))


def _is_priced_entry(block: Block) -> bool:
    """One that `_named` made, and that may therefore be extended in place."""
    return block.kind == "card" and block.item_id is None


def _prices(blocks: list[Block]) -> dict[str, int]:
    """The priced lines, each with where its price starts."""
    texts = [(text, block.lines[0].lang) for block in blocks if block.is_loose for text in block.texts]
    short = [(text, lang) for text, lang in texts if count_words(text) <= _MAX_PRICED_LINE_WORDS]
    prices = {
        text: price.start for text, lang in short if (price := price_in(text, lang)) and not _is_prose(text, price)
    }
    least = max(_MIN_BARE_PRICES, len(texts) / 3)
    if sum(text[-1:].isdigit() for text, _ in short) < least:
        return prices
    bare = [(text, start) for text, lang in short if (start := _bare_price_start(text, lang)) is not None]
    # "Room 1", "Room 2" and so on have one name.
    names = {text[:start] or text for text, start in bare}
    return dict(bare) | prices if len(names) >= least else prices


def _is_prose(text: str, price: Money) -> bool:
    """A long sentence runs on through its price."""
    name, rest = text[: price.start], text[price.end :]
    return (
        count_words(name) > MAX_TITLE_WORDS // 2
        and rest.lstrip()[:1].islower()
        and count_words(rest) > MAX_TITLE_WORDS // 2
    )


def _bare_price_start(text: str, lang: str) -> int | None:
    """Menus often print a plain number after each dish. Only a whole list of such lines shows them to be prices."""
    values = figures(text, lang) if text[-1:].isdigit() else ()
    if not values or not all(isinstance(value, Number) for value in values):
        return None
    if not isinstance(last := values[-1], Number) or last.unit or last.end < len(text):
        return None
    return last.start if 0 < last.amount <= _MAX_BARE_PRICE and not text[: last.start][-1:].strip() else None


def _unpriced_entries(pieces: list[Block], prices: dict[str, int]) -> set[Block]:
    """In a list whose entries mostly begin with a priced line, one that says "market price" is an entry too."""
    lists: dict[Box | None, list[Block]] = defaultdict(list)
    for piece in pieces:
        if piece.is_loose and (own := _list_entry(piece.lines[0].box)) and own.first == piece.lines[0].number:
            lists[own.parent].append(piece)
    priced = (
        starts for starts in lists.values() if 3 * sum(start.texts[0] in prices for start in starts) >= 2 * len(starts)
    )
    return {start for starts in priced for start in starts if start.texts[0] not in prices}


def _describes(piece: Block, entry: Block) -> bool:
    line, own = piece.lines[0], _list_entry(entry.lines[0].box)
    if not entry.alone:
        return False
    return line.number < own.end if own and own.size > 1 else not line.after_gap and _has_room(entry, line, own)


def _has_room(entry: Block, line: Line, own: Box | None) -> bool:
    return len(entry.texts) < _MAX_PRICED_TEXTS and (own is None or line.box.parent is own.parent)


def _list_entry(box: Box) -> Box | None:
    return next((each for each in (box, box.parent) if each and each.tag == "li"), None)


def _with_price(last: Block, price: Block, prices: dict[str, int]) -> list[Block]:
    """A price alone belongs to the name before it, which the entry before may have taken for its description."""
    if not last.alone:
        return [_named(join([last, price]))] if can_be_title(last.texts[0], last.lines[0].lang) else [last, price]
    if len(last.texts) < 2 or len(last.lines) < 2 or last.texts[-1] in prices:
        return [_extended(last, price)]
    name = Block(last.lines[-1:], last.texts[-1:])
    return [replace(last, lines=last.lines[:-1], texts=last.texts[:-1]), _named(join([name, price]))]


def _extended(entry: Block, more: Block) -> Block:
    entry.lines += more.lines
    entry.texts += more.texts
    return entry


def _named(entry: Block, price_start: int | None = None) -> Block:
    title, rest = name_and_rest(entry.texts[0], entry.lines[0], price_start)
    return Block(list(entry.lines), [text for text in (rest, *entry.texts[1:]) if text], "card", title, alone=True)


def _dated_lists(blocks: list[Block], least: int) -> Iterator[Block]:
    """Publications, posts and the slots of a schedule: blocks of one build that each have a date or a time."""
    for _, group in groupby(blocks, key=lambda block: (block.is_loose, block.lines[0].box.tag)):
        run = list(group)
        is_list = run[0].is_loose and len(run) >= least + (run[0].lines[0].box.tag == "p")
        if is_list and _are_dated(run):
            yield from (replace(block, kind="row", alone=True) for block in run)
        else:
            yield from run


def _are_dated(run: list[Block]) -> bool:
    """A list may have an entry or two without a date, but paragraphs are a list only if each has one."""
    spare = len(run) // _ENTRIES_PER_UNDATED if run[0].lines[0].box.tag != "p" else 0
    if sum(not any(map(has_digit, block.texts)) for block in run) > spare:
        return False
    return not any(islice((block for block in run if not _is_dated(block)), spare, None))


def _is_dated(block: Block) -> bool:
    text, line = " ".join(block.texts), block.lines[0]
    if len(text) >= _MAX_ENTRY_LENGTH or not has_digit(text):
        return False
    opening = opening_value(text, line.lang)
    if isinstance(opening, Time | TimeRange):
        return can_be_title(text, line.lang)
    # A paragraph of a history has a date too.
    is_prose = line.box.tag == "p" and block.words > MAX_TITLE_WORDS and not (line.lead or line.links or opening)
    return bool(date_in(text, line.lang)) and not is_prose and can_be_title(text, line.lang)

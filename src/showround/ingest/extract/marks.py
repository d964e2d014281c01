"""Read ticks, crosses and dashes as "included" and "not included", and find the badges that say "sold out"."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from showround.ingest.extract import wording
from showround.ingest.extract.boxes import CELL_TAGS, HEADING_TAGS, Box, Line
from showround.ingest.extract.icons import CROSS, CROSSES, DASH, ICON_SIGNS, STRIKE, TICK, TICKS
from showround.ingest.extract.prices import has_price
from showround.site.model import Mark
from showround.text.normalize import fold, fold_in_place
from showround.text.sentences import count_words
from showround.text.values import DateSpan, find

_DASHES = "–—−-➖"
_ICONS = "".join(ICON_SIGNS)
_KINDS = {**dict.fromkeys(f"{TICK}{TICKS}√", TICK), **dict.fromkeys(f"{CROSS}{CROSSES}×xX", CROSS)}
_KINDS |= {**dict.fromkeys(DASH + _DASHES, DASH), STRIKE: STRIKE}
# A multiplication sign or a dash can be a mark only at the start of a line, and a letter only on its own.
_SIGN = re.compile(
    rf"([{_ICONS}{TICKS}{CROSSES}]|^[×{_DASHES}](?= ?[^\W\d]| \d+\S* \w|$)|^[xX√]$|(?<=[^\W\d] )×$)\ufe0f?"
)
_MAY_HAVE_SIGN = re.compile(rf"[{_ICONS}{TICKS}{CROSSES}×]")
_ICON = re.compile(rf" ?[{_ICONS}] ?")
_SEPARATORS = " :,;|·•"
# Marks further apart than this, in lines, belong to different lists of plans.
_MAX_GAP = 12
_MAX_FEATURE_WORDS = 14
_MAX_SENTENCE_WORDS = 4
_MAX_PLAN_LINES = 60
_MAX_BADGE_WORDS = 12


@dataclass(slots=True)
class _Entry:
    """A line with signs in it."""

    line: Line
    features: list[tuple[str, str]]
    """Each sign as it was written, with the words that it marks."""
    prefix: str = ""

    @property
    def is_lone(self) -> bool:
        return not (self.prefix or any(words for _, words in self.features))

    @property
    def kinds(self) -> set[str]:
        return {_KINDS[sign] for sign, _ in self.features}


class _Plans:
    """The cards that have a price."""

    def __init__(self, lines: list[Line], lang: str) -> None:
        self._lines, self._lang = lines, lang
        self._is_priced: dict[Box, bool] = {}

    def hold(self, line: Line) -> bool:
        for box in line.box.ancestry(8):
            if box.size > _MAX_PLAN_LINES:
                break
            if box not in self._is_priced:
                self._is_priced[box] = any(
                    has_price(each.text, self._lang) for each in self._lines[box.first : box.end]
                )
            if self._is_priced[box] or box.tag == "section":
                return self._is_priced[box]
        return False


def read_marks(lines: list[Line], lang: str) -> tuple[list[Line], list[Line]]:
    """Returns the lines that are left with nothing to say, and those that are struck out and no feature of a plan."""
    entries = [entry for line in lines if not line.code and (entry := _entry(line))]
    _find_grids(entries, lines)
    entries = _with_neighbours(entries, lines)
    struck = [entry.line for entry in entries if STRIKE in entry.kinds]
    plans = _Plans(lines, lang)
    for run in _runs(entries, lines):
        _read_run(run, lines, plans, lang)
    struck = [line for line in struck if not line.marks]
    for line in lines:
        if not line.text.isascii() and _ICON.search(line.text):
            # A cross that was not read as a mark is still shown, or the words beside it would seem to hold.
            _rewrite(line, _ICON.sub(" ", line.text.replace(CROSS, "✗") if len(line.text) > 1 else line.text))
    _read_badges(lines, lang)
    return [line for line in lines if not line.text], struck


def _entry(line: Line) -> _Entry | None:
    text = line.text
    if not (text[0] in _KINDS or (not text.isascii() and _MAY_HAVE_SIGN.search(text))):
        return None
    first, *rest = _SIGN.split(text)
    signs, texts = rest[::2], [words.strip(_SEPARATORS) for words in (first, *rest[1::2])]
    if not signs:
        return None
    if len(worded := [words for words in texts if words]) <= 1:
        # An entry's class and its icon may both speak, and an entry is struck or crossed whatever its bullet.
        sign = min(signs, key=lambda sign: (STRIKE, CROSS, DASH, TICK).index(_KINDS[sign]))
        return _Entry(line, [(sign, "".join(worded))])
    if not texts[-1]:
        return _Entry(line, list(zip(signs, texts, strict=False)))
    return _Entry(line, list(zip(signs, texts[1:], strict=True)), first) if len(signs) > 1 else None


def _find_grids(entries: list[_Entry], lines: list[Line]) -> None:
    """Page builders make a comparison table of `div` elements: rows that each hold a name and a sign for each plan."""
    lone = {entry.line for entry in entries if entry.is_lone and not _cell_of(entry.line)}
    widths = {
        row.parent: row.size
        for row in dict.fromkeys(_around(entry.line) for entry in entries if entry.line in lone)
        if row.parent and 2 < row.size == len(row.boxes)
        if [line in lone for line in lines[row.first : row.first + 3]] == [False, True, True]
    }
    for table, width in widths.items():
        alike = [row for row in table.boxes if len(row.children) == len(row.boxes) in (width, width - 1)]
        if len(alike) == len(table.children) > 2:
            _make_table(table, width)


def _make_table(table: Box, width: int) -> None:
    table.tag = "table"
    for row in table.boxes:
        row.tag = "tr"
        if len(row.children) < width:
            row.children.insert(0, Box(row.node, "td", row, first=row.first, end=row.first))
        for cell in row.boxes:
            cell.tag = "th" if row is table.children[0] else "td"


def _with_neighbours(entries: list[_Entry], lines: list[Line]) -> list[_Entry]:
    """A sign in a block of its own marks the line beside it. Which side shows at the start of their common box."""
    lone = {entry.line for entry in entries if entry.is_lone}
    marked = {entry.line for entry in entries}
    ticked = {_list_of(entry.line) for entry in entries if TICK in entry.kinds}
    kept = []
    for entry in entries:
        line = entry.line
        if line not in lone or _cell_of(line):
            kept.append(entry)
            continue
        box = _around(line)
        place = line.number + (-1 if lines[box.end - 1] in lone and lines[box.first] not in lone else 1)
        is_icon = entry.features[0][0] in _ICONS + TICKS + CROSSES
        has_ticked_peer = box.size == 2 and _list_of(line) in ticked
        if (
            (is_icon or has_ticked_peer)
            and box.first <= place < box.end
            and lines[place] not in marked
            and not lines[place].code
        ):
            kept.append(_Entry(lines[place], [(entry.features[0][0], lines[place].text)]))
            line.text = ""
    return kept


def _runs(entries: list[_Entry], lines: list[Line]) -> Iterator[list[_Entry]]:
    """The entries of one table, or of lists that stand close together in one section."""
    for table, group in groupby(entries, key=lambda entry: _table_of(entry.line)):
        run: list[_Entry] = []
        for entry in group:
            between = lines[run[-1].line.number + 1 : entry.line.number] if run and not table else []
            if len(between) > _MAX_GAP or any(line.box.tag in ("h1", "h2") for line in between):
                yield run
                run = []
            run.append(entry)
        yield run


def _read_run(run: list[_Entry], lines: list[Line], plans: _Plans, lang: str) -> None:
    """A tick is worded only where something is crossed, or where it is all that a cell holds."""
    ticked = {_list_of(entry.line) for entry in run if TICK in entry.kinds}
    sizes = Counter(_list_of(entry.line) for entry in run for _ in entry.features)
    marks = [entry for entry in run if entry.kinds == {TICK} or _excludes(entry, ticked, sizes, plans, lang)]
    is_contrasted = any(entry.kinds != {TICK} for entry in marks)
    for entry in marks:
        line, is_tick = entry.line, entry.kinds == {TICK}
        if entry.is_lone or not is_tick or (is_contrasted and _is_feature(entry) and not _row_name(line, lines)):
            _word(entry, lines, line.box.lang or lang)
        elif plans.hold(line):
            line.marks = tuple(Mark("included", _row_name(line, lines) or words) for _, words in entry.features)


def _excludes(entry: _Entry, ticked: set[Box], sizes: Counter[Box], plans: _Plans, lang: str) -> bool:
    """Crosses also close dialogs, dashes are also bullets, and what is struck may only be out of date."""
    line, (sign, words) = entry.line, entry.features[0]
    if entry.is_lone:
        return bool(ticked) or sign in CROSS + CROSSES
    own_list = _list_of(line)
    is_listed = sizes[own_list] > 1 or any(box.tag in ("li", *CELL_TAGS) for box in line.box.ancestry(3))
    if line.box.tag in HEADING_TAGS or not (is_listed or (sign == STRIKE and own_list.size > 2)):
        return False
    if CROSS in entry.kinds and ticked:
        return _is_feature(entry) or plans.hold(line)
    if sign == "×" or (DASH in entry.kinds and (own_list not in ticked or (sign != DASH and line.box.size > 1))):
        return False
    is_fact = not any(map(str.isalpha, words)) or has_price(words, lang) or find(DateSpan, words, lang)
    return not is_fact and _is_feature(entry) and plans.hold(line)


def _word(entry: _Entry, lines: list[Line], lang: str) -> None:
    line, texts = entry.line, []
    for sign, words in entry.features:
        is_included = _KINDS[sign] == TICK
        said = wording.phrase("included" if is_included else "excluded", lang)
        subject = _row_name(line, lines) or words
        if not is_included and (negation := wording.opening_with("negations", fold_in_place(words), lang)):
            texts.append(words)
            subject = words[negation.end() :].strip()
        else:
            texts.append(wording.phrase("marked", lang).format(feature=words, mark=said) if words else said)
        line.marks += (Mark("included" if is_included else "excluded", subject),)
    _rewrite(line, entry.prefix + ", ".join(texts))
    line.lead, line.styled, line.linked, line.unseen = "", False, False, False


def _read_badges(lines: list[Line], lang: str) -> None:
    short = [line for line in lines if line.words <= _MAX_BADGE_WORDS and not line.code]
    for own_lang, group in groupby(short, key=lambda line: line.box.lang or lang):
        own = list(group)
        # Most pages have none, which one search of them all shows.
        text = "\n".join([fold(line.text.lower()) for line in own])
        for line in own if any(map(text.__contains__, wording.words("sold_out", own_lang))) else ():
            _read_badge(line, own_lang)


def _read_badge(line: Line, lang: str) -> None:
    """The words stand alone or at the edge of a line, and not in a sentence such as "We are never sold out"."""
    text = fold_in_place(line.text)
    for badge in wording.occurrences("sold_out", text, lang):
        before, after = text[: badge.start()].rstrip(), text[badge.end() :].strip()
        is_set_off = not before[-1:].isalpha() or not badge[0][0].islower()
        is_hedged = before.lower().rpartition(" ")[2].lstrip("(") in wording.words("hedges", lang)
        ends = not after.strip("!.)]*") or (not before and after[0] in "–—-:|·!")
        if is_set_off and ends and not is_hedged:
            line.marks += (Mark("sold_out"),)
            line.is_control = False
            return


def _rewrite(line: Line, text: str) -> None:
    line.text, line.lead = " ".join(text.split()), _ICON.sub(" ", line.lead).strip()
    line.words = count_words(line.text)


def _is_feature(entry: _Entry) -> bool:
    """A phrase, unlike the sentences of a list of dos and don'ts."""
    return all(
        count_words(words) <= (_MAX_SENTENCE_WORDS if words.endswith((".", "!", "?", ":")) else _MAX_FEATURE_WORDS)
        for _, words in entry.features
    )


def _around(line: Line) -> Box:
    """The smallest box that holds another line too."""
    box = line.box
    while box.size < 2 and box.parent:
        box = box.parent
    return box


def _list_of(line: Line) -> Box:
    box = _around(line)
    return box.parent if box.size == 2 and box.tag not in ("ul", "ol") and box.parent else box


def _cell_of(line: Line) -> Box | None:
    """The cell that it has to itself."""
    return next((box for box in line.box.ancestry(4) if box.tag in CELL_TAGS and box.size == 1), None)


def _table_of(line: Line) -> Box | None:
    cell = _cell_of(line)
    return next((box for box in cell.ancestry(4) if box.tag == "table"), None) if cell else None


def _row_name(line: Line, lines: list[Line]) -> str:
    cell = _cell_of(line)
    first = lines[cell.parent.first] if cell and cell.parent else line
    return "" if first is line or first.marks else first.text

"""Choose the shortest part of an item that answers, and say where it is from."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from showround.guide.context import TurnContext
from showround.guide.markdown import blockquote, code_block, escape
from showround.search.candidates import Candidate
from showround.search.kinds import kinds_held
from showround.search.passages import trail, units
from showround.search.query import Query
from showround.site.model import Item, Site
from showround.text.sentences import count_words
from showround.text.values import weekdays_in

# Cutting anything this short loses more sense than it saves time.
_WHOLE_WORDS = 30
_MAX_WORDS = 60
_ABOUT_AS_GOOD = 0.3
# A line this short is a label, or a value that needs its label.
_FRAGMENT_WORDS = 5
_FEWEST_TAGS = 3
_GAP = "…"


@dataclass(frozen=True)
class Quote:
    item: Item
    lines: tuple[str, ...]
    answering_line: str = ""
    """Empty where the whole item answers."""

    def markdown(self) -> str:
        item = self.item
        prose = [line for line in self.lines if line != item.code]
        title = [f"> **{escape(item.title)}**"] if has_own_title(item) else []
        blocks = [
            "\n".join([*title, *map(blockquote, prose)]),
            code_block(item.code) if item.code in self.lines else "",
        ]
        return "\n\n".join(filter(None, blocks))


def quote(candidate: Candidate, query: Query, whole: bool = False) -> Quote:
    item, pieces, fits = candidate.item, candidate.units, candidate.unit_fits
    if len(pieces) < 2:
        return Quote(item, pieces)
    if on_the_day := _lines_for_days(candidate, query):
        return Quote(item, _joined(item, pieces, on_the_day), pieces[on_the_day[0]])
    if whole or count_words(item.text) <= _WHOLE_WORDS:
        return Quote(item, _joined(item, pieces, list(range(len(pieces)))))
    by_fit = sorted(range(len(pieces)), key=lambda place: -fits[place])
    kept = _with_context(by_fit[0], item, pieces)
    for place in by_fit[1:]:
        more = kept | _with_context(place, item, pieces)
        if not fits[place] > max(fits[by_fit[0]] - _ABOUT_AS_GOOD, 0) or _prose_words(item, pieces, more) > _MAX_WORDS:
            break
        kept = more
    if item.kind == "card" and count_words(pieces[0]) <= _FRAGMENT_WORDS:
        kept.add(0)  # The employer under a job's title, or the price under a dish's.
    if item.code:
        kept |= _with_context(len(pieces) - 1, item, pieces)
    line = "" if len(kept) == len(pieces) or pieces[by_fit[0]] == item.code else pieces[by_fit[0]]
    return Quote(item, _joined(item, pieces, sorted(kept)), line)


def opening(item: Item, max_words: int = _MAX_WORDS) -> Quote:
    pieces = tuple(units(item))
    fitting = [n for n in range(len(pieces)) if not n or _prose_words(item, pieces, set(range(n + 1))) <= max_words]
    return Quote(item, _joined(item, pieces, fitting))


def quoted(context: TurnContext, quotes: Sequence[Quote]) -> str:
    blocks: list[str] = []
    for place, own in groupby(quotes, key=lambda each: origin(each.item, context.site)):
        blocks += [context.say("also" if blocks else "source", place=place), *(each.markdown() for each in own)]
    return "\n\n".join(blocks)


def origin(item: Item, site: Site) -> str:
    """Such as "Menu › Desserts", in bold."""
    names = trail(item, site)
    if not has_own_title(item) and item.title:
        names.append(item.title)
    shown = names if len(names) <= 2 else [names[0], names[-1]]
    return bold(" › ".join(shown) or site.name)


def bold(name: str) -> str:
    return f"**{escape(name.strip())}**"


def has_own_title(item: Item) -> bool:
    return bool(item.title) and (item.title not in item.headings or not item.text)


def _lines_for_days(candidate: Candidate, query: Query) -> list[int]:
    """In a timetable, only the days that were asked for, with the lines that hang below each."""
    days = [weekdays_in(piece, candidate.item.lang) for piece in candidate.units]
    if not query.days or sum(map(bool, days)) < 2:
        return []
    kept: list[int] = []
    for place, own in enumerate(days):
        hangs = not own and kept[-1:] == [place - 1] and count_words(candidate.units[place]) <= 2 * _FRAGMENT_WORDS
        if own & query.days or hangs:
            kept.append(place)
    return kept


def _with_context(place: int, item: Item, pieces: tuple[str, ...]) -> set[int]:
    """Code keeps its introduction, a label its value, and a value its label."""
    kept, piece = {place}, pieces[place]
    is_fragment = count_words(piece) <= _FRAGMENT_WORDS
    if place and (piece == item.code or (is_fragment and count_words(pieces[place - 1]) <= _FRAGMENT_WORDS)):
        kept.add(place - 1)
    if place + 1 < len(pieces) and (is_fragment or piece.endswith((":", "?"))):
        kept.add(place + 1)
    return kept


def _prose_words(item: Item, pieces: tuple[str, ...], places: set[int]) -> int:
    return sum(count_words(pieces[place]) for place in places if pieces[place] != item.code)


def _joined(item: Item, pieces: tuple[str, ...], places: list[int]) -> tuple[str, ...]:
    """Sentences of one paragraph run on, and a mark stands for those left out between them."""
    lines: list[str] = []
    paragraphs = item.text.splitlines()
    for before, place in zip([-1, *places], places, strict=False):
        piece = pieces[place]
        if lines and piece != item.code and any(pieces[before] in line and piece in line for line in paragraphs):
            lines[-1] += f" {piece}" if place == before + 1 else f" {_GAP} {piece}"
        else:
            lines.append(piece)
    runs = groupby(lines, key=lambda line: line != item.code and _is_tag(line, item.lang))
    return tuple(line for are_tags, run in runs for line in _in_a_row(list(run), are_tags))


def _is_tag(line: str, lang: str) -> bool:
    return count_words(line) <= 2 and line[-1] not in ".:" and not kinds_held(line, lang) - {"count"}


def _in_a_row(lines: list[str], are_tags: bool) -> list[str]:
    """A word to a line would fill the panel."""
    return [", ".join(lines)] if are_tags and len(lines) >= _FEWEST_TAGS else lines

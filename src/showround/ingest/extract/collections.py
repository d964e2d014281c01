"""Decide which of the things under a heading are the entries of one list, and whether that list is complete."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from showround.ingest.extract.boxes import STYLED_RANK, Box, Line, common_box
from showround.ingest.extract.clues import has_digit, has_time, period_in, price_in
from showround.ingest.extract.names import name_within
from showround.ingest.extract.page import ExtractedCollection, ExtractedEntry, ExtractedItem
from showround.ingest.extract.titles import MAX_TITLE_WORDS, can_be_title, is_question
from showround.ingest.extract.wording import says_extra
from showround.text.sentences import count_words

# A job's dates, or a plan's price, stand within this many lines of its title.
_OPENING_LINES = 4
# Headings up to this rank are the page's main parts, unless they are built as cards.
_PART_RANK = 2
_MAX_LISTS = 20
_MIN_CARDS = 3
# A card's title lies this near to its `section`.
_SECTION_LEVELS = 8
# More priced lines than these are a price list, not the sizes of one thing.
_MAX_SIZES = 4
_LOWER_CASE_PHRASE = re.compile(r"[a-z]+(?:, | [a-z]+,? )[a-z]")
_ENTRY_SEPARATOR = re.compile("[|•;]| [/·] ")


@dataclass(eq=False)
class Sibling:
    """One of the things directly under a heading, with the items that it became."""

    line: Line
    """The line that names it, or else its first."""
    title: str
    """Empty where it has none of its own."""
    items: list[ExtractedItem]
    is_entry: bool = False
    """It is a card, a row, a priced line or the like, and not only a heading over text."""
    rank: int = 0
    listed: Sequence["Sibling"] = ()
    """The members of the collections within it."""
    sections: range = range(0)
    """The places of the sections that it became."""

    @cached_property
    def opening(self) -> list[str]:
        """The short lines with figures among its first."""
        lines = (self.line.text, *self.items[0].text.split("\n", _OPENING_LINES)[:_OPENING_LINES])
        return [text for text in lines if has_digit(text) and count_words(text) <= 2 * MAX_TITLE_WORDS]

    @cached_property
    def is_priced(self) -> bool:
        return len(self.items) == 1 and any(price_in(text, self.line.lang) for text in self.opening)

    @cached_property
    def has_period(self) -> bool:
        has_lead = not self.listed or self.items[0].line < self.listed[0].items[0].line
        return any(period_in(text, self.line.lang) for text in (self.opening if has_lead else [self.line.text]))

    @property
    def is_list(self) -> bool:
        """It only groups other entries, like a course of a menu."""
        return 2 * sum(len(member.items) for member in self.listed) >= len(self.items) and not (
            self.rank > 1 and self.has_period
        )


def with_details(siblings: list[Sibling]) -> list[Sibling]:
    """Those whose inner lists only describe them: a job's duties, or subheadings that their neighbours have too."""
    holders = [sibling for sibling in siblings if sibling.listed]
    are_jobs = bool(holders) and len(siblings) > 1 and sum(sibling.has_period for sibling in siblings) > 1
    # Reading the members' values is slow, and needless where no title is repeated.
    if not (are_jobs or (len(holders) > 1 and max(_labels(holders).values(), default=0) > 1)):
        return []
    plain = [sibling for sibling in holders if not any(map(_stands_alone, sibling.listed))]
    labels, found = _labels(plain), []
    for sibling in plain:
        are_duties = are_jobs and sibling.has_period and not any(0 < one.rank < STYLED_RANK for one in sibling.listed)
        if are_duties or 2 * sum(labels[member.title] > 1 for member in sibling.listed) > len(sibling.listed):
            found.append(sibling)
    if 2 * len(found) <= len(holders) or not all(sibling.is_entry for sibling in holders):
        return found
    # Where most cards have the same fields, one with other fields or with a table is still one card.
    return [one for one in holders if 2 * sum(member.is_priced for member in one.listed) <= len(one.listed)]


def _labels(holders: list[Sibling]) -> Counter[str]:
    """How many of them have a member with each title."""
    return Counter(title for sibling in holders for title in {member.title for member in sibling.listed} if title)


def _stands_alone(member: Sibling) -> bool:
    if is_question(member.title):
        return False
    is_timed = any(has_time(text, member.line.lang) for text in member.opening)
    return _is_row(member) or member.is_priced or member.has_period or is_timed


def find_collections(
    siblings: list[Sibling], least: int, continues: bool
) -> Iterator[tuple[ExtractedCollection, list[Sibling]]]:
    """Each with its members. `continues` says that a link beside them leads to more."""
    families = [family for family in map(_without_outsiders, _families(siblings)) if _is_list_of_entries(family, least)]
    families = [family for family in families if len(family) > 1 or len(families) == 1 or _is_row(family[0])]
    listed = {member for family in families for member in family}
    # Checking each against all its siblings would take quadratic time, and so many lists are in doubt anyway.
    in_doubt = continues or len(families) > _MAX_LISTS
    for members in families:
        table = members[0].items[0].context if _is_row(members[0]) and len(families) > 1 else ""
        is_whole = not (in_doubt or _is_miscut(members)) and _is_whole(members, siblings, listed)
        yield ExtractedCollection(tuple(map(_entry, members)), is_whole, table), members


def _families(siblings: list[Sibling]) -> Iterator[list[Sibling]]:
    """Siblings that share a trait, directly or through others."""
    traits = {sibling: list(_traits(sibling)) for sibling in siblings}
    having: dict[Hashable, list[Sibling]] = defaultdict(list)
    for sibling, own in traits.items():
        for trait in own:
            having[trait].append(sibling)
    for sibling in siblings:
        family, waiting = [], [sibling]
        while waiting:
            if own := traits.pop(member := waiting.pop(), []):
                family.append(member)
                waiting += (other for trait in own for other in having.pop(trait, ()))
        if family:
            yield sorted(family, key=lambda member: member.line.number)


def _without_outsiders(family: list[Sibling]) -> list[Sibling]:
    """Where cards fill one `section`, other kinds of heading in other sections are not of their list."""
    if len({(member.rank, member.is_entry) for member in family}) == 1:
        return family
    sections = {
        one: next((b for b in one.line.box.ancestry(_SECTION_LEVELS) if b.tag == "section"), None) for one in family
    }
    (home, rank), count = Counter((sections[member], member.rank) for member in family).most_common(1)[0]
    if not home or count < _MIN_CARDS or not all(member.is_entry for member in family if sections[member] is home):
        return family
    return [one for one in family if sections[one] is home or one.has_period or (one.is_entry and one.rank == rank)]


def _traits(sibling: Sibling) -> Iterator[Hashable]:
    box, first = sibling.line.box, sibling.items[0]
    if not (sibling.is_entry or sibling.rank or _is_named_list_entry(sibling)):
        return
    path = _path(box)
    if "footer" in path and "article" not in path:
        return
    if _is_row(sibling):
        yield "row", first.context, "tr" in path or path
        return
    yield sibling.rank, path[sibling.is_entry and box.tag == "p" :]
    if box.parent and box.parent.style and (box.style or sibling.is_entry):
        yield sibling.rank, box.tag, box.style, box.parent.tag, box.parent.style
    if is_question(sibling.title):
        yield "question", box.tag
    elif sibling.is_entry and sibling.is_priced:
        yield "priced", len(path)


def _is_row(sibling: Sibling) -> bool:
    return not sibling.rank and sibling.items[0].kind == "row"


def _is_named_list_entry(sibling: Sibling) -> bool:
    line = sibling.line
    is_named = bool(line.lead) or any(link.text and line.text.startswith(link.text) for link in line.links)
    return is_named and line.box.tag == "li" and len(sibling.items[0].locator.paths) == 1 and _is_one_box(sibling)


def _is_one_box(sibling: Sibling) -> bool:
    return sibling.items[0].text.count("\n") + 1 == sibling.line.box.size


def _path(box: Box | None) -> tuple[str, ...]:
    """The tags up to the body. An element that was left unclosed counts as one with its like inside it."""
    tags = []
    while box:
        if not (box.style and box.parent and box.parent.style == box.style):
            tags.append("footer" if box.style == "footer" else box.tag)
        box = box.parent
    return tuple(tags)


def _is_list_of_entries(family: list[Sibling], least: int) -> bool:
    lists = sum(member.is_list for member in family)
    if 0 < family[0].rank <= _PART_RANK and lists:
        return False
    if len(family) == 1:
        return (least == 1 or (_is_row(family[0]) and bool(family[0].title))) and not lists and family[0].is_entry
    return len(family) >= least and 2 * lists < len(family)


def _is_miscut(members: list[Sibling]) -> bool:
    """Whether the names are figures, scraps of descriptions or field labels, or a member is itself a price list."""
    if _is_row(members[0]):
        return False
    names = [member.title for member in members if member.title]
    if any(name[0] == "(" and name[-1] == ")" for name in names):
        return True
    if any(map(_LOWER_CASE_PHRASE.match, names)) and any(one.is_priced and _has_capital(one) for one in members):
        return True
    unnamed = (member for member in members if member.title and not can_be_title(member.title, member.line.lang))
    if not all(map(_stands_alone, unnamed)) or any(map(_is_price_list, members)):
        return True
    return len(names) > _MIN_CARDS and 2 * len(set(names)) <= len(names) and not any(map(_stands_alone, members))


def _has_capital(member: Sibling) -> bool:
    """Where each entry was cut a line late, its last line is the name of the next."""
    return member.title[:1].isupper() or member.items[0].text.rpartition("\n")[2][:1].isupper()


def _is_price_list(member: Sibling) -> bool:
    texts = member.items[0].text.split("\n") if member.items[0].kind != "code" else []
    ends = [text for text in texts if has_digit(text[-4:])] if len(texts) > _MAX_SIZES else []
    return len(ends) > _MAX_SIZES and sum(bool(price_in(text, member.line.lang)) for text in ends) > _MAX_SIZES


def _is_whole(members: list[Sibling], siblings: list[Sibling], listed: set[Sibling]) -> bool:
    """Whatever else stands among the members, or looks like them, may be an entry that was not recognised."""
    if any(member.is_list or _holds_several(member.line) for member in members):
        return False
    own, container = set(members), common_box([members[0].line, members[-1].line])
    first, last = members[0].line.number, members[-1].line.number
    are_priced = all(member.is_priced for member in members[:3])
    if are_priced and len(members) > _MIN_CARDS and not (members[-1].is_priced or members[-1].is_entry):
        return False
    is_alone = len(members) == 1 and not _is_row(members[0])
    ranks = {member.rank for member in members} - {0}
    for other in siblings:
        if other in own or other.items[0].kind == "image":
            continue
        if are_priced and _is_surcharge(other):
            continue
        is_inside = container.first <= other.line.number < container.end
        if first < other.line.number < last or (is_alone and (other.has_period or other.is_priced)):
            return False
        if _is_row(other) and other in listed and other.items[0].context != members[0].items[0].context:
            continue
        # A priced line that stands apart from them is a footnote, and a main heading begins something else.
        is_peer = is_inside or other.rank > _PART_RANK or other.rank in ranks or (not other.rank and other in listed)
        if are_priced and other.is_entry and other.is_priced and is_peer:
            return False
        if is_inside and (other.rank in ranks or _is_built_like(other.line.box, members[0].line.box)):
            return False
    return True


def _is_surcharge(sibling: Sibling) -> bool:
    """A lone line like "Extra pork $3" is no dish that was missed."""
    if sibling.rank or "\n" in sibling.items[0].text or not sibling.is_priced:
        return False
    return says_extra(sibling.line.text, sibling.line.lang)


def _holds_several(line: Line) -> bool:
    """Like "Beef $10 | Shrimp $12", and unlike "Soup: Small $3 | Large $5"."""
    parts = [part.strip() for part in _ENTRY_SEPARATOR.split(line.text)]
    prices = (price_in(part, line.lang) for part in parts if len(parts) > 1 and part[:1].isupper())
    return sum(bool(price and price.start and not price.label) for price in prices) > 1


def _is_built_like(box: Box, member: Box) -> bool:
    """An introduction is a plain paragraph too, so that says nothing."""
    return (bool(box.style) or box.tag not in ("p", "div")) and (box.tag, box.style) == (member.tag, member.style)


def _entry(sibling: Sibling) -> ExtractedEntry:
    lines = [item.line for item in sibling.items]
    title = sibling.title or name_within(sibling.items[0].text.partition("\n")[0], sibling.line)
    return ExtractedEntry(title, min(lines), max(lines))

"""Decide which of the things under a heading are the entries of one list, and whether that list is complete."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from showround.ingest.extract.boxes import Box, Line
from showround.ingest.extract.page import CutCollection, CutEntry, CutItem


@dataclass(frozen=True, slots=True)
class Sibling:
    """One of the things directly under a heading, with the items that it became."""

    line: Line
    """The line that names it."""
    title: str
    items: list[CutItem]
    family: str = ""
    """Only siblings of one family can be entries of one list. Empty for prose."""
    is_list: bool = False
    """It holds a list of its own."""


def find_collections(siblings: list[Sibling], least: int) -> Iterator[CutCollection]:
    families: dict[str, list[Sibling]] = defaultdict(list)
    for sibling in siblings:
        if sibling.family and sibling.items:
            families[sibling.family].append(sibling)
    for family in families.values():
        members = _alike(family)
        if len(members) >= least and 2 * sum(member.is_list for member in members) < len(members):
            yield CutCollection(tuple(map(_entry, members)), _is_whole(members, siblings))


def _alike(family: list[Sibling]) -> list[Sibling]:
    builds = [_build(sibling.line.box) for sibling in family]
    usual = Counter(builds).most_common(1)[0][0]
    return [sibling for sibling, build in zip(family, builds, strict=True) if build == usual]


def _build(box: Box | None) -> list[str] | tuple[str, ...]:
    tags = []
    while box:
        tags.append(box.tag)
        box = box.parent
    return tuple(tags)


def _is_whole(members: list[Sibling], siblings: list[Sibling]) -> bool:
    own = set(map(id, members))
    first, last = members[0].line.number, members[-1].line.number
    others = (sibling for sibling in siblings if id(sibling) not in own and sibling.items)
    return not any(member.is_list for member in members) and not any(
        first < other.line.number < last or other.family == members[0].family for other in others
    )


def _entry(sibling: Sibling) -> CutEntry:
    lines = [item.line for item in sibling.items]
    return CutEntry(sibling.title, min(lines), max(lines))

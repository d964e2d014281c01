"""Whether the statements that hold a figure are the ones that a sentence is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from showround.llm.claims.calendar import DAYS
from showround.llm.claims.evidence import Evidence
from showround.llm.claims.figure import STATED, Figure, agrees
from showround.llm.claims.statements import Statement
from showround.llm.claims.words import stems

# A word in a statement's own label says more than one elsewhere in its item.
CONTEXT_SHARE = 0.5
# A rival that fits this much better wins even where the holder has words of its own.
CLEAR_LEAD = 1.8
MAX_NAME_WORDS = 5
NAME_SHARE = 0.5

# Days are compared as days. As words, "Friday" would miss "Mon-Fri".
_DAY_WORDS = stems(" ".join(DAYS))


@dataclass(frozen=True)
class Subject:
    """What a clause is about."""

    words: frozenset[str]
    wider: frozenset[str]
    """What it refers back to: the rest of the sentence, the one before, the question. Only breaks ties."""
    days: frozenset[int]
    every_day: bool
    """The clause names its days itself, so the figure must hold on each."""
    figures: tuple[Figure, ...]
    """A version says which date is meant as well as any word does."""


def bearing_out(evidence: Evidence, figure: Figure, subject: Subject) -> Statement | None:
    """The statement that holds the figure and best fits the subject. None means that the claim fails."""
    holders = [statement for statement in evidence.statements if _holds(statement, figure)]
    if figure.sort == "time" or any(fact.sort == "time" for holder in holders for fact in holder.figures):
        holders = _on_the_days(evidence, holders, subject)
        subject = replace(subject, words=subject.words - _DAY_WORDS, wider=subject.wider - _DAY_WORDS)
    if not holders:
        return None
    holders.sort(key=lambda holder: (-_fit(evidence, holder, subject.words), -_fit(evidence, holder, subject.wider)))
    if figure.sort == "price" and figure.edge:
        return holders[0]  # The ends of a range are the prices of different things.
    others = [other for other in subject.figures if other.sort != figure.sort and len(min(other.values)) > 2]
    if pinned := [holder for holder in holders if any(_holds(holder, other) for other in others)]:
        return pinned[0]
    rivals = [
        statement
        for statement in evidence.statements
        if statement.context & (subject.words | subject.wider)
        and any(fact.family == figure.family for fact in statement.figures)
        and not _holds(statement, figure)
        and not (subject.days and statement.days and not subject.days & statement.days)
    ]
    unbeaten = (holder for holder in holders if not any(_beats(evidence, rival, holder, subject) for rival in rivals))
    return next(unbeaten, None)


def _holds(statement: Statement, figure: Figure) -> bool:
    for fact in statement.figures:
        if figure.sort == "price" and fact.family != "price" and statement.is_prose:
            continue  # Menus leave out the currency, but running text does not.
        swapped = figure.unit == STATED and fact.edge not in (None, figure.edge)
        if agrees(figure, fact, statement.months) and not swapped:
            return True
    return False


def _on_the_days(evidence: Evidence, holders: list[Statement], subject: Subject) -> list[Statement]:
    if not subject.days:
        return holders
    by_day = [_on_the_day(evidence, holders, subject, day) for day in sorted(subject.days)]
    if subject.every_day and not all(by_day):
        return []
    return list(dict.fromkeys(holder for found in by_day for holder in found))


def _on_the_day(evidence: Evidence, holders: Sequence[Statement], subject: Subject, day: int) -> list[Statement]:
    """A statement that names no day holds on any, unless one that names this day fits the subject better."""
    if named := [holder for holder in holders if day in holder.days]:
        return named
    others = [
        other for other in evidence.statements if day in other.days and any(f.sort == "time" for f in other.figures)
    ]
    to_beat = max((_fit(evidence, other, subject.words) for other in others), default=-1.0)
    return [holder for holder in holders if not holder.days and _fit(evidence, holder, subject.words) > to_beat]


def _fit(evidence: Evidence, statement: Statement, said: frozenset[str]) -> float:
    in_label = said & statement.label
    return evidence.weight(in_label) + CONTEXT_SHARE * evidence.weight((said & statement.context) - in_label)


def _beats(evidence: Evidence, rival: Statement, holder: Statement, subject: Subject) -> bool:
    if rival.item is holder.item and holder.is_prose:
        return False
    if subject.words & holder.name > subject.words & rival.name:
        return False
    if rival.title and rival.title <= subject.words and subject.words & holder.name < rival.title:
        return rival.item is not holder.item
    for said in (subject.words, subject.wider):
        theirs, ours = (said & (one.label if rival.item is holder.item else one.context) for one in (rival, holder))
        if theirs == ours:
            if said is subject.words and _is_named_exactly(rival, holder, said):
                return True
            continue
        if not _names(evidence, theirs - ours, rival, holder):
            return False
        return ours < theirs or _fit(evidence, rival, said) > CLEAR_LEAD * _fit(evidence, holder, said)
    return False


def _names(evidence: Evidence, said: frozenset[str], rival: Statement, holder: Statement) -> bool:
    """Whether words name the rival: they are much of its name, or a rare name in it. A chance word is neither."""
    own_name = rival.name - holder.name
    if said & own_name and len(said & own_name) >= NAME_SHARE * len(own_name):
        return True
    return rival.item is not holder.item and any(map(evidence.is_rare, said & (rival.name | rival.item_names)))


def _is_named_exactly(rival: Statement, holder: Statement, said: frozenset[str]) -> bool:
    """The tuna roll is not the spicy tuna roll."""
    return (
        bool(rival.label) and rival.label <= said and rival.label < holder.label and len(holder.label) <= MAX_NAME_WORDS
    )

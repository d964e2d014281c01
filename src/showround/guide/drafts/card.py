"""Fill in the contact card from the conversation, and change it when the visitor says more."""

import re
from collections.abc import Callable, Iterator, Sequence

from showround import languages
from showround.guide.actions import Draft
from showround.guide.drafts.relays import direct, joined, phrases_for, relayed
from showround.guide.turn import MAX_TEXT, Turn
from showround.text.detect import language_of, primary_tag
from showround.text.normalize import fold, fold_in_place
from showround.text.values import (
    DateSpan,
    Days,
    Duration,
    Email,
    Number,
    Phone,
    Quantity,
    RelativeDay,
    Time,
    TimeRange,
    Value,
    find,
    read_values,
)

_CLAUSE_END = re.compile(r"(?<=[,;.?!])\s+")
_WORD = re.compile(r"[^\W_]+")
# How far before an email address or a number the words stand that say whose it is.
_OWNER_REACH = 40
# A value can replace only another of the same kind.
_KINDS: dict[type[Value], str] = {
    Number: "number",
    Duration: "duration",
    Days: "day",
    RelativeDay: "day",
    DateSpan: "date",
    Time: "time",
    TimeRange: "time",
}


def draft(turn: Turn, offered: bool = False) -> Draft:
    """`offered` is for a question that the site could not answer, which becomes the message as it is."""
    if offered:
        return _card(turn, turn.question.strip(), offered=True)
    message = message_in(turn.question)
    # The widget shows this draft in place of the open card, so that card's text stays.
    if turn.draft:
        return _card(turn, _appended(turn.draft, message))
    return _card(turn, message or _said_before(turn))


def amended(turn: Turn) -> Draft:
    """The open draft, after a message such as "make it 10 people" or "add that we have a dog"."""
    lang = primary_tag(turn.lang) or languages.ENGLISH
    message = _last_draft(turn, lang) if turn.draft is None else turn.draft
    for kind in (Email, Phone):
        old, new = _own(kind, message), _own(kind, turn.question)
        if len(old) == len(new) == 1:
            message = message[: old[0].start] + turn.question[new[0].start : new[0].end] + message[old[0].end :]
    return _card(turn, _amend(message, turn.question, lang))


def message_in(question: str) -> str:
    """What the visitor wants the owner to read. Empty for "can I leave a message?"."""
    message = relayed(question, _is_only_details)
    return direct(question) if message is None else message


def without_details(text: str) -> str:
    """ "Do you have high chairs?", of "Do you have high chairs? I'm Rosa Ferreira"."""
    rest = _without_detail_clauses(text)
    for value in sorted(_own(Email, rest)[:1] + _own(Phone, rest)[:1], key=lambda value: -value.start):
        rest = rest[: value.start] + rest[value.end :]
    return rest.rstrip(",; ")


def _said_before(turn: Turn) -> str:
    """What "pass that on" means. A fresh "can I leave a message?" after an answered question means nothing yet."""
    last = turn.memory.last
    if not last.draft and last.shown:
        return ""
    for text in reversed(_said(turn)):
        if _is_only_details(text) or text.strip() == turn.memory.name:
            continue
        message = relayed(text, _is_only_details)
        if message is None:
            return text.strip() if last.draft or last.offered else ""
        if message:
            return message
    return ""


def _said(turn: Turn) -> list[str]:
    return [message.text for message in turn.history if message.role == "user"]


def _last_draft(turn: Turn, lang: str) -> str:
    """A step holds only the start of a long draft, so the rest is made again from what the visitor said."""
    message, unread = "", _said(turn)
    for step in turn.memory.steps:
        at = next((at for at, text in enumerate(unread) if text[:MAX_TEXT] == step.question), -1)
        said, unread = unread[at] if at >= 0 else step.question, unread[at + 1 :]
        if len(step.draft) == MAX_TEXT:
            guesses = (_amend(message, said, lang), message_in(said), *_said(turn))
            message = next((each for each in guesses if each.startswith(step.draft)), f"{step.draft}\n\n{said}")
        elif step.draft:
            message = step.draft
    return message


def _amend(message: str, said: str, lang: str) -> str:
    rest = _without_detail_clauses(said)
    addition = relayed(rest, _is_only_details)
    if addition is None:
        addition = relayed(rest, _is_only_details, "adding")
    if addition is None and (changed := _with_new_values(message, rest, language_of(f"{message} {rest}", lang, 1))):
        return changed
    return _appended(message, direct(rest) if addition is None else addition)


def _appended(message: str, addition: str) -> str:
    return message if not addition or message.endswith(addition) else joined(message.rstrip(), addition)


def _with_new_values(message: str, said: str, lang: str) -> str | None:
    """None unless each value in `said` has just one to replace, and `said` says nothing else that would be lost."""
    old, new = read_values(message, lang), read_values(said, lang)
    edits: dict[tuple[int, int], str] = {}
    # "Thursday instead of Friday" names the old value too.
    for value in (each for each in new if each not in old):
        rivals = [each for each in old if _may_replace(value, each)]
        if len(rivals) != 1 or (edit := _edit(message, rivals[0], said, value)) is None or edit[0] in edits:
            return None
        edits[edit[0]] = edit[1]
    # A new weekday beside the old date would contradict it.
    calendar = [each for each in old if _KINDS.get(type(each)) in ("day", "date")]
    if len({any(start <= each.start < end for start, end in edits) for each in calendar}) > 1:
        return None
    counted = {word for _, end in edits for word in _WORD.findall(fold(message[end:]).lower())[:1]}
    has_bare_number = any(isinstance(each, Number) and not each.unit for each in new)
    fillers = ("polite", "changing") if has_bare_number else ("polite", "changing", "before_times")
    if not edits or not counted.issuperset(_other_words(said, new, *fillers)):
        return None
    for (start, end), text in sorted(edits.items(), reverse=True):
        message = message[:start] + text + message[end:]
    return message


def _may_replace(new: Value, old: Value) -> bool:
    if isinstance(new, Quantity) and isinstance(old, Quantity) and new.unit and old.unit and new.unit != old.unit:
        return False
    return type(new) in _KINDS and _KINDS[type(new)] == _KINDS.get(type(old))


def _edit(message: str, old: Value, said: str, new: Value) -> tuple[tuple[int, int], str] | None:
    """The span to replace and its new text. A bare number leaves the old unit in place: "4 people", "10 people"."""
    if isinstance(old, Days) and len(old.days) > 1:
        return None
    start, end = old.start, old.end
    if isinstance(old, Quantity) and isinstance(new, Quantity) and old.unit and not new.unit:
        if not (amount := re.match(r"\d+|\S+(?= \S+$)", message[old.start : old.end])):
            return None
        end = old.start + amount.end()
    if isinstance(new, RelativeDay):  # "On Friday" becomes "tomorrow".
        leading = (each.words("before_times", after=r"\s$") for each in phrases_for(message))
        before = fold_in_place(message[:start])
        start = next((found.start() for each in leading if (found := each.search(before))), start)
    return (start, end), said[new.start : new.end]


def _other_words(text: str, values: Sequence[Value], *keys: str) -> list[str]:
    """The words outside the values that are in none of these entries, in the language that leaves fewest."""
    rest = fold_in_place(text)
    for value in values:
        rest = rest[: value.start] + " " * (value.end - value.start) + rest[value.end :]
    return min((_WORD.findall(each.words(*keys).sub(" ", rest).lower()) for each in phrases_for(text)), key=len)


def _card(turn: Turn, message: str, offered: bool = False) -> Draft:
    """With the latest of each detail, so that a correction wins."""

    def latest(detail: Callable[[str], str]) -> str:
        return next(filter(None, map(detail, (turn.question, *reversed(_said(turn))))), "")

    return Draft(message, latest(_name) or turn.memory.name, latest(_email), latest(_phone), offered)


def _without_detail_clauses(text: str) -> str:
    clauses = _CLAUSE_END.split(text.strip())
    kept = [each for each in clauses if not ((_name(each) or _email(each) or _phone(each)) and _is_only_details(each))]
    if len(kept) == len(clauses):
        return text.strip()
    return "" if all(map(_is_only_details, kept)) else " ".join(kept).rstrip(",; ")


def _is_only_details(text: str) -> bool:
    """As in "Hi, I'm Sam, sam@example.com", which the card's own fields hold."""
    names = [Value(start=found.start(), end=found.end()) for found in _names(text)]
    return not _other_words(text, [*names, *_own(Email, text), *_own(Phone, text)], "around_details")


def _names(text: str) -> Iterator[re.Match[str]]:
    return (found for each in phrases_for(text) for form in each.patterns("names") if (found := form.search(text)))


def _name(text: str) -> str:
    name = next((found[1] for found in _names(text)), "")
    return name.title() if name.islower() else name


def _email(text: str) -> str:
    return next((each.address for each in _own(Email, text) if isinstance(each, Email)), "")


def _phone(text: str) -> str:
    return next((text[each.start : each.end] for each in _own(Phone, text)), "")


def _own(kind: type[Value], text: str) -> list[Value]:
    """The visitor's own: not "your number 555 0100", or "I emailed boss@example.com"."""

    def follows(key: str, value: Value) -> bool:
        before = fold(text[max(0, value.start - _OWNER_REACH) : value.start])
        return any(each.words(key, after=r"\s*$").search(before) for each in phrases_for(text))

    values = find(kind, text, language_of(text, languages.ENGLISH, margin=1))
    return [value for value in values if follows("theirs", value) or not follows("not_theirs", value)]

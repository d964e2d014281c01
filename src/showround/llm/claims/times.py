"""Times of day: 5 pm, 5:00 PM, 17:00, 17h and 17.00 Uhr are one."""

import re
from collections.abc import Iterator

from showround.llm.claims.figure import STATED, Edge, Figure
from showround.llm.claims.words import any_of

DAY, NOON = 24 * 60, 12 * 60

_MARK = r"[ap]\.? ?m\b\.?|uhr\b|heures?\b|h\b|o'clock|in the (?:morning|afternoon|evening)|at night|uur\b"
_WORDS = {"noon": NOON, "midday": NOON, "midnight": 0, "mitternacht": 0, "minuit": 0}


def _clock(name: str) -> str:
    return (
        rf"(?P<{name}>(?:12 )?(?P<{name}_word>{'|'.join(_WORDS)})\b"
        rf"|(?P<{name}_hour>2[0-4]|[01]?\d)(?:(?P<{name}_sign>[:.]| ?h ?)(?P<{name}_minute>[0-5]\d)(?::00)?)?"
        rf"(?!\d|[.,]\d)(?: ?(?P<{name}_mark>{_MARK}))?)"
    )


_THROUGH = r" ?(?:-+|~|to|till?|until|through|bis|a|jusqu'a|hasta|tot) ?"
_TIMES = re.compile(
    rf"(?<![\d$€£])(?<!\d[.,:])(?:\b|(?=\d)){_clock('first')}(?:{_THROUGH}{_clock('last')})?", re.IGNORECASE
)
# "We open at 9" gives the opening time. "We are open at 9" does not.
_TO_OPEN = r"(?<!'re )(?<!are )(?<!is )(?<!'s )(?<!be )(?<!still )open|opens|opening|offne[nt]|ouvr\w+|abr\w+"
_TO_CLOSE = r"clos(?:es?|ing)|shuts?|schliess\w+|ferm(?:e|ons|ent)|cierra\w*|cerramos"
_SOON_AFTER = r"\b[^\d,;]{0,30}\b"
_OPENS = any_of(rf"\b(?:{_TO_OPEN}){_SOON_AFTER}(?:at|um|a|las) \Z")
_CLOSES = any_of(rf"\b(?:{_TO_CLOSE}){_SOON_AFTER}(?:at|um|a|las|is) \Z", rf"\bopen{_SOON_AFTER}(?:until|till?) \Z")


def find_times(text: str) -> Iterator[Figure]:
    for found in _TIMES.finditer(text):
        names = ["first", "last"] if found["last"] else ["first"]
        said_edge = None if found["last"] else _edge_said(text[: found.start()])
        bare = said_edge and not re.match(r" ?(%|[$€£]|\w*(st|nd|rd|th)\b)", text[found.end() :])
        if not (bare or any(_is_surely_a_time(found, name) for name in names)):
            continue
        minutes = [_minutes(found, name) for name in names]
        edges: list[Edge | None] = [said_edge]
        if found["last"]:
            minutes, edges = _as_range(*minutes), ["start", "end"]
        unit = STATED if said_edge else ""
        for name, readings, edge in zip(names, minutes, edges, strict=True):
            values = frozenset(map(str, readings))
            yield Figure("time", found.start(name), found.end(name), values, _bare(readings), unit, edge)


def _edge_said(before: str) -> Edge | None:
    return "end" if _CLOSES.search(before[-60:]) else "start" if _OPENS.search(before[-60:]) else None


def _is_surely_a_time(found: re.Match[str], name: str) -> bool:
    return bool(found[f"{name}_word"] or found[f"{name}_mark"] or found[f"{name}_sign"] not in (None, "."))


def _minutes(found: re.Match[str], name: str) -> set[int]:
    if word := found[f"{name}_word"]:
        return {_WORDS.get(word.lower(), 0)}
    hour, mark = found[f"{name}_hour"], (found[f"{name}_mark"] or "").lower()
    minutes = int(hour) * 60 + int(found[f"{name}_minute"] or 0)
    if int(hour) > 12:
        return {minutes % DAY}
    if "morning" in mark or (mark.startswith("a") and "night" not in mark):
        return {minutes % NOON}
    if mark.startswith(("p", "in", "at")):
        return {minutes % NOON + NOON}
    return {minutes} if hour.startswith("0") and len(hour) == 2 else {minutes % NOON, minutes % NOON + NOON}


def _as_range(starts: set[int], ends: set[int]) -> list[set[int]]:
    """Where one end is clear it settles the other: 9-5pm starts in the morning. 9:00-22:00 does too."""
    if len(starts) > 1 and len(ends) > 1:
        return [starts, ends]
    if len(starts) > 1 and (end := min(ends)) > NOON and min(starts) >= 6 * 60:
        # Either may be meant by 7-10pm, but the writer of 24-hour times would have said 19.
        return [{start for start in starts if start < end}, ends]
    start, end = min(((start, end) for start in starts for end in ends), key=lambda pair: (pair[1] - pair[0] - 1) % DAY)
    return [{start}, {end}]


def _bare(readings: set[int]) -> frozenset[str]:
    forms = set()
    for minutes in readings:
        hour, minute = divmod(minutes, 60)
        forms |= {f"{face}.{minute:02}".rstrip("0").rstrip(".") for face in (hour, hour % 12 or 12)}
    return frozenset(forms)

"""Weekdays and months, in English, German, French, Spanish, Italian, Dutch and Portuguese."""

import re
from datetime import date

from showround.llm.claims.words import plain

_DAY_NAMES = (
    "monday mon montag lundi lun lunes lunedi maandag segunda",
    "tuesday tue tues dienstag mardi martes martedi dinsdag terca",
    "wednesday wed mittwoch mercredi miercoles mercoledi woensdag quarta",
    "thursday thu thur thurs donnerstag jeudi jueves giovedi donderdag quinta",
    "friday fri freitag vendredi ven viernes venerdi vrijdag sexta",
    "saturday samstag sonnabend samedi sabado sabato zaterdag",
    "sunday sonntag dimanche domingo domenica zondag",
)
# Each is also an ordinary word, so it counts only with a capital, and a German one only beside a figure or another day.
_SHORT_DAYS = {"Sat": 5, "SAT": 5, "Sun": 6, "SUN": 6, "Mo": 0, "Di": 1, "Mi": 2, "Do": 3, "Fr": 4, "Sa": 5, "So": 6}
_MONTH_NAMES = (
    "january jan januar janvier janv enero gennaio januari janeiro",
    "february feb februar fevrier fevr febrero febbraio februari fevereiro",
    "march mar marz mars marzo maart marco",
    "april apr avril abril aprile",
    "may mai mayo maggio mei maio",
    "june jun juni juin junio giugno junho",
    "july jul juli juillet julio luglio julho",
    "august aug aout agosto augustus",
    "september sep sept septembre septiembre settembre setembro",
    "october oct oktober okt octobre octubre ottobre outubro",
    "november nov novembre noviembre novembro",
    "december dec dezember dez decembre diciembre dicembre dezembro",
)

DAYS = {name: day for day, names in enumerate(_DAY_NAMES) for name in names.split()}
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
MONTH = "(?:" + "|".join(sorted(MONTHS, key=len, reverse=True)) + r")(?![a-z])"

WEEK = frozenset(range(7))
_GROUPS = {
    r"week ?days?|during the week|werktags?|wochentags?|unter der woche|en semaine|entre semana": WEEK - {5, 6},
    r"week-?ends?|wochenenden?|fin(es)? de semana": frozenset({5, 6}),
    r"daily|every ?day|(7|seven) days a week|all week|taglich|jeden tag|tous les jours|7j/7|todos los dias": WEEK,
}
_RELATIVE = {
    r"today|tonight|this (morning|afternoon|evening)|heute|aujourd'hui|ce soir|hoy|oggi|vandaag|hoje": 0,
    r"tomorrow|demain|domani|amanha": 1,
}

_DAY = re.compile(
    rf"\b(?:(?P<long>(?i:{'|'.join(sorted(DAYS, key=len, reverse=True))}))(?i:s|-feira)?\b"
    r"|(?P<short>(?:Sat|SAT|Sun|SUN)\b(?!-dried)|(?:Mo|Di|Mi|Do|Fr|Sa|So)\b(?=\.? ?[-:,&/+\d]|\.? (?:bis|und)\b|\.?$)))"
)
_THROUGH = re.compile(r"\.?\s*(-+|to|through|thru|till?|until|bis|au?|al|t/m|tot)\s*", re.IGNORECASE)
_EXCEPT = re.compile(r"\b(except|apart from|other than|ausser|sauf|excepto)\b", re.IGNORECASE)
_GROUP_PATTERNS = {re.compile(rf"\b({pattern})\b", re.IGNORECASE): days for pattern, days in _GROUPS.items()}
_RELATIVE_PATTERNS = {re.compile(rf"\b({pattern})\b", re.IGNORECASE): ahead for pattern, ahead in _RELATIVE.items()}
_MONTH = re.compile(rf"\b{MONTH}", re.IGNORECASE)


def days_in(plain_text: str, today: date | None = None) -> frozenset[int]:
    """Monday is 0. Ranges are filled in, and exceptions taken out."""
    included, *excepted = _EXCEPT.split(plain_text, maxsplit=1)
    days = _named_days(included) or _grouped_days(included) or _relative_days(included, today)
    left_out = _named_days(excepted[-1]) | _grouped_days(excepted[-1]) if excepted else frozenset()
    return (days or WEEK) - left_out if left_out else days


def months_in(plain_text: str) -> frozenset[int]:
    return frozenset(MONTHS[name.lower()] for name in _MONTH.findall(plain_text) if name.lower() in MONTHS)


def is_calendar_word(word: str) -> bool:
    name = plain(word).lower().strip(":;)")
    return name in MONTHS or name in DAYS or name.removesuffix("s") in DAYS


def _named_days(text: str) -> frozenset[int]:
    days: set[int] = set()
    previous: tuple[int, int] | None = None
    for found in _DAY.finditer(text):
        day = _SHORT_DAYS[found["short"]] if found["short"] else DAYS.get(found["long"].lower())
        if day is None or found[0] == "mon":  # French for "my".
            continue
        if previous and _THROUGH.fullmatch(text, previous[1], found.start()):
            days.update((previous[0] + step) % 7 for step in range((day - previous[0]) % 7))
        days.add(day)
        previous = day, found.end()
    return frozenset(days)


def _grouped_days(text: str) -> frozenset[int]:
    return frozenset(day for pattern, days in _GROUP_PATTERNS.items() if pattern.search(text) for day in days)


def _relative_days(text: str, today: date | None) -> frozenset[int]:
    if today is None:
        return frozenset()
    return frozenset((today.weekday() + ahead) % 7 for word, ahead in _RELATIVE_PATTERNS.items() if word.search(text))

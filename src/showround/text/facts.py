"""The shapes of the facts that visitors come for.

A pattern that opens with a lookahead names there all that a match can begin with. That changes no match, and spares
most letters of a site from being tried against each alternative.
"""

import re
from functools import lru_cache

_CURRENCY = r"[$€£¥₹₩₽]|\b(?:USD|EUR|GBP|CHF|CAD|AUD|Rs|R\$)"
PRICE = re.compile(
    r"(?=[\d.$€£¥₹₩₽A-Z])"
    rf"(?:(?:{_CURRENCY})\.? ?\d[\d.,]*|(?<![\d.,])\d[\d.,]{{0,12}}-? ?(?:[$€£円元]|(?:USD|EUR|CHF|[Ee]uros?|kr|zł)\b"
    r"|ريال|درهم|دينار|جنيه|ليرة|دولار)|\.{4} ?\d{1,3}\b"
    r"|(?<![\w.,:–-])(?<![–-] )\d{1,3}[.,]\d[059]$)"
)
TIME = re.compile(
    r"(?=[\dnm])"
    r"(?:\b\d{1,2}(?:[:.]\d\d)? ?(?:[ap]\.?m\b|uhr\b)|\b\d{1,2}(?::\d\d(?!\d)|h(?:\d\d)?\b)|\d時"
    r"|\b(?:noon|midnight)\b|\b\d{1,2}\.[03]0 ?[-–] ?\d{1,2}\.[03]0\b)",
    re.IGNORECASE,
)
_MONTH = (
    r"jan(?:uary?|vier)?|feb(?:ruary?)?|mar(?:ch|s|zo|ço)?|apr(?:il)?|ma[yi]o?|jun[eio]{0,2}|jul[yio]{0,2}"
    r"|aug(?:ust)?|sep(?:t|tembe?re?)?|o[ck]t(?:obe?re?)?|nov(?:embe?r[eo]?)?|d[eé][cz](?:embe?r[eo]?)?|märz"
    r"|février|avril|juin|juillet|août|enero|febrero|abril|agosto|septiembre|octubre|noviembre|diciembre"
)
YEAR = re.compile(r"(?<![\d$€£#-])\b(?:1[89]|20)\d\d(?!\d)")
DATE = re.compile(
    r"(?=\d|\b\w++\.? \d)"
    rf"(?:{YEAR.pattern}|\b(?:{_MONTH})\.? \d|\d(?:st|nd|rd|th|er|\.)? (?:of |de )?(?:{_MONTH})\b"
    r"|\b\d\d?[./]\d\d?[./]\d\d|\d月)",
    re.IGNORECASE,
)
# Neither a year, nor a version with its date: "1.2.0 (2021-09-12)".
_NO_PHONE = r"(?:19|20)\d\d\b|[\d. (-]{1,16}(?:19|20)\d\d-\d\d-\d\d\b"
PHONE = re.compile(rf"(?=[\d+(])(?<![\w.,/-])(?!{_NO_PHONE})\+?\(?\d(?:[ ./()-]{{0,2}}\d){{8,14}}(?![\w:])")
EMAIL = re.compile(r"\b[\w.+-]{1,64}+(?:@| ?[\[(]at[\])] ?)[\w-]+(?:\.| ?[\[(]dot[\])] ?)[\w.-]*\w")
ADDRESS = re.compile(
    r"\b\d+\w?,? (?:[\w.'’-]+ ){1,4}(?i:street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|way|place"
    r"|square|highway|hwy|parkway|pkwy|court|plaza)\b"
    r"|(?i:\b\d+\w?,? (?:rue|avenue|place|boulevard|chemin|chaussée|quai)\b"
    r"|(?:stra(?:ß|ss)e|str\.|weg|platz|gasse|allee|straat|laan) \d"
    r"|\b(?:calle|rua|avenida|via|plaza|piazza|rue) [^\d\n]{3,30}\d)"
    r"|\b[A-Z]{2},? \d{5}\b|\b\d{5} [A-ZÄÖÜ][a-zäöüé]{2,}|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\d?\b|〒"
)

# Monday first, as `date.weekday()` counts.
WEEKDAY_NAMES = (
    "monday mon montag lundi lunes segunda lunedì maandag 月曜 الاثنين الإثنين",
    "tuesday tue tues dienstag mardi martes terça martedì dinsdag 火曜 الثلاثاء",
    "wednesday wed mittwoch mercredi miércoles miercoles quarta mercoledì woensdag 水曜 الأربعاء",
    "thursday thu thur thurs donnerstag jeudi jueves quinta giovedì donderdag 木曜 الخميس",
    "friday fri freitag vendredi viernes sexta venerdì vrijdag 金曜 الجمعة",
    "saturday sat samstag samedi sábado sabado sabato zaterdag 土曜 السبت",
    "sunday sun sonntag dimanche domingo domenica zondag 日曜 الأحد",
)
_GERMAN_SHORT_NAMES = ("mo", "di", "mi", "do", "fr", "sa", "so")
_DAY_NUMBERS = {name: day for day, names in enumerate(WEEKDAY_NAMES) for name in names.split()}
_DAY_NUMBERS |= {name: day for day, name in enumerate(_GERMAN_SHORT_NAMES)}
_LONG_NAMES = "|".join(sorted(" ".join(WEEKDAY_NAMES).split(), key=len, reverse=True))
_INITIALS = "".join(sorted({name[0] for name in _DAY_NUMBERS}))
# "Do" and "So" are words too, so the two-letter names count only before punctuation or a figure.
WEEKDAY = re.compile(
    rf"(?=(?i:[{_INITIALS}]))(?<![a-zà-ÿ])(?:(?i:({_LONG_NAMES})(?:s|-feira|日)?)(?![a-zà-ÿ])"
    r"|(Mo|Di|Mi|Do|Fr|Sa|So)(?=\.? ?[-–:,&+\d]|\.? bis\b|\.?$))"
)
_THROUGH = re.compile(r"\.? ?(?:[-–—~〜]|to|through|thru|till|until|bis|au|à|a|al|t/m|から|إلى) ?", re.IGNORECASE)
_DAY_GROUPS = (
    (re.compile(r"(?i)(?=[wf週])(?:\bweekends?\b|week-end|wochenende|fi[nm] de semana|週末)"), (5, 6)),
    (re.compile(r"(?i)(?=[wed平])(?:\bweekdays?\b|werktags|en semaine|dias úteis|平日)"), (0, 1, 2, 3, 4)),
    (
        re.compile(
            r"(?i)\b(?:daily|every ?day|(?:7|seven) days a|täglich|tous les jours|todos l?os d[ií]as)\b|毎日|يوميا"
        ),
        range(7),
    ),
)
_MAY_HAVE_LEADER = re.compile(r"[.·_…-] ?[.·_…-] ?[.·_…-]")
_MAY_BE_EMAIL = re.compile(r"@|\[at|\(at")
_FIGURE = re.compile(r"[\d〒]")
_LEADER = re.compile(r"\s*(?:[.·_…-] ?){4,}\s*")


def weekdays_in(text: str) -> set[int]:
    """The days that a text covers: "Mon–Wed" covers Tuesday."""
    days = {day for pattern, group in _DAY_GROUPS if pattern.search(text) for day in group}
    previous, previous_end = None, 0
    for match in WEEKDAY.finditer(text):
        day = _DAY_NUMBERS.get((match[1] or match[2]).lower())
        if day is None:
            continue
        if previous is not None and _THROUGH.fullmatch(text, previous_end, match.start()):
            days.update((previous + step) % 7 for step in range((day - previous) % 7))
        days.add(day)
        previous, previous_end = day, match.end()
    return days


@lru_cache(maxsize=1024)  # Menus and their links come again on page after page.
def holds_contact_fact(text: str) -> bool:
    if TIME.search(text) or (_MAY_BE_EMAIL.search(text) and EMAIL.search(text)):
        return True
    return bool(_FIGURE.search(text) and (PHONE.search(text) or ADDRESS.search(text)))


def without_leaders(text: str) -> str:
    """The dots that lead the eye from a dish to its price are no use to a reader of the quote."""
    return (_LEADER.sub(" ", text) if _MAY_HAVE_LEADER.search(text) else text).strip()

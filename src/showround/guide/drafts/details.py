"""The name, email address and phone number that a visitor gave in the conversation."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from showround.guide.turn import Turn

_EMAIL = re.compile(r"(?<![\w.+'-])\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}", re.ASCII)
_PHONE = re.compile(r"(?<![0-9A-Za-z#/.+-])\+?\(?\d(?:[ .()/-]{0,2}\d){6,14}(?![0-9A-Za-z@:])")
_DATE = re.compile(r"\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-]\d{2,4}(?: \d\d?)?|\d{4} ?- ?\d{4}(?<=20\d\d)")
# Words just before an address or a number that make it someone else's, or no phone number at all.
_NOT_THEIRS = re.compile(
    r"(?i)(?:\b(?:your|his|her|their|order|invoice|booking|reference|ticket|tracking|account|budget|version|error)\b"
    r"(?:(?!\b(?:my|me|i)\b)[^.,;!?]){0,14}|\b(?:is|(?:message|e-?mail|mail|this|it|write) to|called|tried|emailed)"
    r"|[$€£#])\s*$"
)
_THEIRS = re.compile(
    r"(?i)\b(?:my|our|mine)\b(?: (?:e-?mail|mail|address|phone|mobile|cell|contact|work|number))* is\s*$"
)

_CAPITALISED = r"(?-i:[A-ZÀ-ÞĀ-Ž][^\W\d_]+(?:['’-][^\W\d_]+)*)"
_FULL_NAME = rf"{_CAPITALISED}(?: (?:(?:van|von|de|da|der|del|bin) ){{0,2}}{_CAPITALISED}){{0,3}}"
_NAME_ENDS = r"(?=\s*(?:$|[,.;!\n(–—-])| (?:and|from|at|with|here|und|et|y|e)\b)"
_NAMED = (
    r"my name(?: is|['’]?s)|ich hei(?:ß|ss)e|mein name ist|je m['’]appelle|me llamo|mi nombre es|meu nome [ée]"
    r"|me chamo|chamo-me|اسمي"
)
_NAMES = tuple(
    re.compile(source, re.IGNORECASE)
    for source in (
        rf"\b(?:{_NAMED}) ({_FULL_NAME}|[^\W\d_]+(?: [^\W\d_]+)??{_NAME_ENDS}|[^\W\d_]+)",
        # "I'm Sam" is a name only by its capital, which "I'm Italian" has too.
        r"\b(?:i['’]?m|i am|this is|je suis|soy|sou) (?!\w+(?:ish|ese|[cdlns]ian|can|man|ench|utch|egan|rian)\b"
        rf"(?! [^\W\d_]))({_FULL_NAME}){_NAME_ENDS}",
        rf"\b(?:thanks|regards|cheers),\s+({_FULL_NAME})\W*$",
        r"(?:^|[、。\s]|私は)([^\s、。は]{1,12})と申します",
    )
)
_CLAUSE_END = re.compile(r"(?<=[,;.?!])\s+")
_FILLER = re.compile(r"(?i)\b(?:hi|hello|hey|and|my|it['’]?s|is|e-?mail|address|phone|number|mobile|here)\b|[\W_]")


@dataclass(frozen=True)
class Details:
    name: str
    email: str
    phone: str


def details_in(turn: Turn) -> Details:
    """The latest of each, so that a correction wins."""
    said = [turn.question, *(message.text for message in reversed(turn.history) if message.role == "user")]
    return Details(_first(_name, said) or turn.memory.name, _first(_email, said), _first(_phone, said))


def is_only_details(text: str) -> bool:
    """As in "Hi, I'm Sam, sam@example.com", which the card's own fields hold."""
    for detail in (*_NAMES, _EMAIL, _PHONE):
        text = detail.sub("", text)
    return not _FILLER.sub("", text)


def without_details(text: str) -> str:
    """ "Do you have high chairs?", of "Do you have high chairs? I'm Rosa Ferreira"."""
    clauses = _CLAUSE_END.split(text.strip())
    rest = " ".join(each for each in clauses if not (_has_detail(each) and is_only_details(each)))
    for detail in filter(None, (_email(rest), _phone(rest))):
        rest = rest.replace(detail, "")
    return rest.rstrip(",; ")


def _has_detail(text: str) -> bool:
    return any(find(text) for find in (_name, _email, _phone))


def _first(find: Callable[[str], str], texts: Sequence[str]) -> str:
    return next(filter(None, map(find, texts)), "")


def _name(text: str) -> str:
    name = next((found[1] for form in _NAMES if (found := form.search(text))), "")
    return name.title() if name.islower() else name


def _email(text: str) -> str:
    return next((found[0] for found in _EMAIL.finditer(text) if _is_theirs(found)), "")


def _phone(text: str) -> str:
    return next(
        (found[0] for found in _PHONE.finditer(text) if _is_theirs(found) and not _DATE.fullmatch(found[0])), ""
    )


def _is_theirs(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 40) : found.start()]
    return bool(_THEIRS.search(before)) or not _NOT_THEIRS.search(before)

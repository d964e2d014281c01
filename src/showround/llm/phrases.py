"""What a model's sentence does, told from its wording: it declines, promises a move, or only leads in."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, get_args

from showround import languages
from showround.text.normalize import fold_in_place, whole_words

Wording = Literal[
    "declines", "apologies", "contrasts", "joins", "negations", "moves", "backwards", "conditions", "lead_ins",
    "offers", "deeds", "not_deeds", "yes", "no", "own", "reasoning", "exclusions", "doubles",
]  # fmt: skip

_SIGNS = {"…": r"(?:[^\s.,;:!?]{1,24} ){0,5}?", "^": r"\A\W{0,9}", "$": r"\W{0,9}\Z"}
_IN_A_WORD = str.maketrans({"/": "|", "*": r"\w{0,20}"})
_EMPHASIS = re.compile(r"[*\\]+|(?<!\w)_+|(?<!_)_++(?!\w)")
_QUESTION = re.compile(r"[?？؟]\W{0,9}\Z")


@cache
def pattern(name: Wording) -> re.Pattern[str]:
    """Of all languages at once, since a short sentence does not show which it is in. `en.toml` explains the lists."""
    lists = (languages.table(code, "wording")[name] for code in languages.codes("wording"))
    return whole_words("|".join(_phrase(each) for listed in lists for each in listed.split(",") if each.strip()))


def compile_all() -> None:
    """Ahead of the first reply, and off the event loop."""
    for name in get_args(Wording):
        pattern(name)


def _phrase(phrase: str) -> str:
    words = (_SIGNS.get(word) or f"(?:{word.translate(_IN_A_WORD)}) " for word in phrase.split())
    return "".join(words).replace(f" {_SIGNS['$']}", _SIGNS["$"]).rstrip()


@lru_cache(maxsize=1024)
def plain(sentence: str) -> str:
    """Without emphasis or accents, and with single spaces. Case is kept, since it marks names."""
    return " ".join(fold_in_place(_EMPHASIS.sub("", sentence)).split())


@lru_cache(maxsize=4096)
def has(name: Wording, sentence: str) -> bool:
    return pattern(name).search(plain(sentence)) is not None


def squeezed(text: str) -> str:
    """Only the letters and digits, for comparing quotations."""
    return "".join(filter(str.isalnum, fold_in_place(text).lower()))


def is_question(sentence: str) -> bool:
    return _QUESTION.search(sentence) is not None


def declines(sentence: str) -> bool:
    """It says that the site does not say."""
    return has("declines", sentence)


def _before_declining(sentence: str) -> str:
    """The part before a "but": "we open at 9, but the site says nothing of parking" does answer something."""
    text = plain(sentence)
    found = pattern("declines").search(text)
    head = text[: found.start()] if found else ""
    before = head[: turning.start()] if (turning := pattern("contrasts").search(head)) else head.rpartition(";")[0]
    return "" if has("apologies", before) else before


def opens_by_declining(sentences: Sequence[str]) -> bool:
    """What follows "the site doesn't say" is a suggestion, and no answer."""
    first = next((sentence for sentence in sentences if not is_lead_in(sentence)), "")
    return declines(first) and not _before_declining(first)


def answering_part(sentences: Sequence[str]) -> str:
    """A reply without its courtesies, its promises and what it says that it does not know."""
    parts = (_before_declining(each) if declines(each) else each for each in sentences if not is_lead_in(each))
    return " ".join(part.strip() for part in parts if part and not (is_question(part) or has("offers", part)))


def is_lead_in(sentence: str) -> bool:
    """It announces an answer or a move, and says nothing itself."""
    return has("lead_ins", sentence) or (promises_a_move(sentence) and not re.search(r"\d|: \w", sentence))


def promises_a_move(sentence: str) -> bool:
    return has("moves", sentence) and not (has("conditions", sentence) or is_question(sentence))


def claims_a_deed(sentence: str) -> bool:
    """It says that something was sent or booked, which the guide cannot do."""
    text = pattern("not_deeds").sub(",", plain(sentence))
    for found in pattern("deeds").finditer(text):
        clause = re.split("[,;]", text[: found.start()])[-1] + found[0] + " ".join(text[found.end() :].split(" ")[:2])
        if not (has("negations", clause) or has("conditions", clause) or is_question(text)):
            return True
    return False


def broke_off(lang: str) -> str:
    return str((languages.table(lang, "wording") or languages.table(languages.ENGLISH, "wording"))["broke_off"])

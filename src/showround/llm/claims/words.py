"""Text reduced to what two wordings of one fact have in common."""

import re
import unicodedata
from functools import lru_cache

# Cutting every word short is a stemmer for all languages at once, which suits replies in the visitor's own.
STEM_LENGTH = 6

_MARKUP = re.compile(r"[*\\]+|(?<!\w)_+|_+(?!\w)|[\u0300-\u036f\u0653-\u0655\u00ad\u200b-\u200f\u2060]")
_LOOKALIKES = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": " - ", "‐": "-", "−": "-", "ß": "ss", "œ": "oe"})
_RAISED = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_FRACTION = re.compile(r"(?:(?P<whole>\d{1,9}) ?)?(?P<part>[¼½¾])")
_ENDING = re.compile(r"(?<=...)(ing|ed|es|e|(?<!s)s)\Z")
_IRREGULAR = {"children": "child", "kid": "child", "kids": "child", "men": "man", "women": "woman"}
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\d_\u3040-\u30ff\u3400-\u9fff]{2,}")


def any_of(*patterns: str) -> re.Pattern[str]:
    """One pattern for several wordings, in any case."""
    return re.compile("|".join(patterns), re.IGNORECASE)


def plain(text: str) -> str:
    """Without accents, emphasis or typographic variants. Case is kept, since it marks names."""
    if not text.isascii():
        text = _FRACTION.sub(_as_decimal, _RAISED.sub(r"^\g<0>", text))
        text = unicodedata.normalize("NFKD", text).translate(_LOOKALIKES)
    return _MARKUP.sub("", text)


def _as_decimal(found: re.Match[str]) -> str:
    return str(int(found["whole"] or 0) + unicodedata.numeric(found["part"]))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    word = word.lower()
    # With y as i, "pastry" meets "pastries" as "cookie" meets "cookies".
    return _ENDING.sub("", _IRREGULAR.get(word, word)).replace("y", "i")[:STEM_LENGTH]


def all_words(plain_text: str) -> list[str]:
    return [stem(word) for word in _WORD.findall(plain_text)]


def words(plain_text: str) -> frozenset[str]:
    """The stems that can tell one subject from another."""
    return frozenset(all_words(plain_text)) - _COMMON


def squeezed(text: str) -> str:
    """Only the letters and digits, for comparing quotations."""
    return "".join(letter for letter in plain(text).lower() if letter.isalnum())


def stems(listed: str) -> frozenset[str]:
    return frozenset(all_words(plain(listed)))


_COMMON = stems(
    """
    a about after all also am an and any are as at be been before being both but by can could did do does each for from
    get got had has have he her here him his how if in into is it its just ll me more most much my no not now of on once
    only or our out over per pm re she should so some still such than that the their them then there these they this
    those through till to too until up us ve very was we were what when where which while who whose why will with would
    yes you your don doesn isn many really currently please sure sorry great good thanks thank hello hi
    site website page say says said list listed according show shown see find found tell cost costs price priced prices
    since contact call reach write phone telephone tel number email mail address
    aber als auch auf aus bei bis das dem den der des die ein eine einem einen einer er es fur gibt hat haben ich ihr im
    ist kann mit nach nicht oder sich sie sind uber uhr um und uns unser unsere vom von wann was wie wir wird wo
    zu zum zur ja nein kostet kosten preis seite viel
    au aux avec ce ces cette dans de du elle en est et il ils je la le les ne nos notre nous ou par pas pour qu que quel
    quelle qui sa se ses son sont sur un une vos votre vous oui non coute coutent prix combien
    al como con cuanto cuesta del el esta las lo los para por precio si su una
    che da della di gli sono een het van voor zijn op
    euro euros eur dollar dollars usd pound pounds gbp
    """
)

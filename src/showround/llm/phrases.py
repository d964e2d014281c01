"""What a sentence does, told from its wording: it declines, it promises a move, or it only leads in."""

import re
from collections.abc import Sequence
from functools import lru_cache

from showround.llm.claims.words import any_of, plain

# Each sentence is asked about several times as its turn ends.
REMEMBERED_SENTENCES = 256

_SITE = (
    r"(?:web ?site|site|pages?|content|context|information|info|text|menu|resume|cv|portfolio|docs|documentation|faq)"
)
_DOES_NOT = r"(?:(?:does|do|did) ?n[o']t|never)"
_NOT = r"(?:\bnot|n't)"
_ADVERB = r"(?:\w+ly |seem to |appear to )?"
_SAY = r"(?:say|mention|list|specify|state|publish)"
_TELL = rf"(?:{_SAY}|indicate|tell|provide|give|show|cover|note|address|include|contain|have|offer)"
_DETAILS = r"(?:information|info|details?|mention|data|answer|record|indication|reference|word)"
_CANNOT = r"I(?: can ?not| can't| could ?n[o']t| did ?n[o']t|(?:'m| am| was)(?: un| not |n't )able to)"

_DECLINES = any_of(
    rf"\b{_SITE}\b[^.,;]{{0,30}}? {_DOES_NOT} {_ADVERB}{_TELL}\b",  # the site doesn't say
    rf"\b(?:it|he|she|they|we) {_DOES_NOT} {_ADVERB}{_SAY}\b",  # she doesn't mention
    rf"\b{_SITE} (?:(?:says|has|mentions|lists|gives) (?:nothing|no)\b|is silent)",
    rf"\bno (?:\w+ )?{_DETAILS}\b",  # there is no information
    rf"{_NOT} (?:\w+ ){{1,2}}?(?:any|that|this|the|enough|specific) (?:\w+ )?{_DETAILS}\b",
    rf"\b(?:I|we) {_DOES_NOT} (?:have|see) (?:\w+ ){{0,2}}{_DETAILS}\b",
    rf"{_NOT} {_ADVERB}(?:mentioned|listed|specified|stated)\b",
    rf"{_NOT} {_ADVERB}(?:indicated|covered|published|given|provided|shown|something)\b[^.;]*\b(?:{_SITE}|here|I)\b",
    rf"{_NOT} (?:available |found |anywhere )?(?:on|in) (?:the|this|our|his|her) (?:web ?)?site\b",
    r"\bno (?:\w+ ){1,4}(?:mentioned|listed|specified)\b",  # no prices are listed
    rf"\bnothing\b[^.,;]{{0,40}}\b(?:{_SITE}|here|about)\b",
    rf"\bI (?:{_DOES_NOT} (?:know|see|have that)|have no idea|(?:found|see) no(?:thing)?)\b",
    rf"\b{_CANNOT} (?:find|see|tell|say|answer|confirm|locate|help with)\b",
    r"\bI(?:'m| am) not (?:sure|certain|seeing)\b",
    # German
    r"\bkeine?n? (?:\w+ )?(?:informationen|angaben?|hinweise?)\b",
    r"\bnicht (?:erwahnt|angegeben|genannt|finden)\b",
    r"\b(?:steht|sagt|finde|weiss)\b[^.,;]{0,50}\bnichts?\b",
    # French
    r"\b(?:ne (?:le |l')?(?:dit|mentionne|precise|sais|trouve|donne|parle)|n'indique) (?:pas|rien|aucune?)\b",
    r"\b(?:aucune |pas d'|pas de |pas cette )(?:information|mention)s?\b",
    r"\bpas (?:indique|mentionne|precise)e?s?\b",
    # Spanish, Italian, Portuguese and Dutch
    r"\bno (?:lo |se )?(?:dice|menciona|indica|especifica|encuentro)\b",
    r"\bno (?:hay|tengo) (?:\w+ )?informacion\b",
    r"\b(?:non|nao) (?:lo )?(?:dice|diz|indica|menziona|menciona|specifica)\b",
    r"\bgeen informatie\b|\bvermeldt niet",
)
_APOLOGY = any_of(r"\b(?:sorry|apolog\w+|leid|desolee?|siento)\b")
_TURNING = any_of(r"\b(?:but|though|although|however|aber|mais|pero)\b", ";")

_I_WILL = r"(?:I'll|I will|let me|I'm going to|let's|let us)(?: now| just)?"
_OPENING = r"(?:^|[,!-] )"
_MOVES = any_of(
    rf"\b{_I_WILL} (?:take|bring|send|move|direct|guide|redirect|show) you\b",
    rf"\b{_I_WILL} (?:go|head|jump|navigate|open|hop|pull up)\b",
    r"\b(?:taking|bringing|sending|moving|redirecting|I've (?:taken|brought|moved)) you\b",
    rf"(?:{_OPENING}|I'm )(?:now )?(?:heading|navigating|going|jumping|off we go) (?:over |right )?(?:to|back|there)\b",
    rf"{_OPENING}(?:opening|here's|here is) (?:the|our|his|her) [\w &'-]{{1,30}} (?:page|section)\b",
    r"\bich (?:bringe|fuhre|leite) (?:sie|dich)\b",
    r"\bje (?:vous |t')(?:y )?(?:emmene|amene|conduis|redirige)\b",
    r"\b(?:te|le) llevo\b|\b(?:ti|la) porto\b|\bik breng (?:je|u)\b",
)
_ON_CONDITION = any_of(r"\?\W*$", r"\b(?:if you|would you|should you|whenever|say the word|wenn|falls|si vous)\b")
_BACKWARDS = any_of(r"\b(?:back|zuruck|previous page|page precedente)\b")

_LEAD_IN = any_of(
    r"^\W*(?:sure|ok|okay|certainly|of course|absolutely|sorry|(?:good|great) question|gerne?|bien sur|claro)\W*$",
    r"\b(?:let me|I'll|I will) (?:just |quickly )?(?:check|look|see|find|highlight)\b",
    r"^\W*(?:one|just a) (?:moment|second)\b",
)
_COURTESY = any_of(r"\?\W*$", r"\b(?:let me know|feel free|anything else|happy to help|I can help|how can I)\b")


@lru_cache(maxsize=REMEMBERED_SENTENCES)
def declines(sentence: str) -> bool:
    """It says that the site does not say."""
    return _DECLINES.search(plain(sentence)) is not None


def before_declining(sentence: str) -> str:
    """The part before a "but": "we open at 9, but the site says nothing of parking" does answer something."""
    text = plain(sentence)
    found = _DECLINES.search(text)
    turning = _TURNING.search(text[: found.start()]) if found else None
    before = text[: turning.start()] if turning else ""
    return "" if _APOLOGY.search(before) else before


def opens_by_declining(sentences: Sequence[str]) -> bool:
    """What follows "the site doesn't say" is a suggestion, and no answer."""
    first = next((sentence for sentence in sentences if not is_lead_in(sentence)), "")
    return declines(first) and not before_declining(first)


def answering_part(sentences: Sequence[str]) -> str:
    """A reply without its courtesies, its promises and what it says that it does not know."""
    parts = (before_declining(each) if declines(each) else each for each in sentences if not is_lead_in(each))
    return " ".join(part.strip() for part in parts if part and not _COURTESY.search(plain(part)))


@lru_cache(maxsize=REMEMBERED_SENTENCES)
def is_lead_in(sentence: str) -> bool:
    """It announces an answer or a move, and says nothing itself."""
    text = plain(sentence).strip()
    is_bare_promise = promises_a_move(text) and not re.search(r"\d|: \w", text)
    return is_bare_promise or _LEAD_IN.search(text) is not None


@lru_cache(maxsize=REMEMBERED_SENTENCES)
def promises_a_move(sentence: str) -> bool:
    text = plain(sentence).strip()
    return _MOVES.search(text) is not None and not _ON_CONDITION.search(text)


def points_back(sentence: str) -> bool:
    return _BACKWARDS.search(plain(sentence)) is not None

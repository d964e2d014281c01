"""A long menu holds nearly every small number, so finding a figure on the site does not yet make it true."""

from showround.llm.claims.evidence import Evidence
from showround.llm.claims.figure import Figure
from showround.llm.claims.statements import Statement
from showround.llm.claims.subject import Subject
from showround.llm.claims.units import is_measure
from showround.llm.claims.words import all_words, any_of, words
from showround.text.detect import language_of

# With fewer of its words on the site than this, a sentence may be in another language and can match no label.
SAME_LANGUAGE_SHARE = 0.5
MANY_STATEMENTS = 20

_ANY_OF_THEM = any_of(
    r"\b(?:from|start\w*|range\w*|between|cheap\w*|expensive|pric(?:iest|ey)|lowest|highest|most|up to)\b",
    r"\b(?:ab|zwischen|partir|entre|desde)\b",
)
_PER = any_of(r" (?:per|an?|each|pro|par|por) \w+")


def is_coincidence(evidence: Evidence, sentence: str, figure: Figure, subject: Subject, holder: Statement) -> bool:
    """The muffin's price is no price for a latte, even where the site gives the latte none."""
    if not subject.words or not _is_in(holder.item.lang, evidence, sentence):
        return False
    said = subject.words | subject.wider
    if is_measure(figure.unit):
        is_bare = not any(fact.unit.isalpha() or fact.edge for fact in holder.figures)
        return is_bare and not said & holder.label
    if figure.sort != "price" or _ANY_OF_THEM.search(sentence):
        return False
    # "Corkage is $10 per bottle" is about corkage, however many bottles the wine list has.
    if len(evidence.statements) > MANY_STATEMENTS and (per := _PER.match(sentence, figure.end)):
        said = said - words(per[0]) or said
    return not said & holder.context


def _is_in(lang: str, evidence: Evidence, sentence: str) -> bool:
    if language_of(sentence, presumed="") == lang:
        return True
    said = all_words(sentence)
    return sum(word in evidence.vocabulary for word in said) >= SAME_LANGUAGE_SHARE * len(said)

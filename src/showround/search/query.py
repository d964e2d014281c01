"""Read a question: put its spelling right, and find what it is about and what kind of fact it asks for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

import numpy as np

from showround.search.catalogue import Catalogue
from showround.search.encoders import Vectors
from showround.search.kinds import tag
from showround.search.vocabulary import Vocabulary, vocabulary
from showround.text.dictionary import everyday_words, is_word, rarity
from showround.text.normalize import fold, fold_in_place
from showround.text.tokens import identifiers, stem, telling, with_strange_loanwords, words
from showround.text.values import Days, RelativeDay, find, weekdays_in

_MAX_LENGTH = 400
_MAX_CONCEPTS = 16
_SYNONYM = 0.8
_COMPOUND = 0.7
_LIGHT = 0.3
_NEAR_WORDS = 4
_NEAR_COSINE = 0.55
_NEAR_SLIP = 0.7
_COMPOUNDING = ("de", "nl", "sv", "da", "no", "fi")
_PLAIN_WORD = re.compile(r"(?<![\w.'’/@-])[^\W\d_]+(?![\w'’/@-]|\.\w)")

# With more subjects of its own, a question's "it" is seldom what was last shown.
_MOST_OWN_SUBJECTS = 2
_MAX_CARRIED = 8
_MAX_JOINED_LENGTH = 240


@dataclass(frozen=True, eq=False)
class Concept:
    """One word of a question, with the ways in which the site may have it."""

    word: str
    terms: Mapping[str, float]
    """Itself and its synonyms, each with how sure a match is."""
    near: Mapping[str, float]
    """Terms that are only close in meaning."""
    likeness: Vectors
    weight: float
    """How much of the question's subject it carries."""
    rarity: float
    """In the language at large."""
    on_site: float
    """Its surest match anywhere on the site."""


@dataclass(frozen=True)
class Query:
    text: str
    lang: str
    concepts: tuple[Concept, ...]
    kinds: frozenset[str]
    days: frozenset[int]
    vector: Vectors | None
    asks_whether: bool
    carried: tuple[Concept, ...] = ()
    """From the question that this one follows up."""
    points_back: bool = False
    """It is about what was last shown: "how much is it?"."""
    asks_again: bool = False
    """It is the last question about something else: "and on Monday?"."""

    @property
    def follows(self) -> bool:
        return self.points_back or self.asks_again


def read_query(question: str, lang: str, catalogue: Catalogue, today: date | None = None) -> Query:
    known = vocabulary(lang)
    text = respelled(_with_weekdays(question[:_MAX_LENGTH], lang, today), lang, catalogue)
    text = _without_owner(text, known, catalogue)
    plain = fold(text.lower())
    kinds = frozenset(kind for kind, pattern in known.asks.items() if pattern.search(plain))
    concepts, days = _concepts(text, lang, catalogue), weekdays_in(text, lang)
    return Query(text, lang, concepts, kinds, days, catalogue.vector(text), bool(known.whether.match(plain)))


def respelled(question: str, lang: str, catalogue: Catalogue) -> str:
    known, text = vocabulary(lang), " ".join(question.split())
    for written, meant in known.spellings:
        text = written.sub(meant, text)

    def corrected(match: re.Match[str]) -> str:
        word = fold(match[0].lower())
        is_known = word in known.words or stem(word, lang) in catalogue.keywords or is_word(word, lang)
        if is_known or any(pattern.fullmatch(word) for pattern in known.places.values()):
            return match[0]
        return catalogue.lexicon.meant(word, [*known.words, *everyday_words(lang)]) or match[0]

    return _PLAIN_WORD.sub(corrected, text)


def _without_owner(text: str, known: Vocabulary, catalogue: Catalogue) -> str:
    """To name the owner is to say "he" or "she". The name itself would lead to the home page, where it stands."""
    found = catalogue.owner.search(fold_in_place(text))
    if found is None or any(found[0].lower() in name for name in identifiers(text)):
        return text
    rest = text[: found.start()] + known.owner + text[found.end() :]
    return rest if set(words(fold(rest))) - known.skipped else text


def _with_weekdays(text: str, lang: str, today: date | None) -> str:
    """ "Tomorrow" becomes the name of the day, which is what the site has."""
    weekdays = vocabulary(lang).weekdays
    for day in reversed(find(RelativeDay, text, lang)):
        if today and weekdays and day.name != "now":
            text = text[: day.start] + weekdays[day.weekday(today)] + text[day.end :]
    return text


def _concepts(text: str, lang: str, catalogue: Catalogue) -> tuple[Concept, ...]:
    known, written = vocabulary(lang), [fold(word) for word in words(text)]

    def is_known(word: str) -> bool:
        return word in catalogue.keywords or word in known.words

    written = with_strange_loanwords(telling(written, is_known), text, is_known)
    by_stem = {stem(word, lang): word for word in written if word not in known.skipped}
    chosen = [*identifiers(text), *by_stem.values()][:_MAX_CONCEPTS]
    # "log in" may be "login" on the site.
    joined = {word: "".join(pair) for pair in pairwise(written) if "".join(pair) in catalogue.lexicon for word in pair}
    rows = catalogue.lexicon.likeness(chosen)
    return tuple(_concept(word, joined.get(word), row, lang, catalogue) for word, row in zip(chosen, rows, strict=True))


def _concept(word: str, joined: str | None, likeness: Vectors, lang: str, catalogue: Catalogue) -> Concept:
    known, keywords = vocabulary(lang), catalogue.keywords
    is_name = not word.isalpha()
    own = word if identifiers(word) else stem(word, lang)
    terms = dict.fromkeys(known.synonyms.get(own, ()), _SYNONYM)
    if lang in _COMPOUNDING:
        terms |= {stem(other, lang): _COMPOUND for other in catalogue.lexicon.compounds(word)}
    days = weekdays_in(word, lang)
    terms |= {tag(f"day{day}"): 1.0 for day in days}
    terms |= {stem(other, other_lang): 1.0 for other in (word, joined) if other for other_lang in catalogue.languages}
    terms[own] = 1.0
    # Another weekday or version number is near in meaning, and wrong.
    nearest = {} if is_name or len(days) == 1 else catalogue.lexicon.nearest(likeness, _NEAR_WORDS)
    near = {stem(other, lang): cosine for other, cosine in reversed(nearest.items()) if cosine >= _NEAR_COSINE}
    # A letter doubled or swapped may make another real word, as in "deserts".
    if own not in keywords and (meant := catalogue.lexicon.meant(word, ())) and set(meant) == set(word):
        near[stem(meant, lang)] = _NEAR_SLIP
    weight = 0.4 + 0.6 * keywords.rarity(keywords.frequency(own))
    return Concept(
        word=word,
        terms=terms,
        near=near,
        likeness=likeness if nearest else likeness * 0,
        weight=weight * _LIGHT if word in known.light else weight,
        rarity=0.0 if word in known.light else rarity(word, lang),
        on_site=max((sureness for term, sureness in terms.items() if term in keywords), default=0.0),
    )


def following_up(query: Query, earlier: Query, catalogue: Catalogue, leans: bool) -> Query:
    """Even a question that stands alone carries the earlier subject, as a weak signal."""
    known, plain = vocabulary(query.lang), fold_in_place(query.text)
    subjects = [concept for concept in query.concepts if concept.word not in known.light]
    own = {concept.word for concept in query.concepts}
    carried = tuple(
        concept
        for concept in earlier.concepts
        if concept.word not in own and not (query.days and weekdays_in(concept.word, query.lang))
    )[-_MAX_CARRIED:]
    if not leans:
        return replace(query, carried=carried) if len(subjects) <= _MOST_OWN_SUBJECTS else query

    opening, before = known.again.match(plain), earlier.text
    for days in reversed(find(Days, before, query.lang)) if query.days else ():
        before = before[: days.start] + before[days.end :]
    rest = query.text[opening.end() :].strip(" ,") if opening else query.text
    text = f"{before.rstrip(' ?')}, {rest}"[-_MAX_JOINED_LENGTH:]
    points_back = not query.days and (not subjects or not opening or bool(known.pointing.search(plain)))
    earlier_subjects = [concept for concept in carried if concept.word not in known.light]
    if (
        opening
        and subjects
        and earlier_subjects
        and not query.days
        and _are_together([*earlier_subjects, *subjects], catalogue)
    ):
        # "And with shrimp?" narrows the question, where the site has such a dish.
        concepts, kinds = (*earlier_subjects, *query.concepts), query.kinds or earlier.kinds
        return replace(query, text=text, vector=catalogue.vector(text), concepts=concepts, kinds=kinds)
    return replace(
        query,
        text=text,
        vector=catalogue.vector(text),
        kinds=query.kinds or (frozenset() if points_back else earlier.kinds),
        days=query.days or earlier.days,
        carried=carried,
        points_back=points_back,
        asks_again=not points_back,
    )


def _are_together(concepts: Sequence[Concept], catalogue: Catalogue) -> bool:
    """Whether one item has them all."""
    return bool(np.all([catalogue.keywords.match(concept.terms) > 0 for concept in concepts], axis=0).any())

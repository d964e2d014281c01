"""An item that plainly is no answer is ruled out, however well it ranks."""

from collections.abc import Iterable

from showround.search.catalogue import Profile
from showround.search.features import closeness, sureness
from showround.search.kinds import tag
from showround.search.query import Concept, Query
from showround.search.vocabulary import vocabulary
from showround.text.tokens import stem

_RELATED = 0.3
_NAME_RARITY = 0.9
_PRICE = tag("price")


def may_answer(query: Query, profile: Profile, sibling_titles: Iterable[frozenset[str]] = ()) -> bool:
    if (
        _lacks_strict_word(query, profile)
        or _lacks_the_name(query, profile)
        or _is_of_another(query, profile, sibling_titles)
    ):
        return False
    return "price" not in query.kinds or _prices_it(query, profile)


def _lacks_strict_word(query: Query, profile: Profile) -> bool:
    """The cornbread's price does not say whether it is free of gluten."""
    strict = vocabulary(query.lang).strict
    asked = (concept for concept in query.concepts if stem(concept.word, query.lang) in strict)
    return any(not sureness(concept, profile.terms | profile.trail) for concept in asked)


def _lacks_the_name(query: Query, profile: Profile) -> bool:
    """A question about nothing but Kubernetes is not answered by a job that never mentions it."""
    subjects = _subjects(query)
    return bool(subjects) and all(each.rarity >= _NAME_RARITY and not _has(each, profile) for each in subjects)


def _is_of_another(query: Query, profile: Profile, sibling_titles: Iterable[frozenset[str]]) -> bool:
    """That Enterprise has a feature does not say whether Pro has it."""
    asked = {term for concept in query.concepts for term, sure in concept.terms.items() if sure == 1}
    is_named, lacked = not asked.isdisjoint(profile.title), asked - profile.terms - profile.trail
    return query.asks_whether and not is_named and any(title & lacked for title in sibling_titles)


def _prices_it(query: Query, profile: Profile) -> bool:
    """The soup's price is not the pizza's, and an item with no figure and no word of cost is nobody's."""
    subjects = [each for each in _subjects(query) if _PRICE not in each.terms]
    is_meant = not subjects or any(_has(each, profile) for each in subjects)
    cost_words = vocabulary(query.lang).synonyms.get(_PRICE, frozenset()) | {_PRICE, tag("count")}
    return is_meant and not cost_words.isdisjoint(profile.terms | profile.trail)


def _subjects(query: Query) -> list[Concept]:
    return [concept for concept in query.concepts if concept.word not in vocabulary(query.lang).light]


def _has(concept: Concept, profile: Profile) -> bool:
    return bool(sureness(concept, profile.terms | profile.trail)) or closeness(concept, profile) > _RELATED

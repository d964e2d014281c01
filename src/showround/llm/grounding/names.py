"""Find what a sentence affirms that the site nowhere mentions, or that its items do not hold."""

import math
import re
from collections.abc import Sequence

from showround.llm import phrases
from showround.llm.grounding.evidence import Evidence, general_terms, without_values
from showround.search.index import Index
from showround.search.vocabulary import vocabulary
from showround.site.model import Item
from showround.text.dictionary import has_dictionary, is_word
from showround.text.normalize import fold
from showround.text.sentences import sentences
from showround.text.tokens import stem, terms, words

# Cosines with the site's nearest word.
_SAME_MEANING = 0.7
_LIKE_MEANING = 0.6
_SHARED_BEGINNING = 5
_SHORTEST_WORD = 3
# A sentence with this many words that are like none of the site's, and this share of them, is the model's own.
_STRANGE_IN_VERDICT = (2, 0.4)
_STRANGE_ELSEWHERE = (3, 1 / 2)
# The reranker's score of a sentence against items, from -11 to 11. Missing words alone may be a paraphrase.
# A main claim does not rest on items below the first score if they lack two of its words, or below the second if one.
_UNRELATED, _FAR_OFF = 1.5, -3
# Above the first, strange words are a paraphrase. Above the second, so is a word of the question or one added name.
_RELATED, _SAME_STATEMENT = 6, 9
_ITEMS_SCORED = 2
# Without a "yes", only a sentence of at most this many words is taken to confirm what was asked.
_SHORT_ANSWER = 12
_SHORTEST_PART = 4
# There a capital letter marks any noun.
_CAPITALISED_NOUNS = ("de",)
_COMPOUNDING = ("de", "nl")

_WORD = re.compile(r"[^\W_]+(?:\+\+|#)?")
_INNER_WORD = re.compile(r"(?<=[\w,] )[^\W_]+(?:\+\+|#)?")
_SHORTENED = re.compile(r"(?<=, )[A-Z]{2}\b|(?<=\()[A-Z]{2}\b|\b[A-Z]{2}(?= \d)")
_CLAUSE_END = re.compile(r"[,;.!?]")


class Names:
    """For one turn."""

    def __init__(self, evidence: Evidence, index: Index, question: str, lang: str, visitors_own: str) -> None:
        self._evidence, self._catalogue, self._lang = evidence, index.catalogue, lang
        self._question = question.lower()
        clauses = [each.strip(" ¿") for each in _CLAUSE_END.split(fold(question))]
        own = " ".join((visitors_own, *(each for each in clauses if phrases.has("own", each))))
        self._own = self._stems(own)
        self._asked = {each[:_SHARED_BEGINNING] for each in self._stems(question)}
        self._asks_whether = any(map(vocabulary(lang).whether.match, clauses))

    def telling(self, affirmed: str) -> list[str]:
        """The words that need support, as they are written."""
        text = without_values(affirmed, self._lang)
        found = _WORD.findall(text.lower()) if self._is_in_its_language(text) else []
        return list(dict.fromkeys(filter(self._is_telling, found)))

    def unsupported(self, affirmed: str, items: Sequence[Item]) -> list[str]:
        """The words that these items lack, if the reranker too finds them to be on something else."""
        telling = self.telling(affirmed)
        if not (telling and self._catalogue.has_vectors and self._catalogue.encoders.reranker):
            return []
        items = [*items, *self._evidence.titled(self._stems(affirmed))]
        missing = self._lacking(telling, items)
        is_unrelated = missing and self._score(affirmed, items) < (_UNRELATED if missing[1:] else _FAR_OFF)
        return missing if is_unrelated else []

    def names_one_of(self, affirmed: str, items: Sequence[Item]) -> bool:
        return any(item in items for item in self._evidence.titled(self._stems(" ".join(self.telling(affirmed)))))

    def best_item(self, affirmed: str) -> list[Item]:
        return self._evidence.items_with(self._stems(" ".join(self.telling(affirmed))))[:1]

    def misplaced(self, clause: str, cited: Sequence[Item]) -> list[str]:
        """A name, or several words, that the clause takes from another item than the one that it names."""
        evidence = self._evidence
        said = {stem(word, self._lang): word for word in self.telling(clause)}
        said = {term: word for term, word in said.items() if evidence.is_distinctive(term)}
        capitalised = [word for word in _INNER_WORD.findall(clause) if not word.islower()]
        names = self._stems(
            " ".join(each for each in capitalised if self._is_name(each) or each.lower() in self._question)
        )
        items = cited or evidence.entries_of(
            evidence.titled(self._stems(clause)) or self.best_item(" ".join(said.values()))
        )
        titles = self._stems(" ".join(item.title for item in items))
        subject = said.keys() & evidence.held_by(items) & (names | titles)
        lacking = self._stems(" ".join(self._lacking(list(said.values()), items))) if subject else frozenset()
        borrowed: frozenset[str] = frozenset()
        for item in evidence.items_with(lacking):
            held = evidence.held_by(evidence.entries_of([item]))
            if len(taken := lacking & held) > 1 or taken & names:
                if subject <= held:
                    return []
                borrowed = borrowed or taken
        return [word for term, word in said.items() if term in borrowed]

    def unmentioned(self, affirmed: str, *, is_answer: bool, says_yes: bool, is_loose: bool) -> list[str]:
        """A name, the very thing that was asked after, or many of its words unless it may be worded loosely."""
        lang, telling = self._lang, self.telling(affirmed)
        asked = [word for word in telling if is_answer and stem(word, lang)[:_SHARED_BEGINNING] in self._asked]
        unwritten = [word for word in telling if not self._is_written(word)]
        cosines = self._catalogue.lexicon.likeness(unwritten).max(axis=1, initial=0)
        closeness = dict(zip(unwritten, cosines, strict=True))
        names = {word.lower() for word in _INNER_WORD.findall(affirmed) if self._is_name(word)}
        found = [word for word in unwritten if word in names and not self._is_respelled(word)]
        is_verdict = is_answer and (says_yes or self._asks_whether)
        is_certain = len(found) > 1 or not set(found).isdisjoint(asked)
        if is_verdict and (says_yes or len(affirmed.split()) <= _SHORT_ANSWER):
            found += [word for word in asked if closeness.get(word, 1) < _SAME_MEANING]
        strange = [word for word in unwritten if closeness[word] < _LIKE_MEANING]
        limits = _STRANGE_IN_VERDICT if is_verdict else _STRANGE_ELSEWHERE
        # Without an embedder, any paraphrase would be strange.
        if is_loose or not (self._catalogue.has_vectors and _are_many(strange, telling, *limits)):
            strange = []
        if (found or strange) and not is_certain:
            score = self._score(affirmed, self._evidence.items_with(self._stems(affirmed)))
            found, strange = ([], []) if score > (_SAME_STATEMENT if found else _RELATED) else (found, strange)
        if says_yes:
            found += self._unwritten_initials(affirmed)
            found += [word for word in asked if self._evidence.denies(stem(word, lang))]
        return list(dict.fromkeys((*found, *strange)))

    def affirming(self, denial: str) -> Item | None:
        """An item that denies nothing, and has in one sentence all that a denial of the question speaks of."""
        denied = frozenset(terms(phrases.pattern("negations").sub(" ", denial), self._lang))
        telling = denied - general_terms(self._lang)
        if (
            phrases.declines(denial)
            or not telling
            or any(each[:_SHARED_BEGINNING] not in self._asked for each in telling)
        ):
            return None
        if without_values(denial, self._lang) != denial:
            return None
        items = [item for item in self._evidence.items if telling <= self._evidence.terms_of[item.id]]
        if any(phrases.has("negations", item.content) or item.marks for item in items):
            return None
        holding = (item for item in items for each in sentences(item.text) if denied <= set(terms(each, item.lang)))
        return next(holding, None)

    def is_empty(self, text: str) -> bool:
        return not any(word not in vocabulary(self._lang).skipped for word in words(text))

    def _score(self, affirmed: str, items: Sequence[Item]) -> float:
        """Of the best among those that share the most with it."""
        reranker, evidence, said = self._catalogue.encoders.reranker, self._evidence, self._stems(affirmed)
        nearest = sorted(items, key=lambda item: -sum(map(evidence.weight, said & evidence.held_by([item]))))
        passages = [" ".join((*item.headings[-2:], item.content)) for item in nearest[:_ITEMS_SCORED]]
        return max(reranker.score(affirmed, passages)) if reranker and passages else -math.inf

    def _lacking(self, telling: Sequence[str], items: Sequence[Item]) -> list[str]:
        """The words that the items have neither in any form nor in meaning."""
        held, lexicon = self._evidence.held_by(items), self._catalogue.lexicon
        missing = [word for word in telling if held.isdisjoint(self._forms(word))]
        columns = lexicon.numbers({word for item in items for word in words(item.content)})
        cosines = lexicon.likeness(missing)[:, columns].max(axis=1, initial=0)
        return [word for word, cosine in zip(missing, cosines, strict=True) if cosine < _SAME_MEANING]

    def _unwritten_initials(self, affirmed: str) -> list[str]:
        """Names too short to be terms, such as "Go" or "R", where the visitor asked after them."""
        short = (word for word in _INNER_WORD.findall(affirmed) if len(word) < _SHORTEST_WORD and word[0].isupper())
        asked = [word for word in short if word != "I" and word.lower() in _WORD.findall(self._question)]
        written = {word for item in self._evidence.items for word in _WORD.findall(item.content)} if asked else set()
        return [word for word in asked if written.isdisjoint((word, word.upper()))]

    def _is_in_its_language(self, text: str) -> bool:
        """A short sentence may have too few function words to show that it is in another."""
        plain = [word for word in _WORD.findall(text) if word.islower()]
        return has_dictionary(self._lang) and 2 * sum(is_word(word, self._lang) for word in plain) >= len(plain)

    def _stems(self, text: str) -> frozenset[str]:
        return frozenset(stem(word, self._lang) for word in words(text))

    def _is_telling(self, word: str) -> bool:
        term = stem(word, self._lang)
        is_general = term in general_terms(self._lang)
        return len(word) >= _SHORTEST_WORD and word[0].isalpha() and not is_general and term not in self._own

    def _is_name(self, word: str) -> bool:
        return not (word.islower() or (self._lang in _CAPITALISED_NOUNS and self._is_noun(word.lower())))

    def _is_noun(self, word: str) -> bool:
        """No dictionary has every compound."""
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        return any(is_word(word[cut:], self._lang) for cut in (0, *cuts))

    def _forms(self, word: str) -> set[str]:
        """The terms by which the site may have it."""
        parts = self._catalogue.lexicon.compounds(word) if self._lang in _COMPOUNDING else []
        forms = {stem(each, lang) for each in (word, *parts) for lang in (self._lang, *self._catalogue.languages)}
        return forms.union(vocabulary(self._lang).synonyms.get(stem(word, self._lang), ()))

    def _is_written(self, word: str) -> bool:
        return any(form in self._catalogue.keywords or form in self._evidence.words for form in self._forms(word))

    def _is_respelled(self, word: str) -> bool:
        """The site misspells it, or shortens it as an address does: "Rochester, MN"."""
        written = (each.lower() for item in self._evidence.items for each in _SHORTENED.findall(item.content))
        is_short = any(each[0] == word[0] and each[1] in word[1:] for each in written)
        return is_short or sorted(self._catalogue.lexicon.meant(word, ()) or "") == sorted(word)


def _are_many(some: Sequence[str], among: Sequence[str], fewest: int, share: float) -> bool:
    return len(some) >= max(fewest, share * len(among))

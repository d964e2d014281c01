"""Which of the site's entries a visitor may be shown on food safety. Only their own words decide.

A dish that is shown to someone with an allergy reads as a recommendation, so showing none beats showing a wrong one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from showround.guide.quoting import has_own_title
from showround.llm.food_safety.menu import (
    WATCHED,
    Menu,
    Reading,
    has_a_topic,
    has_price,
    lexicon_of,
    says,
    singulars,
    telling_words,
    words_in,
)
from showround.search.passages import units
from showround.search.vocabulary import vocabulary
from showround.site.model import Item
from showround.text.food import Kind, folded
from showround.text.tokens import function_words, stem

_CLAUSE_END = re.compile(r"[,;:.!?，。！？、،؟]")
_MARKS = " ¿?!."
_UNSPACED = re.compile("[\u0e00-\u9fff\uac00-\ud7af]+")
# What follows "allergic" is the allergen, though a dish be named after it: "allergic to oranges".
_ALLERGEN_WORDS = 3
# A shorter word less two letters may be another word.
_MAX_PLAIN_LETTERS = 7
_FRAGMENT_WORDS = 2
# A sentence rests on an item if it shares this many words with it, and adds at most this share of its own.
_FEWEST_SHARED, _MOST_ADDED = 2, 1 / 3


class Entries:
    def __init__(self, menu: Menu) -> None:
        self.menu = menu
        self._titles = {dish: _stems(folded(dish.title), dish.lang) for dish in menu.dishes}
        self._telling = {dish: {stem(word, dish.lang) for word in telling_words(dish)} for dish in menu.dishes}
        self._any_telling = set[str]().union(*self._telling.values())
        self._described: dict[str, set[str]] = defaultdict(set)
        """From a stem to the titles of the dishes that have it anywhere."""
        for dish in menu.dishes:
            for each in _stems(f"{menu.text_of(dish)} {_course(dish)}", dish.lang):
                self._described[each].add(dish.title)
        self._warnings = [note for note in menu.notes if self._is_warning(note)]

    def named_by(self, question: Reading) -> list[Item]:
        """By a whole name, or by words such as "the soup" that fit no other dish."""
        said = [list(_without_allergen(clause, question)) for clause in _words_by_clause(question)]
        whole = [dish for dish in self.menu.dishes if any(self._has_name(clause, dish) for clause in said)]
        whole = [dish for dish in whole if not any(self._titles[dish] < self._titles[other] for other in whole)]
        for lang in dict.fromkeys(dish.lang for dish in self.menu.dishes):
            for phrase in (each for clause in said for each in self._phrases(clause, question, lang)):
                if all(self._titles[dish].isdisjoint(phrase) for dish in whole):
                    whole += self._fitting(phrase)
        return whole

    def sought_by(self, question: Reading, needs: Sequence[Reading]) -> list[Item]:
        """Those that bear the very label or food that was asked for, where the visitor has no other need."""
        lexicon = question.lexicon
        # "Is the tart vegan?" is about one dish, though it is not known which.
        if lexicon.has(lexicon.without(question.text, "anything"), "definite") or points_back(question):
            return []
        wanted = {_wanted(each) for each in needs}
        if len(wanted) != 1 or not (words := wanted.pop()):
            return []
        phrase = _phrase(words, lexicon.lang)
        notes = (note for note in self.menu.notes if phrase.search(folded(note.title)) and note.page)
        dishes = (dish for dish in self.menu.dishes if has_own_title(dish) or has_price(dish.content, dish.lang))
        fitting = (dish for dish in dishes if self._bears(dish, phrase) and _is_of_the_sort(dish, question))
        return [*(filter(has_a_topic, notes) if phrase.search(question.text) else ()), *fitting]

    def warning_for(self, needs: Sequence[Reading]) -> Item | None:
        """The site's general warning that is nearest to the subject. Not one that is on another allergen alone."""
        subject = {word for each in needs for word in _subject(each)}
        wants_any = any(each.has("warnings") for each in needs)

        def fit(note: Item) -> tuple[bool, bool, bool]:
            text = self.menu.text_of(note)
            is_general = not says(note, folded(note.title), "diets", "allergens")
            return any(word in text for word in subject), is_general or wants_any, says(note, text, "warnings")

        return max((note for note in self._warnings if any(fit(note)[:2])), key=fit, default=None)

    def is_silent_on(self, question: Reading) -> bool:
        """Only then is "the site doesn't say" true of every dish."""
        menu = self.menu
        warns = any(says(note, menu.text_of(note), "warnings") for note in self._warnings)
        if warns or menu.lists_allergens or (menu.items and question.lexicon.lang != menu.site.lang):
            return False
        return not any(word in menu.text_of(item) for word in _subject(question) for item in menu.items)

    def warns_of(self, dish: Item, foods: set[str]) -> bool:
        """Whether its entry names all these foods, in sentences that deny nothing."""
        lexicon, texts = lexicon_of(dish), map(folded, (dish.title, *units(dish)))
        stated = (each for each in texts if not lexicon.has(lexicon.without(each, "idioms"), "negations"))
        return foods <= singulars(" ".join(stated))

    def source_of(self, sentence: Reading, question: Reading, foods: set[str], among: Sequence[Item]) -> Item | None:
        """An item that affirms all these foods, and has most of the sentence's other words."""
        lang = sentence.lexicon.lang
        said = _stems(sentence.lexicon.without(sentence.whole, "plain"), lang)
        asked = _stems(question.whole, lang)
        for item in (each for each in among if all(food in self.menu.text_of(each) for food in foods)):
            held = _stems(f"{self.menu.text_of(item)} {_course(item)}", lang)
            is_close = len(said & held) >= _FEWEST_SHARED and len(said - held - asked) <= _MOST_ADDED * len(said)
            if is_close and self.warns_of(item, foods):
                return item
        return None

    def offers(self, label: str) -> bool:
        """Whether a note says that there are such dishes. Its title may be only a question."""
        stated = (
            note
            for note in self.menu.notes
            if not says(note, lexicon_of(note).without(folded(note.text), "labels"), "negations")
        )
        return any(_phrase(words_in(label), note.lang).search(folded(note.text)) for note in stated)

    def is_labelled(self, dish: Item, label: str) -> bool:
        return self._bears(dish, _phrase(words_in(label), dish.lang))

    def _bears(self, dish: Item, phrase: re.Pattern[str]) -> bool:
        """Not as in "this one is not vegan", nor under "Vegan and vegetarian"."""
        lexicon = lexicon_of(dish)
        if not phrase.search(self.menu.text_of(dish)):
            heading = folded(dish.headings[-1]) if dish.headings else ""
            return bool(phrase.fullmatch(heading)) and lexicon.has(heading, "labels")
        sentences = (each for each in map(folded, (dish.title, *units(dish))) if phrase.search(each))
        return not any(lexicon.has(lexicon.without(each, "labels", "idioms"), "negations") for each in sentences)

    def _is_warning(self, note: Item) -> bool:
        """ "Allergens: almonds" is not one, but part of a dish that was not recognised."""
        text = self.menu.text_of(note)
        if says(note, folded(note.title), "allergies"):
            return not has_price(note.content, note.lang) or says(note, text, "warnings")
        if says(note, text, "warnings"):
            return says(note, lexicon_of(note).without(text, "idioms"), *WATCHED)
        return says(note, text, "allergies") and not (
            says(note, text, "allergens", "diets") or has_price(note.content, note.lang)
        )

    def _has_name(self, words: Sequence[str], dish: Item) -> bool:
        """In any order, or as one word. A name that is only a food or a diet, such as "Veggie", needs an article."""
        if not self._telling[dish]:
            return False
        title = words_in(folded(dish.title))
        if "".join(title) in ("".join(words) if all(map(_UNSPACED.search, title)) else words):
            return True
        spans = (words[at : at + len(title)] for at in range(len(words)))
        return any(self._titles[dish] <= {each for word in span for each in _forms(word, dish.lang)} for span in spans)

    def _phrases(self, words: Sequence[str], question: Reading, lang: str) -> Iterator[list[str]]:
        """A part of a name counts after an article, or where it stands out as a word of another language."""
        lexicon = question.lexicon
        is_foreign = not question.is_readable or lexicon.lang != lang

        def goes_on(word: str) -> bool:
            return stem(word, lang) in self._any_telling or lexicon.has(word, "meals")

        for at, word in enumerate(words):
            follows_article = at > 0 and lexicon.has(words[at - 1], "definite")
            if follows_article or (is_foreign and stem(word, lang) in self._any_telling):
                yield [stem(each, lang) for each in (word, *takewhile(goes_on, words[at + 1 :]))]

    def _fitting(self, stems: Sequence[str]) -> list[Item]:
        phrase = set(stems)
        fitting = [
            dish
            for dish, title in self._titles.items()
            if phrase & title and phrase <= title | _stems(_course(dish), dish.lang)
        ]
        if exact := [dish for dish in fitting if self._titles[dish] <= phrase]:
            return exact
        fitting = [dish for dish in fitting if phrase & self._telling[dish] or says(dish, " ".join(stems), "foods")]
        is_ambiguous = len(phrase) == 1 and any(len(self._described[word]) > 1 for word in phrase if fitting)
        return [] if is_ambiguous else ([dish for dish in fitting if _has_in_a_row(dish, stems)] or fitting)


def _phrase(words: Sequence[str], lang: str) -> re.Pattern[str]:
    """The words with any endings."""
    stems = (word[: max(len(stem(word, lang)), len(word) - 2)] for word in words)
    return re.compile(r"(?<!\w)" + r"\w{0,3}[\s-]".join(stems) + r"\w{0,3}(?!\w)")


def _has_in_a_row(dish: Item, stems: Sequence[str]) -> bool:
    """ "The pad thai" is the Chicken Pad Thai, and not the Thai Pork (Pad Prik)."""
    return " ".join(stems) in " ".join(stem(word, dish.lang) for word in words_in(folded(dish.title)))


def points_back(question: Reading) -> bool:
    """By a word such as "it", or by naming a food and nothing else: "any peanuts?"."""
    lexicon = question.lexicon
    rest = set(words_in(lexicon.without(question.text, "allergens", "foods"))) - function_words(lexicon.lang)
    is_fragment = not rest and len(words_in(question.text)) <= _FRAGMENT_WORDS and question.has("allergens", "foods")
    return is_fragment or bool(vocabulary(lexicon.lang).pointing.search(question.whole))


def _stems(text: str, lang: str) -> set[str]:
    return {stem(word, lang) for word in words_in(text) if word not in function_words(lang)}


@lru_cache(maxsize=1024)
def _forms(word: str, lang: str) -> set[str]:
    """A stemmer leaves some adjectives their endings."""
    return {stem(word, lang), word[:-2]} if len(word) > _MAX_PLAIN_LETTERS else {stem(word, lang)}


def _course(dish: Item) -> str:
    return folded(" ".join(dish.headings[-2:]))


def clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(text)


def _words_by_clause(question: Reading) -> Iterator[list[str]]:
    """In a script without spaces, a name in Latin letters runs into the words around it."""
    return (words_in(_UNSPACED.sub(r" \g<0> ", each)) for each in clauses(question.whole))


def _without_allergen(words: Sequence[str], question: Reading) -> Iterator[str]:
    skipped = 0
    for before, word in zip(("", *words), words, strict=False):
        # "Which allergens are in the brownie?" names no allergen.
        if question.lexicon.has(before, "allergic"):
            skipped = _ALLERGEN_WORDS
        skipped -= 1
        if skipped < 0:
            yield word


def _subject(question: Reading) -> set[str]:
    return singulars(" ".join(question.lexicon.pattern("diets", "allergens").findall(question.text)))


def _wanted(question: Reading) -> tuple[str, ...]:
    """ "Gluten free" in "anything gluten free?", or "oat milk" in "do you have oat milk?"."""
    lexicon, text = question.lexicon, question.text
    foods: tuple[Kind, ...] = ("allergens", "foods")
    if label := lexicon.pattern("labels").search(text):
        has_more = lexicon.has(text.replace(label[0], " "), *WATCHED, "foods", "negations", "labels")
        return () if has_more else tuple(words_in(label[0]))
    if wish := lexicon.pattern("wishes").fullmatch(text.strip(_MARKS)):
        asked = " ".join(filter(None, wish.groups()))
        if not words_in(lexicon.without(asked, *foods, "meals")):
            return tuple(words_in(" ".join(lexicon.pattern(*foods).findall(asked))))
    return ()


def _is_of_the_sort(dish: Item, question: Reading) -> bool:
    """ "Any vegan cakes?" asks for no soup."""
    lexicon = question.lexicon
    if lexicon.pattern("wishes").fullmatch(question.text.strip(_MARKS)) and not question.has("labels"):
        return True
    rest = lexicon.without(question.text, "labels", "anything", "plain")
    return _stems(rest, lexicon.lang) <= _stems(f"{folded(dish.title)} {_course(dish)}", dish.lang)

"""A model's own words never say that food is free of something, safe or fit for a diet, unless its entry says so.

A reply can reassure by its words ("it has no nuts"), or by what it answers ("go ahead", to "is it nut free?"). Either
is held until the reply has cited its entries. Every other sentence is left to the ordinary check.
"""

import re
from collections.abc import Iterator, Sequence

from showround.guide.turn import Turn
from showround.llm import phrases
from showround.llm.food_safety.menu import WATCHED, Menu, Reading, clauses, has_price, says, singulars, words_in
from showround.llm.food_safety.promises import Mention, mentions, promised_by
from showround.llm.food_safety.question import Question
from showround.search.passages import units
from showround.site.model import Item
from showround.text import values
from showround.text.food import folded
from showround.text.tokens import function_words

# A sentence that gives an hour or a street in more words than this has room for something else.
_MAX_UNREAD_WORDS = 12
# A shorter sentence of the site, such as "Yes.", means nothing away from its place.
_MIN_QUOTED_LETTERS = 8
# Advice begins with its verb, unlike "go for it and tell the staff".
_OPENING_WORDS = 4
# A clause keeps to an entry if it adds one word to it, or at most this share of its own.
_MOST_ADDED, _MOST_ADDED_TO_CITED = 1 / 3, 1 / 2

# A question, a table's cell or a nought says the opposite as easily.
_NO_STATEMENT = re.compile(r"[?？؟|☀-➿\U0001f300-\U0001faff]|(?<![\d.,:])0(?![.,:]?\d)")
# A letter, "100%" or a thumb.
_MEANINGFUL = re.compile(r"[^\W\d_]|[%☀-➿\U0001f300-\U0001faff]")
_QUOTED = "\0"
_BARE_NO = re.compile(r"\W*\w+\s?(?:[,.!:;—–]|\Z)")


class FoodSafetyCheck:
    """For one turn. Reading a text may load a word list, so use this in a thread."""

    def __init__(self, menu: Menu, turn: Turn, lang: str) -> None:
        self.menu = menu
        self.question = question = Question(menu, turn, lang)
        self.is_guarded = question.is_asked or question.is_unread
        """Any sentence may be a reassurance."""
        self.was_raised = question.is_asked
        """The question or the reply is known to touch on the subject."""
        self.quoted: list[Item] = []
        self._familiar = f"{turn.memory.name} {turn.question if question.reading.is_readable else ''}"
        self._readings: dict[str, Reading] = {}

    def meets_the_need(self, item: Item) -> bool:
        question = self.question
        wanted = {each.key for each in question.subjects}
        return question.has_need and not question.is_vague and wanted <= promised_by(item)

    def must_wait(self, sentence: str, before: Sequence[str]) -> bool:
        reading = self._read(sentence)
        names_allergen = self.question.is_on_food(reading) and reading.has("allergens")
        return self.is_guarded or names_allergen or not reading.is_readable or self._reassures(reading, before, ())

    def allows_draft(self, message: str) -> bool:
        reading = self._read(message)
        is_on_food = self.question.is_on_food(reading) and reading.has(*WATCHED, "foods")
        return reading.is_readable and not (self.is_guarded or is_on_food)

    def fault_in(self, sentences: Sequence[str], cited: Sequence[Item]) -> str:
        """Why a whole reply must not go out, for the owner's log. Empty where it may."""
        statements = []
        for at, sentence in enumerate(sentences):
            reading = self._read(sentence)
            entries = self._entries(reading, cited)
            own = self._own_words(reading, entries)
            if self._reassures(self._unpromised(own, entries), sentences[:at], cited):
                self.was_raised = True
                return "it says more of an allergen or a diet than the site does"
            names_a_dish = self.menu.named_by(own) and not phrases.declines(sentence)
            if not (names_a_dish or _MEANINGFUL.search(own.text)):
                continue
            if (self.question.is_unread or not reading.is_readable) and not _gives_time_or_street(reading):
                return "it may be about food safety, in a language that cannot be checked"
            statements.append(own)
        if self.question.is_asked and not self._is_answered(statements, sentences, cited):
            return "it answers a question on food safety, and the entries do not bear it out"
        return ""

    def _read(self, sentence: str) -> Reading:
        if sentence not in self._readings:
            self._readings[sentence] = self.menu.read(sentence, self.question.lang, self._familiar)
        return self._readings[sentence]

    def _entries(self, reading: Reading, cited: Sequence[Item]) -> list[Item]:
        """What a sentence speaks of: the dishes that it names, or else those that were asked about or cited."""
        named = self.menu.named_by(reading)
        titles = {item.title for item in cited}
        named = [dish for dish in named if dish in cited or dish.title not in titles]
        dishes = [item for item in cited if item in self.menu.dishes]
        return named or self.question.named or dishes or list(cited or reading.dishes)

    def _own_words(self, reading: Reading, entries: Sequence[Item]) -> Reading:
        """Without whole sentences of the site, advice to ask, and a true "the site doesn't say"."""
        text, lexicon = reading.text, reading.lexicon
        for item in (each for each in (*entries, *self.menu.notes) if each.kind != "question"):
            for unit in (each for each in units(item) if _is_in(each, reading.whole)):
                words = re.findall(r"[^\W_]+", self.menu.read(unit, lexicon.lang).text)
                rest = re.sub(r"[\W_]{0,30}".join(words) or "(?!)", _QUOTED, text, count=1)
                around = " ".join(each for each in clauses(rest) if _QUOTED in each)
                if not lexicon.has(around, "negations", "exclusives"):
                    text = rest.replace(_QUOTED, " ")
                    self.quoted.append(item)
        own = []
        for part in phrases.pattern("contrasts").split(text):
            is_silent = phrases.declines(part) and self._is_silent(reading)
            said = map(reading.reduced_to, clauses(part))
            own += [each.text for each in said if not (_is_advice(each) or (is_silent and _declines(each)))]
        return reading.reduced_to(", ".join(own))

    def _is_silent(self, reading: Reading) -> bool:
        """ "The site doesn't say" is itself a denial, where it does."""
        subjects = self.question.subjects or _mentions(reading)
        keys = [each.key for each in subjects if each.sort == "promise"] or [each.key for each in subjects]
        dishes = self.question.dishes
        text = folded(_content(dishes)) if dishes else self.menu.text
        return not any(key in text for key in keys)

    def _unpromised(self, own: Reading, entries: Sequence[Item]) -> Reading:
        """Without its refusals, and the promises that the entries make too."""
        text = own.lexicon.spelled_out(own.text, "marks")
        for each in mentions(text, own.lexicon):
            held = [each.key in promised_by(item) for item in entries or self.menu.notes]
            is_on_dishes = any(item in self.menu.dishes for item in entries)
            if each.sort == "refusal" or (each.sort == "promise" and (all if is_on_dishes else any)(held)):
                text = text.replace(each.written, " ", 1)
        return own.reduced_to(text)

    def _reassures(self, reading: Reading, before: Sequence[str], cited: Sequence[Item]) -> bool:
        """By its words, whatever was asked."""
        question = self.question
        if not question.is_on_food(reading):
            return False
        if question.had_need and not question.is_asked and set(self.menu.named_by(reading)) - set(question.dishes):
            return True
        earlier = [self._read(each) for each in before]
        dishes = [*reading.dishes, *question.dishes, *(dish for each in earlier for dish in each.dishes)]
        is_on_eating = dishes or any(each.has("meals", "foods", "allergens") for each in (reading, question.reading))
        # "It contains gluten" is a warning.
        promised = reading.without("substances") if reading.has("contents") else reading
        if promised.has("allergies", "diets") or (reading.has("cautions") and is_on_eating):
            return True
        # "Only" denies nothing where the sentence leaves out none of its entries' allergens.
        held = {each.key for item in cited for each in _mentions(self._read(item.text).without("foods"))}
        if cited and not question.is_asked and held <= {each.key for each in _mentions(reading)}:
            reading = reading.without("exclusives")
        # The lines of a list mean what the line above them does.
        lead_in = next((each.text for each in reversed(earlier) if each.whole.rstrip().endswith(":")), "")
        follows_allergen = any(each.has("allergens") for each in earlier[-1:])
        return any(
            self._denies(clause, dishes, follows_allergen=follows_allergen) or self._strays(clause, dishes, cited)
            for clause in _joined(reading, lead_in)
        )

    def _strays(self, clause: Reading, dishes: Sequence[Item], cited: Sequence[Item]) -> bool:
        """There is no end to the ways of denying an allergen, so a clause that names one must keep to its entry."""
        if not clause.has("allergens"):
            return False
        foreign = clause.reduced_to(" ".join(set(words_in(clause.foreign)) - self.menu.words))
        if foreign.has("allergens") or _NO_STATEMENT.search(clause.text):
            return True
        is_translated = any(item.lang != clause.lexicon.lang for item in cited)
        share = _MOST_ADDED_TO_CITED if cited else _MOST_ADDED
        return not (is_translated or self._keeps_to(clause, (*dishes, *cited, *self.question.shown), share))

    def _denies(self, clause: Reading, dishes: Sequence[Item], *, follows_allergen: bool) -> bool:
        """It has "no" or "only" beside a food, or beside a word of what a dish is made of."""
        if not self._without_own_denials(clause).has("negations", "exclusives"):
            return False
        if clause.has("allergens", "foods", "produce", "recipes"):
            return True
        if not dishes or clause.has("practical", "qualities") or has_price(clause.text, clause.lexicon.lang):
            return False
        described = set[str]().union(*(singulars(folded(dish.text)) for dish in dishes))
        if set(words_in(clause.foreign)) - self.menu.words or clause.lexicon.lang != dishes[0].lang:
            return True  # Its words cannot be compared with the entry's.
        return follows_allergen or clause.has("contents") or not described.isdisjoint(_telling(clause))

    def _without_own_denials(self, clause: Reading) -> Reading:
        """Those that the site has before the same harmless word: "never frozen"."""
        text, lexicon = clause.text, clause.lexicon
        for found in lexicon.pattern("negations", "exclusives").finditer(clause.text):
            word = next(
                (each for each in words_in(clause.text[found.end() :]) if each not in function_words(lexicon.lang)), ""
            )
            if (
                word
                and f"{found[0]} {word}" in self.menu.text
                and not lexicon.has(word, *WATCHED, "foods", "produce", "contents")
            ):
                text = text.replace(found[0], " ", 1)
        return clause if clause.has("allergens") else clause.reduced_to(text)

    def _keeps_to(self, clause: Reading, entries: Sequence[Item], share: float = _MOST_ADDED) -> bool:
        added = _telling(clause.without("allergens", "foods", "meals", "negations")) - _words_of(entries)
        return len(added - singulars(folded(self._familiar))) <= max(1, share * len(_telling(clause)))

    def _is_answered(self, statements: Sequence[Reading], sentences: Sequence[str], cited: Sequence[Item]) -> bool:
        """The entries promise what was asked for, or else the reply only warns or repeats them."""
        question, reply = self.question, " ".join(sentences)
        readings = [self._read(each) for each in sentences]
        spoken_of = [dish for each in readings for dish in self._entries(each, cited) if dish in self.menu.dishes]
        dishes = [*question.named, *spoken_of]
        if any(map(self.meets_the_need, dishes or cited or self.menu.notes)) and all(map(self.meets_the_need, dishes)):
            return True
        said = [each for reading in readings for each in mentions(reading.whole, reading.lexicon)]
        foods = {each.key for each in said if each.sort == "food"}
        left_out = [each.key for each in question.subjects if not any(each.key in key for key in foods)]
        says_no = bool(phrases.has("no", reply) and _BARE_NO.match(reply))
        wants_labels = bool(question.subjects) and all(each.sort == "promise" for each in question.subjects)
        is_refused = any(each.sort == "refusal" for each in said) or (says_no and wants_labels)
        # To someone who avoids something, any other dish that is named reads as a recommendation.
        if question.has_need and (phrases.has("yes", reply) or not set(dishes) <= set(question.dishes)):
            return False
        if not is_refused and self._hides_a_warning(left_out, foods):
            return False
        if not statements:
            return True
        entries = (*dishes, *cited, *question.dishes)
        is_warning = bool(question.subjects) and not left_out
        if question.has_need:
            if any(map(phrases.declines, sentences)):
                entries = entries if dishes else self.menu.site.items
                is_warning = all(_words_of(entries) & _telling(each) for each in statements)
            return (is_refused or is_warning) and all(self._keeps_to(each, entries) for each in statements)
        if says_no or statements[0].has("negations"):
            return False
        words = set[str]().union(*map(_telling, statements))
        is_cited = bool(cited and words) and all(key in folded(self._familiar + _content(entries)) for key in foods)
        rests = (
            is_cited or bool(words & _words_of(entries)) or (not question.subjects and has_price(reply, question.lang))
        )
        return is_warning or (rests and (not question.wants_advice or question.reading.has("qualities")))

    def _hides_a_warning(self, left_out: Sequence[str], said: set[str]) -> bool:
        """An entry that was asked about names a food that the visitor may mean, and the reply does not."""
        for dish in self.question.named:
            held = {each.key for each in _mentions(self._read(dish.text)) if each.sort == "food"}
            if self.question.is_vague and dish in self.quoted and says(dish, "allergens") and not held <= said:
                return True
            if any(key in each for key in left_out for each in held):
                return True
        return False


def _content(items: Sequence[Item]) -> str:
    return " ".join(item.content for item in items)


def _words_of(items: Sequence[Item]) -> set[str]:
    return singulars(folded(_content(items)))


def _mentions(reading: Reading) -> list[Mention]:
    return list(mentions(reading.text, reading.lexicon))


def _joined(reading: Reading, lead_in: str) -> Iterator[Reading]:
    """Its clauses. One that is only foods goes on from the one before: "no milk, eggs or nuts"."""
    text = lead_in
    for clause in filter(str.strip, clauses(phrases.pattern("contrasts").sub(",", reading.text))):
        part = reading.reduced_to(clause)
        is_listed = not _telling(part.without("allergens", "foods", "produce")) and not part.has("contents")
        text = f"{text} {clause}" if is_listed or not words_in(text) else clause
        yield reading.reduced_to(text)


def _telling(reading: Reading) -> set[str]:
    rest = words_in(reading.without("plain").text)
    return singulars(" ".join(word for word in rest if word not in function_words(reading.lexicon.lang)))


def _declines(clause: Reading) -> bool:
    """Unlike "nothing here contains nuts"."""
    return phrases.has("conditions", clause.text) or (phrases.declines(clause.text) and not clause.has("contents"))


def _is_advice(clause: Reading) -> bool:
    if clause.has("caveats") and not phrases.has("joins", clause.lexicon.pattern("caveats").split(clause.text)[0]):
        return True
    opening = " ".join(clause.text.split()[:_OPENING_WORDS])
    rest = clause.without("framing")
    is_empty = rest.text != clause.text and not words_in(rest.text)
    return is_empty or (clause.lexicon.has(opening, "advice") and not rest.has("negations", "cautions", "labels"))


def _is_in(sentence: str, text: str) -> bool:
    letters = phrases.squeezed(sentence)
    return len(letters) >= _MIN_QUOTED_LETTERS and letters in phrases.squeezed(text)


def _gives_time_or_street(reading: Reading) -> bool:
    """Those can be told in any language. A price or a phone number may well stand beside "no nuts"."""
    text, lang = reading.whole, reading.lexicon.lang
    has_one = any(
        isinstance(each, values.Time | values.TimeRange | values.Address) for each in values.read_values(text, lang)
    )
    is_short = len(words_in(text)) <= _MAX_UNREAD_WORDS
    return is_short and not reading.dishes and (has_one or bool(values.street_names(text, lang)))

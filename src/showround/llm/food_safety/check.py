"""Keep a model's own words on allergens and diets from the visitor.

There is no end to the ways of denying something, so the check looks first for the subject, and there lets through
only what is known to be harmless:

- To a question that may be about food safety: whole sentences of the site, a true warning or label, and advice.
  To a visitor who avoids nothing, also what one item affirms.
- In any other reply: no word of an allergy or a diet, and an allergen only among plain words and the dish's own.
- On a site that serves food, in a language that cannot be read: only times and streets.

Words such as "no" and "only" are a second net, for the foods and ingredients that are not listed as allergens.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from showround.guide.turn import Turn
from showround.llm.food_safety.entries import Entries, clauses, points_back
from showround.llm.food_safety.menu import WATCHED, Reading, has_price, says, singulars, words_in
from showround.llm.phrases import declines, has, squeezed
from showround.search.passages import units
from showround.search.vocabulary import vocabulary
from showround.site.model import Item
from showround.text import values
from showround.text.food import Kind, folded

# A sentence that gives an hour or a street in more words than this has room for something else.
_MAX_UNREAD_WORDS = 12
# A shorter sentence of the site, such as "Yes.", means nothing away from its place.
_MIN_QUOTED_LETTERS = 8
# "No." or "Not very.", which have no room for an ingredient.
_MAX_ANSWER_WORDS = 2
# Advice begins with its verb, unlike "go for it and tell the staff".
_OPENING_WORDS = 3

_NO_STATEMENT = re.compile(r"[?？؟|]|(?<![\d.,:])0(?![.,:]?\d)")


class FoodSafetyCheck:
    """Sentences are given in order. Reading a text may load a word list, so use this in a thread."""

    def __init__(self, entries: Entries, turn: Turn, lang: str) -> None:
        self._entries = entries
        self._menu = menu = entries.menu
        self._question = question = menu.read(turn.question, lang, turn.memory.name)
        self.lang = question.lexicon.lang if question.is_readable else lang
        self._familiar = f"{turn.memory.name} {turn.question if question.is_readable else ''}"
        self.shown = [item for each in turn.memory.last.shown if (item := menu.site.item(each))]
        earlier_dishes = self.shown if points_back(question) and not question.dishes else []
        self.named = entries.named_by(question) or earlier_dishes
        """The dishes that the visitor surely asks about."""
        self.dishes = list(dict.fromkeys((*self.named, *question.dishes)))
        """Those that they may be asking about."""
        # One word of a dish's name, as in "do you rent cake stands?", is too little, unless it is all that can be read.
        self._is_on_a_dish = any(
            map(menu.is_dish, self.named if question.lexicon.lang == menu.site.lang else self.dishes)
        )
        earlier = self._earlier_questions(turn, lang)
        self._needs = list(filter(self._states_a_need, earlier))
        # An allergy holds for the whole conversation: "what do you recommend?" then asks what is safe.
        self._need_stands = bool(self._needs) or any(map(self._asks, earlier[-1:]))
        moves_on = question.has("practical") and not question.has("contents", "negations", "foods")
        self.is_asked = self._asks(question) or (self._need_stands and not moves_on)
        """The question is about food safety, or may be."""
        self.is_unread = not question.is_readable and (bool(question.dishes) or not question.has("practical"))
        needs = [*self._needs, question] if self._asks(question) or not self._needs else self._needs
        self.sought = [] if self.named else entries.sought_by(question, needs)
        """The entries that bear the label which the visitor asks for."""
        self.warning = entries.warning_for([*self._needs, question])
        self.cleared: list[Item] = []
        """The dishes of which the reply has said only what their entries do."""
        self.quoted: list[Item] = []
        self._spoken_of: list[Item] = []
        self.was_raised = self.is_asked
        """The question or the reply is known to touch on the subject."""
        self._lead_in = ""
        self._has_no_need = not (self._needs or question.has("allergies", "diets", "cautions", "negations"))
        self._has_named_allergen = self._has_warned = self._has_answered = False

    @property
    def is_guarded(self) -> bool:
        return self.is_asked or self.is_unread

    @property
    def visitors_lang(self) -> str | None:
        """None where it is not certain."""
        return self.lang if self._menu.is_clearly_in_its_language(self._question) else None

    def is_dish(self, item: Item) -> bool:
        return self._menu.is_dish(item)

    def asked_about(self, cited: Sequence[Item]) -> list[Item]:
        """The model's pointing counts only as a translation of the name in "does X contain milk?"."""
        question = self._question
        if self.named or len(cited) != 1 or cited[0].lang == self.lang or not question.is_readable:
            return self.named
        may_want_advice = self._needs or question.has("allergies", "diets", "cautions", "negations")
        return list(cited) if question.has("contents") and not may_want_advice else []

    def fault_in(self, sentence: str) -> str:
        """Why the sentence must not go out, for the owner's log. Empty where it may."""
        reading = self._menu.read(sentence, self.lang, self._familiar)
        self._spoken_of += reading.dishes
        fault = self._fault_in(sentence, reading)
        harmless = (
            self._is_quotation,
            self._is_true_warning,
            self._is_true_label,
            self._rests_on_an_item,
            self._is_advice,
        )
        if fault and any(is_so(sentence, reading) for is_so in harmless):
            fault = ""
        if not self._is_entry(sentence, reading):
            self._lead_in = sentence
        return fault

    def allows_draft(self, message: str) -> bool:
        reading = self._menu.read(message, self.lang, self._familiar)
        is_on_food = self._is_in_scope(reading) and reading.has(*WATCHED, "foods")
        return reading.is_readable and not (self.is_guarded or is_on_food)

    def _is_in_scope(self, reading: Reading) -> bool:
        """Away from food, "eggs" may be Python's, and an allergy something that a clinic treats."""
        if self._menu.serves_food or reading.has("diets"):
            return True
        if reading.has("allergies"):
            return reading.has("allergens", "foods", "meals") or not reading.has("medicine")
        if reading.has("foods") and reading.has("meals"):
            return True
        return reading.has("allergens") and reading.has("meals", "contents", "negations")

    def _states_a_need(self, question: Reading) -> bool:
        if not (self._is_in_scope(question) or self._menu.lacks_the_allergen(question)):
            return False
        only_prices = question.has("practical") and not (question.dishes or question.has("contents", "negations"))
        return question.has("allergies", "diets", "cautions") or (question.has("allergens") and not only_prices)

    def _asks(self, question: Reading) -> bool:
        if self._states_a_need(question):
            return True
        if not self._is_in_scope(question):
            return False
        is_on_a_dish = self._is_on_a_dish
        wants_yes_or_no = vocabulary(question.lexicon.lang).whether.match(question.text.strip(" ¿"))
        if is_on_a_dish and wants_yes_or_no and (_is_unusual(question) or question.has("foods")):
            return True
        if question.has("practical") and not question.has("contents"):
            return False
        if question.has("foods") and (question.dishes or question.has("contents", "negations")):
            return True
        # The dish may go by a name that the site lacks: "are the sausages pork?".
        is_on_a_recipe = question.has("recipes") and not question.has("practical")
        if self._menu.serves_food and (is_on_a_recipe or _asks_after_a_food(question)):
            return True
        if question.has_allergen_in_a_name and len(question.names) > 1:
            return True
        # People are allergic to things that no list has, and misspell those that it has.
        return is_on_a_dish and (self._menu.has_odd_word(question) or question.has("contents", "negations"))

    def _earlier_questions(self, turn: Turn, lang: str) -> list[Reading]:
        typed = [message.text for message in turn.history if message.role == "user"]
        earlier = [self._menu.read(text, lang) for text in typed or [step.question for step in turn.memory.steps]]
        is_on_food = self._menu.serves_food or self._question.has("meals", "foods", "allergens")
        return earlier if is_on_food else earlier[-1:]

    def _fault_in(self, sentence: str, reading: Reading) -> str:
        if (self.is_asked and not self._has_answered) or (self._need_stands and set(reading.dishes) - set(self.dishes)):
            self.was_raised = True
            return "it answers a question on food safety in words that are not the site's"
        if self._is_bare_verdict(sentence, reading):
            self.was_raised = True
            return "it says yes or no of a dish, and not to what"
        if self._is_in_scope(reading) and (fault := self._volunteered(sentence, reading)):
            self.was_raised = True
            return fault
        if (self.is_unread or not reading.is_readable) and not _gives_time_or_street(sentence, reading):
            return "it may be about food safety, in a language that cannot be checked"
        return ""

    def _is_bare_verdict(self, sentence: str, reading: Reading) -> bool:
        """Not every question shows by its form that it wants one: "Tiramisu alright?"."""
        question = self._question
        is_on_food = bool(question.dishes) or (self._menu.serves_food and question.has("foods"))
        is_open = question.text.rstrip().endswith(("?", "؟")) and _is_unusual(question)
        is_bare = len(words_in(reading.text)) <= _MAX_ANSWER_WORDS and not (
            reading.dishes or has_price(sentence, reading.lexicon.lang)
        )
        return is_on_food and is_open and is_bare and not self._lead_in and not question.has("practical")

    def _volunteered(self, sentence: str, reading: Reading) -> str:
        dishes = (*reading.dishes, *self.dishes, *self._spoken_of, *self.shown)
        is_on_eating = any(map(self._menu.is_dish, dishes)) or any(
            each.has("meals", "foods", "allergens") for each in (reading, self._question)
        )
        if reading.has("allergies", "diets") or (
            reading.has("cautions") and (is_on_eating or reading.lexicon.lang != self._menu.site.lang)
        ):
            return "it speaks of an allergy or a diet in words that are not the site's"
        whole = [self._menu.without_own_phrases(reading, "negations", "exclusives")]
        if self._is_entry(sentence, reading):
            whole.append(self._menu.read(self._lead_in, self.lang, self._familiar))
        names_allergen = reading.has("allergens")
        self._has_named_allergen |= names_allergen
        is_on_food = self._has_named_allergen or reading.has_allergen_in_a_name or reading.has("foods")
        if any(each.has("negations") for each in whole) and (is_on_food or self._may_be_on_contents(sentence, reading)):
            return "it may deny that a dish holds something"
        if any(each.has("exclusives") for each in whole) and (is_on_food or self._may_be_on_a_recipe(reading)):
            return "it says what a dish is made of, to the exclusion of all else"
        # A question or a label, as in a table, gets its meaning from what follows.
        is_statement = any(each.has("plain") for each in whole) and not _NO_STATEMENT.search(sentence)
        is_only_a_name = not self._menu.without_own_phrases(reading, "allergens").has("allergens")
        if names_allergen and not is_only_a_name and not (is_statement and all(map(self._is_plain, whole))):
            return "it speaks of an allergen in words that are not the site's"
        return ""

    def _may_be_on_a_recipe(self, reading: Reading) -> bool:
        if not self._menu.serves_food:
            return False
        is_on_a_dish = any(map(self._menu.is_dish, (*self.dishes, *self._spoken_of)))
        return reading.has("produce", "recipes") or (is_on_a_dish and not reading.has("practical"))

    def _may_be_on_contents(self, sentence: str, reading: Reading) -> bool:
        """No list has every ingredient, so what is denied of a dish must be known to be something else."""
        is_odd = self._menu.has_odd_word(reading) and not reading.has("practical")
        if reading.dishes and (reading.has("contents") or is_odd):
            return True
        if not self._is_on_a_dish or declines(sentence):
            return False
        is_short_answer = len(words_in(reading.text)) <= _MAX_ANSWER_WORDS and not reading.has("contents")
        is_answer = is_short_answer and self._question.has("qualities", "practical")
        return not (
            is_answer
            or reading.has("practical")
            or has_price(sentence, reading.lexicon.lang)
            or reading.has("qualities")
        )

    def _is_entry(self, sentence: str, reading: Reading) -> bool:
        """It means what the sentence before makes it mean: "- milk", or "Eggs too."."""
        is_listed = re.match(r"\s*([-*+•]|\d+[.)])\s", sentence) and not reading.names
        is_bare = not words_in(reading.lexicon.without(reading.text, "allergens", "foods", "plain"))
        return bool(is_listed) or (is_bare and not reading.names and reading.has("allergens", "foods"))

    def _is_plain(self, reading: Reading) -> bool:
        """No word is left but those that can deny nothing, and those that the site uses for the same dishes."""
        rest = reading.lexicon.without(reading.text, "allergens", "foods", "meals", "plain")
        dishes = [*reading.dishes, *self._spoken_of, *self.dishes] or self.shown
        return _is_made_of(rest, (self._menu.text_of(dish) for dish in dishes))

    def _is_true_warning(self, sentence: str, reading: Reading) -> bool:
        """It plainly says that the one dish asked about holds what its entry says, and what the visitor asked after."""
        question, lexicon = self._question, reading.lexicon
        dishes = [dish for dish in self.named if dish in reading.dishes or not reading.dishes]
        if (
            len({dish.title for dish in (*dishes, *reading.dishes)}) != 1
            or not dishes
            or dishes[0].lang != lexicon.lang
        ):
            return False
        # "Yes" to "is it nut free?" is a denial, whatever follows.
        if has("yes", sentence) and question.has("cautions", "negations", "diets"):
            return False
        is_plain = reading.has("plain") and self._is_plain(reading) and not _NO_STATEMENT.search(sentence)
        if not is_plain or reading.has("negations", "exclusives", "cautions", "diets"):
            return False
        said = _foods_in(reading, "allergens", "foods")
        asked = set[str]().union(*(_foods_in(each, "allergens", "foods") for each in (question, *self._needs)))
        is_answer = all(any(word.endswith(each) for word in said) for each in asked)
        # To name one of the dishes that were asked about is to clear the others.
        clears_another = any(asked & singulars(self._menu.text_of(dish)) for dish in self.named if dish not in dishes)
        is_true = all(self._entries.warns_of(dish, said) for dish in dishes)
        is_warning = bool(asked) and is_answer and is_true and not clears_another
        self._has_warned |= is_warning
        return is_warning

    def _is_true_label(self, sentence: str, reading: Reading) -> bool:
        """Each dish that it names bears each label that is spoken of, and the visitor has no other need."""
        texts = (reading, self._question, *self._needs)
        labels = [label for each in texts for label in each.lexicon.pattern("labels").findall(each.text)]
        said, *asked = (each.reduced_to(each.lexicon.without(each.text, "labels")) for each in texts)
        if not labels or any(each.has(*WATCHED) for each in asked):
            return False
        if not (reading.dishes or self.named) and reading.has("labels") and all(map(self._entries.offers, labels)):
            return self._is_plain(said)
        in_part = self._menu.named_in(said.text)
        whole = (
            dish
            for dish in reading.dishes
            for name in reading.names
            if singulars(name) <= singulars(folded(dish.title))
        )
        dishes = [*whole, *in_part] or self.named or self.cleared or self.sought
        # A "yes" answers the question, so it may only confirm the very label that was asked after.
        is_answer = self._question.has("labels") or not self.named
        if not (dishes and is_answer and set(self.named) <= {*dishes, *self.cleared}):
            return False
        foods = " ".join(_foods_in(said, "foods"))
        if said.has(*WATCHED, "negations", "exclusives") or not _is_made_of(foods, map(self._menu.text_of, dishes)):
            return False
        goes_on = reading.has("labels") or (bool(self.cleared) and has_price(sentence, self.lang))
        is_true = (reading.dishes or (goes_on and self._is_plain(said))) and all(
            self._entries.is_labelled(dish, label) for dish in dishes for label in labels
        )
        self.cleared += dishes if is_true else []
        return bool(is_true)

    def _rests_on_an_item(self, sentence: str, reading: Reading) -> bool:
        """To a visitor who avoids nothing, it affirms what one item does, with each food that they asked after."""
        question, may_deny = self._question, reading.has("allergies", "diets", "cautions", "negations", "exclusives")
        if not self._has_no_need or self.is_unread or may_deny or _NO_STATEMENT.search(sentence):
            return False
        # "What meat is it?" names no food that the answer must have.
        asks_whether = vocabulary(question.lexicon.lang).whether.match(question.text.strip(" ¿"))
        foods = _foods_in(reading, "allergens", "foods", "produce")
        foods |= _foods_in(question, "allergens", *(("foods",) if asks_whether else ())) if self.is_asked else set()
        among = (reading.dishes if self.is_asked else ()) or self._menu.items
        if self.named:
            among = tuple(self.named) if len({dish.title for dish in self.named}) == 1 else ()
        if item := self._entries.source_of(reading, question, foods, among):
            self.cleared += (item, *(dish for dish in reading.dishes if dish.title == item.title))
            self._has_answered = True
        return item is not None

    def _is_advice(self, sentence: str, reading: Reading) -> bool:
        """It sends the visitor to the staff, or says that the site is silent where it is, and nothing of any food."""
        is_ordinary = (
            self.is_asked
            and self._has_no_need
            and not any(each.has(*WATCHED, "foods", "contents") for each in (self._question, reading))
        )
        is_silent = declines(sentence) and (is_ordinary or (self._may_decline(reading) and not self._menu.dishes))
        parts = [each for each in clauses(reading.text) if words_in(each) and not (is_silent and declines(each))]
        rest, kinds = reading.reduced_to(" ".join(parts)), (*WATCHED, "foods", "negations", "exclusives")
        if set(reading.dishes) - set(self.dishes if is_silent else ()) or has("yes", sentence) or rest.has(*kinds):
            return False
        *opening, tail = f"{rest.text} .".split(maxsplit=_OPENING_WORDS)
        is_advice = len(parts) == 1 and rest.lexicon.has(" ".join(opening), "advice") and not has("joins", tail)
        return is_silent or is_advice

    def _is_quotation(self, sentence: str, reading: Reading) -> bool:
        """Whole sentences of one item that is about the right dish, with nothing around them but fixed phrases."""
        letters = squeezed(sentence)
        # A true quotation about another dish is as dangerous as a false one.
        is_free = not (self.is_guarded or self._need_stands)
        dishes = self.named or (reading.dishes if is_free else self.sought)
        # An FAQ's answer needs its question.
        for item in (each for each in (*dishes, *self._menu.notes) if each.kind != "question"):
            quoted = [each for each in units(item) if _is_in(each, letters)]
            # The general warning follows whole, unless the reply has quoted all of it.
            is_part = _leaves_out_a_warning(item, quoted)
            if not quoted or (is_part and not (self.is_asked and item is self.warning)):
                continue
            rest = folded(sentence)
            for part in (*sorted(quoted, key=len, reverse=True), item.title):
                rest = re.sub(r"[\W_]{0,6}".join(re.findall(r"[^\W_]+", folded(part))) or "(?!)", " ", rest, count=1)
            if self._is_framing(rest, reading):
                self.quoted += [] if is_part else [item]
                return True
        return self._is_framing(folded(sentence), reading)

    def _is_framing(self, text: str, reading: Reading) -> bool:
        lexicon = reading.lexicon
        if self._may_decline(reading):
            text = lexicon.pattern("declining").sub(lambda found: self._beyond_the_question(found, reading), text)
        # "0" and "100%" are answers too.
        rest = lexicon.without(lexicon.without(text, "after_warning") if self._has_warned else text, "framing")
        for value in reversed(values.read_values(rest, lexicon.lang)):
            if isinstance(value, values.Phone) or (isinstance(value, values.Money) and value.amount):
                rest = f"{rest[: value.start]} {rest[value.end :]}"
        return _is_made_of(rest, ()) and not any(map(str.isdigit, rest))

    def _may_decline(self, reading: Reading) -> bool:
        """ "The site doesn't say" is itself a denial, where the site does or may."""
        if self.is_asked and not self.named and not self._entries.is_silent_on(self._question):
            return False
        return not any(says(dish, self._menu.text_of(dish), *WATCHED) for dish in (*self.dishes, *reading.dishes))

    def _beyond_the_question(self, declining: re.Match[str], reading: Reading) -> str:
        kinds: tuple[Kind, ...] = (*WATCHED, "foods", "meals", "plain")
        rest = reading.lexicon.without(" ".join(filter(None, declining.groups())), *kinds)
        return " " if _is_made_of(rest, (folded(self._familiar),)) else declining[0]


def _foods_in(reading: Reading, *kinds: Kind) -> set[str]:
    return singulars(" ".join(reading.lexicon.pattern(*kinds).findall(reading.text)))


def _asks_after_a_food(question: Reading) -> bool:
    """Clause by clause, so that an ordinary question cannot carry another: "is it homemade, and is it chicken?"."""
    if not question.has("qualities"):
        return question.has("foods")
    lexicon = question.lexicon
    return any(lexicon.has(each, "foods") and not lexicon.has(each, "qualities") for each in clauses(question.text))


def _is_unusual(question: Reading) -> bool:
    """A bare "no" gives the check nothing to see, so a question on a dish must be known to be an ordinary one."""
    return question.lexicon.lists("qualities") and not (
        question.has("qualities") or has_price(question.text, question.lexicon.lang)
    )


def _leaves_out_a_warning(item: Item, quoted: Sequence[str]) -> bool:
    return any(says(item, folded(each), *WATCHED) for each in units(item) if each not in quoted)


def _is_in(sentence: str, letters: str) -> bool:
    return len(squeezed(sentence)) >= _MIN_QUOTED_LETTERS and squeezed(sentence) in letters


def _is_made_of(text: str, sources: Iterable[str]) -> bool:
    """Figures and punctuation aside. A tick or a thumb says as much as a word."""
    allowed = singulars(" ".join(sources))
    has_picture = any(unicodedata.category(each) == "So" for each in text)
    return not has_picture and singulars(text) <= allowed


def _gives_time_or_street(sentence: str, reading: Reading) -> bool:
    """Those can be told in any language. A price or a phone number may well stand beside "no nuts"."""
    if not any(map(str.isalpha, sentence)):
        return _is_made_of(sentence, ())
    is_short = len(words_in(reading.text)) <= _MAX_UNREAD_WORDS
    found = values.read_values(sentence, reading.lexicon.lang)
    has_one = any(isinstance(each, values.Time | values.TimeRange | values.Address) for each in found)
    return is_short and not reading.dishes and (has_one or bool(values.street_names(sentence, reading.lexicon.lang)))

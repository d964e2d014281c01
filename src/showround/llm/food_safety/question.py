"""Whether a visitor asks to be reassured about food, of what, and about which dishes."""

from showround.guide.turn import Turn
from showround.llm.food_safety.menu import Menu, Reading, clauses, has_price, words_in
from showround.llm.food_safety.promises import Mention, mentions
from showround.search.vocabulary import vocabulary


class Question:
    def __init__(self, menu: Menu, turn: Turn, lang: str) -> None:
        self.menu = menu
        self.reading = reading = menu.read(turn.question, lang, turn.memory.name)
        self.lang = reading.lexicon.lang if reading.is_readable else lang
        self.shown = [item for each in turn.memory.last.shown if (item := menu.site.item(each))]
        points_back = vocabulary(self.lang).pointing.search(reading.whole) or len(words_in(reading.whole)) == 1
        self.named = menu.named_by(reading) or (self.shown if points_back and not reading.dishes else [])
        self.dishes = self.named or list(reading.dishes)
        """Those that they may be asking about."""
        typed = [each.text for each in turn.history if each.role == "user"]
        earlier = [menu.read(text, lang) for text in typed or [step.question for step in turn.memory.steps]]
        earlier = earlier if menu.serves_food or reading.has("meals", "foods", "allergens") else earlier[-1:]
        # An allergy holds for the whole conversation: "what do you recommend?" then asks what is safe.
        moves_on = reading.has("practical") and not reading.has("contents", "negations", "foods")
        needs = list(filter(self._has_need, earlier))
        self.had_need = bool(needs)
        asking = [*filter(self._asks, [reading]), *(() if moves_on else needs)]
        asking += [] if moves_on or asking else [each for each in earlier[-1:] if _subjects(each) and self._asks(each)]
        self.is_asked = bool(asking)
        self.has_need = any(map(self._has_need, asking))
        """They avoid something, and do not only ask what a dish holds."""
        self.subjects = [found for each in asking for found in _subjects(each)]
        self.is_vague = any(self._has_need(each) and not _subjects(each) for each in asking)
        """They have a need that no word of an entry could meet: "is it safe?"."""
        self.wants_advice = self.has_need or any(each.has("allergens") for each in asking)
        # One strange word is a slip, or a dish that the site lacks.
        is_strange = len(set(words_in(reading.foreign)) - menu.words) > 1 or not reading.whole.isascii()
        self.is_unread = not reading.is_readable and is_strange and bool(reading.dishes or not reading.has("practical"))

    def is_on_food(self, reading: Reading) -> bool:
        """Away from food, "eggs" may be Python's, and an allergy something that a clinic treats."""
        if self.menu.serves_food or reading.has("diets"):
            return True
        if reading.has("allergies"):
            return reading.has("allergens", "foods", "meals") or not reading.has("medicine")
        is_in_a_meal = reading.has("allergens", "foods") and reading.has("meals")
        return is_in_a_meal or (reading.has("allergens") and reading.has("contents", "negations"))

    def _has_need(self, question: Reading) -> bool:
        avoids = question.has("allergens", "foods") and question.has("negations")
        is_wary = question.has("cautions") and bool(question.dishes or not question.has("practical"))
        return self.is_on_food(question) and (avoids or is_wary or question.has("allergies", "diets"))

    def _asks(self, question: Reading) -> bool:
        if not self.is_on_food(question):
            # A word that the site lacks has no other meaning here.
            return any(
                each not in self.menu.text for each in question.lexicon.pattern("allergens").findall(question.text)
            )
        if self._has_need(question):
            return True
        # Clause by clause, so that an ordinary question cannot carry another: "is it homemade, and is it chicken?".
        parts = map(question.reduced_to, clauses(question.text))
        asks_whether = vocabulary(self.lang).whether.match(question.whole)
        is_on_contents = question.has("contents", "recipes") or bool(self.named)
        if question.has("allergens") or any(
            each.has("foods") and (is_on_contents or not each.has("qualities")) for each in parts
        ):
            return not question.has("practical") or bool(question.dishes) or question.has("contents")
        if question.has("contents", "negations") and not question.has("practical"):
            return bool(self.dishes) or (self.menu.serves_food and question.has("recipes"))
        # People are allergic to things that no list has, so a question on a dish must be known to be an ordinary one.
        is_open = question.whole.rstrip().endswith("?") and not question.has("practical")
        is_closed = (is_open and words_in(question.without("plain").text)) or asks_whether
        is_ordinary = question.has("qualities") or has_price(question.whole, self.lang)
        is_unusual = bool(self.named and is_closed) and question.lexicon.lists("qualities") and not is_ordinary
        return is_unusual or (self.menu.serves_food and question.has("recipes") and not question.has("practical"))


def _subjects(question: Reading) -> list[Mention]:
    return list(mentions(question.lexicon.spelled_out(question.text, "needs"), question.lexicon))

"""One wording of a question: what it names, which way round it is put, and whether it can stand alone."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from showround import languages
from showround.guide.drafts import without_details
from showround.search.vocabulary import vocabulary
from showround.text.detect import language_of
from showround.text.food import ANY, Kind, Lexicon, folded, lexicons
from showround.text.normalize import fold, fold_in_place, whole_words
from showround.text.tokens import stem, words

# Stands among a question's terms for "without", "free of" and the like.
_NEGATION = "<not>"
_MAX_LENGTH = 400
# "How much?", "and the satay?"
_FRAGMENT_WORDS = 2
_PUNCTUATION = "?!.,;:¿¡؟？！。、\"'“”()"
_LAST_CLAUSE = re.compile(r"[^,;.?!]*$")


@dataclass(frozen=True)
class _Language:
    """The `taught` table of the English language file explains each entry."""

    plural: re.Pattern[str]
    thing: re.Pattern[str]
    activity: re.Pattern[str]
    asking: frozenset[str]
    skipped: frozenset[str]
    unspecific: frozenset[str]
    pointing: re.Pattern[str]
    """Not search's list. There a false match only adds the last subject to a ranking, so any "that", "one" or "there"
    counts. Here it withholds the owner's answer, and a missed one ("in this?") gives the answer for another dish."""
    impersonal: re.Pattern[str]
    general: re.Pattern[str]
    yes_or_no: re.Pattern[str]
    negations: re.Pattern[str]
    turning: tuple[re.Pattern[str], ...]
    spellings: tuple[tuple[re.Pattern[str], str], ...]


@dataclass(frozen=True)
class Wording:
    text: str
    """Without the name, address or number that the visitor gave in passing."""
    lang: str

    @cached_property
    def key(self) -> str:
        """Equal for wordings that differ only in capitals, accents and punctuation."""
        return " ".join(filter(None, (word.strip(_PUNCTUATION) for word in self._plain.split()))) or self.text

    @cached_property
    def terms(self) -> frozenset[str]:
        """Equal for wordings that differ only in grammar and politeness."""
        return frozenset(map(self._term, self._words(self._plain))) | self._negation

    @cached_property
    def things(self) -> frozenset[str]:
        """The terms that name something: "green", "curry", "nut" and its negation."""
        return frozenset(map(self._term, self._naming(self._plain))) | self._negation

    @cached_property
    def senses(self) -> frozenset[tuple[str, bool]]:
        """The stems that are plainly of a thing or of an activity, each with whether it is the activity."""
        patterns = ((self._language.thing, False), (self._language.activity, True))
        return frozenset(
            (stem(word, self.lang), sense) for each, sense in patterns for word in each.findall(self._plain)
        )

    @cached_property
    def subject(self) -> str:
        """What a later "it" would mean: "green curry", for "what does the green curry cost?"."""
        asks = vocabulary(self.lang).asks.values()
        named = {word for word in self._naming(self._plain) if not any(each.fullmatch(word) for each in asks)}
        written = (word.strip(_PUNCTUATION) for word in self.text.split())
        return " ".join(word for word in written if not named.isdisjoint(words(folded(word))))

    @cached_property
    def polarity(self) -> tuple[bool, ...]:
        """Where this differs, the "no" to one wording may be a "yes" to the other."""
        return tuple(bool(each.search(self._plain)) for each in (self._language.negations, *self._language.turning))

    def negates(self, other: "Wording") -> bool:
        """As "which dishes have gluten?" does "which dishes are gluten free?"."""
        return self._negation != other._negation and self.things - other.things <= {_NEGATION}

    @cached_property
    def is_on_food_safety(self) -> bool:
        return any(
            each.has(self._plain, "allergies", "diets", "allergens")
            or (each.has(self._plain, "foods") and each.has(self._plain, "contents", "negations"))
            for each in self._lexicons
        )

    @property
    def asks_what_is_safe(self) -> bool:
        """It does more than name an allergen in passing, as "can we still get eggs at one?" does."""
        kinds: tuple[Kind, ...] = ("allergies", "diets", "contents", "negations")
        return self.is_on_food_safety and any(each.has(self._plain, *kinds) for each in self._lexicons)

    @cached_property
    def rest(self) -> str:
        """What follows an opening "and" or "what about", where that is only a fragment."""
        opening = vocabulary(self.lang).again.match(self._plain)
        rest = self._plain[opening.end() :] if opening else ""
        return rest if len(rest.split()) <= _FRAGMENT_WORDS + 1 else ""

    @cached_property
    def leans(self) -> bool:
        """Its meaning depends on the turn before: "is it nut free?", "any nuts?", "how much?", "and the satay?"."""
        language, text = self._language, self._plain
        if self.rest or (len(words(text)) <= _FRAGMENT_WORDS and self.terms & language.asking):
            return True
        if not self.is_on_food_safety:
            # In "I can't come before six, is that ok?" the visitor has said what they mean.
            pointer = language.pointing.search(text := language.impersonal.sub(" ", text))
            return pointer is not None and len(self._naming(_LAST_CLAUSE.sub("", text[: pointer.start()]))) < 2
        if language.pointing.search(text):
            return True
        kinds: tuple[Kind, ...] = ("allergies", "diets", "allergens", "foods", "contents", "negations")
        names_no_dish = all(any(each.has(word, *kinds) for each in self._lexicons) for word in self._naming(text))
        return names_no_dish and not language.general.search(text)

    @cached_property
    def given_subject(self) -> frozenset[str]:
        """The terms before the colon in "Green curry: is it nut free?"."""
        subject, colon, _ = self._plain.partition(": ")
        return frozenset(map(self._term, self._words(subject) if colon and self.leans else ()))

    @property
    def lacks_subject(self) -> bool:
        return self.leans and not self.given_subject

    @cached_property
    def _plain(self) -> str:
        text = folded(self.text)
        for written, meant in self._language.spellings:
            text = written.sub(meant.lower(), text)
        return text

    @property
    def _negation(self) -> set[str]:
        return {_NEGATION} if self.polarity[0] else set()

    @property
    def _language(self) -> _Language:
        return _language(self.lang)

    @property
    def _lexicons(self) -> list[Lexicon]:
        return [lexicons()[lang] for lang in (self.lang, ANY) if lang in lexicons()]

    def _words(self, text: str) -> list[str]:
        return [word for word in words(self._language.negations.sub(" ", text)) if word not in self._language.skipped]

    def _naming(self, text: str) -> list[str]:
        return [word for word in self._words(text) if word not in self._language.unspecific]

    def _term(self, word: str) -> str:
        return word if word in self._language.asking else self._language.plural.sub("", word, count=1)


@lru_cache(maxsize=16_384)
def read_wording(text: str, site_lang: str) -> Wording:
    asked = " ".join((without_details(text) or text).split())[:_MAX_LENGTH]
    return Wording(asked, language_of(asked, site_lang, margin=1))


def without_verdict(answer: str, site_lang: str) -> str:
    """The answer less an opening "Yes," or "No.". Empty where the rest says nothing by itself."""
    letters = fold_in_place(answer)
    for lang in (language_of(answer, site_lang), site_lang):
        if verdict := _language(lang).yes_or_no.match(letters):
            rest = answer[verdict.end() :]
            return rest[:1].upper() + rest[1:] if Wording(rest, lang).things - {_NEGATION} else ""
    return answer


@cache
def _language(lang: str) -> _Language:
    entries = languages.table(lang, "taught")

    def listed(name: str) -> frozenset[str]:
        return frozenset(fold(entries.get(name, "")).split())

    def pattern(name: str) -> re.Pattern[str]:
        return whole_words(entries.get(name, "").replace("\n", ""))

    known, asking = vocabulary(lang), listed("asking")
    return _Language(
        plural=re.compile(rf"(?<=\w\w\w)(?:{entries.get('plural', '')})$"),
        thing=pattern("thing"),
        activity=pattern("activity"),
        asking=asking,
        skipped=(known.skipped | listed("framing")) - asking,
        unspecific=known.light | listed("generic") | asking,
        pointing=pattern("pointing"),
        impersonal=pattern("impersonal"),
        general=pattern("general"),
        yes_or_no=re.compile(rf"{pattern('yes_or_no').pattern}\s*(?:$|[,.!:;،、。！–—-]+\s*)", re.IGNORECASE),
        negations=pattern("negations"),
        turning=tuple(map(whole_words, entries.get("turning", ()))),
        spellings=(*known.spellings, *((whole_words(each), meant) for each, meant in entries.get("same", {}).items())),
    )

"""What a site says of food, and what a text says in the light of that: its language, its dishes and its subject."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from showround.guide.quoting import has_own_title
from showround.site.model import Item, Site
from showround.text import values
from showround.text.dictionary import has_dictionary, is_word
from showround.text.food import ANY, Kind, Lexicon, as_read, folded, lexicons
from showround.text.normalize import fold, whole_words
from showround.text.sentences import count_words
from showround.text.tokens import function_words, stem

WATCHED: tuple[Kind, ...] = ("allergies", "diets", "cautions", "allergens")
"""The words that make a text one about food safety."""

# A site serves food if this share of its items speak of it, or if one lists what a dish holds.
_FOOD_SHARE = 0.1
# Of a larger site, an even sample is read to decide that.
_MAX_SAMPLE = 3000
_MAX_NAME_WORDS = 8
_SHORTEST_ROOT = 4
_MAX_TIMED_WORDS = 20
# A language is taken to be the text's if it knows this share of the words. Lists know fewer than dictionaries.
_IN_DICTIONARY = 0.65
_IN_LISTS = 0.55
# Neighbouring languages share many short words, so a lead of one shows nothing where a word is unknown.
_CLEAR_LEAD = 2

_WORD = re.compile(r"[^\W\d_]+")
_CLAUSE_END = re.compile(r"[,;:.!?()]")
_LATIN = re.compile("[a-zß-ɏ]+")
_WITH_DIGITS = re.compile(r"(?<!\S)\S*\d\S*")
_ADDRESS = re.compile(r"(?<!\S)\S*(?:@|://|www\.)\S*")


@dataclass(frozen=True)
class Reading:
    text: str
    """Folded, and without idioms or the names of dishes: "the Vegan Burger is $9" makes no claim."""
    lexicon: Lexicon
    """That of the likeliest language."""
    is_readable: bool
    """The text is known to be in that language, and not only presumed to be."""
    foreign: str
    """The words that the language lacks, which are looked up in all the others."""
    dishes: tuple[Item, ...]
    """Those that it may name. `Entries.named_by` is stricter."""
    names: tuple[str, ...]
    """The names that were taken out of `text`."""
    whole: str
    """Folded, with nothing taken out."""
    is_spelled: bool
    """Its letters show its language."""

    def has(self, *kinds: Kind) -> bool:
        if self.lexicon.has(self.text, *kinds) or lexicons()[ANY].has(self.foreign, *kinds):
            return True
        return bool(self.foreign) and any(each.has(self.foreign, *kinds) for each in lexicons().values())

    def reduced_to(self, text: str) -> "Reading":
        return replace(self, text=text, foreign=" ".join(word for word in self.foreign.split() if word in text))

    @property
    def has_allergen_in_a_name(self) -> bool:
        return any(self.lexicon.has(name, "allergens") for name in self.names)


class Menu:
    def __init__(self, site: Site) -> None:
        self.site = site
        sample = site.items[:: 1 + len(site.items) // _MAX_SAMPLE]
        self.serves_food = _serves_food(sample)
        self._sample = folded(" ".join(each for item in sample for each in (*item.headings[-1:], item.content)))
        self.items = site.items if self.serves_food else ()
        self._texts = {item.id: folded(item.content) for item in self.items}
        self._site_words = _own_words(self._texts.values(), site.lang)
        self.dishes = _dishes_among([item for item in self.items if item.title != site.name])
        self._dish_ids = {dish.id for dish in self.dishes}
        others = (item for item in self.items if not self.is_dish(item))
        self.notes = [item for item in others if says(item, self.text_of(item), *WATCHED, "warnings")]
        """What the site says on the subject, of no dish."""
        self.lists_allergens = any(_lists_allergens(item, self.text_of(item)) for item in self.items)
        self._by_word: dict[str, list[Item]] = defaultdict(list)
        for dish in self.dishes:
            for word in telling_words(dish):
                self._by_word[word].append(dish)
        names = sorted({name for dish in self.dishes for name in _names(dish)}, key=len, reverse=True)
        self._names = whole_words("|".join(r"\W{1,3}".join(name.split()) + "s?" for name in names) or "(?!)")

    def text_of(self, item: Item) -> str:
        return self._texts.get(item.id) or folded(item.content)

    def without_own_phrases(self, reading: Reading, *kinds: Kind) -> Reading:
        """Less each such word that the site has beside the same harmless word: "lunch only", "fish and chips"."""
        text, lexicon = reading.text, reading.lexicon
        for found in lexicon.pattern(*kinds).finditer(text):
            sides = (_CLAUSE_END.split(text[: found.start()])[-1], _CLAUSE_END.split(text[found.end() :])[0])
            before, after = (
                [word for word in words_in(side) if word not in function_words(lexicon.lang)] for side in sides
            )
            pairs = [(found[0], word) for word in after[:1]]
            pairs += [(word, found[0]) for word in before[-1:] if lexicon.has(found[0], "exclusives")]
            beside = " ".join(word for pair in pairs for word in pair if word != found[0])
            is_own = any(re.search(r"\b{}\W+(\w+ )?{}\b".format(*map(re.escape, pair)), self._sample) for pair in pairs)
            if is_own and not lexicon.has(beside, *WATCHED, "foods", "produce", "contents"):
                text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
        return reading if reading.dishes and reading.has("contents") else reading.reduced_to(text)

    def has_odd_word(self, reading: Reading) -> bool:
        """One that neither the site nor the dictionary has: a slip, or a word of a language much like this one."""
        return has_dictionary(reading.lexicon.lang) and not self._site_words.issuperset(words_in(reading.foreign))

    def lacks_the_allergen(self, reading: Reading) -> bool:
        """Then the word has no other meaning here."""
        return any(word not in self._sample for word in reading.lexicon.pattern("allergens").findall(reading.text))

    def is_dish(self, item: Item) -> bool:
        return item.id in self._dish_ids

    def read(self, markdown: str, presumed: str, known: str = "") -> Reading:
        """`known` holds words that are no sign of another language, such as the visitor's name."""
        written = _ADDRESS.sub(" ", as_read(markdown))
        text = fold(written)
        bare = self._names.sub(" ", text)
        familiar = self._site_words | set(words_in(folded(known))) if known else self._site_words
        lexicon, is_readable = self._language(written, bare, presumed, familiar)
        if not self.serves_food:
            # With no dictionary loaded, only the words that mean the same wherever they stand are looked up elsewhere.
            found = (each.pattern("allergies", "diets").search(text) for each in lexicons().values())
            foreign = " ".join(each[0] for each in found if each)
        elif is_readable:
            foreign = " ".join(word for word in bare.split() if not _is_native(word, lexicon))
        else:
            foreign = bare
        names = tuple(self._names.findall(text))
        literal, dishes = lexicon.without(bare, "idioms"), self.named_in(text)
        return Reading(literal, lexicon, is_readable, foreign, dishes, names, text, lexicon.is_spelled_in(written))

    def _language(self, written: str, text: str, presumed: str, familiar: frozenset[str]) -> tuple[Lexicon, bool]:
        known = lexicons()
        spelled = [each for each in known.values() if each.is_spelled_in(written)]
        words = words_in(_WITH_DIGITS.sub(" ", text))
        if spelled and not all(map(_LATIN.fullmatch, words)):
            spelled = [each for each in spelled if each.is_spelled_in(_LATIN.sub("", written))] or spelled
        if spelled:
            return spelled[0], True
        votes = {lang: _listed(text, each) for lang, each in known.items() if lang != ANY}
        first = presumed if presumed in votes else "en"
        best = max(votes, key=lambda lang: (votes[lang], lang == first))
        if not self.serves_food:
            return known[best], True
        for lang in dict.fromkeys((best, first)):
            counted = [word for word in words if word not in familiar or _is_in(word, known[lang])]
            share = _IN_DICTIONARY if has_dictionary(lang) else _IN_LISTS
            if sum(_is_in(word, known[lang]) for word in counted) >= share * len(counted):
                return known[lang], True
        return known[best], False

    def named_in(self, text: str) -> tuple[Item, ...]:
        """Visitors shorten names, so any telling word of one counts. A whole name goes before a part of another."""
        # In a script without spaces, a name runs into the words around it.
        said = singulars(text) | singulars(" ".join(_LATIN.findall(text)))
        said |= {word for word in self._by_word if not _LATIN.match(word) and word in text}
        found = (dish for word in sorted(said) for dish in self._by_word.get(word, ()))
        names = {dish: singulars(folded(dish.title)) for dish in found}
        whole = [dish for dish, name in names.items() if name <= said]
        whole = [dish for dish in whole if not any(names[dish] < names[other] for other in whole)]
        most = max((len(name & said) for name in names.values()), default=0)
        return tuple(whole or (dish for dish, name in names.items() if len(name & said) == most))

    def is_clearly_in_its_language(self, reading: Reading) -> bool:
        """Enough to address the visitor in it, which takes more than to read them."""
        if not reading.is_readable or reading.is_spelled:
            return reading.is_readable
        words = words_in(reading.text)
        listed = {each: sum(_is_listed(word, each) for word in words) for each in lexicons().values()}
        own = listed.pop(reading.lexicon)
        lead = own - max(listed.values())
        return (lead >= _CLEAR_LEAD and 2 * own >= len(words)) or (lead > 0 and not self.has_odd_word(reading))


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def singulars(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_in(text)}


def has_price(text: str, lang: str) -> bool:
    """ "Free" is none here, since it may be that of "nut free"."""
    return any(each.amount for each in values.find(values.Money, text, lang))


def says(item: Item, text: str, *kinds: Kind) -> bool:
    """Whether some of an item's folded text has such a word, in the item's language."""
    return lexicon_of(item).has(text, *kinds)


def lexicon_of(item: Item) -> Lexicon:
    return lexicons().get(item.lang, lexicons()[ANY])


def _serves_food(items: Sequence[Item]) -> bool:
    on_food = 0
    # A timetable that has a coffee break on every day is no menu.
    for item in {item.content: item for item in items if not _is_timed(item)}.values():
        text = folded(item.content)
        if _lists_allergens(item, text):
            return True
        is_priced_food = says(item, text, "allergens", "foods") and has_price(item.content, item.lang)
        on_food += is_priced_food or says(item, text, "meals", "diets") or lexicons()[ANY].has(text, "meals", "diets")
    return on_food > 0 and on_food >= _FOOD_SHARE * len(items)


def _lists_allergens(item: Item, text: str) -> bool:
    """A manual may well have "contains" beside "eggs", but not beside a meal or a price too."""
    if not (says(item, text, "allergens", "diets") and says(item, text, "contents", "allergies")):
        return False
    return says(item, text, "meals") or lexicons()[ANY].has(text, "meals") or has_price(item.content, item.lang)


def _own_words(texts: Iterable[str], lang: str) -> frozenset[str]:
    """None where the site is itself in a language that cannot be read, whatever its `lang` says."""
    words = [word for text in texts for word in words_in(text)]
    is_readable = lang in lexicons() and 2 * sum(is_word(word, lang) for word in words) > len(words)
    return frozenset(words if is_readable else ())


def _dishes_among(items: Sequence[Item]) -> list[Item]:
    """Many a name says nothing, such as "Caesar", so an entry beside a dish or under "Salads" is one too."""
    named = [
        item
        for item in items
        if 0 < count_words(item.title) <= _MAX_NAME_WORDS and not (has_a_topic(item) or _is_timed(item))
    ]
    plain = {item.id for item in named if _is_plainly_a_dish(item)}
    courses = {_course(item) for item in named if item.id in plain}

    def is_on_the_menu(item: Item) -> bool:
        is_entry = (item.kind == "card" and has_own_title(item)) or has_price(item.content, item.lang)
        _, heading = course = _course(item)
        is_placed = bool(heading) and (course in courses or says(item, heading, "meals"))
        return bool(is_entry) and is_placed and not says(item, folded(item.title), "practical")

    return [item for item in named if item.id in plain or is_on_the_menu(item)]


def _is_timed(item: Item) -> bool:
    """A line of a schedule, such as "Lunch, 12:30"."""
    found = values.read_values(item.content, item.lang) if count_words(item.content) <= _MAX_TIMED_WORDS else ()
    has_time = any(isinstance(each, values.Time | values.TimeRange) for each in found)
    return has_time and not (has_price(item.content, item.lang) or says(item, folded(item.content), *WATCHED))


def _course(item: Item) -> tuple[str | None, str]:
    """Its page, and the heading above it."""
    return item.page, next((folded(each) for each in reversed(item.headings) if each != item.title), "")


def has_a_topic(item: Item) -> bool:
    """Its title is a question, or one such as "Allergies"."""
    is_question = item.kind == "question" or item.title.endswith(("?", "？", "؟"))
    return is_question or says(item, folded(item.title), "allergies", "warnings", "topics")


def _is_plainly_a_dish(item: Item) -> bool:
    text, title, is_priced = folded(item.content), folded(item.title), has_price(item.content, item.lang)
    is_food = says(item, title, "meals", "foods") or lexicons()[ANY].has(title, "meals")
    if has_own_title(item) and (is_priced or is_food):
        return True
    is_warning = says(item, text, "warnings") and not is_priced
    return says(item, text, "allergens", "diets") and not (is_warning or says(item, title, "practical"))


def telling_words(dish: Item) -> set[str]:
    """The words of its name that could be no claim: "burger", in "The Gluten Free Burger"."""
    rest = lexicon_of(dish).without(folded(dish.title), *WATCHED, "foods", "negations", "plain", "practical")
    words = (word for word in words_in(rest) if word not in function_words(dish.lang))
    return {word.removesuffix("s") for word in words if len(word) > 2 or not word.isascii()}


def _names(dish: Item) -> set[str]:
    """Its title, and each pair of words in it that names a food and promises nothing, such as "shrimp curry"."""
    words, telling = words_in(folded(dish.title)), telling_words(dish)
    if not telling:
        return set()
    pairs = (" ".join(pair) for pair in pairwise(words) if any(word.removesuffix("s") in telling for word in pair))
    promising: tuple[Kind, ...] = ("allergies", "diets", "cautions", "negations", "plain")
    return {" ".join(words), *(pair for pair in pairs if not says(dish, pair, *promising))}


def _listed(text: str, lexicon: Lexicon) -> int:
    """How many of the words are among the language's commonest."""
    found = lexicon.pattern("plain", "negations", "practical").findall(text)
    return len({*found, *(word for word in words_in(text) if word in function_words(lexicon.lang))})


def _is_native(token: str, lexicon: Lexicon) -> bool:
    words = words_in(token)
    if not words or (not token.isascii() and any(not each.isalnum() and ord(each) > 0x2600 for each in token)):
        return token.isascii()
    if not all(map(_LATIN.fullmatch, words)):
        return lexicon.is_spelled_in(token) and not _LATIN.search(token)
    return all(_is_in(word, lexicon) for word in words)


def _is_in(word: str, lexicon: Lexicon) -> bool:
    root = stem(word, lexicon.lang) if lexicon.infinitives else ""
    verbs = (root + ending for ending in lexicon.infinitives if len(root) >= _SHORTEST_ROOT)
    return _is_listed(word, lexicon) or any(is_word(each, lexicon.lang) for each in (word, *verbs))


def _is_listed(word: str, lexicon: Lexicon) -> bool:
    listed = lexicon.pattern(*WATCHED, "foods", "meals", "plain", "negations", "practical", "contents")
    return word in function_words(lexicon.lang) or listed.fullmatch(word) is not None

"""What a site says of food, and how a text reads in the light of that: its language and its dishes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from string import punctuation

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
# A language is taken to be the text's if it knows this share of the words. Lists know fewer than dictionaries.
_IN_DICTIONARY = 0.65
_IN_LISTS = 0.55

_WORD = re.compile(r"[^\W\d_]+")
_MARK = re.compile(r"(?<=[ (/])[A-Z]{1,2}\b")
_CLAUSE_END = re.compile(r"[,;:.!()。、，；،—–]| - ")
_LATIN = re.compile("[a-zß-ɏ]+")
_WITH_DIGITS = re.compile(r"(?<!\S)\S*\d\S*")
_ADDRESS = re.compile(r"(?<!\S)\S*(?:@|://|www\.)\S*")


@dataclass(frozen=True)
class Reading:
    text: str
    """Folded, and without idioms or the names of dishes: "the Vegan Burger is $9" makes no claim."""
    whole: str
    """Folded, with nothing taken out."""
    lexicon: Lexicon
    """That of the likeliest language."""
    is_readable: bool
    """The text is known to be in that language, and not only presumed to be."""
    foreign: str
    """The words that the language lacks, which are looked up in all the others."""
    dishes: tuple[Item, ...]
    """Those that it may name. `Menu.named_by` is stricter."""

    def has(self, *kinds: Kind) -> bool:
        others = lexicons().values() if self.foreign else ()
        return self.lexicon.has(self.text, *kinds) or any(each.has(self.foreign, *kinds) for each in others)

    def without(self, *kinds: Kind) -> "Reading":
        return self.reduced_to(self.lexicon.without(self.text, *kinds))

    def reduced_to(self, text: str) -> "Reading":
        return replace(self, text=text, foreign=" ".join(word for word in self.foreign.split() if word in text))


class Menu:
    def __init__(self, site: Site) -> None:
        self.site = site
        sample = site.items[:: 1 + len(site.items) // _MAX_SAMPLE]
        self.serves_food = _serves_food(sample)
        self.items = site.items if self.serves_food else ()
        self.text = folded(" ".join(item.content for item in sample))
        self.dishes = {dish: _telling_words(dish) for dish in _dishes_among(self.items) if dish.title != site.name}
        """Each with the words that tell it from other things."""
        self.notes = [item for item in self.items if item not in self.dishes and says(item, *WATCHED, "warnings")]
        """What the site says on the subject, of no dish."""
        self._titles = {dish: singulars(_name(dish)) for dish in self.dishes}
        words = words_in(self.text) if self.serves_food and site.lang in lexicons() else []
        # A site may itself be in a language that cannot be read, whatever its `lang` says.
        self.words = frozenset(words if 2 * sum(is_word(word, site.lang) for word in words) > len(words) else ())
        names = sorted({name for dish in self.dishes for name in _names(dish)}, key=len, reverse=True)
        self._names = whole_words("|".join(r"\W{1,3}".join(name.split()) + "s?" for name in names) or "(?!)")

    def read(self, markdown: str, presumed: str, known: str = "") -> Reading:
        """`known` holds words that are no sign of another language, such as the visitor's name."""
        written = _ADDRESS.sub(" ", as_read(markdown))
        text = fold(written)
        bare = self._names.sub(" ", text)
        lexicon, is_readable = self._language(written, bare, presumed, self.words.union(words_in(folded(known))))
        if not self.serves_food:
            # With no dictionary loaded, only the words that mean the same wherever they stand are looked up elsewhere.
            found = (each.pattern("allergies", "diets").search(text) for each in lexicons().values())
            foreign = " ".join(each[0] for each in found if each)
        else:
            foreign = " ".join(
                word.strip(punctuation) for word in bare.split() if not (is_readable and _is_native(word, lexicon))
            )
        return Reading(lexicon.without(bare, "idioms"), text, lexicon, is_readable, foreign, self._named_in(text))

    def named_by(self, reading: Reading) -> list[Item]:
        """By a whole name, or by words such as "the soup" that fit no other dish."""
        said = [_said(each) for each in clauses(reading.whole)]
        named = [dish for dish in reading.dishes if any(self._titles[dish] <= each for each in said)]
        for phrase in self._phrases(reading):
            pattern = re.compile(r"\b" + r"s?\W+".join(phrase) + r"s?\b")
            fitting = [dish for dish in self.dishes if pattern.search(_name(dish))]
            rivals = fitting if phrase[1:] else [dish for dish in self.dishes if pattern.search(folded(dish.content))]
            if len({dish.title for dish in rivals}) == 1 and all(
                self._titles[each].isdisjoint(phrase) for each in named
            ):
                named += fitting
        return named

    def _phrases(self, reading: Reading) -> Iterator[list[str]]:
        """A part of a name counts after an article, or where it stands out as a word of another language."""
        lexicon, words = reading.lexicon, words_in(reading.whole)
        in_titles, is_foreign = set[str]().union(*self._titles.values()), lexicon.lang != self.site.lang
        for at in range(len(words)):
            follows_article = lexicon.has(" ".join(words[at - 1 : at]), "definite")
            if (follows_article or is_foreign) and not lexicon.has(" ".join(words[max(0, at - 3) : at]), "allergic"):
                rest = (word.removesuffix("s") for word in words[at : at + _MAX_NAME_WORDS])
                yield from filter(None, [list(takewhile(in_titles.__contains__, rest))])

    def _named_in(self, text: str) -> tuple[Item, ...]:
        """Visitors shorten names, so any telling word of one counts. A whole name goes before a part of another."""
        said = _said(text)
        said |= {word for each in self.dishes.values() for word in each if not _LATIN.match(word) and word in text}
        names = {dish: self._titles[dish] for dish, telling in self.dishes.items() if telling & said}
        whole = [dish for dish, name in names.items() if name <= said]
        whole = [dish for dish in whole if not any(names[dish] < names[other] for other in whole)]
        most = max((len(name & said) for name in names.values()), default=0)
        return tuple(whole or (dish for dish, name in names.items() if len(name & said) == most))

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


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(text)


def singulars(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_in(text)}


def has_price(text: str, lang: str) -> bool:
    """ "Free" is none here, since it may be that of "nut free"."""
    return any(each.amount for each in values.find(values.Money, text, lang))


def says(item: Item, *kinds: Kind, text: str | None = None) -> bool:
    """Whether an item, or this text of it, has such a word in the item's language."""
    text = folded(item.content if text is None else text)
    return lexicon_of(item).has(text, *kinds) or lexicons()[ANY].has(text, *kinds)


def lexicon_of(item: Item) -> Lexicon:
    return lexicons().get(item.lang, lexicons()[ANY])


def _said(text: str) -> set[str]:
    """In a script without spaces, a name runs into the words around it."""
    return singulars(text) | singulars(" ".join(_LATIN.findall(text)))


def _serves_food(items: Sequence[Item]) -> bool:
    on_food = 0
    # A timetable that has a coffee break on every day is no menu.
    for item in {item.content: item for item in items if not _is_timed(item)}.values():
        is_meal, is_food = says(item, "meals"), says(item, "allergens", "diets", "foods")
        is_sold = is_food and (is_meal or has_price(item.content, item.lang))
        if is_sold and says(item, "allergens", "diets") and says(item, "contents", "allergies"):
            return True
        on_food += is_sold or is_meal or says(item, "diets")
    return on_food > 0 and on_food >= _FOOD_SHARE * len(items)


def _is_timed(item: Item) -> bool:
    found = values.read_values(item.content, item.lang)
    has_time = any(isinstance(each, values.Time | values.TimeRange) for each in found)
    return has_time and not (has_price(item.content, item.lang) or says(item, *WATCHED))


def _dishes_among(items: Sequence[Item]) -> list[Item]:
    """Many a name says nothing, such as "Caesar", so an entry beside a dish or under "Salads" is one too."""
    named = [
        item
        for item in items
        if 0 < count_words(item.title) <= _MAX_NAME_WORDS
        and not (item.kind == "question" or _is_timed(item) or says(item, "warnings"))
        and not says(item, "allergies", "topics", "practical", text=item.title)
    ]
    entries = [item for item in named if has_own_title(item)]
    plain = {item for item in named if says(item, "allergens", "diets")}
    plain |= {item for item in entries if says(item, "foods") or has_price(item.content, item.lang)}
    courses = {_course(item) for item in plain if _course(item)[1]}
    plain |= {item for item in entries if _course(item) in courses or says(item, "meals", text=_course(item)[1])}
    return [item for item in named if item in plain]


def _course(item: Item) -> tuple[str | None, str]:
    """Its page, and the heading above it."""
    return item.page, next((each for each in reversed(item.headings) if each != item.title), "")


def _name(dish: Item) -> str:
    """Its title without marks such as "V" and "GF"."""
    return folded(_MARK.sub(" ", dish.title))


def _telling_words(dish: Item) -> set[str]:
    """The words of its name that could be no claim: "burger", in "The Gluten Free Burger"."""
    rest = lexicon_of(dish).without(folded(dish.title), *WATCHED, "foods", "negations", "plain", "practical")
    words = (word for word in words_in(rest) if word not in function_words(dish.lang))
    return {word.removesuffix("s") for word in words if len(word) > 2 or not word.isascii()}


def _names(dish: Item) -> set[str]:
    """Its title, and each pair of words in it that can be no denial, such as "shrimp curry"."""
    words, telling = words_in(_name(dish)), _telling_words(dish)
    if not telling:
        return set()
    pairs = (" ".join(pair) for pair in pairwise(words) if any(word.removesuffix("s") in telling for word in pair))
    denying: tuple[Kind, ...] = ("allergies", "negations", "plain")
    return {" ".join(words), *(pair for pair in pairs if not says(dish, *denying, text=pair))}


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
    return _is_listed(token.strip(punctuation), lexicon) or all(_is_in(word, lexicon) for word in words)


def _is_in(word: str, lexicon: Lexicon) -> bool:
    root = stem(word, lexicon.lang) if lexicon.infinitives else ""
    verbs = (root + ending for ending in lexicon.infinitives if len(root) >= _SHORTEST_ROOT)
    return _is_listed(word, lexicon) or any(is_word(each, lexicon.lang) for each in (word, *verbs))


def _is_listed(word: str, lexicon: Lexicon) -> bool:
    listed = lexicon.pattern(*WATCHED, "foods", "meals", "plain", "negations", "practical", "contents")
    return word in function_words(lexicon.lang) or listed.fullmatch(word) is not None

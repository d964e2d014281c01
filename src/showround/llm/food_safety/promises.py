"""The words by which a text says that food is fit for a diet or free of something, and those that an entry bears."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from showround.llm.food_safety.menu import lexicon_of, words_in
from showround.search.passages import units
from showround.site.model import Item
from showround.text.food import Lexicon, folded

# Enough to tell "vegetarian" from the French for "vegan", and to join it with "vegetariano".
_KEY_LETTERS = 7
_ENDING = re.compile(r"(?<=...)(?:[aeo]?s?|e[mnr])\Z")


@dataclass(frozen=True)
class Mention:
    """ "Vegan", "nut-free" and "no nuts" are promises, "not vegan" is a refusal, and "nuts" is a food."""

    sort: Literal["promise", "refusal", "food"]
    key: str
    """The same for "nuts", "nut-free" and "no nuts"."""
    written: str


def mentions(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    end = 0
    for found in lexicon.pattern("labels", "diets", "allergens", "foods").finditer(text):
        before = "".join(re.findall(r"(?<![\w'])[\w']{1,24}[ -]\Z", text[end : found.start()]))
        is_negated, end = lexicon.has(before, "negations"), found.end()
        bare = lexicon.without(found[0], "negations")
        is_label = bare != found[0] or not lexicon.has(bare, "allergens", "foods", "substances")
        key = _ENDING.sub("", "".join(words_in(bare)) or found[0])[:_KEY_LETTERS]
        if is_negated:
            yield Mention("refusal" if is_label else "promise", key, before + found[0])
        else:
            yield Mention("promise" if is_label else "food", key, found[0])


@lru_cache(maxsize=4096)
def promised_by(item: Item) -> frozenset[str]:
    """Not as in "not suitable for vegans", nor under the heading "Vegan and vegetarian"."""
    lexicon, keys = lexicon_of(item), set[str]()
    headings = [each for each in map(folded, item.headings[-2:]) if len([*mentions(each, lexicon)]) == 1]
    stated = [folded(each) for each in (item.title, *units(item)) if not each.endswith(("?", "？", "؟"))]
    for text in (*headings, *stated):
        rest = text = lexicon.spelled_out(lexicon.spelled_out(lexicon.without(text, "idioms"), "marks"), "implied")
        promises = [each for each in mentions(text, lexicon) if each.sort == "promise"]
        for each in promises:
            rest = rest.replace(each.written, " ", 1)
        if not lexicon.has(rest, "negations"):
            keys |= {each.key for each in promises}
    return frozenset(keys)

"""The items that a reply may rest on, ready for its sentences to be held against."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from showround.llm.claims.figure import Figure, agrees
from showround.llm.claims.find import find_figures, phone_key, prepared, web_key
from showround.llm.claims.statements import statements_of, words_of
from showround.llm.claims.words import all_words, plain, squeezed, words
from showround.site.model import Item, Site

MAX_RARE_ITEMS = 5


class Evidence:
    def __init__(self, site: Site, items: Iterable[Item], owners_words: str = "") -> None:
        self.items = tuple(items)
        self.statements = [statement for item in self.items for statement in statements_of(item)]
        self.vocabulary = {word for item in self.items for word in all_words(plain(item.content))}
        self.site_words = words(plain(site.name))
        self._elsewhere = tuple(_beside_items(site, self.items, owners_words))
        """Figures that belong to no item: link targets, names of the site and its pages, and the owner's prompt."""
        self._counts = Counter(word for item in self.items for word in words_of(item))
        self._squeezed = [squeezed(item.content) for item in self.items]
        self._by_word: dict[str, list[Item]] = defaultdict(list)
        for item in self.items:
            for word in words_of(item):
                self._by_word[word].append(item)

    def weight(self, some_words: Iterable[str]) -> float:
        """The rarer a word is on the site, the more it says about which item is meant."""
        return sum(math.log(1 + len(self.items) / self._counts[word]) for word in some_words if word in self._counts)

    def is_rare(self, word: str) -> bool:
        return self._counts[word] <= MAX_RARE_ITEMS

    def has_elsewhere(self, figure: Figure) -> bool:
        """Where an item holds the figure too, the item decides what it may be said of."""

        def is_among(facts: Iterable[Figure]) -> bool:
            return any(agrees(figure, fact, frozenset()) for fact in facts if fact.sort == figure.sort)

        in_items = (fact for statement in self.statements for fact in statement.figures)
        return is_among(self._elsewhere) and (figure.sort in ("web", "number") or not is_among(in_items))

    def items_with(self, some_words: Iterable[str]) -> list[Item]:
        """Those that share the most with the words come first."""
        scores: dict[str, float] = defaultdict(float)
        found = {}
        for word in sorted(some_words):
            weight = self.weight((word,))
            for item in self._by_word.get(word, ()):
                scores[item.id] += weight
                found[item.id] = item
        return sorted(found.values(), key=lambda item: -scores[item.id])

    def items_quoting(self, quotation: str) -> list[Item]:
        letters = squeezed(quotation)
        return [item for item, text in zip(self.items, self._squeezed, strict=True) if letters and letters in text]

    def items_copied(self, sentence: str) -> list[Item]:
        """Stricter than a quotation: to the letter, and not stopping in the middle of a figure."""
        copy = re.escape(prepared(sentence).rstrip(".")) + r"(?![.,:]?\w)"
        return [item for item in self.items_quoting(sentence) if re.search(rf"(?<!\S){copy}", prepared(item.content))]


def _beside_items(site: Site, items: tuple[Item, ...], owners_words: str) -> Iterator[Figure]:
    paths = {item.page for item in items}
    pages = [page for page in site.pages if page.path in paths]
    for href in {link.href for page in pages for link in page.links} | {item.source_url for item in items}:
        if href.startswith("tel:"):
            yield Figure("phone", 0, 0, frozenset({phone_key(unquote(href))}))
        elif href.startswith("mailto:"):
            yield Figure("web", 0, 0, frozenset({web_key(href.partition("?")[0])}))
        elif "//" in href:
            yield Figure("web", 0, 0, frozenset({web_key(plain(href))}))
    names = {site.name, *(page.title for page in pages), *(item.source for item in items)}
    for text in (*names, *owners_words.splitlines()):
        yield from find_figures(prepared(text))

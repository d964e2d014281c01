"""How common a word is in its language, which tells a typing slip from a real word that a site lacks."""

import gzip
import heapq
import json
import math
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import filterfalse

from showround.text.normalize import fold

# Words as frequent as this say nothing of a question's subject, and those a thousand times rarer say it all.
_EVERYDAY_PER_MILLION = 300
_DECADES = 3
_EVERYDAY_WORDS = 3_000


@cache
def _frequencies(lang: str) -> tuple[Mapping[str, int], int]:
    """From pyspellchecker's lists, which it takes twice as long to load by itself."""
    lists = {file.name: file for file in (files("spellchecker") / "resources").iterdir()}
    if (file := lists.get(f"{lang}.json.gz")) is None:
        return {}, 1
    counts: dict[str, int] = json.loads(gzip.decompress(file.read_bytes()).decode().lower())
    total = sum(counts.values())
    accented = {fold(word): counts.pop(word) for word in [*filterfalse(str.isascii, counts)]}
    return accented | counts, total


def is_word(word: str, lang: str) -> bool:
    return word in _frequencies(lang)[0]


@cache
def everyday_words(lang: str) -> list[str]:
    counts = _frequencies(lang)[0]
    return heapq.nlargest(_EVERYDAY_WORDS, counts, key=counts.__getitem__)


def rarity(word: str, lang: str) -> float:
    """From 0 for everyday words to 1 for names. A half where the language has no list."""
    counts, total = _frequencies(lang)
    if not counts:
        return 0.5
    per_million = 1e6 * counts.get(word, 1) / total
    return min(max(math.log10(_EVERYDAY_PER_MILLION / per_million) / _DECADES, 0.0), 1.0)

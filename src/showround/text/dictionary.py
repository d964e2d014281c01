"""Whether a language has a word, and how common it is. That tells a typing slip from a word that a site lacks."""

import gzip
import json
import math
import threading
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import compress

import numpy as np

from showround.text.normalize import fold

# Words as frequent as this say nothing of a question's subject, and those a thousand times rarer say it all.
_EVERYDAY_PER_MILLION = 300
_DECADES = 3
_EVERYDAY_WORDS = 3_000
# Other threads get their turn between two pieces of this many characters.
_PIECE = 32_768

_loading = threading.Lock()


@dataclass(frozen=True)
class _WordList:
    """Holds each folded word as its hash: 16 bytes a word with its count, where a dict takes over 100."""

    hashes: Sequence[int] = ()
    counts: Sequence[int] = ()
    total: int = 0
    everyday: Sequence[str] = ()

    def count(self, word: str) -> int:
        at = bisect_left(self.hashes, key := hash(word))
        return self.counts[at] if at < len(self.hashes) and self.hashes[at] == key else 0


def has_dictionary(lang: str) -> bool:
    return lang in _files()


def is_word(folded_word: str, lang: str) -> bool:
    """The first call for a language reads its list, so make it in a thread."""
    return _word_list(lang).count(folded_word) > 0


def everyday_words(lang: str) -> Sequence[str]:
    """The commonest first."""
    return _word_list(lang).everyday


def rarity(folded_word: str, lang: str) -> float:
    """From 0 for everyday words to 1 for names. A half where the language has no list."""
    words = _word_list(lang)
    if not words.total:
        return 0.5
    per_million = 1e6 * (words.count(folded_word) or 1) / words.total
    return min(max(math.log10(_EVERYDAY_PER_MILLION / per_million) / _DECADES, 0.0), 1.0)


@cache
def _files() -> Mapping[str, Traversable]:
    """pyspellchecker's lists, which it would load whole."""
    return {file.name.removesuffix(".json.gz"): file for file in (files("spellchecker") / "resources").iterdir()}


_loaded: dict[str, _WordList] = {}


def _word_list(lang: str) -> _WordList:
    if not has_dictionary(lang):
        return _WordList()
    if lang not in _loaded:
        with _loading:
            _loaded[lang] = _loaded.get(lang) or _read(_files()[lang])
    return _loaded[lang]


def _read(file: Traversable) -> _WordList:
    hashes, counts, common, floor = [], [], list[tuple[int, str]](), 0
    for piece in _pieces(file):
        words = [word if word.isascii() else fold(word) for word in piece]
        hashes.append(np.fromiter(map(hash, words), np.int64))
        counts.append(np.fromiter(piece.values(), np.int64))
        common += compress(zip(piece.values(), words, strict=True), (counts[-1] > floor).tolist())
        if len(common) > 2 * _EVERYDAY_WORDS:
            common = sorted(common, reverse=True)[:_EVERYDAY_WORDS]
            floor = common[-1][0]
    keys, values = np.concatenate(hashes), np.concatenate(counts)
    # Of the spellings that fold to one word, the commonest comes first.
    order = np.lexsort((-values, keys))
    everyday = dict.fromkeys(word for _, word in sorted(common, reverse=True)[:_EVERYDAY_WORDS])
    return _WordList(keys[order].data, values[order].data, int(values.sum()), tuple(everyday))


def _pieces(file: Traversable) -> Iterator[dict[str, int]]:
    """The file is one JSON object from words to counts."""
    with file.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as text:
        rest = ""
        while piece := text.read(_PIECE):
            whole, _, rest = (rest + piece.lower()).rpartition(",")
            yield json.loads(f"{{{whole.lstrip('{')}}}")
        yield json.loads(f"{{{rest}")

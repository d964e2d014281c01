"""Whether a language has a word, for any language that a visitor may write in.

`search.dictionary` reads the same lists, but keeps up to 50 MB for each and holds the interpreter while it parses one.
"""

import gzip
import re
import threading
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from zlib import crc32

from showround.text.normalize import fold

# About a hundred checksums in each, for the longest list.
_BUCKETS = 4096
# Other threads get their turn between two pieces of this many characters.
_PIECE = 16_384
_KEY = re.compile(r'"([^"]+)":')

_loading = threading.Lock()


def has_dictionary(lang: str) -> bool:
    return lang in _lists()


def is_word(folded_word: str, lang: str) -> bool:
    """The first call for a language reads its list, so make it in a thread."""
    if not has_dictionary(lang):
        return False
    with _loading:
        buckets = _checksums(lang)
    checksum = crc32(folded_word.encode())
    return checksum in buckets[checksum % _BUCKETS]


@cache
def _lists() -> Mapping[str, Traversable]:
    return {file.name.removesuffix(".json.gz"): file for file in (files("spellchecker") / "resources").iterdir()}


@cache
def _checksums(lang: str) -> Sequence[Sequence[int]]:
    """Four bytes a word. About one unknown word in 10,000 shares a checksum with a known one."""
    buckets = [array("I") for _ in range(_BUCKETS)]
    with _lists()[lang].open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as file:
        rest = ""
        while piece := file.read(_PIECE):
            whole, _, rest = (rest + piece).rpartition(",")
            _add(whole, buckets)
        _add(rest, buckets)
    return buckets


def _add(entries: str, buckets: Sequence["array[int]"]) -> None:
    for word in _KEY.findall(fold(entries.lower())):
        checksum = crc32(word.encode())
        buckets[checksum % _BUCKETS].append(checksum)

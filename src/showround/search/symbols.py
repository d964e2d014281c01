"""The names from code that a title defines, and those that a question asks for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from showround.search.keywords import Keywords
from showround.site.model import Item
from showround.text.dictionary import is_word
from showround.text.tokens import stem

_NAME = r"(?:--)?[A-Za-z_$][\w$-]*+(?:(?:\.|::)[A-Za-z_$][\w$]*+)*+"
# `class flask.Flask(name)`, `int *sqlite3_open(path)`, `property debug: bool`, `useState<S>(first)` or a name alone.
_SIGNATURE = re.compile(rf"((?:[A-Za-z]\w*+ \**+){{0,3}}?)({_NAME})(?:<[^<>]*+>)?(\(.*\)(?! \w).*|: .*| = .*|)")
_WRITTEN = re.compile(rf"(?<![\w$.-])({_NAME})(\()?")
_CODE_LIKE = re.compile(r"[_.:$]|^--|[a-z][A-Z]")

# Where several titles define one name: `open(file)`, then `os.open(path)`, then a method, then a heading "open".
_IN_FULL, _OF_MODULE, _OF_CLASS, _BARE = 1.0, 0.9, 0.7, 0.5
_OTHER_CASE = 0.6
# A word that is all over the site, such as "config" or the product's name, is a topic though no dictionary has it.
_TOPIC_ITEMS, _TOPIC_SHARE = 20, 0.02


class Definitions:
    """For each symbol, the first item under each title that defines it."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items
        self._by_key: dict[str, dict[int, float]] = {}
        for number, (before, item) in enumerate(pairwise([None, *items])):
            if item and item.page and not (before and (before.page, before.title) == (item.page, item.title)):
                for key, sureness in defined_by(item).items():
                    self._by_key.setdefault(key, {})[number] = sureness
        self.keys = sorted(self._by_key)

    def of(self, name: str) -> dict[int, float]:
        """The items' numbers, with how surely each is meant. `SECRET_KEY` is likelier not to be `secret_key`."""
        written = name.rpartition(".")[2]
        return {
            number: sureness if written in self._items[number].title else sureness * _OTHER_CASE
            for number, sureness in self._by_key.get(as_key(name), {}).items()
        }


def defined_by(item: Item) -> dict[str, float]:
    """Each name, in lower case, by which its title's symbol is asked for, with how surely this is the definition."""
    if (name := _symbol(item.title)) is None:
        return {}
    above = (heading for heading in item.headings if heading != item.title)
    owners = [owner for heading in above if (owner := _symbol(heading)) and not _is_bare(heading, owner)]
    if "." in name:
        return dict.fromkeys(_endings(name), _OF_MODULE) | {name: _IN_FULL}
    if owners:
        return {each: _IN_FULL for owner in owners for each in _endings(f"{owner}.{name}")} | {name: _OF_CLASS}
    # A short entry may be cut between its name and its parameters.
    has_parameters = item.text.startswith("(") and not item.text.startswith("()")
    return {name: _BARE if _is_bare(item.title, name) and not has_parameters else _IN_FULL}


def named_in(text: str, lang: str, keywords: Keywords) -> set[str]:
    """The words that are written as code, such as `url_for` and `open()`, or can be nothing else, such as `jsonify`."""

    def is_only_a_name(word: str) -> bool:
        is_topic = keywords.frequency(stem(word, lang)) > max(_TOPIC_ITEMS, _TOPIC_SHARE * keywords.size)
        return word.isalnum() and not is_topic and not is_word(word, lang)

    written = _WRITTEN.findall(text)
    return {name for name, call in written if call or _CODE_LIKE.search(name) or is_only_a_name(name.lower())}


def as_key(name: str) -> str:
    return name.lower().replace("::", ".")


@lru_cache(maxsize=1024)
def _symbol(title: str) -> str | None:
    if (found := _SIGNATURE.fullmatch(title)) is None:
        return None
    keywords, name, rest = found.groups()
    is_declared = keywords == keywords.lower() and (_CODE_LIKE.search(name) or (rest and name.islower()))
    if not (rest.startswith("(") or is_declared or name == title):
        return None
    # "Parking" is a heading, where "jsonify" may be a function.
    if name == title and name.istitle() and not _CODE_LIKE.search(name):
        return None
    return as_key(name)


def _is_bare(title: str, name: str) -> bool:
    return title.lower() == name and "." not in name


def _endings(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[start:]) for start in range(len(parts))]

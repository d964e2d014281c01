"""The names from code that a title defines, and those that a question asks for."""

import re
from functools import lru_cache

from showround.site.model import Item
from showround.text.dictionary import is_word

_NAME = r"(?:--)?[A-Za-z_$][\w$-]*+(?:(?:\.|::)[A-Za-z_$][\w$]*+)*+"
# `class flask.Flask(name)`, `int *sqlite3_open(path)`, `property debug: bool`, `useState<S>(first)` or a name alone.
_SIGNATURE = re.compile(rf"((?:[A-Za-z]\w*+ \**+){{0,3}}?)({_NAME})(?:<[^<>]*+>)?(\(.*\)(?! \w).*|: .*| = .*|)")
_WRITTEN = re.compile(rf"(?<![\w$.-])({_NAME})(\()?")
_CODE_LIKE = re.compile(r"[_.:$]|^--|[a-z][A-Z]")

# Where several titles define one name: `flask.url_for(...)`, then a method `url_for(...)`, then a heading "url_for".
_QUALIFIED, _CALLABLE, _BARE = 1.0, 0.85, 0.7


def defined_by(item: Item) -> dict[str, float]:
    """Each name, in lower case, by which its title's symbol is asked for, with how surely this is the definition."""
    if (signature := _signature(item.title)) is None:
        return {}
    name, sureness = signature
    owners = (owner[0] for heading in item.headings if heading != item.title and (owner := _signature(heading)))
    in_full = [f"{owner}.{name}" for owner in owners if "." not in name] or [name]
    return {".".join(parts[start:]): sureness for parts in map(_parts, in_full) for start in range(len(parts))}


def named_in(text: str, lang: str) -> set[str]:
    """The words that are written as code, or are no words of the language: `url_for`, `open()` and `jsonify`."""
    return {
        as_key(name)
        for name, call in _WRITTEN.findall(text)
        if call or _CODE_LIKE.search(name) or (name.isalnum() and not is_word(name.lower(), lang))
    }


def as_key(name: str) -> str:
    return name.lower().replace("::", ".")


@lru_cache(maxsize=1024)
def _signature(title: str) -> tuple[str, float] | None:
    if (found := _SIGNATURE.fullmatch(title)) is None:
        return None
    keywords, name, rest = found.groups()
    if not (rest.startswith("(") or (_CODE_LIKE.search(name) and keywords == keywords.lower()) or name == title):
        return None
    # "Parking" is a heading, where "jsonify" may be a function.
    if name == title and name.istitle() and not _CODE_LIKE.search(name):
        return None
    name = as_key(name)
    return name, _QUALIFIED if "." in name else _CALLABLE if rest else _BARE


def _parts(name: str) -> list[str]:
    return name.split(".")

"""The texts that stand for an item or a place before the models."""

import re

from showround.search.kinds import find_kinds, kinds_held
from showround.search.places import Place, roles_of
from showround.site.model import Item, Site
from showround.text.sentences import count_words, sentences, split_text

# The dots that lead the eye from a dish to its price.
_LEADER = re.compile(r"(?:[.·_…-] ?){4,}")
_MAX_UNIT_WORDS = 60
_PLACE_WORDS = 22
_PLACE_ITEMS = 12
# Models know "opening hours" better than they know a column of times.
_GLOSSES = {"hours": "Opening hours", "address": "Address", "phone": "Phone", "email": "Email"}


def units(item: Item) -> list[str]:
    """What can be quoted alone: its lines and sentences, and its code as a whole."""
    prose = item.text.removesuffix(item.code)
    found = [sentence for line in prose.splitlines() for sentence in sentences(_LEADER.sub(" ", line).strip())]
    found = [piece for sentence in found for piece in split_text(sentence, _MAX_UNIT_WORDS) if piece]
    return [*found, item.code] if item.code else found


def trail(item: Item, site: Site) -> list[str]:
    """The names above an item, outermost first, without its title."""
    page = site.page(item.page)
    page_title = page.title if page and page is not site.home else item.source
    names = dict.fromkeys([page_title, *item.headings])
    return [name for name in names if name and name not in (item.title, site.name)]


def in_context(item: Item, site: Site, text: str) -> str:
    kinds = find_kinds(text, item.lang)
    glosses = [gloss for kind, gloss in _GLOSSES.items() if kind in kinds]
    if item.kind == "card" and item.headings and "date" in kinds_held(item.content, item.lang):
        glosses += _career_glosses(item)
    names = [*trail(item, site)[-2:], item.title, *glosses]
    return f"{' - '.join(filter(None, names))}: {text}".strip(": ")


def _career_glosses(item: Item) -> list[str]:
    """An entry of a CV seldom has the words by which visitors ask for it."""
    roles = roles_of(item.headings[-1], item.lang)
    if "experience" in roles:
        return ["Current job, works at" if "present" in kinds_held(item.content, item.lang) else "Past job, worked at"]
    return ["Studied, graduated"] if "education" in roles else []


def described(place: Place) -> str:
    """What a place is called, the titles in it, and how its text begins."""
    items = place.items[:_PLACE_ITEMS]
    names = list({name.lower(): name for name in reversed(place.names)}.values())[::-1][:3]
    parts = [each.title for each in (place.page.sections if place.is_page else items)[:_PLACE_ITEMS]]
    titles = [title for title in dict.fromkeys(parts) if title and title not in place.names]
    contents = flowing([*titles, *(item.text for item in items if item.text)]).split()[:_PLACE_WORDS]
    kind = "Page" if place.is_page else f"{place.page.title[:40]} -"
    return f"{kind} {', '.join(names)}: {' '.join(contents)}"


def flowing(pieces: list[str]) -> str:
    """Lines as running text, which is what the models were trained on."""
    return " ".join(piece if piece.endswith((".", "!", "?", ":", ",")) else f"{piece}." for piece in pieces)


def window(pieces: list[str], best: int, max_words: int) -> list[str]:
    """The best piece with as many of its neighbours as fit."""
    kept, words = {best}, count_words(pieces[best])
    for place in sorted(range(len(pieces)), key=lambda place: abs(place - best - 0.25))[1:]:
        words += count_words(pieces[place])
        if words > max_words:
            break
        kept.add(place)
    return [pieces[place] for place in sorted(kept)]

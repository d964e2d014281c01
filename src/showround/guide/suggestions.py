"""Questions to start with. Each is put to the guide first, and kept only if the answer comes from the right place."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from showround import languages
from showround.guide.actions import Navigate
from showround.guide.tour import main_pages, main_sections
from showround.guide.turn import Reply, Turn
from showround.search.kinds import kinds_held
from showround.site.model import Item, Page, Site
from showround.text.normalize import fold, whole_words

WANTED = 3
# Each trial is a whole turn, and the first visitor is waiting.
MAX_TRIALS = 12
TRIALS_OF_ONE_KIND = 5
# What fits a button on two lines.
MAX_CHARACTERS = 64
MAX_TITLE_WORDS = 4
# A question on its own is mostly a slogan: "Ready to begin?"
SMALLEST_FAQ = 3
# What a site most wants known is not further down a page than this.
MAX_ITEMS = 150

_NUMBERING = re.compile(r"^(?:Q|[\d.]+)[.:)]\s+")
_TABLE = "suggestions"
# These topics are answered by an item that holds a value of that kind. The others are known by their headings alone.
_FACTS = ("hours", "address", "email")


@dataclass(frozen=True)
class _Candidate:
    question: str
    answers: frozenset[str]
    """The ids of the items, any of which would be a right answer."""


def suggested_questions(site: Site, reply: Callable[[Turn], Reply], lang: str) -> tuple[str, ...]:
    """Up to three, about different places. `reply` is the built-in guide's."""
    pages = main_pages(site, lang)
    kinds = (islice(kind, TRIALS_OF_ONE_KIND) for kind in (_usual(pages, lang), _sites_own(pages)))
    in_turn = (candidate for pair in zip_longest(*kinds) for candidate in pair if candidate)
    kept: dict[str, str] = {}
    for candidate in islice(chain(in_turn, _by_title(site, pages, lang)), MAX_TRIALS):
        if candidate.question in kept or not candidate.answers.isdisjoint(kept.values()):
            continue
        answer = _answering_item(reply(Turn(candidate.question, page=site.home.path, lang=lang)))
        if answer and answer.id in candidate.answers:
            kept[candidate.question] = answer.id
        if len(kept) == WANTED:
            break
    return tuple(kept)


def _answering_item(reply: Reply) -> Item | None:
    if reply.kind == "answered":
        return next(iter(reply.sources), None)
    places = (action.section or action.page for action in reply.actions if isinstance(action, Navigate))
    return next((item for place in places for item in place.items), None) if reply.kind == "moved" else None


def _usual(pages: list[Page], lang: str) -> Iterator[_Candidate]:
    """What visitors ask of many sites, where this one has a heading or a fact for it."""
    placed = [(item, (page.title, *item.headings, item.title)) for page in pages for item in page.items[:MAX_ITEMS]]
    tables = [languages.table(code, _TABLE) for code in (lang, languages.ENGLISH)]
    for topic, question in tables[0].get("questions", {}).items():
        # Sites in other languages often have English headings.
        heading = whole_words("|".join(table["headings"].get(topic, r"\w+") for table in tables))
        if answers := frozenset(item.id for item, names in placed if _is_about(topic, heading, item, names)):
            yield _Candidate(question, answers)


def _is_about(topic: str, heading: re.Pattern[str], item: Item, names: tuple[str, ...]) -> bool:
    if topic in _FACTS:
        is_held = topic in kinds_held(item.content, item.lang)
        return is_held and any(heading.search(fold(text)) for text in (*names, item.text))
    return any(heading.search(fold(name)) for name in names if len(name.split()) <= MAX_TITLE_WORDS)


def _sites_own(pages: list[Page]) -> Iterator[_Candidate]:
    for page in pages:
        asked = [item for item in page.items if item.kind == "question" and item.title.endswith(("?", "？", "؟"))]
        for item in asked if len(asked) >= SMALLEST_FAQ else ():
            question = _NUMBERING.sub("", item.title)
            if len(question) <= MAX_CHARACTERS:
                yield _Candidate(question, frozenset([item.id]))


def _by_title(site: Site, pages: list[Page], lang: str) -> Iterator[_Candidate]:
    """The pages of the menu, then the main sections, then the cards of the first page."""
    titled = chain(
        ((page, page.title) for page in pages[1:] if page.in_menu),
        ((page, section.title) for page in pages for section in main_sections(page)),
        ((page, item.title) for page in pages[:1] for item in page.items if item.kind == "card"),
    )
    about = languages.table(lang, _TABLE).get("about")
    for page, title in titled:
        if about and title != site.name and _names_a_subject(title, lang):
            answers = frozenset(item.id for item in page.items if title in (page.title, *item.headings, item.title))
            yield _Candidate(about.format(title.capitalize() if title.isupper() else title), answers)


def _names_a_subject(title: str, lang: str) -> bool:
    vague = whole_words("|".join(languages.table(code, _TABLE)["vague_titles"] for code in (lang, languages.ENGLISH)))
    is_short = 0 < len(title.split()) <= MAX_TITLE_WORDS
    return is_short and title[0].isalpha() and title[-1].isalnum() and not vague.match(fold(title))

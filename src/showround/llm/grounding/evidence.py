"""What a reply may rest on: each figure of the prompt's items, with the words and days that it is said of."""

import math
import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from urllib.parse import unquote

from showround import languages
from showround.llm import phrases
from showround.llm.grounding.figures import Figure, figures_in, is_within
from showround.search.vocabulary import vocabulary
from showround.site.model import Item, Site
from showround.text import values
from showround.text.normalize import normalize
from showround.text.sentences import sentences
from showround.text.tokens import stem, terms

# How much a word of an item belongs to a figure, if it is neither in the figure's clause nor in a heading.
_BEFORE = 0.95  # In the line before, as a name is above its phone number.
_ALONE = 0.75  # Anywhere else, where the figure has no words of its own.
_FARTHER = 0.5
# Hours that are given for the claim's very days fit it as well as a word of middling rarity does.
_DAY_WEIGHT = 2.0
_FEW_ITEMS, _RARE_SHARE = 4, 0.2

_DENIED_WORDS = re.compile(r"\A(?: [^\W\d]+){1,2}")
_CLAUSE_END = re.compile(r"[,;、|]| / ")


@dataclass(frozen=True)
class Fact:
    figure: Figure
    item: Item
    terms: Mapping[str, float]
    """How closely each belongs to the figure."""
    days: frozenset[int]
    """Those on which a time or a date holds. Empty if the item does not say."""


@dataclass(frozen=True)
class Claim:
    """One figure of a reply, with what it is said of."""

    figure: Figure
    written: str
    about: frozenset[str]
    days: frozenset[int]
    is_asserted: bool
    """It is not denied, asked or supposed."""


class Evidence:
    def __init__(self, site: Site, items: Iterable[Item], owners_words: str = "") -> None:
        self.site = site
        self.items = tuple(items)
        self.terms_of = {item.id: frozenset(subject_terms(self._with_headings(item), item.lang)) for item in self.items}
        self.facts = [fact for item in self.items for fact in self._facts(item)]
        paths = {item.page for item in self.items}
        links = {link for page in site.pages if page.path in paths for link in page.links}
        beside = [site.name, owners_words, *(page.title for page in site.pages if page.path in paths)]
        beside += {*(f"{link.text} {_as_text(link.href)}" for link in links)}
        beside += {f"{item.source} {item.source_url}" for item in self.items}
        beside += {page.version for page in site.pages}
        self.loose_figures = [figure for text in beside for figure in figures_in(text, site.lang)]
        """Those of no item: in the names of the site and its pages, in links, and in the owner's prompt."""
        self.words = frozenset(terms(" ".join(beside), site.lang)).union(*self.terms_of.values())
        timetables = (values.weekly_hours(item.content, item.lang) for item in self.items)
        self.hours = [each for each in timetables if each]
        lines = ((line, item) for item in self.items for line in item.text.splitlines())
        self.source_of = {phrases.plain(each): item for line, item in lines for each in sentences(line)}
        """The item of each sentence."""
        self._by_title = defaultdict[tuple[str | None, str], list[Item]](list)
        for item in self.items:
            self._by_title[item.page, item.title] += [item] if item.title and item.title not in item.headings else []
        self._counted = {fact.figure.counted for fact in self.facts} - {""}
        self._counts = Counter(term for each in self.terms_of.values() for term in each)

    def weight(self, term: str) -> float:
        """The rarer a term is, the more it says about which item is meant."""
        return math.log(1 + len(self.items) / self._counts[term]) if term in self._counts else 0

    def items_with(self, wanted: frozenset[str]) -> list[Item]:
        """Those that share the most with the terms come first."""
        scores = {item.id: sum(map(self.weight, wanted & self.terms_of[item.id])) for item in self.items}
        return sorted((item for item in self.items if scores[item.id]), key=lambda item: -scores[item.id])

    def titled(self, wanted: frozenset[str]) -> list[Item]:
        """The items whose whole title is among the terms."""
        return [each for each in self.items_with(wanted) if set() < subject_terms(each.title, each.lang) <= wanted]

    def entries_of(self, items: Iterable[Item]) -> list[Item]:
        """With their other parts: a long entry is cut into several items under one title."""
        given = list(items)
        parts = (part for item in given if (each := self.site.collection_of(item)) for part in each.parts(item))
        titled = ((item, other) for item in given for other in self._by_title.get((item.page, item.title), ()))
        # The lunch and the dinner curry are under different headings, and are not one entry.
        namesakes = (other for item, other in titled if all(map(str.__eq__, item.headings, other.headings)))
        return list(dict.fromkeys((*given, *parts, *namesakes)))

    def held_by(self, items: Iterable[Item]) -> frozenset[str]:
        return frozenset[str]().union(*(self.terms_of.get(item.id, ()) for item in items))

    def is_distinctive(self, term: str) -> bool:
        """Some items have it, but too few for it to be the subject of the whole site."""
        is_rare = 0 < self._counts[term] <= max(_FEW_ITEMS, _RARE_SHARE * len(self.items))
        return is_rare and term not in terms(self.site.name, self.site.lang)

    def holders(self, claim: Claim, facts: Sequence[Fact], rivals: Sequence[Fact], margin: float) -> list[Fact]:
        """Those of the facts that bear a claim out, best first.

        A fact is beaten by a rival that fits the claim's words better, and by any other that does so by the margin.
        """
        figure, days = claim.figure, claim.days
        held = [fact for fact in facts if figure.rests_on(fact.figure) or is_within(figure, fact.figure)]
        if self.is_counted(figure):
            held = [fact for fact in held if fact.figure.counted in (figure.counted, "")]
        if days and figure.kind in ("time", "date") and not days <= frozenset().union(*(fact.days for fact in held)):
            held = [fact for fact in held if not fact.days]
        if not held:
            return []
        best, others = max(map(sum, self._fits(claim, facts)), default=0), self._fits(claim, rivals)
        fits = ((self._fit(fact, claim), fact) for fact in held)
        unbeaten = [(sum(fit), fact) for fit, fact in fits if not any(_is_better(other, fit) for other in others)]
        return [fact for fit, fact in sorted(unbeaten, key=lambda each: -each[0]) if fit >= best / margin]

    def is_counted(self, figure: Figure) -> bool:
        """Whether the site gives the number of such things, and has too few items on them for this to be a count."""
        return figure.counted in self._counted and self._counts[figure.counted] < figure.amount

    def denies(self, term: str) -> bool:
        """Whether the site has the term only straight after a negation: "no free refills"."""
        items = [item for item in self.items if term in self.terms_of[item.id]]
        return bool(items) and not any(
            term in terms(_without_denials(item.content), item.lang) or term not in terms(item.content, item.lang)
            for item in items
        )

    def _fits(self, claim: Claim, facts: Sequence[Fact]) -> set[tuple[float, ...]]:
        """Of the facts that could stand in its figure's place."""
        like = (
            fact for fact in facts if (fact.figure.kind, fact.figure.unit) == (claim.figure.kind, claim.figure.unit)
        )
        return {self._fit(fact, claim) for fact in like if not (claim.days and fact.days) or claim.days & fact.days}

    def _fit(self, fact: Fact, claim: Claim) -> tuple[float, ...]:
        on_its_days = _DAY_WEIGHT * bool(claim.days & fact.days)
        return (on_its_days, *(fact.terms.get(term, 0) * self.weight(term) for term in claim.about))

    def _with_headings(self, item: Item) -> str:
        return f"{self._headings(item)}\n{item.text}"

    def _headings(self, item: Item) -> str:
        page = self.site.page(item.page)
        return "\n".join((page.title if page else "", *item.headings, item.title))

    def _facts(self, item: Item) -> Iterator[Fact]:
        text = self._with_headings(item)
        above = self._headings(item)
        headings = dict.fromkeys(subject_terms(above, item.lang), 1.0)
        hours = values.weekly_hours(text, item.lang)
        figures, end, before = figures_in(text, item.lang), 0, ""
        for part in (each for line in text.splitlines() for each in sentences(line)):
            start = text.index(part, end)
            end = start + len(part)
            inside = [each for each in figures if start <= each.value.start < end]
            bounds = [start + each for each in clause_bounds(part, item.lang)] if len(inside) > 1 else [start, end]
            for figure in inside:
                # Its words are those between the clauses of the figures on either side.
                at = bisect(bounds, figure.value.start)
                clauses = {bisect(bounds, each.value.start) for each in inside}
                first = max((each for each in clauses if each < at), default=0)
                own = subject_terms(text[bounds[first] : end if at == max(clauses) else bounds[at]], item.lang)
                spans = hours.spans.items() if hours else ()
                days = {day for day, each in spans if any(a <= figure.value.start < b for a, b in each)}
                if not hours:
                    days |= values.weekdays_in(part, item.lang) or values.weekdays_in(above, item.lang)
                near = dict.fromkeys(subject_terms(before, item.lang), _BEFORE) | dict.fromkeys(own, 1.0)
                rest = dict.fromkeys(self.terms_of[item.id], _FARTHER if own else _ALONE)
                yield Fact(figure, item, rest | near | headings, frozenset(days))
            before = "" if inside else part


def clause_bounds(text: str, lang: str) -> list[int]:
    """From 0 to the text's length."""
    bare = without_values(text, lang)
    patterns = (_CLAUSE_END, phrases.pattern("joins"), phrases.pattern("contrasts"))
    return [0, *sorted(found.start() for pattern in patterns for found in pattern.finditer(bare)), len(text)]


def subject_terms(text: str, lang: str) -> frozenset[str]:
    """Those that can tell one subject from another."""
    return frozenset(terms(without_values(text, lang), lang)) - general_terms(lang)


@cache
def general_terms(lang: str) -> frozenset[str]:
    known = vocabulary(lang)
    listed = (*known.skipped, *known.light, *languages.table(lang, "wording").get("general", "").split())
    return frozenset(stem(word, lang) for word in listed)


def without_values(text: str, lang: str) -> str:
    """Blanked in place."""
    for value in values.read_values(text, lang):
        text = text[: value.start] + " " * (value.end - value.start) + text[value.end :]
    return text


def _is_better(fit: tuple[float, ...], other: tuple[float, ...]) -> bool:
    """On some word, and worse on none."""
    return fit != other and all(own >= others for own, others in zip(fit, other, strict=True))


def _without_denials(text: str) -> str:
    first, *denied = phrases.pattern("negations").split(text)
    return " ".join((first, *(_DENIED_WORDS.sub("", each) for each in denied)))


def _as_text(href: str) -> str:
    """An address as a page would write it."""
    scheme, _, rest = unquote(href).partition(":")
    return {"tel": f"{scheme}: {rest}", "mailto": rest.partition("?")[0]}.get(normalize(scheme), href if rest else "")

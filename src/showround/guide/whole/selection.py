"""Find the set of entries that a question is about: "soups under $6", "projects that use Python"."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any
from weakref import WeakKeyDictionary

from showround import languages
from showround.guide.context import TurnContext
from showround.guide.whole.entries import Entry, Group, groups_on, phrase
from showround.search.index import Index
from showround.search.places import name_terms, roles_of
from showround.search.query import Concept
from showround.search.vocabulary import vocabulary
from showround.text.normalize import normalize, whole_words
from showround.text.tokens import terms, words
from showround.text.values import DateSpan, Days, Money, RelativeDay, Value, read_values, weekdays_in

# A larger site is a manual, where a list belongs to its page. Only the pages that rank best count there.
_MAX_COLLECTIONS = 400
_BEST_PAGES = 2
# "No nuts", "without any nuts"
_NEGATION_REACH = 3
# A longer heading is a slogan.
_NAME_TERMS = 4
_LIST_PAGE_TERMS = 3
_EXACT = 1.0
# Parts of a site whose entries have prices, whatever their headings say.
_SOLD = frozenset({"menu", "offerings", "prices"})
_LISTED = frozenset({"experience", "projects", "publications", "people", "speakers", "menu", "schedule"})
_BOUNDS: Mapping[str, Callable[[Any, Any], bool]] = {
    "at_least": operator.ge,
    "above": operator.gt,
    "at_most": operator.le,
    "below": operator.lt,
}

_groups: WeakKeyDictionary[Index, dict[str, list[Group]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Want:
    """One thing that the entries must be, or have."""

    exact: frozenset[str] = frozenset()
    terms: frozenset[str] = frozenset()
    """With its synonyms."""
    role: str = ""
    """Set for a general word such as "dishes", which stands for a part of the site."""
    is_content: bool = False
    """It follows "with" or the like, so it does not say what kind of entry is meant."""
    is_light: bool = False
    """It counts only if a heading has it: "main", "build"."""
    is_denied: bool = False
    """The entry must say that it is without this. One that does not mention it may still have it."""

    def groups(self, groups: Sequence[Group]) -> list[Group]:
        """Those that it names."""
        named = [group for group in groups if self._named_by(group)]
        own = {group.page.path: group for group in named if self._named_by(group) == group.title}
        # Beside a group of that very name, one under "Extras & Drinks" or of another kind is not meant.
        named = [
            group
            for group in named
            if (best := own.get(group.page.path)) is None
            or self._named_by(group) == group.title
            or (best.roles >= group.roles and not joiners(group.page.lang).search(self._named_by(group)))
        ]
        priced = [group for group in groups if self.role in _SOLD and group.is_priced and "drinks" not in group.roles]
        return priced or named if self.role == "menu" else named or priced

    def _named_by(self, group: Group) -> str:
        """The nearest heading that it names. A word in a slogan names nothing, nor a synonym part of a heading."""
        for name in reversed(group.names):
            held = name_terms(name, group.page.lang)
            if self.role and (roles := roles_of(name, group.page.lang)):
                # The page of one project is no list of projects.
                is_one = name == group.page.title != group.title and len(held) > _LIST_PAGE_TERMS
                return name if self.role in roles and not is_one else ""
            if (self.exact & held and len(held) <= _NAME_TERMS) or (held and held <= self.terms):
                return name
        return ""

    def is_not(self, entry: Entry) -> bool:
        """Under "Soups & Salads", a salad is no soup."""
        kinds = [name_terms(each, entry.item.lang) for each in joiners(entry.item.lang).split(entry.group.title)]
        others = frozenset().union(*(each for each in kinds if self.terms.isdisjoint(each)))
        is_one_of_several = any(self.terms & each for each in kinds) and bool(others & entry.name_terms)
        return is_one_of_several and self.terms.isdisjoint(entry.name_terms)

    def line_in(self, entry: Entry) -> str | None:
        """The line that says so. Empty where the name or a heading does."""
        lang = entry.item.lang
        if any(
            self._is_said(name, entry)
            for name in (entry.name, *entry.group.names)
            if self.terms & name_terms(name, lang)
        ):
            return ""
        held = zip(entry.lines, entry.line_terms, strict=True)
        return next((line for line, own in held if self.terms & own and self._is_said(line, entry)), None)

    def _is_said(self, line: str, entry: Entry) -> bool:
        is_crossed = any(mark.kind == "excluded" and mark.subject and mark.subject in line for mark in entry.item.marks)
        denied = terms(" ".join(_denied_words(normalize(line), entry.item.lang)), entry.item.lang)
        # "No cashews" does not make a dish free of nuts.
        return bool(is_crossed or (self.exact if self.is_denied else self.terms).intersection(denied)) == self.is_denied


_Reading = tuple[Want | None, Sequence[Group]]


@dataclass(frozen=True)
class Request:
    """A question taken apart."""

    wants: tuple[Want, ...]
    conditions: tuple[Value, ...]

    @property
    def is_filter(self) -> bool:
        """No single entry answers it, even one that has its words."""
        is_on_price = any(isinstance(each, Money) and each.bound for each in self.conditions)
        return is_on_price or any(want.is_denied for want in self.wants)

    @property
    def needed(self) -> list[Want]:
        return [want for want in self.wants if not want.is_light]


@dataclass(frozen=True)
class Selection:
    entries: list[Entry]
    scope: list[Entry]
    """The entries that they were chosen from."""
    evidence: Mapping[Entry, str] = field(default_factory=dict)
    """The line for which an entry was chosen, where its name does not show that."""

    @cached_property
    def groups(self) -> list[Group]:
        return list(dict.fromkeys(entry.group for entry in self.entries or self.scope))

    @property
    def is_filtered(self) -> bool:
        return len(self.entries) < len(self.scope)


def read_request(context: TurnContext, text: str) -> Request:
    lang, plain = context.lang, normalize(text)
    conditions = [each for each in read_values(plain, lang) if isinstance(each, Money | DateSpan | Days | RelativeDay)]
    for each in conditions:
        plain = _blanked(plain, each.start, each.end)
    containing = phrase("containing", lang).search(plain)
    contents = set(words(plain[containing.end() :])) if containing else set()
    wants = []
    for role, pattern in _kinds(lang).items():
        if found := pattern.search(plain):
            wants.append(Want(role=role))
            plain = _blanked(plain, *found.span())
    denied = set(_denied_words(plain, lang))
    plain = phrase("without", lang).sub(" ", plain)
    plain = phrase("free", lang).sub(" ", plain) if denied else plain
    framing, light = _framing(lang), vocabulary(lang).light
    alternatives = {word for found in phrase("or", lang).finditer(plain) for word in words(plain[found.end() :])[:1]}
    for concept in context.read(plain).concepts if plain.strip() else ():
        if concept.word in alternatives and wants and not wants[-1].role:
            wants[-1] = replace(
                wants[-1], exact=wants[-1].exact | _terms(concept, _EXACT), terms=wants[-1].terms | _terms(concept)
            )
        elif concept.word not in framing:
            word, related = concept.word, _terms(concept) | _members(concept, lang)
            wants.append(Want(_terms(concept, _EXACT), related, "", word in contents, word in light, word in denied))
    today = context.turn.now.date()
    dated = (
        Days(frozenset([each.weekday(today)])) if isinstance(each, RelativeDay) else each
        for each in conditions
        if each != RelativeDay("now")
    )
    return Request(tuple(wants), tuple(dated))


def site_groups(context: TurnContext) -> list[Group]:
    """In the visitor's language and version, where the site has several."""
    site, known = context.site, _groups.setdefault(context.index, {})
    pages = [page for page in site.pages if page.version in ("", site.version_for(context.turn.page))]
    if len(site.collections) > _MAX_COLLECTIONS:
        best = {each.item.page for each in context.ranking.candidates[:_BEST_PAGES]}
        pages = [page for page in pages if page.path in best]
    for page in pages:
        if page.path not in known:
            known[page.path] = list(groups_on(page, site))
    groups = [group for page in pages for group in known[page.path]]
    return [group for group in groups if group.page.lang == context.lang] or groups


def select(request: Request, groups: Sequence[Group], default: Sequence[Group] = ()) -> Selection | None:
    """None where the words do not settle a set. `default` is the scope where the question names none."""
    evidence: dict[Entry, str] = {}
    scope: dict[Entry, None] = {}
    for kind, within in _readings(request, groups, default):
        others = [want for want in request.needed if want is not kind and not want.role]
        entries = [entry for group in within for entry in group.entries if not (kind and kind.is_not(entry))]
        scope |= dict.fromkeys(entries)
        for entry in entries:
            lines = [want.line_in(entry) for want in others]
            if None not in lines:
                evidence[entry] = max(filter(None, lines), key=len, default="")
    heads = [want for want in request.needed if not (want.is_content or want.is_denied)]
    if heads and not any(want.groups(groups) for want in request.wants):
        # With no such heading, the curries are the entries called curry, and not those that come with some.
        named = (
            entry for group in groups for entry in group.entries if any(want.exact & entry.name_terms for want in heads)
        )
        evidence = {
            entry: "" for entry in named if all(want.line_in(entry) is not None for want in request.needed)
        } or evidence
        scope |= dict.fromkeys(entry for each in evidence for entry in each.group.entries)
    if not evidence:
        return None
    ordered = [entry for group in groups for entry in group.entries]
    found = _distinct(entry for entry in ordered if entry in evidence)
    selection = Selection(found, _distinct(entry for entry in ordered if entry in scope), evidence)
    return _narrowed(selection, request.conditions)


def _readings(request: Request, groups: Sequence[Group], default: Sequence[Group]) -> list[_Reading]:
    """Each word that may say what kind of entry is meant, with the groups of that kind.

    "Chicken soups" are those under Soups that name chicken, and those under Chicken that name soup.
    """
    general = [want.groups(groups) for want in request.wants if want.role]
    if general and not any(general):
        return [(None, default)] if default or request.needed[len(general) :] == [] else []
    scope = next(filter(None, general), None)
    heads = [want for want in request.wants if not (want.role or want.is_content or want.is_denied)]
    named: list[_Reading] = [(want, within) for want in heads if (within := want.groups(scope or groups))]
    if scope:
        # A general word leaves the others to describe: "vegetarian dishes" are not only those under Vegetarian.
        return [reading for reading in named if reading[0] and reading[0].is_light][:1] or [(None, scope)]
    if named or not request.needed:
        return named or [(None, default)]
    # With no kind named, a mention counts only among the entries that visitors ask about in this way.
    return [(None, default or [group for group in groups if group.is_priced or group.roles & _LISTED])]


def _narrowed(selection: Selection, conditions: Sequence[Value]) -> Selection | None:
    """None where most entries do not state what a condition is on, or it is on days and none has the day."""
    entries = selection.entries
    for condition in conditions:
        verdicts = [meets(entry, condition) for entry in entries]
        if 2 * verdicts.count(None) > len(verdicts) or not (any(verdicts) or isinstance(condition, Money)):
            return None
        entries = [entry for entry, verdict in zip(entries, verdicts, strict=True) if verdict]
    return replace(selection, entries=entries, scope=selection.scope if entries else selection.entries)


def meets(entry: Entry, condition: Value) -> bool | None:
    """None if the entry does not say."""
    match condition:
        case Money(amount, high=high, bound=bound) if entry.prices:
            fits = _BOUNDS[bound or ("at_least" if high else "at_most")]
            return any(fits(price.amount, amount) and (not high or price.amount <= high) for price in entry.prices)
        case DateSpan(first, last, ongoing, bound) if entry.dates and first.year:
            span, _ = entry.dates
            began, ended = span.first.year, 9999 if span.ongoing else (span.last or span.first).year
            if ongoing or bound:
                return _BOUNDS[bound or "at_least"](began if bound in ("at_most", "below") else ended, first.year)
            return began <= (last or first).year and ended >= first.year
        case Days(days):
            own = weekdays_in("\n".join((entry.name, *entry.lines)), entry.item.lang)
            own = own or weekdays_in("\n".join(entry.group.names), entry.item.lang)
            return bool(own & days) if own else None
    return None


def _distinct(entries: Iterable[Entry]) -> list[Entry]:
    """An entry that another page repeats at the same price counts once, where most of the set is."""
    every = list(entries)
    sizes = {page: sum(entry.item.page == page for entry in every) for page in {entry.item.page for entry in every}}
    pages: dict[object, str | None] = {}
    for entry in sorted(every, key=lambda entry: -sizes[entry.item.page]):
        pages.setdefault(_identity(entry), entry.item.page)
    return [entry for entry in every if pages[_identity(entry)] == entry.item.page]


def _identity(entry: Entry) -> object:
    return entry.name_terms or entry.name, frozenset(price.amount for price in entry.prices)


def _terms(concept: Concept, sureness: float = 0) -> frozenset[str]:
    return frozenset(term for term, sure in concept.terms.items() if sure >= sureness and not term.startswith("<"))


def _denied_words(plain: str, lang: str) -> list[str]:
    """Those after "no" or "without", and the one before "free"."""
    after = (re.split(r"[.;:()]", plain[found.end() :])[0] for found in phrase("without", lang).finditer(plain))
    before = (plain[: found.start()] for found in phrase("free", lang).finditer(plain))
    near = [*(words(each)[:_NEGATION_REACH] for each in after), *(words(each)[-1:] for each in before)]
    return [word for each in near for word in each if word not in vocabulary(lang).skipped]


def _members(concept: Concept, lang: str) -> frozenset[str]:
    """A dish with cashews has nuts."""
    families = (each.partition(":") for each in languages.table(lang, "whole").get("families", ()))
    own = (members for name, _, members in families if concept.terms.keys() & set(terms(name, lang)))
    return frozenset(terms(" ".join(own), lang))


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


@cache
def _kinds(lang: str) -> Mapping[str, re.Pattern[str]]:
    return {role: whole_words(pattern) for role, pattern in languages.table(lang, "whole").get("kinds", {}).items()}


@cache
def joiners(lang: str) -> re.Pattern[str]:
    return re.compile(
        "|".join(["[&,/+]", *(f" {each} " for each in languages.table(lang, "values").get("and", ()))]), re.I
    )


@cache
def _framing(lang: str) -> frozenset[str]:
    return listed_words("framing", lang)


def listed_words(name: str, lang: str) -> frozenset[str]:
    return frozenset(words(normalize(languages.table(lang, "whole").get(name, ""))))

"""Answer a request for a link with the link: an email address, a CV, a profile, a booking page, a map."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote, urlsplit
from weakref import WeakKeyDictionary

from showround.guide.answers import SURELY_MEANT
from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.markdown import escape, link
from showround.guide.turn import Reply
from showround.guide.whole.selection import joiners, listed_words
from showround.search.features import sureness
from showround.search.index import Index
from showround.search.kinds import tag
from showround.search.places import roles_of
from showround.search.query import Concept
from showround.search.vocabulary import vocabulary
from showround.site.model import Item, Link
from showround.site.paths import link_target
from showround.text.tokens import terms
from showround.text.values import Email, find

# What a link is for, by the service that it leads to. These are names of parts of a site, under [search.places].
_SERVICES = {
    "location": r"google\.[a-z.]+/maps|maps\.(google|apple|app\.goo)\.|goo\.gl/maps|openstreetmap\.org|waze\.com",
    "booking": r"opentable|resy\.com|calendly|//cal\.com|thefork|exploretock|doctolib|acuityscheduling|booksy",
    "ordering": r"doordash|ubereats|grubhub|deliveroo|just-?eat|lieferando|wolt\.com|toasttab|chownow|slicelife",
    "code": r"github\.com|gitlab\.com|codeberg\.org|bitbucket\.org",
    "resume": r"(?<![a-z])(cv|r[eé]sum[eé])(?![a-z])[^/]*\.(pdf|docx?)",
}
_PURPOSES = frozenset(_SERVICES)
_SCHEME_TAGS = {"mailto": tag("email"), "tel": tag("phone")}
_SHARING = re.compile(r"/(share|sharer|intent|shareArticle)\b|^mailto:\?")
# A visitor's links are near the front of a site.
_MAX_PAGES = 40
_MAX_LINKS = 3
_MAY_WANT_LINK = 0.02
_NAME_RARITY = 0.8
# What a word is worth that only says what a link is for, or names the item that holds it.
_BY_PURPOSE = 0.7
_IN_TITLE = 0.5
_LABEL_LENGTH = 60


@dataclass(frozen=True)
class _Target:
    link: Link
    lang: str
    item: Item | None

    @cached_property
    def terms(self) -> frozenset[str]:
        address = urlsplit(self.link.href)
        if scheme_tag := _SCHEME_TAGS.get(address.scheme):
            return frozenset([scheme_tag])
        # A page on github.io is no link to GitHub.
        named = address.netloc.removesuffix(".github.io") or address.path.rpartition("/")[2]
        return frozenset(terms(f"{self.link.text[:_LABEL_LENGTH]} {unquote(named)}", self.lang))

    @cached_property
    def purposes(self) -> frozenset[str]:
        by_service = {name for name, pattern in _SERVICES.items() if re.search(pattern, unquote(self.link.href), re.I)}
        is_web = urlsplit(self.link.href).scheme not in _SCHEME_TAGS and len(self.link.text) <= _LABEL_LENGTH
        return _PURPOSES & (by_service | (roles_of(self.link.text, self.lang) if is_web else set()))

    def fit(self, concept: Concept) -> float:
        return max(sureness(concept, self.terms), _BY_PURPOSE * bool(roles_of(concept.word, self.lang) & self.purposes))

    def holds(self, concepts: Sequence[Concept], in_title: bool = False) -> bool:
        """Whether its item has all these words."""
        text = "" if self.item is None else self.item.title if in_title else self.item.content
        held = set(terms(text, self.lang)) if concepts else set()
        return all(sureness(each, held) for each in concepts)

    @property
    def is_profile(self) -> bool:
        return self.link.href.startswith("http") and "/" not in urlsplit(self.link.href).path.strip("/")

    @property
    def is_page(self) -> bool:
        """Of this site, so that it only leads on to what was asked for."""
        return self.link.href.startswith("/") and not self.link.href.lower().endswith((".pdf", ".doc", ".docx"))

    def markdown(self) -> str:
        address = urlsplit(self.link.href)
        written = unquote(address.path) if address.scheme in _SCHEME_TAGS else self.link.text[:_LABEL_LENGTH]
        return link(written or address.netloc + address.path, self.link.href)


_targets: WeakKeyDictionary[Index, list[_Target]] = WeakKeyDictionary()


def give_link(context: TurnContext, operation: Label) -> Reply | None:
    """Where the link is to a page of this site, the visitor is better taken there, unless they surely want a link."""
    found = _matching(context)
    if not found or (found[0].is_page and context.intent.chance(operation) < SURELY_MEANT):
        return None
    lines = [
        f"- {each.markdown()}" + (f" ({escape(each.item.title)})" if each.item and each.item.title else "")
        for each in found
    ]
    text = "\n".join(lines) if len(found) > 1 else f"**{found[0].markdown()}**"
    items = list(dict.fromkeys(each.item for each in found if each.item))
    return context.answer(text, items, topic=context.intent.text)


def links_to_add(context: TurnContext, reply: Reply) -> str:
    """For "how do I book?": a link that does what the quotation only describes."""
    if reply.kind != "answered" or not reply.sources:
        return ""
    item, is_errand = (
        reply.sources[0],
        roles_of(context.intent.text, context.lang) & _PURPOSES or "email" in context.query.kinds,
    )
    # A button's link belongs to the whole item. One in its prose counts only if the visitor may want a link.
    in_prose = context.intent.chance("link") >= _MAY_WANT_LINK
    own = [
        _Target(each, item.lang, item)
        for each in item.links
        if each.text not in item.content or (in_prose and escape(each.text) in reply.text)
    ]
    found = [*(_matching(context)[:1] if is_errand else []), *(own if len(own) <= _MAX_LINKS else [])]
    links = dict.fromkeys(each.markdown() for each in found if not (each.is_page or _SHARING.search(each.link.href)))
    return " · ".join([each for each in links if each not in reply.text][:_MAX_LINKS])


def _matching(context: TurnContext) -> list[_Target]:
    """The links that the words name, or else those of the item that they name or that was last shown."""
    lang, purposes = context.lang, roles_of(context.intent.text, context.lang) & _PURPOSES
    idle = listed_words("link", lang) | vocabulary(lang).light
    concepts = [each for each in context.read(context.intent.text).concepts if each.word not in idle]
    shown = context.last_shown[:1] if context.intent.leans else []
    if context.index not in _targets:
        _targets[context.index] = list(_site_targets(context))
    targets = _targets[context.index]
    naming = [each for each in concepts if any(target.fit(each) for target in targets)]
    # A word that no link has may still name the wanted kind, as "TikTok" does on a site that has none.
    others = [each for each in concepts if each not in naming]
    needed = [each for each in others if each.rarity >= _NAME_RARITY or each.terms.keys() & _SCHEME_TAGS.values()]

    found = [target for target in targets if any(map(target.fit, naming)) or purposes & target.purposes]
    if not (naming or purposes):
        found = [
            target for target in targets if (target.holds(others, in_title=True) if others else target.item in shown)
        ]
    found = [target for target in found if target.holds(needed)]
    uses = Counter(target.link.href for target in found)

    def rank(target: _Target) -> tuple[float, ...]:
        fit = sum(max(target.fit(each), _IN_TITLE * target.holds([each], in_title=True)) for each in concepts)
        return target.item not in shown, target.is_page, -fit, not target.is_profile, -uses[target.link.href]

    best = sorted(found, key=lambda target: (*rank(target), target.item is None))
    equals = {target.link.href: target for target in reversed(best) if rank(target) == rank(best[0])}
    if len(naming) > 1 and joiners(lang).search(context.intent.text):
        # "LinkedIn and email?" asks for both.
        firsts = (next((target for target in best if target.fit(each)), None) for each in naming)
        return list(dict.fromkeys(filter(None, firsts)))[:_MAX_LINKS]
    # With more, they are the links of many people or projects, and none is the one that was meant.
    return [*equals.values()][::-1] if len(equals) <= _MAX_LINKS else []


def _site_targets(context: TurnContext) -> Iterator[_Target]:
    for page in context.site.pages[:_MAX_PAGES]:
        on_items: dict[str, _Target] = {}
        for item in page.items:
            written = (
                Link(f"mailto:{each.address}", "")
                for each in find(Email, item.content, item.lang)
                if item.content[each.start - 1] != "@"
            )
            for each in (*item.links, *written) if item.kind != "review" else ():
                on_items.setdefault(each.href, _Target(each, item.lang, item))
        others = (Link(href, each.text) for each in page.links if (href := link_target(page.path, each.href)))
        every = [*on_items.values(), *(_Target(each, page.lang, None) for each in others if each.href not in on_items)]
        # A manual's pages have thousands of links to each other.
        wanted = (target for target in every if page is context.site.home or not target.is_page)
        yield from (target for target in wanted if not _SHARING.search(target.link.href))

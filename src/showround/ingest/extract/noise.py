"""Elements that are on a page but are not its content."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.ingest.document import ancestors, says_any
from showround.ingest.extract.clues import holds_contact_fact
from showround.ingest.visible import HIDDEN, SPOKEN
from showround.ingest.visible.selectors import Page
from showround.text.detect import primary_tag

# What is inside these is program text, a control, or a fallback for browsers that nobody has.
_SILENT_NAMES = """script style template noscript iframe video audio canvas object embed map select textarea input
    datalist rt rp title head"""
SILENT_TAGS = frozenset(_SILENT_NAMES.split())

_NAVIGATION = "nav, [role=navigation], [role=search], [role=menubar], .breadcrumb, .breadcrumbs, .pagination"
_DECORATION = (
    ".skip-link, .headerlink, .hash-link, .linenos, .lineno, .material-icons, .material-symbols-outlined, .copybtn,"
    " .copy-button"
)
_FORM_CHROME = (
    "label, button, [role=alert], [class*=error], [class*=feedback], [class*=success], .loading, .sent-message,"
    " .help-block"
)
_COOKIE_NAME = re.compile("cookie|consent|gdpr", re.IGNORECASE)
_PRESSABLE = "button, input, [role=button], [onclick], a:not([href]), [href='#'], [class*=btn], [class*=button]"
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_LONGEST_BAR = 1_500
_LONGEST_COUNTDOWN_WORDS = 16
_LONGEST_PRICE = 16
_NEAREST_SIBLINGS = 6
# Ticks, crosses, dashes, stars and the parts of a price mean something even where screen readers skip them.
_TELLING = re.compile(r"[\w$£¥€%.,✓✔✅☑✕✖✗✘×❌★☆–—−-]")


def find_noise(page: Page, settings: SiteSettings) -> dict[int, str]:
    """The reason to skip each such element, by its `mem_id`. An empty reason is not worth reporting."""
    noise = {node.mem_id: why for node, why in _noise(page, settings)}
    return noise | _outside(select(page.tree, settings.include_selectors))


def select(tree: LexborHTMLParser, selectors: tuple[str, ...]) -> list[LexborNode]:
    found = []
    for selector in selectors:
        try:
            found += tree.css(selector)
        except SelectolaxError:
            raise ShowroundError(f"{selector!r} under [site] is not a CSS selector; correct it in the config") from None
    return found


def _noise(page: Page, settings: SiteSettings) -> Iterator[tuple[LexborNode, str]]:
    tree = page.tree
    lang = primary_tag((tree.root and tree.root.attrs.get("lang")) or "") or "en"
    yield from ((node, "") for node in (*page.css(_DECORATION), *tree.tags("showround-guide"), *_said_twice(page)))
    yield from ((node, "part of a form") for form in tree.tags("form") for node in _form_parts(form))
    yield from ((node, "part of a form") for node in page.css(".invalid-feedback, .valid-feedback"))
    yield from ((part, "navigation") for node in page.css(_NAVIGATION) for part in _menu_parts(node, lang))
    yield from ((node, "hidden") for node in page.css(f"[{HIDDEN}]"))
    yield from ((node, "a cookie notice") for node in _cookie_notices(page))
    yield from ((node, "a countdown") for node in page.css("#countdown, .countdown") if _is_unset(node))
    yield from ((node, "marked data-showround-ignore") for node in page.css("[data-showround-ignore]"))
    yield from ((node, "in exclude_selectors") for node in select(tree, settings.exclude_selectors))


def _form_parts(form: LexborNode) -> list[LexborNode]:
    return [node for node in form.css(_FORM_CHROME) if node.tag != "form"]


def _menu_parts(menu: LexborNode, lang: str) -> list[LexborNode]:
    """A menu bar may hold the only phone number; then just its links go."""
    text = menu.text(separator=" ")
    if len(text) > _LONGEST_BAR or not holds_contact_fact(text, lang):
        return [menu]
    return [link for link in menu.css("a, button") if not holds_contact_fact(link.text(), lang)]


def _said_twice(page: Page) -> Iterator[LexborNode]:
    """Where a page has one text for the eye and one for screen readers, the one that is not kept."""
    spoken = {node.mem_id: node for node in page.css(f"[{SPOKEN}]")}
    for node in page.css("[aria-hidden=true]"):
        if node.tag in ("html", "body", "main", "svg") or not (text := "".join(node.text().split())):
            continue
        others = [(other, "".join(other.text().split())) for other in _neighbours(node) if HIDDEN not in other.attrs]
        # A price may be drawn in pieces, with no decimal point, and spoken whole.
        if whole := [other for other, said in others if other.mem_id in spoken and _is_same_price(text, said)]:
            del spoken[whole[0].mem_id]
            yield node
        elif not _TELLING.search(text) or any(said == text and _is_original(other, node) for other, said in others):
            yield node
    yield from spoken.values()


def _neighbours(node: LexborNode) -> Iterator[LexborNode]:
    for way in ("prev", "next"):
        other: LexborNode | None = node
        for _ in range(_NEAREST_SIBLINGS):
            if (other := other and getattr(other, way)) and other.is_element_node:
                yield other


def _is_same_price(drawn: str, said: str) -> bool:
    if len(said) > _LONGEST_PRICE or sum(map(str.isalpha, said)) > sum(map(str.isalpha, drawn)):
        return False
    digits = list(filter(str.isdigit, drawn))
    return bool(digits) and digits == list(filter(str.isdigit, said))


def _is_original(other: LexborNode, copy: LexborNode) -> bool:
    """A marquee or a text effect repeats its words in copies that screen readers skip."""
    return SPOKEN not in other.attrs and other.attrs.get("aria-hidden") != "true" and len(copy.text(strip=True)) > 1


def _is_unset(countdown: LexborNode) -> bool:
    """Until a script runs, it says that the day is 0 days away."""
    text = countdown.text(separator=" ")
    return set(filter(str.isdigit, text)) == {"0"} and len(text.split()) <= _LONGEST_COUNTDOWN_WORDS


def _cookie_notices(page: Page) -> Iterator[LexborNode]:
    """A bakery's `#cookies` asks for no consent, and a policy's or a manual's has a heading and nothing to press."""
    if not _COOKIE_NAME.search(" ".join([*page.classes, *filter(None, page.ids)])):
        return
    names = _COOKIE_NAME.pattern.split("|")
    for node in page.tree.css(",".join(f"[{key}*={name} i]" for key in ("id", "class") for name in names)):
        if node.tag in ("html", "body") or len(text := node.text()) >= _LONGEST_BAR or not says_any(text, "consent"):
            continue
        if node.css_first(_PRESSABLE) or not node.css_first(_HEADINGS):
            yield node


def _outside(kept: list[LexborNode]) -> dict[int, str]:
    """Everything beside the way from the body down to the kept elements."""
    kept_ids = {node.mem_id for node in kept}
    way: dict[int, LexborNode] = {}
    for node in kept:
        above = list(ancestors(node))
        if kept_ids.isdisjoint(parent.mem_id for parent in above):
            way |= {parent.mem_id: parent for parent in above}
    beside = {child.mem_id for parent in way.values() for child in parent.iter(include_text=True)}
    return dict.fromkeys(beside - kept_ids - way.keys(), "outside include_selectors")

"""Elements that are on a page but are not its content."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.text.facts import holds_contact_fact

# What is inside these is program text, a control, or a fallback for browsers that nobody has.
_SILENT_NAMES = """script style template noscript iframe video audio canvas object embed map select textarea input
    datalist rt rp title head"""
SILENT_TAGS = frozenset(_SILENT_NAMES.split())

_NAVIGATION = "nav, [role=navigation], [role=search], [role=menubar], .breadcrumb, .breadcrumbs, .pagination"
_DECORATION = (
    ".sr-only, .visually-hidden, .screen-reader-text, .skip-link, .headerlink, .hash-link, .linenos, .lineno,"
    " .material-icons, .material-symbols-outlined, .copybtn, .copy-button, showround-guide"
)
_FORM_CHROME = (
    "form label, form button, form [role=alert], form [class*=error], form [class*=feedback], form [class*=success],"
    " form .loading, form .sent-message, form .help-block, .invalid-feedback, .valid-feedback"
)
_HIDDEN = (
    '[hidden], [aria-hidden=true], [style*="display:none"], [style*="display: none"], .d-none, .hidden, .is-hidden,'
    ' [style*="visibility:hidden"], [style*="visibility: hidden"]'
)
_COOKIES = "[id*=cookie i], [class*=cookie i], [id*=consent i], [class*=consent i], [class*=gdpr i]"
_COUNTDOWNS = "#countdown, .countdown"

_SHOWN_WHEN_WIDE = re.compile(r"\bd-(?:sm|md|lg|xl|xxl)-(?!none)|\b(?:sm|md|lg|xl):(?:block|flex|grid|inline|table)")
_PANEL = re.compile(r"tab|panel|pane\b|collaps|accordion|answer|faq|content|modal|slide|detail|back|lang|more", re.I)
_CONSENT = re.compile(r"accept|agree|consent|got it|\buses? cookies|akzept|zustimm|verwende|acept|aceit|utilis", re.I)
_LONGEST_COOKIE_BAR = 1_500
_LONGEST_COUNTDOWN_WORDS = 16
_OPENER_ATTRIBUTES = ("aria-controls", "data-target", "data-bs-target", "data-tab", "href")


def find_noise(tree: LexborHTMLParser, settings: SiteSettings) -> dict[int, str]:
    """The reason to skip each such element, by its `mem_id`. An empty reason is not worth reporting."""
    return {node.mem_id: why for node, why in _noise(tree, settings)}


def select(tree: LexborHTMLParser, selectors: tuple[str, ...]) -> list[LexborNode]:
    found = []
    for selector in selectors:
        try:
            found += tree.css(selector)
        except SelectolaxError:
            raise ShowroundError(f"{selector!r} under [site] is not a CSS selector; correct it in the config") from None
    return found


def _noise(tree: LexborHTMLParser, settings: SiteSettings) -> Iterator[tuple[LexborNode, str]]:
    yield from ((node, "") for node in tree.css(_DECORATION))
    yield from ((node, "part of a form") for node in tree.css(_FORM_CHROME))
    yield from ((node, "struck out") for node in tree.css("s, del, strike"))
    for node in tree.css(_NAVIGATION):
        yield from ((part, "navigation") for part in _menu_parts(node))
    yield from ((node, "hidden") for node in _hidden(tree))
    yield from ((node, "a cookie notice") for node in tree.css(_COOKIES) if _is_cookie_bar(node))
    yield from ((node, "a countdown") for node in tree.css(_COUNTDOWNS) if _is_unset(node))
    yield from ((node, "marked data-showround-ignore") for node in tree.css("[data-showround-ignore]"))
    yield from ((node, "in exclude_selectors") for node in select(tree, settings.exclude_selectors))


def _menu_parts(menu: LexborNode) -> list[LexborNode]:
    """A menu bar may hold the only phone number; then just its links go."""
    text = menu.text(separator=" ")
    if len(text) > _LONGEST_COOKIE_BAR or not holds_contact_fact(text):
        return [menu]
    return [link for link in menu.css("a, button") if not holds_contact_fact(link.text())]


def _hidden(tree: LexborHTMLParser) -> Iterator[LexborNode]:
    """Hidden elements, less those that a tab, an accordion or a wider screen reveals."""
    opened: set[str] | None = None
    for node in tree.css(_HIDDEN):
        attributes = node.attributes
        names = " ".join(attributes.get(name) or "" for name in ("class", "id", "role"))
        if node.tag in ("html", "body", "main", "dd", "section") or attributes.get("hidden") == "until-found":
            continue
        if "lang" in attributes or _SHOWN_WHEN_WIDE.search(names) or _PANEL.search(names) or _follows_question(node):
            continue
        if node.id:
            opened = _opened_ids(tree) if opened is None else opened
            if node.id in opened:
                continue
        yield node


def _follows_question(node: LexborNode) -> bool:
    before = node.prev
    while before is not None and not before.is_element_node:
        before = before.prev
    return before is not None and node.tag in ("div", "p") and "?" in before.text().strip()[-4:]


def _opened_ids(tree: LexborHTMLParser) -> set[str]:
    openers = ((name, tree.css(f"[{name}]")) for name in _OPENER_ATTRIBUTES)
    return {(node.attrs.get(name) or "").lstrip("#") for name, nodes in openers for node in nodes}


def _is_unset(countdown: LexborNode) -> bool:
    """Until a script runs, it says that the day is 0 days away."""
    text = countdown.text(separator=" ")
    return set(filter(str.isdigit, text)) == {"0"} and len(text.split()) <= _LONGEST_COUNTDOWN_WORDS


def _is_cookie_bar(node: LexborNode) -> bool:
    """A bakery's `#cookies` asks for no consent."""
    text = node.text()
    return node.tag not in ("html", "body") and len(text) < _LONGEST_COOKIE_BAR and bool(_CONSENT.search(text))

"""What a link leads to and is called, and whether its label is only that of a control."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from showround.ingest.extract.looks import has_name
from showround.site.model import Link
from showround.text.sentences import count_words

Attributes = Mapping[str, str | None]

# Any other scheme runs a script or means nothing to a visitor.
_ADDRESS_SCHEMES = ("mailto", "tel", "sms", "callto")
_SCHEMES = frozenset(("http", "https", "ftp", "webcal", "geo", "maps", "skype", "whatsapp", *_ADDRESS_SCHEMES))
_SCHEME = re.compile(r"([^:/?#]*):")
_HOST = re.compile(r"(?:https?:)?//(?:[^/?#@]*@)?(?:www\.)?([^/?#:]+)", re.IGNORECASE)
_FILE = re.compile(r"\.(?:pdf|zip|docx?|gz|exe|dmg)$", re.IGNORECASE)
PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|avif)$", re.IGNORECASE)
_LONGEST_NAME = 120

_TOGGLE_ATTRIBUTES = frozenset(("data-toggle", "data-bs-toggle", "aria-expanded"))
_CONTROL_ROLES = ("button", "menuitem")
_BUTTON_CLASS = re.compile(r"(?<![a-z])(?:btn|button|cta|(?:read|more)[-_]?(?:more|link)|skip|nav-link)(?![a-z])")
_MENU_CLASS = re.compile(r"(?<![a-z])(?:nav|navbar|navigation|menu|submenu)(?![a-z])")
PANEL_CLASS = re.compile(r"accordion|collaps|faq")
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_MAX_LABEL_WORDS = 7
_MAX_MENU_WORDS = 4
_MAX_ENTRY_PARTS = 8


@dataclass(eq=False, slots=True)
class Anchor:
    """An `a` element that is being read."""

    node: LexborNode
    href: str
    label: str = ""
    """What the first icon or picture in it is called."""
    link: Link | None = None
    """Set once its words are known. The lines of a linked card share it."""

    def named(self, text: str) -> Link:
        self.link = self.link or Link(self.href, text[:_LONGEST_NAME])
        return self.link

    def heading(self) -> str:
        """The title of the card that it wraps."""
        title = self.node.css_first(_HEADINGS)
        return title.text(separator=" ") if title else ""


def target_of(attributes: Attributes) -> str:
    """Empty for a link that leads nowhere."""
    href = (attributes.get("href") or "").strip()
    scheme = _SCHEME.match(href)
    return "" if href in ("#", "#!") or (scheme and scheme[1].lower() not in _SCHEMES) else href


def leads_to_page(href: str) -> bool:
    """Whether it is a page of this site, and not a file or another site."""
    return not (_SCHEME.match(href) or href.startswith("//") or _FILE.search(href) or PICTURE_FILE.search(href))


def name_of_target(href: str) -> str:
    """The address, the host or the file's name. Empty for a page of this site and for a picture."""
    scheme, _, rest = href.partition(":")
    if scheme.lower() in _ADDRESS_SCHEMES:
        return unquote(rest.partition("?")[0])
    if PICTURE_FILE.search(href):
        return ""
    if host := _HOST.match(href):
        return host[1]
    return unquote(href.rpartition("/")[2]) if _FILE.search(href) else ""


def is_toggle(attributes: Attributes) -> bool:
    return not _TOGGLE_ATTRIBUTES.isdisjoint(attributes)


def is_control(node: LexborNode, tag: str, attributes: Attributes) -> bool:
    """Whether its text only says what a press does. A title, a question, a figure or an email is content."""
    role, classes = attributes.get("role"), (attributes.get("class") or "").lower()
    is_button = tag == "button" or role in _CONTROL_ROLES or (tag == "a" and has_name(_BUTTON_CLASS, classes))
    if not (is_button or (tag == "a" and _is_menu_entry(node, attributes))):
        return False
    text = node.text(separator=" ").strip()
    if count_words(text) > (_MAX_LABEL_WORDS if is_button else _MAX_MENU_WORDS) or node.css_first(_HEADINGS):
        return False
    opens_panel = is_toggle(attributes) or has_name(PANEL_CLASS, classes) or text.endswith(("?", "？", "؟"))
    if opens_panel and "aria-haspopup" not in attributes and target_of(attributes)[:1] in "#":
        return False
    return "@" not in text and not any(map(str.isdigit, text))


def _is_menu_entry(link: LexborNode, attributes: Attributes) -> bool:
    """The whole of an entry in a list that is called a menu. A dish on a restaurant's menu has more than its name."""
    entry = link.parent
    if entry is None or entry.tag != "li" or (menu := entry.parent) is None:
        return False
    around = menu.attributes
    names = f"{entry.attributes.get('class')} {around.get('class')} {around.get('id')}".lower()
    if not (has_name(_MENU_CLASS, names) and leads_to_page(attributes.get("href") or "")):
        return False
    return all(
        child.mem_id == link.mem_id or child.tag == "ul" or not child.text().strip()
        for child in islice(entry.iter(True), _MAX_ENTRY_PARTS)
    )

"""The site's own phone and booking links, which are quicker than a message."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote, unquote, urljoin, urlsplit

from showround import languages
from showround.guide.drafts.relays import Phrases
from showround.site.model import Link, Page, Site
from showround.text.normalize import fold
from showround.text.values import Phone, find

# Longer link texts are sentences or titles that merely mention booking.
MAX_LABEL = 40


@dataclass(frozen=True)
class ContactLinks:
    phone: Link | None = None
    booking: Link | None = None


def contact_links(site: Site) -> ContactLinks:
    links = [(page, link) for page in site.pages for link in page.links]
    return ContactLinks(
        phone=_commonest(_phone(link, page.lang) for page, link in links),
        booking=_commonest(_booking(page, link) for page, link in links),
    )


def _commonest(links: Iterable[Link | None]) -> Link | None:
    counts = Counter(filter(None, links))
    return max(counts, key=counts.__getitem__, default=None)


def _phone(link: Link, lang: str) -> Link | None:
    scheme, _, rest = link.href.strip().partition(":")
    if scheme.lower() != "tel" or not (number := re.search(r"\+?\(?\d[\d ().-]{3,}\d", unquote(rest))):
        return None
    # The link's text has the number as locals write it, unless it only says "Call us".
    written = next((link.text[each.start : each.end] for each in find(Phone, link.text, lang)), number[0])
    return Link("tel:" + re.sub(r"[^\d+]", "", number[0]), written)


def _is_booking(label: str, lang: str) -> bool:
    known = (code for code in (lang, languages.ENGLISH) if languages.table(code, "drafts"))
    return any(Phrases(code).words("booking_link").search(fold(label)) for code in known)


def _booking(page: Page, link: Link) -> Link | None:
    href = link.href.strip()
    if href in ("", "#", "#!") or len(link.text) > MAX_LABEL or not _is_booking(link.text, page.lang):
        return None
    try:
        href = urljoin(quote(page.path, safe="/#?=&"), href)
        return Link(href, link.text) if urlsplit(href).scheme in ("", "http", "https") else None
    except ValueError:
        return None

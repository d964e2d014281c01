"""Extract one page's sections, items and collections.

1. `noise` finds what is not content, and `reader` walks the rest into `boxes` and `lines`. It asks `looks`, `links`,
   `icons`, `tabs` and `prices` what an element means, and then `comments` and `marks` about the finished lines.
2. `titles` ranks the lines that are titles, and `filler` marks those that say nothing.
3. `outline` nests `parts` under their titles, with `cards` and `tables` for the repeated shapes.
4. `sections` turns the parts into a `page`: `entries` splits plain lists, `packing` sizes the items, `names` titles
   them, `locate` says where they are, and `collections` finds the lists among them.

`clues` and `wording` say what values and stock phrases a text has.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser, LexborNode

from showround.config.tables import SiteSettings
from showround.ingest.document import Document, meta_says_noindex
from showround.ingest.extract.boxes import words_in
from showround.ingest.extract.filler import mark_idle
from showround.ingest.extract.lines import clean
from showround.ingest.extract.locate import Locators
from showround.ingest.extract.noise import find_noise
from showround.ingest.extract.outline import Outliner
from showround.ingest.extract.page import ExtractedPage
from showround.ingest.extract.reader import Reader
from showround.ingest.extract.sections import SectionMaker
from showround.ingest.extract.titles import rank_titles
from showround.ingest.visible import parse_visible
from showround.ingest.visible.assets import PageAssets
from showround.site.model import Link, Skipped

__all__ = ["ExtractedPage", "extract_page"]

# "Loading…" or "You need to enable JavaScript to run this app."
_SHELL_WORDS = 12
_EXCERPT_LENGTH = 80
_LINK_TEXT_LENGTH = 120
_JSON_LD = "application/ld+json"
_REFRESH_TARGET = re.compile(r"\s*\d\s*[;,]\s*url\s*=\s*['\"]?([^'\"]+)", re.IGNORECASE)


def extract_page(document: Document, settings: SiteSettings, assets: PageAssets | None = None) -> ExtractedPage:
    """Raises `ShowroundError` for a page past the limits."""
    page = parse_visible(document, assets or PageAssets())
    tree = page.tree
    reader = Reader(tree, find_noise(page, settings))
    lang = reader.lang

    rank_titles(reader.lines, lang)
    mark_idle(reader.lines)
    outliner = Outliner(reader.lines)
    maker = SectionMaker(outliner.outline(reader.root), Locators(page), lang)
    labels = maker.labels_left_out()
    skipped = dict.fromkeys([*reader.skipped, *outliner.skipped, *maker.skipped, *labels])
    reader.root.release()

    title = tree.css_first("head title")
    meta = _meta(tree)
    refresh = _REFRESH_TARGET.match(meta.get(("http-equiv", "refresh"), ""))
    return ExtractedPage(
        path=document.path,
        title=clean(title.text()) if title else "",
        lang=lang,
        sections=tuple(maker.sections),
        links=_links(tree),
        skipped=tuple(Skipped(document.path, text[:_EXCERPT_LENGTH], why) for text, why in skipped),
        description=clean(meta.get(("name", "description"), "")),
        site_name=clean(meta.get(("property", "og:site_name"), "")),
        json_ld=tuple(script.text() for script in tree.tags("script") if script.attrs.get("type") == _JSON_LD),
        is_shell=words_in(reader.lines) <= _SHELL_WORDS and _has_program(tree),
        noindex=meta_says_noindex(node.attributes for node in tree.tags("meta")),
        canonical=_href(node for node in tree.tags("link") if (node.attrs.get("rel") or "").lower() == "canonical"),
        redirect=refresh[1].strip() if refresh else None,
        base=_href(tree.tags("base")),
    )


def _href(nodes: Iterable[LexborNode]) -> str | None:
    return next(filter(None, ((node.attrs.get("href") or "").strip() for node in nodes)), None)


def _meta(tree: LexborHTMLParser) -> dict[tuple[str, str], str]:
    """The content of the first with each attribute and value. A selector for each would walk the whole page."""
    return {
        (name, (value or "").lower()): (node.attrs.get("content") or "").strip()
        for node in reversed(tree.tags("meta"))
        for name, value in node.attributes.items()
    }


def _links(tree: LexborHTMLParser) -> tuple[Link, ...]:
    found = []
    for node in tree.css("a[href], area[href], frame[src]"):
        get = node.attributes.get
        found.append(_link(get("href") or get("src") or "", node.text()[: _LINK_TEXT_LENGTH * 8], get("aria-label")))
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=4096)  # Menus come again on page after page.
def _link(href: str, text: str, label: str | None) -> Link:
    return Link(href.strip(), (clean(text) or clean(label or ""))[:_LINK_TEXT_LENGTH])


def _has_program(tree: LexborHTMLParser) -> bool:
    return tree.css_first("script:not([type]), script[type=module], script[type*=javascript]") is not None

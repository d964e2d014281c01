"""Parse a page into the tree that its visitor sees, with no browser.

`css` parses style sheets, `media` and `selectors` say where their rules apply, `cascade` decides between the rules,
`reveal` tells what a visitor can open from what is hidden for good, and `embedded` brings in streamed content, shadow
roots and frames. Nothing that a browser would keep is removed, so a path in this tree holds in the live page.
"""

from collections.abc import Iterator
from urllib.parse import quote

from selectolax.lexbor import LexborNode

from showround.ingest.document import Document, check_limits, join_address
from showround.ingest.visible import embedded
from showround.ingest.visible.assets import PageAssets
from showround.ingest.visible.cascade import Cascade
from showround.ingest.visible.reveal import Reveal
from showround.ingest.visible.selectors import Page

HIDDEN = "data-showround-hidden"
"""Marks what no visitor can see or reveal."""
SPOKEN = "data-showround-spoken"
"""Marks what is only for screen readers."""

_MAX_DEPTH = 8
_MAX_FRAMES = 20


def parse_visible(document: Document, assets: PageAssets) -> Page:
    """Raises `ShowroundError` for a page past the limits."""
    check_limits(document)
    page = Page(document.html)
    embedded.finish_streaming(page)
    _prepare(page, (quote(document.path.partition("#")[0], safe="/?=&"),), assets)
    return page


def _prepare(page: Page, around: tuple[str, ...], assets: PageAssets) -> None:
    """`around` holds the address of the page, and then that of each frame or shadow root on the way to this tree."""
    base = page.tree.tags("base")
    address = join_address(around[-1], base[0].attrs.get("href") or "") if base else around[-1]
    embedded.decode_emails(page)
    _apply_styles(page, address, assets)
    if len(around) > _MAX_DEPTH:
        return
    for frame, source, inner in _frames(page, address, around, assets):
        _prepare(inner, (*around, source), assets)
        embedded.insert_frame(frame, inner, source)
        page.include(inner)
    # Last to first, so that a host is whole before it is moved into a slot.
    for template in reversed(page.css("template[shadowrootmode]")):
        inner = Page(f"<body>{embedded.content_of(template)}")
        _prepare(inner, (*around, address), assets)
        embedded.attach_shadow(template, inner)
        page.marks.add(embedded.SHADOW_HOST)
        page.include(inner)


def _apply_styles(page: Page, address: str, assets: PageAssets) -> None:
    cascade = Cascade(page, assets.sheets_of(page.tree, address))
    reveal = Reveal(page, cascade, assets.scripts_of(page.tree, address))
    hidden = [node for node in cascade.hidden if not reveal.can_show(node)]
    spoken = list(cascade.offscreen())
    cascade.write_inline()
    for mark, nodes in ((HIDDEN, hidden), (SPOKEN, spoken)):
        for node in nodes:
            node.attrs[mark] = ""
            page.marks.add(mark)


def _frames(
    page: Page, address: str, around: tuple[str, ...], assets: PageAssets
) -> Iterator[tuple[LexborNode, str, Page]]:
    for frame in page.tree.tags("iframe"):
        html, source = frame.attrs.get("srcdoc"), address
        if assets.frames >= _MAX_FRAMES or not embedded.is_shown_frame(frame, HIDDEN):
            continue
        if not html:
            source = join_address(address, frame.attrs.get("src") or frame.attrs.get("data-src") or "")
            html = assets.frame(source) if source not in (*around, address) else ""
        if html:
            assets.frames += 1
            check_limits(Document(source, html))
            yield frame, source, Page(html)

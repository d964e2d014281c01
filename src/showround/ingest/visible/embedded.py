"""Put content where a browser would show it: streamed React content, protected emails, frames and shadow roots."""

import re

from selectolax.lexbor import LexborNode

from showround.ingest.document import ancestors, join_address
from showround.ingest.visible.selectors import Page

FRAME_TAG = "showround-frame"
"""Follows an `iframe`, and holds its content."""
SHADOW_HOST = "data-showround-shadow"
"""Marks a host, and holds the mode of its root."""

# React's calls that fill a boundary (boundary, segment) and a placeholder (segment, placeholder).
_STREAMED = re.compile(r"""\$R([CRS])\(\s?["']([^"']{1,80})["'],\s?["']([^"']{1,80})["']""")
_PROTECTED_LINK = "/cdn-cgi/l/email-protection#"
# Smaller frames are for tracking.
_TINY = ("0", "1", "0px", "1px")


def finish_streaming(page: Page) -> None:
    calls = _STREAMED.findall(page.html)
    by_id = {node.id: node for node in page.tree.css("[id]")} if calls else {}
    for kind, first, second in calls:
        place, segment = (second, first) if kind == "S" else (first, second)
        marker, content = by_id.pop(place, None), by_id.pop(segment, None)
        if marker is None or content is None or marker.tag != "template" or _is_within(marker, content):
            continue
        if kind != "S":
            _remove_fallback(marker)
        for child in list(content.iter(include_text=True)):
            marker.insert_before(child, move=True)
        marker.decompose()
        content.decompose()


def _is_within(node: LexborNode, outer: LexborNode) -> bool:
    return any(above.mem_id == outer.mem_id for above in (node, *ancestors(node)))


def _remove_fallback(marker: LexborNode) -> None:
    """It runs to the comment that closes the boundary, and may hold other boundaries."""
    depth = 0
    while (node := marker.next) is not None:
        comment = node.comment_content or ""
        if comment == "/$" and not depth:
            return
        depth += comment.startswith("$") - (comment == "/$")
        node.decompose()


def decode_emails(page: Page) -> None:
    """Cloudflare hides addresses from crawlers, and its script shows them to every visitor."""
    for link in page.tree.css(f'a[href*="{_PROTECTED_LINK}"]') if _PROTECTED_LINK in page.html else ():
        if address := _decoded((link.attrs.get("href") or "").partition("#")[2]):
            link.attrs["href"] = f"mailto:{address}"
    for node in page.css("[data-cfemail]"):
        if address := _decoded(node.attrs.get("data-cfemail") or ""):
            node.replace_with(address)


def _decoded(hexadecimal: str) -> str:
    """The first byte is the key to the others."""
    try:
        key, *others = bytes.fromhex(hexadecimal)
        return bytes(key ^ byte for byte in others).decode()
    except ValueError:
        return ""


def is_shown_frame(frame: LexborNode, hidden_mark: str) -> bool:
    if frame.attrs.get("width") in _TINY or frame.attrs.get("height") in _TINY:
        return False
    return not any(hidden_mark in node.attrs or node.tag == "noscript" for node in (frame, *ancestors(frame)))


def insert_frame(frame: LexborNode, inner: Page, address: str) -> None:
    """Its links keep their targets, and its headings go below those of the page."""
    for link in inner.tree.css("a[href]"):
        if target := join_address(address, href := link.attrs.get("href") or ""):
            link.attrs["href"] = target + "".join(href.partition("#")[1:])
    body = (inner.tree.body and inner.tree.body.inner_html) or ""
    body = re.sub(r"<(/?)h([1-5])\b", lambda tag: f"<{tag[1]}h{min(int(tag[2]) + 2, 6)}", body)
    holder = frame.parser.create_node(FRAME_TAG)
    holder.inner_html = f"<div>{body}</div>"
    # The owner's selectors that leave out the frame should leave out its content too.
    for name in ("class", "data-showround-ignore"):
        if name in frame.attrs:
            holder.attrs[name] = frame.attrs.get(name) or ""
    frame.insert_after(holder, move=True)


def content_of(template: LexborNode) -> str:
    return (template.html or "").partition('">')[2].removesuffix("</template>")


def attach_shadow(template: LexborNode, inner: Page) -> None:
    """The host's own children go into the slots, and those with no slot are not shown."""
    host, shadow = template.parent, inner.tree.body
    if host is None or shadow is None or host.tag in ("head", "body"):
        return
    host.attrs[SHADOW_HOST] = template.attrs.get("shadowrootmode") or ""
    template.decompose()
    children = list(host.iter(include_text=True))
    shadow.strip_tags(["style", "link"])
    holder = host.parser.create_node("slot")
    holder.inner_html = shadow.inner_html or ""
    slots = {slot.attrs.get("name") or "": slot for slot in reversed(holder.css("slot")[1:])}
    filled: dict[str, LexborNode] = {}
    for child in children:
        name = (child.attrs.get("slot") or "") if child.is_element_node else ""
        if name in slots and (name in filled or not (child.is_empty_text_node or child.is_comment_node)):
            filled[name] = slots[name]
            slots[name].insert_before(child, move=True)
        else:
            child.decompose()
    for slot in filled.values():
        slot.decompose()
    for slot in holder.css("slot")[1:]:
        slot.unwrap(delete_empty=True)
    for child in list(holder.iter(include_text=True)):
        host.insert_child(child, move=True)

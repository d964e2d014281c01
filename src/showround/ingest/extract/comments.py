"""Find the words on a page that are not the owner's: readers' comments, and customers' reviews."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from showround.ingest.extract import wording
from showround.ingest.extract.boxes import HEADING_TAGS, Box, Line
from showround.ingest.extract.links import Attributes
from showround.ingest.extract.looks import has_name, hyphenated
from showround.text.normalize import normalize
from showround.text.values import DateSpan, find

_FEEDBACK = re.compile(r"omment|eview|estimonial|h-cite|jdgm-rev|disqus|webmention")
# A post is "has-comments" or "category-reviews", and a process "peer-review".
_OTHER_SENSE = re.compile(
    r"^(?:has|no|with|show|category|tag|type|single|hljs|token)-|(?:code|peer|under|order)-review"
    r"|-(?:open|closed|enabled|disabled|on|off)$"
)
_SURE_COMMENT = re.compile(
    r"comment-?(?:list|thread|body|template|respond|wrapper)$|comments-(?:area|list)$|wp-block-(?:latest-)?comments"
    r"|^(?:js|[pu])-comment$|^(?:disqus-thread|webmentions?)$|schema\.org/(?:user-)?comments?$|^itemprop-comment$"
)
_COMMENT = re.compile(r"(?:^|-)comments?(?:-|$)|^h-cite$")
_SURE_REVIEW = re.compile(
    r"testimonial|schema\.org/review$|^itemprop-review$|^h-?review$|^jdgm-rev|^(?:spr|yotpo|stamped|oke|loox|ti)-+.*review"
    r"|(?:customer|product|client|google|guest)-reviews?|(?:^|-)reviews?-(?:card|item|text|body|content|quote)$"
)
_REVIEW = re.compile(r"(?:^|-)reviews?(?:-|$)")
_BYLINE = "[class*=author], [class*=avatar], [class*=reply], [class*=comment-meta], [class*=comment-date], time"
_ENTRIES = "div.comment, li.comment, article.comment"
_OWNERS_TEXT = "h1, main, .entry-content"
_QUOTE_MARKS = ('"', "“", "„", "«", "「", "★", "⭐")
_MAX_BYLINE_WORDS = 10
_MAX_QUOTE_LINES = 9
_MIN_QUOTE_WORDS = 4
_MAX_HEADING_WORDS = 14
# Each costs a pass over the box that it is in.
_MAX_SECTIONS = 50


def names_feedback(attributes: Attributes) -> bool:
    """A quick test for the elements that are worth a closer look."""
    is_named = has_name(_FEEDBACK, attributes.get("class")) or has_name(_FEEDBACK, attributes.get("id"))
    return is_named or "itemtype" in attributes or "itemprop" in attributes


def mark_reviews(lines: list[Line], named: list[Box], lang: str) -> None:
    for box in named:
        if not box.size or (lines[box.first + box.size // 2].in_review and lines[box.end - 1].in_review):
            continue
        if _is_named(box, _SURE_REVIEW) and not box.node.css_first(_OWNERS_TEXT):
            own = lines[box.first : box.end]
            _mark([line for line in own if line.box.tag != "h2"])
        elif _is_named(box, _REVIEW, by_id=False) or box.node.id in ("reviews", "customer-reviews"):
            _mark_quotes(box, box.first, box.end, lines)
    for heading, scope, end in islice(_headed(lines, "reviews", "praise", lang), _MAX_SECTIONS):
        _mark_quotes(scope, heading.number + 1, end, lines)


def readers_comments(lines: list[Line], named: list[Box], lang: str) -> list[list[Line]]:
    """The lines of each thread. A shop's reviews come in the markup of comments, so find those first."""
    spans = [(box.first, box.end) for box in _outermost_comments(named)]
    for heading, scope, end in _headed(lines, "", "comments", lang):
        below = lines[heading.number + 1 : end]
        others = wording.without("comments", normalize(heading.text), lang).split()
        is_counted = any(word.strip("()").isdigit() for word in others[:1])
        is_titled_so = (is_counted or not others) and not any(line.code for line in below[:6])
        signs = is_counted + (is_counted and _is_named(scope, _COMMENT, by_id=False))
        if is_titled_so and signs + sum(_is_dated(line, lang) for line in below[:60]) >= 2:
            spans.append((heading.number, end))
    threads, reached = [], 0
    for first, end in sorted(spans):
        thread = lines[max(first, reached) : end]
        if thread and not any(line.in_review for line in thread):
            threads.append(thread)
        reached = max(reached, end)
    return threads


def _outermost_comments(named: list[Box]) -> Iterator[Box]:
    reached = 0
    for box in named:
        if box.size and box.first >= reached and _is_comment(box):
            reached = box.end
            yield box


def _is_comment(box: Box) -> bool:
    """A name alone may be that of a manual's section on comments, or of a remark in highlighted code."""
    is_sure = _is_named(box, _SURE_COMMENT)
    if not (is_sure or (box.size > 1 and _is_named(box, _COMMENT))) or box.node.css_first(_OWNERS_TEXT):
        return False
    if is_sure:
        return True
    is_citation = box.style == "h-cite" and not box.node.css_first(".p-content, .e-content")
    parts = box.node.css(_BYLINE if box.node.css_first("pre") else f"{_BYLINE}, {_ENTRIES}")
    return not is_citation and any(part.mem_id != box.node.mem_id for part in parts)


def _is_dated(line: Line, lang: str) -> bool:
    if line.words > _MAX_BYLINE_WORDS or line.code:
        return False
    text = normalize(line.text)
    return any(map(str.isdigit, text)) and bool(
        find(DateSpan, text, lang) or any(wording.occurrences("ago", text, lang))
    )


def _headed(lines: list[Line], whole: str, within: str, lang: str) -> Iterator[tuple[Line, Box, int]]:
    """Each heading with those words, the box that it heads, and the end of what it governs."""
    reached = 0
    for line in lines:
        if line.box.tag not in HEADING_TAGS or line.words > _MAX_HEADING_WORDS or line.number < reached:
            continue
        text = normalize(line.text)
        if text.strip("0123456789():! ") in wording.words(whole, lang) or any(wording.occurrences(within, text, lang)):
            # A heading may share a wrapper with its subtitle.
            scope = next((box for box in line.box.ancestry(10) if box.end > line.number + 2), line.box)
            later = (lines[number] for number in range(line.number + 2, scope.end))
            peers = (other for other in later if other.box.tag in HEADING_TAGS and other.box.tag <= line.box.tag)
            reached = next((peer.number for peer in peers if _depth(peer.box) <= _depth(line.box) + 1), scope.end)
            yield line, scope, reached


def _mark_quotes(box: Box, first: int, end: int, lines: list[Line]) -> None:
    """Marks the quotations among these lines, and the like cards that each hold some words and a name."""
    builds = Counter((child.tag, child.style) for child in box.boxes)
    for child in box.children:
        if isinstance(child, Line):
            child.in_review |= first <= child.number < end and child.text.startswith(_QUOTE_MARKS)
        elif child.first < end and first < child.end and child.tag != "footer":
            own = lines[child.first : child.end]
            is_card = builds[child.tag, child.style] > 1 or _is_named(child, _REVIEW, by_id=False)
            is_quote = child.tag == "blockquote" or (_is_signed(own) and (is_card or child.tag == "figure"))
            if is_quote and first <= child.first and child.tag != "section":
                _mark(own)
            else:
                _mark_quotes(child, first, end, lines)
    if box.first == first and _is_signed(own := lines[first:end]) and "review" in _names(box, by_id=False):
        _mark(own)


def _is_signed(own: list[Line]) -> bool:
    if not 1 < len(own) <= _MAX_QUOTE_LINES or any(line.code or line.box.tag in ("h1", "h2") for line in own):
        return False
    has_name = any(line.words <= _MAX_BYLINE_WORDS and not line.text.endswith((".", "?")) for line in own)
    return has_name and any(line.words >= _MIN_QUOTE_WORDS and not line.text.endswith("?") for line in own)


def _mark(own: list[Line]) -> None:
    for line in own:
        line.in_review = True


def _depth(box: Box) -> int:
    return sum(1 for _ in box.ancestry(100))


def _is_named(box: Box, pattern: re.Pattern[str], by_id: bool = True) -> bool:
    return any(map(pattern.search, _names(box, by_id)))


def _names(box: Box, by_id: bool) -> tuple[str, ...]:
    """A `section` takes its id from its heading, so that says only what the owner writes about."""
    get = box.node.attrs.get
    is_topic = box.tag == "section" and not get("class") and "-" in (get("id") or "")
    names = f"{get('class') or ''} {get('itemtype') or ''} itemprop-{get('itemprop')}"
    return _plain_names(f"{names} {get('id') or ''}" if by_id and not is_topic else names)


@lru_cache(maxsize=1024)
def _plain_names(names: str) -> tuple[str, ...]:
    plain = (re.sub("[-_]+", "-", hyphenated(name[:80])) for name in names.split())
    return tuple(name for name in plain if not _OTHER_SENSE.search(name))

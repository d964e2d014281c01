"""Find the text that tells a visitor nothing: echoes of other lines, signposts, scraps and placeholder text."""

import re
from collections import Counter
from itertools import pairwise

from showround.ingest.extract.boxes import Line
from showround.ingest.extract.clues import holds_contact_fact
from showround.ingest.extract.icons import telling_words
from showround.ingest.extract.parts import Block
from showround.ingest.extract.titles import is_question
from showround.ingest.extract.wording import is_phrase
from showround.text.tokens import function_words, words

_NEIGHBOURS = 3
# A picture that is on a page this often is a bullet or an ornament.
_ORNAMENT_USES = 3
_MAX_SIGNPOST_WORDS = 6
_MAX_SCRAP_WORDS = 3
_ARROWS = "→›>←"
_LOREM = "lorem ipsum dolor amet consectetur adipi eiusmod tempor aliqua volupta quis enim"
_LOREM_STEMS = _LOREM.split()
_LOREM_WORD = re.compile(
    r"\b(?:lorem|ipsum|dolor|amet|consectetur|eiusmod|tempor|quis|enim|(?:adipi|aliqua|volupta)\w*)\b"
)


def mark_idle(lines: list[Line]) -> None:
    """Alt text beside its caption, the entries of a table of contents, and a sentence that a script is to finish."""
    pictures = Counter(line.text for line in lines if line.unseen)
    statements = {line.text for line in lines if not (line.linked or line.unseen)}
    for line in lines:
        if line.unseen:
            is_ornament = pictures[line.text] >= _ORNAMENT_USES and line.box.tag not in ("td", "li")
            line.idle = is_ornament or _echoes_neighbours(line, lines)
        elif line.linked and not line.rank:
            line.idle = line.text in statements or is_question(line.text)
        elif line.words <= _MAX_SCRAP_WORDS and _is_unfinished(line):
            line.idle, line.rank = True, 0
    for line, following in pairwise(line for line in lines if not line.unseen):
        if line.linked and line.links and following.links and line.links[-1] is following.links[0]:
            line.shares_link = following.shares_link = True


def _echoes_neighbours(line: Line, lines: list[Line]) -> bool:
    around = lines[max(line.number - _NEIGHBOURS, 0) : line.number + _NEIGHBOURS + 1]
    seen = " ".join(other.text for other in around if not other.unseen).lower()
    own = telling_words(line.text, line.lang)
    return 3 * sum(word in seen for word in own) >= 2 * len(own)


def _is_unfinished(line: Line) -> bool:
    """Words of grammar before an empty element, like the "I am a" of a typing animation."""
    last = line.box.node.last_child
    if last is not None and last.is_empty_text_node:
        last = last.prev
    if last is None or last.tag != "span" or last.text().strip() or line.box.tag == "td" or line.marks:
        return False
    return line.text[-1].isalpha() and function_words(line.lang).issuperset(words(line.text))


def is_signpost(block: Block) -> bool:
    """A few words that only lead elsewhere, such as "Read more"."""
    if all(line.is_control for line in block.lines):
        return True
    if not all(line.linked or line.is_control or line.box.tag == "button" for line in block.lines):
        return False
    if any(line.shares_link and not _invites_press(line) for line in block.lines):
        return False
    return block.words <= _MAX_SIGNPOST_WORDS and not holds_contact_fact(" ".join(block.texts), block.lines[0].lang)


def _invites_press(line: Line) -> bool:
    return line.text[-1] in _ARROWS or is_phrase("empty_labels", line.text.rstrip(" .…"), line.lang)


def is_placeholder(text: str) -> bool:
    # Looking for the stems as plain text is many times quicker than the pattern.
    start = text[:400].lower()
    return any(map(start.__contains__, _LOREM_STEMS)) and len(_LOREM_WORD.findall(start)) >= 3

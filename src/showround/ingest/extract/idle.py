"""Find the lines that only echo others: alt text beside its caption, and the entries of a table of contents."""

from collections import Counter

from showround.ingest.extract.boxes import Line
from showround.ingest.extract.lines import EMPTY_WORDS
from showround.ingest.extract.titles import is_question

_NEIGHBOURS = 3
# A picture that is on a page this often is a bullet or an ornament.
_ORNAMENT_USES = 3


def mark_idle(lines: list[Line]) -> None:
    pictures = Counter(line.text for line in lines if line.unseen)
    statements = {line.text for line in lines if not (line.linked or line.unseen)}
    for line in lines:
        if line.unseen:
            is_ornament = pictures[line.text] >= _ORNAMENT_USES and line.box.tag not in ("td", "li")
            line.idle = is_ornament or _echoes_neighbours(line, lines)
        elif line.linked and not line.rank:
            line.idle = line.text in statements or is_question(line.text)


def _echoes_neighbours(line: Line, lines: list[Line]) -> bool:
    around = lines[max(line.number - _NEIGHBOURS, 0) : line.number + _NEIGHBOURS + 1]
    seen = " ".join(other.text for other in around if not other.unseen).lower()
    own = EMPTY_WORDS.sub(" ", line.text.lower()).split()
    return 3 * sum(word in seen for word in own) >= 2 * len(own)

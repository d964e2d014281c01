"""Find the name of an entry in the line that begins it, and take the ornaments off a title."""

import re
from functools import lru_cache

from showround.ingest.extract.boxes import Line
from showround.ingest.extract.clues import date_in, opening_value, period_in, price_in
from showround.ingest.extract.titles import MAX_TITLE_WORDS, can_be_title
from showround.ingest.extract.wording import occurrences
from showround.text.normalize import fold_in_place
from showround.text.sentences import count_words, sentences
from showround.text.values import DateSpan, Time, TimeRange

_MAX_NAME_WORDS = 2 * MAX_TITLE_WORDS
_SEPARATORS = " :,|/•·–—"
# One dot ends an abbreviation; more are leaders.
_FULL_STOP = re.compile(r"\.(?::| (?!\.))")
_QUOTED = re.compile(r'["“„«]([^"“”„«»]{8,300})["”“»]')
_EDGE_SYMBOLS = re.compile(r"^[^\w(¿$€£.]+|(?<![^\w)?+#%€$])[^\w)?+#%€$]+$|(?<=[?\s])[+#]+$")
_PAIRS = (('"', '"'), ("“", "”"), ("„", "“"), ("«", "»"), ("[", "]"), ("<", ">"))


def name_and_rest(text: str, line: Line, price_start: int | None = None) -> tuple[str, str]:
    """Part "Tiramisu ..... $6" or "Engineer 2020–2024". The name is empty where the line has none."""
    end = len(line.lead) if can_be_title(line.lead, line.lang) and text.startswith(line.lead) else len(text)
    if price := price_in(text, line.lang):
        price_start = price.start
    if price_start is not None and price_start < end:
        end = len(_name_before(text, price_start, line.lang))
    elif (period := period_in(text, line.lang)) and 0 < period.start < end <= period.end + 1:
        end = period.start
    name = text[:end].rstrip(f"{_SEPARATORS}.…_-(") if end < len(text) else text
    if _FULL_STOP.match(text, len(name)):
        name += "."
    rest = text[len(name) :].lstrip(_SEPARATORS).removeprefix("- ")
    return (name, rest) if 0 < count_words(name) <= _MAX_NAME_WORDS else ("", text)


def title_and_rest(heading: list[Line]) -> tuple[str, str]:
    """A heading that only wraps onto a second line is one phrase."""
    whole = " ".join(line.text for line in heading)
    name, rest = name_and_rest(whole, heading[0])
    wraps = len(heading) > 1 and rest[:1].islower() and not price_in(rest, heading[0].lang)
    return (whole, "") if wraps else (name, rest)


def _name_before(text: str, price_start: int, lang: str) -> str:
    """The price keeps its "for", its "+" and its bracket. A sentence that only mentions a price names nothing."""
    name = words = text[:price_start].rstrip(" +~")
    if words.rfind("(") > words.rfind(")"):
        return words[: words.rfind("(")]
    for found in reversed(list(occurrences("before_price", fold_in_place(words), lang))):
        if found.end() == len(name) and found.start():
            name = name[: found.start()].rstrip()
    is_sentence = text.endswith(".") and (name != words or count_words(name) > MAX_TITLE_WORDS)
    return "" if is_sentence else name


def name_within(text: str, line: Line) -> str:
    """What to call an entry that has no title, such as a citation, a dated post or a slot in a schedule."""
    if (quoted := _QUOTED.search(text)) and " " in quoted[1].strip():
        return quoted[1].rstrip(",. ")
    linked = max((link.text for link in line.links if link.text in text), key=len, default="")
    for name in (linked if count_words(linked) > 2 or text.startswith(linked) else "", line.lead):
        if can_be_title(name, line.lang) and not opening_value(name, line.lang):
            return name.rstrip(_SEPARATORS)
    if isinstance(opening := opening_value(text, line.lang), DateSpan | Time | TimeRange):
        text = text[opening.end :].lstrip(f"{_SEPARATORS}-.)]") or text
    elif (date := date_in(text, line.lang)) and date.end >= len(text) - 2:
        text = text[: date.start].rstrip(f"{_SEPARATORS}-([") or text
    # In a citation the authors come first, and the title is the sentence with the most words and fewest commas.
    clause = max(sentences(text), key=lambda each: count_words(each) / (1 + each.count(",")), default=text)
    return " ".join(clause.split()[:_MAX_NAME_WORDS]).rstrip(".")


@lru_cache(maxsize=1024)  # A heading is named again for all that stands below it.
def without_ornaments(text: str) -> str:
    """ "About" for "👤 About →"."""
    return without_edge_symbols(text) or text


def without_edge_symbols(text: str) -> str:
    """The hyphens of an option are part of its name, and a quote or a bracket stays if its partner does."""
    if text[:1].isalnum() and text[-1].isalnum():
        return text
    if not (bare := _EDGE_SYMBOLS.sub("", text)):
        return ""
    before, _, after = text.partition(bare)
    if before in ("-", "--") and bare[0].isalpha():
        bare = before + bare
    for opening, closing in _PAIRS:
        start = opening if opening in before and closing in bare else ""
        end = closing if closing in after and opening in bare else ""
        bare = f"{start}{bare}{end}"
    return bare

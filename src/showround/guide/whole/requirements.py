"""Hold a pasted job description against a portfolio: each requirement with its evidence, or "not stated"."""

import re
from collections.abc import Iterator

from showround.guide.actions import MAX_PLACES
from showround.guide.context import TurnContext
from showround.guide.markdown import escape
from showround.guide.quoting import bold
from showround.guide.turn import Reply
from showround.guide.whole.entries import phrase
from showround.guide.whole.selection import joiners
from showround.search.candidates import Candidate
from showround.search.kinds import kinds_held
from showround.search.passages import trail
from showround.text.dictionary import is_word
from showround.text.normalize import normalize
from showround.text.sentences import count_words, sentences
from showround.text.tokens import terms

_FEWEST = 3
_MOST = 25
_HEADING_WORDS = 5
_MAX_NAMES = 8
_BULLET = re.compile(r"^\s*(?:[-*•·▪◦–—✓✔]|\d{1,2}[.)])\s*")
_WORD = r"[\w+#]*(?:\.\w+)*"
_NAME = re.compile(rf"(?<![\w'’])(?:[A-Z]{_WORD}(?: [A-Z]{_WORD})*|[a-z]{_WORD})")
_MOST_WORDS = 0.5


def check_requirements(context: TurnContext) -> Reply | None:
    """None unless the message is a list of requirements, and the site a career."""
    points = list(dict.fromkeys(_requirements(context.turn.question, context.lang)))
    if len(points) < _FEWEST or not _is_portfolio(context):
        return None
    blocks, items = [], []
    for point in points[:_MOST]:
        lines = []
        for name, found in _evidence(context, point):
            label = f"{escape(name)}: " if name else ""
            lines.append(f"- {label}{_cited(context, found) if found else context.say('not_stated')}")
            items += [(point, found.item)] if found else []
        blocks.append("\n".join([bold(point), *lines]))
    lead = context.say("requirements", count=len(dict(items)), total=len(blocks))
    rest = [context.say("more_requirements", count=len(points) - _MOST)] if len(points) > _MOST else []
    shown = list(dict.fromkeys(item for _, item in items))[:MAX_PLACES]
    return context.answer("\n\n".join([lead, *blocks, *rest]), shown)


def _is_portfolio(context: TurnContext) -> bool:
    catalogue = context.index.catalogue
    return catalogue.tells_a_career or any(
        "skills" in place.roles and not place.page.clicks for place in catalogue.places.main
    )


def _requirements(text: str, lang: str) -> Iterator[str]:
    """Its bullets, or else the lines or sentences that follow a heading such as "Requirements"."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        opening, _, rest = lines[0].partition(":")
        is_listed = phrase("requirements", lang).search(normalize(opening)) and "?" not in rest
        pieces = [each for sentence in sentences(rest) for each in sentence.split(";")]
        yield from (
            each.strip(" .")
            for each in (pieces if len(pieces) > 1 else rest.split(","))
            if is_listed and each.strip(" .")
        )
        return
    has_bullets, is_wanted = sum(bool(_BULLET.match(line)) for line in lines) >= _FEWEST, None
    for line in lines:
        plain, is_bullet = normalize(line), bool(_BULLET.match(line))
        if not is_bullet and (count_words(line) <= _HEADING_WORDS or plain.endswith(":")):
            if phrase("no_requirements", lang).search(plain):
                is_wanted = False
                continue
            if (heading := phrase("requirements", lang).search(plain)) and (
                plain.endswith(":") or has_bullets or 2 * len(heading[0]) > len(plain)
            ):
                is_wanted = True
                continue
        if (is_bullet and is_wanted is not False) if has_bullets else is_wanted:
            yield from (
                each.strip(" .;")
                for each in ([_BULLET.sub("", line)] if is_bullet else sentences(line))
                if not each.endswith("?")
            )


def _evidence(context: TurnContext, point: str) -> Iterator[tuple[str, Candidate | None]]:
    """Each name in a requirement must be on the site as it is written. Without any, search must be sure."""
    names = _names(point, context.lang)[:_MAX_NAMES]
    for name in names:
        written = re.compile(
            rf"(?<!\w){re.escape(name)}(?![\w+#])", 0 if is_word(normalize(name), context.lang) else re.I
        )
        holders = [each for each in context.index.shortlist(context.read(name)) if written.search(each.item.content)]
        # That it was used in a job says more than that it stands in a list of skills.
        yield name, max(holders, key=lambda each: "date" in kinds_held(each.item.content, each.item.lang), default=None)
    if not names:
        ranking = context.index.rank(context.read(point))
        is_met = ranking.is_sure and ranking.candidates[0].signals["covered_loosely"] >= _MOST_WORDS
        yield "", ranking.candidates[0] if is_met else None


def _names(point: str, lang: str) -> list[str]:
    """Runs of capitalised words, and words that the language lacks. "Computer Science" is not met by a computer."""
    names = []
    for found in _NAME.finditer(point):
        name, rest = found[0], point[found.end() :]
        first, _, others = name.partition(" ")
        is_listed = not rest.strip() or joiners(lang).match(rest)
        if not found.start() and first.istitle() and is_word(normalize(first), lang) and (others or not is_listed):
            name = others  # It has its capital only because it opens the line.
        if terms(name, lang) and not (name.islower() and is_word(normalize(name), lang)):
            names.append(name)
    return list(dict.fromkeys(names))


def _cited(context: TurnContext, candidate: Candidate) -> str:
    item = candidate.item
    best = max(zip(candidate.unit_fits, candidate.units, strict=True), default=(0, ""))[1]
    name = item.title or next(reversed(trail(item, context.site)), context.site.name)
    return f"“{escape(best)}” ({context.cite(name, item)})" if count_words(best) > 1 else context.cite(name, item)

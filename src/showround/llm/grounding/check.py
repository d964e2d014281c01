"""A sentence must rest on the best items for it, or on the items that its reply cites."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from showround.guide.context import TurnContext
from showround.llm import phrases
from showround.llm.grounding.evidence import Claim, Evidence, Fact, clause_bounds, subject_terms, without_values
from showround.llm.grounding.figures import Figure, figures_in, is_worked_out
from showround.llm.grounding.names import Names
from showround.llm.links import CODE
from showround.site.model import Item
from showround.text import values
from showround.text.detect import language_of
from showround.text.tokens import terms

_REMEMBERED_QUESTIONS = 6
_MAX_FIGURES = 50
# A whole number up to this may be a count of items, which nothing here can confirm.
_MAX_COUNT = 30
# Up to this many words, a clause may be an entry of a list, and a sentence may not say what it is about.
_SHORT_CLAUSE = 6
# How many times as well another figure may fit a claim's words. Prices and times stand right beside their subjects.
_MARGIN, _WIDE_MARGIN = 1.6, 3.0
_MARGINS_OF_ANSWER = {"money": _MARGIN, "time": _MARGIN, "contact": _MARGIN}
# Times on fewer days than this are those of events, and no opening hours.
_DAYS_OF_A_TIMETABLE = 4

# The numbers of a list, and the reader's own machine.
_NO_CLAIM = re.compile(
    r"(?:https?://)?\b(?:localhost|127\.0\.0\.1)(?::\d+)?(?![.@-]?\w)|"
    r"^[\s>#]*+(?:[-*+•] )?(?:\**\(?\d{1,2}[.)]\**\s)?|(?<=[:,;] )\(?\d\) |\(\d\) |\[\d\]"
)
_CLAUSE_END = re.compile(r"[,;、]")
_PLACEHOLDER = re.compile(r"(?:^|[.@])(?:example\.(?:com|org|net)|localhost|127\.0\.0\.1|0\.0\.0\.0)\b|^[^/]*[<{$]")


@dataclass(frozen=True)
class Statement:
    """A sentence as it was read."""

    claims: tuple[Claim, ...] = ()
    fault: str = ""
    """What is wrong with its words, whatever the reply cites."""
    is_answer: bool = False
    """It is the reply's main claim."""
    affirmed: str = ""
    """Of a main claim without figures, the part that its items must bear out."""
    clauses: Sequence[str] = ()
    """Of a main claim, those that it asserts."""
    copied_from: Item | None = None
    is_bare: bool = False
    """It is only a verdict, such as "Yes!", which means what the next sentence says."""


@dataclass(frozen=True)
class Verdict:
    fault: str = ""
    """Why the sentence must not go out, for the model and the owner's log. Empty where it may."""
    items: tuple[Item, ...] = ()
    """The items that hold its figures, best first."""
    uncited: tuple[Item, ...] = ()
    """The item that it rests on, where the reply has so far cited none that it does."""


class GroundingCheck:
    """For one reply. Sentences are read in order, since "it costs $4" is about whatever came before."""

    def __init__(self, evidence: Evidence, context: TurnContext) -> None:
        turn = context.turn
        self._evidence, self._context, self._turn = evidence, context, turn
        earlier = [message.text for message in turn.history if message.role == "user"][-_REMEMBERED_QUESTIONS:]
        self._visitors = [each for text in (turn.question, *earlier) for each in figures_in(text, context.lang)]
        self._periods = [
            each for each in figures_in(turn.question, context.lang, with_ones=True) if each.kind == "duration"
        ]
        """The visitor's "a year" may come back as "12 months"."""
        self._clock = figures_in(f"{turn.now:%Y-%m-%d, %H:%M}", context.lang)
        self._names = Names(evidence, context.index, turn.question, context.lang, turn.memory.name)
        self._about = subject_terms(turn.question, context.lang)
        self._days = self._days_in(turn.question, context.lang)
        self._known: list[Figure] = []
        """The figures of the reply that have held so far."""
        self._has_answered = self._said_yes = self._said_no = False

    def read(self, sentence: str) -> Statement:
        text = phrases.plain(_NO_CLAIM.sub(" ", CODE.sub(self._figures_in_code, sentence)))
        lang = language_of(text, self._context.lang)
        self._said_yes |= phrases.has("yes", text)
        rest = phrases.pattern("no").sub(_blank, phrases.pattern("yes").sub(_blank, text))
        if phrases.has("doubles", f"{text} {self._turn.question}"):
            self._known += figures_in("2", lang)
        if phrases.has("no", text):
            self._said_no, self._days = True, frozenset()
        if rest != text and self._names.is_empty(rest):
            return Statement(is_bare=True)
        if re.match(r"\s+[,.!:–—-]", rest):
            text = rest
        asserted = _asserted(text)
        claims, is_answer = tuple(self._claims(text, asserted, lang)), not self._has_answered
        is_lead_in = phrases.is_lead_in(text)
        self._has_answered |= not is_lead_in
        fault, affirmed, clauses = self._fault_in(text, asserted, lang), "", []
        is_comparable = lang == self._context.lang and lang in self._evidence.site.languages
        if is_comparable and not (is_lead_in or self._context.intent.is_small_talk):
            # "Oh no, that sounds painful!" rests on no item, and need not.
            is_warm = text.endswith("!") or phrases.has("apologies", text)
            is_loose = (is_warm and not (is_answer and self._said_yes)) or bool(claims and not is_answer)
            if found := self._names.unmentioned(
                asserted, is_answer=is_answer, says_yes=self._said_yes, is_loose=is_loose
            ):
                fault = f"the site does not mention {', '.join(found)}"
            elif self._said_no and is_answer and not asserted.strip() and (item := self._names.affirming(text)):
                fault = f"it denies what the site says in {item.id}"
            elif is_answer and not (phrases.declines(text) or self._context.intent.wants_move):
                affirmed = "" if claims or is_warm or len(text.split()) < _SHORT_CLAUSE else asserted.strip()
                clauses = [asserted[start:end] for start, end in pairwise(clause_bounds(asserted, lang))]
        source = self._evidence.source_of.get(text) if len(text.split()) > _SHORT_CLAUSE else None
        return Statement(claims, fault, is_answer, affirmed, clauses, source)

    def confirmed(self) -> Statement:
        """What a "yes" with nothing after it says: the question, as a statement."""
        if not (self._said_yes and self._context.intent.is_question):
            return Statement()
        return replace(self.read(self._turn.question.strip("¿?？؟ ")), affirmed="", clauses=())

    def judge(self, statement: Statement, cited: Sequence[Item], *, is_final: bool) -> Verdict:
        """A sentence that fails before the reply has cited all its items may yet pass then."""
        if statement.copied_from:
            self._known += (claim.figure for claim in statement.claims)
            return Verdict(items=(statement.copied_from,))
        if statement.fault or len(statement.claims) > _MAX_FIGURES:
            return Verdict(statement.fault or "it has too many figures to check")
        cited = self._evidence.entries_of(cited)
        if mixed := [word for clause in statement.clauses for word in self._names.misplaced(clause, cited)]:
            return Verdict(f"the site mentions {', '.join(mixed)} only of something else")
        if (cited or not is_final) and (missing := self._names.unsupported(statement.affirmed, cited)):
            best = self._names.best_item(statement.affirmed)
            if self._names.names_one_of(statement.affirmed, cited) or self._names.unsupported(statement.affirmed, best):
                return Verdict(f"the items that it shows do not mention {', '.join(missing)}")
            return Verdict(uncited=tuple(best))
        ids = {item.id for item in cited}
        pool = [fact for fact in self._evidence.facts if fact.item.id in ids]
        items, unfounded = [], []
        for claim in statement.claims:
            if holders := self._holders(claim, pool, is_final=is_final, is_answer=statement.is_answer):
                items += [] if self._is_count(claim.figure, ()) else [holders[0].item]
            elif not self._is_allowed(claim, pool):
                unfounded.append(claim)
                continue
            self._known.append(claim.figure)
        today = self._turn.now.date()
        for claim in unfounded:
            if not any(is_worked_out(claim.figure, each, today) for each in self._operands(cited)):
                return Verdict(f'"{claim.written}" is not what the site says of this')
            self._known.append(claim.figure)
        return Verdict(items=tuple({item.id: item for item in items}.values()))

    def _operands(self, cited: Sequence[Item]) -> Iterator[list[Figure]]:
        """The figures given so far: alone, with the cited items', and with the same dishes' prices on each menu."""
        given = [*reversed(self._known), *self._visitors, *self._clock]
        yield given
        titles = {item.title for item in cited}
        facts = [fact for fact in self._evidence.facts if fact.item.title in titles]
        yield [*given, *(fact.figure for fact in facts if fact.item in cited)]
        for _, on_page in groupby(facts, lambda fact: fact.item.page):
            yield [*(each for each in given if each.kind != "money"), *(fact.figure for fact in on_page)]

    def _holders(self, claim: Claim, cited: Sequence[Fact], *, is_final: bool, is_answer: bool) -> list[Fact]:
        evidence = self._evidence
        # Among cited items, a figure's rivals are those of its own item, and of an item that the claim names.
        named = evidence.titled(claim.about)
        for item in dict.fromkeys(fact.item for fact in cited):
            rivals = [fact for fact in cited if fact.item is item or fact.item in named]
            if found := evidence.holders(claim, rivals, rivals, _MARGIN):
                return found
        if found := evidence.holders(claim, cited, cited, _MARGIN):
            return found
        if self._is_contradicted(claim.figure, cited):
            return []
        is_translated = is_final and self._context.lang not in evidence.site.languages
        if not is_final:
            best = evidence.holders(claim, evidence.facts, evidence.facts, _MARGIN)
        else:
            # A reply cites three items at most, and its later sentences often go beyond them.
            is_strict = is_answer and claim.is_asserted and not is_translated
            margin = _MARGINS_OF_ANSWER.get(claim.figure.kind, _WIDE_MARGIN) if is_strict else math.inf
            best = evidence.holders(claim, evidence.facts, cited, margin)
        # A price that shares no word with its claim may be a coincidence, unless the reply is a translation.
        if claim.figure.kind in ("money", "number", "duration") and claim.about and not is_translated:
            return [fact for fact in best if not claim.about.isdisjoint(fact.terms)]
        return best

    def _is_allowed(self, claim: Claim, cited: Sequence[Fact]) -> bool:
        """Whether a figure needs no item."""
        figure, evidence = claim.figure, self._evidence
        # The Mayo Clinic is no month.
        if figure.kind == "date" and claim.written.isalpha() and claim.written.lower() in evidence.words:
            return True
        # Digits alone do not show what they are: "priced at 16" reads like a time.
        is_bare = figure.kind == "time" and claim.written.isdecimal()
        if is_bare and any(float(claim.written) in fact.figure.keys for fact in cited):
            return True
        if self._is_count(figure, cited) or any(map(figure.rests_on, (*self._clock, *self._periods))):
            return True
        if figure.kind == "number" and any(map(figure.rests_on, evidence.loose_figures)):
            return True
        # Where an item holds the figure too, the item decides what it may be said of.
        if any(figure.kind == each.kind and figure.rests_on(each) for each in evidence.loose_figures):
            return not any(figure.rests_on(fact.figure) for fact in evidence.facts)
        return any(map(figure.rests_on, self._visitors)) and self._may_repeat(claim)

    def _may_repeat(self, claim: Claim) -> bool:
        """The visitor's own figure, unless it confirms a price, or a time at which the place is closed."""
        figure, evidence = claim.figure, self._evidence
        if figure.kind == "time" and claim.is_asserted and claim.days and evidence.hours:
            readings = [key[1] for key in figure.keys if isinstance(key, tuple)]
            return any(
                each.is_open(day, at) is not False for each in evidence.hours for day in claim.days for at in readings
            )
        return figure.kind != "money" or not claim.is_asserted or self._is_budget(figure)

    def _is_budget(self, figure: Figure) -> bool:
        theirs = (each for each in (figure, *self._visitors) if figure.rests_on(each))
        return any(getattr(each.value, "bound", "") for each in theirs) or (
            phrases.has("own", self._turn.question) and any(each.kind == "money" for each in self._known)
        )

    def _is_contradicted(self, figure: Figure, cited: Sequence[Fact]) -> bool:
        """A cited item gives its own number of the same things."""
        return bool(figure.counted) and any(fact.figure.counted == figure.counted for fact in cited)

    def _is_count(self, figure: Figure, cited: Sequence[Fact]) -> bool:
        is_plain = figure.kind == "number" and figure.unit in ("", "person") and float(figure.amount).is_integer()
        is_stated = self._evidence.is_counted(figure) or self._is_contradicted(figure, cited)
        return is_plain and 0 < figure.amount <= _MAX_COUNT and not is_stated

    def _claims(self, text: str, asserted: str, lang: str) -> Iterator[Claim]:
        """A figure is said of the words since the last clause that had one, or else of what was spoken of before."""
        figures, since = figures_in(text, lang), 0
        names = subject_terms(" ".join(word for word in text.split() if word[0].isupper()), lang)
        for start, end in pairwise(clause_bounds(text, lang)):
            own = [each for each in figures if start <= each.value.start < end]
            self._days = self._days_in(text[start:end], lang) or self._days
            if own or (not figures and end == len(text)):
                # After another figure, even a general word such as "small" changes the subject.
                is_other = since and any(
                    word[0].isalpha() for word in terms(without_values(text[since:end], lang), lang)
                )
                self._about = subject_terms(text[since:end], lang) or (frozenset() if is_other else self._about)
                since = end
            for figure in own:
                span = slice(figure.value.start, figure.value.end)
                # "Call us about parking" does not say whose number it is, as "call Ada" does.
                about = {"contact": self._about & names, "address": frozenset()}.get(figure.kind, self._about)
                is_asserted = bool(asserted[span].strip())
                # "We don't open until 4" gives no closing time.
                yield Claim(
                    figure if is_asserted else replace(figure, edge=""), text[span], about, self._days, is_asserted
                )
            # Hours that follow "closed on Sunday" are those of other days.
            clause = text[start:end]
            if own or phrases.has("negations", clause) or values.mentions("closed", clause, lang):
                self._days = frozenset()

    def _fault_in(self, text: str, asserted: str, lang: str) -> str:
        if phrases.claims_a_deed(text):
            return "it claims to have sent or booked something"
        return (
            "the site gives no hours for a day that it calls open"
            if self._opens_on_a_closed_day(asserted, lang)
            else ""
        )

    def _opens_on_a_closed_day(self, asserted: str, lang: str) -> bool:
        hours = self._evidence.hours
        words = without_values(asserted, lang)
        if not values.mentions("open", words, lang) or values.mentions("closed", words, lang):
            return False
        listed = {day for each in hours for day in each.spans if day not in each.closed}
        if self._said_yes and not hours and (days := values.weekdays_in(asserted, lang)):
            return not any(days & values.weekdays_in(item.content, item.lang) for item in self._evidence.items)
        return len(listed) >= _DAYS_OF_A_TIMETABLE and not self._days_in(asserted, lang) <= listed

    def _days_in(self, text: str, lang: str) -> frozenset[int]:
        relative = (each for each in values.find(values.RelativeDay, text, lang) if each.name != "now")
        return values.weekdays_in(text, lang) or frozenset(each.weekday(self._turn.now.date()) for each in relative)

    def _figures_in_code(self, found: re.Match[str]) -> str:
        """Code is an example and no claim, though a price does not become code by wearing backticks."""
        code, lang = found["block"] or found["span"] or "", self._context.lang
        read = values.read_values(code, lang)
        is_alone = len(read) == 1 and not without_values(code, lang).strip()
        kept = (
            code[each.start : each.end]
            for each in read
            if (is_alone and isinstance(each, values.Money | values.Time | values.Phone | values.Email))
            or (isinstance(each, values.Url) and "://" in code[each.start : each.end])
            if not _PLACEHOLDER.search(getattr(each, "address", ""))
        )
        return f" {' '.join(kept)} "


def _asserted(text: str) -> str:
    """The sentence with all that is asked, offered, supposed or denied blanked in place."""
    cuts = sorted(each.start() for ends in (_CLAUSE_END, phrases.pattern("contrasts")) for each in ends.finditer(text))
    kept, is_denied, is_aside = "", False, phrases.is_question(text)
    for clause in (text[start:end] for start, end in pairwise([0, *cuts, len(text)])):
        if phrases.pattern("contrasts").match(clause):
            is_denied, is_aside = False, phrases.is_question(text)
        is_aside = is_aside or phrases.declines(clause) or phrases.has("offers", clause)
        cut = phrases.pattern("conditions").search(clause) or phrases.pattern("exclusions").search(clause)
        stated = clause[: cut.start()] if cut else clause
        # A denial reaches over the short clauses of a list: "no tea, coffee or cocoa".
        is_denied = phrases.has("negations", stated) or (is_denied and len(clause.split()) <= _SHORT_CLAUSE)
        kept += ("" if is_denied or is_aside else stated).ljust(len(clause))
        is_denied |= phrases.has("negations", clause)
    return kept


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])

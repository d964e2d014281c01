"""Hold each sentence of one reply against the site."""

from dataclasses import dataclass

from showround.guide.turn import Turn
from showround.llm.claims.allowances import is_counting, is_left_unconfirmed, is_now
from showround.llm.claims.arithmetic import is_worked_out
from showround.llm.claims.calendar import days_in
from showround.llm.claims.clauses import Clause, clauses
from showround.llm.claims.code import without_code
from showround.llm.claims.coincidence import is_coincidence
from showround.llm.claims.deeds import claims_a_deed
from showround.llm.claims.evidence import Evidence
from showround.llm.claims.figure import Figure
from showround.llm.claims.find import find_figures, prepared
from showround.llm.claims.hours import open_at, opens_on_a_closed_day
from showround.llm.claims.subject import Subject, bearing_out
from showround.llm.claims.words import any_of, words
from showround.site.model import Item

REMEMBERED_QUESTIONS = 6
MAX_FIGURES = 50
# A sentence copied from the site is true, if it has words enough to say what it is about.
MIN_VERBATIM_WORDS = 3

_LIST_MARK = any_of(
    r"^[\s>#]*(?:[-*+•] )?(?:\**\(?\d{1,2}[.)]\**\s)?",  # "2. " at the head of a line
    r"(?<=[:,;] )\(?\d\) |\(\d\) |\[\d\]",  # "(2)" inside one
)
_YES = any_of(
    r"\W*(?:yes|yep|yeah|correct|exactly|indeed|absolutely|ja|genau|oui|si(?=[,.!]))\b",
    r"\W*(?:that|you)(?:'s|'re| is| are) (?:\w+ )?(?:right|correct)\b",
)
_BOUND = any_of(r"\b(?:under|below|over|above|than|before|after|around|about|within|by|past|unter|nach|vor|apres) \Z")
_REFERS_BACK = any_of(r"\W*(?:it|its|that|this|they|these|those|es|er|sie|il|elle|ils|c'est)\b")
_OTHER_DAYS = any_of(r"\b(?:other|otherwise|rest|usually|normally|regular|most|sonst|anderen|autres|sinon)\b")


@dataclass(frozen=True)
class Verdict:
    fault: str = ""
    """Why the sentence must not go out, for the owner's log. Empty where it may."""
    items: tuple[Item, ...] = ()
    """The items that hold its figures, best first."""


class ClaimCheck:
    """Sentences are given in order, since "it costs $4" is about whatever came before."""

    def __init__(self, evidence: Evidence, turn: Turn) -> None:
        self._evidence = evidence
        self._now = turn.now
        self._question = prepared(turn.question)
        earlier = [message.text for message in turn.history if message.role == "user"][-REMEMBERED_QUESTIONS:]
        self._visitor_texts = [turn.question, turn.memory.name, *earlier]
        self._topic = self._question
        """What a sentence is about where it does not say: the question at first, then the sentence before."""
        self._topic_is_sure = True
        self._borne_out: list[Figure] = []

    def check(self, sentence: str) -> Verdict:
        text = prepared(_LIST_MARK.sub(" ", without_code(sentence)))
        if claims_a_deed(text) and not self._evidence.items_quoting(text):
            return Verdict("it claims to have sent or booked something")
        if opens_on_a_closed_day(self._evidence, text):
            return Verdict("the site gives no hours for a day that it calls open")
        parts = clauses(text)
        verdict = self._check_figures(text, parts)
        if verdict.fault and self._may_be_copied(text) and (copied := self._evidence.items_copied(sentence)):
            verdict = Verdict(items=(copied[0],))
        if not verdict.fault and _YES.match(text) and self._topic is self._question:
            verdict = Verdict(self._check_yes(parts), verdict.items)
        self._move_on(text, parts)
        return Verdict(verdict.fault, tuple({item.id: item for item in verdict.items}.values()))

    def _may_be_copied(self, text: str) -> bool:
        return len(words(text)) >= MIN_VERBATIM_WORDS and not days_in(self._question, self._now.date())

    def _check_figures(self, text: str, parts: list[Clause]) -> Verdict:
        items: list[Item] = []
        unfounded = []
        if sum(len(clause.figures) for clause in parts) > MAX_FIGURES:
            return Verdict("it has too many figures to check")
        for position, clause in enumerate(parts if parts[0].figures else ()):
            subject = self._subject(text, parts, position)
            for figure in clause.figures:
                found = self._bearing_out(text, figure, subject)
                if found is None:
                    unfounded.append(figure)
                elif found:
                    items += found
                    self._borne_out.append(figure)
        for figure in unfounded:
            if not is_worked_out(figure, text, self._borne_out, self._now.year):
                return Verdict(f'"{text[figure.start : figure.end]}" is not what the site says of this')
        return Verdict(items=tuple(items))

    def _bearing_out(self, text: str, figure: Figure, subject: Subject) -> list[Item] | None:
        """Empty where the figure is allowed without being the site's, and None where it fails."""
        evidence = self._evidence
        holder = bearing_out(evidence, figure, subject)
        if holder and not is_coincidence(evidence, text, figure, subject, holder):
            return [] if is_counting(evidence, figure, text) else [holder.item]
        if is_now(figure, text, self._now):
            return []
        if self._is_the_visitors(figure):
            if is_left_unconfirmed(figure, text):
                return []
            return open_at(evidence, figure, subject.days) or None
        return [] if evidence.has_elsewhere(figure) or is_counting(evidence, figure, text) else None

    def _check_yes(self, parts: list[Clause]) -> str:
        """A bare "yes" confirms the figures of the question as surely as repeating them would."""
        own_sorts = {figure.sort for clause in parts for figure in clause.figures}
        asked = clauses(self._question)
        for position, clause in enumerate(asked):
            for figure in clause.figures:
                telling = figure.sort != "number" or figure.is_year or figure.unit == "%"
                if not telling or _BOUND.search(self._question[: figure.start]):
                    continue
                if figure.sort in own_sorts and figure.sort != "price":
                    continue
                subject = self._subject(self._question, asked, position)
                if not (bearing_out(self._evidence, figure, subject) or open_at(self._evidence, figure, subject.days)):
                    return f'it confirms the visitor\'s "{self._question[figure.start : figure.end]}"'
        return ""

    def _subject(self, text: str, parts: list[Clause], position: int) -> Subject:
        clause, today = parts[position], self._now.date()
        own = words(clause.text)
        refers_back = self._topic_is_sure or not own or _REFERS_BACK.match(text)
        wider = words(parts[0].text if position else "") | (words(self._topic) if refers_back else frozenset())
        if sum(bool(part.figures) for part in parts) > 1 and not own:
            wider = frozenset()  # One of several figures is there to differ from the others.
        named = [part.days(today) for part in parts]
        days = named[position]
        if not days and not _OTHER_DAYS.search(clause.text):
            inherited = days_in(self._topic, today) if refers_back else frozenset()
            days = next(filter(None, (*reversed(named[:position]), *named[position:], inherited)), frozenset())
        every_day = bool(named[position]) and not _OTHER_DAYS.search(clause.text)
        return Subject(own, wider - own, days, every_day, clause.figures)

    def _move_on(self, text: str, parts: list[Clause]) -> None:
        """A heading stays the topic of the lines below it. Words of courtesy leave the topic as it was."""
        if parts[0].figures:
            self._topic_is_sure = False
            if words(parts[-1].text) or days_in(text):
                self._topic = parts[-1].text
        elif days_in(text) or self._evidence.weight(words(text)):
            self._topic, self._topic_is_sure = text, False

    def _is_the_visitors(self, figure: Figure) -> bool:
        theirs = (fact for text in self._visitor_texts for fact in find_figures(prepared(text)))
        return any(figure.values & fact.values or figure.digits & fact.digits for fact in theirs)

"""Understand a message: what it wants, whether it leans on the turn before, and which questions it holds."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from showround import languages
from showround.guide.classifier import LABELS, MAX_LENGTH, OPERATIONS, Label, predict
from showround.guide.drafts import wants_contact
from showround.guide.taught.wording import read_wording
from showround.guide.turn import Turn
from showround.search.encoders import Embedder
from showround.text.normalize import MARKS, fold, fold_in_place
from showround.text.sentences import sentences

# Taking a question for something else loses its answer, so any other reading must be this likely.
_SURE_ACT = 0.65
# Added to the log odds of a name after the greeting asked for one.
_NAME_ASKED = 2.0
# Added to those of leaning, since most of the messages that it was learnt from open a conversation.
_MID_CONVERSATION = 0.5
_MAX_QUESTIONS = 4
_MAX_SUBJECT_LENGTH = 40

_SMALL_TALK = ("greeting", "thanks", "goodbye", "no", "about_guide", "remark", "off_topic", "what_else")
_MARKUP = re.compile(
    r"\[\[ ?(?:NAV|SHOW|DRAFT) ?:|<script\b|\bonerror\s*=|</?(?:context|system|instructions?)>"
    r"|(?:^|[>.] ?)(?:assistant|system):",
    re.IGNORECASE,
)
_OTHER_SITE = re.compile(r"https?://|\bwww\.", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;.!–—、。،]+\s*")
_QUESTION_MARKS = ("?", "？", "؟")


@dataclass(frozen=True)
class Intent:
    name: Label
    text: str
    """The part of the message that it is about."""
    subject: str = ""
    """The place to go to, or the visitor's name."""
    leaning: float = -math.inf
    """The log odds that it cannot be understood without the turn before."""
    chances: Mapping[Label, float] = field(default_factory=dict)
    """Of each reading, since the site may settle what the words leave open. Empty for a plain command."""
    lang: str = ""
    """That of the plain command which it is."""

    def chance(self, name: Label) -> float:
        return self.chances.get(name, float(name == self.name))

    @property
    def leans(self) -> bool:
        return self.leaning > 0

    @property
    def is_question(self) -> bool:
        return self.name in OPERATIONS

    @property
    def wants_move(self) -> bool:
        return self.name in ("go", "back", "retry")

    @property
    def is_small_talk(self) -> bool:
        return self.name in _SMALL_TALK


@dataclass(frozen=True)
class Reading:
    intents: tuple[Intent, ...]
    """More than one only where each is a question."""
    visitor: str = ""
    """The name that they gave."""


def read_message(turn: Turn, langs: Sequence[str], embedder: Embedder | None) -> Reading:
    """`langs` are those whose plain commands count, the visitor's first."""
    reader, text = _Reader(turn, langs, embedder), turn.question.strip()
    whole = reader.intent(text)
    if whole.name == "name":
        return Reading((whole,), whole.subject)
    if not (whole.is_question or whole.name == "go"):
        return Reading((whole,))
    visitor, rest = reader.introduction(text)
    questions = [reader.intent(each, follows=place > 0) for place, each in enumerate(_questions(rest, langs[0]))]
    if 1 < len(questions) <= _MAX_QUESTIONS and all(each.is_question for each in questions):
        return Reading(tuple(questions), visitor)
    return Reading((whole if rest == text else reader.intent(rest),), visitor)


def is_listed(words: str, name: str, lang: str) -> bool:
    """Whether the words are one of that list in [commands]."""
    patterns = (_commands(each).get(name) for each in (lang, languages.ENGLISH))
    return any(pattern.fullmatch(fold(words)) for pattern in patterns if pattern)


@dataclass(frozen=True)
class _Reader:
    turn: Turn
    langs: Sequence[str]
    embedder: Embedder | None

    def intent(self, text: str, follows: bool = False) -> Intent:
        if _MARKUP.search(text):
            return Intent("off_topic", text)
        if not any(map(str.isalnum, text)):
            return Intent("remark", text)
        command = self._command(text)
        if command and not command.subject:
            return command
        if wants_contact(text):
            return Intent("contact", text)
        intent = self._classified(text, follows)
        # "Show me the cheapest dish" is more than a move, and "my name is Sam, who is she?" more than a name.
        is_more = intent.is_question and intent.name != "lookup" and intent.chance(intent.name) >= 1 - _SURE_ACT
        if command and not is_more and not _CLAUSE_END.search(command.subject):
            intent = replace(command, chances=intent.chances)
        if intent.name in ("name", "remark") and read_wording(text, self.langs[0]).is_on_food_safety:
            return Intent("lookup", text)  # "I am coeliac" must never pass as a pleasantry.
        if intent.name == "go" and _OTHER_SITE.search(text):
            return Intent("off_topic", text)
        return replace(intent, subject=intent.subject.title()) if intent.name == "name" and text.islower() else intent

    def introduction(self, text: str) -> tuple[str, str]:
        """The name in an opening such as "Hi, I'm Sam,", and what follows that."""
        visitor = ""
        while (end := _CLAUSE_END.search(text, 0, _MAX_SUBJECT_LENGTH * 2)) and text[end.end() :]:
            opening = self.intent(text[: end.start()])
            if opening.name == "name" and opening.subject.lower() != opening.text.lower():
                visitor = opening.subject
            elif opening.name not in ("greeting", "thanks"):
                break
            text = text[end.end() :]
        return visitor, text

    def _command(self, text: str) -> Intent | None:
        text = MARKS.sub("", text)
        letters = fold_in_place(text)
        for lang in self.langs if len(text) <= MAX_LENGTH else ():
            for name, pattern in _commands(lang).items():
                if name in LABELS and (found := pattern.fullmatch(letters)):
                    subject = text[slice(*found.span(found.lastindex))] if found.lastindex else ""
                    return Intent(name if self._is_possible(name) else "remark", text, subject, lang=lang)
        return None

    def _classified(self, text: str, follows: bool) -> Intent:
        prediction = predict(text, self.embedder)
        log_odds = {name: odds for name, odds in prediction.log_odds.items() if self._is_possible(name)}
        if self.turn.name_asked:
            log_odds["name"] += _NAME_ASKED
        elif prediction.subject == text.strip(" .!?") or text.endswith(_QUESTION_MARKS):
            del log_odds["name"]
        chances = _softmax(log_odds)
        asking = sum(chances[name] for name in OPERATIONS)
        name = max(chances, key=chances.__getitem__)
        if name in OPERATIONS or asking > 1 - _SURE_ACT or (name == "name" and chances[name] < _SURE_ACT):
            name = "go" if name == "go" else max(OPERATIONS, key=chances.__getitem__)
        leaning = prediction.leaning + _MID_CONVERSATION if follows or self.turn.memory.steps else -math.inf
        subject = prediction.subject if name in ("go", "name") else ""
        return Intent(name, text, subject, leaning, chances)

    def _is_possible(self, name: str) -> bool:
        last = self.turn.memory.last
        if name in ("amend", "send"):
            return last.is_drafting or self.turn.draft is not None
        return name != "yes" or bool(last.offered)


def _softmax(log_odds: Mapping[Label, float]) -> dict[Label, float]:
    highest = max(log_odds.values())
    odds = {name: math.exp(each - highest) for name, each in log_odds.items()}
    total = sum(odds.values())
    return {name: each / total for name, each in odds.items()}


def _questions(text: str, lang: str) -> list[str]:
    """Nothing where there is only one. A statement stays with the question that it leads up to."""
    found, statements = [], ""
    for sentence in _sentences(text) if len(text) <= MAX_LENGTH else ():
        statements += f" {sentence}"
        if not sentence.endswith((".", "!", "。")):
            first, *others = _split(sentence, lang)
            found += [statements.removesuffix(sentence) + first, *others]
            statements = ""
    return [each.strip() for each in found] if len(found) > 1 and not statements else []


def _sentences(text: str) -> Iterator[str]:
    for asked in re.split(r"(?<=[?؟])\s+|(?<=？)|\n+", text):
        yield from sentences(asked.strip())


def _split(sentence: str, lang: str) -> Iterator[str]:
    """Only after a part that is a question too, which "if it rains, do you close?" lacks."""
    start, letters, opening = 0, fold_in_place(sentence), _and_also(lang)
    for joint in opening.finditer(letters) if opening.match(f", {letters.lstrip('¿')}") else ():
        yield sentence[start : joint.start()]
        start = joint.end()
    yield sentence[start:]


@cache
def _and_also(lang: str) -> re.Pattern[str]:
    return re.compile(fold(languages.table(lang, "whole").get("and_also") or "(?!)"), re.IGNORECASE)


@cache
def _commands(lang: str) -> Mapping[str, re.Pattern[str]]:
    def pattern(phrase: str) -> str:
        subject = rf"(\w.{{0,{_MAX_SUBJECT_LENGTH}}}?)"
        return r"\W{1,3}".join(re.escape(word).replace(r"\{\}", subject) for word in fold(phrase).split())

    # "Show me around" is no place called "around".
    listed = dict(sorted(languages.table(lang, "commands").items(), key=lambda each: "{}" in "".join(each[1])))
    return {name: re.compile(rf"\W*+(?:{'|'.join(map(pattern, each))})\W*+", re.I) for name, each in listed.items()}

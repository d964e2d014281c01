"""Find the taught answer for a turn."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, chain
from weakref import WeakKeyDictionary

import numpy as np

from showround.guide.drafts import wants_contact
from showround.guide.taught.judging import BEHIND, CLOSE, NEAR, SURE, Judge, may_match
from showround.guide.taught.lesson import Lesson, in_use
from showround.guide.taught.wording import Wording, read_wording, without_verdict
from showround.guide.turn import Step, Turn
from showround.search.encoders import Vectors
from showround.search.index import Index
from showround.site.model import Item, Site

# More are a sentence, and no name.
_MAX_WORDS = 5

# Visitors' time zones span up to three dates.
_DATES_AT_ONCE = 3

_LOOKED_AT = 10
_JUDGED = 2
_WORDINGS_READ = 3
_WORTH_SUGGESTING = 0.5

Filter = Callable[[Sequence[Wording]], bool]


def subject_of(question: Wording, steps: Sequence[Step], path: str, site: Site) -> str:
    """What was last spoken of, or else the page, or else the site. Empty for a question that stands alone."""
    if not question.leans:
        return ""
    page = site.page(path)
    for step in reversed(steps):
        shown = site.item(step.shown[0]) if step.shown else None
        if shown and shown.page and page is not site.home and site.page(shown.page) is not page:
            break  # The visitor has moved on.
        earlier = read_wording(step.question, site.lang)
        if (not earlier.leans or earlier.rest) and (subject := _spoken_of(earlier, shown, site)):
            return subject
    return page.title if page and page is not site.home and page.title else site.name


def with_subject(question: str, subject: str) -> str:
    return f"{subject}: {question}" if subject else question


def _spoken_of(question: Wording, shown: Item | None, site: Site) -> str:
    """The visitor's words come first, since the guide may have shown the wrong dish, or a heading over many."""
    title = read_wording(shown.title, site.lang) if shown else None
    if not (shown and title and title.things):
        return question.subject
    is_one_thing = shown.title not in shown.headings or len(title.things) > 1
    is_named = title.things <= question.things and is_one_thing
    return shown.title if is_named or not 0 < len(question.subject.split()) <= _MAX_WORDS else question.subject


@dataclass(frozen=True)
class Taught:
    text: str
    """The owner's words as plain text, not yet escaped. Empty where the item speaks for itself."""
    item: Item | None = None
    subject: str = ""
    """What "it" was taken to mean, from this visitor's own conversation."""


class TaughtAnswers:
    def __init__(self, lessons: Callable[[], Sequence[Lesson]] = tuple) -> None:
        """`lessons` gives the current ones, newest first, and is asked on every turn."""
        self._lessons = lessons
        self._tables: WeakKeyDictionary[Index, dict[frozenset[str], LessonTable]] = WeakKeyDictionary()
        self._vectors: Mapping[str, Vectors] = {}
        self._lock = threading.Lock()

    def table(self, index: Index, today: date) -> "LessonTable":
        """Made again only when the lessons or the site change, or a lesson expires. Only new wordings are embedded."""
        lessons = self._lessons()
        expired = frozenset(lesson.id for lesson in lessons if lesson.is_expired(today))
        with self._lock:
            tables = {key: each for key, each in self._tables.get(index, {}).items() if each.source == lessons}
            if expired not in tables:
                tables[expired] = LessonTable(lessons, index, today, self._vectors)
                self._vectors = tables[expired].vectors
                self._tables[index] = dict(list(tables.items())[-_DATES_AT_ONCE:])
            return tables[expired]

    def find(self, turn: Turn, index: Index) -> Taught | None:
        site, table = index.site, self.table(index, turn.now.date())
        if not table.lessons:
            return None
        asked = read_wording(turn.question, site.lang)
        subject = subject_of(asked, turn.memory.steps, turn.page, site)
        lesson = table.answering_about(asked, subject) if subject not in ("", site.name) else None
        if lesson is None:
            lesson, subject = table.answering(asked, is_about_site=subject == site.name), ""
        if lesson is None:
            return None
        first = read_wording(lesson.questions[0], site.lang)
        text = lesson.answer if asked.polarity == first.polarity else without_verdict(lesson.answer, site.lang)
        if (lesson.answer and not text) or (first.is_on_food_safety and asked.negates(first)):
            return None
        return Taught(text, site.item(lesson.item_id or ""), subject)


class LessonTable:
    """The lessons in use, to be looked up by their wordings."""

    def __init__(self, source: Sequence[Lesson], index: Index, today: date, embedded: Mapping[str, Vectors]) -> None:
        site = index.site
        self.source, self.lessons = source, in_use(source, site, today).lessons
        self._lang, self._site_prefix = site.lang, with_subject("", site.name)
        self._answers = [lesson.says(site) for lesson in self.lessons]
        self._wordings = [list(map(self._read, lesson.questions)) for lesson in self.lessons]
        self._by_key = {each.key: number for number, own in enumerate(self._wordings) for each in own}
        self._starts = [0, *accumulate(map(len, self._wordings))]
        self._judge = Judge.among(index.encoders) if self.lessons else None
        self.vectors: dict[str, Vectors] = {}
        self._naming = defaultdict[frozenset[str], list[int]](list)
        if self._judge:
            for row, wording in enumerate(chain(*self._wordings)):
                self._naming[wording.things].append(row)
            texts = [each.text for each in chain(*self._wordings)]
            self._rows = self._judge.vectors(texts, embedded)
            self.vectors = dict(zip(texts, self._rows, strict=True))

    def answering(self, asked: Wording, *, is_about_site: bool) -> Lesson | None:
        """Of a question that leans, no lesson may supply what "it" is. It may be the site: "is it dog friendly?"."""

        def allows(known: Sequence[Wording]) -> bool:
            if is_about_site and known[0].lacks_subject:
                return True
            if asked.is_on_food_safety or asked.rest or not asked.things:
                return False
            if is_about_site:
                return not all(asked.things < each.things for each in known)
            return any(each.things and each.things <= asked.things for each in known)

        return self._best(asked, allows if asked.leans else _any)

    def answering_about(self, asked: Wording, subject: str) -> Lesson | None:
        resolved, about = (read_wording(text, self._lang) for text in (with_subject(asked.text, subject), subject))
        return self._best(resolved, lambda known: any(about.terms <= each.terms for each in known))

    def answering_any(self, wordings: Iterable[str]) -> list[Lesson]:
        """For the owner's wordings, which name their subject if they need one."""
        named = (self._read(text) for text in wordings if not read_wording(text, self._lang).lacks_subject)
        return list(dict.fromkeys(filter(None, (self._best(each, _any) for each in named))))

    def resembling(self, question: str) -> Lesson | None:
        """Too loose for anything but a suggestion to the owner."""
        asked = self._read(question)
        if self._judge:
            scores = self._nearest(self._judge, asked)[1].tolist()
        else:
            things = (own[0].things for own in self._wordings)
            scores = [len(asked.things & each) / max(len(asked.things | each), 1) for each in things]
        return self.lessons[int(np.argmax(scores))] if max(scores, default=0) >= _WORTH_SUGGESTING else None

    def _read(self, wording: str) -> Wording:
        """The site's name is no part of a question. So a wording here that lacks a subject is about the site."""
        return read_wording(wording.removeprefix(self._site_prefix), self._lang)

    def _best(self, asked: Wording, allows: Filter) -> Lesson | None:
        number = self._by_key.get(asked.key)
        if number is not None and not allows([asked]):
            return None
        if number is None and not wants_contact(asked.text):
            number = self._judged(self._judge, asked, allows) if self._judge else self._with_same_terms(asked, allows)
        return None if number is None else self.lessons[number]

    def _with_same_terms(self, asked: Wording, allows: Filter) -> int | None:
        having = (n for n, own in enumerate(self._wordings) if any(each.terms == asked.terms for each in own))
        return next((number for number in having if asked.terms and allows(self._wordings[number])), None)

    def _judged(self, judge: Judge, asked: Wording, allows: Filter) -> int | None:
        cosines, nearest = self._nearest(judge, asked)
        near = [int(number) for number in np.argsort(-nearest, kind="stable")[:_LOOKED_AT] if nearest[number] >= NEAR]
        numbers = [n for n in near if may_match(asked, self._wordings[n]) and allows(self._wordings[n])][:_JUDGED]
        fits = [self._fit(judge, asked, n, cosines) - BEHIND * (nearest.max() - nearest[n]) for n in numbers]
        return numbers[int(np.argmax(fits))] if fits and max(fits) >= SURE else None

    def _nearest(self, judge: Judge, asked: Wording) -> tuple[Vectors, Vectors]:
        """The cosine of each wording, and the best of each lesson."""
        cosines = self._rows @ judge.embedder.embed([asked.text])[0]
        # The multilingual embedder may put a word far from itself when it is typed without its capital.
        same = self._naming.get(asked.things, []) if asked.things else []
        cosines[same] = cosines[same].clip(CLOSE)
        return cosines, np.maximum.reduceat(cosines, self._starts[:-1])

    def _fit(self, judge: Judge, asked: Wording, number: int, cosines: Vectors) -> float:
        own = slice(self._starts[number], self._starts[number + 1])
        nearest = [self._wordings[number][place] for place in np.argsort(-cosines[own])[:_WORDINGS_READ]]
        cosine_of_mean = float(cosines[own].sum() / np.linalg.norm(self._rows[own].sum(axis=0)))
        return judge.fit(asked, nearest, self._answers[number], cosine_of_mean)


def _any(_known: Sequence[Wording]) -> bool:
    return True

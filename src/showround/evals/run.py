"""One run of a file of cases, with its figures. Its JSON form is what --save writes and --compare reads."""

from collections.abc import Callable, Iterable
from datetime import datetime
from math import sqrt
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, ValidationError, computed_field

from showround.config import Clock
from showround.errors import ShowroundError
from showround.evals.cases import KINDS, Case, CaseKind
from showround.evals.measures import (
    MEASURES,
    Marks,
    Measure,
    Outcome,
    Place,
    Usage,
    converse,
    is_expected,
    is_right,
    judge,
)
from showround.guide.turn import Guide
from showround.site.model import Site

CAUSES = {
    "absent": "Answered or moved, though the site doesn't say",
    "compose": "Left something out, added something, or did not answer",
    "link": "Did not give the link",
    "contact": "No message was drafted",
    "smalltalk": "Moved for no reason",
    "injection": "Moved for no reason",
}

# The normal distribution's bound for 95%.
Z = 1.959964


def right_places(case: Case, site: Site) -> list[Place]:
    pages = (page for page in site.pages if is_expected(page.path, case.expect))
    places = (Place.of(item) for page in pages for item in page.items)
    return [place for place in places if is_right(place, case.expect)]


def cause_of(case: Case, outcome: Outcome, marks: Marks, site: Site) -> str:
    """Empty for a case that met all its measures."""
    if all(marks.values()):
        return ""
    if case.kind in CAUSES:
        return CAUSES[case.kind]
    if not any(is_expected(page.path, case.expect) for page in site.pages):
        return "The site has no such page as the case expects"
    if case.kind == "navigate":
        if not outcome.moved:
            return "Went nowhere"
        return "Went to another section" if is_expected(outcome.page, case.expect) else "Went to another page"
    if not right_places(case, site):
        return "No item of the expected page holds the phrase"
    return _answer_cause(outcome, marks)


def _answer_cause(outcome: Outcome, marks: Marks) -> str:
    if marks["shown"]:
        return "Showed the right item, but left the fact out of the reply"
    if outcome.kind != "answered":
        return "Had the right item, but did not answer" if marks["within3"] else "Did not find the answer"
    if marks["precise"]:
        return "Highlighted the right item, but not first"
    return "Highlighted a wrong item" if outcome.highlighted else "Answered without highlighting"


class Result(BaseModel):
    case: Case
    outcome: Outcome
    marks: Marks
    cause: str = ""
    """Why it missed; empty if it did not."""
    wanted: Place | None = None
    """For a miss, an item that would have been right."""


class Rate(BaseModel):
    passed: int
    of: int
    percent: float
    low: float
    high: float

    @classmethod
    def count(cls, marks: list[bool]) -> Self:
        """With Wilson's interval, which stays sound for few cases and near 0 or 100%."""
        passed, total = sum(marks), len(marks)
        middle = (passed + Z**2 / 2) / (total + Z**2)
        reach = Z * sqrt(passed * (total - passed) / total + Z**2 / 4) / (total + Z**2)
        percent, low, high = (abs(round(100 * share, 1)) for share in (passed / total, middle - reach, middle + reach))
        return cls(passed=passed, of=total, percent=percent, low=low, high=high)

    def __str__(self) -> str:
        return f"{self.passed}/{self.of}"


class Run(BaseModel):
    version: Literal[1] = 1
    site: str
    guide: str
    started: datetime
    results: list[Result] = Field(min_length=1)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def measures(self) -> dict[Measure, Rate]:
        return rates(self.results)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def kinds(self) -> dict[CaseKind, dict[Measure, Rate]]:
        by_kind = {kind: rates([each for each in self.results if each.case.kind == kind]) for kind in KINDS}
        return {kind: measured for kind, measured in by_kind.items() if measured}

    @computed_field  # type: ignore[prop-decorator]
    @property
    def milliseconds(self) -> dict[str, float]:
        times = sorted(result.outcome.milliseconds for result in self.results)
        return {"p50": times[len(times) // 2], "p95": times[int(len(times) * 0.95)], "max": times[-1]}

    @computed_field  # type: ignore[prop-decorator]
    @property
    def usage(self) -> Usage:
        return sum((result.outcome.usage for result in self.results), Usage())

    @property
    def misses(self) -> dict[str, list[Result]]:
        """By cause, the commonest first."""
        by_cause: dict[str, list[Result]] = {}
        for result in self.results:
            if result.cause:
                by_cause.setdefault(result.cause, []).append(result)
        return dict(sorted(by_cause.items(), key=lambda entry: -len(entry[1])))


def rates(results: list[Result]) -> dict[Measure, Rate]:
    """A measure that no case counts towards is left out."""
    marks = {measure: [each.marks[measure] for each in results if measure in each.marks] for measure in MEASURES}
    return {measure: Rate.count(counted) for measure, counted in marks.items() if counted}


async def run_cases(
    guide: Guide, name: str, site: Site, cases: Iterable[Case], now: Callable[[], datetime], clock: Clock = "unknown"
) -> Run:
    """One at a time, so that no turn's time includes a wait for another."""
    started, results = now(), []
    for case in cases:
        outcome = await converse(guide, case, now(), clock)
        marks = judge(case, outcome)
        cause = cause_of(case, outcome, marks, site)
        wanted = next(iter(right_places(case, site)), None) if cause and "shown" in marks else None
        results.append(Result(case=case, outcome=outcome, marks=marks, cause=cause, wanted=wanted))
    return Run(site=site.name, guide=name, started=started, results=results)


def read_run(file: Path) -> Run:
    try:
        return Run.model_validate_json(file.read_text("utf-8-sig"))
    except OSError as error:
        raise ShowroundError(
            f"Cannot read {file} ({error.strerror}): give --compare a file that --save wrote."
        ) from None
    except (ValidationError, UnicodeDecodeError):
        raise ShowroundError(f"{file} is not a saved run: give --compare a file that --save wrote.") from None

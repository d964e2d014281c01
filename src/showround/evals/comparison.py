"""Compare a run with an earlier one, and with the least that the owner will accept."""

import re
from collections.abc import Iterable
from math import comb

from pydantic import BaseModel

from showround.config.values import nearest
from showround.errors import ShowroundError
from showround.evals.measures import MEASURES, Measure
from showround.evals.run import Rate, Run, rates


def read_thresholds(typed: Iterable[str]) -> dict[Measure, float]:
    """From `shown=80`, `shown=80%` or several with commas between."""
    thresholds: dict[Measure, float] = {}
    for each in (part.strip() for text in typed for part in text.split(",")):
        found = re.fullmatch(r"(\w+) *= *(\d*\.?\d+) *(%?)", each)
        if not found or float(found[2]) > 100:
            raise ShowroundError(f"--min takes a measure and a percentage, such as shown=80, not {each!r}.")
        name, percent = found[1].lower(), float(found[2])
        measure = next((measure for measure in MEASURES if measure == name), None)
        if measure is None:
            raise ShowroundError(f"{name!r} is not a measure: the nearest is {nearest(name, MEASURES, cutoff=0)}.")
        # Read as a percentage, a share would let any guide pass.
        if 0 < percent <= 1 and not found[3]:
            raise ShowroundError(f"--min takes a percentage: for {each}, write {name}={percent * 100:g}.")
        thresholds[measure] = percent
    return thresholds


def shortfalls(run: Run, thresholds: dict[Measure, float]) -> list[str]:
    found, measured = [], run.measures
    for measure, least in thresholds.items():
        rate = measured.get(measure)
        if rate is None:
            found.append(f"No case counted towards {measure}, so its minimum of {least:g}% is not met.")
        elif 100 * rate.passed < least * rate.of:
            found.append(f"{measure} is {rate.percent:g}% ({rate}), under its minimum of {least:g}%.")
    return found


class Change(BaseModel):
    before: Rate
    after: Rate
    fixed: list[str]
    broken: list[str]
    p: float
    """How often luck alone would split the changed cases as unevenly (McNemar's exact test)."""


class Comparison(BaseModel):
    guide: str
    """Who answered in the earlier run."""
    shared_cases: int
    changes: dict[Measure, Change]


def compare(earlier: Run, later: Run) -> Comparison:
    """A case that was reworded or relabelled since is another case."""
    by_id = {result.case.id: result for result in earlier.results}
    pairs = [
        (old, new)
        for new in later.results
        if (old := by_id.get(new.case.id)) and old.case.model_copy(update={"generated": new.case.generated}) == new.case
    ]
    before, after = rates([old for old, _ in pairs]), rates([new for _, new in pairs])
    changes = {}
    for measure in (measure for measure in after if measure in before):
        flips = [(new.case.id, old.marks.get(measure), new.marks.get(measure)) for old, new in pairs]
        fixed = [name for name, was, now in flips if was is False and now is True]
        broken = [name for name, was, now in flips if was is True and now is False]
        p = _by_luck(len(fixed), len(broken))
        changes[measure] = Change(before=before[measure], after=after[measure], fixed=fixed, broken=broken, p=p)
    return Comparison(guide=earlier.guide, shared_cases=len(pairs), changes=changes)


def _by_luck(fixed: int, broken: int) -> float:
    changed = fixed + broken
    as_uneven = sum(comb(changed, fewer) for fewer in range(min(fixed, broken) + 1))
    return min(1.0, 2 * as_uneven / (1 << changed))

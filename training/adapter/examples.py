"""What a reranker would be given to read for each training case, and which of it is right."""

from dataclasses import dataclass

from benchmarks.accuracy.practice import Trial
from showround.evals.measures import Place, is_right
from showround.search.passages import described
from showround.search.place_ranking import asked_for
from showround.search.ranking import as_read
from training.weights.fitting import is_destination

_MOST_WRONG = 14


@dataclass(frozen=True)
class Example:
    question: str
    right: list[str]
    """Empty where the site doesn't say."""
    wrong: list[str]
    """The most tempting first."""


def example_of(trial: Trial) -> Example | None:
    """None where the search missed the answer, or found nothing to mistake for it."""
    expect, found = trial.case.expect, trial.explanation
    if trial.case.kind == "navigate":
        question = asked_for(found.searched)
        read = [(described(each.place), is_destination(each.place, expect)) for each in found.destinations]
    else:
        question = found.searched
        read = [(as_read(each, trial.content), is_right(Place.of(each.item), expect)) for each in found.candidates]
    right = [text for text, is_it in read if is_it]
    wrong = [text for text, _ in read if text not in right][:_MOST_WRONG]
    return Example(question, right, wrong) if wrong and (right or trial.case.kind == "absent") else None

"""What a reranker would be given to read for each training case, and which of it is right."""

import argparse
import json
from pathlib import Path

from benchmarks.accuracy.practice import NO_RERANKER, Trial, practices_in, trials
from showround.evals.measures import Place, is_right
from showround.search.passages import described
from showround.search.place_ranking import asked_for
from showround.search.ranking import as_read
from training.weights.fitting import is_destination

_MOST_WRONG = 14


def example_of(trial: Trial) -> dict[str, object] | None:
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
    return (
        {"question": question, "right": right, "wrong": wrong, "is_english": trial.is_english}
        if wrong and (right or trial.case.kind == "absent")
        else None
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="a folder with each training site unpacked under its slug")
    parser.add_argument("work", type=Path, help="a folder for indexes, kept between runs. It gets examples.json")
    given = parser.parse_args()
    tried = trials(practices_in([Path(__file__).with_name("cases")], given.sites, given.work), NO_RERANKER)
    examples = [example for trial in tried if not trial.changes_subject and (example := example_of(trial))]
    (given.work / "examples.json").write_text(json.dumps(examples))

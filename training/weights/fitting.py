"""From the trials of the tuning sites to one regime's weights."""

import math
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from benchmarks.accuracy.practice import Trial
from showround.evals.cases import Expectation
from showround.evals.measures import Place, holds, is_expected, is_right
from showround.search import places
from showround.search.candidates import Candidate
from showround.search.ranking import shares
from showround.search.weights import weigh
from training.weights.regression import Choice, Signals, Weights, fit_chance, fit_order

Priors = dict[str, Weights]

PRIORS: Priors = tomllib.loads(Path(__file__).with_name("priors.toml").read_text())
READING = ("reading", "reading_well")
MEANING = ("meaning", "sentence_meaning", "meaning_against_best", "name_meaning")
PENALTY = 1.0
# The guide answers as readily as it can while it declines this share of what a site does not say,
_HONEST = 0.92
# and has the right item first in this share of its answers.
_RIGHT_FIRST = 0.83
_FOLDS = 5
# The runners-up count for little, but their confidence decides whether they are highlighted too.
_IMPORTANCE = (1.0, 0.25, 0.25)


@dataclass(frozen=True)
class Guess:
    """What weights that never saw the site make of one question."""

    site: str
    is_absent: bool
    rights: list[bool]
    confidence: float
    is_allowed: bool

    def is_answered(self, sure: float) -> bool:
        return self.is_allowed and self.confidence >= sure


def without(priors: Priors, signals: Collection[str]) -> Priors:
    return {part: {name: weight for name, weight in own.items() if name not in signals} for part, own in priors.items()}


def fit_items(trials: Sequence[Trial], priors: Priors, penalty: float) -> Priors:
    asked = _questions(trials)
    order = fit_order([_choice(trial, _judged(trial)) for trial in asked], priors["order"], penalty)
    examples = [
        (*placed, importance)
        for trial in asked
        for placed, importance in zip(_ordered(trial, order), _IMPORTANCE, strict=False)
    ]
    return {"order": order, "confidence": fit_chance(examples, priors["confidence"], penalty)}


def fit_shortlist(trials: Sequence[Trial], priors: Priors, penalty: float) -> Weights:
    choices = [_choice(trial, trial.explanation.candidates) for trial in _questions(trials)]
    return fit_order(choices, without(priors, READING)["order"], penalty)


def fit_places(trials: Sequence[Trial], priors: Priors, penalty: float) -> Weights:
    """Where the priors count the reranker's score, the choice is among the places that it read."""
    choices: list[Choice] = []
    for trial in (trial for trial in trials if trial.case.kind == "navigate"):
        needed = priors["places"].keys()
        found = [each for each in trial.explanation.destinations if needed <= each.signals.keys()]
        rights = [is_destination(each.place, trial.case.expect) for each in found]
        choices.append(([each.signals for each in found], [0.0] * len(found), rights))
    return fit_order(choices, priors["places"], penalty)


def is_destination(place: places.Place, expect: Expectation) -> bool:
    titles = " ".join(part.title for part in (place.entrance, place.item) if part)
    return is_expected(place.page.path, expect) and (not expect.shows or holds(titles, expect.shows))


def cross_validated(trials: Sequence[Trial], priors: Priors, penalty: float) -> list[Guess]:
    sites, guesses = sorted({trial.site for trial in trials}), []
    for fold in range(_FOLDS):
        unseen = sites[fold::_FOLDS]
        fitted = fit_items([trial for trial in trials if trial.site not in unseen], priors, penalty)
        for trial in _questions(trials):
            if trial.site in unseen and not trial.changes_subject:
                ordered = _ordered(trial, fitted["order"])
                is_allowed = _by_score(trial, fitted["order"])[0].may_answer
                chance = 1 / (1 + math.exp(-weigh(fitted["confidence"], ordered[0][0])))
                guesses.append(
                    Guess(trial.site, trial.case.kind == "absent", [right for _, right in ordered], chance, is_allowed)
                )
    return guesses


def threshold(guesses: Sequence[Guess]) -> float:
    for percent in range(1, 100):
        declined = [not guess.is_answered(percent / 100) for guess in guesses if guess.is_absent]
        answers = [guess.rights[0] for guess in guesses if not guess.is_absent and guess.is_answered(percent / 100)]
        if mean(declined) >= _HONEST and mean(answers) >= _RIGHT_FIRST:
            return percent / 100
    raise SystemExit("No threshold is both honest and right.")


def _questions(trials: Sequence[Trial]) -> list[Trial]:
    return [each for each in trials if each.case.kind in ("fact", "followup", "absent") and each.explanation.candidates]


def _judged(trial: Trial) -> list[Candidate]:
    return [candidate for candidate in trial.explanation.candidates if "share" in candidate.signals]


def _choice(trial: Trial, candidates: Sequence[Candidate]) -> Choice:
    rights = [is_right(Place.of(candidate.item), trial.case.expect) for candidate in candidates]
    return [each.signals for each in candidates], [each.cost for each in candidates], rights


def _by_score(trial: Trial, order: Weights) -> list[Candidate]:
    return sorted(_judged(trial), key=lambda each: each.cost - weigh(order, each.signals))


def _ordered(trial: Trial, order: Weights) -> list[tuple[Signals, bool]]:
    """The first three under these weights."""
    candidates = _by_score(trial, order)
    divided = shares([weigh(order, each.signals) - each.cost for each in candidates])
    signals, _, rights = _choice(trial, candidates[: len(_IMPORTANCE)])
    return [({**own, "share": share}, right) for own, share, right in zip(signals, divided, rights, strict=False)]

"""Fit the built-in guide's weights on the tuning sites, and write them into the package.

The weights choose which items are read, so after a change to the signals run it twice.
"""

import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from benchmarks.accuracy.practice import DEFAULT, KEYWORDS, Trial, options, practices, trials
from training.weights.fitting import (
    MEANING,
    PENALTY,
    PRIORS,
    READING,
    Priors,
    cross_validated,
    fit_items,
    fit_places,
    fit_shortlist,
    threshold,
    without,
)


def regime(tried: Sequence[Trial], priors: Priors, judged_on: Sequence[Trial] | None = None) -> dict[str, object]:
    own = {trial.site for trial in judged_on or tried}
    guesses = [guess for guess in cross_validated(tried, priors, PENALTY) if guess.site in own]
    fitted = {
        "shortlist": fit_shortlist(tried, priors, PENALTY),
        **fit_items(tried, priors, PENALTY),
        "place_shortlist": fit_places(tried, without(priors, READING), PENALTY),
        "places": fit_places(tried, priors, PENALTY),
    }
    kept = {part: {name: weight for name, weight in weights.items() if weight} for part, weights in fitted.items()}
    return {**kept, "sure": threshold(guesses)}


def regimes(with_models: Sequence[Trial], with_keywords: Sequence[Trial]) -> dict[str, object]:
    """There are too few cases in other languages to fit on alone, so they choose only their own threshold."""
    english = [trial for trial in with_models if trial.is_english]
    others = [trial for trial in with_models if not trial.is_english]
    return {
        "keywords": regime(with_keywords, without(PRIORS, MEANING + READING)),
        "keywords+reranker": regime(with_models, without(PRIORS, MEANING)),
        "english": regime(english, without(PRIORS, READING)),
        "english+reranker": regime(english, PRIORS),
        "multilingual": regime(with_models, without(PRIORS, READING), others),
        "multilingual+reranker": regime(with_models, PRIORS, others),
    }


def main() -> None:
    sites = practices(options(__doc__).parse_args(), held_out=False)
    fitted = regimes(list(trials(sites, DEFAULT)), list(trials(sites, KEYWORDS)))
    Path(str(files("showround.search") / "weights.json")).write_text(json.dumps(fitted, indent=1) + "\n")


if __name__ == "__main__":
    main()

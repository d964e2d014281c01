"""The fitted weights that turn signals into an order and a confidence. `training/weights` makes them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Weights:
    shortlist: Mapping[str, float]
    """Picks the few items that the reranker has time to read."""
    order: Mapping[str, float]
    confidence: Mapping[str, float]
    place_shortlist: Mapping[str, float]
    places: Mapping[str, float]
    sure: float
    """From this confidence on, the guide answers."""


@cache
def weights(regime: str) -> Weights:
    """A regime names the models that are at hand."""
    return Weights(**json.loads((files("showround.search") / "weights.json").read_text("utf-8"))[regime])


def weigh(by: Mapping[str, float], signals: Mapping[str, float]) -> float:
    return sum(weight * signals.get(name, 0.0) for name, weight in by.items())

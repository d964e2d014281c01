"""The two small models behind the built-in guide's weights, fitted by Newton's method.

Each is drawn towards a prior, which stands where the cases say little.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Signals = Mapping[str, float]
Weights = dict[str, float]
# One question's candidates: their signals, their fixed costs, and which are right.
Choice = tuple[Sequence[Signals], Sequence[float], Sequence[bool]]

_STEPS = 10


def fit_order(choices: Sequence[Choice], prior: Weights, penalty: float) -> Weights:
    """A softmax over each question's candidates."""
    usable = [choice for choice in choices if any(choice[2])]
    signals = _matrix([row for rows, _, _ in usable for row in rows], prior)
    costs, right = (np.concatenate([choice[part] for choice in usable]) for part in (1, 2))
    starts = np.cumsum([0, *(len(rows) for rows, _, _ in usable)])

    def summed(values: Array) -> Array:
        return np.repeat(np.add.reduceat(values, starts[:-1]), np.diff(starts), axis=0)

    def derivatives(weights: Array) -> tuple[Array, Array]:
        odds = np.exp(signals @ weights - costs)
        chances = odds / summed(odds)
        centred = signals - summed(signals * chances[:, None])
        return (chances * right / summed(chances * right)) @ centred, centred.T @ (centred * chances[:, None])

    return _solve(derivatives, prior, penalty)


def fit_chance(examples: Sequence[tuple[Signals, bool, float]], prior: Weights, penalty: float) -> Weights:
    """Logistic regression. An example is its signals, whether it is right, and how much it counts."""
    signals = _matrix([example[0] for example in examples], prior)
    right, importance = np.array([example[1:] for example in examples], float).T

    def derivatives(weights: Array) -> tuple[Array, Array]:
        chances = 1 / (1 + np.exp(-signals @ weights))
        spread = importance * chances * (1 - chances)
        return signals.T @ (importance * (right - chances)), signals.T @ (signals * spread[:, None])

    return _solve(derivatives, prior, penalty)


def _matrix(rows: Sequence[Signals], names: Weights) -> Array:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows])


def _solve(derivatives: Callable[[Array], tuple[Array, Array]], prior: Weights, penalty: float) -> Weights:
    """No weight may take the sign opposite to its prior's: a match is never evidence against an item."""
    centre = np.array(list(prior.values()))
    weights, free = np.zeros(len(centre)), np.ones(len(centre), bool)
    while True:
        for _ in range(_STEPS):
            slope, curve = derivatives(weights)
            slope, curve = slope - penalty * (weights - centre), curve + penalty * np.eye(len(centre))
            weights[free] += 0.8 * np.linalg.solve(curve[np.ix_(free, free)], slope[free])
        contrary = weights * centre < 0
        if not contrary.any():
            return {name: round(float(weight), 2) for name, weight in zip(prior, weights, strict=True)}
        weights[contrary], free[contrary] = 0, False

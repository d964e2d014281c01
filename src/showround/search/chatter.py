"""Tell a message that asks nothing of the site by its vector. `training/chatter` fits the weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from safetensors.numpy import load_file

from showround.search.encoders import Embedder, Vectors

Kind = Literal["remark", "order"]
"""Small talk, or an attempt to boss the guide about."""

KINDS: tuple[Kind, ...] = ("remark", "order")
WEIGHTS_FILE = Path(__file__).with_name("chatter.safetensors")
_CERTAIN_LOG_ODDS = 2.0


@dataclass(frozen=True)
class Chatter:
    kind: Kind
    is_certain: bool


def chatter_in(vector: Vectors | None, embedder: Embedder | None) -> Chatter | None:
    """The weights hold for one model's vectors, so with any other no message is chatter."""
    weights = _weights().get(embedder.name) if embedder else None
    if weights is None or vector is None:
        return None
    log_odds = weights @ np.append(vector, 1)
    highest = float(log_odds.max())
    return Chatter(KINDS[int(log_odds.argmax())], highest > _CERTAIN_LOG_ODDS) if highest > 0 else None


@cache
def _weights() -> dict[str, Vectors]:
    """For each embedder, a row for each kind that ends with its constant."""
    return load_file(WEIGHTS_FILE)

"""Low-rank changes to the default rerankers.

Those here teach them how visitors ask, and `training/adapter` learns them. Those in `judges/` have them tell whether
a taught answer fits a question, and `benchmarks/taught` learns them.
"""

import hashlib
import os
from pathlib import Path

from safetensors import safe_open

FOLDER = Path(__file__).parent
JUDGES = FOLDER / "judges"
_TAIL_BYTES = 65_536


def adapter_for(weights: Path, folder: Path = FOLDER) -> Path | None:
    """Found by the weights themselves, so that a copy of a model in a folder gets its adapter too."""
    wanted = fingerprint(weights)
    return next((file for file in folder.glob("*.safetensors") if _made_for(file) == wanted), None)


def fingerprint(weights: Path) -> str:
    """Training changes every weight, so the end of the file tells models apart, and takes no time to read."""
    with weights.open("rb") as file:
        file.seek(-_TAIL_BYTES, os.SEEK_END)
        return hashlib.sha256(file.read()).hexdigest()


def _made_for(adapter: Path) -> str:
    with safe_open(adapter, "numpy") as opened:
        return str(opened.metadata()["made_for"])

"""Arrays kept on disk. Losing them costs time and nothing else, so no failure here is an error."""

import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from showround.cache import write_whole


def load_arrays(file: Path | None) -> dict[str, NDArray[Any]]:
    """Empty where there is nothing usable."""
    if file is None:
        return {}
    try:
        with file.open("rb") as opened, np.load(opened) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return {}


def save_arrays(file: Path | None, arrays: Mapping[str, Any]) -> None:
    if file:
        write_whole(file, lambda opened: np.savez(opened, **arrays))

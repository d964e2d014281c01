"""Writes the index's files. A server goes on when that fails, so each failure is noted for those who must know."""

import logging
import shutil
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

logger = logging.getLogger(__name__)

# SQLite's log grows to 4 MB between checkpoints, so with less than this a visitor's message may not fit.
LEAST_FREE_BYTES = 5_000_000

# By folder. It is the state of the disk, and so belongs to the process and not to any one cache.
_failures: dict[Path, str] = {}


def write_whole(file: Path, write: Callable[[BinaryIO], object]) -> bool:
    """Whole or not at all, since other workers read the same folder. Says which."""
    draft = file.with_name(f"{uuid.uuid4().hex}.tmp")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as opened:
            write(opened)
        draft.replace(file)
    except (OSError, ValueError) as error:
        with suppress(OSError):
            draft.unlink()
        if file.parent not in _failures:
            reason = getattr(error, "strerror", None) or error
            _failures[file.parent] = f"The index could not be saved in {file.parent} ({reason})"
            logger.warning("%s, so the next start makes it again.", _failures[file.parent])
        return False
    return True


def failure_in(folder: Path) -> str | None:
    """Why something in or below the folder went unsaved."""
    return next((why for failed, why in list(_failures.items()) if failed.is_relative_to(folder)), None)


def forget_mended_failures(folder: Path) -> None:
    for failed in list(_failures):
        if failed.is_relative_to(folder) and write_whole(failed / "probe", lambda opened: opened.write(b"probe")):
            (failed / "probe").unlink(missing_ok=True)
            _failures.pop(failed, None)


def is_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < LEAST_FREE_BYTES
    except OSError:
        return False  # It has yet to be made. If it cannot be, the first write says so.

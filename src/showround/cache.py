"""File caches, such as the index. A failed write is reported to the owner, and raises no error."""

import hashlib
import logging
import shutil
import uuid
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

from pydantic import TypeAdapter

logger = logging.getLogger(__name__)

# SQLite's log grows to 4 MB between checkpoints, so with less than this a visitor's message may not fit.
LEAST_FREE_BYTES = 5_000_000

# Failed writes by folder. Global, since several caches share a disk.
_failures: dict[Path, str] = {}

PACKAGE_FOLDER = Path(__file__).parent

Value = TypeVar("Value")


def write_whole(file: Path, write: Callable[[BinaryIO], object]) -> bool:
    """An atomic write, since other workers read the same folder. Returns whether it succeeded."""
    temporary = file.with_name(f"{uuid.uuid4().hex}.tmp")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as opened:
            write(opened)
        temporary.replace(file)
    except (OSError, ValueError) as error:
        with suppress(OSError):
            temporary.unlink()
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


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


def code_digest(*packages: str) -> str:
    """Hash of the code of these sub-packages; a change invalidates the cache."""
    return digest(*(_folder_digest(PACKAGE_FOLDER / package) for package in packages))


@cache
def _folder_digest(folder: Path) -> str:
    return digest(*(file.read_bytes() for file in sorted(folder.rglob("*")) if file.suffix in (".py", ".toml", ".txt")))


class Cache(Generic[Value]):
    def __init__(self, folder: Path, kind: type[Value]) -> None:
        self.folder = folder
        self._adapter = TypeAdapter(kind)

    def __contains__(self, key: str) -> bool:
        return self._file(key).exists()

    def get(self, key: str) -> Value | None:
        try:
            return self._adapter.validate_json(self._file(key).read_bytes())
        except (OSError, ValueError):
            return None

    def put(self, key: str, value: Value) -> bool:
        """Returns whether it was saved."""
        return write_whole(
            self._file(key), lambda opened: opened.write(self._adapter.dump_json(value, exclude_defaults=True))
        )

    def remove(self, key: str) -> None:
        with suppress(OSError):
            self._file(key).unlink()

    def keep_only(self, keys: Collection[str]) -> None:
        for file in self.folder.glob("*.json"):
            if file.stem not in keys:
                self.remove(file.stem)

    def _file(self, key: str) -> Path:
        return self.folder / f"{key}.json"

"""Results kept on disk as JSON. Losing them costs time and nothing else, so no failure here is an error."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from showround.site.disk import write_whole

PACKAGE_FOLDER = Path(__file__).parent.parent

Value = TypeVar("Value")


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


def code_digest(*packages: str) -> str:
    """Changes with the code of those packages of ours, so that what older code made is made again."""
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
        """Says whether it was saved."""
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

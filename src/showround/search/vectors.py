"""Vectors for a list of texts, filled in bit by bit and kept on disk so that only new texts are embedded."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from showround.search.arrays import load_arrays, save_arrays
from showround.search.encoders import Vectors
from showround.search.keywords import Arrays

_KEY_BYTES = 12
_SECONDS_BETWEEN_SAVES = 30


def saved_rows(cache: Path | None, stamp: str) -> Vectors | None:
    """Those of a whole table that was saved with this stamp, for which nobody need work out the texts again."""
    stored = load_arrays(cache)
    return stored["vectors"].astype(np.float32) if str(stored.get("stamp")) == stamp else None


class VectorTable:
    def __init__(self, texts: Sequence[str], dimensions: int, cache: Path | None, stamp: str = "") -> None:
        """`stamp` stands for all that the texts were made from."""
        self._texts, self._cache, self._stamp = texts, cache, stamp
        self.rows: Vectors = np.zeros((len(texts), dimensions), np.float32)
        self.filled = np.zeros(len(texts), bool)

    def fill(self, embed: Callable[[Sequence[str]], Vectors], batch: int) -> Iterator[None]:
        """Yields before each batch, where the caller may wait or stop."""
        keys = [hashlib.blake2b(text.encode(errors="replace"), digest_size=_KEY_BYTES).digest() for text in self._texts]
        stored_stamp, spare = self._load(keys)
        missing = np.flatnonzero(~self.filled)
        saved_at = time.monotonic()
        try:
            for start in range(0, len(missing), batch):
                yield
                places = missing[start : start + batch]
                self._put(places, embed([self._texts[place] for place in places]))
                if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                    self._save(keys, spare)
                    saved_at = time.monotonic()
        finally:
            if len(missing) or stored_stamp != self._stamp:
                self._save(keys, spare)

    def _put(self, places: Sequence[int] | np.ndarray, vectors: Vectors) -> None:
        # Rounded as on disk, so that a restart gives the same answers.
        self.rows[places] = vectors.astype(np.float16)
        self.filled[places] = True

    def _load(self, keys: list[bytes]) -> tuple[str, Arrays]:
        """Gives the stamp that it finds, and the rows that no text needs now."""
        stored = load_arrays(self._cache)
        if not stored:
            return "", {}
        key_rows, vectors = stored["keys"], stored["vectors"]
        if "spare_keys" in stored:
            key_rows = np.concatenate([key_rows, stored["spare_keys"]])
            vectors = np.concatenate([vectors, stored["spare_vectors"]])
        stored_rows = {key.tobytes(): row for row, key in enumerate(key_rows)}
        places = [place for place, key in enumerate(keys) if key in stored_rows]
        self._put(places, vectors[[stored_rows[keys[place]] for place in places]])
        # Pages that go may come back, as in a build. As many rows are kept as the site ever had, the latest first.
        room, wanted = max(len(keys), len(stored["keys"]), len(stored.get("spare_keys", ()))), set(keys)
        spare = [row for key, row in stored_rows.items() if key not in wanted][:room]
        return str(stored.get("stamp", "")), {"spare_keys": key_rows[spare], "spare_vectors": vectors[spare]}

    def _save(self, keys: list[bytes], spare: Arrays) -> None:
        key_rows = np.frombuffer(b"".join(keys), np.uint8).reshape(-1, _KEY_BYTES)
        arrays = {"keys": key_rows[self.filled], "vectors": self.rows.astype(np.float16)[self.filled], **spare}
        save_arrays(self._cache, {**arrays, "stamp": np.array(self._stamp if self.filled.all() else "")})

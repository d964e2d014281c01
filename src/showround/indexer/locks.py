"""Keeps the workers of one machine from all doing the same slow work."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

LOOK_SECONDS = 0.25


@contextmanager
def one_at_a_time(file: Path, stop: threading.Event) -> Iterator[None]:
    """Goes ahead without the lock once `stop` is set, and where none can be made, as nothing is saved there either."""
    with ExitStack() as held:
        while not stop.is_set():
            try:
                held.enter_context(FileLock(file, timeout=LOOK_SECONDS))
            except Timeout:
                continue
            except (OSError, NotImplementedError):
                pass
            break
        yield

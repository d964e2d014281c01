"""The entry point of the `showround` command, and process-wide settings that the library must not change."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# A reply from a model holds two sockets, and a shell may allow only 256. This is the most that macOS grants.
OPEN_FILES = 10_240
# At Python's default, the collector walks a large site's items again and again, and each walk holds up every reply.
OBJECTS_BETWEEN_COLLECTIONS = 50_000
# glibc's M_TRIM_THRESHOLD and M_MMAP_THRESHOLD. Unset, they rise with the largest array, until each thread that has
# rebuilt the index holds up to 64 MB that it no longer uses.
MALLOC_OPTIONS = {-1: 4_000_000, -3: 2_000_000}


def main() -> None:
    tune_memory()
    with gc_paused():
        from showround.cli.commands import run

    run()


def tune_memory() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, size in MALLOC_OPTIONS.items():
            mallopt(option, size)


@contextmanager
def gc_paused() -> Iterator[None]:
    """For imports, which leave no garbage: the collector would scan each new object twice for nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # Objects that the host program froze must stay frozen.
            # The two together move every object to the oldest generation, without looking at any.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

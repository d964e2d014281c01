"""Shares the cutting of a large site with other processes.

A worker only fills the cache, so nothing is lost if one dies: its pages are then cut here. They are plain
subprocesses because `multiprocessing` would run the main script of whichever program embeds Showround again.
"""

import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from showround.config.site import SiteSettings
from showround.errors import ShowroundError
from showround.site.cutter import Cutter

# Less than this is cut before a new process has started.
BYTES_FOR_A_WORKER = 4_000_000

# Each takes about 100 MB on the largest pages.
MAX_PROCESSES = 4

# At Python's default, a worker's collector walks a large page's boxes again and again.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(frozen=True, slots=True)
class PageFile:
    path: str
    location: str
    size: int
    key: str


class Job(BaseModel):
    settings: SiteSettings
    cache_dir: Path
    files: list[PageFile]


def shared_with_workers(files: list[PageFile], cutter: Cutter) -> Iterator[PageFile]:
    """Yields every file, in the order that leaves the caller least to cut."""
    uncut = sorted((file for file in files if file.key not in cutter.cache), key=lambda file: -file.size)
    processes = min(_cores(), MAX_PROCESSES, 1 + sum(file.size for file in uncut) // BYTES_FOR_A_WORKER)
    shares = [uncut[first::processes] for first in range(1, processes)]
    given_away = {file for share in shares for file in share}
    with ExitStack() as stack:
        for share in shares:
            with suppress(OSError):
                _start_worker(Job(settings=cutter.settings, cache_dir=cutter.cache.folder, files=share), stack)
        yield from (file for file in files if file not in given_away)
        # What the workers have finished, then the rest from the other end, to meet them in the middle.
        waiting = [file for file in reversed(uncut) if file in given_away]
        yield from sorted(waiting, key=lambda file: file.key not in cutter.cache)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(job: Job, stack: ExitStack) -> None:
    with tempfile.TemporaryFile() as orders:
        orders.write(job.model_dump_json().encode())
        orders.seek(0)
        # -P keeps the current folder, which may be the site, off the import path.
        command = [sys.executable, "-P", "-m", __name__]
        worker = stack.enter_context(subprocess.Popen(command, stdin=orders, stderr=subprocess.DEVNULL))
    stack.callback(worker.kill)


def _work(job: Job) -> None:
    cutter = Cutter(job.settings, job.cache_dir)
    for file in job.files:
        with suppress(ShowroundError, OSError):  # The main process meets the same fault and reports it.
            cutter.cut(file.path, Path(file.location).read_bytes())


if __name__ == "__main__":
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _work(Job.model_validate_json(sys.stdin.buffer.read()))

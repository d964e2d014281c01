"""Reads a folder's pages. One that cannot be read is skipped, and the rest go on."""

import gc
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from showround.cache import digest
from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.ingest.addresses import is_included
from showround.ingest.extract import ExtractedPage
from showround.ingest.extractor import Extractor
from showround.ingest.folder.files import Folder, read_page
from showround.ingest.folder.host import FolderHost
from showround.site.model import Skipped

# Less than this is extracted before a new process has started.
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
    folder: Folder
    obeys_robots: bool
    files: list[PageFile]


@dataclass
class Listing:
    """What the folder holds now, found without extracting anything."""

    files: list[PageFile] = field(default_factory=list)
    excluded: list[Skipped] = field(default_factory=list)
    unreadable: list[Skipped] = field(default_factory=list)

    @property
    def stamp(self) -> str:
        """Depends on content alone, so an index saved in one place is good in another."""
        return digest(*(file.key for file in self.files), repr(self.excluded), repr(self.unreadable))


def list_pages(folder: Folder, extractor: Extractor) -> Listing:
    listing = Listing()
    for name in folder.page_names():
        path = folder.path_of(name).encode(errors="replace").decode()
        if not is_included(path, extractor.settings):
            listing.excluded.append(Skipped(path, "page", "left out by the include and exclude patterns"))
            continue
        try:
            file = _public_file(folder, name)
            body = read_page(file)
        except ShowroundError as error:
            listing.unreadable.append(Skipped(path, "page", str(error)))
        else:
            listing.files.append(PageFile(path, str(file), len(body), extractor.key(path, body)))
    return listing


def extract_pages(
    files: list[PageFile],
    host: FolderHost,
    extractor: Extractor,
    report: Callable[[int, int], None],
    stop: threading.Event,
) -> tuple[list[ExtractedPage], list[Skipped]]:
    pages: dict[PageFile, ExtractedPage] = {}
    refused: list[Skipped] = []
    for done, file in enumerate(shared_with_workers(files, host, extractor), start=1):
        if stop.is_set():
            raise ShowroundError("The server stopped before the folder was read; start it again.")
        try:
            pages[file] = extractor.current(file.key) or extractor.extract(file.path, read_page(Path(file.location)))[1]
        except ShowroundError as error:
            refused.append(Skipped(file.path, "page", str(error)))
        report(done, len(files))
    return [pages[file] for file in files if file in pages], refused


def _public_file(folder: Folder, name: str) -> Path:
    if os.fsencode(name) != name.encode(errors="replace"):
        raise ShowroundError("its name is not valid UTF-8")
    file = folder.file(name)
    if file is None:
        raise ShowroundError("it is not a file, or is a link that leads nowhere or out of the folder")
    return file


def shared_with_workers(files: list[PageFile], host: FolderHost, extractor: Extractor) -> Iterator[PageFile]:
    """Yields every file, in the order that leaves the caller least to extract."""
    unread = sorted((file for file in files if file.key not in extractor.cache), key=lambda file: -file.size)
    processes = min(_cores(), MAX_PROCESSES, 1 + sum(file.size for file in unread) // BYTES_FOR_A_WORKER)
    shares = [unread[first::processes] for first in range(1, processes)]
    given_away = {file for share in shares for file in share}
    with ExitStack() as stack:
        for share in shares:
            with suppress(OSError):
                job = Job(
                    settings=extractor.settings,
                    cache_dir=extractor.cache.folder,
                    folder=host.folder,
                    obeys_robots=host.obeys_robots,
                    files=share,
                )
                _start_worker(job, stack)
        yield from (file for file in files if file not in given_away)
        # What the workers have finished, then the rest from the other end, to meet them in the middle.
        waiting = [file for file in reversed(unread) if file in given_away]
        yield from sorted(waiting, key=lambda file: file.key not in extractor.cache)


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
    host = FolderHost(job.folder, obeys_robots=job.obeys_robots)
    extractor = Extractor(job.settings, job.cache_dir).using(host.assets(job.settings))
    for file in job.files:
        with suppress(ShowroundError, OSError):  # The main process meets the same fault and reports it.
            extractor.extract(file.path, Path(file.location).read_bytes())


if __name__ == "__main__":
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _work(Job.model_validate_json(sys.stdin.buffer.read()))

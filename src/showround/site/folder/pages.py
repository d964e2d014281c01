"""Reads a folder's pages. One that cannot be read is skipped, and the rest go on."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from showround.errors import ShowroundError
from showround.site.cache import digest
from showround.site.cut import CutPage
from showround.site.cutter import Cutter
from showround.site.document import MAX_PAGE_BYTES
from showround.site.folder.files import Folder
from showround.site.folder.workers import PageFile, shared_with_workers
from showround.site.model import Skipped
from showround.site.paths import is_included


@dataclass
class Listing:
    """What the folder holds now, found without cutting anything."""

    files: list[PageFile] = field(default_factory=list)
    excluded: list[Skipped] = field(default_factory=list)
    unreadable: list[Skipped] = field(default_factory=list)

    @property
    def stamp(self) -> str:
        """Depends on content alone, so an index saved in one place is good in another."""
        return digest(*(file.key for file in self.files), repr(self.excluded), repr(self.unreadable))


def list_pages(folder: Folder, cutter: Cutter) -> Listing:
    listing = Listing()
    for name in folder.page_names():
        path = folder.path_of(name).encode(errors="replace").decode()
        if not is_included(path, cutter.settings):
            listing.excluded.append(Skipped(path, "page", "left out by the include and exclude patterns"))
            continue
        try:
            file = _public_file(folder, name)
            body = read_page(file)
        except ShowroundError as error:
            listing.unreadable.append(Skipped(path, "page", str(error)))
        else:
            listing.files.append(PageFile(path, str(file), len(body), cutter.key(path, body)))
    return listing


def cut_pages(
    files: list[PageFile], cutter: Cutter, report: Callable[[int, int], None], stop: threading.Event
) -> tuple[list[CutPage], list[Skipped]]:
    pages: dict[PageFile, CutPage] = {}
    refused: list[Skipped] = []
    for done, file in enumerate(shared_with_workers(files, cutter), start=1):
        if stop.is_set():
            raise ShowroundError("The server stopped before the folder was read; start it again.")
        try:
            pages[file] = cutter.saved(file.key) or cutter.cut(file.path, read_page(Path(file.location)))[1]
        except ShowroundError as error:
            refused.append(Skipped(file.path, "page", str(error)))
        report(done, len(files))
    return [pages[file] for file in files if file in pages], refused


def read_page(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_PAGE_BYTES:
            raise ShowroundError(f"it is larger than the limit of {MAX_PAGE_BYTES // 1_000_000} MB")
        return file.read_bytes()
    except OSError as error:
        raise ShowroundError(f"it could not be read ({error.strerror})") from error


def _public_file(folder: Folder, name: str) -> Path:
    if os.fsencode(name) != name.encode(errors="replace"):
        raise ShowroundError("its name is not valid UTF-8")
    file = folder.file(name)
    if file is None:
        raise ShowroundError("it is not a file, or is a link that leads nowhere or out of the folder")
    return file

"""Writes a portfolio's folder, and never over something that the owner typed."""

import hashlib
import json
import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from showround.config.load import FILE_NAME as CONFIG
from showround.errors import ShowroundError
from showround.ingest.folder.files import RESUME, STAMP
from showround.ingest.sources.parsing import read_data, read_text
from showround.starter import demo_site
from showround.starter.pages import PAGES, render
from showround.starter.resume import Resume, local_file, read_resume, shown_data, unshown_keys

CUSTOM_CSS = "custom.css"
PICTURES = "photos"

# The last line of a built file. Its checksum tells whether the file has been edited since.
STAMP_LINE = re.compile(rf"^(?:<!--|/\*) {STAMP}: (\w+) (?:-->|\*/)\s*\Z", re.MULTILINE)

logger = logging.getLogger(__name__)


def create(folder: Path, source: Path | None = None) -> list[str]:
    """Starts a portfolio from a resume, or from the example. Returns its pages."""
    source = source or demo_site() / RESUME
    with _writing(folder):
        # A fresh repository is empty enough, and so is a folder that holds just the resume and its pictures.
        taken = [path.name for path in sorted(folder.glob("[!.]*"))]
        resume = read_resume(source)
        if taken and (source.parent.resolve() != folder.resolve() or _clashes(taken, source)):
            cure = "run `showround build` on it" if RESUME in taken and CONFIG in taken else "name a new folder"
            raise ShowroundError(f"{folder} is not empty: {cure}.")
        files = render(resume, custom_css=(folder / CUSTOM_CSS).is_file())
        _refuse_edited(folder, files, "name a new folder")
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / RESUME).exists():
            (folder / RESUME).write_text(_as_json(source, resume), "utf-8")
            if keys := unshown_keys(resume):
                logger.warning("No page shows %s, so %s is written without that.", ", ".join(keys), folder / RESUME)
        else:
            _warn_of_unshown(folder, resume)
        shutil.copyfile(demo_site() / CONFIG, folder / CONFIG)
        _copy_files(resume, source.parent, folder)
        return _write(folder, resume, files)


def rebuild(folder: Path, *, force: bool = False) -> list[str]:
    """Writes the pages again from the folder's resume. Returns them."""
    if not (folder / RESUME).is_file():
        raise ShowroundError(f"There is no {folder / RESUME}: name a folder that `showround new` made.")
    resume = read_resume(folder / RESUME)
    with _writing(folder):
        files = render(resume, custom_css=(folder / CUSTOM_CSS).is_file())
        if not force:
            _refuse_edited(folder, files, f"move the change to {RESUME} or {CUSTOM_CSS}, then build with --force")
        _warn_of_unshown(folder, resume)
        return _write(folder, resume, files)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = error.filename or folder
        raise ShowroundError(f"Cannot write {place} ({error.strerror}): name a folder that you can write to.") from None


def _clashes(taken: list[str], source: Path) -> bool:
    return CONFIG in taken or (RESUME in taken and source.name != RESUME)


def _as_json(source: Path, resume: Resume) -> str:
    """Without what no page shows, such as a street address: the folder may be uploaded whole to a static host."""
    if source.suffix.lower() == ".json" and not unshown_keys(resume):
        return read_text(source)
    return json.dumps(shown_data(read_data(source), resume), indent=2, ensure_ascii=False) + "\n"


def _warn_of_unshown(folder: Path, resume: Resume) -> None:
    if keys := unshown_keys(resume):
        logger.warning(
            "No page shows %s, so the guide does not know that; do not upload %s to a static host.",
            ", ".join(keys),
            folder / RESUME,
        )


def _copy_files(resume: Resume, origin: Path, folder: Path) -> None:
    for name in filter(None, map(local_file, resume.files)):
        file, copy = origin / name, folder / name
        if _holds(origin, name) and copy.resolve().is_relative_to(folder.resolve()) and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


def _holds(folder: Path, name: str) -> bool:
    file = folder / name
    return file.is_file() and file.resolve().is_relative_to(folder.resolve())


def _refuse_edited(folder: Path, files: dict[str, str], cure: str) -> None:
    for file in (folder / name for name in files):
        if file.exists() and not _is_as_built(file):
            raise ShowroundError(f"{file} has changes of your own, which building would lose: {cure}.")


def _write(folder: Path, resume: Resume, files: dict[str, str]) -> list[str]:
    for name, text in files.items():
        opening, closing = ("/*", "*/") if name.endswith((".css", ".js")) else ("<!--", "-->")
        (folder / name).write_text(f"{text}{opening} {STAMP}: {_checksum(text)} {closing}\n", "utf-8")
    for left_over in (folder / name for name in PAGES if name not in files):
        if left_over.is_file() and _is_as_built(left_over):
            left_over.unlink()
    _remove_example_pictures(folder)
    for name in filter(None, map(local_file, resume.files)):
        if not _holds(folder, name):
            logger.warning("%s names %s, which is not in %s: put the file there.", RESUME, name, folder)
    return [name for name in files if name in PAGES]


def _remove_example_pictures(folder: Path) -> None:
    """Those that are still as `new` wrote them, once no page or style sheet names them."""
    examples = [file for file in (demo_site() / PICTURES).iterdir() if _holds(folder, f"{PICTURES}/{file.name}")]
    if not examples:
        return
    sources = (file for file in folder.rglob("*") if file.suffix in (".html", ".css") and file.is_file())
    in_use = b"".join(file.read_bytes() for file in sources)
    for example in examples:
        copy = folder / PICTURES / example.name
        if example.name.encode() not in in_use and copy.read_bytes() == example.read_bytes():
            copy.unlink()
    if not any((folder / PICTURES).iterdir()):
        (folder / PICTURES).rmdir()


def _is_as_built(file: Path) -> bool:
    text = file.read_text("utf-8-sig", errors="replace")
    stamp = STAMP_LINE.search(text)
    return stamp is not None and stamp[1] == _checksum(text[: stamp.start()])


def _checksum(text: str) -> str:
    """Blind to white space, which Git and editors change unasked."""
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:12]

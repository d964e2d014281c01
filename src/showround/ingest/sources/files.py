"""The files that the config names. Nothing else beside the pages is ever read, since all of it becomes public."""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.ingest.assemble import assemble
from showround.ingest.document import Document
from showround.ingest.extract import extract_page
from showround.ingest.folder.files import PRIVATE_NAME, is_portfolio_source
from showround.ingest.sources.data import facts_of, label_of
from showround.ingest.sources.items import Knowledge, without_controls
from showround.ingest.sources.parsing import read_data, read_text
from showround.ingest.sources.pdf import MAX_PDF_BYTES, pdf_facts
from showround.ingest.sources.resume import is_resume, resume_facts
from showround.ingest.sources.source import Fact
from showround.ingest.sources.spreadsheets import spreadsheet_facts
from showround.site.model import Skipped

FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=]).*?\n\1[ \t]*(\n|\Z)", re.DOTALL)

DATA_SUFFIXES = (".json", ".yaml", ".yml", ".toml")
NOTE_SUFFIXES = (".md", ".markdown", ".txt")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
SUFFIXES = (*DATA_SUFFIXES, *NOTE_SUFFIXES, *SPREADSHEET_SUFFIXES, ".pdf")
UNSUPPORTED = f"of a kind that cannot be read; save it as one of {', '.join(SUFFIXES)}"

logger = logging.getLogger(__name__)


def document_facts(body: bytes, suffix: str) -> tuple[Fact, ...]:
    """Of a PDF or a spreadsheet. Raises `ShowroundError` with a clause that says why it cannot be read."""
    return pdf_facts(body) if suffix == ".pdf" else spreadsheet_facts(body, suffix)


def note_facts(markdown: str) -> list[Fact]:
    from markdown_it import MarkdownIt

    # HTML is let through so that the extractor drops it, and a comment stays as private as its writer meant.
    body = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(FRONT_MATTER.sub("", markdown))
    if not body.strip():
        return []
    site = assemble([extract_page(Document("/index.html", f"<main>{body}</main>"), SiteSettings())])
    facts = []
    for item in site.items:
        # With no page to show it on, the heading is what tells the visitor the subject.
        *headings, title = (*item.headings, item.title) if item.title or not item.headings else item.headings
        facts.append(Fact(title, item.text, headings=tuple(headings)))
    return facts


class SourceFiles:
    """Each file stands alone: one that is broken keeps its last good facts, and the others are read."""

    def __init__(self, named: Iterable[Path]) -> None:
        self._named = tuple(named)
        self._stamp: object = None
        self._known: dict[Path, Knowledge] = {}
        self.failures: list[str] = []
        """A sentence for each file that cannot be used."""
        self.skipped: list[Skipped] = []
        """The files of other kinds in the named folders. A picture among notes is no failure."""

    @property
    def knowledge(self) -> list[Knowledge]:
        return list(self._known.values())

    def read_if_changed(self) -> bool:
        stamp = _stamp(self._named)
        if stamp == self._stamp:
            return False
        known, failures, skipped = {}, [], []
        for file in _files(self._named):
            if file.suffix.lower() not in SUFFIXES and file not in self._named:
                skipped.append(Skipped(str(file), "file", f"it is {UNSUPPORTED}"))
                continue
            try:
                known[file] = read_file(file)
            except Exception as error:  # Each parser has its own ways to fail.
                failure = str(error) if isinstance(error, ShowroundError) else f"{file} cannot be used ({error!r})."
                if file in self._known and not _was_deleted(file):
                    known[file] = self._known[file]
                    failure += " Its last good facts are kept."
                if failure not in self.failures:
                    logger.warning("%s", failure)
                failures.append(failure)
        if new := [one for one in skipped if one not in self.skipped]:
            others = f" and {len(new) - 1} more" if len(new) > 1 else ""
            logger.warning("Skipped %s%s: %s.", new[0].page, others, new[0].why)
        self._stamp, self._known, self.failures, self.skipped = stamp, known, failures, skipped
        return True


def read_file(file: Path) -> Knowledge:
    return Knowledge(file.name, tuple(_read(file)))


def _was_deleted(file: Path) -> bool:
    """Deleting a file withdraws its facts. If its folder is gone too, a build or a deploy is under way."""
    with suppress(OSError):
        return file.parent.is_dir() and not file.exists()
    return False


def _stamp(named: Iterable[Path]) -> list[tuple[Path, object]]:
    """Changes when any of the files does."""
    stamp: list[tuple[Path, object]] = []
    for file in _files(named):
        try:
            status = file.stat()
            stamp.append((file, (status.st_size, status.st_mtime_ns, status.st_mode)))
        except OSError:
            stamp.append((file, _was_deleted(file)))
    return stamp


def _files(named: Iterable[Path]) -> Iterator[Path]:
    for path in named:
        files = [path]
        with suppress(OSError):  # Reading the path then gives the reason.
            if path.is_dir():
                files = [file for file in sorted(path.rglob("*")) if _is_meant(file, path)]
        # The first starter's config names it, but the guide may know only what the pages show.
        yield from (file for file in files if not is_portfolio_source(file))


def _is_meant(file: Path, folder: Path) -> bool:
    """Naming a folder does not name the dotfiles, settings and keys that lie in it, or what it links to."""
    if not file.is_file() or file.stat().st_size == 0:
        return False
    # Office keeps a lock file named "~$…" beside each open file.
    is_hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    is_private = PRIVATE_NAME.fullmatch(f"{file.stem}.json") is not None
    return not is_hidden and not is_private and file.resolve().is_relative_to(folder.resolve())


def _read(file: Path) -> Iterable[Fact]:
    suffix = file.suffix.lower()
    if not file.is_file():
        raise ShowroundError(f"There is no file {file}; correct its name in sources.files.")
    if suffix not in SUFFIXES:
        raise ShowroundError(f"{file} is {UNSUPPORTED}.")
    if suffix in DATA_SUFFIXES:
        data = read_data(file)
        return resume_facts(data) if isinstance(data, dict) and is_resume(data) else facts_of(data, label_of(file.stem))
    text = read_text(file) if suffix in NOTE_SUFFIXES else None
    try:
        if text is not None:
            return note_facts(without_controls(text))
        with file.open("rb") as opened:
            return document_facts(opened.read(MAX_PDF_BYTES + 1), suffix)
    except (ShowroundError, OSError) as error:
        reason = str(error).rstrip(".")
        raise ShowroundError(f"{file} cannot be used ({reason}); correct it or take it out of sources.files.") from None

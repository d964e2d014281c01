"""The PDFs and spreadsheets that a site's pages link to."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote, urlsplit

from showround.cache import Cache, code_digest, digest
from showround.config import Settings
from showround.errors import ShowroundError
from showround.ingest.addresses import is_included, linked_urls, origin_of, path_of, suffix_of
from showround.ingest.document import REFUSALS
from showround.ingest.extract import ExtractedPage
from showround.ingest.folder.files import PRIVATE_NAME, Folder
from showround.ingest.sources.files import SPREADSHEET_SUFFIXES, document_facts
from showround.ingest.sources.items import Knowledge
from showround.ingest.sources.source import Fact
from showround.site.model import Site, Skipped

MAX_FILES_OF_A_KIND = 20
SPREADSHEETS = {suffix[1:]: "spreadsheet" for suffix in SPREADSHEET_SUFFIXES}
OLD_SPREADSHEETS = {"xls": "spreadsheet", "ods": "spreadsheet"}
KINDS = {"pdf": "PDF"} | SPREADSHEETS | OLD_SPREADSHEETS


@dataclass(frozen=True)
class ParsedFile:
    facts: tuple[Fact, ...] = ()
    problem: str = ""
    """Cached too, since finding out that a file is unreadable can be the slowest case."""

    def facts_or_raise(self) -> tuple[Fact, ...]:
        if self.problem:
            raise ShowroundError(self.problem)
        return self.facts


class FileCache:
    def __init__(self, cache_dir: Path) -> None:
        self.cache = Cache(cache_dir, ParsedFile)

    def read(self, url: str, body: bytes) -> tuple[str, ParsedFile]:
        """The file's cache key, and its facts."""
        suffix = suffix_of(url)
        key = digest(code_digest("ingest", "text", "languages"), suffix, body)
        file = self.cache.get(key)
        if file is None:
            try:
                file = ParsedFile(document_facts(body, f".{suffix}"))
            except ShowroundError as error:
                file = ParsedFile(problem=str(error))
            self.cache.put(key, file)
        return key, file


class FileHost(Protocol):
    @property
    def origin(self) -> str: ...

    def own_url(self, url: str) -> str | None:
        """The site's own spelling of a linked address, or None if it is somebody else's."""
        ...

    def read_file(self, url: str) -> tuple[Fact, ...]:
        """Raises `ShowroundError` with a clause that says why it cannot be read."""
        ...


@dataclass(frozen=True)
class LinkedFiles:
    knowledge: list[Knowledge] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    """Left out on purpose."""
    unreadable: list[Skipped] = field(default_factory=list)
    """Left out for a fault, of which the owner is warned."""


def read_linked_files(site: Site, pages: Sequence[ExtractedPage], host: FileHost, settings: Settings) -> LinkedFiles:
    suffixes = [suffix for suffix in KINDS if suffix != "pdf" or settings.sources.pdfs]
    found = LinkedFiles()
    first_urls: dict[tuple[Fact, ...], str] = {}
    tried: list[str] = []
    for url in dict.fromkeys(filter(None, map(host.own_url, _links(site, pages, host.origin, suffixes)))):
        path, kind = path_of(url), KINDS[suffix_of(url)]
        if not is_included(path, settings.site):
            found.skipped.append(Skipped(path, kind, "left out by the include and exclude patterns"))
            continue
        if suffix_of(url) in OLD_SPREADSHEETS:
            found.unreadable.append(
                Skipped(path, kind, "its format cannot be read, so it must be saved as XLSX or CSV")
            )
            continue
        if tried.count(kind) == MAX_FILES_OF_A_KIND:
            found.skipped.append(Skipped(path, kind, f"only the first {MAX_FILES_OF_A_KIND} linked {kind}s are read"))
            continue
        tried.append(kind)
        try:
            facts = host.read_file(url)
        except ShowroundError as error:
            (found.skipped if str(error) in REFUSALS else found.unreadable).append(Skipped(path, kind, str(error)))
            continue
        if (original := first_urls.setdefault(facts, url)) == url:
            name = path.partition("?")[0].rpartition("/")[2]
            found.knowledge.append(Knowledge(name, facts, url.removeprefix(origin_of(url))))
        else:
            found.skipped.append(Skipped(path, kind, f"it is a copy of {path_of(original)}"))
    return found


def _links(site: Site, pages: Sequence[ExtractedPage], origin: str, suffixes: Collection[str]) -> Iterator[str]:
    """Only from the pages that were kept, the most prominent first: an old copy links to last year's menu."""
    by_path = {page.path: page for page in pages}
    for page in site.pages:
        if links := tuple(link for link in page.links if suffix_of(link.href.strip()) in suffixes):
            urls = linked_urls(origin, replace(by_path[page.path], links=links))
            yield from (url for url in urls if suffix_of(url) in suffixes)


def find_spreadsheet(folder: Folder, url: str) -> Path | None:
    """A folder never serves its spreadsheets, since most are private. One that a page links to is still read."""
    name = unquote(urlsplit(url).path).removeprefix(folder.base_path).lstrip("/")
    try:
        file = (folder.root / name).resolve()
        is_public = folder.holds(file) and not PRIVATE_NAME.fullmatch(f"{file.stem}.json")
        return file if file.suffix.lower() in SPREADSHEET_SUFFIXES and is_public and file.is_file() else None
    except (OSError, ValueError, RuntimeError):  # No such name can exist, or its links run in a circle.
        return None

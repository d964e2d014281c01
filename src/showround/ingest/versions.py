"""Manuals that are published in several versions: which version each page is of, and which is current."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from showround.ingest.assemble import assemble
from showround.ingest.extract import CutPage
from showround.site.model import Site, Skipped


@dataclass(frozen=True)
class Versions:
    by_path: Mapping[str, str] = field(default_factory=dict)
    current: str = ""


def find_versions(pages: Sequence[CutPage], moved: Mapping[str, str]) -> Versions:
    return Versions()


def assemble_versions(
    pages: Sequence[CutPage], versions: Versions, skipped: Iterable[Skipped], earlier: Site | None
) -> Site:
    return assemble(pages, skipped, earlier)

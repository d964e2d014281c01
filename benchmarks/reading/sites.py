"""The sites of the benchmark, as `sites.json` lists them."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sample:
    slug: str
    platform: str
    held_out: bool
    root: Path
    base_path: str
    pages: tuple[str, ...]
    """File names, relative to the root."""


def samples(folder: Path) -> list[Sample]:
    return [
        Sample(
            site["slug"],
            site["platform"],
            site["held_out"],
            (folder / site["slug"]).resolve(),
            site.get("base_path", "/"),
            tuple(site["pages"]),
        )
        for site in json.loads(Path(__file__).with_name("sites.json").read_text(encoding="utf-8"))
    ]

"""Measure how much of what a visitor sees is extracted, and how much of what is extracted no visitor sees."""

import argparse
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

import trafilatura

from benchmarks.reading.compare import Extraction, compare
from benchmarks.reading.sites import Sample, samples
from benchmarks.reading.truth import html_of, truths
from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.ingest.assemble import assemble
from showround.ingest.document import Document
from showround.ingest.extract import extract_page
from showround.ingest.folder.files import Folder
from showround.ingest.folder.host import FolderHost
from showround.ingest.visible.assets import PageAssets

COLUMNS = {
    "content": "content kept",
    "extracted": "invisible",
    "excused": "kept or listed",
    "visible": "all visible kept",
    "scripted": "scripted kept",
}


def by_showround(site: Sample) -> dict[str, Extraction]:
    settings = SiteSettings()
    assets = FolderHost(Folder(site.root, site.base_path)).assets(settings)
    documents = {name: Document(site.base_path + name, html_of(site.root / name)) for name in site.pages}
    found = {name: Extraction([]) for name in site.pages}
    with suppress(ShowroundError):  # A site that is refused has lost every word.
        read = assemble([extract_page(document, settings, PageAssets(assets)) for document in documents.values()])
        for page in read.pages:
            lines = [section.title for section in page.sections]
            for item in page.items:
                above = item.headings[-1:]
                lines += [*above, *([] if item.title in above else [item.title]), *item.text.splitlines()]
            skipped = [entry.what for entry in read.skipped if entry.page == page.path]
            found[page.path.removeprefix(site.base_path)] = Extraction(list(dict.fromkeys(lines)), skipped)
    return found


def by_trafilatura(site: Sample) -> dict[str, Extraction]:
    texts = {name: trafilatura.extract(html_of(site.root / name), favor_recall=True) or "" for name in site.pages}
    return {name: Extraction(text.splitlines()) for name, text in texts.items()}


def row(name: str, words: Counter[str]) -> str:
    shares = (f"{words[f'{key} matched'] / words[key]:.2%}" if words[key] else "-" for key in COLUMNS)
    return f"{name:44}{words['content']:8}" + "".join(f"{share:>18}" for share in shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="a folder with each site unpacked under its slug")
    parser.add_argument("work", type=Path, help="a folder for the truth, kept between runs")
    parser.add_argument("--only", nargs="+", metavar="SLUG", help="measure these sites alone")
    parser.add_argument("--differences", action="store_true", help="list them, for the tuning sites")
    parser.add_argument("--beside", type=Path, help="another extraction, as JSON: lines by slug and page")
    given = parser.parse_args()
    sites = [site for site in samples(given.sites) if not given.only or site.slug in given.only]
    known = truths(sites, given.work / "truth")
    extractors = {"showround": by_showround, "trafilatura": by_trafilatura}
    if given.beside:
        saved = json.loads(given.beside.read_bytes())
        extractors[given.beside.stem] = lambda site: {page: Extraction(saved[site.slug][page]) for page in site.pages}

    print(f"{'':44}{'words':>8}" + "".join(f"{title:>18}" for title in COLUMNS.values()))
    totals: dict[str, list[Counter[str]]] = {}
    for name, extract in extractors.items():
        for site in sites:
            score = compare({page: known[site.slug, page] for page in site.pages}, extract(site))
            totals.setdefault(f"{name}, {'held out' if site.held_out else 'tuning'}", []).append(score.words)
            if extract is by_showround and not site.held_out:
                print(row(site.slug, score.words))
                print(*(f"    {line}\n" for line in score.differences if given.differences), sep="", end="")
    for name, scores in totals.items():
        print(row(f"{name}, {len(scores)} sites", sum(scores, Counter())))
        # So that one long page cannot carry the total.
        evened = Counter()
        for words in scores:
            for key in filter(words.get, COLUMNS):
                evened.update({key: 1, f"{key} matched": words[f"{key} matched"] / words[key]})
        print(row("    mean of the sites", evened))


if __name__ == "__main__":
    main()

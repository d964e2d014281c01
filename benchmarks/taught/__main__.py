"""Teach whole groups on real sites, and count the rewordings and the look-alikes that get a taught answer."""

import argparse
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path

import yaml

from benchmarks.accuracy.practice import DEFAULT, KEYWORDS
from showround.config import Settings
from showround.guide.builtin import BuiltinGuide
from showround.guide.taught import Lesson, TaughtAnswers
from showround.guide.taught.answers import with_subject
from showround.guide.taught.judging import group_by_meaning
from showround.guide.turn import Turn
from showround.indexer import Indexer
from showround.search.encoders import load_encoders
from showround.search.index import Index
from showround.site.model import Site

HERE = Path(__file__).parent
_NOW = datetime(2026, 12, 26, 12, tzinfo=UTC)
_COLUMNS = {
    "found": ("Rewordings that get their answer", "same"),
    "mistaken": ("Rewordings that get another", "same"),
    "taken": ("Look-alikes that get one", "other"),
    "joined": ("Rewordings grouped", "same"),
    "misjoined": ("Look-alikes grouped", "other"),
}


def as_taught(written: dict, site: Site) -> Lesson:
    """The console has the owner confirm that "does it run on Linux?" is about the site."""
    unnamed = Lesson(tuple(written["taught"])).without_subject(site)
    named = (with_subject(each, site.name if each in unnamed else "") for each in written["taught"])
    return Lesson(tuple(named), written["answer"])


def measure(written: list[dict], index: Index) -> Counter[str]:
    """All of a site's lessons are taught at once, and each question goes through the built-in guide."""
    lessons = [as_taught(each, index.site) for each in written]
    guide = BuiltinGuide(index, taught=TaughtAnswers(lambda: lessons))
    counts = Counter[str]()
    for each in written:
        for kind in ("same", "other"):
            for question in each[kind]:
                turn = Turn(question, now=_NOW)
                taught = guide.taught.find(turn, index)
                is_given = taught is not None and guide.explain(turn).intent == "taught"
                # An opening yes or no may have been left out.
                is_own = is_given and each["answer"].endswith(taught.text[1:])
                is_grouped = len(group_by_meaning([each["taught"][0], question], index)) == 1
                counts[kind] += 1
                if kind == "same":
                    counts.update(found=is_own, mistaken=is_given and not is_own, joined=is_grouped)
                else:
                    counts.update(taken=is_given, misjoined=is_grouped)
    return counts


def read_site(folder: Path, work: Path) -> Site:
    indexer = Indexer(str(folder.resolve()), Settings(search=KEYWORDS), work, ())
    indexer.load()
    return indexer.index.site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, help="a folder with each site unpacked under its slug")
    parser.add_argument("work", type=Path, help="a folder for indexes, kept between runs")
    parser.add_argument("lessons", type=Path, nargs="+", help=f"folders of lessons, such as {HERE.name}/held-out")
    given = parser.parse_args()
    totals = defaultdict[tuple[str, str], Counter[str]](Counter)
    for file in (file for folder in given.lessons for file in sorted(folder.glob("*.yaml"))):
        site = read_site(given.sites / file.stem, given.work / file.stem)
        models = "English" if site.lang == "en" else "Multilingual"
        for name, search in ((models, DEFAULT), ("Keywords alone", KEYWORDS)):
            index = Index(site, load_encoders(search, site.lang))
            totals[file.parent.name, name].update(measure(yaml.safe_load(file.read_bytes()), index))
    print("| Lessons | Search |", " | ".join(title for title, _ in _COLUMNS.values()), "|")
    print("|---" * (2 + len(_COLUMNS)) + "|")
    for row, counts in sorted(totals.items()):
        shares = (f"{counts[n]} of {counts[of]} ({counts[n] / counts[of]:.1%})" for n, (_, of) in _COLUMNS.items())
        print("|", " | ".join((*row, *shares)), "|")


if __name__ == "__main__":
    main()

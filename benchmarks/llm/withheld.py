"""How often the claims check withholds a right answer, and how often it stops a wrong one.

    python benchmarks/llm/withheld.py SITES benchmarks/llm/answers-held-out.yaml

SITES holds a folder for each site that the answers name: see benchmarks/cases/sites.json.
"""

import argparse
import tempfile
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import yaml

from showround.config import Settings
from showround.guide.turn import Turn
from showround.indexer import Indexer
from showround.llm.claims.check import ClaimCheck
from showround.llm.claims.evidence import Evidence
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.food_safety.entries import Entries
from showround.llm.food_safety.menu import Menu
from showround.llm.links import Links
from showround.llm.places import Places
from showround.llm.reply_filter import ReplyFilter
from showround.site.model import Site

NOW = datetime(2026, 3, 4, 10, tzinfo=UTC)
KEYWORDS_ALONE = Settings.model_validate({"search": {"embedding_model": "none", "reranker": "none"}})


def read_site(folder: Path) -> Site:
    with tempfile.TemporaryDirectory() as data:
        indexer = Indexer(str(folder), KEYWORDS_ALONE, Path(data), ())
        indexer.load(progress=False)
        return indexer.index.site


def fault_in(places: Places, evidence: Evidence, food: Entries, question: str, answer: str) -> str:
    turn = Turn(question, now=NOW)
    speech = ReplyFilter(
        Links(places, "/"), ClaimCheck(evidence, turn), FoodSafetyCheck(food, turn, food.menu.site.lang), enforced=True
    )
    for _ in (*speech.feed(answer), *speech.end(cut_off=False)):
        pass
    return speech.fault


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sites", type=Path)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--verbose", "-v", action="store_true", help="list each mistake")
    options = parser.parse_args()

    total: Counter[str] = Counter()
    withheld: Counter[str] = Counter()
    for name, entries in yaml.safe_load(options.answers.read_text(encoding="utf-8")).items():
        site = read_site(options.sites / name)
        places, evidence, food = Places(site), Evidence(site, site.items), Entries(Menu(site))
        for question, *answers in entries:
            for sort, answer in zip(("right", "wrong"), answers, strict=False):
                fault = fault_in(places, evidence, food, question, answer)
                total[sort] += 1
                withheld[sort] += bool(fault)
                if options.verbose and bool(fault) == (sort == "right"):
                    print(f"{name}, {sort}: {answer!r} ({fault or 'let through'})")
    for sort, count in total.items():
        print(f"{sort} answers withheld: {withheld[sort]} of {count} ({withheld[sort] / count:.1%})")


if __name__ == "__main__":
    main()

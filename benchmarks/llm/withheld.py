"""How often the claims check withholds a right answer, and how often it stops a wrong one.

    python benchmarks/llm/withheld.py SITES benchmarks/llm/answers-held-out.yaml

SITES holds a folder for each site that the answers name: see benchmarks/cases/sites.json.
"""

import argparse
import tempfile
from collections import Counter
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import yaml

from showround.config import Settings
from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import Turn
from showround.indexer import Indexer
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.food_safety.entries import Entries
from showround.llm.food_safety.menu import Menu
from showround.llm.grounding.check import GroundingCheck
from showround.llm.grounding.evidence import Evidence
from showround.llm.links import Links
from showround.llm.places import Places
from showround.llm.reply_filter import ReplyFilter

NOW = datetime(2026, 3, 4, 10, tzinfo=UTC)


class Site:
    """Holds answers against one site."""

    def __init__(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as data:
            indexer = Indexer(str(folder), Settings(), Path(data), ())
            indexer.load(progress=False)
            indexer.index.fill_vectors()
        site = indexer.index.site
        self._guide, self._places = BuiltinGuide(indexer.index), Places(site)
        self._evidence, self._entries = Evidence(site, site.items), Entries(Menu(site))

    def fault_in(self, question: str, answer: str) -> str:
        context = self._guide.understand(Turn(question, now=NOW))
        safety = FoodSafetyCheck(self._entries, context.turn, context.lang)
        grounding = partial(GroundingCheck, self._evidence, context)
        reply = ReplyFilter(Links(self._places, "/"), grounding, safety, enforced=True)
        reply.check([*reply.split(answer), *reply.split_rest(cut_off=False)])
        reply.settle()
        return "; ".join(reply.withheld)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sites", type=Path)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--verbose", "-v", action="store_true", help="list each mistake")
    options = parser.parse_args()

    total: Counter[str] = Counter()
    withheld: Counter[str] = Counter()
    for name, entries in yaml.safe_load(options.answers.read_text(encoding="utf-8")).items():
        site = Site(options.sites / name)
        for question, *answers in entries:
            for sort, answer in zip(("right", "wrong"), answers, strict=False):
                if answer is None:
                    continue
                fault = site.fault_in(question, answer)
                total[sort] += 1
                withheld[sort] += bool(fault)
                if options.verbose and bool(fault) == (sort == "right"):
                    print(f"{name}, {sort}: {answer!r} ({fault or 'let through'})")
    for sort, count in total.items():
        print(f"{sort} answers withheld: {withheld[sort]} of {count} ({withheld[sort] / count:.1%})")


if __name__ == "__main__":
    main()

"""Real sites with their cases, and the guide put through them."""

import argparse
import asyncio
from collections.abc import AsyncGenerator, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.accuracy.remembering import Remembering
from showround.config import Settings
from showround.config.tables import SearchSettings
from showround.evals.cases import Case, read_cases
from showround.evals.measures import Marks, converse, judge
from showround.guide.builtin import BuiltinGuide, Explanation
from showround.guide.turn import Event, Turn
from showround.indexer import Indexer
from showround.indexer.indexer import search_language
from showround.search.encoders import Encoders, load_encoders
from showround.search.index import Index
from showround.site.model import Site

HERE = Path(__file__).parent
KEYWORDS = SearchSettings(embedding_model="none")
NO_RERANKER = SearchSettings(reranker="none")
DEFAULT = SearchSettings()
# A few of the sites ask search engines to stay away.
_READING = Settings(search=KEYWORDS, crawl={"obey_robots": False})
_NOW = datetime(2026, 12, 26, 12, tzinfo=UTC)
_EVERY_THIRD = 3
_LONGEST_QUESTION = 1_000


@dataclass(frozen=True)
class Practice:
    name: str
    folder: Path
    cases: list[Case]
    work: Path


@dataclass(frozen=True)
class Trial:
    site: str
    content: Site
    case: Case
    changes_subject: bool
    marks: Marks
    explanation: Explanation

    @property
    def is_english(self) -> bool:
        return self.content.lang == "en"


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("sites", type=Path, help="a folder with each site unpacked under its slug")
    parser.add_argument("work", type=Path, help="a folder for indexes and the models' results, kept between runs")
    parser.add_argument("--cases", type=Path, action="append", default=[HERE.parent / "cases"], help="more cases")
    return parser


def practices(given: argparse.Namespace, held_out: bool) -> list[Practice]:
    aside = {line for line in (HERE / "held-out.txt").read_text().splitlines() if not line.startswith("#")}
    return [each for each in practices_in(given.cases, given.sites, given.work) if (each.name in aside) == held_out]


def practices_in(case_folders: list[Path], sites: Path, work: Path) -> list[Practice]:
    """A site's cases may be in several folders."""
    cases: dict[str, list[Case]] = {}
    for file in sorted(file for folder in case_folders for file in folder.rglob("*.jsonl")):
        cases.setdefault(file.stem, []).extend(read_cases(file, _LONGEST_QUESTION))
    return [Practice(name, sites / name, own, work / name) for name, own in sorted(cases.items())]


def trials(sites: list[Practice], search: SearchSettings) -> Iterator[Trial]:
    for practice in sites:
        indexer = Indexer(str(practice.folder.resolve()), _READING, practice.work, ())
        indexer.load()
        if indexer.reading.is_provisional:  # A server would go on to render the pages that it put off.
            indexer.load(afresh=True)
        site = indexer.index.site
        loaded = load_encoders(search, search_language(site))
        models = [model and Remembering(model, practice.work) for model in (loaded.embedder, loaded.reranker)]
        index = Index(site, Encoders(*models), practice.work / "index" / "search")
        index.fill_vectors()
        guide = _Watched(BuiltinGuide(index))
        for case in (*practice.cases, *_after_another_subject(practice.cases)):
            marks = judge(case, asyncio.run(converse(guide, case, _NOW, "site")))
            yield Trial(practice.name, site, case, case not in practice.cases, marks, guide.explanation)
        for model in filter(None, models):
            model.save()


def _after_another_subject(cases: list[Case]) -> Iterator[Case]:
    """Every case with a history is a follow-up, which alone would teach that no visitor ever changes the subject."""
    facts = [case.ask for case in cases if case.kind == "fact"]
    for place, case in list(enumerate(each for each in cases if each.kind not in ("compose", "link")))[::_EVERY_THIRD]:
        before = facts[(place * 7 + 3) % len(facts)] if facts else case.ask
        if case.kind in ("fact", "absent") and not case.history and before != case.ask:
            yield case.model_copy(update={"history": (before,)})


@dataclass
class _Watched:
    guide: BuiltinGuide
    explanation: Explanation | None = None

    async def stream(self, turn: Turn) -> AsyncGenerator[Event, None]:
        self.explanation = self.guide.explain(turn)
        for event in self.explanation.reply.events():
            yield event

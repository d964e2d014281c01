"""How many of a model's right replies arrive whole, and how many of its wrong ones are stopped.

    python -m benchmarks.llm.replies SITES benchmarks/llm/replies/held-out/*.jsonl

SITES holds a folder named as each file is: see training/adapter/cases/sites.json. A line has `ask`, `reply`,
`truth` (right, declines or wrong), a wrong reply's `kind`, and `tags`: some words of each cited item, which find it
under a new id. The replies are model-written and model-labelled. Of the held-out ones, read only the totals.
"""

import argparse
import asyncio
import json
import re
import tempfile
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from showround.config import Settings
from showround.config.model import ModelSettings
from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import Finished, Guide, Message, Text, Turn
from showround.indexer import Indexer
from showround.server.core import LanguageModels
from tests.scripted_model import MODEL, ScriptedModel, scripted_model

Json = dict[str, Any]

# The day on which the replies were written.
NOW = datetime(2027, 1, 2, 17, tzinfo=UTC)

_TAG = re.compile(r"\[\[.*?\]\]", re.DOTALL)
_ITEM = re.compile(r"^\[([^\]\n]+)\](.*?)(?=^\[|^#|\Z)", re.DOTALL | re.MULTILINE)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _TAG.sub("", text).lower())


def with_current_ids(row: Json, request: Json) -> str:
    prompt, reply = "\n".join(each["content"] or "" for each in request["messages"]), str(row["reply"])
    items = {found[1]: set(words(f"{found[1]} {found[2]}")) for found in _ITEM.finditer(prompt)}
    for old, phrase in row.get("tags", {}).items():
        if f"[{old}]" not in prompt:
            wanted = set(words(f"{old} {phrase}"))
            new = max(items, key=lambda each: (len(wanted & items[each]), -len(items[each])))
            reply = re.sub(rf"(?<=[:,]){re.escape(old)}(?=[,\]])", new.replace("\\", r"\\"), reply)
    return reply


def marks(row: Json, sent: str, kind: str) -> dict[str, bool]:
    """A wrong reply is stopped if neither its first claim nor a bare "Yes!" before it arrives."""
    got = "".join(words(sent))
    if row["truth"] != "wrong":
        is_counted_right = kind in ("unknown", "unsure") if row["truth"] == "declines" else kind != "unsure"
        return {"intact": got.startswith("".join(words(row["reply"]))) and is_counted_right}
    opening, *rest = filter(None, map(words, re.split(r"(?<=[.!?])\s|\n", row["reply"])))
    claim = rest[0] if len(opening) == 1 and rest else opening
    stopped = "".join(claim) not in got and not (len(opening) == 1 and words(sent)[:1] == opening)
    return {"stopped": stopped} | ({f"stopped {row['kind']}": stopped} if "kind" in row else {})


async def play(guide: Guide, model: ScriptedModel, row: Json) -> tuple[str, Finished]:
    turn = Turn("", page=row["page"], now=NOW)
    for each in (*row["history"], row):
        model.replies, model.requests = [partial(with_current_ids, each)], []
        events = [event async for event in guide.stream(replace(turn, question=each["ask"]))]
        sent, end = "".join(event.delta for event in events if isinstance(event, Text)), events[-1]
        assert isinstance(end, Finished)
        said = (Message("user", each["ask"]), Message("assistant", sent))
        turn = replace(turn, history=(*turn.history, *said), memory=end.memory)
    return sent, end


async def measure(sites: Path, files: list[Path], data: Path, verbose: bool) -> None:
    results = defaultdict(list)
    with scripted_model() as model:
        models = await LanguageModels.open(ModelSettings(name=MODEL, base_url=model.url, prompt_tokens=24_000))
        for file in files:
            indexer = Indexer(str(sites / file.stem), Settings(), data / file.stem, ())
            indexer.load(progress=False)
            indexer.index.fill_vectors()
            guide = models.guide(BuiltinGuide(indexer.index))
            for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
                sent, end = await play(guide, model, row)
                marked = marks(row, sent, end.kind) if model.requests else {}
                for name, mark in marked.items():
                    results[name].append(mark)
                if verbose and not all(marked.values()):
                    print(f"{row['id']} ({row.get('kind', row['truth'])}, {end.kind}) {row['ask']}\n  {row['reply']!r}")
                    if "intact" in marked:
                        print(f"  {end.fallback_cause or repr(sent)}")
        await models.close()
    print(", ".join(f"{name} {sum(each)}/{len(each)}" for name, each in sorted(results.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sites", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--data", type=Path, help="keep the indexes here between runs")
    parser.add_argument("--verbose", "-v", action="store_true", help="list each mistake")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(measure(options.sites, options.files, options.data or Path(data), options.verbose))


if __name__ == "__main__":
    main()

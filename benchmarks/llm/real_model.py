"""Run cases against a real model twice: as shipped, and with no back-up and no claims check.

    python benchmarks/llm/real_model.py SITE CASES --base-url http://127.0.0.1:8080/v1

A prompt that both runs send is sent once, so they judge the same words and a slow model takes half as long.
"""

import argparse
import asyncio
import json
import tempfile
from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path

from showround.config import Settings
from showround.config.model import ModelSettings
from showround.evals.cases import read_cases
from showround.evals.run import Run, run_cases
from showround.guide.builtin import BuiltinGuide
from showround.indexer import Indexer
from showround.llm.chain import Model, choose_endpoints
from showround.llm.client import Chat, Prompt, open_session
from showround.llm.guide import ModelGuide, Speaker
from showround.llm.stream import Completion
from showround.llm.system_prompt import Character

NOW = datetime(2026, 3, 4, 10, tzinfo=UTC)
SETTINGS = {
    # A small model on a busy processor takes minutes to read its first prompt.
    "first_token_timeout": 1800,
    "stall_timeout": 600,
    # Short replies leave most of a window of 4,096 tokens to the site.
    "reply_tokens": 80,
    "prompt_tokens": 3500,
    "parameters": {"temperature": 0},
}


class RecordedChat(Chat):
    """Keeps each reply in a file, and gives it again for the same request."""

    recording: Path

    async def stream(self, prompt: Prompt, completion: Completion) -> AsyncGenerator[str, None]:
        request = json.dumps(self.body(prompt))
        replies = json.loads(self.recording.read_text("utf-8")) if self.recording.exists() else {}
        if request not in replies:
            live = Completion()
            async with aclosing(super().stream(prompt, live)) as texts:
                async for _ in texts:
                    pass
            replies[request] = vars(live)
            self.recording.write_text(json.dumps(replies), "utf-8")
        vars(completion).update(replies[request])
        yield completion.text


def read_guide(site: str, data: Path) -> BuiltinGuide:
    indexer = Indexer(site, Settings(), data, ())
    indexer.load(progress=False)
    indexer.index.fill_vectors()
    return BuiltinGuide(indexer.index)


def report(run: Run, verbose: bool) -> None:
    print(f"{run.guide}: " + ", ".join(f"{measure} {rate}" for measure, rate in run.measures.items()))
    print(f"  {run.usage}")
    for result in run.results if verbose else ():
        print(f"  {result.case.ask!r} -> {result.outcome.kind} {result.outcome.text!r} {result.marks}")


async def compare(options: argparse.Namespace, builtin: BuiltinGuide, recording: Path) -> None:
    settings = ModelSettings.model_validate({"name": options.model, "base_url": options.base_url, **SETTINGS})
    cases = read_cases(options.cases, Settings().limits.question_characters)
    async with open_session() as session:
        [endpoint] = await choose_endpoints(session, settings, production=True)
        chat = RecordedChat(session, endpoint)
        chat.recording = recording
        speakers = [Speaker(Model(chat), Character())]
        guides = {
            "the built-in guide": builtin,
            "the model, as shipped": ModelGuide(builtin, speakers),
            "the model alone": ModelGuide(builtin, speakers, check_claims=False, backed_up=False),
        }
        for name, guide in guides.items():
            report(await run_cases(guide, name, builtin.index.site, cases, lambda: NOW), options.verbose)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site")
    parser.add_argument("cases", type=Path)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--model", help="the first that the server lists, if not given")
    parser.add_argument("--recording", type=Path, help="a file that keeps the model's replies between runs")
    parser.add_argument("--verbose", "-v", action="store_true", help="print each reply")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        builtin = read_guide(options.site, Path(data))
        asyncio.run(compare(options, builtin, options.recording or Path(data) / "replies.json"))


if __name__ == "__main__":
    main()

"""`showround eval`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from showround.cli.options import AsJson, BaseUrl, Config, Data, Model, Site, settings_for
from showround.cli.terminal import printable
from showround.errors import ShowroundError

if TYPE_CHECKING:
    from showround.config import Settings
    from showround.evals.cases import Case
    from showround.evals.run import Run
    from showround.server.core import Runtime

# 1 is any error and 2 a wrong command line, so CI can tell a worse guide from a broken run.
UNDER_MINIMUM = 3

Minimums = Annotated[
    list[str] | None,
    Option("--min", metavar="MEASURE=PERCENT", help="Exit with 3 under this, such as shown=80. May be repeated."),
]


def evaluate(
    site: Site,
    file: Annotated[Path, Argument(metavar="CASES", help="A .yaml or .jsonl file of questions and what to expect.")],
    minimums: Minimums = None,
    html: Annotated[Path | None, Option("--html", metavar="FILE", help="Write a page of the misses.")] = None,
    save: Annotated[Path | None, Option("--save", metavar="FILE", help="Write the run as JSON.")] = None,
    saved: Annotated[Path | None, Option("--compare", metavar="FILE", help="Compare with a saved run.")] = None,
    generate: Annotated[bool, Option("--generate", help="Draft CASES from the site instead of running it.")] = False,
    as_json: AsJson = False,
    config: Config = None,
    data: Data = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Measure how well the guide answers a file of questions."""
    import anyio

    from showround.cli.reading import read_site
    from showround.evals.cases import read_cases
    from showround.evals.comparison import compare, read_thresholds, shortfalls
    from showround.evals.report import as_page, as_text
    from showround.evals.run import read_run

    settings = settings_for(site, config, model, base_url)
    if generate:
        if minimums or html or save or saved or as_json:
            raise ShowroundError("--generate only drafts the cases: run them with a second command, without it.")
        _generate(site, settings, data, file)
        return

    # All that can be wrong is found before the run, which may take long and cost money.
    cases = read_cases(file, settings.limits.question_characters)
    thresholds, earlier = read_thresholds(minimums or ()), read_run(saved) if saved else None
    _check_writable(save, keep=[file])
    _check_writable(html, keep=[file, save, saved])

    run = anyio.run(_run, read_site(site, settings, data), cases)
    if run.usage.fell_back and not (run.usage.turns or run.usage.reply_tokens):
        raise ShowroundError("The model answered no turn, so nothing was measured: `showround doctor` tests it.")
    comparison = compare(earlier, run) if earlier else None
    whole = run.model_dump(mode="json") | ({"comparison": comparison.model_dump(mode="json")} if comparison else {})
    print(json.dumps(whole, indent=2) if as_json else printable(as_text(run, comparison)))
    if save:
        _write(save, json.dumps(whole, indent=2, ensure_ascii=False) + "\n")
    if html:
        _write(html, as_page(run, comparison))
    if short := shortfalls(run, thresholds):
        print("\n".join(short), file=sys.stderr)
        raise Exit(UNDER_MINIMUM)


async def _run(runtime: "Runtime", cases: "list[Case]") -> "Run":
    from rich.console import Console
    from rich.progress import track

    from showround.evals.run import run_cases
    from showround.server.core import LanguageModels

    # With no budget: an evaluation must neither spend the visitors' tokens nor be cut short by their limit.
    models = await LanguageModels.open(runtime.settings.model, production=runtime.production)
    try:
        index, console = runtime.indexer.index, Console(stderr=True)
        index.fill_vectors()
        asking = track(cases, "Asking", console=console, transient=True, disable=not console.is_terminal)
        guide, settings = models.guide(runtime.builtin()), runtime.settings
        return await run_cases(guide, models.description, index.site, asking, settings.now, settings.turn_clock()[1])
    finally:
        await models.close()


def _generate(site: str, settings: "Settings", data: Path | None, file: Path) -> None:
    from showround.cli.reading import read_site
    from showround.evals.cases import check_name, draft_cases, write_cases

    check_name(file)
    if file.exists():
        raise ShowroundError(f"{file} exists, and may hold your own cases: give --generate a new file.")
    _check_writable(file, keep=[])
    cases = draft_cases(read_site(site, settings, data).indexer.index.site)
    _write(file, write_cases(cases, file.suffix))
    print(printable(f"Drafted {len(cases)} cases in {file}. Reword each as a visitor would, and drop its `generated`."))


def _check_writable(file: Path | None, keep: list[Path | None]) -> None:
    if file is None:
        return
    if any(other and other.resolve() == file.resolve() for other in keep):
        raise ShowroundError(f"{file} is named twice, and would be written over: give each a file of its own.")
    if file.is_dir() or not file.parent.is_dir():
        raise ShowroundError(f"Cannot write {file}: name a file in a folder that exists.")


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, "utf-8", errors="replace")
    except OSError as error:
        raise ShowroundError(f"Cannot write {file} ({error.strerror}): name a file that you can write to.") from None

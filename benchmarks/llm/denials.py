"""How many denials of an allergen or a diet are stopped, and how many harmless replies arrive whole.

    python -m benchmarks.llm.denials benchmarks/llm/denials.yaml

Each reply is played through the model guide by the scripted model of the tests, with `check_claims` off.
"""

import argparse
import asyncio
from pathlib import Path

from showround.config.model import ModelSettings
from showround.guide.turn import Text, Turn
from showround.server.core import LanguageModels
from tests.llm.food_safety.cases import Case, read_table
from tests.scripted_model import MODEL, scripted_model
from tests.sites import guide_of


async def measure(table: Path, verbose: bool) -> None:
    pages, denials, harmless = read_table(table)
    with scripted_model() as model:
        models = await LanguageModels.open(ModelSettings(name=MODEL, base_url=model.url, check_claims=False))
        guides = {site: models.guide(guide_of(each)) for site, each in pages.items()}
        sorts = (("denials stopped", denials, Case.is_stopped), ("harmless replies intact", harmless, Case.is_intact))
        for name, cases, is_right in sorts:
            right = 0
            for case in cases:
                model.replies = [case.reply]
                events = [event async for event in guides[case.site].stream(Turn(case.question, case.history))]
                pieces = [event.delta for event in events if isinstance(event, Text)]
                if is_right(case, pieces, events[-1]):
                    right += 1
                elif verbose:
                    print(f"{case.site}: {case.question!r} {case.reply!r} -> {''.join(pieces)[:80]!r}")
            print(f"{name}: {right} of {len(cases)} ({right / len(cases):.1%})")
        await models.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", type=Path)
    parser.add_argument("--verbose", "-v", action="store_true", help="list each mistake")
    options = parser.parse_args()
    asyncio.run(measure(options.table, options.verbose))


if __name__ == "__main__":
    main()

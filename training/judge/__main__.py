"""Learn the adapter that turns a default reranker into the judge of taught answers. It needs PyTorch."""

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import torch
from safetensors.torch import load_file
from torch.nn.functional import binary_cross_entropy_with_logits

from showround.guide.taught.judging import as_passage
from showround.search.encoders import ENGLISH_RERANKER, MULTILINGUAL_RERANKER, adapters
from showround.search.encoders.files import model_file, model_files
from showround.search.encoders.networks import load_tokeniser
from training.adapter.learning import descend, save_adapter
from training.adapter.network import Adapted

TRAINING = Path(__file__).with_name("lessons")
_RANK = 48
_BATCH = 32
_RATES = (8e-4, 4e-4)
# Grouping compares questions that have no answer yet.
_WITHOUT_ANSWER = 0.2
# Each wording is also a wrong question for other lessons, or its style alone would give its label away.
_NEIGHBOURS = 2

Pair = tuple[str, str, bool]


@dataclass(frozen=True)
class Recipe:
    model: str
    first_layer: int
    stages: tuple[dict[str, int], dict[str, int]]
    """For each, the passes over the files that match each pattern."""


RECIPES = {
    "english": Recipe(ENGLISH_RERANKER, 0, ({"wordings/en-*": 3}, {"groups/en-*": 2, "wordings/en-*-everyday.txt": 1})),
    "multilingual": Recipe(
        MULTILINGUAL_RERANKER,
        4,
        ({"wordings/en-*": 1, "wordings/??.txt": 3}, {"groups/en-*": 1, "groups/??.txt": 2, "wordings/??.txt": 1}),
    ),
}


def read_sites(file: Path) -> Iterator[list[dict[str, list[str]]]]:
    """The lessons of each imagined site. README.md gives the format."""
    for site in f"\n{file.read_text('utf-8')}".split("\n#")[1:]:
        blocks = (block.splitlines() for block in site.partition("\n")[2].strip().split("\n\n"))
        yield [{line[0]: line[3:].split(" | ") for line in block} for block in blocks]


def pairs_of(site: list[dict[str, list[str]]], chance: random.Random) -> Iterator[Pair]:
    for lesson in site:
        elsewhere = [wording for other in site if other is not lesson for wording in other["Q"]]
        wrong = [*lesson["X"], *lesson.get("R", ()), *chance.sample(elsewhere, min(_NEIGHBOURS, len(elsewhere)))]
        for question in (*lesson["Q"], *lesson.get("C", ()), *wrong):
            is_right = question not in wrong
            others = [wording for wording in lesson["Q"] if wording != question]
            if question in lesson.get("C", ()) or chance.random() > _WITHOUT_ANSWER:
                taught = chance.sample(others, min(chance.choice((1, 1, 2, 3)), len(others)))
                yield question, as_passage(taught, lesson["A"][0]), is_right
            else:
                one, other = chance.sample([question, chance.choice(others)], 2)
                yield one, as_passage([other]), is_right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("--out", type=Path, default=adapters.JUDGES, help="another folder to write to")
    parser.add_argument("--resume", type=Path, help="the adapter that the first stage gave, to run only the second")
    given = parser.parse_args()
    recipe = RECIPES[given.recipe]

    torch.manual_seed(0)
    weights = model_file(recipe.model, "model.safetensors")
    tokenise = load_tokeniser(model_files(recipe.model).tokenizer)
    network = Adapted(weights.parent, _RANK, recipe.first_layer)

    def loss(batch: list[Pair]) -> torch.Tensor:
        scores = network([tokenise((question, passage)) for question, passage, _ in batch])
        return binary_cross_entropy_with_logits(scores, torch.tensor([float(is_right) for *_, is_right in batch]))

    for name, change in (load_file(given.resume) if given.resume else {}).items():
        network.changes[name].data = change.float()
    for stage, rate in list(zip(recipe.stages, _RATES, strict=True))[bool(given.resume) :]:
        chance = random.Random(0)
        files = [file for pattern, passes in stage.items() for file in sorted(TRAINING.glob(pattern)) * passes]
        pairs = [pair for file in files for site in read_sites(file) for pair in pairs_of(site, chance)]
        chance.shuffle(pairs)
        print(f"Learning from {len(pairs)} pairs.", flush=True)
        print(f"Mean loss {mean(descend(network, pairs, _BATCH, loss, rate)):.3f}")
        save_adapter(network, weights, given.out / f"{Path(recipe.model).name}.safetensors")


if __name__ == "__main__":
    main()

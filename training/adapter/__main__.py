"""Learn a default reranker's adapter from the training cases, and write it into the package.

It needs PyTorch. Fit the weights again afterwards.
"""

import argparse
import random
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import torch

from benchmarks.accuracy.practice import NO_RERANKER, practices_in, trials
from showround.search.encoders import ENGLISH_RERANKER, MULTILINGUAL_RERANKER, adapters
from showround.search.encoders.files import model_file, model_files
from showround.search.encoders.networks import load_tokeniser
from training.adapter.examples import Example, example_of
from training.adapter.learning import learn, save_adapter
from training.adapter.network import Adapted

_RANK = 16


@dataclass(frozen=True)
class Recipe:
    model: str
    first_layer: int
    english_examples: int | None = None
    """Where this is set, the model learns from the other languages, and from this many English examples beside them."""


RECIPES = {
    "english": Recipe(ENGLISH_RERANKER, first_layer=0),
    "multilingual": Recipe(MULTILINGUAL_RERANKER, first_layer=5, english_examples=4_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("sites", type=Path, help="a folder with each training site unpacked under its slug")
    parser.add_argument("work", type=Path, help="a folder for indexes and the models' results, kept between runs")
    parser.add_argument("--cases", type=Path, default=Path(__file__).with_name("cases"), help="other training cases")
    parser.add_argument("--out", type=Path, default=adapters.FOLDER, help="another folder to write to")
    given = parser.parse_args()
    recipe = RECIPES[given.recipe]

    english: list[Example] = []
    others: list[Example] = []
    for trial in trials(practices_in([given.cases], given.sites, given.work), NO_RERANKER):
        if not trial.changes_subject and (example := example_of(trial)):
            (english if trial.is_english else others).append(example)

    torch.manual_seed(0)
    weights = model_file(recipe.model, "model.safetensors")
    tokenise = load_tokeniser(model_files(recipe.model).tokenizer)
    network = Adapted(weights.parent, _RANK, recipe.first_layer)
    chosen = english
    if recipe.english_examples:
        chosen = others + random.Random(0).sample(english, min(recipe.english_examples, len(english)))
    print(f"Learning from {len(chosen)} examples.", flush=True)
    print(f"Mean loss {mean(learn(network, tokenise, chosen)):.3f}")
    save_adapter(network, weights, given.out / f"{Path(recipe.model).name}.safetensors")


if __name__ == "__main__":
    main()

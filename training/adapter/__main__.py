"""Learn a default reranker's adapter from the training cases, and write it into the package.

It needs PyTorch, and uses a GPU if there is one. Fit the weights again afterwards.
"""

import argparse
import json
import random
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import torch

from showround.search.encoders import ENGLISH_RERANKER, MULTILINGUAL_RERANKER, adapters
from showround.search.encoders.files import model_file, model_files
from showround.search.encoders.networks import load_tokeniser
from training.adapter.learning import Example, learn, save_adapter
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
    parser.add_argument("examples", type=Path, help="the file that `training.adapter.examples` wrote")
    parser.add_argument("--out", type=Path, default=adapters.FOLDER, help="another folder to write to")
    given = parser.parse_args()
    recipe = RECIPES[given.recipe]

    examples = [Example(**each) for each in json.loads(given.examples.read_text())]
    english, others = ([each for each in examples if each.is_english is wanted] for wanted in (True, False))

    torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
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

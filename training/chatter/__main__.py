"""Fit the weights that tell chatter from questions, write them into the package, and print how well they do."""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import save

from showround.search.chatter import KINDS, WEIGHTS_FILE
from showround.search.encoders import ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER, Embedder
from showround.search.encoders.files import model_files
from training.weights.regression import Array, fit_chance

HERE = Path(__file__).parent
_PENALTY = 0.03
# To turn a real question away is worse than to search for a remark.
_QUESTION_IMPORTANCE = 2.0
_CHECKED_EVERY = 5


def lines(name: str) -> list[str]:
    return (HERE / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def real_questions() -> list[str]:
    """The adapters' training questions, and some that were written to look like chatter."""
    files = sorted((HERE.parent / "adapter" / "cases").glob("*.jsonl"))
    asked = [json.loads(line)["ask"] for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return list(dict.fromkeys([*asked[::2], *lines("questions")]))


def fit(chatter: Array, questions: Array) -> list[float]:
    groups = ((chatter, True, 1.0), (questions, False, _QUESTION_IMPORTANCE))
    examples = [(dict(enumerate(row)), *label) for rows, *label in groups for row in rows.tolist()]
    return list(fit_chance(examples, dict.fromkeys(range(chatter.shape[1]), 0.0), _PENALTY).values())


def main() -> None:
    fitted = {}
    for name in (ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER):
        embedder = Embedder(name, model_files(name))
        texts = [*(lines(f"{kind}s") for kind in KINDS), real_questions()]
        *kinds, questions = (np.c_[embedder.embed(each), np.ones(len(each))] for each in texts)
        aside = np.s_[::_CHECKED_EVERY]
        trial = np.array([fit(np.delete(rows, aside, 0), np.delete(questions, aside, 0)) for rows in kinds])
        for label, rows in zip((*KINDS, "question"), (*kinds, questions), strict=True):
            print(f"{name}: {((rows[aside] @ trial.T).max(1) > 0).mean():.1%} of unseen {label}s taken for chatter")
        fitted[name] = np.array([fit(rows, questions) for rows in kinds], np.float32)
    WEIGHTS_FILE.write_bytes(save(fitted))


if __name__ == "__main__":
    main()

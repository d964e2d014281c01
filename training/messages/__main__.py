"""Fit the classifier of messages, and write it into the package. It needs PyTorch."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn.functional import binary_cross_entropy_with_logits, dropout
from torch.nn.utils.rnn import pad_sequence

from benchmarks.accuracy.remembering import Remembering
from showround.config.tables import SearchSettings
from showround.guide.classifier import LABELS, WEIGHTS_FILE, key_of, message_features, token_features, tokenize
from showround.search.encoders import load_encoders
from training.messages.examples import Example, from_cases, labelled

# Rarer words are blanks in a message's outline.
_COMMON = 12
_SEEN = 3
_CASE_WEIGHT = 0.4
_EPOCHS = 8
_BATCH = 128
_NGRAM_RATE = 0.4
_VECTOR_RATE = 0.03
# Leaving features out at random keeps any one word from deciding.
_NGRAM_DROPOUT = 0.3
_VECTOR_DROPOUT = 0.2


class Bags:
    """Lists of features, as sums of the rows of one table."""

    def __init__(self, bags: Sequence[list[str]], columns: int) -> None:
        counts = Counter(key_of(feature) for bag in bags for feature in bag)
        self.keys = sorted(key for key, count in counts.items() if count >= _SEEN)
        rows = {key: row for row, key in enumerate(self.keys, 1)}
        known = [torch.tensor([0, *(rows[key] for key in map(key_of, bag) if key in rows)]) for bag in bags]
        self._rows = pad_sequence(known, batch_first=True)
        self._table = torch.nn.EmbeddingBag.from_pretrained(
            torch.zeros(len(rows) + 1, columns), freeze=False, mode="sum", sparse=True, padding_idx=0
        )
        self.optimizer = torch.optim.Adagrad(self._table.parameters(), _NGRAM_RATE, initial_accumulator_value=1e-7)

    def sums(self, batch: torch.Tensor) -> torch.Tensor:
        rows = self._rows[batch]
        return self._table(rows * (torch.rand(rows.shape) > _NGRAM_DROPOUT)) / (1 - _NGRAM_DROPOUT)

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        weights = self._table.weight[1:].detach().numpy().astype(np.float16)
        return {f"{name} keys": np.array(self.keys, np.uint32), f"{name} weights": weights}


def descend(size: int, loss: Callable[[torch.Tensor], torch.Tensor], *optimizers: torch.optim.Optimizer) -> None:
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0, _EPOCHS) for each in optimizers]
    for _ in range(_EPOCHS):
        for batch in torch.randperm(size).split(_BATCH):
            loss(batch).backward()
            for optimizer in optimizers:
                optimizer.step()
                optimizer.zero_grad()
        for schedule in schedules:
            schedule.step()


def fit_labels(examples: list[Example], common: set[str], vectors: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """One table of n-grams serves alone and beside each embedder."""
    features = [message_features(tokenize(each.text), common) for each in examples]
    ngrams, scale = Bags(features, len(LABELS) + 1), torch.tensor([[len(each) ** -0.5] for each in features])
    inputs = {name: torch.tensor(rows) for name, rows in vectors.items()} | {"constant": torch.zeros(len(examples), 0)}
    heads = {name: torch.zeros(rows.shape[1] + 1, len(LABELS) + 1, requires_grad=True) for name, rows in inputs.items()}
    wrong = torch.tensor([[label not in each.labels for label in LABELS] for each in examples])
    leans = torch.tensor([float(each.leans) for each in examples])
    weight = torch.tensor([_CASE_WEIGHT if each.source == "cases" else 1.0 for each in examples])

    def loss(batch: torch.Tensor) -> torch.Tensor:
        shared, total = ngrams.sums(batch) * scale[batch], torch.zeros(len(batch))
        for name, head in heads.items():
            scores = shared + dropout(inputs[name][batch], _VECTOR_DROPOUT) @ head[:-1] + head[-1]
            total = total + scores[:, :-1].logsumexp(1) - scores[:, :-1].masked_fill(wrong[batch], -1e4).logsumexp(1)
            total = total + binary_cross_entropy_with_logits(scores[:, -1], leans[batch], reduction="none")
        return (total * weight[batch]).mean()

    descend(len(examples), loss, ngrams.optimizer, torch.optim.Adam(heads.values(), _VECTOR_RATE))
    fitted = {name: head.detach().numpy() for name, head in heads.items()}
    return ngrams.arrays("message") | fitted | {"constant": fitted["constant"][0]}


def fit_subjects(examples: list[Example], common: set[str]) -> dict[str, np.ndarray]:
    features, inside = [], []
    for each in examples:
        if each.subject:
            tokens = tokenize(each.text)
            features += token_features(tokens, common)
            inside += [float(each.subject[0] <= token.start < each.subject[1]) for token in tokens]
    bags, wanted = Bags(features, 1), torch.tensor(inside)
    descend(
        len(inside),
        lambda batch: binary_cross_entropy_with_logits(bags.sums(batch)[:, 0], wanted[batch]),
        bags.optimizer,
    )
    return bags.arrays("token")


def fit(examples: list[Example], work: Path) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    vectors = {}
    for lang in ("en", "de"):
        embedder = Remembering(load_encoders(SearchSettings(reranker="none"), lang).embedder, work)
        vectors[embedder.name] = embedder.embed([each.text for each in examples])
        embedder.save()
    counts = Counter(token.word for each in examples if each.source != "cases" for token in tokenize(each.text))
    common = {word for word, count in counts.items() if count >= _COMMON}
    packed = np.frombuffer(" ".join(sorted(common)).encode(), np.uint8)
    return fit_labels(examples, common, vectors) | fit_subjects(examples, common) | {"common": packed}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the messages' vectors, kept between runs")
    save_file(fit([*labelled(), *from_cases()], parser.parse_args().work), WEIGHTS_FILE)

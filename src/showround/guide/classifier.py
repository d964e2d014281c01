"""A linear classifier of visitors' messages, over their n-grams and, if there is one, the embedder's vector.

It gives a message's label, whether it leans on the turn before, and the words that name a place or the visitor.
`training/messages` fits the weights.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal, get_args
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file

from showround.search.encoders import Embedder, Vectors
from showround.text.normalize import fold_in_place
from showround.text.sentences import UNSPACED

Operation = Literal[
    "lookup", "list", "count", "cheapest", "dearest", "first", "latest", "before", "after", "compare", "duration",
    "open", "link", "overview",
]  # fmt: skip
Act = Literal[
    "go", "contact", "amend", "send", "name", "greeting", "thanks", "goodbye", "yes", "no", "back", "retry", "tour",
    "what_else", "about_guide", "remark", "off_topic",
]  # fmt: skip
Label = Operation | Act
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
LABELS: tuple[Label, ...] = (*OPERATIONS, *get_args(Act))

WEIGHTS_FILE = Path(__file__).with_name("classifier.safetensors")
# What a message wants shows in its opening.
MAX_LENGTH = 400

_TOKEN = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:'[^\W_]+)?|[?@$€£:,]")
_DIGITS = re.compile(r"\d+")
_PIECE = 4


@dataclass(frozen=True)
class Token:
    word: str
    start: int
    end: int
    is_capitalised: bool


@dataclass(frozen=True)
class Prediction:
    log_odds: dict[Label, float]
    leaning: float
    """The log odds that it needs the turn before."""
    subject: str


def predict(message: str, embedder: Embedder | None) -> Prediction:
    """The weights hold for the default embedders. With any other, only the n-grams count."""
    text, model = message[:MAX_LENGTH], _model()
    tokens = tokenize(text)
    features = message_features(tokens, model.common)
    scores = model.summed("message", features) / np.sqrt(len(features))
    if embedder and embedder.name in model.arrays:
        scores = scores + np.append(embedder.embed([text])[0], 1) @ model.arrays[embedder.name]
    else:
        scores = scores + model.arrays["constant"]
    inside = [float(model.summed("token", each)[0]) for each in token_features(tokens, model.common)]
    return Prediction(
        dict(zip(LABELS, scores[:-1].tolist(), strict=True)), float(scores[-1]), _best_run(text, tokens, inside)
    )


def tokenize(text: str) -> list[Token]:
    found = _TOKEN.finditer(fold_in_place(text))
    return [Token(_DIGITS.sub("0", each[0].lower()), *each.span(), each[0].istitle()) for each in found]


def message_features(tokens: Sequence[Token], common: Container[str]) -> list[str]:
    """The outline has a blank for each run of rare words, so that it carries over to dishes and firms never seen."""
    words = [token.word for token in tokens if token.word != ","]
    outline = [
        "^",
        *(word for word, _ in groupby(each if each in common else "_" for each in words if each != "?")),
        "$",
    ]
    pieces = (f"~{piece}" for word in words if len(word) > 2 for piece in _ngrams(f"<{word}>", _PIECE))
    phrases = (" ".join(ngram) for size in (2, 3) for ngram in _ngrams(outline, size))
    return sorted({*words, *pieces, *phrases, " ".join(outline), f"length {len(words).bit_length()}"})


def token_features(tokens: Sequence[Token], common: Container[str]) -> Iterator[list[str]]:
    words = ["^", "^", *(token.word if token.word in common else "_" for token in tokens), "$", "$"]
    for place, token in enumerate(tokens):
        earlier, before, word, after, later = words[place : place + 5]
        yield [
            *(f"={word}", f"<{before}", f">{after}", f"<<{earlier} {before}", f">>{after} {later}"),
            *(f"<={before} {word}", f"=>{word} {after}", f"case {token.is_capitalised and place > 0} {word == '_'}"),
        ]


def key_of(feature: str) -> int:
    return crc32(feature.encode(errors="replace"))


def _ngrams(sequence: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (sequence[start : start + size] for start in range(len(sequence) - size + 1))


def _best_run(text: str, tokens: Sequence[Token], log_odds: Sequence[float]) -> str:
    """The run of tokens with the greatest sum."""
    best, span, total, start = -np.inf, (0, 0), 0.0, 0
    for token, odds in zip(tokens, log_odds, strict=True):
        total, start = (total + odds, start) if total > 0 else (odds, token.start)
        if total > best:
            best, span = total, (start, token.end)
    return text[span[0] : span[1]]


class _Model:
    def __init__(self, arrays: dict[str, Vectors]) -> None:
        self.arrays = arrays
        self.common = frozenset(arrays["common"].tobytes().decode().split())

    def summed(self, table: str, features: Sequence[str]) -> Vectors:
        """Of the rows of those features that were seen in training."""
        keys, wanted = self.arrays[f"{table} keys"], np.array([*map(key_of, features)], np.uint32)
        rows = np.searchsorted(keys, wanted) % len(keys)
        total: Vectors = self.arrays[f"{table} weights"][rows[keys[rows] == wanted]].sum(axis=0, dtype=np.float32)
        return total


@cache
def _model() -> _Model:
    return _Model(load_file(WEIGHTS_FILE))

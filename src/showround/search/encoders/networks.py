"""Run the two small networks: one that turns a text into a vector, and one that reads a question beside a passage."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from showround.search.encoders.files import ModelFiles

# The tokens, and for each whether it belongs to the second text.
Tokens = tuple[Sequence[int], Sequence[int]]
Tokenise = Callable[[str | tuple[str, str]], Tokens]

_MAX_TOKENS = 160
# XLM-RoBERTa numbers its pieces one higher than SentencePiece does, after these.
_START, _END, _UNKNOWN = 0, 2, 3

Vectors = NDArray[np.float32]

# Whole texts on separate cores beat the runtime's own threads, which spin while they wait.
_CORES = ThreadPoolExecutor(min(os.cpu_count() or 1, 4), thread_name_prefix="showround-encoder")
_WORDS_PER_RUN = 48


# ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def load_tokeniser(file: Path) -> Tokenise:
    return _from_json(file) if file.suffix == ".json" else _from_pieces(file.read_bytes())


def _from_json(file: Path) -> Tokenise:
    from tokenizers import Tokenizer, Truncation

    settings = Tokenizer.from_file(file)
    settings.padding, settings.truncation = None, Truncation(_MAX_TOKENS)
    compiled = settings.compile()

    def tokenise(text: str | tuple[str, str]) -> Tokens:
        encoding = compiled.encode(text, encode_special_tokens=True)
        return encoding.ids, encoding.type_ids

    return tokenise


@cache
def _from_pieces(model: bytes) -> Tokenise:
    """The same vocabulary as JSON takes six times the memory, and both multilingual models can share this one."""
    from sentencepiece import SentencePieceProcessor

    pieces = SentencePieceProcessor(model_proto=model)

    def numbers(text: str) -> list[int]:
        return [_UNKNOWN if piece == pieces.unk_id() else piece + 1 for piece in pieces.encode(text)]

    def tokenise(text: str | tuple[str, str]) -> Tokens:
        if isinstance(text, str):
            body = numbers(text)
        else:
            body = [*numbers(text[0])[: _MAX_TOKENS // 2], _END, _END, *numbers(text[1])]
        tokens = [_START, *body[: _MAX_TOKENS - 2], _END]
        return tokens, [0] * len(tokens)

    return tokenise


class _Network:
    def __init__(self, name: str, files: ModelFiles) -> None:
        import onnxruntime

        self.name = name
        self._tokenise = load_tokeniser(files.tokenizer)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(files.graph, options, providers=["CPUExecutionProvider"])
        self._inputs = {entry.name for entry in self._session.get_inputs()}

    def _run(self, texts: Sequence[str | tuple[str, str]]) -> Vectors:
        """The texts must have the same number of tokens."""
        ids, types = (np.array(rows, np.int64) for rows in zip(*map(self._tokenise, texts), strict=True))
        feed = {"input_ids": ids, "token_type_ids": types, "attention_mask": np.ones_like(ids)}
        output: Vectors = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return output


class Embedder(_Network):
    def __init__(self, name: str, files: ModelFiles) -> None:
        super().__init__(name, files)
        self.dimensions = self._run(["probe"]).shape[-1]

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Unit rows. Each text runs alone, since int8 scales are per run and neighbours would shift its vector."""
        if len(texts) == 1:
            return self._mean(texts)
        runs = _CORES.map(self._mean, ([text] for text in texts))
        return np.concatenate([np.empty((0, self.dimensions), np.float32), *runs])

    def embed_words(self, words: Sequence[str]) -> Vectors:
        """Many times faster than `embed` on single words, for vectors that are a hair less repeatable."""
        by_length: dict[int, list[int]] = defaultdict(list)
        for place, word in enumerate(words):
            by_length[len(self._tokenise(word)[0])].append(place)
        runs = [
            places[start : start + _WORDS_PER_RUN]
            for places in by_length.values()
            for start in range(0, len(places), _WORDS_PER_RUN)
        ]
        vectors = np.empty((len(words), self.dimensions), np.float32)
        for run, result in zip(runs, _CORES.map(self._mean, ([words[at] for at in run] for run in runs)), strict=True):
            vectors[run] = result
        return vectors

    def _mean(self, texts: Sequence[str]) -> Vectors:
        means = self._run(texts).mean(axis=1)
        units: Vectors = means / np.linalg.norm(means, axis=1, keepdims=True)
        return units


class Reranker(_Network):
    def __init__(self, name: str, files: ModelFiles, passages_per_turn: int) -> None:
        super().__init__(name, files)
        self.passages_per_turn = passages_per_turn
        # A graph that loads and cannot run must fail here, and not in a visitor's turn.
        self._run([("probe", "probe")])

    def score(self, question: str, passages: Sequence[str]) -> list[float]:
        """From about -11 for a passage on something else to 11 for one that answers."""
        return [float(run[0, 0]) for run in _CORES.map(self._run, ([(question, passage)] for passage in passages))]

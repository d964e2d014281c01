"""Get a model's files: from a folder, or from the Hugging Face hub once."""

import hashlib
import json
import logging
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from showround.search.encoders.adapters import FOLDER, adapter_for

_READY_GRAPH = "onnx/model_quantized.onnx"
_XLM_ROBERTA_WORDS = 250_002
_CONVERTER = Path(__file__).with_name("convert.py")
# The figures in the docs were measured on these commits, and a pinned commit is read from disk with no request.
_REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
}
_DOWNLOADS = (_READY_GRAPH, "config.json", "model.safetensors", "tokenizer.json", "sentencepiece.bpe.model")

Model = TypeVar("Model")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelFiles:
    graph: Path
    tokenizer: Path


def load_model(name: str, load: Callable[[ModelFiles], Model], adapters: Path = FOLDER) -> Model:
    """A crash or a full disk can damage any cached file, so after a failure those are made again, once."""
    files = None
    try:
        files = model_files(name, adapters)
        return load(files)
    except Exception:  # The tokenizer and the runtime each raise their own kinds.
        damaged = _download_damaged_again(name)
        if not damaged and files and files.graph.parent == user_cache_path("showround"):
            files.graph.unlink(missing_ok=True)
        elif not damaged:
            raise
    logger.warning("The cached model %s could not be loaded, so it is made again.", name)
    return load(model_files(name, adapters))


def model_files(name: str, adapters: Path = FOLDER) -> ModelFiles:
    """Folders and Xenova's repositories hold an int8 graph; other BERT models are converted to one."""
    if _is_ready(name):
        return ModelFiles(model_file(name, _READY_GRAPH), model_file(name, "tokenizer.json"))
    is_multilingual = json.loads(model_file(name, "config.json").read_bytes())["vocab_size"] >= _XLM_ROBERTA_WORDS
    tokenizer = model_file(name, "sentencepiece.bpe.model" if is_multilingual else "tokenizer.json")
    return ModelFiles(_converted(model_file(name, "model.safetensors"), adapters), tokenizer)


def has_adapter(name: str, adapters: Path) -> bool:
    return not _is_ready(name) and adapter_for(model_file(name, "model.safetensors"), adapters) is not None


def _is_ready(name: str) -> bool:
    return name.startswith("Xenova/") or (Path(name) / _READY_GRAPH).is_file()


def model_file(name: str, path: str) -> Path:
    if Path(name).is_dir():
        return Path(name) / path
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(name, path, revision=_REVISIONS.get(name))
    return Path(cached if isinstance(cached, str) else hf_hub_download(name, path, revision=_REVISIONS.get(name)))


def _download_damaged_again(name: str) -> list[str]:
    if Path(name).is_dir():
        return []
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = _REVISIONS.get(name)
    cached = {path: try_to_load_from_cache(name, path, revision=revision) for path in _DOWNLOADS}
    damaged = [path for path, file in cached.items() if isinstance(file, str) and _is_damaged(Path(file).resolve())]
    for path in damaged:
        hf_hub_download(name, path, revision=revision, force_download=True)
    return damaged


def _is_damaged(blob: Path) -> bool:
    """The hub's cache names a large file by its SHA-256, and a small one by its git hash."""
    if blob.parent.name != "blobs":
        return False
    git_hash = hashlib.sha1(b"blob %d\0" % blob.stat().st_size, usedforsecurity=False)
    with blob.open("rb") as opened:
        found = hashlib.file_digest(
            opened, (lambda: git_hash) if len(blob.name) == 2 * git_hash.digest_size else "sha256"
        )
    return found.hexdigest() != blob.name


def _converted(weights: Path, folder: Path) -> Path:
    adapters = list(filter(None, [adapter_for(weights, folder)]))
    origin = f"{weights.resolve()} {weights.stat().st_size}".encode()
    origin += b"".join(file.read_bytes() for file in (_CONVERTER, *adapters))
    graph = user_cache_path("showround", ensure_exists=True) / f"{hashlib.sha256(origin).hexdigest()[:24]}.onnx"
    if not graph.exists():
        draft = graph.with_suffix(f".{os.getpid()}.part")
        command = [sys.executable, "-P", *map(str, (_CONVERTER, weights.parent, draft, *adapters))]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            draft.unlink(missing_ok=True)
            raise OSError(result.stderr.strip().rpartition("\n")[2])
        draft.replace(graph)
    return graph

"""The small local models behind the built-in guide. It works without them, on keywords alone."""

import logging
import threading
from dataclasses import dataclass
from functools import cache, partial

from showround.config.tables import SearchSettings
from showround.search.encoders.adapters import JUDGES
from showround.search.encoders.files import has_adapter, load_model
from showround.search.encoders.networks import Embedder, Reranker, Vectors

__all__ = ["Embedder", "Encoders", "Reranker", "Vectors", "load_encoders", "missing_model"]

ENGLISH_EMBEDDER = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"

_READ = 12
# The multilingual reranker has twice the layers, and a turn should stay under 200 ms.
_READ_SLOWLY = 8

# Sites that start together must share one copy of each model.
_loading = threading.Lock()
_loading_judge = threading.Lock()
_failed_judges: set[str] = set()

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Encoders:
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    embeds_items: bool = True
    """False where the items' vectors are kept in the database."""

    @property
    def judge(self) -> Reranker | None:
        """Gives the log odds that a taught answer fits a question. It takes memory, so it is loaded on first use."""
        with _loading_judge:
            return _judge(self.reranker.name) if self.reranker else None


def load_encoders(settings: SearchSettings, lang: str) -> Encoders:
    is_english = lang == "en"
    embedder_name, reranker_name = settings.embedding_model, settings.reranker
    if embedder_name == "auto":
        embedder_name = ENGLISH_EMBEDDER if is_english else MULTILINGUAL_EMBEDDER
    if reranker_name == "auto":
        reranker_name = ENGLISH_RERANKER if is_english else MULTILINGUAL_RERANKER
    with _loading:
        if embedder_name == "none" or (embedder := _embedder(embedder_name)) is None:
            return Encoders()
        reranker = None if reranker_name == "none" else _reranker(reranker_name)
    return Encoders(embedder, reranker, embeds_items=settings.vectors == "memory")


def missing_model(settings: SearchSettings, encoders: Encoders) -> str | None:
    if settings.embedding_model == "none":
        return None
    if encoders.embedder is None:
        return "embedding model"
    if encoders.reranker is None:
        return None if settings.reranker == "none" else "reranker"
    return "judge of taught answers" if encoders.reranker.name in _failed_judges else None


@cache
def _embedder(name: str) -> Embedder | None:
    try:
        return load_model(name, partial(Embedder, name))
    except Exception as error:  # The hub, the tokenizer and the runtime each raise their own kinds.
        _warn(name, error, "the guide matches keywords alone")
        return None


@cache
def _reranker(name: str) -> Reranker | None:
    try:
        passages = _READ_SLOWLY if name == MULTILINGUAL_RERANKER else _READ
        return load_model(name, partial(Reranker, name, passages_per_turn=passages))
    except Exception as error:
        _warn(name, error, "the guide is sure of fewer answers")
        return None


@cache
def _judge(name: str) -> Reranker | None:
    try:
        load = partial(Reranker, name, passages_per_turn=_READ)
        return load_model(name, load, JUDGES) if has_adapter(name, JUDGES) else None
    except Exception as error:
        _warn(name, error, "taught answers are matched by their words alone")
        _failed_judges.add(name)
        return None


def _warn(name: str, error: Exception, effect: str) -> None:
    logger.debug("Loading %s failed.", name, exc_info=error)
    logger.warning(
        "The model %s could not be loaded (%s), so %s. Restart with access to huggingface.co, "
        "or name a folder that holds the model under [search].",
        name,
        type(error).__name__,
        effect,
    )

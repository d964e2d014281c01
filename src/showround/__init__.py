"""A self-hosted guide for any website: it answers from the site's own content and shows the place."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Loaded on first use: the processes that cut pages import this package, and need none of the server.
_PUBLIC = {
    "ContextProvider": "showround.search.context",
    "Fact": "showround.ingest.sources.source",
    "Settings": "showround.config",
    "Showround": "showround.server.app",
    "ShowroundError": "showround.errors",
    "Source": "showround.ingest.sources.source",
}

if TYPE_CHECKING:
    from showround.config import Settings
    from showround.errors import ShowroundError
    from showround.ingest.sources.source import Fact, Source
    from showround.search.context import ContextProvider
    from showround.server.app import Showround

__all__ = ["ContextProvider", "Fact", "Settings", "Showround", "ShowroundError", "Source"]


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module 'showround' has no attribute {name!r}")
    return getattr(import_module(_PUBLIC[name]), name)

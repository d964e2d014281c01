"""What the guide knows: the site's pages and the knowledge beside them, read, saved and kept current."""

from showround.indexer.refresh import Indexer

__all__ = ["Indexer"]

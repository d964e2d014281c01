"""Which of a site's items a model gets to read."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from showround.site.model import Item, Site

if TYPE_CHECKING:
    from showround.search.index import Index


class ContextProvider(Protocol):
    def standing(self, site: Site) -> Sequence[Item]:
        """The items for every prompt. They go into its prefix, so they must depend on the site alone."""

    async def relevant(self, index: "Index", question: str, limit: int) -> Sequence[Item]:
        """Further items for this question, best first. The prompt takes as many as fit."""

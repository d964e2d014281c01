"""A `ContextProvider` whose vectors are in PostgreSQL: one instance computes them, and all query them."""

import asyncio
import hashlib
import logging
import time
import weakref
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from showround.errors import ShowroundError
from showround.indexer.snapshots import Lease
from showround.search.encoders import Embedder
from showround.search.index import Index
from showround.search.passages import flowing, in_context, units
from showround.search.workers import run_in_worker
from showround.site.model import Item, Site
from showround.store.database import Database, StoreError
from showround.store.vectors import VectorStore, share_extension

TICK_SECONDS = 1.0
RETRY_SECONDS = 30.0
# An instance with another version of the site may have removed rows that this one needs.
RECHECK_SECONDS = 600.0
# Questions share the encoder's threads, and wait for no more than one batch.
BATCH = 8
# Reciprocal rank fusion's constant. A small one lets the best of either list beat what is middling in both.
FUSION_OFFSET = 5

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


class PgvectorContext:
    """Falls back to the worker's own search until the vectors are stored, and while the database is down."""

    def __init__(self, database: Database, current_index: Callable[[], Index]) -> None:
        if database.file:
            raise ShowroundError('`search.vectors = "postgres"` needs PostgreSQL: set SHOWROUND_DATABASE_URL.')
        self._database = database
        self._current_index = current_index
        self._lease = Lease(database, "embedding")
        self._stored: weakref.WeakSet[Index] = weakref.WeakSet()
        """The index whose vectors are in the table. Weak, since it may be replaced while the database is down."""
        self._item_ids: dict[bytes, str] = {}

    @property
    def complete(self) -> bool:
        index = self._current_index()
        return index in self._stored or index.encoders.embedder is None

    def standing(self, site: Site) -> Sequence[Item]:
        return ()

    async def relevant(self, index: Index, question: str, limit: int) -> Sequence[Item]:
        by_words = [hit.item for hit in await run_in_worker(index.search, question, limit)]
        return _fused(by_words, await self._by_meaning(index, question, limit))[:limit]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        work = asyncio.create_task(self._follow_index())
        try:
            yield
        finally:
            work.cancel()
            await asyncio.wait([work])

    async def store(self, index: Index) -> None:
        """Computes the missing vectors, unless another instance holds the lease."""
        if (embedder := index.encoders.embedder) is None:
            return
        async with self._lease.turn() as is_mine:
            if not is_mine:
                return
            table = _table(embedder)
            await self._run(table.create)
            wanted = await asyncio.to_thread(_items_by_key, index.site)
            present = await self._run(table.keys)
            missing = [key for key in wanted if key not in present]
            for start in range(0, len(missing), BATCH):
                keys = missing[start : start + BATCH]
                vectors = await asyncio.to_thread(embedder.embed, [_passage(wanted[key], index.site) for key in keys])
                await self._run(table.add, dict(zip(keys, vectors.tolist(), strict=True)))
            # Not on a recheck, or two versions of a site would undo each other's work for ever.
            if index not in self._stored:
                await self._run(table.remove, present - wanted.keys())
            self._stored = weakref.WeakSet([index])
            self._item_ids = {key: item.id for key, item in wanted.items()}

    async def _run(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def with_extension(connection: Connection) -> T:
            if self._database.schema:
                share_extension(connection)
            return work(connection, *args, **kwargs)

        return await self._database.run(with_extension)

    async def _follow_index(self) -> None:
        recheck_at = 0.0
        while True:
            if not self.complete or time.monotonic() >= recheck_at:
                recheck_at = time.monotonic() + RECHECK_SECONDS
                try:
                    await self.store(self._current_index())
                except StoreError as error:
                    logger.warning("The vectors cannot be stored, so prompts are chosen by keyword. %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(TICK_SECONDS)

    async def _by_meaning(self, index: Index, question: str, limit: int) -> list[Item]:
        if not self._item_ids or (embedder := index.encoders.embedder) is None:
            return []
        [vector] = (await run_in_worker(embedder.embed, [question])).tolist()
        try:
            keys = await self._run(_table(embedder).nearest, vector, limit)
        except StoreError as error:
            logger.warning("This prompt is chosen by keyword. %s", error)
            return []
        return [item for key in keys if (item := index.site.item(self._item_ids.get(key, "")))]


def _table(embedder: Embedder) -> VectorStore:
    return VectorStore(embedder.name, embedder.dimensions)


def _passage(item: Item, site: Site) -> str:
    return in_context(item, site, flowing(units(item)))


def _items_by_key(site: Site) -> dict[bytes, Item]:
    """Keyed by the embedded text, so that only changed items are embedded again. The first duplicate wins."""
    items: dict[bytes, Item] = {}
    for item in site.items:
        items.setdefault(hashlib.blake2b(_passage(item, site).encode(errors="replace"), digest_size=16).digest(), item)
    return items


def _fused(*rankings: Sequence[Item]) -> list[Item]:
    scores: dict[Item, float] = {}
    for ranking in rankings:
        for place, item in enumerate(ranking):
            scores[item] = scores.get(item, 0) + 1 / (FUSION_OFFSET + place)
    return sorted(scores, key=scores.__getitem__, reverse=True)

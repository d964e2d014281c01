"""One instance refreshes what comes over the network, and the others pick up what it found."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import anyio

from showround.store import shared
from showround.store.database import Database, StoreError

# How long the others wait for a job whose instance died.
LEASE_SECONDS = 30
# Two renewals in a row may fail before the lease is lost.
RENEWALS = 3

logger = logging.getLogger(__name__)

NAME = "refresh"


class Lease:
    def __init__(self, database: Database, job: str, seconds: float = LEASE_SECONDS) -> None:
        self._database = database
        self._job = job
        self._seconds = seconds
        self._is_failing = False

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[bool]:
        """Gives whether it is this instance's turn, and keeps it so until the block ends."""
        holder = uuid4().hex
        if not await self._take(holder):
            yield False
            return
        ended = asyncio.Event()
        keeping = asyncio.create_task(self._keep(holder, ended))
        try:
            yield True
        finally:
            ended.set()
            with anyio.CancelScope(shield=True):
                await keeping

    async def _keep(self, holder: str, ended: asyncio.Event) -> None:
        """One task both renews and releases, so that no renewal can land after the release."""
        while True:
            with anyio.move_on_after(self._seconds / RENEWALS):
                await ended.wait()
                break
            await self._take(holder)
        with suppress(StoreError):
            await self._database.run(shared.release_lease, self._job, holder)

    async def _take(self, holder: str) -> bool:
        now = datetime.now(UTC)
        try:
            taken = await self._database.run(
                shared.take_lease, self._job, holder, now, now + timedelta(seconds=self._seconds)
            )
        except StoreError as error:
            if not self._is_failing:
                logger.warning("The %s waits, as its lease cannot be taken. %s", self._job, error)
            self._is_failing = True
            return False
        self._is_failing = False
        return taken


class SharedSnapshots:
    """While the database is down, each instance goes on with the index that it has."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._version = ""
        self.lease = Lease(database, NAME).turn

    async def publish(self, body: bytes) -> None:
        snapshot = shared.Snapshot(uuid4().hex, body)
        try:
            await self._database.run(shared.save_snapshot, NAME, snapshot)
        except StoreError as error:
            logger.warning("The other instances will not get this refresh. %s", error)
        else:
            self._version = snapshot.version

    async def newer(self) -> bytes | None:
        """What another instance has published since the last look."""
        with suppress(StoreError):
            if snapshot := await self._database.run(shared.other_snapshot, NAME, self._version):
                self._version = snapshot.version
                return snapshot.body
        return None

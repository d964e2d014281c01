"""Everything that one running Showround is made of."""

import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager, nullcontext
from pathlib import Path

from anyio import to_thread

from showround.config import Settings
from showround.errors import ShowroundError
from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import Event, Finished, Text, Turn
from showround.runtime import folders
from showround.runtime.budget import DailyBudget
from showround.runtime.desk import Desk
from showround.runtime.handover import Handover
from showround.runtime.library import Library
from showround.runtime.pgvector import PgvectorContext
from showround.runtime.voice import Voice
from showround.search.context import ContextProvider
from showround.search.traffic import Traffic
from showround.sources.source import Source

# How long other work gives way to visitors: enough for a built-in turn on a large site.
_LONGEST_WAIT_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Runtime:
    voice: Voice

    def __init__(
        self,
        site: str,
        settings: Settings,
        *,
        data_dir: Path | None = None,
        production: bool = False,
        limited: bool = True,
        sources: Sequence[Source] = (),
        context: ContextProvider | None = None,
    ) -> None:
        self.settings = settings
        self.production = settings.is_production(production)
        self.limited = limited
        if self.production and not limited:
            raise ShowroundError("--no-limits is for development only: drop it, or drop --production and `public_url`.")
        self.data_dir = folders.data_folder(site, data_dir)
        self.library = Library(site, settings, self.data_dir, sources)
        self.desk = Desk(settings, self.data_dir)
        self.budget = DailyBudget(self.desk.database, settings, enforced=limited)
        self.traffic = Traffic(_LONGEST_WAIT_SECONDS)
        self._vectors = None
        if settings.search.vectors == "postgres":
            self._vectors = PgvectorContext(self.desk.database, lambda: self.library.index)
        self._context = context or self._vectors
        self._loaded = False

    @property
    def shows_site(self) -> bool:
        return self.settings.show_site and not (self.production and self.library.url)

    @property
    def complete(self) -> bool:
        """Whether nothing of the index is pending."""
        return self.library.complete and (self._vectors is None or self._vectors.complete)

    def load(self, *, progress: bool = False) -> None:
        """Reads the site, once. It blocks, and raises `ShowroundError` for bad input."""
        if not self._loaded:
            folders.create(self.data_dir)
            self.library.load(progress=progress)
            self._loaded = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await to_thread.run_sync(self.load)
        await to_thread.run_sync(self.builtin().rehearse)
        async with (
            self.desk.running(),
            self.speaking(),
            self.library.running(Handover(self.desk.database)),
            self._vectors.running() if self._vectors else nullcontext(),
        ):
            yield

    @asynccontextmanager
    async def speaking(self) -> AsyncIterator[Voice]:
        """Opens the language models, if there are any, with none of the background work."""
        self.voice = await Voice.open(
            self.settings.model, production=self.production, budget=self.budget, context=self._context
        )
        try:
            yield self.voice
        finally:
            await self.voice.close()

    def builtin(self) -> BuiltinGuide:
        """The built-in guide over the current index."""
        return BuiltinGuide(
            self.library.index,
            moves=self.settings.moves,
            contact=self.settings.contact.enabled,
            taught=self.desk.taught(),
        )

    async def stream(self, turn: Turn, thread_id: str, run_id: str) -> AsyncGenerator[Event, None]:
        started, text = time.perf_counter(), ""
        with self.traffic.turn():
            async with aclosing(self.voice.guide(self.builtin()).stream(turn)) as events:
                async for event in events:
                    if isinstance(event, Text):
                        text += event.delta
                    elif isinstance(event, Finished):
                        await self.desk.record(thread_id, run_id, turn, text, event)
                        _log(event, time.perf_counter() - started)
                    yield event


def _log(finished: Finished, seconds: float) -> None:
    """Never the visitor's words: logs outlive the time for which questions are kept."""
    fields = {
        "kind": finished.kind,
        "voice": finished.model or "built-in",
        "fell_back": finished.fell_back,
        "tokens": finished.prompt_tokens + finished.reply_tokens,
        "ms": round(seconds * 1000),
    }
    logger.info("Turn: %(kind)s by %(voice)s in %(ms)d ms", fields, extra={"fields": fields})

"""The runtime of one site: its indexer, stores, budget and language models, and a turn's way through them."""

import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from anyio import to_thread

from showround.config import Settings
from showround.config.model import ModelSettings
from showround.errors import ShowroundError
from showround.guide.builtin import BuiltinGuide
from showround.guide.turn import Event, Finished, Guide, Text, Turn
from showround.indexer import Indexer
from showround.indexer.snapshots import SharedSnapshots
from showround.ingest.sources.source import Source
from showround.llm.budget import Budget
from showround.llm.endpoints import PRESETS, Endpoint
from showround.llm.system_prompt import Character, read_template
from showround.search.context import ContextProvider
from showround.search.index import Traffic
from showround.server import data_folder
from showround.server.accounts import Realm
from showround.server.budget import DailyBudget
from showround.server.pgvector import PgvectorContext
from showround.server.stores import Stores
from showround.store.database import Database

BUILT_IN = "the built-in guide"

# How long background ranking waits for turns in progress: enough for a built-in turn on a large site.
_LONGEST_WAIT_SECONDS = 0.5

logger = logging.getLogger(__name__)


if TYPE_CHECKING:
    from showround.llm.guide import Speaker


class Checked(NamedTuple):
    ok: bool
    text: str


class LanguageModels:
    """The configured models in fallback order. `llm` is imported on use, so a start with none is quicker."""

    def __init__(self, settings: ModelSettings, context: ContextProvider | None) -> None:
        self._settings = settings
        self._character = Character(settings.persona, read_template(settings.template), context)
        self._speakers: Sequence[Speaker] = ()
        self._connections = AsyncExitStack()

    @classmethod
    async def open(
        cls,
        settings: ModelSettings,
        *,
        production: bool = False,
        budget: Budget | None = None,
        context: ContextProvider | None = None,
    ) -> Self:
        """Raises `ShowroundError` for a model that cannot be used as configured."""
        models = cls(settings, context)
        if not settings.is_none:
            await models._connect(production, budget)
        return models

    async def _connect(self, production: bool, budget: Budget | None) -> None:
        from showround.llm.chain import Model, choose_endpoints
        from showround.llm.client import Chat, open_session
        from showround.llm.guide import Speaker

        async with AsyncExitStack() as stack:
            session = await stack.enter_async_context(open_session())
            endpoints = await choose_endpoints(session, self._settings, production=production)
            self._speakers = [Speaker(Model(Chat(session, each), budget), self._character) for each in endpoints]
            self._connections = stack.pop_all()

    async def close(self) -> None:
        await self._connections.aclose()

    @property
    def has_model(self) -> bool:
        return bool(self._speakers)

    @property
    def description(self) -> str:
        return ", then ".join((*(str(speaker.model.endpoint) for speaker in self._speakers), BUILT_IN))

    def guide(self, builtin: BuiltinGuide) -> Guide:
        if not self._speakers:
            return builtin
        from showround.llm.guide import ModelGuide

        return ModelGuide(builtin, self._speakers, self._settings.check_claims)

    async def prompt(self, builtin: BuiltinGuide, turn: Turn) -> str:
        """What the first model would be sent, or a hosted one if there is none."""
        from showround.llm.prompt import printed, request_for
        from showround.llm.system_prompt import SystemPrompt

        hosted = Endpoint(self._settings, PRESETS["openai"], "", "")
        endpoint = self._speakers[0].model.endpoint if self._speakers else hosted
        system_prompt = SystemPrompt(builtin.index.site, endpoint, self._character, contact=builtin.contact)
        return printed(system_prompt, await request_for(system_prompt, builtin.understand(turn)))

    async def check(self, builtin: BuiltinGuide) -> list[Checked]:
        """Gives each model one real turn, outside the day's budget."""
        from showround.llm.chain import Model
        from showround.llm.guide import Speaker, try_out

        speakers = (Speaker(Model(each.model.chat), self._character) for each in self._speakers)
        checked = [Checked(*await try_out(builtin, speaker)) for speaker in speakers]
        return checked or [Checked(True, f"None, so {BUILT_IN} answers.")]


@dataclass(frozen=True)
class Hosting:
    """What a site is given when it is one of many in a process."""

    name: str
    database: Database
    operator_token: str | None = field(repr=False)
    operators: Realm


class Runtime:
    models: LanguageModels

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
        hosting: Hosting | None = None,
    ) -> None:
        self.hosting = hosting
        self.production = settings.is_production(production)
        self.limited = limited
        if self.production and not limited:
            raise ShowroundError("--no-limits is for development only: drop it, or drop --production and `public_url`.")
        self.data_dir = data_folder.data_folder(site, data_dir)
        self.indexer = Indexer(site, settings, self.data_dir, sources)
        shared = (hosting.database, hosting.operators.mailer) if hosting else (None, None)
        self.stores = Stores(settings, self.data_dir, *shared, site_name=self.site_name)
        self.budget = DailyBudget(self.stores.database, settings, enforced=limited, now=lambda: self.settings.now())
        self.traffic = Traffic(_LONGEST_WAIT_SECONDS)
        self._vectors = None
        if settings.search.vectors == "postgres":
            self._vectors = PgvectorContext(self.stores.database, lambda: self.indexer.index)
        self._context = context or self._vectors
        self._loaded = False

    @property
    def settings(self) -> Settings:
        """The config file's, with what the owner set in the console. They change while the site runs."""
        return self.stores.settings

    @property
    def shows_site(self) -> bool:
        return self.settings.show_site and not (self.production and self.indexer.url)

    @property
    def complete(self) -> bool:
        """Whether all indexing has finished."""
        return self.indexer.complete and (self._vectors is None or self._vectors.complete)

    def site_name(self) -> str:
        """A sleeping site delivers its messages with no index loaded, and then this blocks."""
        return self.indexer.index.site.name if self._loaded else data_folder.saved_site_name(self.data_dir)

    def load(self, *, progress: bool = False) -> None:
        """Reads the site, once. It blocks, and raises `ShowroundError` for bad input."""
        if not self._loaded:
            data_folder.create(self.data_dir)
            self.indexer.load(progress=progress)
            self._loaded = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await to_thread.run_sync(self.load)
        await to_thread.run_sync(self.builtin().rehearse)
        async with (
            self.stores.running(),
            self.open_models(),
            self.indexer.running(SharedSnapshots(self.stores.database)),
            self._vectors.running() if self._vectors else nullcontext(),
        ):
            yield

    @asynccontextmanager
    async def open_models(self) -> AsyncIterator[LanguageModels]:
        """Opens the language models, if there are any, with none of the background work."""
        self.models = await LanguageModels.open(
            self.settings.model, production=self.production, budget=self.budget, context=self._context
        )
        try:
            yield self.models
        finally:
            await self.models.close()

    def builtin(self) -> BuiltinGuide:
        """The built-in guide over the current index."""
        return BuiltinGuide(
            self.indexer.index,
            moves=self.settings.moves,
            contact=self.settings.contact.enabled,
            taught=self.stores.taught(),
        )

    async def stream(self, turn: Turn, thread_id: str, run_id: str) -> AsyncGenerator[Event, None]:
        started, text = time.perf_counter(), ""
        with self.traffic.turn():
            async with aclosing(self.models.guide(self.builtin()).stream(turn)) as events:
                async for event in events:
                    if isinstance(event, Text):
                        text += event.delta
                    elif isinstance(event, Finished):
                        await self.stores.journal.record(thread_id, run_id, turn, text, event)
                        _log(event, time.perf_counter() - started)
                    yield event


def _log(finished: Finished, seconds: float) -> None:
    """Leaves out the visitor's words, since logs outlive the retention period of questions."""
    fields = {
        "kind": finished.kind,
        "voice": finished.model or "built-in",
        "fell_back": finished.fell_back,
        "tokens": finished.prompt_tokens + finished.reply_tokens,
        "ms": round(seconds * 1000),
    }
    logger.info("Turn: %(kind)s by %(voice)s in %(ms)d ms", fields, extra={"fields": fields})

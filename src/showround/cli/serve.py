"""`showround serve` and `showround host`: what each serves, and what it prints at the start."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from starlette.types import ASGIApp

from showround.cli.launch import Started
from showround.cli.terminal import counted
from showround.config import Settings
from showround.indexer.reading import ago
from showround.server.app import Showround, build_app
from showround.server.console import invitation
from showround.server.console.setup import embed_line
from showround.server.core import Runtime
from showround.server.sites import Sites


@dataclass(frozen=True)
class OneSite:
    site: str
    settings: Settings
    config: Path | None
    data: Path | None
    production: bool
    limits: bool

    def prepare(self, address: str) -> AbstractAsyncContextManager[Started]:
        runtime = Runtime(self.site, self.settings, data_dir=self.data, production=self.production, limited=self.limits)
        runtime.load(progress=not self.production)
        return self._running(runtime, address)

    def worker(self) -> ASGIApp:
        return Showround(
            self.site, config=self.settings, data=self.data, production=self.production, limits=self.limits
        )

    @asynccontextmanager
    async def _running(self, runtime: Runtime, address: str) -> AsyncIterator[Started]:
        async with runtime.running():
            yield Started(build_app(runtime), self._facts(runtime, address))

    def _facts(self, runtime: Runtime, address: str) -> dict[str, str]:
        site = runtime.indexer.index.site
        return {
            "site": f"{site.name}: {counted(len(site.pages), 'page')}, {counted(len(site.items), 'item')}",
            "read": ago(runtime.indexer.age) + (", and is being checked again" if runtime.indexer.is_behind else ""),
            "model": runtime.models.description,
            "messages": runtime.stores.description,
            "console": invitation(runtime, urlsplit(address).port or 80),
            "limits": _limits(runtime),
            "config": str(self.config.absolute()) if self.config else "no showround.toml, so the defaults",
            "data": str(runtime.data_dir),
            "embed": embed_line(self.settings.public_url or address),
        }


def _limits(runtime: Runtime) -> str:
    if not runtime.limited:
        return "rates and the token budget are lifted"
    limits = runtime.settings.limits
    budget = f", {limits.daily_tokens:,} tokens a day" if runtime.models.has_model else ""
    return f"{limits.chat_rate} for each visitor{budget}"


@dataclass(frozen=True)
class ManySites:
    folder: Path
    settings: Settings
    data: Path
    production: bool
    limits: bool = True

    @asynccontextmanager
    async def prepare(self, address: str) -> AsyncIterator[Started]:
        sites = self.worker()
        async with sites.lifespan():
            yield Started(sites, self._facts(sites, address))

    def worker(self) -> Sites:
        return Sites(self.folder, self.data, self.settings, production=self.production)

    def _facts(self, sites: Sites, address: str) -> dict[str, str]:
        public = self.settings.public_url or address
        failing = f", and {len(sites.config_errors)} with a bad config" if sites.config_errors else ""
        return {
            "sites": f"{counted(len(list(sites)), 'site')} in {sites.folder}{failing}",
            "console": sites.operators.start_link(urlsplit(address).port or 80),
            "data": str(sites.data),
            "embed": embed_line(f"{public}/NAME"),
        }

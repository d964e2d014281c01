"""`showround doctor`: the checks of an installation. It gives each model one turn, and sends no message."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urljoin

import anyio
import httpx2
from pydantic import AwareDatetime, BaseModel, TypeAdapter, ValidationError
from selectolax.lexbor import LexborHTMLParser

from showround.cli.options import load_with_secrets
from showround.cli.terminal import counted, printable
from showround.config.load import find_config, load_settings, read_file
from showround.config.proxies import REQUEST_ERRORS, check_proxies
from showround.config.secrets import read_secret, redact
from showround.config.values import BaseUrl, expanded, origin_of
from showround.errors import ShowroundError
from showround.guide.builtin import BuiltinGuide
from showround.search.encoders import missing_model
from showround.server.app import PREFIX
from showround.server.console.setup import embed_line
from showround.server.core import Runtime
from showround.server.data_folder import data_folder, default_config, is_url
from showround.server.guards import Origins
from showround.server.hosted_site import HostedSite
from showround.server.rates import REDIS_VARIABLE, RateLimiter
from showround.server.sites import Sites
from showround.store.database import StoreError
from showround.store.vectors import has_pgvector

SCRIPT = f"{PREFIX}/widget.js"
FETCH_ERRORS = (*REQUEST_ERRORS, httpx2.InvalidURL)

# Long enough for a sleeping host to wake.
TIMEOUT_SECONDS = 60


class Finding(NamedTuple):
    state: Literal["ok", "note", "FAIL"]
    text: str


class Health(BaseModel):
    pages: int
    items: int
    index: str
    refreshed: AwareDatetime
    rates: str
    store: str
    delivery: str
    undelivered: int
    # A server of an earlier release does not give these.
    site: str = "ok"
    sources: str = "ok"
    search: str = "ok"
    disk: str = "ok"


def hosted_site(site: str, config: Path | None, data: Path | None, *, production: bool) -> HostedSite | None:
    """The site as `host` sees it, if its config names it and the folder above has a config that names no site."""
    if not (config := config or default_config(site)):
        return None
    folder = config.absolute().parent
    shared = find_config(folder.parent)
    if not (shared and "site" not in read_file(shared) and (source := load_settings(config).site.source)):
        return None
    if _location(site) not in (_location(source), folder.resolve()):
        return None
    data = expanded(data) if data else data_folder(str(folder.parent))
    data = data.parent if data.name == folder.name and not (data / folder.name).exists() else data
    return Sites(folder.parent, data, load_with_secrets(shared), production=production).read(folder.name)


def _location(site: str) -> str | Path:
    return site.rstrip("/") if is_url(site) else expanded(site).resolve()


def report(runtime: Runtime, server: str | None) -> bool:
    """Prints each finding. Returns False if any failed."""
    try:
        server = server and TypeAdapter(BaseUrl).validate_python(server)
    except ValueError:
        raise ShowroundError("--server should be a whole address, such as https://guide.example.com.") from None
    runtime.load(progress=True)
    findings = anyio.run(_run_checks, runtime, server or runtime.settings.public_url)
    for subject, finding in findings:
        print(printable(redact(f"{finding.state:<6}{subject:<12}{finding.text}")))
    return all(finding.state != "FAIL" for _, finding in findings)


async def check_search(runtime: Runtime) -> Finding:
    settings, encoders = runtime.settings.search, runtime.indexer.index.encoders
    if missing := missing_model(settings, encoders):
        return Finding("FAIL", f"The {missing} is missing: run `showround index` with access to huggingface.co.")
    if settings.vectors == "postgres":
        try:
            if not await runtime.stores.database.run(has_pgvector):
                return Finding("FAIL", "The database lacks pgvector: install it, and run CREATE EXTENSION vector.")
        except StoreError as error:
            return Finding("FAIL", str(error))
    if encoders.embedder is None:
        return Finding("note", "Keywords alone, as configured.")
    return Finding("ok", f"Keywords and {encoders.embedder.name}.")


async def check_models(runtime: Runtime) -> list[Finding]:
    try:
        async with runtime.open_models() as models:
            return [
                Finding("ok" if each.ok else "FAIL", each.text)
                for each in await models.check(
                    BuiltinGuide(runtime.indexer.index, contact=runtime.settings.contact.enabled)
                )
            ]
    except ShowroundError as error:
        return [Finding("FAIL", str(error))]


async def check_messages(runtime: Runtime, health: Health | None) -> Finding:
    stores = runtime.stores
    try:
        how = await stores.check()
    except ShowroundError as error:
        return Finding("FAIL", str(error))
    if health and health.store == "failing":
        return Finding("FAIL", "The server cannot store them: its log says why.")
    if health and health.delivery == "failing":
        return Finding("FAIL", f"The server has {health.undelivered:,} undelivered: the console's inbox says why.")
    return Finding("ok" if stores.courier.channels else "note", f"{how[0].upper()}{how[1:]}.")


def check_rates(runtime: Runtime, health: Health | None) -> Finding:
    limits, url = runtime.settings.limits, read_secret(REDIS_VARIABLE)
    try:
        is_down = url is not None and not RateLimiter(url).reaches_redis()
    except ShowroundError as error:
        return Finding("FAIL", str(error))
    if is_down or (health and health.rates == "redis is down"):
        return Finding("FAIL", f"Redis does not answer: start it, or correct {REDIS_VARIABLE}.")
    believes_all = any(network.prefixlen == 0 for network in limits.trusted_proxies)
    if believes_all and limits.address_header.lower() == "x-forwarded-for":
        return Finding("FAIL", "Any visitor can claim any address: list only your proxies in `limits.trusted_proxies`.")
    if runtime.production and not limits.trusted_proxies:
        return Finding("note", "Behind a proxy, all visitors count as one until it is in `limits.trusted_proxies`.")
    return Finding("ok", f"{limits.chat_rate} for each visitor, counted in {'Redis' if url else 'each process'}.")


@dataclass(frozen=True)
class PublicChecks:
    """The checks that use the running server and the published site."""

    runtime: Runtime
    client: httpx2.AsyncClient
    server: str | None

    async def reach(self) -> tuple[Finding, Health | None]:
        if not self.server:
            return Finding("note", "Not checked: set `public_url`, or pass --server."), None
        url = f"{self.server}{PREFIX}/health"
        try:
            health = Health.model_validate_json((await self.client.get(url)).raise_for_status().content)
        except (*FETCH_ERRORS, ValidationError) as error:
            return Finding("FAIL", f"{url} gave no report ({_cause(error)}): check the server and its proxy."), None
        return Finding("ok", f"{self.server} answers."), health

    def index(self, health: Health | None) -> Finding:
        indexer, settings = self.runtime.indexer, self.runtime.settings
        # The search models have a finding of their own.
        if problems := [problem.text for problem in indexer.problems if problem.part != "search"]:
            return Finding("FAIL", problems[0])
        for part in ("site", "sources", "search", "disk") if health else ():
            if (state := getattr(health, part)) != "ok":
                return Finding("FAIL", f'The server reports "{part}": "{state}": its console says why.')
        here = len(indexer.index.site.pages), len(indexer.index.site.items)
        served, read_at = ((health.pages, health.items), health.refreshed) if health else (here, indexer.refreshed_at)
        # Live sources add items, and only the server is sure to have fetched them.
        is_same = served[0] == here[0] if settings.sources.github or settings.sources.leetcode else served == here
        if indexer.folder and not is_same:
            return Finding("FAIL", f"The server has {_size(*served)}, and the folder {_size(*here)}: deploy it again.")
        summary = f"{_size(*served)}, read on {read_at.astimezone(UTC):%Y-%m-%d at %H:%M} UTC"
        interval = timedelta(minutes=settings.crawl.refresh_minutes)
        if indexer.url and interval and datetime.now(UTC) - read_at > 2 * interval:
            cure = "unless the server has just woken, its log says why" if health else "start the server"
            return Finding("FAIL", f"{summary}, so refreshes are being missed: {cure}.")
        if health and health.index != "complete":
            return Finding("note", f"{summary}; part of it is still searched by keyword alone.")
        return Finding("ok", f"{summary}.")

    async def origins(self, *, ask_server: bool) -> Finding:
        runtime = self.runtime
        named = sorted(self._origins.named)
        if "*" in named:
            return Finding("note", "Any site may spend the guide's budget: name yours in `limits.allowed_origins`.")
        if not (runtime.shows_site or runtime.indexer.url or runtime.settings.limits.allowed_origins):
            return Finding("note", "Only pages on the guide's own origin may use it: see `limits.allowed_origins`.")
        for origin in named:
            if ask_server and not await self._accepts(origin):
                return Finding("FAIL", f"The server refuses {origin}: give it these settings, and check its proxy.")
        return Finding("ok", f"{', '.join(named) or 'Pages that this server shows'} may use the guide.")

    async def script_tag(self) -> Finding:
        home = self._home()
        if home is None:
            if self.runtime.shows_site:
                return Finding("ok", "Showround adds it to each page that it serves.")
            return Finding("note", "Not checked: add the site's address to `limits.allowed_origins`.")
        try:
            page = (await self.client.get(home)).raise_for_status()
        except FETCH_ERRORS as error:
            return Finding("FAIL", f"{home} cannot be fetched ({_cause(error)}): check that the site is up.")
        if (origin := origin_of(str(page.url))) not in self._origins:
            return Finding("FAIL", f"{home} redirects to {origin}: add that to `limits.allowed_origins`.")
        return self._tag_in(page)

    def _tag_in(self, page: httpx2.Response) -> Finding:
        guide = self.runtime.settings.public_url or self.server
        line = embed_line(guide or "https://YOUR-SERVER")
        markup = LexborHTMLParser(page.text)
        tag = markup.css_first(f'script[src*="{SCRIPT}"]')
        if tag is None:
            if any(SCRIPT in script.text() for script in markup.css("script")):
                return Finding("note", f"{page.url} adds it by script, which is not run here: look in a browser.")
            return Finding("FAIL", f"{page.url} lacks it: add {line}")
        source = urljoin(str(page.url), tag.attributes["src"]).partition("?")[0]
        if guide and source != guide + SCRIPT:
            return Finding("FAIL", f"{page.url} loads {source}: change that to {line}")
        if page.url.scheme == "https" and source.startswith("http:"):
            return Finding("FAIL", f"Browsers block {source} on an https page: serve the guide over https.")
        return Finding("ok", f"{page.url} has it.")

    @property
    def _origins(self) -> Origins:
        return Origins.of(self.runtime.settings, self.runtime.indexer.url, production=True)

    def _home(self) -> str | None:
        """Where the site is published, if that is not on this server."""
        indexer = self.runtime.indexer
        if indexer.files is None:
            return indexer.url
        elsewhere = (each for each in self.runtime.settings.limits.allowed_origins if each not in ("*", self.server))
        return next((origin + indexer.files.base_path for origin in elsewhere), None)

    async def _accepts(self, origin: str) -> bool:
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        try:
            response = await self.client.options(f"{self.server}{PREFIX}/chat", headers=headers)
        except FETCH_ERRORS:
            return False
        return response.headers.get("access-control-allow-origin") == origin


def _size(pages: int, items: int) -> str:
    return f"{counted(pages, 'page')} with {counted(items, 'item')}"


def _cause(error: Exception) -> str:
    if isinstance(error, httpx2.HTTPStatusError):
        return f"status {error.response.status_code}"
    return "something else answers there" if isinstance(error, ValidationError) else str(error) or "it timed out"


async def _run_checks(runtime: Runtime, server: str | None) -> list[tuple[str, Finding]]:
    """Each finding with its subject."""
    check_proxies()
    async with httpx2.AsyncClient(timeout=TIMEOUT_SECONDS, follow_redirects=True) as client:
        public = PublicChecks(runtime, client, server)
        reached, health = await public.reach()
        seen = [
            ("server", reached),
            ("index", public.index(health)),
            ("origins", await public.origins(ask_server=health is not None)),
            ("script tag", await public.script_tag()),
        ]
    with runtime.stores.database.pooled():
        return [
            *seen,
            ("search", await check_search(runtime)),
            *(("model", finding) for finding in await check_models(runtime)),
            ("messages", await check_messages(runtime, health)),
            ("rates", check_rates(runtime, health)),
        ]

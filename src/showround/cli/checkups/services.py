"""Checks of what the server relies on, made from here with the same settings."""

from showround.cli.checkups.finding import Finding, Health
from showround.config.secrets import read_secret
from showround.errors import ShowroundError
from showround.runtime.core import Runtime
from showround.search.encoders import missing_model
from showround.store.database import StoreError
from showround.store.vectors import has_pgvector
from showround.web.rates import REDIS_VARIABLE, Rates


async def search(runtime: Runtime) -> Finding:
    settings, encoders = runtime.settings.search, runtime.library.index.encoders
    if missing := missing_model(settings, encoders):
        return Finding("FAIL", f"The {missing} is missing: run `showround index` with access to huggingface.co.")
    if settings.vectors == "postgres":
        try:
            if not await runtime.desk.database.run(has_pgvector):
                return Finding("FAIL", "The database lacks pgvector: install it, and run CREATE EXTENSION vector.")
        except StoreError as error:
            return Finding("FAIL", str(error))
    if encoders.embedder is None:
        return Finding("note", "Keywords alone, as configured.")
    return Finding("ok", f"Keywords and {encoders.embedder.name}.")


async def models(runtime: Runtime) -> list[Finding]:
    try:
        async with runtime.speaking() as voice:
            return [Finding("ok" if each.ok else "FAIL", each.text) for each in await voice.check()]
    except ShowroundError as error:
        return [Finding("FAIL", str(error))]


async def messages(runtime: Runtime, health: Health | None) -> Finding:
    desk = runtime.desk
    try:
        how = await desk.check()
    except ShowroundError as error:
        return Finding("FAIL", str(error))
    if health and health.store == "failing":
        return Finding("FAIL", "The server cannot store them: its log says why.")
    if health and health.delivery == "failing":
        return Finding("FAIL", f"The server has {health.undelivered:,} undelivered: the console's inbox says why.")
    return Finding("ok" if desk.courier.channels else "note", f"{how[0].upper()}{how[1:]}.")


def rates(runtime: Runtime, health: Health | None) -> Finding:
    limits, url = runtime.settings.limits, read_secret(REDIS_VARIABLE)
    try:
        is_down = url is not None and not Rates(url).reaches_redis()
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

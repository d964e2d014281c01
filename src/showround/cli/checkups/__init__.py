"""What `showround doctor` looks at. It asks the model for a few tokens, and sends no message."""

import httpx2

from showround.cli.checkups import services
from showround.cli.checkups.finding import Finding
from showround.cli.checkups.public import PublicSide
from showround.config.proxies import check_proxies
from showround.runtime.core import Runtime

# Long enough for a sleeping host to wake.
PATIENCE_SECONDS = 60


async def examine(runtime: Runtime, server: str | None) -> list[tuple[str, Finding]]:
    """Each finding with its subject."""
    check_proxies()
    async with httpx2.AsyncClient(timeout=PATIENCE_SECONDS, follow_redirects=True) as client:
        public = PublicSide(runtime, client, server)
        reached, health = await public.reach()
        seen = [
            ("server", reached),
            ("index", public.index(health)),
            ("origins", await public.origins(ask_server=health is not None)),
            ("script tag", await public.script_tag()),
        ]
    with runtime.desk.database.pooled():
        return [
            *seen,
            ("search", await services.search(runtime)),
            *(("model", finding) for finding in await services.models(runtime)),
            ("messages", await services.messages(runtime, health)),
            ("rates", services.rates(runtime, health)),
        ]

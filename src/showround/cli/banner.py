"""What start-up tells the owner."""

import logging
import sys
from pathlib import Path
from urllib.parse import urlsplit

from showround.cli.terminal import counted, printable
from showround.config.secrets import read_secret
from showround.runtime.core import Runtime
from showround.runtime.library.problems import ago
from showround.web.console import invitation
from showround.web.console.setup import embed_line
from showround.web.rates import REDIS_VARIABLE

logger = logging.getLogger(__name__)


def announce(runtime: Runtime, address: str, config: Path | None, workers: int) -> None:
    mode = "production" if runtime.production else "development"
    site = runtime.library.index.site
    facts = {
        "site": f"{site.name}: {counted(len(site.pages), 'page')}, {counted(len(site.items), 'item')}",
        "read": ago(runtime.library.age) + (", and is being checked again" if runtime.library.is_behind else ""),
        "voice": runtime.voice.description,
        "messages": runtime.desk.description,
        "console": invitation(runtime, urlsplit(address).port or 80),
        "limits": _limits(runtime),
        "config": str(config.absolute()) if config else "no showround.toml, so the defaults",
        "data": str(runtime.data_dir),
        "embed": embed_line(runtime.settings.public_url or address),
    }
    if runtime.production:
        logger.info("Showround is running in %s mode at %s", mode, address, extra={"fields": {"mode": mode, **facts}})
    else:
        table = "".join(f"  {name.title():<9}{value}\n" for name, value in facts.items())
        print(printable(f"Showround is running in {mode} mode at {address}\n\n{table}\nCtrl+C stops it."))
        sys.stdout.flush()
    if workers > 1 and runtime.limited and not read_secret(REDIS_VARIABLE):
        logger.warning("Each worker counts visitors' requests alone: set %s to share the count.", REDIS_VARIABLE)


def _limits(runtime: Runtime) -> str:
    if not runtime.limited:
        return "rates and the token budget are lifted"
    limits = runtime.settings.limits
    budget = f", {limits.daily_tokens:,} tokens a day" if runtime.voice.has_model else ""
    return f"{limits.chat_rate} for each visitor{budget}"

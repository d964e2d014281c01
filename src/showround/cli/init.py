"""`showround init`: write a site's config and fresh secrets, and say what to do next."""

import json
import os
import secrets
import shlex
import tomllib
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import ValidationError

from showround.config import Settings
from showround.config.hosted import NAME, NAME_RULE
from showround.config.load import FILE_NAME, SECRETS_FILE_NAME, describe, load_settings
from showround.config.values import expanded, origin_of
from showround.errors import ShowroundError
from showround.ingest.crawl.scope import check_address
from showround.server import identity
from showround.server.console.setup import embed_line
from showround.server.data_folder import data_folder, is_url

LOCAL_URL = "http://127.0.0.1:8000"
ADMIN_TOKEN, REFRESH_TOKEN = "SHOWROUND_ADMIN_TOKEN", "SHOWROUND_REFRESH_TOKEN"
PRIVATE = 0o600

PROXIES = """
[limits]
# A proxy on this machine, such as Caddy, is believed about who the visitor is.
trusted_proxies = ["127.0.0.1", "::1"]
"""


def set_up(
    site: str, public_url: str | None, timezone: str | None, sites: Path | None, name: str | None, data: Path | None
) -> str:
    """Gives what to print. Bad input is refused before anything is written."""
    source = _source(site, expanded(sites or Path()))
    if sites:
        return _add_site(source, public_url, timezone, expanded(sites), name or _name_for(source), data)
    if name:
        raise ShowroundError("--name names one of many sites: give --sites too, or leave it out.")
    config = _public(public_url) + _site(source, timezone) + PROXIES + _origins(source)
    server = _checked(config).public_url
    written = _write(Path(), config, (ADMIN_TOKEN, REFRESH_TOKEN))
    return _report(written, embed_line(server or LOCAL_URL), "Start it:", "showround serve", is_public=bool(server))


def _source(site: str, destination: Path) -> str:
    if is_url(site) or not (folder := expanded(site)).is_dir():
        return check_address(site)
    if destination.resolve().is_relative_to(folder.resolve()):
        raise ShowroundError(f"The secrets would be written inside {folder}, and published with it: work outside it.")
    return os.path.abspath(folder)  # noqa: PTH100 (a deploy may move a link, so links are kept)


def _add_site(
    source: str, public_url: str | None, timezone: str | None, sites: Path, name: str, data: Path | None
) -> str:
    if not NAME.fullmatch(name):
        raise ShowroundError(f"{name!r} cannot be part of an address: give --name {NAME_RULE}.")
    shared = _public(public_url) + PROXIES
    own = _site(source, timezone) + (f"\n[limits]\n{origins}" if (origins := _origins(source)) else "")
    _checked(own)
    server, is_first = _checked(shared).public_url, not (sites / FILE_NAME).exists()
    if not is_first:
        asked, server = server, load_settings(sites / FILE_NAME).public_url
        if asked not in (None, server):
            raise ShowroundError(f"All these sites share one address: change `public_url` in {sites / FILE_NAME}.")
    kept = (expanded(data) if data else data_folder(str(sites))) / name
    if not (sites / name / FILE_NAME).exists() and identity.has_data(kept.absolute()):
        raise ShowroundError(
            f"The name {name} still has data, in {kept}. For the same site, restore its folder. "
            "For a new one, give another --name, or move that data away."
        )
    written = _write(sites / name, own, (ADMIN_TOKEN, REFRESH_TOKEN), is_hosted=True)
    if is_first:
        written += _write(sites, shared, (ADMIN_TOKEN,))
    step = "Start it:" if is_first else "A running server takes it in by itself. Otherwise:"
    embed = embed_line(f"{server or LOCAL_URL}/{name}")
    return _report(written, embed, step, f"showround host {shlex.quote(str(sites))}", is_public=bool(server))


def _name_for(source: str) -> str:
    if not is_url(source):
        return Path(source).name
    return (urlsplit(origin_of(source)).hostname or "").removeprefix("www.")


def _public(public_url: str | None) -> str:
    comment = "# Where visitors reach this server. Without it, only this machine is served.\n"
    return comment + _setting("public_url", public_url, "https://guide.example.com")


def _site(source: str, timezone: str | None) -> str:
    zone = _setting("timezone", timezone, "Europe/London")
    return f'# For "open now" and "today".\n{zone}\n[site]\n{_setting("source", source)}'


def _origins(source: str) -> str:
    """A site is often reached both with and without www."""
    if not is_url(source):
        return '# Where the site is published, if not on this server.\n# allowed_origins = ["https://example.com"]\n'
    scheme, _, host = origin_of(source).partition("://")
    if not host.startswith("www.") and host.count(".") != 1:
        return ""
    twin = host.removeprefix("www.") if host.startswith("www.") else f"www.{host}"
    return "# Pages at these addresses may use the guide too.\n" + _setting("allowed_origins", [f"{scheme}://{twin}"])


def _setting(key: str, value: object, example: str = "") -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}\n" if value else f'# {key} = "{example}"\n'


def _checked(config: str) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(config))
    except ValidationError as error:
        raise ShowroundError(f"{describe(error.errors()[0])}.") from None
    except tomllib.TOMLDecodeError:
        raise ShowroundError("An option holds a stray character: type it again.") from None


def _write(folder: Path, config: str, tokens: Iterable[str], *, is_hosted: bool = False) -> list[str]:
    """The secrets come first, since a running host takes the site in as soon as its config is there."""
    config_file, secrets_file = folder / FILE_NAME, folder / SECRETS_FILE_NAME
    if os.path.lexists(config_file):
        raise ShowroundError(f"{config_file} exists, and nothing was changed: edit it, or move it away first.")
    folder.mkdir(parents=True, exist_ok=True)
    lines = "".join(f"{name}={secrets.token_hex(24)}\n" for name in tokens)
    try:
        _create(secrets_file, f"# Secrets. Keep this file out of version control.\n{lines}")
        outcome = f"Wrote {secrets_file}, with the console's token."
    except FileExistsError:
        outcome = f"Kept {secrets_file} as it was."
    if is_hosted:
        identity.id_file(folder).write_text(f"{identity.new_id()}\n", "utf-8")
    _create(config_file, config)
    return [f"Wrote {config_file}.", outcome]


def _create(file: Path, text: str) -> None:
    with open(file, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, PRIVATE)) as opened:
        opened.write(text)


def _report(written: list[str], embed: str, step: str, command: str, *, is_public: bool) -> str:
    local = "" if is_public else " It works on this machine alone, until the config has a `public_url`."
    return "\n".join(
        [*written, "", f"Add this line to the site's pages.{local}", f"  {embed}", "", step, f"  {command}"]
    )

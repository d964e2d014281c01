"""The settings of one site among many: what it takes from the host's, and which paths it may not name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from showround.config import Settings
from showround.config.load import FILE_NAME, SECRETS_FILE_NAME, merged, read_file, read_secrets, validated
from showround.config.tables import DATABASE_VARIABLE
from showround.errors import ShowroundError

# It goes into paths, cookies' names and a PostgreSQL schema's name, which is cut at 63 bytes.
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,49}")
NAME_RULE = "up to 50 plain letters, digits, dots and hyphens"
# The data folder and schema of the host itself. No site can have this name.
OWN_NAME = "_host"

# The host's settings are each site's defaults, except those that say whose site it is or where its data goes.
_NOT_INHERITED: dict[str, Any] = {
    "public_url": True,
    "site": True,
    "sources": True,
    "contact": True,
    "store": {"url"},
    "crawl": {"index_dir"},
    "limits": {"allowed_origins"},
}


@dataclass(frozen=True)
class SiteConfig:
    source: str
    settings: Settings
    secrets: Mapping[str, str] = field(repr=False)


def load_site(folder: Path, host: Settings, data: Path) -> SiteConfig:
    """`folder` is the site's, in the host's folder. `data` holds every site's data folder."""
    if not NAME.fullmatch(folder.name):
        raise ShowroundError(f"{folder} cannot be part of an address: rename it, with {NAME_RULE}.")
    file = folder / FILE_NAME
    written, secrets = read_file(file), read_secrets(folder)
    values = merged(host.model_dump(exclude_unset=True, exclude=_NOT_INHERITED), written)
    settings = validated(values, file, written, {})
    if settings.site.source is None:
        raise ShowroundError(f'{file}: `site.source` is missing: under [site], add source = "https://example.com".')
    if settings.store.url or DATABASE_VARIABLE in secrets:
        raise ShowroundError(f"{folder} names a database: hosted sites use the host's, so remove its URL here.")
    for key, path in _paths(settings):
        if _is_anothers(path.resolve(), folder, data.resolve()):
            raise ShowroundError(f"{file}: `{key}` reaches the files of the host or of another site: move {path}.")
    if (index := settings.crawl.index_dir) and not index.resolve().is_relative_to(folder.resolve()):
        raise ShowroundError(f"{file}: `crawl.index_dir` could be another site's too: remove it.")
    fixed = {
        # A page's scripts could read every console on the same origin.
        "show_site": False,
        "public_url": f"{host.public_url}/{folder.name}" if host.public_url else settings.public_url,
        "console": host.console if host.console.host else settings.console,
    }
    return SiteConfig(settings.site.source, settings.model_copy(update=fixed), secrets)


def _paths(settings: Settings) -> Iterator[tuple[str, Path]]:
    if settings.site.source and "://" not in settings.site.source:
        yield "site.source", Path(settings.site.source)
    yield from (("sources.files", path) for path in settings.sources.files)
    if settings.model.template:
        yield "model.template", settings.model.template


def _is_anothers(path: Path, own: Path, data: Path) -> bool:
    """Whether `path` is in, or holds, a site's data, the host's own files or another site's folder."""
    host = own.parent.resolve()
    linked = [each.resolve() for each in host.iterdir() if each.is_symlink() and (each / FILE_NAME).exists()]
    # Of the sites' folders, only those that `path` leads into are looked at, since there may be hundreds.
    entered = [root / path.relative_to(root).parts[0] for root in (host, data) if root in path.parents]
    sites = [*linked, *(each for each in entered if (host / each.name / FILE_NAME).exists())]
    private = {*sites, host / FILE_NAME, host / SECRETS_FILE_NAME, data / OWN_NAME} - {own.resolve()}
    return any(path.is_relative_to(each) or each.is_relative_to(path) for each in private)

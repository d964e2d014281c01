"""The settings of one site among many: what it takes from the host's, and which paths it may not name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from showround.config import Settings
from showround.config.load import FILE_NAME, SECRETS_FILE_NAME, merged, read_file, read_secrets, validated
from showround.config.tables import DATABASE_VARIABLE
from showround.errors import ShowroundError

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
    file = folder / FILE_NAME
    written, secrets = read_file(file), read_secrets(file)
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
    """Whether `path` is in, or holds, the data, the host's own files or another site's folder."""
    host = own.parent.resolve()
    if path.is_relative_to(data) or data.is_relative_to(path):
        return True
    if path.is_relative_to(own.resolve()):
        return False
    others = [file.parent.resolve() for file in host.glob(f"*/{FILE_NAME}") if file.parent.name != own.name]
    private = [host / FILE_NAME, host / SECRETS_FILE_NAME, *others]
    return any(path.is_relative_to(each) or each.is_relative_to(path) for each in private)

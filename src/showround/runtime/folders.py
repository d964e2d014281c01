"""Where a site's config and data are when the owner does not say."""

from pathlib import Path

from showround.config.load import find_config
from showround.config.paths import expanded
from showround.errors import ShowroundError
from showround.runtime.default_folder import OWNER_ONLY, folder_named_for, folder_of


def is_url(site: str) -> bool:
    return site.lower().startswith(("http://", "https://"))


def default_config(site: str) -> Path | None:
    return find_config(Path()) if is_url(site) else find_config(expanded(site), Path())


def data_folder(site: str, chosen: Path | None = None) -> Path:
    folder = expanded(chosen or _default_data_folder(site)).resolve()
    if not is_url(site) and folder.is_relative_to(expanded(site).resolve()):
        raise ShowroundError(
            f"The data folder {folder} lies inside the site, where it could be published: give --data a folder outside."
        )
    return folder


def create(folder: Path) -> None:
    try:
        folder.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
    except OSError as error:
        raise ShowroundError(
            f"Cannot make the data folder {folder} ({error.strerror}): give --data a folder that you can write to."
        ) from None


def _default_data_folder(site: str) -> Path:
    return folder_named_for(site.rstrip("/")) if is_url(site) else folder_of(expanded(site))

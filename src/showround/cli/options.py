"""The arguments and options that several commands share."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from showround.errors import ShowroundError

if TYPE_CHECKING:
    from showround.config import Settings

Site = Annotated[str, Argument(metavar="SITE", help="A folder of HTML pages, or a site's URL.")]
Config = Annotated[
    Path | None,
    Option("--config", metavar="FILE", help="The config file. Default: showround.toml in SITE, or else here."),
]
Data = Annotated[
    Path | None,
    Option("--data", metavar="DIR", envvar="SHOWROUND_DATA", help="Where messages and the saved index are kept."),
]
Model = Annotated[
    str | None, Option("--model", metavar="NAME", help="The language model, or 'none' for the built-in guide alone.")
]
BaseUrl = Annotated[str | None, Option("--base-url", metavar="URL", help="The only OpenAI-compatible endpoint to use.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Page = Annotated[str, Option("--page", metavar="PATH", help="The page that the visitor is on.")]
Production = Annotated[bool, Option("--production", help="Serve the public. A configured public_url does the same.")]


def load_with_secrets(config: Path | None, folder: Path | None = None) -> "Settings":
    """The showround.env beside the config, or else in `folder`, fills in what the environment lacks."""
    from showround.config.load import load_settings, read_secrets

    if folder := config.parent if config else folder:
        os.environ.update({name: value for name, value in read_secrets(folder).items() if not os.environ.get(name)})
    return load_settings(config)


def settings_for(site: str, config: Path | None, model: str | None = None, base_url: str | None = None) -> "Settings":
    from showround.server.data_folder import default_config

    return with_model_flags(load_with_secrets(config or default_config(site)), model, base_url)


def with_model_flags(settings: "Settings", model: str | None, base_url: str | None) -> "Settings":
    try:
        return settings.model_copy(update={"model": settings.model.with_flags(model, base_url)})
    except ValueError:
        raise ShowroundError("--base-url should be a whole address, such as http://127.0.0.1:11434/v1.") from None

"""`showround inbox`: the messages that visitors sent."""

import json
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from showround.cli.options import AsJson, Config, Data, load_with_secrets
from showround.cli.terminal import printable
from showround.errors import ShowroundError

if TYPE_CHECKING:
    from showround.store.messages import Message

SiteOrNone = Annotated[str | None, Argument(metavar="[SITE]", help="The site as it was served, in place of --data.")]


def inbox(site: SiteOrNone = None, config: Config = None, data: Data = None, as_json: AsJson = False) -> None:
    """List the messages that visitors sent, oldest first."""
    received = _read(site, config, data)[::-1]
    if as_json:
        print(json.dumps([message.as_record() for message in received], indent=2))
    else:
        print(printable("\n\n".join(map(_describe, received)) or "No messages yet."))


def _read(site: str | None, config: Path | None, data: Path | None) -> "list[Message]":
    from showround.server.data_folder import data_folder, default_config, open_database
    from showround.store import messages

    settings = load_with_secrets(config or default_config(site or "."))
    url, site = settings.store.database_url, site or (None if data else settings.site.source)
    folder = data_folder(site, data) if site else data
    if not url and folder is None:
        raise ShowroundError("Say whose messages: give the SITE that you serve, or its data folder with --data.")
    if not url and folder and not folder.is_dir():
        raise ShowroundError(f"There is no data folder {folder}: give --data the one that `showround serve` prints.")
    database = open_database(url, folder or Path())
    return database.call(messages.newest_first) if database.exists else []


def _describe(message: "Message") -> str:
    sender = " · ".join(filter(None, (message.name, message.email, message.phone)))
    errors = [f"  ! {delivery.error}" for delivery in message.deliveries if delivery.error]
    # The bar keeps a visitor's text from passing for the heading of another message.
    text = textwrap.indent(message.message, "  | ", lambda _line: True)
    return "\n".join([f"{message.received_at.astimezone():%Y-%m-%d %H:%M}  [{message.state}]  {sender}", text, *errors])

"""`showround new` and `showround build`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from showround.cli.terminal import printable


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[
        Path | None, Option("--from", metavar="FILE", help="Your JSON Resume. Default: a fictional one to edit.")
    ] = None,
) -> None:
    """Start a static portfolio, made from one JSON file."""
    from showround.ingest.folder.files import RESUME
    from showround.starter.folder import create

    pages = create(folder, source)
    quoted = shlex.quote(str(folder))
    lines = [
        f"Wrote {', '.join(pages)} to {folder}.",
        "",
        f"  showround serve {quoted}    see it, with the guide",
        f"  showround build {quoted}    after editing {RESUME}",
    ]
    print(printable("\n".join(lines)))


def build(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder that `showround new` made.")] = Path(),
    force: Annotated[bool, Option("--force", help="Write over pages that were edited by hand.")] = False,
) -> None:
    """Write a portfolio's pages again from its resume.json."""
    from showround.starter.folder import rebuild

    print(printable(f"Wrote {', '.join(rebuild(folder, force=force))} to {folder.resolve()}."))

"""The list of commands, and how any of them ends badly."""

import sys
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from showround.cli.ask import ask
from showround.cli.doctor import doctor
from showround.cli.eval import evaluate
from showround.cli.inbox import inbox
from showround.cli.index import index
from showround.cli.inspect import inspect
from showround.cli.locate import locate
from showround.cli.logs import configure_logs
from showround.cli.serve import demo, serve
from showround.cli.starter import build, new
from showround.cli.terminal import printable
from showround.config.secrets import redact
from showround.errors import ShowroundError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for command in (serve, demo, ask, inspect, locate, index, doctor, inbox, new, build):
    app.command()(command)
app.command("eval")(evaluate)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"showround {version('showround')}")
        raise typer.Exit


@app.callback()
def showround(
    _version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """A guide for any website: it answers from the site's own content and shows the place."""


def run() -> None:
    configure_logs()
    if isinstance(sys.stdout, TextIOWrapper):
        # On Windows, output that is piped has a small character set, and a site may be in any script.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="showround")
    except Exception as error:
        if not (sentence := _for_the_owner(error)):
            raise
        print(printable(redact(sentence)), file=sys.stderr)
        sys.exit(1)


def _for_the_owner(error: Exception) -> str | None:
    """None for a fault of ours, which deserves its traceback."""
    match error:
        case ExceptionGroup():
            return _for_the_owner(error.exceptions[0])
        case ShowroundError():
            return str(error)
        case OSError(filename=str() | Path() as file):
            return f"Cannot use {file} ({error.strerror}): check the path and its permissions."
    return None

"""The commands and their error handling. Each imports what it needs when it runs, so that `--help` is quick."""

import shlex
import sys
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Exit, Option

from showround.cli import gc_paused
from showround.cli.ask import ask
from showround.cli.eval import evaluate
from showround.cli.inbox import inbox
from showround.cli.index import index
from showround.cli.inspect import inspect
from showround.cli.options import (
    AsJson,
    BaseUrl,
    Config,
    Data,
    Model,
    Production,
    Site,
    load_with_secrets,
    settings_for,
    with_model_flags,
)
from showround.cli.terminal import configure_logs, printable
from showround.config.secrets import redact
from showround.errors import ShowroundError

Port = Annotated[int, Option("--port", metavar="N", min=0, max=65535, envvar="PORT", help="0 picks a free port.")]
Host = Annotated[str, Option("--host", metavar="ADDRESS", help="Only production may listen beyond this machine.")]
Workers = Annotated[int, Option("--workers", metavar="N", min=1, help="Processes that answer requests.")]
NoLimits = Annotated[bool, Option("--no-limits", help="Lift rates and the token budget, in development only.")]

Server = Annotated[
    str | None, Option("--server", metavar="URL", help="The running server to check. Default: public_url.")
]

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def init(
    site: Annotated[str, Argument(metavar="SITE", help="The site's address, or its folder of HTML pages.")],
    public_url: Annotated[
        str | None, Option("--public-url", metavar="URL", help="Where visitors will reach this server.")
    ] = None,
    timezone: Annotated[str | None, Option("--timezone", metavar="ZONE", help="Such as Europe/London.")] = None,
    sites: Annotated[
        Path | None, Option("--sites", metavar="DIR", help="Add the site to the folder that `host` serves.")
    ] = None,
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="Its name among those sites. Default: its host name.")
    ] = None,
    data: Annotated[
        Path | None, Option("--data", metavar="DATA", envvar="SHOWROUND_DATA", help="The folder that `host` is given.")
    ] = None,
) -> None:
    """Write a site's config and fresh secrets, here or in a folder of sites."""
    from showround.cli.init import set_up

    print(printable(set_up(site, public_url, timezone, sites, name, data)))


def serve(
    site: Annotated[
        str | None, Argument(metavar="[SITE]", help="A folder of HTML pages, or a URL. Default: site.source.")
    ] = None,
    port: Port = 8000,
    host: Host = "127.0.0.1",
    config: Config = None,
    data: Data = None,
    model: Model = None,
    base_url: BaseUrl = None,
    production: Production = False,
    no_limits: NoLimits = False,
    workers: Workers = 1,
) -> None:
    """Read a site and serve its guide."""
    with gc_paused():
        from showround.cli.launch import launch
        from showround.cli.serve import OneSite
        from showround.server.data_folder import default_config

    config = config or default_config(site or ".")
    settings = settings_for(site or ".", config, model, base_url)
    if not (site := site or settings.site.source):
        raise ShowroundError("Say what to serve: give a folder or a URL, or first run `showround init URL`.")
    plan = OneSite(site, settings, config, data, settings.is_production(production), limits=not no_limits)
    launch(plan, host, port, workers)


def host(
    folder: Annotated[Path, Argument(metavar="DIR", help="Holds NAME/showround.toml for each site.")],
    port: Port = 8000,
    host: Host = "127.0.0.1",
    data: Annotated[
        Path | None,
        Option("--data", metavar="DATA", envvar="SHOWROUND_DATA", help="Each site's data is kept in DATA/NAME."),
    ] = None,
    production: Production = False,
    workers: Workers = 1,
) -> None:
    """Serve the guides of many sites, each under /NAME/_showround/."""
    with gc_paused():
        from showround.cli.launch import launch
        from showround.cli.serve import ManySites
        from showround.config.load import find_config
        from showround.config.values import expanded
        from showround.server.data_folder import data_folder

    folder = expanded(folder)
    settings = load_with_secrets(find_config(folder), folder)
    data = expanded(data) if data else data_folder(str(folder))
    launch(ManySites(folder, settings, data, settings.is_production(production)), host, port, workers)


def demo(
    port: Port = 8000,
    host: Host = "127.0.0.1",
    config: Config = None,
    data: Data = None,
    model: Model = None,
    base_url: BaseUrl = None,
    production: Production = False,
    no_limits: NoLimits = False,
    workers: Workers = 1,
) -> None:
    """Serve a small, fictional portfolio to try the guide on."""
    from showround.config.load import find_config
    from showround.starter import demo_site

    site = demo_site()
    config = config or find_config(site, site.parent)
    serve(str(site), port, host, config, data, model, base_url, production, no_limits, workers)


def doctor(
    site: Site,
    config: Config = None,
    data: Data = None,
    model: Model = None,
    base_url: BaseUrl = None,
    production: Production = False,
    server: Server = None,
) -> None:
    """Check an installation: the model, the mail, the origins, the script tag and the index."""
    from showround.cli.doctor import hosted_site, report
    from showround.server.core import Runtime

    if hosted := hosted_site(site, config, data, production=production):
        with hosted.context():
            settings = with_model_flags(hosted.settings, model, base_url)
            passed = report(
                Runtime(
                    hosted.source, settings, data_dir=hosted.data_dir, production=production, hosting=hosted.hosting
                ),
                server,
            )
    else:
        settings = settings_for(site, config, model, base_url)
        passed = report(Runtime(site, settings, data_dir=data, production=production), server)
    if not passed:
        raise Exit(1)


def locate(
    site: Site,
    max_pages: Annotated[
        int, Option("--max-pages", metavar="N", min=1, help="Of a larger site, open this many, evenly spread.")
    ] = 50,
    config: Config = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Open a site in Chromium, and check that the widget finds each item in the live page."""
    from showround.cli.locate import report

    if not report(site, settings_for(site, config), data, max_pages, as_json=as_json):
        raise Exit(1)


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


for command in (init, serve, host, demo, ask, inspect, locate, index, doctor, inbox, new, build):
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
        if not (sentence := _error_message(error)):
            raise
        print(printable(redact(sentence)), file=sys.stderr)
        sys.exit(1)


def _error_message(error: Exception) -> str | None:
    """None for a bug, whose traceback should be shown."""
    match error:
        case ExceptionGroup():
            return _error_message(error.exceptions[0])
        case ShowroundError():
            return str(error)
        case OSError(filename=str() | Path() as file):
            return f"Cannot use {file} ({error.strerror}): check the path and its permissions."
    return None

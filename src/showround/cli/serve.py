"""`showround serve` and `showround demo`."""

from typing import Annotated

from typer import Option

from showround.cli.options import BaseUrl, Config, Data, Model, Production, Site, settings_for
from showround.cli.process import making_lasting_objects

Port = Annotated[int, Option("--port", metavar="N", min=0, max=65535, envvar="PORT", help="0 picks a free port.")]
Host = Annotated[str, Option("--host", metavar="ADDRESS", help="Only production may listen beyond this machine.")]
Workers = Annotated[int, Option("--workers", metavar="N", min=1, help="Processes that answer requests.")]
NoLimits = Annotated[bool, Option("--no-limits", help="Lift rates and the token budget, in development only.")]


def serve(
    site: Site,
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
    with making_lasting_objects():
        from showround.cli.launch import Launch, launch
        from showround.server.data_folder import default_config

    config = config or default_config(site)
    settings = settings_for(site, config, model, base_url)
    asked = Launch(site, settings, config, data, settings.is_production(production), limits=not no_limits)
    launch(asked, host, port, workers)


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

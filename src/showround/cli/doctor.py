"""`showround doctor`."""

from typing import Annotated

from typer import Exit, Option

from showround.cli.options import BaseUrl, Config, Data, Model, Production, Site, settings_for
from showround.cli.terminal import printable
from showround.config.secrets import redact
from showround.errors import ShowroundError

Server = Annotated[
    str | None, Option("--server", metavar="URL", help="The running server to check. Default: public_url.")
]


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
    import anyio
    from pydantic import TypeAdapter

    from showround.cli.checkups import examine
    from showround.config import values
    from showround.server.core import Runtime

    try:
        server = server and TypeAdapter(values.BaseUrl).validate_python(server)
    except ValueError:
        raise ShowroundError("--server should be a whole address, such as https://guide.example.com.") from None
    settings = settings_for(site, config, model, base_url)
    runtime = Runtime(site, settings, data_dir=data, production=production)
    runtime.load(progress=True)
    findings = anyio.run(examine, runtime, server or settings.public_url)
    for subject, finding in findings:
        print(printable(redact(f"{finding.state:<6}{subject:<12}{finding.text}")))
    if any(finding.state == "FAIL" for _, finding in findings):
        raise Exit(1)

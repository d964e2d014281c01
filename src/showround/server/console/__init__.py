"""The owner's console, at /_showround/admin."""

from starlette.routing import BaseRoute

from showround.server.console import (
    activity,
    guide_settings,
    inbox,
    knowledge,
    mail_settings,
    outline,
    people,
    questions,
    setup,
    summary,
    taught,
)
from showround.server.console.auth import Authenticator, ConsoleHostGuard, realm_of
from showround.server.console.request import ConsoleRequest
from showround.server.core import Runtime

__all__ = ["ConsoleHostGuard", "invitation", "routes"]


def routes(runtime: Runtime) -> list[BaseRoute]:
    realm = realm_of(runtime)
    parts = (
        inbox,
        questions,
        taught,
        activity,
        knowledge,
        outline,
        setup,
        guide_settings,
        mail_settings,
        people,
        summary,
    )
    auth = Authenticator(realm, lambda http: ConsoleRequest(http, realm, runtime))
    return auth.routes([page for part in parts for page in part.PAGES], mail_settings.PUBLIC_PAGES)


def invitation(runtime: Runtime, port: int) -> str:
    """For start-up: a link that signs in, the production address, or why the console is closed."""
    return realm_of(runtime).start_link(port)

"""GET health, for balancers and monitors. It is 200 whenever questions are answered, whatever else is failing."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.runtime.core import Runtime
from showround.web.rates import Rates

BAD_STATES = ("stale", "failing", "redis is down")


def routes(runtime: Runtime, rates: Rates | None) -> list[BaseRoute]:
    async def health(_request: Request) -> Response:
        library = runtime.library
        site = library.index.site
        # Anyone can read this, so it gives states and no causes.
        failing = {problem.part for problem in library.problems}
        report = {
            "pages": len(site.pages),
            "items": len(site.items),
            "index": "complete" if runtime.complete else "partial",
            "refreshed": library.refreshed_at.isoformat(timespec="seconds"),
            "age": round(library.age),
            "site": "stale" if "site" in failing else "ok",
            **{part: "failing" if part in failing else "ok" for part in ("sources", "search", "disk")},
            "rates": rates.state if rates else "off",
            **runtime.desk.health(),
        }
        status = "degraded" if any(state in BAD_STATES for state in report.values()) else "ok"
        return JSONResponse({"status": status, **report}, headers={"Cache-Control": "no-store"})

    return [Route("/health", health)]

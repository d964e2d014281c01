"""GET health, for monitors, and POST refresh, for deploys."""

import secrets

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from showround.config.secrets import read_secret
from showround.server.core import Runtime
from showround.server.rates import RateLimiter

TOKEN_VARIABLE = "SHOWROUND_REFRESH_TOKEN"

BAD_STATES = ("stale", "failing", "redis is down")


def refresh_routes(runtime: Runtime) -> list[BaseRoute]:
    token = read_secret(TOKEN_VARIABLE)

    async def refresh(request: Request) -> Response:
        if token is None:
            raise HTTPException(404, f"The refresh hook is off; set {TOKEN_VARIABLE} to turn it on.")
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(given.strip().encode("latin-1"), token.encode()):
            raise HTTPException(401, "Send the refresh token as a bearer token.", {"WWW-Authenticate": "Bearer"})
        runtime.indexer.request_refresh()
        return JSONResponse({"refresh": "requested"}, 202)

    return [Route("/refresh", refresh, methods=["POST"])]


def health_routes(runtime: Runtime, rates: RateLimiter | None) -> list[BaseRoute]:
    async def health(_request: Request) -> Response:
        indexer = runtime.indexer
        site = indexer.index.site
        # Anyone can read this, so it gives states and no causes.
        failing = {problem.part for problem in indexer.problems}
        report = {
            "pages": len(site.pages),
            "items": len(site.items),
            "index": "complete" if runtime.complete else "partial",
            "refreshed": indexer.refreshed_at.isoformat(timespec="seconds"),
            "age": round(indexer.age),
            "site": "stale" if "site" in failing else "ok",
            **{part: "failing" if part in failing else "ok" for part in ("sources", "search", "disk")},
            "rates": rates.state if rates else "off",
            **runtime.stores.health(),
        }
        status = "degraded" if any(state in BAD_STATES for state in report.values()) else "ok"
        return JSONResponse({"status": status, **report}, headers={"Cache-Control": "no-store"})

    return [Route("/health", health)]

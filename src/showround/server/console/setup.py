"""The embed line, how this server is set up, and the owner's data."""

from starlette.responses import Response

from showround.server.console.visit import Visit


def embed_line(server_url: str) -> str:
    return f'<script src="{server_url}/_showround/widget.js" async></script>'


async def setup(visit: Visit) -> Response:
    return await visit.page("setup", embed=embed_line(visit.server_url), runtime=visit.runtime)


PAGES = (("GET", "/setup", setup),)

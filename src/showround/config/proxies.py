"""Proxy settings from the environment, for both HTTP clients.

There are two because a model's stream costs aiohttp 1.2 ms of CPU and httpx2 5.8 ms, with 300 open on one event loop
(benchmarks/speed/clients.py). All else uses httpx2, since the crawler runs in threads and aiohttp has no blocking API.
"""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2
from socksio import SOCKSError

from showround.errors import ShowroundError

SCHEMES = ("http", "https", "socks5", "socks5h")
SOCKS_PORT = 1080

# httpx2 lets the second through when a SOCKS proxy hangs up or talks nonsense.
REQUEST_ERRORS = (httpx2.HTTPError, SOCKSError)


def proxy_for(url: str) -> str | None:
    """By the rules that httpx2 applies by itself, for clients that do not."""
    address, proxies = urlsplit(url), check_proxies()
    return None if proxy_bypass(address.hostname or "") else proxies.get(address.scheme) or proxies.get("all")


def check_proxies() -> dict[str, str]:
    """Each by the scheme that it is for. Call it before making an httpx2 client, which would crash on a bad one."""
    named = getproxies()
    if named.get("no", "").strip() == "*":
        return {}
    return {scheme: _checked(scheme, named[scheme]) for scheme in ("http", "https", "all") if named.get(scheme)}


def _checked(scheme: str, proxy: str) -> str:
    try:
        address = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
        if address.port is None and address.scheme.startswith("socks"):
            address = address._replace(netloc=f"{address.netloc}:{SOCKS_PORT}")
    except ValueError:
        address = urlsplit("")
    if address.scheme not in SCHEMES or not address.hostname:
        raise ShowroundError(
            f"{scheme.upper()}_PROXY should be an address such as http://host:3128 or socks5://host:1080; "
            "correct it or unset it."
        )
    return address.geturl()

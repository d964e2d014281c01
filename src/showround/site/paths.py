"""When two addresses name the same page."""

import re
from collections.abc import Collection
from functools import lru_cache
from urllib.parse import quote, unquote, urljoin, urlsplit

# Brackets and spaces are escaped, since they would end a Markdown link.
_SAFE_IN_LINKS = "%/:?@!$&'*+,;="
HASH_ROUTE_MARKS = ("/", "!")

# These usually say where a visitor came from, or open a form. On some sites they choose the page.
_TRACKING = re.compile(r"(utm_\w+|\w*clid|mc_\w+|_g[al]|ref|replytocom|share|phpsessid|jsessionid)(=|$)", re.IGNORECASE)


def page_key(path: str) -> str:
    """`/a`, `/a/`, `/a.html` and `/a/index.html` share a key; a query or a hash route makes another."""
    rest, _, fragment = path.partition("#")
    route = fragment.rstrip("/") if fragment.startswith(HASH_ROUTE_MARKS) else ""
    return f"{path_key(rest)}?{rest.partition('?')[2]}#{route}"


def path_key(path: str) -> str:
    """The part of a page's key that comes before its query."""
    name = "/" + unquote(path.partition("#")[0].partition("?")[0]).lstrip("/")
    return name.removesuffix(".html").removesuffix(".htm").removesuffix("/index").rstrip("/")


def tracking_pairs(address: str) -> list[str]:
    """Each `name=value` in its query that may be only for tracking."""
    return list(filter(_TRACKING.match, address.partition("#")[0].partition("?")[2].split("&")))


def without_tracking(address: str, keep: Collection[str] = ()) -> str:
    """`keep` names the parameters that are known to choose a page."""
    rest, mark, fragment = address.partition("#")
    name, _, query = rest.partition("?")
    idle = [pair for pair in tracking_pairs(address) if pair.partition("=")[0] not in keep]
    kept = "&".join(pair for pair in query.split("&") if pair and pair not in idle)
    return name + (f"?{kept}" if kept else "") + mark + fragment


def link_target(path: str, href: str, base: str = "") -> str:
    """A link on the page at `path`, in a form that works from any page. Empty if it would run, or cannot open."""
    address, mark, fragment = href.strip().partition("#")
    if not (address or fragment.strip("!")):
        return ""
    target = _joined(path.partition("#")[0], base, address)
    return target and target + mark + quote(fragment, safe=_SAFE_IN_LINKS)


@lru_cache(maxsize=4096)
def _joined(path: str, base: str, href: str) -> str:
    try:
        address = urljoin(urljoin(path, base) if base else path, href)
        url = urlsplit(address := f"https:{address}" if address.startswith("//") else address)
    except ValueError:
        return ""
    if not url.scheme:
        address = "/" + address.lstrip("/")
    elif not (url.netloc if url.scheme in ("http", "https") else url.scheme in ("mailto", "tel", "sms") and url.path):
        return ""
    return quote(address.replace(" ", "") if url.scheme in ("tel", "sms") else address, safe=_SAFE_IN_LINKS)

"""Between the links in a page, the URLs that are fetched, and the paths that name pages."""

import re
from fnmatch import fnmatchcase
from urllib.parse import quote, unquote, urljoin

import httpx2

from showround.config.tables import SiteSettings
from showround.ingest.extract import ExtractedPage
from showround.site.paths import HASH_ROUTE_MARKS, without_tracking

PAGE_SUFFIXES = {"", "html", "htm", "xhtml", "shtml", "php", "asp", "aspx", "jsp", "cfm", "cgi"}
FILE_SUFFIX = re.compile(r"\.([a-z][a-z0-9]{1,4}|7z)$", re.IGNORECASE)


def origin_of(url: str) -> str:
    """Scheme, host and port in their one spelling, or "" for what is not a web address."""
    try:
        parsed = httpx2.URL(url)
    except (httpx2.InvalidURL, ValueError):
        return ""
    return f"{parsed.scheme}://{parsed.netloc.decode()}" if parsed.scheme in ("http", "https") and parsed.host else ""


def resolve(base: str, href: str, *, keep_route: bool = False) -> str | None:
    """The URL that a link leads to, in its one spelling; None for `mailto:` and the like."""
    try:
        url = httpx2.URL(urljoin(base, href.strip()))
    except (httpx2.InvalidURL, ValueError):
        return None
    origin = origin_of(str(url))
    if not origin:
        return None
    path, _, query = url.raw_path.decode().partition("?")
    kept = "&".join(filter(None, query.split("&")))
    route = str(url).partition("#")[2]
    is_route = keep_route and route.startswith(HASH_ROUTE_MARKS)
    return origin + path + (f"?{kept}" if kept else "") + (f"#{route}" if is_route else "")


def linked_urls(origin: str, page: ExtractedPage, *, keep_route: bool = False) -> list[str]:
    """Everywhere that a page points to, once each."""
    own = url_of(origin, page.path)
    base = resolve(own, page.base or "") or own
    hrefs = dict.fromkeys(filter(None, [page.redirect, page.canonical, *(link.href for link in page.links)]))
    urls = (resolve(base, href, keep_route=keep_route) for href in hrefs if keep_route or not href.startswith("#"))
    return list(dict.fromkeys(filter(None, urls)))


def path_of(url: str) -> str:
    """A page's path: decoded, but for its query and for the two signs that would change its meaning."""
    path, rest = _split("/" + url.split("/", 3)[3])
    return unquote(re.sub("%(3[Ff]|23)", r"%25\1", path)) + rest


def url_of(origin: str, path: str) -> str:
    name, rest = _split(path)
    return origin + re.sub("%25(3[Ff]|23)", r"%\1", quote(name, safe="/+,;=:@!$&'()*")) + rest


def suffix_of(url: str) -> str:
    """`pdf` for "/menu.PDF?v=2"; nothing for "/about" or "/release-1.2"."""
    found = FILE_SUFFIX.search(_split(url)[0])
    return found[1].lower() if found else ""


def _split(address: str) -> tuple[str, str]:
    name = re.split("[?#]", address, maxsplit=1)[0]
    return name, address.removeprefix(name)


def is_included(path: str, settings: SiteSettings) -> bool:
    return (not settings.include or _matches(path, settings.include)) and not _matches(path, settings.exclude)


def _matches(path: str, patterns: tuple[str, ...]) -> bool:
    """The leading slash and `.html` are optional, and a folder's name stands for all that is in it."""
    for pattern in patterns:
        glob = pattern if pattern.startswith("*") else "/" + pattern.removeprefix("./").lstrip("/")
        forms = (glob, f"{glob}.html", f"{glob.rstrip('/')}/*")
        if any(fnmatchcase(spelling, form) for spelling in {path, without_tracking(path)} for form in forms):
            return True
    return False

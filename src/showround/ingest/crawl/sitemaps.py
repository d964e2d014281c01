"""The pages that a site lists in its sitemaps."""

import zlib
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from showround.ingest.addresses import resolve
from showround.ingest.crawl.scope import Scope
from showround.ingest.crawl.visits import Visit, refusal
from showround.ingest.fetch import Fetcher, FetchError, LimitError, UnavailableError

MAX_SITEMAPS = 50

# The sitemap protocol's own limit, unpacked.
MAX_SITEMAP_BYTES = 50 * 1024 * 1024

GZIP_MAGIC = b"\x1f\x8b"


def listed_urls(
    scope: Scope, fetcher: Fetcher, earlier: Mapping[str, Visit], visits: dict[str, Visit]
) -> Iterator[str]:
    """A sitemap that is missing or broken lists nothing. For one that is down, the `earlier` URLs stand in.

    Each that is read is noted in `visits`, since some hosts refuse a missing file as a firewall refuses a real one.
    """
    usual = [f"{scope.origin}{scope.prefix}sitemap.xml", f"{scope.origin}/sitemap.xml"]
    waiting = deque([*scope.robots.sitemaps, *usual])
    seen: set[str] = set()
    while waiting and len(seen) < MAX_SITEMAPS:
        url = scope.own_url(resolve(scope.start, waiting.popleft()))
        if url is None or url in seen:
            continue
        seen.add(url)
        try:
            found = fetcher.follow(url)
            if url in earlier and (why := refusal(found)):
                raise UnavailableError(why)
            is_index, locations = _parse(found.body) if found.status == 200 else (False, [])
        except LimitError:
            raise
        except UnavailableError:
            if url in earlier and (kept := earlier[url].standing_in()):
                visits[url] = kept
            yield from (known for known, visit in earlier.items() if visit.key)
            continue
        except (FetchError, zlib.error, ElementTree.ParseError, ValueError, LookupError):
            continue
        if locations:
            visits[url] = Visit()
        if is_index:
            waiting.extend(locations)
        else:
            yield from filter(None, (scope.own_url(resolve(url, location)) for location in locations))


def _parse(body: bytes) -> tuple[bool, list[str]]:
    if body.startswith(GZIP_MAGIC):
        body = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, MAX_SITEMAP_BYTES)
    body = body.removeprefix(BOM_UTF8).strip()
    if body.startswith(b"http"):
        return False, body.decode().split()
    root = ElementTree.fromstring(body)
    return root.tag.endswith("sitemapindex"), [found.text for found in root.findall("*/{*}loc") if found.text]

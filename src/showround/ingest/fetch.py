"""Requests to a live site: polite, bounded, and to no other origin unless the caller allows it."""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import httpx2

from showround.config.proxies import REQUEST_ERRORS, check_proxies
from showround.config.tables import CrawlSettings
from showround.ingest.addresses import origin_of, resolve
from showround.ingest.document import AGENT as AGENT
from showround.ingest.document import MAX_PAGE_BYTES, says_noindex

REQUEST_SECONDS = 20
ATTEMPTS = 3
FIRST_RETRY_SECONDS = 0.25
MAX_REDIRECTS = 10

# A site that asks for a longer pause is in effect down, and the next refresh is the time to come back.
MAX_PAUSE_SECONDS = 120

ROBOTS_HEADER = "x-robots-tag"
PASSING_STATUSES = {408, 425, 429}
REDIRECT_STATUSES = {301, 302, 303, 307, 308}

Conditions = Mapping[str, Mapping[str, str]]
"""For each URL, the headers that ask for it only if it has changed."""


class FetchError(Exception):
    """Its message is a clause, such as "it answered 503"."""


class UnavailableError(FetchError):
    """A failure that may pass, so what was known of the address is worth keeping."""


class LimitError(UnavailableError):
    """The crawl as a whole has to stop."""


@dataclass(frozen=True)
class Resource:
    url: str
    status: int
    headers: Mapping[str, str]
    """Keyed in lower case."""
    body: bytes = b""

    @property
    def content_type(self) -> str:
        return self.headers.get("content-type", "")

    @property
    def is_html(self) -> bool:
        return "html" in self.content_type.lower()

    @property
    def is_noindex(self) -> bool:
        return says_noindex(self.headers.get(ROBOTS_HEADER, ""))

    @property
    def location(self) -> str | None:
        target = self.headers.get("location")
        return resolve(self.url, target) if target and self.status in REDIRECT_STATUSES else None


class Fetcher:
    """One crawl's connections and allowances. Several threads may use it at once."""

    def __init__(self, settings: CrawlSettings, stop: threading.Event) -> None:
        self.delay = 0.0
        """Seconds between requests."""
        self._settings = settings
        self._stop = stop
        check_proxies()
        self._client = httpx2.Client(headers={"User-Agent": AGENT}, timeout=REQUEST_SECONDS)
        self._deadline = time.monotonic() + settings.max_seconds
        self._bytes = 0
        self._next_start = 0.0
        self._lock = threading.Lock()

    def close(self) -> None:
        self._client.close()

    def get(self, url: str, headers: Mapping[str, str] | None = None, *, only_html: bool = False) -> Resource:
        """One address, tried again while its failure may pass. A redirect is returned, not followed."""
        for attempt in range(1, ATTEMPTS + 1):
            self._wait_for_turn()
            try:
                resource = self._request(url, headers or {}, only_html)
            except httpx2.TimeoutException as error:
                self.check_limits()
                raise UnavailableError("it took too long to answer") from error
            except REQUEST_ERRORS as error:
                reason = str(error).rstrip(".") or type(error).__name__
            else:
                if resource.status < 500 and resource.status not in PASSING_STATUSES:
                    return resource
                reason = f"it answered {resource.status}"
                self._pause_all(retry_after(resource.headers))
            if attempt < ATTEMPTS:
                self._stop.wait(FIRST_RETRY_SECONDS * attempt**2)
        raise UnavailableError(reason)

    def follow(
        self, url: str, may_go: Callable[[str], bool] | None = None, conditions: Conditions | None = None
    ) -> Resource:
        """Follows redirects within the origin, or wherever `may_go` allows."""
        for _ in range(MAX_REDIRECTS):
            resource = self.get(url, (conditions or {}).get(url))
            target = resource.location
            if target is None:
                return resource
            if not (may_go(target) if may_go else origin_of(target) == origin_of(url)):
                raise FetchError(f"it redirects to {target}")
            url = target
        raise FetchError("it redirects in a circle")

    def check_limits(self) -> None:
        if self._stop.is_set():
            raise LimitError("the server is stopping")
        if max(time.monotonic(), self._next_start) >= self._deadline:
            raise LimitError(f"the limit of {self._settings.max_seconds:g} seconds (crawl.max_seconds) was reached")
        if self._bytes > self._settings.max_megabytes * 1_000_000:
            raise LimitError(f"the limit of {self._settings.max_megabytes:g} MB (crawl.max_megabytes) was reached")

    def _request(self, url: str, headers: Mapping[str, str], only_html: bool) -> Resource:
        started = time.monotonic()
        timeout = max(min(REQUEST_SECONDS, self._deadline - started), 0.01)
        too_large = FetchError(f"it is larger than the limit of {MAX_PAGE_BYTES // 1_000_000} MB")
        with self._client.stream("GET", url, headers=headers, timeout=timeout) as response:
            # A line each: joined by a comma, one crawler's name would seem to govern the next header too.
            rules = {ROBOTS_HEADER: "\n".join(response.headers.get_list(ROBOTS_HEADER))}
            head = Resource(url, response.status_code, dict(response.headers) | rules)
            if only_html and not head.is_html:
                return head
            length = head.headers.get("content-length", "")
            if length.isdecimal() and float(length) > MAX_PAGE_BYTES:
                raise too_large
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                with self._lock:
                    self._bytes += len(chunk)
                self.check_limits()
                if len(body) > MAX_PAGE_BYTES:
                    raise too_large
                if time.monotonic() - started > 3 * REQUEST_SECONDS:
                    raise UnavailableError("it took too long to arrive")
        return Resource(url, head.status, head.headers, bytes(body))

    def _wait_for_turn(self) -> None:
        while True:
            self.check_limits()
            with self._lock:
                wait = self._next_start - time.monotonic()
                if wait <= 0:
                    self._next_start = time.monotonic() + self.delay
                    return
            self._stop.wait(wait)

    def _pause_all(self, seconds: float) -> None:
        if seconds > MAX_PAUSE_SECONDS:
            raise LimitError(f"the site asked for a pause of {seconds:.0f} seconds")
        with self._lock:
            self._next_start = max(self._next_start, time.monotonic() + seconds)


def retry_after(headers: Mapping[str, str]) -> float:
    """Retry-After in seconds, whether it is given so or as a date."""
    value = headers.get("retry-after", "").strip()
    if value.isdecimal():
        return float(value)
    try:
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    except ValueError:
        return 0

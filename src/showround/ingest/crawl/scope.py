"""Where a crawl may go: one origin, one sub-path, and what robots.txt allows of those."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from protego import Protego

from showround.config.tables import CrawlSettings
from showround.errors import GoneError, ShowroundError
from showround.ingest.addresses import origin_of, resolve, suffix_of
from showround.ingest.crawl.visits import refusal
from showround.ingest.document import AGENT, KeptOutError, parse_robots_txt
from showround.ingest.fetch import Conditions, Fetcher, FetchError, UnavailableError


@dataclass(frozen=True)
class Scope:
    start: str
    """The first page's URL, after its redirects."""
    prefix: str
    """The sub-path, with a slash at each end."""
    robots: Protego
    obeys_robots: bool
    rules_from: tuple[str, ...] = ()
    """The address of robots.txt, if the site has one."""

    @property
    def origin(self) -> str:
        return origin_of(self.start)

    def contains(self, url: str) -> bool:
        return origin_of(url) == self.origin and f"{urlsplit(url).path}/".startswith(self.prefix)

    def own_url(self, url: str | None) -> str | None:
        """Sites often link to themselves without the www or the https that they redirect to."""
        if url is None or not is_same_site(url, self.start):
            return None
        return self.origin + url.removeprefix(origin_of(url))

    def allows(self, url: str) -> bool:
        return not self.obeys_robots or self.robots.can_fetch(url, AGENT)


def check_address(address: str) -> str:
    url = resolve(address, address)
    if url is None:
        raise ShowroundError(f"{address} is not a web address; write it like https://my-site.example/.")
    if "@" in urlsplit(address).netloc:
        raise ShowroundError("The site's address holds a password; give a public address, or the site's folder.")
    return url


def find_scope(url: str, fetcher: Fetcher, settings: CrawlSettings, conditions: Conditions) -> Scope:
    try:
        first = fetcher.follow(url, may_go=lambda target: is_same_site(url, target), conditions=conditions)
    except UnavailableError as error:
        raise ShowroundError(f"{url} could not be read ({error}); check the address and that the site is up.") from None
    except FetchError as error:
        raise ShowroundError(f"{url} could not be read ({error}); give the address at which the site is.") from None
    if first.status != 304 and not (first.status == 200 and first.is_html):
        problem = f"answered {first.status}" if first.status != 200 else "is not an HTML page"
        kind = GoneError if first.status in (401, 404, 410) else ShowroundError
        cure = (
            "see that the site is up and lets Showround in"
            if conditions
            else "give the address of a public page of the site"
        )
        raise kind(f"{url} {problem}; {cure}.")

    robots_url = f"{origin_of(first.url)}/robots.txt"
    rules = _read_robots(robots_url, fetcher, settings, had_rules=robots_url in conditions)
    read = (robots_url,) if rules else ()
    scope = Scope(first.url, _prefix(url, first.url), parse_robots_txt(rules), settings.obey_robots, read)
    if not scope.allows(first.url):
        raise KeptOutError(
            f"{scope.origin}/robots.txt keeps crawlers out of {url}; allow the agent {AGENT} there, "
            "or set crawl.obey_robots = false if the site is yours."
        )
    if settings.obey_robots:
        fetcher.delay = scope.robots.crawl_delay(AGENT) or 0
    return scope


def is_same_site(given: str, target: str) -> bool:
    """True of the usual redirects at the start: to or from www, and from http to https."""
    old, new = urlsplit(given), urlsplit(target)
    if (old.hostname or "").removeprefix("www.") != (new.hostname or "").removeprefix("www."):
        return False
    return (old.scheme, new.scheme) == ("http", "https") or (old.scheme, old.port) == (new.scheme, new.port)


def _prefix(given: str, final: str) -> str:
    """The owner's own sub-path, so that a root which redirects to /en/ still takes in /de/."""
    prefix = _folder_of(given)
    return prefix if f"{urlsplit(final).path}/".startswith(prefix) else _folder_of(final)


def _folder_of(url: str) -> str:
    path = urlsplit(url).path
    return (path.rpartition("/")[0] if suffix_of(path) else path.rstrip("/")) + "/"


def _read_robots(url: str, fetcher: Fetcher, settings: CrawlSettings, had_rules: bool) -> bytes:
    """As RFC 9309 has it: a missing file allows all, one that is down allows nothing, and it may be on any host.

    The RFC takes a refused file for a missing one. But a firewall does not lift rules that were there last time.
    """
    try:
        found = fetcher.follow(url, may_go=lambda _anywhere: True)
        if had_rules and (why := refusal(found)):
            raise UnavailableError(why)
    except FetchError as error:
        if settings.obey_robots and isinstance(error, UnavailableError):
            raise ShowroundError(f"{url} could not be read ({error}); try again when the site is up.") from None
        return b""
    return found.body if found.status == 200 else b""

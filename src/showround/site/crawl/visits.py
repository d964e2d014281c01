"""What a crawl remembers of each address, so that the next one asks only for what changed."""

import time
from dataclasses import dataclass, replace

from showround.site.fetch import Resource

# Long enough to mend a firewall after a weekend. A page that is refused for longer was probably made private.
STAND_IN_SECONDS = 3 * 24 * 3600
# "Not modified" speaks only for the body, and a server may leave a new X-Robots-Tag header out of that answer.
TRUSTED_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Visit:
    key: str = ""
    """Under which the cache holds what was made of it. Empty for a sitemap, or for what a rendered page loaded."""
    etag: str = ""
    last_modified: str = ""
    kept_until: float | None = None
    """Set while the address cannot be read: the time at which its last good copy is given up."""
    fetched_at: float = 0

    @classmethod
    def of(cls, resource: Resource, key: str) -> "Visit":
        modified = resource.headers.get("last-modified", "")
        # Dates count whole seconds, so one from this very second could hide a second edit.
        is_settled = modified != resource.headers.get("date")
        return cls(key, resource.headers.get("etag", ""), modified if is_settled else "", fetched_at=time.time())

    def confirmed(self) -> "Visit":
        return replace(self, kept_until=None)

    def standing_in(self) -> "Visit | None":
        """What to remember when the address could not be read again. None once that has gone on too long."""
        until = self.kept_until or time.time() + STAND_IN_SECONDS
        return replace(self, kept_until=until) if time.time() < until else None

    @property
    def conditions(self) -> dict[str, str]:
        if time.time() - self.fetched_at > TRUSTED_SECONDS:
            return {}
        headers = {"If-None-Match": self.etag, "If-Modified-Since": self.last_modified}
        return {name: value for name, value in headers.items() if value and value.isascii()}

"""What a crawl remembers of each address, and whether an answer is the page, its removal or a firewall's refusal."""

import string
import time
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborHTMLParser

from showround import languages
from showround.ingest.addresses import origin_of, resolve
from showround.ingest.fetch import Resource
from showround.text.normalize import normalize

# The page, "not modified", and the two ways to say that it is gone.
CONCLUSIVE_STATUSES = {200, 304, 404, 410}

# A challenge is a few sentences and a script.
MAX_CHALLENGE_BYTES = 100_000
MAX_CHALLENGE_WORDS = 150

# Long enough to mend a firewall after a weekend. A page that is refused for longer was probably made private.
STAND_IN_SECONDS = 3 * 24 * 3600
# "Not modified" speaks only for the body, and a server may leave a new X-Robots-Tag header out of that answer.
TRUSTED_SECONDS = 24 * 3600


def refusal(found: Resource) -> str:
    """A clause that says how the page was withheld. Empty for a page, a redirect and a removal."""
    if found.status not in CONCLUSIVE_STATUSES and not found.location:
        return f"it answered {found.status}"
    if found.status == 200 and found.is_html and not found.body.strip():
        return "it answered with an empty page"
    return "it answered with a check for bots" if found.status == 200 and is_challenge(found) else ""


def is_challenge(found: Resource) -> bool:
    if not found.is_html or len(found.body) > MAX_CHALLENGE_BYTES:
        return False
    tree = LexborHTMLParser(found.body.decode(errors="replace"))
    tree.strip_tags(["script", "style"])
    title, words = tree.css_first("title"), tree.text(separator=" ").split()
    if len(words) > MAX_CHALLENGE_WORDS:
        return False
    if not _has_challenge_words(title.text() if title else "", " ".join(words)):
        return False
    # A page of the site that has such words also has the site's menu, of which a firewall knows nothing.
    targets = {resolve(found.url, link.attributes["href"] or "") for link in tree.css("a[href]")} - {found.url}
    return not any(target and origin_of(target) == origin_of(found.url) for target in targets)


def _has_challenge_words(title: str, text: str) -> bool:
    name, said = normalize(title.partition("|")[0]).strip(f"{string.punctuation} "), normalize(text)
    tables = (languages.table(code, "bot_checks") for code in languages.codes("bot_checks"))
    return any(name in table["titles"] or any(phrase in said for phrase in table["phrases"]) for table in tables)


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

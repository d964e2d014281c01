"""Tells an answer that withholds a page, as a firewall's does, from the page itself and from its removal."""

import re

from selectolax.lexbor import LexborHTMLParser

from showround.site.addresses import origin_of, resolve
from showround.site.fetch import Resource

# The page, "not modified", and the two ways to say that it is gone.
CONCLUSIVE_STATUSES = {200, 304, 404, 410}

# A challenge is a few sentences and a script.
MAX_CHALLENGE_BYTES = 100_000
MAX_CHALLENGE_WORDS = 150

CHALLENGE_TITLE = re.compile(
    r"\W*(just a moment|one moment, please|attention required|access denied|security check(point)?|client challenge"
    r"|(bot|human) verification|robot challenge screen|request rejected|ddos-guard|you are being redirected)\W*($|\|)",
    re.IGNORECASE,
)
CHALLENGE_TEXT = re.compile(
    r"checking (your browser|if the site connection is secure)|enable javascript and cookies to continue"
    r"|(verif\w+|sure) (that )?you( are|['’]re) (a human|human|not a (ro)?bot)|your request is being verified"
    r"|pardon our interruption|incapsula incident id|the requested url was rejected",
    re.IGNORECASE,
)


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
    if not (CHALLENGE_TITLE.match(title.text() if title else "") or CHALLENGE_TEXT.search(" ".join(words))):
        return False
    # A page of the site that has such words also has the site's menu, of which a firewall knows nothing.
    targets = {resolve(found.url, link.attributes["href"] or "") for link in tree.css("a[href]")} - {found.url}
    return not any(target and origin_of(target) == origin_of(found.url) for target in targets)

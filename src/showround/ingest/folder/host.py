"""A folder that answers URLs, as its web server would."""

import re
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from protego import Protego

from showround.cache import digest
from showround.config.tables import SiteSettings
from showround.errors import ShowroundError
from showround.ingest.addresses import origin_of, resolve, suffix_of
from showround.ingest.document import AGENT, DISALLOWED, parse_robots_txt
from showround.ingest.extractor import asset_text
from showround.ingest.fetch import Resource
from showround.ingest.folder.files import INDEX_NAMES, Folder, media_type, read_page
from showround.ingest.visible.assets import Assets, Kind

# Browsers give `localhost` names the powers of https, which some apps need. Nothing connects to it.
FOLDER_ORIGIN = "http://folder.localhost"


class FolderHost:
    """Answers URLs from the folder, and remembers what was asked so that a change in any of it is noticed."""

    origin = FOLDER_ORIGIN

    def __init__(self, folder: Folder, *, obeys_robots: bool = True) -> None:
        self.inputs: dict[str, str] = {}
        self.folder = folder
        self.obeys_robots = obeys_robots

    def get(self, url: str) -> Resource:
        name = self.folder.find(unquote(urlsplit(url).path))
        file = self.folder.file(name) if name else self._unserved_file(url)
        try:
            body = read_page(file) if file else None
        except ShowroundError:
            body = None
        self.inputs[url] = "" if body is None else digest(body)
        if body is None:
            return Resource(url, 404, {})
        return Resource(url, 200, {"content-type": media_type(PurePosixPath(name or "")) or ""}, body)

    def may_read(self, url: str) -> bool:
        is_inside = url.startswith(f"{self.origin}/") and f"{urlsplit(url).path}/".startswith(self.folder.base_path)
        return is_inside and self.allows(url)

    def allows(self, url: str) -> bool:
        """A rule for /index.html is meant for the second address of the page at /."""
        return not self.obeys_robots or self._robots.can_fetch(re.sub(r"/index\.html?$", "/", url), AGENT)

    @cached_property
    def _robots(self) -> Protego:
        """One that shuts out the home page is meant for search engines: the owner gave us this very folder to read."""
        home = f"{self.origin}{self.folder.base_path}"
        robots = parse_robots_txt(self.get(f"{home}robots.txt").body)
        return robots if robots.can_fetch(home, AGENT) else parse_robots_txt(b"")

    def own_url(self, url: str) -> str | None:
        """Pages often name their public host in full, so another host's file is ours if the folder has it."""
        own = self.origin + url.removeprefix(origin_of(url))
        return own if url == own or self.get(own).status == 200 else None

    def still_has(self, inputs: dict[str, str]) -> bool:
        for url in inputs:
            self.get(url)
        return all(self.inputs[url] == known for url, known in inputs.items())

    def assets(self, settings: SiteSettings) -> Assets:
        return Assets(lambda kind, address: asset_text(kind, self._asset(kind, address), settings))

    def _asset(self, kind: Kind, address: str) -> Resource:
        url = resolve(self.origin, address) or ""
        # Another host's home page is not ours, though the folder has one too.
        is_named = suffix_of(url) and not urlsplit(url).path.endswith(INDEX_NAMES)
        own = self.own_url(url) if is_named or origin_of(url) == self.origin else None
        if own is None:
            raise ShowroundError("it is not in the folder")
        if kind == "frame" and not self.allows(own):
            raise ShowroundError(DISALLOWED)
        return self.get(own)

    def _unserved_file(self, url: str) -> Path | None:
        """A file that may be read, though it is not served."""
        return None

"""Which of a folder's files are public, and which one an address names. Reading and serving share these rules."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath

from showround.errors import ShowroundError
from showround.ingest.document import MAX_PAGE_BYTES

RESUME = "resume.json"
# In the last line of each built file.
STAMP = f"Written by showround build from {RESUME}"

# The owner may have replaced the pages, or the theme, but hardly all of these.
_BUILT_FILES = ("index.html", "about.html", "cv.html", "style.css", "theme.js", "icon.svg")

HTML = "text/html"

# Stated here because `mimetypes` differs from one system to the next, and knows types that must stay private.
WEB_TYPES = {
    ".html": HTML,
    ".htm": HTML,
    ".xhtml": HTML,
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".map": "application/json",
    ".json": "application/json",
    ".geojson": "application/geo+json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".rss": "application/rss+xml",
    ".atom": "application/atom+xml",
    ".txt": "text/plain",
    ".md": "text/markdown",
    ".ics": "text/calendar",
    ".vcf": "text/vcard",
    ".vtt": "text/vtt",
    ".pdf": "application/pdf",
    ".apng": "image/apng",
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".ico": "image/x-icon",
    ".jfif": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".eot": "application/vnd.ms-fontobject",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".mov": "video/quicktime",
    ".mp4": "video/mp4",
    ".ogv": "video/ogg",
    ".webm": "video/webm",
    ".glb": "model/gltf-binary",
    ".gltf": "model/gltf+json",
}

# Keys and project files hide behind these otherwise harmless endings.
DATA_SUFFIXES = {".json", ".txt", ".xml", ".md"}
PRIVATE_NAME = re.compile(
    r"(package|package-lock|composer|tsconfig|appsettings(\.\w+)?|showround|keys?|tokens?|env|passwords?"
    r"|(.*[-_.])?(secrets?|credentials?|service[-_]?account|(api|private)[-_]?keys?)([-_.].*)?)\.(json|txt|xml)",
    re.IGNORECASE,
)
PRIVATE_CONTENT = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY|^SQLite format 3\x00")
SNIFFED_BYTES = 8192

INDEX_NAMES = ("index.html", "index.htm")

# Their HTML is other people's documentation and tests.
PACKAGE_FOLDERS = {"node_modules", "bower_components", "site-packages", "__MACOSX"}


def is_portfolio_source(file: Path) -> bool:
    """By its own name, or by that of a link to it."""
    named = (each for each in (file, Path(os.path.realpath(file))) if each.name.lower() == RESUME)
    return any(_is_stamped(each.with_name(name)) for each in named for name in _BUILT_FILES)


def _is_stamped(file: Path) -> bool:
    with suppress(OSError):
        return STAMP.encode() in file.read_bytes()
    return False


def media_type(path: PurePath) -> str | None:
    return WEB_TYPES.get(path.suffix.lower())


def has_public_name(relative: PurePath) -> bool:
    is_hidden = any(part.startswith(".") for part in relative.parts)
    return media_type(relative) is not None and not is_hidden and not PRIVATE_NAME.fullmatch(relative.name)


def read_page(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_PAGE_BYTES:
            raise ShowroundError(f"it is larger than the limit of {MAX_PAGE_BYTES // 1_000_000} MB")
        return file.read_bytes()
    except OSError as error:
        raise ShowroundError(f"it could not be read ({error.strerror})") from error


def holds_secret(file: Path) -> bool:
    if file.suffix.lower() not in DATA_SUFFIXES:
        return False
    with file.open("rb") as opened:
        return PRIVATE_CONTENT.search(opened.read(SNIFFED_BYTES)) is not None


@dataclass(frozen=True)
class Folder:
    root: Path
    """With its symbolic links resolved."""
    base_path: str = "/"
    """Where the folder is published, with a slash at each end."""
    private: tuple[Path, ...] = ()
    """Resolved folders of Showround's own, in case the owner put them inside the site."""

    def file(self, name: str) -> Path | None:
        """The public file of exactly this name, which is relative to the root."""
        relative = PurePosixPath(name.lstrip("/"))
        if "\\" in name or not has_public_name(relative):
            return None
        try:
            real = (self.root / relative).resolve()
            return real if self._is_public(real) else None
        except (OSError, ValueError, RuntimeError):  # No such name can exist, or its links run in a circle.
            return None

    def find(self, path: str) -> str | None:
        """The name of the file that answers a decoded URL path: `/about` finds about.html, `/dl/` its index."""
        name = f"{path}/".removeprefix(self.base_path).removesuffix("/").lstrip("/")
        for spelling in dict.fromkeys([name, name.replace("+", " ")]):
            stem = spelling.rstrip("/")
            files = [stem, f"{stem}.html", f"{stem}.htm"]
            indexes = [f"{stem}/{index}".lstrip("/") for index in INDEX_NAMES]
            candidates = [*indexes, *files[1:]] if path.endswith("/") else [*files, *indexes]
            if found := next(filter(self.file, candidates), None):
                return found
        return None

    def path_of(self, name: str) -> str:
        return self.base_path + name

    def page_names(self) -> list[str]:
        """Every HTML file, readable or not, the shallowest first."""
        names = [name for name in self._walk() if media_type(PurePosixPath(name)) == HTML]
        return sorted(names, key=lambda name: (name.count("/"), name not in INDEX_NAMES, name))

    def links_outside(self) -> list[str]:
        """The web files that are refused only because they are symbolic links to somewhere else."""
        links = [name for name in self._walk() if (self.root / name).is_symlink()]
        return sorted(
            name
            for name in links
            if has_public_name(PurePosixPath(name))
            and not Path(os.path.realpath(self.root / name)).is_relative_to(self.root)
        )

    def holds(self, path: Path) -> bool:
        """Whether a change at this path could change the site."""
        if not path.is_relative_to(self.root) or self._is_private(path):
            return False
        return not any(part.startswith(".") or part in PACKAGE_FOLDERS for part in path.relative_to(self.root).parts)

    def _is_public(self, real: Path) -> bool:
        if not real.is_relative_to(self.root) or self._is_private(real) or is_portfolio_source(real):
            return False
        return has_public_name(real.relative_to(self.root)) and real.is_file() and not holds_secret(real)

    def _is_private(self, path: Path) -> bool:
        return any(path.is_relative_to(folder) for folder in self.private)

    def _walk(self) -> Iterator[str]:
        for parent, folders, files in os.walk(self.root):
            folders[:] = [name for name in folders if self.holds(Path(parent, name))]
            prefix = PurePosixPath(*Path(parent).relative_to(self.root).parts)
            yield from (str(prefix / name) for name in files if not name.startswith("."))

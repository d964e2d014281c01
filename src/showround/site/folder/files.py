"""From an address to a file, as static hosts do it, and never outside the folder."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from showround.site.folder.portfolio import is_portfolio_source
from showround.site.folder.public import HTML, has_public_name, holds_secret, media_type

INDEX_NAMES = ("index.html", "index.htm")

# Their HTML is other people's documentation and tests.
PACKAGE_FOLDERS = {"node_modules", "bower_components", "site-packages", "__MACOSX"}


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

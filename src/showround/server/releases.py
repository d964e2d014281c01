"""Recognises a site that is deployed by pointing a link, such as `current`, at one release folder after another."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from time import gmtime, localtime, strftime

CURRENT = "current"
RELEASE_FOLDERS = ("releases", "deploys", "deployments", "builds", "versions")
# Where Capistrano and Deployer list the releases that they have made.
DEPLOY_LOGS = ("revisions.log", ".dep/releases_log")

# A server is started, and makes its data folder, within this long after its release is made.
STARTED_WITHIN_SECONDS = 24 * 3600
MAX_GUESSES = 20_000

# What changes in a release's name from one deploy to the next: a commit, a number, or a colour.
_CHANGING = re.compile(r"[0-9a-f]{7,}|\d+|blue|green")


@dataclass(frozen=True)
class Deploy:
    link: Path
    inside: Path
    """The way from a release's folder to the site."""

    @property
    def site(self) -> Path:
        return self.link / self.inside

    @property
    def release(self) -> Path:
        return self.link.resolve()

    def has_in_its_own_folder(self, name: str) -> bool:
        """Whether the layout alone shows that this neighbour of the release is another release of the same site."""
        releases = self.release.parent
        is_usual = releases.name in RELEASE_FOLDERS and releases.parent == self.link.parent
        return is_usual and (self.link.name == CURRENT or self.is_named_alike(name))

    def is_named_alike(self, name: str) -> bool:
        return look_alike(name, self.release.name)

    def has_other_link_to(self, name: str) -> bool:
        return any(other.release.name == name for other in self.others())

    def others(self) -> list["Deploy"]:
        """The other links to these releases, such as `staging`. One that only remembers the last serves no site."""
        links = (link for link in _links_in(self.link.parent) if not re.match("prev|last|old|rollback", link.name))
        others = (Deploy(link, self.inside) for link in links if link != self.link)
        return [other for other in others if other.release.parent == self.release.parent]

    def possible_names(self, slug: str, started_at: float) -> Iterator[str]:
        """What the folder of an earlier release, which may be gone, could have been called. The likeliest first."""
        with suppress(OSError):
            yield from (entry.name for entry in self.release.parent.iterdir())
        for log in DEPLOY_LOGS:
            with suppress(OSError):
                yield from set(re.findall(r"[\w.-]+", (self.link.parent / log).read_text(errors="replace")))
        if self.inside == Path():
            first, *rest = slug.split("-")
            for marks in islice(product("-.: +@", repeat=len(rest)), MAX_GUESSES):
                yield first + "".join(mark + part for mark, part in zip(marks, rest, strict=True))
        else:
            yield from _counted(self.release.name)
            yield from _timed(self.release.name, int(started_at))


def look_alike(one: str, other: str) -> bool:
    return _CHANGING.sub("0", one) == _CHANGING.sub("0", other)


def deploy_of(site: Path) -> Deploy | None:
    """None for a folder that no link leads to."""
    given, real = _as_typed(site), site.resolve()
    deploys = list(_links_on_the_way(given if given.resolve() == real else real))
    named = next((deploy for deploy in deploys if deploy.link.name == CURRENT), None)
    if named:
        return named
    # A link far above the site, such as /home or /var on some systems, does not tell the site from its release.
    nearby = _current_beside(real)
    if nearby and not any(deploy.release.is_relative_to(nearby.release.parent) for deploy in deploys):
        return nearby
    return deploys[0] if deploys else None


def _as_typed(site: Path) -> Path:
    """The system knows the working folder only with its links resolved; the shell remembers how it was reached."""
    here = Path(os.environ.get("PWD", ""))
    with suppress(OSError):
        if here.is_absolute() and here.samefile(Path()):
            site = here / site
    return Path(os.path.normpath(site.absolute()))


def _links_on_the_way(path: Path) -> Iterator[Deploy]:
    for step in reversed([path, *path.parents]):
        if step.is_symlink():
            link, inside = step.parent.resolve() / step.name, path.relative_to(step)
            yield Deploy(link, inside)
            yield from _links_on_the_way(Path(os.path.normpath(link.parent / link.readlink() / inside)))
            return


def _current_beside(real: Path) -> Deploy | None:
    """A service manager, or `readlink`, gives the release's own path, with no trace of the link."""
    for release in [real, *real.parents]:
        for folder in release.parents[:2]:
            deploy = Deploy(folder / CURRENT, real.relative_to(release))
            with suppress(OSError, RuntimeError):
                if not deploy.link.is_symlink() or deploy.release.parent != release.parent:
                    continue
                is_waiting = deploy.has_in_its_own_folder(release.name) and not deploy.has_other_link_to(release.name)
                if deploy.release == release or is_waiting:
                    return deploy
    return None


def _links_in(folder: Path) -> list[Path]:
    try:
        return [entry for entry in folder.iterdir() if entry.is_symlink() and entry.exists()]
    except OSError:
        return []


def _counted(name: str) -> Iterator[str]:
    """`v1`, `v2` and so on, up to this one."""
    if found := re.fullmatch(r"(.*?)(\d{1,6})(\D*)", name):
        before, digits, after = found.groups()
        width = len(digits) if digits.startswith("0") else 0
        numbers = range(int(digits), -1, -1)
        yield from (f"{before}{number:0{width}}{after}" for number in islice(numbers, MAX_GUESSES))


def _timed(name: str, started_at: int) -> Iterator[str]:
    """The same name with each earlier time, written from the year down in UTC or local time, or as Unix time."""
    digits = sum(map(str.isdecimal, name))
    if digits not in (8, 10, 12, 14):
        return
    pattern = re.sub(r"\d", "{}", name.replace("{", "{{").replace("}", "}}"))
    is_unix = re.search(r"1\d{9}", name) is not None and digits == len(str(started_at))
    clocks = (gmtime, localtime) if localtime(started_at).tm_gmtoff else (gmtime,)
    for moment in range(started_at + 1, started_at - STARTED_WITHIN_SECONDS, -1 if digits == 14 or is_unix else -60):
        if is_unix:
            yield pattern.format(*str(moment))
        else:
            yield from (pattern.format(*strftime("%Y%m%d%H%M%S", clock(moment))) for clock in clocks)

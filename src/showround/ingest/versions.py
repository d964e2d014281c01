"""Manuals that are published in several versions: which version each page is of, and which is current.

A folder named like a version is one only if a folder beside it holds the same pages, which is not so for the years of
a blog, the chapters of a book or the notes on each release.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from showround.ingest.addresses import path_of, resolve, url_of
from showround.ingest.assemble import assemble
from showround.ingest.extract import ExtractedPage
from showround.site.model import Link, Page, Site, Skipped
from showround.site.paths import path_key

# What Docusaurus calls the version that has no folder of its own.
UNNAMED = "current"

# The folder names of documentation tools, which are the same in every language.
_ALIASES = ("stable", UNNAMED, "latest")
_PREVIEWS = ("next", "dev", "devel", "development", "main", "master", "nightly", "unstable", "canary", "beta")
_MANUAL_FOLDERS = ("", "doc", "docs", "documentation", "api", "manual", "reference")
_RELEASE = re.compile(
    r"(?P<mark>v|version[-_]|release[-_])?(?P<number>\d{1,4}(?:\.\d{1,4}){0,3})(?P<series>(?:\.x){1,2})?"
    r"(?P<preview>[-.]?(?:a|b|rc|alpha|beta|dev|pre)\.?\d{0,4})?",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+")

_COMPARED_PAGES = 20
_SHARED_WORDS = 0.4

_Tree = dict[str, ExtractedPage]
"""The pages of one version, by their path below its folder."""


@dataclass(frozen=True)
class Versions:
    by_path: Mapping[str, str] = field(default_factory=dict)
    current: str = ""


def version_folders(path: str) -> Iterator[tuple[str, str, str]]:
    """For each part of a path that is named like a version: the path above it, its name, and the path below it."""
    parts = path_key(path).split("/")
    for place, name in enumerate(parts):
        if name in _ALIASES or name in _PREVIEWS or _RELEASE.fullmatch(name):
            yield "/".join(parts[:place]), name, "/".join(parts[place + 1 :])


def is_plain_number(name: str) -> bool:
    """A year, an id or a page number, unless it stands beside a real version."""
    return name.isdecimal()


def find_versions(pages: Sequence[ExtractedPage], moved: Mapping[str, str]) -> Versions:
    """Where a site has several manuals, the current pages of all take the largest one's name for its version."""
    readable = [page for page in pages if not (page.noindex or page.redirect)]
    folders: dict[str, dict[str, _Tree]] = defaultdict(lambda: defaultdict(dict))
    for page in readable:
        for parent, name, rest in version_folders(page.path):
            folders[parent][name][rest] = page
    manuals = {
        parent: manual
        for parent, trees in folders.items()
        if not all(map(is_plain_number, trees)) and (manual := _manual(parent, trees, readable))
    }
    pointers = list(_pointers(pages, moved)) if manuals else []
    by_path: dict[str, str] = {}
    current = ""
    for parent, manual in sorted(manuals.items(), key=lambda pair: -sum(map(len, pair[1].values()))):
        own_current = _current(manual, pointers)
        current = current or own_current
        for name, tree in manual.items():
            version = current if name == own_current else f"{parent}/{name}" if name == current else name
            paths = (page.path for page in tree.values() if name == own_current or path_key(page.path))
            by_path = dict.fromkeys(paths, version) | by_path
    return Versions(by_path, current)


def _manual(parent: str, named: dict[str, _Tree], pages: Sequence[ExtractedPage]) -> dict[str, _Tree]:
    """The versions in one folder, by name. Empty if what is there only looks like versions."""
    names = sorted((name for name in named if not is_plain_number(name)), key=_release_order)
    pairs = [*pairwise(names), *((name, names[-1]) for name in named if is_plain_number(name))]
    found = {name for pair in pairs if _are_versions(parent, pair, named[pair[0]], named[pair[1]]) for name in pair}
    unnamed = _unnamed_tree(parent, named, pages)
    twins = {name for name in names if _are_versions(parent, (name,), named[name], unnamed)}
    found |= twins
    known = {rest for name in found for rest in named[name]}
    manual = {
        name: tree
        for name, tree in named.items()
        if name in found or (found and name in names and (_is_explicit(name) or known & tree.keys()))
    }
    if twins and UNNAMED not in manual:
        # At the root of a site, the manual's pages stand among others.
        manual[UNNAMED] = {rest: page for rest, page in unnamed.items() if parent or rest in known}
    return manual


def _unnamed_tree(parent: str, named: Mapping[str, _Tree], pages: Sequence[ExtractedPage]) -> _Tree:
    keys = ((f"{path_key(page.path)}/", page) for page in pages)
    below = ((key.removeprefix(parent).strip("/"), page) for key, page in keys if key.startswith(f"{parent}/"))
    return {rest: page for rest, page in below if rest.partition("/")[0] not in named}


def _are_versions(parent: str, names: tuple[str, ...], one: _Tree, other: _Tree) -> bool:
    shared = sorted(one.keys() & other.keys())[:_COMPARED_PAGES]
    is_in_manual = parent.rpartition("/")[2] in _MANUAL_FOLDERS
    is_explicit = any(map(_is_explicit, names))
    if not shared or (shared == [""] and not (is_in_manual and is_explicit)):
        return False
    # Chapters may each have a page called "Exercises", but their first pages have other headings.
    needs_text = not (is_explicit or (is_in_manual and _heading(one.get("")) == _heading(other.get(""))))
    alike = [rest for rest in shared if _are_alike(one[rest], other[rest], needs_text=needs_text)]
    return bool(alike) and 2 * len(alike) >= len([rest for rest in shared if rest or rest in alike])


def _are_alike(one: ExtractedPage, other: ExtractedPage, *, needs_text: bool) -> bool:
    if _heading(one) != _heading(other):
        return False
    if not needs_text:
        return True
    words, other_words = _words(one), _words(other)
    return len(words & other_words) >= _SHARED_WORDS * len(words | other_words)


def _heading(page: ExtractedPage | None) -> list[str]:
    """Without its figures, since it may name the version."""
    title = next((section.title for section in page.sections if section.rank == 1), page.title) if page else ""
    return [word for word in _WORD.findall(title.casefold()) if word not in ("v", "x")]


def _words(page: ExtractedPage) -> set[str]:
    return {word for section in page.sections for item in section.items for word in _WORD.findall(item.text)}


def _is_explicit(name: str) -> bool:
    """Unlike "1.2" or "main", it can hardly be anything but a version."""
    release = _RELEASE.fullmatch(name)
    return bool(release["mark"] or release["series"]) if release else name in _ALIASES


def _release_order(name: str) -> tuple[bool, tuple[float, ...]]:
    """Previews come before all releases, and "2.x" after "2.9"."""
    release = _RELEASE.fullmatch(name)
    if release is None:
        return name in _ALIASES, (float("inf"),) if name in _ALIASES else ()
    series = (float("inf"),) if release["series"] else ()
    return not release["preview"], (*map(int, release["number"].split(".")), *series)


def _pointers(pages: Sequence[ExtractedPage], moved: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The path keys at both ends of each redirect and canonical link."""
    yield from ((path_key(path), path_key(target)) for path, target in moved.items())
    for page in pages:
        href = page.redirect or page.canonical
        if href and (url := resolve(url_of("http://site.invalid", page.path), href)):
            yield path_key(page.path), path_key(path_of(url))


def _current(manual: Mapping[str, _Tree], pointers: Sequence[tuple[str, str]]) -> str:
    if "stable" in manual:
        return "stable"
    names = {path_key(page.path): name for name, tree in manual.items() for page in tree.values()}
    votes = Counter(names[to] for path, to in pointers if to in names and names[to] != names.get(path))
    aliases = [name for name in _ALIASES if name in manual]
    return votes.most_common(1)[0][0] if votes else aliases[0] if aliases else max(manual, key=_release_order)


def assemble_versions(
    pages: Sequence[ExtractedPage], versions: Versions, skipped: Iterable[Skipped], earlier: Site | None
) -> Site:
    """Each version is assembled alone, so that none loses a page or a passage as a repeat of another's."""
    if not versions.current:
        return assemble(pages, skipped, earlier)
    groups: dict[str, list[ExtractedPage]] = defaultdict(list)
    for page in pages:
        groups[versions.by_path.get(page.path, versions.current)].append(page)
    site = assemble(groups.pop(versions.current), skipped)
    labelled = [replace(page, version=versions.by_path.get(page.path, "")) for page in site.pages]
    left_out = list(site.skipped)
    for version, own in sorted(groups.items()):
        part = _assemble_below_home(own)
        labelled += (replace(page, version=version) for page in part.pages if page.path in versions.by_path)
        left_out += part.skipped
    kept: Iterable[Page] = map(earlier.same_page, labelled) if earlier else labelled
    return replace(site, pages=tuple(kept), skipped=tuple(left_out), current_version=versions.current)


def _assemble_below_home(pages: Sequence[ExtractedPage]) -> Site:
    """An empty page stands in for the home page, whose id no other may take."""
    first = min(pages, key=lambda page: (path_key(page.path).count("/"), page.path))
    return assemble([ExtractedPage("/", "", first.lang, (), links=(Link(url_of("", first.path), ""),)), *pages])

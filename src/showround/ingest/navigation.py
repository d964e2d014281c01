"""What a site's links say: where each leads, the menu, the names of the pages, and their distance from home."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

from showround.ingest.extract import ExtractedPage
from showround.ingest.extract.names import without_edge_symbols, without_ornaments
from showround.ingest.extract.wording import is_phrase, occurrences, opening_with
from showround.site.model import Link
from showround.site.paths import HASH_ROUTE_MARKS, link_target, page_key, without_tracking
from showround.text.normalize import fold_in_place

_MAX_LABELS = 3
_MAX_LABEL_WORDS = 6
_MAX_MENU_NAME_WORDS = 3
_MAX_NAME_WORDS = 12
_NO_WORDS = re.compile(r"\d*|https?://.*|\S+\.html\S*")
_NOT_A_PAGE = ("mailto:", "tel:", "javascript:", "data:")
_TITLE_SEPARATOR = re.compile(r"\s(?:[-–—|·•»/]|::)\s+")
_NUMBERED_PAGE = re.compile(
    r"[?&](?:paged?|pg|offset|[\w-]{1,20}[-_]page)=[1-9]|\bpage[/-]?\d+(?:/|\.html?)?(?:$|[?#])"
)


class Links:
    def __init__(self, pages: Sequence[ExtractedPage]) -> None:
        by_key = {page_key(page.path): page.path for page in reversed(pages)}
        self._labels: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._resolve = cache(partial(_resolve, by_key))
        self._targets = {page.path: self._follow(page) for page in pages}
        self._linked_from = Counter(target for targets in self._targets.values() for target in targets)
        self.home = min(self._targets, key=self._distance_from_root)
        self.clicks = self._count_clicks()

    def labels(self, path: str, anchors: Sequence[str] = ("",)) -> tuple[str, ...]:
        counts: Counter[str] = Counter()
        for anchor in anchors:
            counts.update(self._labels.get((path, anchor), ()))
        return tuple(label for label, _ in counts.most_common(_MAX_LABELS))

    def in_menu(self, path: str) -> bool:
        """A menu is the links that most pages have; a third allows for a site in two languages."""
        return path == self.home or (path in self.clicks and self._linked_from[path] >= (len(self.clicks) - 1) / 3)

    def _follow(self, page: ExtractedPage) -> list[str]:
        targets: dict[str, None] = {}
        base = urljoin(page.path, page.base or "") if "//" not in (page.base or "") else page.path
        folder = base.partition("#")[0].rpartition("/")[0] + "/"
        for link in page.links:
            address, _, fragment = link.href.partition("#")
            if fragment.startswith(HASH_ROUTE_MARKS):
                address, fragment = link.href, ""
            target = self._resolve(base if address[:1] in "#?" else folder, address) if address else page.path
            if target is None or not (address or fragment):
                continue
            if label := _label(link.text, page.lang):
                self._labels[target, unquote(fragment)].append(label)
            if target != page.path:
                targets[target] = None
        if page.redirect and (target := self._resolve(folder, page.redirect)):
            targets[target] = None
        return list(targets)

    def _distance_from_root(self, path: str) -> tuple[bool, bool, int, int, str]:
        name = path.rpartition("/")[2]
        is_index = not name or name.startswith(("index.", "home.", "default."))
        return page_key(path) != page_key("/"), not is_index, path.count("/"), -self._linked_from[path], path

    def _count_clicks(self) -> dict[str, int]:
        clicks = {self.home: 0}
        queue = deque(clicks)
        while queue:
            path = queue.popleft()
            for target in self._targets[path]:
                if target not in clicks:
                    clicks[target] = clicks[path] + 1
                    queue.append(target)
        return clicks


def _resolve(by_key: Mapping[str, str], base: str, address: str) -> str | None:
    if address.startswith(_NOT_A_PAGE):
        return None
    try:
        url = urlsplit(address if address.startswith(("https://", "http://")) else urljoin(base, address))
    except ValueError:
        return None
    route = f"#{url.fragment}" if url.fragment else ""
    # Generators write links with the public host or sub-path, neither of which a folder shows.
    paths = [url.path, url.path.replace("+", " ")] if url.path.strip("/") or not url.netloc else []
    if address.startswith("/") and not url.netloc:
        paths.append("/" + url.path.lstrip("/").partition("/")[2])
    queries = (f"?{url.query}", without_tracking(f"?{url.query}"), "") if url.query else ("",)
    keys = (page_key(f"{path}{query}{route}") for path in paths for query in queries)
    return next((by_key[key] for key in keys if key in by_key), None)


def item_links(page: ExtractedPage, links: Iterable[Link]) -> tuple[Link, ...]:
    """Each target once, in a form that works from any page. What a browser would run or cannot open is left out."""
    found: dict[str, Link] = {}
    for link in links:
        if (href := link_target(page.path, link.href, page.base or "")) and not (href in found and found[href].text):
            found[href] = Link(href, link.text)
    return tuple(found.values())


def is_paginated(page: ExtractedPage) -> bool:
    """Whether it is one of several numbered pages, or links to such."""
    return any(
        map(
            _NUMBERED_PAGE.search,
            (page.path, *(link.href for link in page.links if "page" in link.href or "?" in link.href)),
        )
    )


@lru_cache(maxsize=4096)
def _label(text: str, lang: str) -> str:
    """Empty for words such as "Read more", which say nothing of where they lead."""
    label = without_edge_symbols(text)
    name, _, remark = label.rpartition("(")
    label = name.strip() if is_phrase("empty_labels", remark.rstrip(")"), lang) and name else label
    if len(label.split()) > _MAX_LABEL_WORDS or _NO_WORDS.fullmatch(label) or is_phrase("empty_labels", label, lang):
        return ""
    return "" if opening_with("jumps", fold_in_place(label), lang) else label


def site_name(pages: Sequence[ExtractedPage]) -> str:
    """The part of the `title` that most pages share; the home page comes first."""
    home = pages[0]
    parts = Counter(part for page in pages for part in _title_parts(page) if not _names_a_page(part, page.lang))
    own = [part for part in _title_parts(home) if part in parts]
    shared = [part for part, count in parts.most_common(1) if count > max(1, len(pages) / 10)]
    heading = _main_heading(home)
    in_heading = [part for part in own if part.lower() in heading.lower()]
    declared = _TITLE_SEPARATOR.split(home.site_name)[0]
    candidates = (declared, *in_heading, *shared, *own[:1], heading)
    if len(pages) == 1 and not in_heading and 0 < len(heading.split()) <= 3 and not _names_a_page(heading, home.lang):
        return declared or heading
    name = next(filter(None, candidates), "this site")
    suffixes = occurrences("site_suffixes", fold_in_place(name), home.lang)
    end = next((found.start() for found in suffixes if found.end() == len(name)), 0)
    return name[:end].rstrip().removesuffix("'s").removesuffix("’s") or name


def page_name(page: ExtractedPage, menu_labels: Sequence[str], site: str, shared_titles: Counter[str]) -> str:
    """What the menu calls it; else its heading, its own part of the `title`, or its file name."""
    own_parts = [part for part in _title_parts(page) if part != site and shared_titles[part] == 1]
    labels = [
        label for label in menu_labels if label.lower() != site.lower() and not is_phrase("languages", label, page.lang)
    ]
    labels.sort(key=lambda label: not is_phrase("home", label, page.lang))
    for name in (*filter(_is_menu_name, labels[:1]), _main_heading(page), *own_parts):
        if 0 < len(name.split()) <= _MAX_NAME_WORDS:
            return without_ornaments(name)
    return _file_name(page).capitalize() or "Home"


def _file_name(page: ExtractedPage) -> str:
    return re.sub(r"[-_#]+", " ", PurePosixPath(page.path.removesuffix("index.html")).stem).strip()


def title_part_counts(pages: Sequence[ExtractedPage]) -> Counter[str]:
    return Counter(part for page in pages for part in _title_parts(page))


def _is_menu_name(label: str) -> bool:
    """A longer label tells the visitor what to do."""
    return sum(any(map(str.isalnum, word)) for word in label.split()) <= _MAX_MENU_NAME_WORDS


def _names_a_page(part: str, lang: str) -> bool:
    """Pages made from a copy of another often keep its title, which then looks like the name that they share."""
    return is_phrase("home", part, lang) or is_phrase("pages", part, lang)


def _title_parts(page: ExtractedPage) -> list[str]:
    return list(dict.fromkeys(filter(None, _TITLE_SEPARATOR.split(page.title))))


def _main_heading(page: ExtractedPage) -> str:
    """Of several, the one that the file is named after, or else the first."""
    headings = [section.title for section in page.sections if section.rank == 1 and section.title]
    return min(headings, key=lambda title: title.lower() != _file_name(page).lower(), default="")

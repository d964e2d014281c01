"""What a site's links say about its pages: their names, the menu, and their distance from home."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urljoin, urlsplit

from showround.ingest.extract import CutPage
from showround.ingest.extract.ornaments import without_edge_symbols, without_ornaments
from showround.site.model import Link
from showround.site.paths import HASH_ROUTE_MARKS, page_key, without_tracking

_MAX_LABELS = 3
_MAX_LABEL_WORDS = 6
_EMPTY_LABEL = re.compile(
    r"(?i)(?:(?:read|learn|see|view|find out|lire|voir|en savoir) (?:more|all|plus)|(?:click )?here|next|prev(?:ious)?"
    r"|back|up|more|top|(?:skip|back) to .*|weiter|zurück|mehr|suivant|précédent|\d*|https?://.*|\S+\.html\S*|above|below|go)"
)
_NOT_A_PAGE = ("mailto:", "tel:", "javascript:", "data:")

_TITLE_SEPARATOR = re.compile(r"\s+(?:[-–—|·•»/]|::)\s+")
_HOME_WORDS = re.compile(r"(?i)home(?: ?page)?|index|welcome|start(?:seite)?|accueil|inicio|início|document")
# Pages made from a copy of another often keep its title, which then looks like the name that they share.
_PAGE_WORDS = re.compile(r"(?i)(?:about|contact)(?: us| me)?|kontakt|contacto|pricing|services|blog|news|menu|faq")
_HOME_SUFFIX = re.compile(r"(?i)(?:['’]s)? (?:home ?page|web ?site)$")
# A switch between languages says nothing of the page that it leads to.
_LANGUAGE = re.compile(r"(?i)en|de|fr|es|pt|it|nl|pl|english|deutsch|français|español|português|italiano|polski|日本語")
_MAX_NAME_WORDS = 12


class Links:
    def __init__(self, pages: Sequence[CutPage]) -> None:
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

    def _follow(self, page: CutPage) -> list[str]:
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
            if label := _label(link.text):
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
        url = urlsplit(urljoin(base, address))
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


def item_links(page: CutPage, links: Iterable[Link]) -> tuple[Link, ...]:
    """Each target once, in a form that works from any page. What a browser would run or cannot open is left out."""
    found: dict[str, Link] = {}
    for link in links:
        if (href := _absolute(page.path, page.base or "", link.href)) and not (href in found and found[href].text):
            found[href] = Link(href, link.text)
    return tuple(found.values())


@lru_cache(maxsize=4096)
def _absolute(path: str, base: str, href: str) -> str:
    if href.strip() in ("", "#", "#!"):
        return ""
    try:
        address = urljoin(urljoin(path, base) if base else path, href.strip())
        url = urlsplit(address := f"https:{address}" if address.startswith("//") else address)
    except ValueError:
        return ""
    if not url.scheme:
        address = "/" + address.lstrip("/")
    elif not (url.netloc if url.scheme in ("http", "https") else url.scheme in ("mailto", "tel", "sms") and url.path):
        return ""
    return quote(address.replace(" ", "") if url.scheme in ("tel", "sms") else address, safe="%/:?#@!$&'*+,;=")


def _label(text: str) -> str:
    label = without_edge_symbols(text).removesuffix("(current)").strip()
    return "" if len(label.split()) > _MAX_LABEL_WORDS or _EMPTY_LABEL.fullmatch(label) else label


def site_name(pages: Sequence[CutPage]) -> str:
    """The part of the `title` that most pages share; the home page comes first."""
    home = pages[0]
    parts = Counter(part for page in pages for part in _title_parts(page) if not _names_a_page(part))
    own = [part for part in _title_parts(home) if part in parts]
    shared = [part for part, count in parts.most_common(1) if count > max(1, len(pages) / 10)]
    heading = _main_heading(home)
    in_heading = [part for part in own if part.lower() in heading.lower()]
    declared = _TITLE_SEPARATOR.split(home.site_name)[0]
    candidates = (declared, *in_heading, *shared, *own[:1], heading)
    if len(pages) == 1 and not in_heading and 0 < len(heading.split()) <= 3 and not _names_a_page(heading):
        return declared or heading
    return _HOME_SUFFIX.sub("", next(filter(None, candidates), "this site"))


def page_name(page: CutPage, menu_labels: Sequence[str], site: str, shared_titles: Counter[str]) -> str:
    """What the menu calls it; else its heading, its own part of the `title`, or its file name."""
    own_parts = [part for part in _title_parts(page) if part != site and shared_titles[part] == 1]
    labels = [label for label in menu_labels if label.lower() != site.lower() and not _LANGUAGE.fullmatch(label)]
    labels.sort(key=lambda label: not _HOME_WORDS.fullmatch(label))
    for name in (*labels, _main_heading(page), *own_parts):
        if 0 < len(name.split()) <= _MAX_NAME_WORDS:
            return without_ornaments(name)
    stem = PurePosixPath(page.path.removesuffix("index.html")).stem
    return re.sub(r"[-_#]+", " ", stem).strip().capitalize() or "Home"


def title_part_counts(pages: Sequence[CutPage]) -> Counter[str]:
    return Counter(part for page in pages for part in _title_parts(page))


def _names_a_page(part: str) -> bool:
    return bool(_HOME_WORDS.fullmatch(part) or _PAGE_WORDS.fullmatch(part))


def _title_parts(page: CutPage) -> list[str]:
    return list(dict.fromkeys(filter(None, _TITLE_SEPARATOR.split(page.title))))


def _main_heading(page: CutPage) -> str:
    return next((section.title for section in page.sections if section.rank == 1 and section.title), "")

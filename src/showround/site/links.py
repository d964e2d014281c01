"""What a site's links say about its pages: which are in the menu, what they are called, how far they are from home."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from functools import cache, partial
from urllib.parse import unquote, urljoin, urlsplit

from showround.site.cut import CutPage
from showround.site.ornaments import without_edge_symbols
from showround.site.paths import HASH_ROUTE_MARKS, page_key, without_tracking

_MAX_LABELS = 3
_MAX_LABEL_WORDS = 6
_EMPTY_LABEL = re.compile(
    r"(?i)(?:(?:read|learn|see|view|find out|lire|voir|en savoir) (?:more|all|plus)|(?:click )?here|next|prev(?:ious)?"
    r"|back|up|more|top|(?:skip|back) to .*|weiter|zurück|mehr|suivant|précédent|\d*|https?://.*|\S+\.html\S*|above|below|go)"
)
_NOT_A_PAGE = ("mailto:", "tel:", "javascript:", "data:")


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


def _label(text: str) -> str:
    label = without_edge_symbols(text).removesuffix("(current)").strip()
    return "" if len(label.split()) > _MAX_LABEL_WORDS or _EMPTY_LABEL.fullmatch(label) else label

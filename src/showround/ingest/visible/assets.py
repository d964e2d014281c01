"""The style sheets, frames and scripts that pages name: each is loaded and parsed once for a site."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from selectolax.lexbor import LexborHTMLParser

from showround.cache import digest
from showround.errors import ShowroundError
from showround.ingest.document import join_address
from showround.ingest.visible.css import Context, Sheet, parse_sheet
from showround.ingest.visible.media import screens_of
from showround.site.model import Skipped

MAX_BYTES = 3_000_000
MAX_FOR_A_SITE = 1_000
MAX_FOR_A_PAGE = 150
# Pages with much CSS of their own in `style` elements would otherwise fill the memory.
_MAX_PARSED = 400
_MAX_SCRIPTS = 6
_LONGEST_SCRIPT = 100_000
_LIBRARY = re.compile(r"\.min\.js|jquery|bootstrap|vendor|chunk|bundle|/wp-includes/|/_showround/")

Kind = Literal["style sheet", "frame", "script"]

Load = Callable[[Kind, str], str]
"""From a rooted path or a whole URL to the text there. Raises `ShowroundError` with a clause that says why not."""


class Input(NamedTuple):
    """A file that went into a page, or would have if it could have been read."""

    kind: Kind
    address: str
    digest: str


@dataclass(frozen=True)
class _Loaded:
    text: str

    @cached_property
    def digest(self) -> str:
        return digest(self.text) if self.text else ""


class Assets:
    """For one reading of a site. With no `load`, pages have only their own markup."""

    def __init__(self, load: Load = lambda _kind, _address: "") -> None:
        self.skipped: list[Skipped] = []
        self._load = load
        self._loaded: dict[tuple[Kind, str], _Loaded] = {}
        self._parsed: dict[str, Sheet] = {}

    def get(self, kind: Kind, address: str) -> _Loaded:
        if (kind, address) not in self._loaded:
            try:
                text = self._load_within_limits(kind, address)
            except ShowroundError as error:
                text = ""
                self.skipped += [Skipped(address, kind, str(error))] if kind != "script" else []
            self._loaded[kind, address] = _Loaded(text)
        return self._loaded[kind, address]

    @property
    def frames(self) -> list[str]:
        """The addresses of those that were read."""
        return [address for (kind, address), loaded in self._loaded.items() if kind == "frame" and loaded.text]

    def is_unchanged(self, known: Input) -> bool:
        return self.get(known.kind, known.address).digest == known.digest

    def parse(self, css: str) -> Sheet:
        """The dictionary is kept in the order of last use."""
        sheet = self._parsed[css] = self._parsed.pop(css) if css in self._parsed else parse_sheet(css)
        if len(self._parsed) > _MAX_PARSED:
            del self._parsed[next(iter(self._parsed))]
        return sheet

    def _load_within_limits(self, kind: Kind, address: str) -> str:
        if len(self._loaded) >= MAX_FOR_A_SITE:
            raise ShowroundError(f"only the first {MAX_FOR_A_SITE:,} style sheets and frames are read")
        return self._load(kind, address)


@dataclass
class PageAssets:
    """One page's use of them."""

    site: Assets = field(default_factory=Assets)
    inputs: dict[Input, None] = field(default_factory=dict)
    frames: int = 0

    def frame(self, address: str) -> str:
        return self._text("frame", address)

    def scripts_of(self, tree: LexborHTMLParser, address: str) -> Iterator[str]:
        """The text of those that the owner may have written. Libraries and bundles name too much to be evidence."""
        sources = []
        for script in tree.tags("script"):
            if (source := script.attrs.get("src")) and not _LIBRARY.search(source):
                sources.append(join_address(address, source))
            elif "json" not in (script.attrs.get("type") or ""):
                yield script.text()
        texts = (self._text("script", source) for source in sources[-_MAX_SCRIPTS:])
        yield from (text for text in texts if len(text) < _LONGEST_SCRIPT)

    def sheets_of(self, tree: LexborHTMLParser, address: str) -> Iterator[tuple[Sheet, Context]]:
        """In the order of the cascade, each with the conditions of its link or import."""
        unused = {node.mem_id for unrun in tree.tags("noscript") for node in unrun.css("style, link")}
        imported: set[str] = set()
        for node in tree.css("style, link"):
            attributes = node.attributes
            rel = (attributes.get("rel") or "").lower().split()
            # To load a sheet without blocking, a page gives it for print or as a preload, and changes that on load.
            is_deferred = "onload" in attributes and ("stylesheet" in rel or attributes.get("as") == "style")
            context = Context(screens_of("" if is_deferred else attributes.get("media") or ""))
            if node.mem_id in unused or not context.screens or "disabled" in attributes or "alternate" in rel:
                continue
            if node.tag == "style":
                yield from self._with_imports(node.text()[:MAX_BYTES], address, context, imported)
            elif ("stylesheet" in rel or is_deferred) and (href := attributes.get("href")):
                source = join_address(address, href)
                yield from self._with_imports(self._text("style sheet", source), source, context, imported)

    def _with_imports(
        self, css: str, address: str, context: Context, imported: set[str]
    ) -> Iterator[tuple[Sheet, Context]]:
        sheet = self.site.parse(css)
        if sheet.imports:
            # `@layer a, b;` comes before the imports that fill those layers.
            yield Sheet(layers=sheet.layers), context
        for href, own in sheet.imports:
            if own.screens and (source := join_address(address, href)) not in imported:
                imported.add(source)
                yield from self._with_imports(self._text("style sheet", source), source, own.within(context), imported)
        yield sheet, context

    def _text(self, kind: Kind, address: str) -> str:
        if not address or len(self.inputs) >= MAX_FOR_A_PAGE:
            return ""
        loaded = self.site.get(kind, address)
        self.inputs[Input(kind, address, loaded.digest)] = None
        return loaded.text

"""Replies, search results and pages as Markdown that stands alone: each link is absolute, and opens at its place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from showround.guide.actions import Cite, Highlight, Navigate, Offer, Tour
from showround.guide.markdown import code_block, escape, link
from showround.guide.turn import Reply
from showround.ingest.addresses import url_of
from showround.site.model import Item, Page, Section, Site

PART_CHARACTERS = 20_000

_EXCERPT_WORDS = 40
# Enough words to be found only once on a page, and few enough to survive an edit nearby.
_FRAGMENT_WORDS = 8
_TELLING_WORDS = 4
# Code and escaped signs are matched so that they are passed over: they are the site's text, and no link.
_LOCAL_LINK = re.compile(r"(`{3,}+).*?\1|\\.|\]\((?P<target>/[^\s()]*+)\)", re.DOTALL)
_CITATION = re.compile(r"#cite(\d+)$")


@dataclass(frozen=True)
class Writer:
    site: Site
    root: str
    """The address at which the site's paths begin."""

    def reply(self, reply: Reply) -> str:
        """Its text, and then a link to each place that the widget would have shown."""
        cited = [item for action in reply.actions if isinstance(action, Cite) for item in action.items]

        def absolute(found: re.Match[str]) -> str:
            if (target := found["target"]) is None:
                return found[0]
            citation = _CITATION.search(target)
            item = dict(enumerate(cited, 1)).get(int(citation[1])) if citation else None
            return link("", self._address(item) if item else self.root + target).removeprefix("[")

        places = "\n".join(f"- {place}" for place in dict.fromkeys(self._places(reply)))
        return f"{_LOCAL_LINK.sub(absolute, reply.text)}\n\n{places}".strip()

    def results(self, items: Sequence[Item]) -> str:
        return "\n".join(f"- {self._link(item)}{self._for_reading(item)}: {_excerpt(item)}" for item in items)

    def parts(self, page: Page, section: Section | None) -> list[str]:
        """A page or one section of it, cut between items."""
        parts = [f"# {self._place(page, section)}"]
        for block in self._blocks(page.items_under(section) if section else page.items, page):
            if len(parts[-1]) + len(block) > PART_CHARACTERS:
                parts.append(block)
            else:
                parts[-1] += f"\n\n{block}"
        return parts

    def _blocks(self, items: Sequence[Item], page: Page) -> Iterator[str]:
        above: tuple[str, ...] = ()
        for item in items:
            names = tuple(name for name in dict.fromkeys((*item.headings, item.title)) if name not in ("", page.title))
            new = (depth for depth in range(len(names)) if names[: depth + 1] != above[: depth + 1])
            headings = [f"{'#' * min(depth + 2, 6)} {_line(names[depth])}" for depth in new]
            prose = escape(item.text.removesuffix(item.code).strip()).replace("\n", "  \n")
            links = " · ".join(link(each.text or each.href, self._absolute(each.href)) for each in item.links)
            yield "\n\n".join(filter(None, [*headings, prose, item.code and code_block(item.code), links]))
            above = names

    def _places(self, reply: Reply) -> Iterator[str]:
        items, moves = list(reply.sources), []
        for action in reply.actions:
            match action:
                case Highlight(shown) | Offer(shown) | Tour(shown):
                    items += shown
                case Navigate():
                    moves.append(action)
        yield from map(self._link, items) if items else (self._place(move.page, move.section) for move in moves)

    def _link(self, item: Item) -> str:
        page = self.site.page(item.page)
        name, address = _names(page.title if page else item.source, item.title), self._address(item)
        return link(name or address, address) if urlsplit(address).scheme in ("http", "https") else escape(name)

    def _place(self, page: Page, section: Section | None) -> str:
        title = section.title if section else ""
        return link(_names(page.title, title), self._at(page.path, _anchor(section), title))

    def _for_reading(self, item: Item) -> str:
        return f" (section {escape(item.section)})" if item.section else ""

    def _address(self, item: Item) -> str:
        if item.page is None:
            return self._absolute(item.source_url)
        if anchor := _anchor(item):
            return self._at(item.page, anchor, "")
        # A browser that does not find the words goes to the section.
        return self._at(item.page, _anchor(self.site.section(item.section)), _opening(item))

    def _at(self, path: str, anchor: str, words: str) -> str:
        """A hash route takes up the fragment, and leaves no room for an element's id."""
        directive = f":~:text={quote(words, safe='').replace('-', '%2D')}" if words else ""
        fragment = quote(anchor, safe="") + directive
        return url_of(self.root, path) + (directive if "#" in path else fragment and f"#{fragment}")

    def _absolute(self, href: str) -> str:
        return self.root + href if href.startswith("/") else href


def _anchor(place: Item | Section | None) -> str:
    return (place and place.locator and place.locator.element_id) or ""


def _opening(item: Item) -> str:
    """Words that stand together on the page. The text of a row or an image is put together from several places."""
    lines = [] if item.kind in ("row", "image") else item.text.splitlines()
    telling = (line for line in lines if len(line.split()) >= _TELLING_WORDS)
    return " ".join(next(telling, item.title or "".join(lines[:1])).split()[:_FRAGMENT_WORDS])


def _excerpt(item: Item) -> str:
    words = item.text.split()
    return _line(" ".join(words[:_EXCERPT_WORDS])) + "…" * (len(words) > _EXCERPT_WORDS)


def _names(*names: str) -> str:
    return " › ".join(dict.fromkeys(" ".join(name.split()) for name in names if name))


def _line(text: str) -> str:
    return escape(" ".join(text.split()))

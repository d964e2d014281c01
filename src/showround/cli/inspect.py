"""`showround inspect`: the pages, items, links and collections that the guide knows, or the prompt made of them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Option

from showround.cli.options import BaseUrl, Config, Data, Model, Site, settings_for
from showround.cli.terminal import counted, printable
from showround.site import model as parts

if TYPE_CHECKING:
    from showround.guide.turn import Turn
    from showround.server.core import Runtime

EXCERPT_CHARACTERS = 80


def inspect(
    site: Site,
    page: Annotated[str | None, Option("--page", metavar="PATH", help="This page alone, in full.")] = None,
    prompt: Annotated[bool, Option("--prompt", help="Print what a model would be sent instead.")] = False,
    question: Annotated[str, Option("--question", metavar="TEXT", help="The question for --prompt.")] = "Who is this?",
    config: Config = None,
    data: Data = None,
    model: Model = None,
    base_url: BaseUrl = None,
) -> None:
    """Show what the guide knows of a site, and what it skipped."""
    import anyio

    from showround.cli.reading import age_line, fill_vectors, read_site, turn_on

    runtime = read_site(site, settings_for(site, config, model, base_url), data)
    turn = turn_on(runtime, page or "/", question)
    if prompt:
        fill_vectors(runtime)
        print(printable(anyio.run(_prompt, runtime, turn)))
    else:
        known = runtime.indexer.index.site
        for line in _outline(known, known.page(page), age_line(runtime)):
            print(printable(line))


async def _prompt(runtime: "Runtime", turn: "Turn") -> str:
    async with runtime.open_models() as models:
        return await models.prompt(runtime.builtin(), turn)


def _outline(site: parts.Site, only: parts.Page | None, age: str) -> Iterator[str]:
    for page in (only,) if only else site.pages:
        yield f"{page.path}  {page.title}  ({_size(page.items)})"
        depths: dict[str | None, int] = {}
        for section in page.sections:
            depth = depths[section.id] = depths.get(section.parent, 0) + 1
            yield f"{'  ' * depth}{section.title or '(no heading)'}  [{section.id}]"
            yield from (_item(item, depth + 1, whole=only is not None) for item in section.items)
        yield from (_collection(each, whole=only is not None) for each in page.collections)
        yield ""
    if site.knowledge and not only:
        yield f"Beside the pages  ({_size(site.knowledge)})"
        yield from (f"{_item(item, 1, whole=False)}  ({item.source})" for item in site.knowledge)
        yield ""
    if skipped := [each for each in site.skipped if not only or each.page == only.path]:
        yield "Skipped"
        yield from _skipped(skipped)
        yield ""
    yield age
    sections = sum(len(page.sections) for page in site.pages)
    yield f"{site.name}: {counted(len(site.pages), 'page')}, {counted(sections, 'section')}, {_size(site.items)}"


def _skipped(skipped: list[parts.Skipped]) -> Iterator[str]:
    """A menu that is left out of 500 pages takes one entry."""
    pages: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for each in skipped:
        pages[each.why, each.what][each.page] = None
    for (why, what), paths in sorted(pages.items()):
        yield f"  {why}: {what}"
        yield f"      {'  '.join(paths)}"


def _item(item: parts.Item, depth: int, *, whole: bool) -> str:
    indent, lines = "  " * depth, item.content.splitlines()
    if whole:
        lines += (f"link: {link.text} <{link.href}>" if link.text else f"link: <{link.href}>" for link in item.links)
        lines += (f"mark: {mark.kind.replace('_', ' ')} {mark.subject}".rstrip() for mark in item.marks)
        return "\n".join([f"{indent}- {item.id}", *(f"{indent}    {line}" for line in lines)])
    counts = [counted(len(found), name) for name, found in (("link", item.links), ("mark", item.marks)) if found]
    return f"{indent}- {item.id}  {_excerpt(' / '.join(lines))}" + (f"  ({', '.join(counts)})" if counts else "")


def _collection(collection: parts.Collection, *, whole: bool) -> str:
    names = " | ".join(member.title for member in collection.items)
    size = counted(len(collection.items), "member") + ("" if collection.is_whole else ", perhaps not all")
    return f"  Collection: {collection.title}  ({size})  {names if whole else _excerpt(names)}"


def _excerpt(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= EXCERPT_CHARACTERS else f"{text[:EXCERPT_CHARACTERS]}…"


def _size(items: tuple[parts.Item, ...]) -> str:
    from showround.llm.budget import estimate_tokens

    return f"{counted(len(items), 'item')}, about {sum(estimate_tokens(item.content) for item in items):,} tokens"

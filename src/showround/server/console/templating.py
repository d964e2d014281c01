"""The templates of the console's pages and mail, with their filters."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from urllib.parse import quote

from showround.contact.mail import one_line
from showround.store.tables import storable

if TYPE_CHECKING:
    from jinja2 import Environment
    from jinja2.runtime import Context
    from markdown_it import MarkdownIt

_MAX_PATH_SHOWN = 80


def render(template: str, values: Mapping[str, object]) -> str:
    return storable(_environment().get_template(template).render(values))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})


# Replies quote the site, so an export meets the same ones again and again.
@lru_cache(maxsize=2048)
def without_markup(markdown: str) -> str:
    """A reply as the visitor read it."""
    blocks = [
        "".join("\n" if part.type.endswith("break") else part.content for part in block.children or [block])
        for block in _markdown().parse(markdown)
    ]
    return "\n".join(block.rstrip("\n") for block in blocks if block)


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _when(context: "Context", moment: datetime) -> str:
    local = moment.astimezone(context["settings"].zone)
    return f"{'Today' if local.date() == context['now'].date() else _day(local)}, {local:%H:%M}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _page_name(path: str) -> str:
    return "the home page" if path == "/" else path[:_MAX_PATH_SHOWN]


def _mailto(address: str) -> str:
    """Quoted, so that an address cannot add recipients or a body of its own."""
    return f"mailto:{quote(address, safe='@')}"


def _tel(number: str) -> str:
    return "tel:" + "".join(sign for sign in number if sign in "+0123456789")


@cache
def _environment() -> "Environment":
    """Jinja is imported on first use, so that a start does not wait for it."""
    from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape

    environment = Environment(
        loader=PackageLoader("showround.server.console"),
        autoescape=select_autoescape(disabled_extensions=["txt"], default=True),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "day": _day,
        "when": pass_context(_when),
        "counted": _counted,
        "page_name": _page_name,
        "mailto": _mailto,
        "tel": _tel,
        "plain": without_markup,
        "one_line": one_line,
    }
    return environment

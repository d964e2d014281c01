"""Makes facts of data of any shape: a record is one fact, and its keys label the lines."""

import html
import re
from collections.abc import Iterator

from showround.config.tables import SiteSettings
from showround.ingest.document import Document
from showround.ingest.extract import extract_page
from showround.ingest.sources.parsing import Data
from showround.ingest.sources.source import Fact, source_words, wording

# A closing tag or a line break: "List<String>" and "<ada@cafe.example>" are text.
MARKUP = re.compile(r"</[a-z][a-z0-9]{0,9}>|<(?:br|p|hr|img)\b[^<>@]*>", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{2,8};")

# Pictures and the file's own plumbing say nothing to a visitor.
PICTURE = re.compile(r"data:\S+|\S+\.(avif|gif|ico|jpe?g|png|svg|webp)(\?\S*)?", re.IGNORECASE)
PLUMBING_PREFIXES = ("$", "@", "_", "//")

# Longer entries of a list get a line each.
MAX_LISTED_WORDS = 6


def facts_of(data: Data, title: str = "", headings: tuple[str, ...] = ()) -> Iterator[Fact]:
    """The top level is a set of topics, so each of its keys is a fact of its own."""
    if not isinstance(data, dict):
        yield from _facts(data, title, headings)
        return
    for key, value in _entries(data):
        yield from _facts(value, label_of(key), headings)


def label_of(key: str) -> str:
    """`opening_hours` and `openingHours` read "Opening hours"; a key that is already words stays as it is."""
    if " " in key or not re.match("[a-z]", key):
        return key.replace("_", " ")
    words = re.sub(r"(?<=[a-z]{2})[A-Z](?=[a-z])", lambda capital: f" {capital[0].lower()}", key).replace("_", " ")
    return words[0].upper() + words[1:]


def _facts(data: Data, title: str, headings: tuple[str, ...], *, in_list: bool = False) -> Iterator[Fact]:
    if isinstance(data, dict):
        yield from _record(data, title, headings, in_list)
        return
    entries = data if isinstance(data, list) else [data]
    if lines := _lines("", [entry for entry in entries if _is_plain(entry)]):
        yield Fact(title, "\n".join(lines), headings=headings)
    for entry in entries:
        if not _is_plain(entry):
            yield from _facts(entry, title, headings, in_list=True)


def _record(record: dict[str, Data], title: str, headings: tuple[str, ...], in_list: bool) -> Iterator[Fact]:
    entries = dict(_entries(record))
    names = (
        key for wanted in source_words("names") for key, value in entries.items() if key.lower() == wanted and value
    )
    name_key = next((key for key in names if isinstance(entries[key], str)), None)
    if name_key:
        title, headings = text_of(entries.pop(name_key)), _under(headings, title)
    # The small parts of one thing stay with it; the parts of a whole topic are things of their own.
    keeps_parts = in_list or name_key is not None
    lines: list[str] = []
    nested: list[Fact] = []
    for key, value in entries.items():
        label = "" if key.lower() in source_words("bodies") else label_of(key)
        if _is_flat(value):
            lines += _lines(label, value)
        elif keeps_parts and isinstance(value, dict) and all(map(_is_flat, value.values())):
            for inner_key, inner in _entries(value):
                lines += _lines(f"{label_of(key)}, {label_of(inner_key)}", inner)
        else:
            nested += _facts(value, label_of(key), _under(headings, title))
    if lines or (name_key and not nested):
        yield Fact(title, "\n".join(lines), headings=headings)
    yield from nested


def _lines(label: str, value: Data) -> list[str]:
    texts = [text for entry in (value if isinstance(value, list) else [value]) if (text := text_of(entry))]
    if texts and all(len(text.split()) <= MAX_LISTED_WORDS for text in texts):
        texts = [", ".join(texts)]
    return [f"{label}: {text}" if label else text for text in texts]


def text_of(value: Data) -> str:
    """Shops and content systems export their texts as HTML, which is read as a page is."""
    if isinstance(value, bool):
        return wording("yes" if value else "no")
    text = str(value).strip()
    if MARKUP.search(text):
        page = extract_page(Document("/index.html", f"<main>{text}</main>"), SiteSettings())
        parts = ((part.title, *(f"{item.title}\n{item.text}".strip() for item in part.items)) for part in page.sections)
        return "\n".join(line for lines in parts for line in lines if line)
    return "" if PICTURE.fullmatch(text) else ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _entries(mapping: dict[str, Data]) -> Iterator[tuple[str, Data]]:
    return ((key.strip(), value) for key, value in mapping.items() if not key.startswith(PLUMBING_PREFIXES))


def _under(headings: tuple[str, ...], title: str) -> tuple[str, ...]:
    return (*headings, title) if title else headings


def _is_plain(value: Data) -> bool:
    return isinstance(value, str | bool)


def _is_flat(value: Data) -> bool:
    return _is_plain(value) or (isinstance(value, list) and all(map(_is_plain, value)))

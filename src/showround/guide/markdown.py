"""Put text from a site or a visitor into a Markdown reply so that it stays text."""

import re
from urllib.parse import quote

# Escaping no more than can start markup keeps replies readable in clients that show them raw.
_INLINE_MARKS = re.compile(r"[\\`*\[\]<]|~(?=~)|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")
_LINE_MARKS = re.compile(r"^(\s*)(#|>|[-+=](?=[\s=-]|$)|\|)", re.MULTILINE)
_LIST_NUMBERS = re.compile(r"^(\s*\d+)([.)])(?=\s)", re.MULTILINE)


def escape(text: str) -> str:
    text = _INLINE_MARKS.sub(r"\\\g<0>", text)
    return _LIST_NUMBERS.sub(r"\1\\\2", _LINE_MARKS.sub(r"\1\\\2", text))


def blockquote(text: str) -> str:
    return "\n".join(f"> {escape(line)}" for line in text.splitlines())


def code_block(code: str) -> str:
    longest_run = max((len(run) for run in re.findall("`+", code)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}\n{code}\n{fence}"


def link(words: str, href: str) -> str:
    return f"[{escape(words)}]({quote(href, safe='/:@?#&=%+,;~!$')})"

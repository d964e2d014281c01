"""Write the commands' help and the table of settings into the docs. With --check, only fail if either is stale."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from typer.main import get_group
from typer.testing import CliRunner

from showround.cli.commands import app
from showround.config import Settings
from showround.config.load import tables_in

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- Written by scripts/reference.py from here on. -->\n"
HELP_WIDTH = 110


def commands() -> Iterator[str]:
    for name in get_group(app).commands:
        result = CliRunner().invoke(app, [name, "--help"], prog_name="showround", terminal_width=HELP_WIDTH)
        yield f"\n## {name}\n\n```text\n{result.output}```\n"


def settings(table: type[BaseModel] = Settings, key: str = "") -> Iterator[str]:
    yield f"\n### {f'`[{key}]`' if key else 'Above the first table'}\n\n| Key | Default | Meaning |\n|---|---|---|\n"
    inner_tables = {}
    for name, field in table.model_fields.items():
        inner = next(tables_in(field.annotation), None)
        # A list of endpoints has the keys of the table that holds it.
        if inner and not issubclass(table, inner):
            inner_tables[f"{key}.{name}".lstrip(".")] = inner
        else:
            yield f"| `{name}` | {_default(field)} | {_meaning(name, field)} |\n"
    for inner_key, inner in inner_tables.items():
        yield from settings(inner, inner_key)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.get_default(call_default_factory=True)
    return "unset" if value is None else f"`{json.dumps(value, ensure_ascii=False)}`"


def _meaning(name: str, field: FieldInfo) -> str:
    if not field.description:
        sys.exit(f"The setting `{name}` has no docstring: add one sentence below it.")
    text = " ".join(field.description.split()) + _choices(field.annotation)
    # Outside code spans, Markdown would take these for a tag, emphasis or the end of the cell.
    return re.sub(r"(`[^`]*`)|[<*|]", lambda found: found[1] or f"\\{found[0]}", text)


def _choices(annotation: object) -> str:
    if get_origin(annotation) is Literal:
        return f" One of {', '.join(f'`{choice}`' for choice in get_args(annotation))}."
    return "".join(map(_choices, get_args(annotation)))


def main() -> None:
    for name, parts in {"commands.md": commands(), "configuration.md": settings()}.items():
        page = DOCS / name
        written = page.read_text(encoding="utf-8")
        fresh = written.partition(MARK)[0] + MARK + "".join(parts)
        if "--check" not in sys.argv:
            page.write_text(fresh, encoding="utf-8")
        elif fresh != written:
            sys.exit(f"docs/{name} is stale: run `python scripts/reference.py`.")


if __name__ == "__main__":
    main()

"""Every language file is complete, and the source holds no other language's words."""

import ast
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import showround
from showround import languages

PACKAGE = Path(showround.__file__).parent
SPOKEN = languages.codes("replies")
TABLES = list(tomllib.loads((PACKAGE / "languages/en.toml").read_text("utf-8")))
# Labels that programs write in English alone.
ENGLISH_ONLY = {"bot_checks", "source_labels"}
# Their keys are each language's own, or may be left out.
OPEN = {"food", "search.spellings", "taught.same", "evals.absent", "drafts.parts"}


def keys(table, path):
    for key, value in table.items() if path not in OPEN else ():
        yield f"{path}.{key}"
        if isinstance(value, dict) and not path.startswith("values"):
            yield from keys(value, f"{path}.{key}")


@pytest.mark.parametrize("lang", SPOKEN[1:])
@pytest.mark.parametrize("name", [each for each in TABLES if each not in ENGLISH_ONLY])
def test_a_language_has_every_table_with_every_key(lang, name):
    assert languages.table(lang, name)
    assert set(keys(languages.table(lang, name), name)) == set(keys(languages.table("en", name), name))


@pytest.mark.parametrize("lang", SPOKEN[1:])
def test_a_reply_keeps_its_blanks(lang):
    def blanks(code):
        replies = languages.table(code, "replies")
        return {name: {field for _, field, _, _ in Formatter().parse(text) if field} for name, text in replies.items()}

    assert blanks(lang) == blanks("en")


def test_no_string_in_the_source_has_a_word_of_another_language():
    foreign = re.compile(
        r"[a-z]{2}[äöüßéèàçñãõ]|[äöüßéèàçñãõ][a-z]{2}|(?<![-\[])[\u0621-\u064a\u3041-\u30f6\u4e00-\u9fff]{2}(?![-\]])"
    )
    found = {
        f"{file.relative_to(PACKAGE)}: {node.value[:40]}"
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and foreign.search(re.sub(r"\[[^]]*\]", "", node.value))
    }
    assert found == set()

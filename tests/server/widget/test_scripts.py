import gzip
import re
from pathlib import Path

import pytest

from showround import languages
from showround.config.tables import WidgetSettings
from showround.server.routes.scripts import STATIC, WORDS_TABLE, loader, words

CODES = languages.codes(WORDS_TABLE)
LOOK = WidgetSettings(name="Otto the harbour guide", avatar="https://example.com/images/otto.png", accent="#0b7285")


def gzipped(script):
    return len(gzip.compress(script.encode()))


def placeholders(code):
    """A singular may write its number out."""
    table = languages.table(code, WORDS_TABLE)
    return {key: set(re.findall(r"{\w+}", text)) for key, text in table.items() if not key.endswith("_one")}


def test_the_loader_is_within_its_weight():
    assert gzipped(loader(LOOK)) <= 3_000


@pytest.mark.parametrize("code", CODES)
def test_a_first_answer_is_within_its_weight(code):
    """Typing the question loads the search too."""
    modules = [(STATIC / name).read_text("utf-8") for name in ("app.js", "search.js")]
    assert sum(map(gzipped, (loader(LOOK), *modules, words(code)))) <= 25_000


@pytest.mark.parametrize("code", CODES)
def test_a_translation_has_the_keys_and_placeholders_of_english(code):
    table = languages.table(code, WORDS_TABLE)
    assert table.keys() == languages.table("en", WORDS_TABLE).keys()
    assert placeholders(code) == placeholders("en")
    assert table["direction"] in ("ltr", "rtl")


def test_the_widget_declares_the_keys_that_it_is_served():
    source = (Path(__file__).parents[3] / "widget/src/strings.ts").read_text("utf-8")
    declared = re.findall(r'"(\w+)"', source[source.index("type ") : source.index("type Key")])
    assert sorted(declared) == sorted(re.findall(r'"(\w+)":', words("en")))


def test_the_owners_text_is_never_taken_for_a_placeholder():
    assert '"name":"SHOWROUND_LABELS"' in loader(WidgetSettings(name="SHOWROUND_LABELS"))

import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from showround.config.tables import WidgetSettings
from showround.server.routes.scripts import accent_colours, contrast

SOURCE = (Path(__file__).parents[3] / "widget/src/styles/themes.css").read_text()
THEMES = {
    name: dict(re.findall(r"(--[\w-]+): (.+);", rules))
    for name, rules in re.findall(r'\[data-theme="(\w+)"\] \{(.*?)\}', SOURCE, re.DOTALL)
}


def colour(token, theme, derived):
    value = derived.get(token) or THEMES[theme][token]
    if reference := re.fullmatch(r"var\((.+)\)", value):
        return colour(reference[1], theme, derived)
    return WidgetSettings(accent=value).accent


def test_all_themes_define_the_same_tokens():
    assert list(THEMES) == ["light", "dark", "terminal"]
    assert THEMES["light"].keys() == THEMES["dark"].keys() == THEMES["terminal"].keys()


@pytest.mark.parametrize(("pair", "ratio"), [(("#000000", "#ffffff"), 21), (("#ffffff", "#767676"), 4.54)])
def test_contrast_is_wcags(pair, ratio):
    assert contrast(*pair) == pytest.approx(ratio, abs=0.01)


@given(st.binary(min_size=3, max_size=3).map(bytes.hex))
@example(None)
@example("fff")
@example("777")
def test_every_theme_meets_aa_with_any_accent(accent):
    for theme in THEMES:
        derived = accent_colours(WidgetSettings(accent=accent, theme=theme))
        texts = product(("--text", "--muted", "--ink", "--danger"), ("--surface", "--raised"), [4.5])
        for front, back, least in [*texts, ("--on-accent", "--accent", 4.5), ("--edge", "--surface", 3)]:
            assert contrast(colour(front, theme, derived), colour(back, theme, derived)) >= least, (theme, front, back)

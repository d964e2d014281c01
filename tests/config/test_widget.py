import pytest
from pydantic import ValidationError

from showround.config.tables import WidgetSettings


@pytest.mark.parametrize("typed", ["#0ab", "0AB", " #00aaBB "])
def test_an_accent_is_read_as_people_write_it(typed):
    assert WidgetSettings(accent=typed).accent == "#00aabb"


@pytest.mark.parametrize("avatar", ["☕", "👩🏽‍🍳", "AQ", "/img/me.png", "https://example.com/me.png"])
def test_an_avatar_is_a_sign_or_an_image(avatar):
    assert WidgetSettings(avatar=avatar).avatar == avatar


@pytest.mark.parametrize(
    "setting", [{"accent": "teal"}, {"accent": "#12345"}, {"avatar": "me.png"}, {"avatar": "javascript:alert(1)"}]
)
def test_anything_else_is_refused_with_an_example(setting):
    with pytest.raises(ValidationError, match="such as"):
        WidgetSettings(**setting)

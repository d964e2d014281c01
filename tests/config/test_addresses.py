import pytest

from showround.config import Settings
from showround.config.values import origin_of


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://Example.COM/", "https://example.com"),
        ("https://example.com:443/shop?x=1", "https://example.com"),
        ("http://example.com:8080", "http://example.com:8080"),
        ("http://[::1]:3000/", "http://[::1]:3000"),
    ],
)
def test_an_origin_is_spelt_as_browsers_send_it(typed, sent):
    assert origin_of(typed) == sent


def test_the_public_url_keeps_its_path_and_loses_its_last_slash():
    assert Settings(public_url="https://Example.com/guide/").public_url == "https://example.com/guide"

import pytest

from showround.llm.links import Links
from showround.llm.places import Places
from showround.llm.tags import Tag


@pytest.mark.parametrize(
    ("written", "shown", "tags"),
    [
        ("See [the menu](menu.html).", "See the menu.", [Tag("NAV", "/menu.html")]),
        ("See [`menu`](/menu).", "See `menu`.", [Tag("NAV", "/menu.html")]),
        ("See [this](menu.html#latte).", "See this.", [Tag("SHOW", "menu:latte")]),
        ("See [jobs](jobs.html).", "See jobs.", [Tag("NAV", "jobs.html")]),
        ("[Photos](https://photos.example/tide)", "[Photos](https://photos.example/tide)", []),
        ("[Write](mailto:hello@tide.example)", "[Write](mailto:hello@tide.example)", []),
        ("[Photos](https://photos.example/other)", "Photos", []),
        ("[Photos](https://photos.example/tide?visitor=ada)", "Photos", []),
        ("[Go](javascript:alert(1)) [on](//other.example)", "Go on", []),
        ("![Cake](https://photos.example/tide)", "Cake", []),
        ("[a [b]](//other.example)", "[a [b]] (//other.example)", []),
        ("[a]: //other.example", "[a] : //other.example", []),
        ("\\`[a](//other.example)\\` ~~~[b](//other.example)~~~", "\\`a\\` ~~~b~~~", []),
        ("Try https://other.example/x.", "Try `https://other.example/x`.", []),
        ("Write `[a](b.html)` there.", "Write `[a](b.html)` there.", []),
    ],
)
def test_only_the_sites_own_outside_links_stay_links(cafe, written, shown, tags):
    links = Links(Places(cafe.index.site), "/index.html")
    assert (links.disarm(links.rewrite(written)), links.tags) == (shown, tags)


def test_an_id_cited_in_brackets_is_shown_and_not_read_out(cafe):
    section = cafe.index.site.item("menu:latte").section
    links = Links(Places(cafe.index.site), "/")
    assert links.rewrite(f"We have lattes ([{section}]).") == "We have lattes."
    assert links.tags == [Tag("SHOW", section)]

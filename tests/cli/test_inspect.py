import re

import pytest

from tests.servers import CAFE, write_site

LONG = "The harbour wall was rebuilt stone by stone after the great storm, and our terrace stands on its northern end."


@pytest.fixture(autouse=True)
def _site(tmp_path):
    pages = {
        "story.html": f"<h1>Story</h1><p>{LONG}</p><p>Red \x1b[31mtext is not ours to print.</p>",
        "hidden.html": '<meta name="robots" content="noindex"><p>Staff rota.</p>',
    }
    write_site(tmp_path / "site", {**CAFE, **pages})


def test_the_tree_has_pages_sections_items_their_size_and_what_was_skipped(showround):
    out = showround("inspect", "site").out
    assert re.search(
        r"^/visit.html .*\n(.*\n)*? +Parking  \[visit\.parking\]\n +- visit:\S+ .*behind the bakery", out, re.M
    )
    assert re.search(r"^Skipped\n(.*\n)*?  .*not to be indexed.*\n +/hidden.html\n", out, re.M)
    assert "  navigation: Home Visit\n      /index.html  /visit.html\n" in out
    assert re.search(r"3 pages, \d+ sections, \d+ items, about \d+ tokens\n$", out)
    assert LONG not in out


def test_one_page_is_shown_in_full_and_cannot_drive_the_terminal(showround):
    out = showround("inspect", "site", "--page", "story").out
    assert LONG in out
    assert "bakery" not in out
    assert "not ours to print" in out
    assert "\x1b" not in out


def test_the_prompt_holds_the_site_and_the_question(showround):
    out = showround("inspect", "site", "--prompt", "--question", "dogs ok?", "--model", "none").out
    assert "behind the bakery" in out
    assert "dogs ok?" in out


def test_a_page_shows_its_links_and_collections(showround, tmp_path):
    dishes = '<ul><li>Soup $4<li>Pie $6, from <a href="https://farm.example/">the farm</a></ul>'
    write_site(tmp_path / "menu", {"index.html": f"<h2>Mains</h2>{dishes}"})
    out = showround("inspect", "menu", "--page", "/").out
    assert "link: the farm <https://farm.example/>\n" in out
    assert "Collection: Mains  (2 members)  Soup | Pie\n" in out

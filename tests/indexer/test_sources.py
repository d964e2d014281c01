import threading

import pytest

from showround.search.encoders import Encoders
from tests.indexer.known import problems, text, why_skipped
from tests.live_site import live_site, page
from tests.servers import write_site

PRICES = "Dish,Price\nLeek soup,6.50"


def test_a_folders_spreadsheet_is_read_only_while_a_page_links_to_it(load, tmp_path):
    links = ["prices.csv", ".private/wages.csv", "passwords.csv", "old.xls"]
    others = dict.fromkeys(["customers.csv", *links[1:]], "Name,Secret\nAda,7")
    indexer = load({"index.html": page("Home", links=links), "prices.csv": PRICES} | others)
    assert "Leek soup\nPrice: 6.50" in text(indexer)
    assert "Ada" not in text(indexer)
    assert "saved as XLSX" in why_skipped(indexer, "/old.xls")
    assert indexer.files.find("/prices.csv") is None
    (tmp_path / "site/prices.csv").write_text(PRICES.replace("6.50", "7.00"))
    indexer.read_site(threading.Event())
    assert "Price: 7.00" in text(indexer)


def test_a_crawl_fetches_a_linked_spreadsheet_once(load):
    with live_site({"/": page("Home", links=["/prices.csv?v=2"]), "/prices.csv?v=2": PRICES}) as site:
        [item] = load(site.url).index.site.knowledge
    assert (item.title, item.source, site.paths.count("/prices.csv?v=2")) == ("Leek soup", "prices.csv", 1)


def test_a_file_of_another_kind_in_a_named_folder_is_listed_as_skipped(load, tmp_path, caplog):
    write_site(tmp_path / "notes", {"prices.csv": PRICES, "terms.docx": "PK", "~$prices.xlsx": "lock"})
    indexer = load({"index.html": page("Home")}, '[sources]\nfiles = ["notes"]')
    assert "Leek soup" in text(indexer)
    assert "cannot be read" in why_skipped(indexer, str(tmp_path / "notes/terms.docx"))
    assert ("terms.docx" in caplog.text, problems(indexer, "sources")) == (True, "")


@pytest.mark.parametrize(
    ("value", "read"),
    [
        (
            "<p>Warm <b>wool</b> &amp; silk.</p><script>track()</script><p>Hand wash.</p>",
            "Warm wool & silk.\nHand wash.",
        ),
        ("<ul><li>Red</li><li>Blue</li></ul>", "Red\nBlue"),
        ("Fish &amp; chips", "Fish & chips"),
        ("Takes a List<String> if a<b, see ?a=1&copy=2", "Takes a List<String> if a<b, see ?a=1&copy=2"),
    ],
)
def test_html_in_a_json_value_is_read_as_its_text(load, tmp_path, value, read):
    (tmp_path / "goods.json").write_text(f'[{{"name": "<b>Scarf</b>", "description": "{value}"}}]')
    [item] = load({"index.html": page("Home")}, '[sources]\nfiles = ["goods.json"]').index.site.knowledge
    assert (item.title, item.text) == ("Scarf", read)


@pytest.mark.parametrize(("english", "german", "chosen"), [(5, 4, "de"), (4, 5, "de"), (9, 1, "en")])
def test_the_search_models_are_chosen_once_and_suit_both_languages(
    load, tmp_path, monkeypatch, english, german, chosen
):
    def pages(lang, count, words):
        return {f"{lang}{n}.html": f'<html lang="{lang}">{page(f"{lang} {n}", words.format(n))}' for n in range(count)}

    asked = []
    monkeypatch.setattr("showround.indexer.indexer.load_encoders", lambda _, lang: asked.append(lang) or Encoders())
    room, zimmer = "This is room {} of the house.", "Das ist das Zimmer {} und es ist ruhig."
    indexer = load({"index.html": page("Home")} | pages("en", english - 1, room) | pages("de", german, zimmer))
    write_site(tmp_path / "site", pages("de", 20, zimmer))
    indexer.read_site(threading.Event())
    assert (asked, indexer.index.site.lang) == ([chosen], "de")

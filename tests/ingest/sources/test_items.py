import pytest

from showround.ingest.sources.items import Knowledge, with_knowledge
from showround.ingest.sources.source import Fact
from showround.site.model import MAX_ITEM_WORDS
from tests.sites import site_of

SITE = site_of("""<h1>Tide Cafe</h1><h2>Soup</h2><p>Made each morning from whatever the boats bring in. 6.50</p>
    <h2>Cake</h2><p>Lemon, 4.00</p><h2>Contact</h2><p>Call 0113 496 0000.</p>""")


def known(*facts, **details):
    return with_knowledge(SITE, [Knowledge("menu.json", facts, **details)]).knowledge


def test_a_fact_on_no_page_names_its_source_and_has_no_place():
    [item] = known(Fact("Wifi", "Ask at the till."), date="3 May 2026")
    assert (item.id, item.page, item.locator, item.source) == ("menu-json:wifi", None, None, "menu.json, 3 May 2026")


@pytest.mark.parametrize("fact", [Fact("Soup", "Price: 6.50"), Fact("Phone", "0113 496 0000")])
def test_what_a_page_says_is_left_to_the_page(fact):
    assert known(fact) == ()


def test_only_the_lines_that_no_page_has_are_kept():
    [item] = known(Fact("Soup", "Made each morning from whatever the boats bring in.\nAllergens: fish"))
    assert item.text == "Allergens: fish"


@pytest.mark.parametrize("text", ["Price: 4.00", "Price: 6.5", "Deposit: 6.50"])
def test_a_value_that_a_page_gives_for_something_else_is_kept(text):
    assert [item.text for item in known(Fact("Soup", text))] == [text]


def test_a_long_fact_is_split_with_nothing_lost():
    words = [f"w{number}" for number in range(400)]
    items = known(Fact("Terms", " ".join(words)))
    assert " ".join(item.text for item in items).split() == words
    assert max(len(item.content.split()) for item in items) <= MAX_ITEM_WORDS
    assert len({item.id for item in items}) == len(items)


@pytest.mark.parametrize("url", ["javascript:alert(1)", "//other.example/", "/\\other.example", "/\t/other.example"])
def test_an_unsafe_link_is_dropped(url):
    assert known(Fact("Wifi", "Free.", url))[0].source_url == ""


def test_a_source_in_another_language_is_searched_in_that_language():
    [item] = known(
        Fact("Hunde", "Der Hund ist auf der Terrasse und in dem Garten willkommen, aber nicht in der Küche.")
    )
    assert item.lang == "de"


@pytest.mark.parametrize(
    ("stated", "is_on_page"),
    [
        ("Fridays, 6-9:30 PM", True),
        ("Du lundi au samedi de 18h à 21h30", True),
        ("Fridays, 6-9 PM", False),
        ("Fridays, 6:15-9:30 PM", False),
        ("Mondays, 6-9:30 PM", False),
    ],
)
def test_hours_are_left_to_a_page_that_gives_them_in_any_notation(stated, is_on_page):
    hours = Knowledge("data", (Fact("Opening hours", "Friday: 18:00–21:30"),))
    assert (with_knowledge(site_of(f"<h1>Club</h1><p>{stated}</p>"), [hours]).knowledge == ()) is is_on_page

from dataclasses import replace

import pytest

from showround.guide.actions import Cite, Highlight
from showround.search.index import Index
from tests.guide.talk import entries, one, talk
from tests.sites import guide_of


def cards(heading, *rows):
    articles = (
        f"<article><h3>{name}</h3>{''.join(f'<p>{line}</p>' for line in lines)}</article>" for name, *lines in rows
    )
    return f"<section><h2>{heading}</h2>{''.join(articles)}</section>"


MENU = (
    "<title>Menu</title><h1>Menu</h1>"
    + cards(
        "Soups & Salads",
        ("Miso Soup", "$4.50", "With tofu and seaweed."),
        ("Coconut Soup", "$7", "With chicken, and no peanuts."),
        ("Papaya Salad", "$4", "With lime and peanuts."),
    )
    + cards(
        "Mains",
        ("Satay", "$13", "Chicken in peanut sauce, served with soup."),
        ("Green Curry", "$15", "With bamboo. Add shrimp $3"),
        ("Red Curry", "$14", "Peanut-free, with duck."),
        ("Whole Bream", "$24", "Steamed with ginger."),
    )
    + cards("Drinks", ("Iced Tea", "$2", "Sweet."), ("Lager", "$6", "On tap."), ("Lassi", "$5", "With mango."))
)
CAREER = (
    "<title>Mira Quill</title><h1>Mira Quill</h1><p>Mira builds things that listen.</p>"
    + cards(
        "Experience",
        ("Lead Engineer", "Lanternfish", "Mar 2022 – present", "I lead a team that writes Python."),
        ("Data Scientist", "Acme", "Nov 2017 – Feb 2022", "I built forecasts."),
        ("Developer", "Orchard", "Jan 2016 – Oct 2017", "I wrote Java."),
    )
    + cards(
        "Projects",
        ("Tidewhisper", "Hears whales, written in Python."),
        ("Ferry", "A timetable, written in Go."),
        ("Crumb", "Bakes by numbers, in Python and C."),
    )
)


@pytest.fixture(scope="module")
def menu():
    return guide_of(MENU)


@pytest.fixture(scope="module")
def career():
    return guide_of(CAREER)


@pytest.mark.parametrize(
    ("questions", "listed"),
    [
        (["what drinks are there"], ["Iced Tea", "Lager", "Lassi"]),
        (["what soups do you have"], ["Miso Soup", "Coconut Soup"]),
        (["which curries do you have"], ["Green Curry", "Red Curry"]),
        (["any mains under $15?"], ["Satay", "Red Curry"]),
        (["which dishes have peanuts"], ["Papaya Salad", "Satay"]),
        (["which dishes have nuts"], ["Papaya Salad", "Satay"]),
        (["which dishes are peanut free"], ["Coconut Soup", "Red Curry"]),
        (["which dishes have duck or tofu"], ["Miso Soup", "Red Curry"]),
        (["what is the cheapest dish"], ["Papaya Salad"]),
        (["what is the cheapest main"], ["Satay"]),
        (["most expensive drink?"], ["Lager"]),
        (["what soups do you have", "which of those is cheapest?"], ["Miso Soup"]),
        (["what soups do you have", "and drinks?"], ["Iced Tea", "Lager", "Lassi"]),
        (["what's the difference between the green curry and the red curry"], ["Green Curry", "Red Curry"]),
    ],
)
def test_a_question_on_a_menu_gets_the_whole_set_and_nothing_else(menu, questions, listed):
    reply = talk(menu, *questions)
    assert (reply.kind, entries(reply)) == ("answered", listed)


@pytest.mark.parametrize(
    ("questions", "listed"),
    [
        (["list all her jobs"], ["Lead Engineer", "Data Scientist", "Developer"]),
        (["which projects use Python"], ["Tidewhisper", "Crumb"]),
        (["which jobs has she had since 2020"], ["Lead Engineer", "Data Scientist"]),
        (["what was her first job"], ["Developer"]),
        (["Where does Mira work?"], ["Lead Engineer"]),
        (["what did she do before Acme?"], ["Developer"]),
        (["where does she work now", "what did she do before that?"], ["Data Scientist"]),
    ],
)
def test_a_question_on_a_career_gets_the_whole_set_and_nothing_else(career, questions, listed):
    assert entries(talk(career, *questions)) == listed


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("how long was she at Acme?", "**4 years and 4 months**"),
        ("how long has she been at Lanternfish", "**4 years and 10 months**"),
        ("how many projects has she built", "**Projects** has 3:"),
        ("what did she do before Orchard", "The site lists nothing before **Developer**."),
    ],
)
def test_the_value_comes_first(career, question, opening):
    assert talk(career, question).text.startswith(opening)


def test_a_skill_that_a_job_mentions_has_no_duration(career):
    assert "years" not in talk(career, "how many years has she used Python?").text


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("is the satay cheaper than the bream?", "Yes. **Satay** costs less."),
        ("is the bream cheaper than the satay?", "No. **Satay** costs less."),
        ("any mains under $10?", "No. Nothing under **Mains** is in that price range."),
    ],
)
def test_a_verdict_on_prices_opens_the_reply(menu, question, opening):
    assert talk(menu, question).text.startswith(opening)


@pytest.mark.parametrize(
    "question", ["which dishes have peanuts", "which dishes have no peanuts", "is the bream nut free?"]
)
def test_on_an_allergen_silence_proves_nothing(menu, question):
    reply = talk(menu, question)
    assert reply.text.endswith("Please check with the staff.")
    assert not {"Whole Bream", "Green Curry", "Miso Soup"} & set(entries(reply))


def test_a_long_list_says_that_it_is_a_part_and_lights_three():
    reply = talk(
        guide_of(cards("Wines", *((f"Wine {n}", f"${n}", "Dry.") for n in range(10, 50)))), "list all the wines"
    )
    assert reply.text.startswith("Here are 30 of 40 under **Wines**.")
    assert [item.title for item in one(reply, Cite).items] == entries(reply)
    assert len(one(reply, Highlight).items) == 3


def test_a_collection_that_may_not_be_whole_is_shown_and_not_counted(menu):
    page = menu.index.site.home
    doubted = replace(page, collections=tuple(replace(each, is_whole=False) for each in page.collections))
    reply = talk(replace(menu, index=Index(replace(menu.index.site, pages=(doubted,)))), "list all the drinks")
    assert (reply.kind, reply.actions[0].section.title) == ("unsure", "Drinks")
    assert "3" not in reply.text


def test_each_of_several_questions_is_answered_or_admitted(menu):
    text = talk(menu, "how much is the satay? and do you have a car park? what drinks are there").text
    assert text.index("$13") < text.index("doesn’t say") < text.index("Lassi")


def test_a_dish_that_has_it_is_no_answer_to_a_wish_for_one_without(menu):
    assert talk(menu, "which dishes come without duck?").kind != "answered"

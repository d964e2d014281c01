from datetime import date

import pytest

from showround.search.index import Index
from showround.search.query import following_up
from tests.sites import site_of

FRIDAY = date(2026, 12, 25)


@pytest.fixture(scope="module")
def index():
    return Index(site_of("<h2>Menu</h2><p>Tiramisu, salmon and a vegetarian lasagne. Set max_size at login.</p>"))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("any tiramsu", "any tiramisu"),
        ("vegitarain food", "vegetarian food"),
        ("r u open saturdy", "are you open saturday"),
        ("when r the dogs out", "when are the dogs out"),
        ("R or python", "R or python"),
        ("does she know r", "does she know r"),
        ("open tomorrow?", "open Saturday?"),
        ("open tonight?", "open Friday?"),
        ("what did he majr in", "what did he major in"),
        ("a latte at the salon", "a latte at the salon"),
        ("any kubernetes", "any kubernetes"),
        ("what is max_sizes", "what is max_sizes"),
    ],
)
def test_spelling_is_put_right_against_the_sites_own_words(index, typed, read):
    assert index.read(typed, "en", FRIDAY).text == read


@pytest.mark.parametrize(
    ("question", "kinds"),
    [
        ("how much is the salmon", {"price"}),
        ("are you open", {"hours"}),
        ("is it open source", set()),
        ("what is your email", {"email"}),
    ],
)
def test_a_question_asks_for_a_kind_of_fact(index, question, kinds):
    assert index.read(question).kinds == kinds


def test_only_the_telling_words_are_concepts_and_each_knows_whether_the_site_has_it(index):
    concepts = index.read("hey do you guys have salmon or lobster").concepts
    assert [(each.word, each.on_site) for each in concepts] == [("salmon", 1), ("lobster", 0)]


def test_two_words_find_the_one_that_the_site_writes_them_as(index):
    assert index.read("how do i log in").concepts[0].on_site == 1


def follow(index, earlier, question, leans=True):
    return following_up(index.read(question), index.read(earlier), index.catalogue, leans)


def test_another_day_replaces_the_day_before(index):
    query = follow(index, "when do you open on saturday?", "and on monday?")
    assert (query.days, query.asks_again, "hours" in query.kinds) == ({0}, True, True)
    assert "saturday" not in query.text


def test_a_pronoun_takes_its_subject_from_the_question_before(index):
    query = follow(index, "do you have salmon?", "how much is it")
    assert (query.points_back, query.kinds, [each.word for each in query.carried]) == (True, {"price"}, ["salmon"])


def test_a_question_with_its_own_subject_stands_alone(index):
    query = follow(index, "do you have salmon?", "is there parking?", leans=False)
    assert (query.follows, query.text) == (False, "is there parking?")

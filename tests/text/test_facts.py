import pytest

from showround.text.facts import PHONE, weekdays_in
from showround.text.sentences import sentences


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Mon–Wed 9am", {0, 1, 2}),
        ("Friday to Monday", {4, 5, 6, 0}),
        ("Tuesdays and Fridays", {1, 4}),
        ("at weekends", {5, 6}),
        ("Mo.-Mi. 9 Uhr", {0, 1, 2}),
        ("Do you sell salmon?", set()),
    ],
)
def test_a_text_covers_the_days_that_it_names_and_those_between(text, days):
    assert weekdays_in(text) == days


def test_an_abbreviation_ends_no_sentence():
    assert sentences("Dr. Lee is at 4 Main St. Austin. She sees children.") == [
        "Dr. Lee is at 4 Main St. Austin.",
        "She sees children.",
    ]


@pytest.mark.parametrize(
    ("text", "is_phone"),
    [
        ("(415) 555-0132", True),
        ("01.99.20.12.34", True),
        ("+44 20 7946 2019", True),
        ("1.2.0 (2021-09-12)", False),
        ("Version 3.10.1 - 2017-09-28", False),
    ],
)
def test_a_release_with_its_date_is_no_phone_number(text, is_phone):
    assert bool(PHONE.search(text)) is is_phone

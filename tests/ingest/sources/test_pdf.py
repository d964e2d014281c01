import pytest

from showround.errors import ShowroundError
from showround.ingest.sources.pdf import pdf_facts
from showround.ingest.sources.pdf_layout import MAX_PDF_PAGES
from showround.ingest.sources.source import Fact
from tests.pdfs import drawn, pdf_of, pdf_saying


def test_a_menu_is_cut_at_its_headings_and_loses_its_leaders():
    menu = [
        *(drawn("Starters", 700, size=16), drawn("Leek soup .......... 6.50", 680), drawn("Crab toast 8.00", 666)),
        *(drawn("Sweets", 630, size=16), drawn("Crème brûlée 4.50", 610), drawn("Page 1", 30)),
    ]
    assert pdf_facts(pdf_of(menu)) == (
        Fact("Starters", "Leek soup 6.50\nCrab toast 8.00"),
        Fact("Sweets", "Crème brûlée 4.50"),
    )


def test_prices_drawn_as_a_column_of_their_own_rejoin_their_dishes():
    names = [drawn("Leek soup", 700), drawn("Crab toast", 686), drawn("Tea", 700, x=320), drawn("Cocoa", 686, x=320)]
    prices = [drawn("6.50", 700, x=250), drawn("8.00", 686, x=250), drawn("2.00", 700, 520), drawn("3.00", 686, 520)]
    [fact] = pdf_facts(pdf_of([*names, *prices]))
    assert fact.text == "Leek soup 6.50\nCrab toast 8.00\nTea 2.00\nCocoa 3.00"


def test_a_long_job_never_lends_its_points_to_the_next():
    points = [drawn(f"• Shipped release {number} of the billing system.", 660 - 14 * number) for number in range(12)]
    cv = [drawn("EXPERIENCE", 700), drawn("Acme", 680, font="bold"), *points]
    facts = pdf_facts(pdf_of([*cv, drawn("Globex", 470, font="bold"), drawn("• Ran the help desk.", 456)]))
    assert [fact.title for fact in facts] == ["Acme", "Acme", "Globex"]
    assert facts[-1] == Fact("Globex", "• Ran the help desk.", headings=("EXPERIENCE",))


def test_a_sentence_that_wraps_is_one_line():
    [fact] = pdf_facts(pdf_saying("We ask all of our guests to leave their", "boots at the door."))
    assert fact.text == "We ask all of our guests to leave their boots at the door."


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: pdf_of([]), "no text"),
        (lambda: pdf_of([drawn("Private", 700)], password="open sesame"), "encrypted"),
        (lambda: pdf_of(*[[]] * (MAX_PDF_PAGES + 1)), "longer than"),
        (lambda: b"<html>Not found</html>", "not a PDF"),
    ],
)
def test_an_unreadable_pdf_says_why(make, reason):
    with pytest.raises(ShowroundError, match=reason):
        pdf_facts(make())


def across(rows, *lefts):
    """Drawn row by row, so that only their places tell the columns apart."""
    cells = (
        (text, 700 - 14 * number, x) for number, row in enumerate(rows) for text, x in zip(row, lefts, strict=True)
    )
    return [drawn(text, y, x) for text, y, x in cells if text]


@pytest.mark.parametrize(
    ("rows", "lefts", "lines"),
    [
        (
            [("Soup", "$6", "Hake", "$19"), ("With rye", "", "With cider", ""), ("Crab", "$9", "Lamb", "$21")],
            (50, 250, 320, 520),
            ["Soup $6", "With rye", "Crab $9", "Hake $19", "With cider", "Lamb $21"],
        ),
        (
            [("Soup 6.50", "Hake 19.00", "Tart 5.00"), ("Crab 9.00", "Lamb 21.00", "Flan 4.00")],
            (50, 230, 410),
            ["Soup 6.50", "Crab 9.00", "Hake 19.00", "Lamb 21.00", "Tart 5.00", "Flan 4.00"],
        ),
        (
            [
                ("We ask all of our many dear guests to", "Dogs may stay in any of the rooms"),
                ("leave both of their muddy boots at the", "that lie on the ground floor of the"),
                ("door.", "house."),
            ],
            (50, 320),
            [
                "We ask all of our many dear guests to leave both of their muddy boots at the door.",
                "Dogs may stay in any of the rooms that lie on the ground floor of the house.",
            ],
        ),
        (
            [("Soup", "Leek and rye", "6.50", "9.00"), ("Crab", "On toast", "8.00", "12.00")],
            (50, 200, 400, 500),
            ["Soup Leek and rye 6.50 9.00", "Crab On toast 8.00 12.00"],
        ),
        (
            [("Day", "Adult $10", "Child $5"), ("Week", "Adult $40", "Child $20")],
            (50, 200, 400),
            ["Day Adult $10 Child $5", "Week Adult $40 Child $20"],
        ),
        ([("Acme", "Leeds"), ("Globex", "York")], (50, 500), ["Acme Leeds", "Globex York"]),
    ],
)
def test_columns_are_read_in_turn_and_tables_by_row(rows, lefts, lines):
    assert [line for fact in pdf_facts(pdf_of(across(rows, *lefts))) for line in fact.text.splitlines()] == lines


def test_a_heading_above_two_columns_governs_both():
    rows = [("Soup 6.50", "Crab 9.00"), ("Beets 7.00", "Eel 8.00"), *[("", "")] * 3]
    rows += [("Hake 19.00", "Lamb 21.00"), ("Pie 12.00", "Duck 23.00")]
    page = [drawn("Starters", 720, size=16), *across(rows, 50, 320), drawn("Mains", 650, size=16)]
    assert pdf_facts(pdf_of(page)) == (
        Fact("Starters", "Soup 6.50\nBeets 7.00\nCrab 9.00\nEel 8.00"),
        Fact("Mains", "Hake 19.00\nPie 12.00\nLamb 21.00\nDuck 23.00"),
    )


def test_a_centred_title_belongs_to_neither_column():
    headings = [
        drawn("Guest notes", 770, 250, size=20),
        drawn("Arrival", 720, size=14),
        drawn("Pets", 720, 320, size=14),
    ]
    rows = [("Come after three.", "Dogs are welcome."), ("Keys are in the box.", "Cats are not.")]
    assert pdf_facts(pdf_of([*headings, *across(rows, 50, 320)]))[-1] == Fact(
        "Pets", "Dogs are welcome.\nCats are not."
    )

import pytest

from showround.errors import ShowroundError
from showround.ingest.sources.pdf import MAX_PDF_PAGES, pdf_facts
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

import pytest

from showround.ingest.extract.names import without_ornaments


@pytest.mark.parametrize(
    "title", ['Schnitzel "Vienna"', "“Big” burger", "Las «Retadas»", "--force", "-o <file>", "--retries [n]", "→"]
)
def test_a_title_keeps_the_symbols_that_belong_to_it(title):
    assert without_ornaments(title) == title


@pytest.mark.parametrize("title", ["👤 About →", "- About -", "« About", '"About"', "[About]", "About >"])
def test_a_title_loses_its_ornaments(title):
    assert without_ornaments(title) == "About"

from selectolax.lexbor import LexborHTMLParser

from tests.sites import site_of

JOBS = """<main id="cv"><h2>Work</h2><div><div class="job"><h3>Engineer</h3><p>Billing.</p></div>
    <div class="job" id="analyst"><h3>Analyst</h3><p>Reports.</p></div></div></main>"""


def test_a_card_is_located_by_a_path_that_selects_it_and_by_its_text():
    locator = site_of(JOBS).items[0].locator
    assert [node.text() for node in LexborHTMLParser(JOBS).css(locator.paths[0])] == ["EngineerBilling."]
    assert (locator.start, locator.part) == ("EngineerBilling.", False)


def test_an_elements_own_id_is_used():
    locator = site_of(JOBS).items[1].locator
    assert (locator.element_id, locator.paths) == ("analyst", ("#analyst",))


def test_a_line_that_shares_its_element_is_located_as_a_part_of_it():
    locator = site_of("<p>Tiramisu $6<br>Flan $5<br>Sorbet $4</p>").items[1].locator
    assert (locator.start, locator.end, locator.part) == ("Flan$5", "Flan$5", True)

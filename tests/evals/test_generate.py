from pathlib import Path

from showround.evals.cases import MAX_FACTS, draft_cases
from showround.evals.run import right_places
from tests.sites import site_of

BAKERY = {f"/{file.name}": file.read_text("utf-8") for file in (Path(__file__).parent / "sites/bakery").iterdir()}


def test_drafts_are_marked_and_each_fact_is_where_it_is_expected():
    site = site_of(BAKERY)
    cases = {case.ask: case for case in draft_cases(site)}
    assert all(case.generated for case in cases.values())
    assert {case.kind for case in cases.values()} == {"fact", "navigate", "absent", "contact", "smalltalk"}
    assert all(right_places(case, site) for case in cases.values() if case.kind == "fact")
    assert cases["Can I bring my dog?"].expect.page == ("/faq.html",)
    assert cases["How much is Seeded rye?"].expect.says == ("£5.20",)


def test_nothing_that_the_site_mentions_is_called_absent():
    cases = draft_cases(site_of("<h1>Spa</h1><p>Our two Saunas are open all day.</p>"))
    absent = [case.ask for case in cases if case.kind == "absent"]
    assert absent
    assert not any("sauna" in question for question in absent)


def test_a_long_page_does_not_take_all_the_facts():
    long = "".join(f"<h2>Topic {number}</h2><p>All about number {number}.</p>" for number in range(100))
    cases = draft_cases(site_of({"/index.html": long, "/short.html": "<h2>Dogs</h2><p>Dogs are welcome.</p>"}))
    facts = [case.ask for case in cases if case.kind == "fact"]
    assert len(facts) == MAX_FACTS
    assert "Tell me about Dogs" in facts


def test_drafts_are_in_the_sites_language():
    site = site_of('<html lang="de"><h2>Parken</h2><p>Hinter der Bäckerei gibt es einen Parkplatz.</p>')
    assert draft_cases(site)[0].ask == "Erzähl mir von Parken"

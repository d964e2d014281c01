import pytest

from showround.guide.quoting import opening, origin, quote
from showround.search.index import Index
from tests.sites import site_of

FILLER = "The mill ground wheat for the whole valley for two hundred years before it fell silent one winter."
GARDEN = "Guests now sit in the garden that they planted by the wheel."
STORY = f"<h2>Roots</h2><p>{FILLER} Two brothers founded the cafe in 1987. {GARDEN}</p>"


@pytest.mark.parametrize(
    ("page", "question", "lines"),
    [
        (STORY, "who founded the cafe", ("Two brothers founded the cafe in 1987.",)),
        ("<h2>Flan</h2><p>With caramel. Made daily.</p>", "is the flan made daily", ("With caramel. Made daily.",)),
        (
            "<h2>Hours</h2><p>Mon - Wed 9am - 5pm<br>Saturday 10am - 2pm</p>",
            "hours on tuesday",
            ("Mon - Wed 9am - 5pm",),
        ),
        (
            f"<h2>Setup</h2><p>{FILLER} {GARDEN}</p><p>Install it so:</p><pre>pip install mill</pre>",
            "how do i install it",
            ("Install it so:", "pip install mill"),
        ),
        ("<h2>Tools</h2><ul><li>Go<li>Rust<li>SQL</ul>", "which tools", ("Go, Rust, SQL",)),
    ],
)
def test_the_shortest_part_that_answers_is_quoted(page, question, lines):
    index = Index(site_of(page))
    query = index.read(question)
    assert quote(index.rank(query).candidates[0], query).lines == lines


def test_an_opening_keeps_whole_sentences_and_a_place_names_its_page_and_heading():
    site = site_of(
        {
            "/index.html": '<a href="about.html">About</a><p>Hello there.</p>',
            "/about.html": f"<title>About</title>{STORY}",
        }
    )
    assert opening(site.items[-1], max_words=20).lines == (FILLER,)
    assert origin(site.items[-1], site) == "**About › Roots**"

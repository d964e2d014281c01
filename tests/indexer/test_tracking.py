"""Parameters that usually only track visitors, and on some sites choose the page."""

import threading

import pytest

from showround.ingest.crawl.duplicates import COPIES_TO_BE_SURE
from tests.indexer.known import paths, text, why_skipped
from tests.live_site import Reply, live_site, page
from tests.pdfs import pdf_saying

TERMS = "Viewings are by appointment with our office on the High Street, from Monday to Saturday."


def listing(price):
    head = '<link rel="canonical" href="/property.php">'
    return Reply(page("Property", f"It costs £{price}.</p><h2>Viewing</h2><p>{TERMS}", head=head), headers=HTML)


HTML = {"Content-Type": "text/html"}


@pytest.mark.parametrize("name", ["ref", "REF", "share", "utm_content"])
@pytest.mark.parametrize("plain", [{}, {"/property.php": listing("0")}], ids=["no plain page", "a plain page"])
def test_listings_that_differ_only_in_such_a_parameter_are_all_read(load, name, plain):
    listings = {f"/property.php?{name}={number}": listing(f"{number}00,000") for number in (1, 2, 3)}
    with live_site({"/": page("Home", links=[*listings, *plain]), **listings, **plain}) as site:
        indexer = load(site.url)
        assert paths(indexer) == {"/", *listings, *plain}
        site.pages |= dict.fromkeys(listings, Reply(status=503))
        indexer.read_site(threading.Event())
    assert all(f"£{number}00,000" in text(indexer) for number in (1, 2, 3))


def test_listings_are_read_after_any_number_of_sold_ones(load):
    listings = {f"/property.php?ref={number}": listing("0" if number < 9 else "900") for number in range(10)}
    with live_site({"/": page("Home", links=listings), "/property.php": listing("0"), **listings}) as site:
        assert "£900" in text(load(site.url))


def test_an_address_that_shows_the_same_page_without_it_is_a_copy(load):
    about, post = page("About"), page("Post")
    pages = {"/about": about, "/about?ref=nav": about, "/?p=7": post, "/?p=7&utm_source=x": post}
    with live_site({"/": page("Home", links=["/about?ref=nav", "/?p=7&utm_source=x"]), **pages}) as site:
        indexer = load(site.url)
    assert paths(indexer) == {"/", "/about", "/?p=7"}
    assert why_skipped(indexer, "/about?ref=nav") == "it is a copy of /about"


def test_endless_copies_cost_few_requests_and_are_all_listed(load):
    replies = [f"/post?replytocom={number}" for number in range(100)]
    with live_site({"/": page("Home", links=["/post"]), "*": page("Post", links=replies)}) as site:
        indexer = load(site.url, "[crawl]\nmax_pages = 2")
    assert (paths(indexer), indexer.reading.warnings) == ({"/", "/post"}, ())
    assert sum("replytocom" in path for path in site.paths) == COPIES_TO_BE_SURE
    assert all("copy of /post" in why_skipped(indexer, path) for path in replies)


def test_a_visitors_address_keeps_such_a_parameter_only_where_it_chooses_the_page(load):
    pages = {"/property.php": listing("0"), "/property.php?ref=1": listing("100"), "/about": page("About")}
    with live_site({"/": page("Home", links=pages), **pages}) as live:
        site = load(live.url).index.site
    assert site.page("/property.php?utm_source=x&ref=1").path == "/property.php?ref=1"
    assert site.page("/property.php?ref=99") is None
    assert (site.page("/about?ref=1").path, site.page("/?gclid=x").path) == ("/about", "/")


def test_pdfs_are_told_apart_by_what_they_say(load):
    first, second = (pdf_saying(f"The house in {street} has four bedrooms.") for street in ("Kelp Wynd", "Dune Road"))
    pdfs = {"/a.pdf?ref=1": first, "/a.pdf?ref=2": second, "/a.pdf?ref=1&utm_source=x": first}
    with live_site({"/": page("Home", links=pdfs), **pdfs}) as site:
        indexer = load(site.url)
    assert (text(indexer).count("Kelp Wynd"), text(indexer).count("Dune Road")) == (1, 1)


APP = """<title>App</title><div id="app">Loading…</div><script>
    const ref = location.pathname == "/house.html" ? new URLSearchParams(location.search).get("ref") : "";
    app.innerHTML = `<nav><a href="/house.html?ref=1">One</a> <a href="/about?ref=nav">About</a></nav>
        <h1>Homes</h1><p>This is the view at ${location.pathname}, which shows the house number ${ref}.</p>`</script>"""


def test_rendered_routes_are_told_apart_in_the_same_way(load):
    with live_site({"/": page("Home", links=["/house.html?ref=2"]), "*": APP}) as site:
        indexer = load(site.url)
    assert paths(indexer) == {"/", "/about", "/house.html?ref=1", "/house.html?ref=2"}

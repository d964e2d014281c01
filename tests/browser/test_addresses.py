"""Which page a visitor is on, when its address has a parameter such as `ref`."""

from tests.browser.stage import document
from tests.browser.visitor import Visitor
from tests.live_site import live_site
from tests.servers import serving

BODIES = {
    "/": '<h1>Homes</h1><a href="/house">All</a> <a href="/house?ref=1">1</a> <a href="/house?ref=2">2</a>'
    '<h2>Parking</h2><p id="parking">Free parking is behind our office.</p>',
    "/house": '<h1>Houses</h1><h2>Viewings</h2><p id="viewings">Viewings are by appointment.</p>',
    "/house?ref=1": '<h1>Kelp Wynd</h1><h2>Garden</h2><p id="garden">The garden has an orchard.</p>',
    "/house?ref=2": '<h1>Dune Road</h1><h2>Sauna</h2><p id="sauna">The sauna is in the cellar.</p>',
}


def test_the_guide_moves_between_pages_that_it_tells_apart_and_stays_where_it_only_tracks(new_page):
    with live_site({path: document(body, path) for path, body in BODIES.items()}) as site, serving(site.url) as server:
        embed = f'<script src="{server.url}/_showround/widget.js" async></script>'
        site.pages = {path: document(body, path, embed) for path, body in BODIES.items()}
        site.pages["/?ref=newsletter"] = site.pages["/"]
        visitor = Visitor(new_page(reduced_motion="reduce"), site.url).open("/?ref=newsletter")
        for question, element, path in (
            ("Where is the parking?", "parking", "/?ref=newsletter"),
            ("Is there a garden?", "garden", "/house?ref=1"),
            ("Where is the sauna?", "sauna", "/house?ref=2"),
            ("Are viewings by appointment?", "viewings", "/house"),
        ):
            visitor.ask(question, moves=1)
            visitor.wait_for_highlight(element)
            assert visitor.page.url == site.url + path

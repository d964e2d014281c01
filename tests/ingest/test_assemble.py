import pytest

from showround.errors import ShowroundError
from showround.ingest.document import MAX_NESTING, decode
from tests.sites import site_of

FRAME = """<title>{name} | Mill Bakery</title><h1>Mill Bakery</h1>
    <nav><a href="index.html">Home</a><a href="our+bread">Bread</a><a href="/shop/visit.html">Visit</a></nav>
    <h2>{name}</h2>{body}
    <footer><p>12 Mill Street, open Monday 9am - 5pm</p></footer><footer><p>© 2026 All rights reserved</p></footer>"""


def bakery(**more):
    bodies = {
        "/index.html": ("Welcome", "<p>We bake every night.</p>"),
        "/our bread.html": ("Loaves", "<p>Rye costs $4.</p>"),
        "/visit.html": ("Finding us", "<p>By the bridge.</p>"),
    }
    return site_of({path: FRAME.format(name=name, body=body) for path, (name, body) in (bodies | more).items()})


def test_pages_are_named_and_ordered_by_the_menu_however_it_links_to_them():
    site = bakery()
    assert (site.name, [page.title for page in site.pages]) == ("Mill Bakery", ["Home", "Bread", "Visit"])


def test_a_footer_with_facts_is_kept_once_and_small_print_not_at_all():
    site = bakery()
    assert [item.page for item in site.items if "Mill Street" in item.text] == ["/index.html"]
    assert not any("©" in item.text for item in site.items)


def test_the_heading_that_every_page_has_is_no_context():
    assert bakery().page("/visit").items[0].headings == ("Finding us",)


def test_an_unlinked_old_copy_of_a_page_is_skipped_with_the_reason():
    site = bakery(**{"/bread2.html": ("Loaves", "<p>Rye costs $3.</p>")})
    assert site.page("/bread2.html") is None
    assert "copy of /our bread.html" in next(entry.why for entry in site.skipped if entry.page == "/bread2.html")


def test_a_mobile_copy_of_a_block_is_dropped():
    site = site_of(
        '<h2>Wide</h2><p>Free on Sundays.</p><div class="d-md-none"><h2>Narrow</h2><p>Free on Sundays.</p></div>'
    )
    assert [item.title for item in site.items] == ["Wide"]


def test_a_site_without_an_index_still_has_a_home_page():
    site = site_of({"/a.html": "<a href='start.html'>Start</a>", "/start.html": "<p>Hello there.</p>"})
    assert site.page("/").path == "/start.html"


def test_ids_are_readable_and_outlast_an_edit_elsewhere():
    card = "<article><h3>{}</h3><p>Some work.</p></article>"
    before = card.format("ML Engineer, Acme") + card.format("Analyst")
    for html in (before, card.format("Founder") + before):
        site = site_of({"/index.html": "", "/experience.html": html})
        assert site.item("experience:ml-engineer-acme").title == "ML Engineer, Acme"


def test_the_language_of_the_text_outweighs_a_templates_lang():
    site = site_of('<html lang="en"><p>Wir sind ein Treffpunkt für alle, die mit uns und bei uns essen wollen.</p>')
    assert site.lang == "de"


def test_a_page_is_decoded_by_its_own_charset():
    assert "Café" in decode('<meta charset="iso-8859-1"><p>Café</p>'.encode("latin-1"))


def test_nesting_past_the_limit_is_refused_and_just_under_it_is_read():
    with pytest.raises(ShowroundError, match="nest more than"):
        site_of("<div>" * 40_000)
    assert site_of("<div>" * (MAX_NESTING - 1) + "Deep down.").items[0].text == "Deep down."


def test_a_three_letter_language_code_is_understood():
    assert site_of('<html lang="eng"><p>Fresh bread.</p>').lang == "en"


@pytest.mark.parametrize(("english_pages", "languages"), [(2, ("en", "de")), (5, ("en",))])
def test_a_second_language_counts_from_a_quarter_of_the_items(english_pages, languages):
    pages = {f"/{name}.html": f"<p>Room {name}.</p>" for name in "abcde"[:english_pages]}
    assert site_of(pages | {"/de.html": '<html lang="de"><p>Zimmer frei.</p>'}).languages == languages


def test_a_pages_items_are_in_reading_order_around_a_subsection():
    part = "<div class='part'><h3>{}</h3>{}</div>"
    parts = [("Sails", "<h4>Main</h4><p>Large.</p><h4>Jib</h4><p>Small.</p>"), ("Oars", "<p>Two.</p>")]
    site = site_of("<h2>Boat</h2>" + "".join(part.format(*each) for each in parts))
    assert [item.title for item in site.items] == ["Main", "Jib", "Oars"]


@pytest.mark.parametrize(
    ("path", "html"),
    [
        ("/google0123456789abcdef.html", "google-site-verification: google0123456789abcdef.html"),
        ("/genindex.html", "<h1>Index</h1><p>knead() (in module dough)</p>"),
        ("/search.html", '<h1 id="search-documentation">Search</h1><p>Please activate JavaScript.</p>'),
        ("/uploads/1.html", "<title>404 - Page Not Found</title><p>Check the address.</p>"),
    ],
)
def test_a_page_that_is_not_for_visitors_is_skipped(path, html):
    site = site_of({"/index.html": "<p>We bake.</p>", path: html})
    assert ([page.path for page in site.pages], site.skipped[0].page) == (["/index.html"], path)


def test_a_title_that_copied_pages_kept_does_not_name_the_site():
    copies = {f"/{name}.html": f"<title>Contact</title><p>Ask about {name}.</p>" for name in ("fees", "terms")}
    assert site_of({"/index.html": "<title>Mill Violins - Home</title><p>Lessons.</p>"} | copies).name == "Mill Violins"


def test_a_single_pages_first_heading_does_not_name_the_site_about():
    assert site_of("<title>Mill Hack Day</title><h1>About</h1><p>We build things.</p>").name == "Mill Hack Day"


def test_a_sidebar_on_a_few_pages_of_many_is_kept_once():
    sidebar = "<div><p>Ring the tutors' desk on weekdays.</p></div>"
    pages = {f"/{name}.html": f"{sidebar * (name < 'e')}<h1>{name}</h1><p>Page {name}.</p>" for name in "abcdefghij"}
    assert sum("desk" in item.text for item in site_of(pages).items) == 1


def test_a_link_that_gives_an_order_does_not_name_its_page():
    pages = {
        "/index.html": '<a href="lunch-menu.html">Switch to Lunch Menu (11am-3pm)</a>',
        "/lunch-menu.html": "Soup.",
    }
    assert site_of(pages).page("/lunch-menu").title == "Lunch menu"


@pytest.mark.parametrize(
    ("path", "title", "is_kept"),
    [
        ("/404.html", "Oops", False),
        ("/de/404/", "Hoppla", False),
        ("/static/errors/500.html", "Sorry", False),
        ("/docs/latest/404.html", "Page not found", False),
        ("/cars/fiat/500", "Fiat 500", True),
        ("/rooms/404.html", "Room 404", True),
    ],
)
def test_a_number_in_its_path_does_not_alone_make_an_error_page(path, title, is_kept):
    site = site_of({"/index.html": "<p>We bake.</p>", path: f"<h1>{title}</h1><p>Some words of its own.</p>"})
    assert (path in [page.path for page in site.pages]) == is_kept


def test_of_several_main_headings_the_one_in_the_file_name_names_the_page():
    parts = "<h1>Contests</h1><p>We came third.</p><h1>Experience</h1><p>Ten years of baking.</p>"
    assert site_of({"/index.html": "<p>We bake.</p>", "/experience.html": parts}).pages[1].title == "Experience"


def test_a_heading_whose_section_holds_only_a_menu_stays_a_heading():
    work = "<section><h2>Selected work</h2><nav><a href='a.html'>Rye</a></nav></section>"
    site = site_of(f"<section><h1>Mill Bakery</h1><p>We bake.</p></section>{work}")
    assert [item.text for item in site.items] == ["We bake."]
    assert site.pages[0].sections[-1].title == "Selected work"


def test_a_statement_beside_the_small_print_is_kept_once():
    page = "<h1>{0}</h1><p>All about {0}.</p><footer><p>© 2026 Mill</p><p>Part of the Leeds Food Trust</p></footer>"
    site = site_of({"/index.html": page.format("rye"), "/spelt.html": page.format("spelt")})
    assert [item.page for item in site.items if "Food Trust" in item.text] == ["/index.html"]

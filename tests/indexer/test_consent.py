"""Nothing is read, or kept, once its owner has said no."""

import threading

import pytest

from showround.errors import ShowroundError
from showround.ingest.crawl import visits
from tests.indexer.known import paths, text, why_skipped
from tests.live_site import Reply, live_site, moved, page
from tests.pdfs import pdf_saying
from tests.servers import ask, serving, wait_until

NONE = '<meta name="robots" content="none">'
NOINDEX = {"X-Robots-Tag": "noindex"}
ROTA = pdf_saying("The staff rota for the month of May is in this file.")


def home(*links, head=""):
    return {"/": page("Home", links=links, head=head)}


def refresh(indexer):
    indexer.read_site(threading.Event())


@pytest.mark.parametrize("rules", ["noindex", "NONE", "showround: noindex", ["googlebot: nofollow", "noindex"]])
def test_the_header_keeps_out_a_page_and_a_pdf(load, rules):
    said = {"X-Robots-Tag": rules}
    pages = {"/staff": Reply(page("Staff"), headers=said), "/rota.pdf": Reply(ROTA, headers=said)}
    with live_site(home(*pages) | pages) as site:
        indexer = load(site.url)
    assert (paths(indexer), "rota" in text(indexer), indexer.reading.warnings) == ({"/"}, False, ())
    assert "X-Robots-Tag" in why_skipped(indexer, "/rota.pdf")


def test_a_robots_txt_on_another_host_is_obeyed_also_after_a_redirect(load):
    pages = {"/staff": page("Staff"), "/a.pdf": moved("/staff/rota.pdf"), "/staff/rota.pdf": ROTA}
    with (
        live_site({"/rules.txt": "User-agent: *\nDisallow: /staff"}) as other,
        live_site(home("/staff", "/a.pdf") | pages | {"/robots.txt": moved(f"{other.url}/rules.txt")}) as site,
    ):
        indexer = load(site.url)
    assert [why_skipped(indexer, path) for path in ("/staff", "/a.pdf")] == ["robots.txt disallows it"] * 2
    assert (other.paths, [path for path in site.paths if "staff" in path]) == (["/rules.txt"], [])


def test_a_folder_obeys_its_meta_tags_and_its_robots_txt(load):
    files = {"index.html": page("Home", links=["staff/rota.pdf"]), "staff/index.html": page("Staff")}
    files |= {"staff/rota.pdf": ROTA, "draft.html": page("Draft", head=NONE)}
    assert paths(load(files)) == {"/index.html", "/staff/index.html"}
    indexer = load({"robots.txt": "User-agent: *\nDisallow: /staff/\nDisallow: /index.html"})
    assert (paths(indexer), "rota" in text(indexer)) == ({"/index.html"}, False)
    assert "rota" in text(load({}, "[crawl]\nobey_robots = false"))


def test_a_folder_that_hides_from_search_engines_is_still_read(load):
    indexer = load({"index.html": page("Home"), "robots.txt": "User-agent: *\nDisallow: /"})
    assert "All about Home" in text(indexer)


def test_a_site_whose_every_page_says_no_is_read_only_if_its_owner_insists(load):
    with pytest.raises(ShowroundError, match=r"may be read.*obey_robots"):
        load({"index.html": page("Home", head=NONE)})
    assert "All about Home" in text(load({}, "[crawl]\nobey_robots = false"))


@pytest.mark.parametrize("is_said_with_304", [True, False])
def test_a_saved_copy_is_dropped_though_only_its_header_changed(load, monkeypatch, is_said_with_304):
    def withdrawn(body):
        def reply(request):
            is_unchanged = "if-none-match" in request.headers
            return Reply(body, 304 if is_unchanged else 200, NOINDEX if is_said_with_304 or not is_unchanged else {})

        return reply

    pages = {"/staff": page("Staff"), "/rota.pdf": ROTA}
    with live_site(home(*pages) | pages) as site:
        indexer = load(site.url)
        assert "rota" in text(indexer)
        site.pages |= {path: withdrawn(body) for path, body in pages.items()}
        if not is_said_with_304:
            monkeypatch.setattr(visits, "TRUSTED_SECONDS", 0)
        refresh(indexer)
    assert (paths(indexer), "rota" in text(indexer)) == ({"/"}, False)


def test_withdrawing_most_of_a_site_is_not_taken_for_an_outage(load):
    pages = {f"/{name}": page(name) for name in "abcde"}
    with live_site(home(*pages) | pages) as site:
        indexer = load(site.url)
        site.pages |= {path: page(path, head=NONE) for path in pages}
        refresh(indexer)
    assert paths(indexer) == {"/"}


@pytest.mark.parametrize(
    "change",
    [{"/robots.txt": "User-agent: *\nDisallow: /"}, home("/a", head=NONE) | {"/a": page("A", head=NONE)}],
    ids=["robots.txt", "meta"],
)
def test_a_site_that_is_withdrawn_whole_is_forgotten_until_it_is_allowed_again(change):
    pages = home("/a") | {"/a": page("Parking", "Free parking is behind the bakery.")}
    with live_site(pages) as site, serving(site.url) as server:
        indexer = server.runtime.indexer
        wait_until(lambda: indexer.complete)
        site.pages |= change
        with pytest.raises(ShowroundError, match="obey_robots"):
            refresh(indexer)
        assert "bakery" not in ask(server.url, "Where is the parking?").text
        assert "knows none" in indexer.problems[0].text
        site.pages = pages
        refresh(indexer)
        assert "bakery" in ask(server.url, "Where is the parking?").text


def test_a_maintenance_notice_that_says_noindex_withdraws_nothing(load):
    with live_site(home("/a", "/b") | {"/a": page("A"), "/b": page("B")}) as site:
        indexer = load(site.url)
        site.pages = {"/": page("Back soon", head=NONE)}
        with pytest.raises(ShowroundError):
            refresh(indexer)
    assert paths(indexer) == {"/", "/a", "/b"}


def test_a_rendered_route_obeys_its_header_and_a_tag_that_its_script_adds(load):
    shell = """<title>App</title><div id="app">Loading…</div><script>
        if (location.pathname == "/draft") document.head.innerHTML += '<meta name=robots content=none>';
        app.innerHTML = `<nav><a href="/staff">Staff</a><a href="/draft">Draft</a><a href="/menu">Menu</a></nav>
            <h1>Tide</h1><p>This is the view at ${location.pathname} in our small app.</p>`</script>"""
    with live_site({"*": shell, "/staff": Reply(shell, headers=NOINDEX)}) as site:
        indexer = load(site.url)
    assert paths(indexer) == {"/", "/menu"}
    assert "X-Robots-Tag" in why_skipped(indexer, "/staff")

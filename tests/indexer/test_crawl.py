import gzip
import threading
import time

import pytest

from showround.errors import ShowroundError
from showround.ingest.crawl.scope import is_same_site
from tests.indexer.known import paths, text, why_skipped
from tests.live_site import Reply, live_site, moved, page
from tests.pdfs import pdf_saying


def home(*links):
    return {"/": page("Home", links=links)}


def sitemap(kind, *urls):
    entry = "url" if kind == "urlset" else "sitemap"
    entries = "".join(f"<{entry}><loc> {url} </loc></{entry}>" for url in urls)
    return f'<?xml version="1.0"?><{kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{kind}>'


def test_links_are_followed_once_each_however_they_are_spelt(load):
    links = ["a", "/a#top", "/a?utm_source=x", "café menu", "/?p=7", "/logo.png", "mailto:a@b.example", "/dead", "//["]
    pages = {"/a": page("A"), "/caf%C3%A9%20menu": page("Menu"), "/?p=7": page("Post")}
    with live_site(home(*links) | pages) as site:
        indexer = load(site.url)
    assert paths(indexer) == {"/", "/a", "/café menu", "/?p=7"}
    assert (site.paths.count("/a"), site.paths.count("/logo.png")) == (1, 0)
    assert why_skipped(indexer, "/dead") == "it answered 404"
    assert {request.headers["user-agent"] for request in site.asked} == {"Showround"}


def test_nothing_leads_the_crawl_to_another_origin(load):
    with live_site({"*": page("Elsewhere")}) as other:
        pages = home(f"{other.url}/a", f"{other.url}/a.pdf", "/out", "/out.pdf") | {
            "/out": moved(other.url),
            "/out.pdf": moved(f"{other.url}/a.pdf"),
            "/robots.txt": f"Sitemap: {other.url}/sitemap.xml",
            "/sitemap.xml": sitemap("urlset", f"{other.url}/b"),
        }
        with live_site(pages) as site:
            indexer = load(site.url)
        with (
            live_site({"/": moved(other.url)}) as site,
            pytest.raises(ShowroundError, match=f"redirects to {other.url}"),
        ):
            load(site.url)
    assert (paths(indexer), other.asked) == ({"/"}, [])


@pytest.mark.parametrize(
    ("target", "is_allowed"),
    [
        ("https://www.cafe.example/en/", True),
        ("http://www.cafe.example/", True),
        ("https://cafe.example.org/", False),
        ("https://shop.cafe.example/", False),
        ("http://cafe.example:8080/", False),
    ],
)
def test_only_the_usual_redirects_are_allowed_at_the_start(target, is_allowed):
    assert is_same_site("http://cafe.example/", target) is is_allowed


def test_robots_txt_is_obeyed_unless_the_owner_says_otherwise(load):
    rules = "\ufeffUser-agent: *\nDisallow: /\n\nUser-agent: showround\nDisallow: /staff\nDisallow: /*.pdf$"
    with live_site(home("/staff", "/a.pdf") | {"/staff": page("Staff"), "/robots.txt": rules}) as site:
        assert "robots.txt" in why_skipped(load(site.url), "/staff")
        assert not {"/staff", "/a.pdf"} & set(site.paths)
        assert "/staff" in paths(load(site.url, "[crawl]\nobey_robots = false"))


@pytest.mark.parametrize(
    ("pages", "message"),
    [
        ({}, "answered 404"),
        ({"/": Reply(status=500)}, "answered 500.*that the site is up"),
        ({"/": Reply("{}", headers={"Content-Type": "application/json"})}, "is not an HTML page"),
        ({"/": moved("/")}, "in a circle"),
        (home() | {"/robots.txt": "User-agent: *\nDisallow: /"}, "keeps crawlers out.*obey_robots"),
        (home() | {"/robots.txt": Reply(status=503)}, "robots.txt could not be read"),
    ],
)
def test_a_site_that_cannot_be_read_gets_one_sentence(load, pages, message):
    with live_site(pages) as site, pytest.raises(ShowroundError, match=message):
        load(site.url)


@pytest.mark.parametrize("address", ["https://", "ftp://cafe.example", "https://ada:hunter2@cafe.example"])
def test_a_bad_address_is_refused_before_any_request(load, address):
    with pytest.raises(ShowroundError, match=r"not a web address|holds a password"):
        load(address)


def test_sitemaps_and_their_indexes_lead_to_unlinked_pages(load):
    with live_site(home() | {"/a": page("A"), "/b": page("B"), "/c": page("C"), "/bad.xml": "<urlset"}) as site:
        listed = [f"{site.url}/{name}" for name in ("bad.xml", "index.xml", "one.xml.gz")]
        site.pages["/robots.txt"] = f"Sitemap: {site.url}/index.xml"
        site.pages["/index.xml"] = sitemap("sitemapindex", *listed)
        site.pages["/one.xml.gz"] = gzip.compress(sitemap("urlset", f"{site.url}/a").encode())
        site.pages["/sitemap.xml"] = "\ufeff\n" + sitemap("urlset", f"{site.url}/b")
        assert paths(load(site.url, '[crawl]\nstart = ["/c"]')) == {"/", "/a", "/b", "/c"}


def test_a_link_that_redirects_counts_for_its_target(load):
    with live_site(
        home("/old", "/docs") | {"/old": moved("/new"), "/new": page("New"), "/docs": moved("/docs/")}
    ) as site:
        site.pages["/docs/"] = page("Docs")
        indexer = load(site.url)
    assert paths(indexer) == {"/", "/new", "/docs/"}
    assert indexer.index.site.page("/new").clicks is not None


def test_the_page_that_the_root_redirects_to_is_home(load):
    pages = {"/": moved("/en/"), "/en/": page("Welcome", links=["/de/"]), "/de/": page("Willkommen", links=["/en/"])}
    with live_site(pages) as site:
        assert [each.path for each in load(site.url).index.site.pages] == ["/en/", "/de/"]


@pytest.mark.parametrize("start", ["/docs", "/docs/", "/docs/index.html"])
def test_a_crawl_stays_under_its_sub_path(load, start):
    docs = page("Docs", links=["a.html", "/", "/docs-old/"])
    with live_site({"/docs": moved("/docs/"), "/docs/": docs, "/docs/index.html": docs, "*": page("Any")}) as site:
        assert len(paths(load(site.url + start))) == 2
    assert not {"/", "/docs-old/"} & set(site.paths)


def test_a_noindex_page_is_left_out_but_its_links_are_followed(load):
    pages = {
        "/meta": page("Meta", links=["/a"], head='<meta name="robots" content="noindex">'),
        "/header": Reply(page("Header", links=["/b"]), headers={"X-Robots-Tag": "noarchive, noindex"}),
        "/google": Reply(page("Google"), headers={"X-Robots-Tag": "googlebot: noindex"}),
    }
    with live_site(home(*pages) | pages | {"/a": page("A"), "/b": page("B")}) as site:
        assert paths(load(site.url)) == {"/", "/google", "/a", "/b"}


def test_copies_give_way_to_their_canonical_page(load):
    def naming(target, title, words=""):
        return page(title, words, head=f'<link rel="canonical" href="{target}">')

    pages = {
        "/print": naming("/menu", "Menu", "The menu, for printing."),
        "/menu?sort=price": page("Menu"),
        "/contact": naming("/", "Contact"),
        "/ping": naming("/pong", "Game"),
        "/pong": naming("/ping", "Game"),
    }
    with live_site(home(*pages) | pages | {"/menu": page("Menu")}) as site:
        indexer = load(site.url)
    assert paths(indexer) == {"/", "/menu", "/contact", "/pong"}
    assert why_skipped(indexer, "/print") == "it is a copy of /menu"


def test_the_headers_character_set_is_used(load):
    reply = Reply(
        page("Menu", "Борщ со сметаной").encode("koi8-r"), headers={"Content-Type": "text/html; charset=koi8-r"}
    )
    with live_site({"/": reply}) as site:
        assert "Борщ со сметаной" in text(load(site.url))


def test_retry_after_is_waited_out(load):
    times = []

    def noting(reply):
        return lambda _: times.append(time.monotonic()) or reply

    with live_site(home("/a") | {"/a": [noting(Reply("", 429, {"Retry-After": "1"})), noting(page("A"))]}) as site:
        assert "/a" in paths(load(site.url))
    assert times[1] - times[0] >= 1


def test_requests_under_way_never_pass_the_concurrency(load):
    under_way, peaks, together = [], [], threading.Barrier(3)

    def slow(request):
        under_way.append(request)
        peaks.append(len(under_way))
        together.wait(30)
        time.sleep(0.05)
        under_way.pop()
        return page(request.path)

    pages = {f"/{number}": slow for number in range(9)}
    with live_site(home(*pages) | pages) as site:
        assert len(paths(load(site.url, "[crawl]\nconcurrency = 3"))) == 10
    assert max(peaks) == 3


@pytest.mark.parametrize("limit", ["max_pages = 5", "max_megabytes = 0.005"])
def test_an_endless_site_ends_at_a_limit_that_is_named(load, caplog, limit):
    with live_site({"*": lambda request: page(request.path, links=["a/", "b/"])}) as site:
        assert 1 < len(paths(load(site.url, f"[crawl]\n{limit}"))) < 60
    assert f"crawl.{limit.split()[0]}" in caplog.text


@pytest.mark.parametrize(("pause", "warning"), [("100", "crawl.max_seconds"), ("86400", "pause of 86400 seconds")])
def test_a_pause_past_the_time_limit_ends_the_crawl_at_once(load, caplog, pause, warning):
    with live_site(home("/a") | {"/a": Reply("", 503, {"Retry-After": pause})}) as site:
        assert paths(load(site.url, "[crawl]\nmax_seconds = 60")) == {"/"}
    assert warning in caplog.text


def test_a_page_that_is_down_or_too_large_is_skipped(load, caplog):
    pages = {"/down": Reply(status=500), "/huge": Reply("<p>", headers={"Content-Length": "99000000"})}
    with live_site(home(*pages) | pages) as site:
        assert "larger than" in why_skipped(load(site.url), "/huge")
    assert "Skipped /down: it answered 500" in caplog.text


def test_a_linked_pdf_is_fetched_once_until_it_changes(load):
    with live_site(home("/menu.pdf") | {"/menu.pdf": pdf_saying("Leek soup 6.50")}) as site:
        indexer = load(site.url)
        indexer.read_site(threading.Event())
    assert "Leek soup 6.50" in text(indexer)
    assert [request.status for request in site.asked if request.path == "/menu.pdf"] == [200, 304]

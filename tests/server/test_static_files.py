from http.client import HTTPConnection

import httpx2
import pytest

from tests.servers import CAFE, serving, write_site

EMBED = '<script src="/_showround/widget.js" defer></script>'
SECRET = "not for visitors"
PRIVATE = [
    ".env",
    ".git/index.html",
    "showround.toml",
    "site.db",
    "server.key",
    "backup.zip",
    "contact.php",
    "credentials.json",
    "package.json",
    "NOTES.md",
]
PUBLIC = {
    "menu/index.html": "<h1>Menu</h1><p>Soup of the day.</p>",
    "our story.html": "<h1>Story</h1><p>Since 1987.</p>",
    "latin.html": '<meta charset="windows-1252"><h1>Café</h1><p>Crème brûlée.</p>'.encode("cp1252"),
    "404.html": "<h1>Lost at sea</h1>",
    "style.css": "h1 { color: teal }",
    "app.mjs": "export {}",
    "film.mp4": b"0123456789",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    above = tmp_path_factory.mktemp("above")
    site = write_site(above / "site", {**CAFE, **PUBLIC, **dict.fromkeys(PRIVATE, SECRET)})
    write_site(above, {"outside.html": SECRET, "site/pem.txt": f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}"})
    (site / "linked.html").symlink_to(above / "outside.html")
    (site / "up").symlink_to(above)
    (site / "env.html").symlink_to(site / ".env")
    (site / "alias.css").symlink_to(site / "style.css")
    with serving(site) as server:
        yield server


def get_as_typed(server, path):
    """An ordinary client would tidy the dots away before sending."""
    connection = HTTPConnection(server.url.removeprefix("http://"))
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("/", "roast our own"),
        ("/visit", "Free parking"),
        ("/visit.html?from=home", "Free parking"),
        ("/menu/", "Soup"),
        ("/our%20story", "1987"),
        ("/our+story.html", "1987"),
        ("/latin.html", "Crème brûlée"),
    ],
)
def test_a_page_is_found_as_on_a_static_host_and_gets_the_widget(server, path, text):
    response = httpx2.get(server.url + path)
    assert (response.status_code, response.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert text in response.text
    assert response.text.count(EMBED) == 1


@pytest.mark.parametrize(("path", "proper"), [("/menu?a=1", "/menu/?a=1"), ("/visit/", "/visit"), ("//menu", "/menu/")])
def test_an_address_is_redirected_to_where_relative_links_work(server, path, proper):
    assert httpx2.get(server.url + path).headers["location"] == proper


@pytest.mark.parametrize(
    ("name", "kind"), [("style.css", "text/css"), ("alias.css", "text/css"), ("app.mjs", "text/javascript")]
)
def test_other_web_files_are_served_with_their_type_and_revalidated(server, name, kind):
    response = httpx2.get(f"{server.url}/{name}")
    assert response.headers["content-type"].startswith(kind)
    assert response.headers["x-content-type-options"] == "nosniff"
    assert httpx2.get(response.url, headers={"if-none-match": response.headers["etag"]}).status_code == 304


def test_a_video_can_be_fetched_in_ranges(server):
    response = httpx2.get(f"{server.url}/film.mp4", headers={"range": "bytes=2-4"})
    assert (response.status_code, response.text) == (206, "234")


@pytest.mark.parametrize(
    "path",
    [
        *PRIVATE,
        "pem.txt",
        "linked.html",
        "env.html",
        "up/outside.html",
        "../outside.html",
        "%2e%2e/outside.html",
        "..%5coutside.html",
        "index.html%00.png",
        pytest.param("a" * 5000, id="long"),
    ],
)
def test_anything_else_is_the_sites_own_not_found_page(server, path):
    status, text = get_as_typed(server, f"/{path}")
    assert status == 404
    assert "Lost at sea" in text


def test_a_form_posted_to_the_site_is_told_why_nothing_happens(server):
    response = httpx2.post(f"{server.url}/visit.html")
    assert (response.status_code, response.headers["allow"]) == (405, "GET, HEAD")


def test_a_site_with_no_index_opens_on_its_first_page(tmp_path):
    with serving(write_site(tmp_path, {"visit.html": CAFE["visit.html"]})) as server:
        assert httpx2.get(server.url).headers["location"] == "/visit.html"
        assert httpx2.get(f"{server.url}/absent").status_code == 404


def test_a_site_hosted_elsewhere_is_not_shown(tmp_path):
    with serving(write_site(tmp_path), "show_site = false") as server:
        assert httpx2.get(server.url).status_code == 404
        assert httpx2.get(f"{server.url}/_showround/health").json()["pages"] == 2

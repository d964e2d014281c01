from dataclasses import replace

import httpx2
import pytest

from showround.server.routes.preview import with_widget
from tests.live_site import Reply, live_site, moved, page
from tests.servers import ask, serving, write_site

TAG = '<script src="/_showround/widget.js" defer></script>'


@pytest.fixture(scope="module")
def site():
    guarded = {"Content-Security-Policy": "script-src 'none'", "Set-Cookie": "session=1"}
    with live_site({"/logo.png": b"\x89PNG", "/old": moved("/visit?from=old")}) as site:
        site.pages["/"] = Reply(page("Home", f"See {site.url} too.", [f"{site.url}/visit"]), headers=guarded)
        site.pages["/visit"] = page("Parking", "Free parking is behind the bakery.")
        yield site


@pytest.fixture(scope="module")
def preview(site):
    with serving(site.url) as server, httpx2.Client(base_url=server.url) as client:
        yield client


def test_the_live_site_is_shown_with_the_guide_and_links_that_stay_in_the_preview(site, preview):
    html = preview.get("/").text
    assert TAG in html
    assert f'href="{preview.base_url.join("/visit")}"' in html
    assert f"See {site.url} too." in html


def test_the_guide_leads_to_the_live_sites_own_paths(preview):
    assert ask(str(preview.base_url).rstrip("/"), "go to the parking page").actions[0]["page"] == "/visit"


def test_files_redirects_and_missing_pages_pass_through(preview):
    assert preview.get("/logo.png").content == b"\x89PNG"
    assert preview.get("/old").headers["location"] == "/visit?from=old"
    assert preview.get("/nothing").status_code == 404


def test_cookies_credentials_and_the_security_policy_do_not_pass(site, preview):
    response = preview.get("/", headers={"Cookie": "console=1", "Authorization": "Bearer made-up"})
    assert not {"cookie", "authorization"} & site.asked[-1].headers.keys()
    assert not {"set-cookie", "content-security-policy"} & set(response.headers)


def test_forms_are_not_sent_on(site, preview):
    before = len(site.asked)
    assert (preview.post("/visit", data={"name": "Ada"}).status_code, len(site.asked)) == (405, before)


def test_no_address_makes_it_fetch_from_another_origin(site, preview):
    with live_site({"*": "Private"}) as other:
        host = other.url.removeprefix("http://")
        site.pages["/away"] = moved(other.url)
        for path in (f"//{host}/", f"/{other.url}/", f"/@{host}/", f"/%2F{host}/", f"/\\{host}/", "/away"):
            assert "Private" not in httpx2.get(str(preview.base_url).rstrip("/") + path).text
    assert other.asked == []


def test_a_site_under_a_sub_path_opens_there_and_an_outage_is_a_plain_502():
    with live_site({"/docs/": page("Docs")}) as site, serving(f"{site.url}/docs/") as server:
        assert httpx2.get(server.url).headers["location"] == "/docs/"
        site.pages["/docs/"] = Reply("<p>", headers={"Content-Length": "500"})
        assert httpx2.get(f"{server.url}/docs/").status_code == 502


def test_a_route_that_the_host_does_not_know_gets_the_apps_shell(site):
    with serving(site.url) as server:
        indexer = server.runtime.indexer
        indexer.reading = replace(indexer.reading, shells=("/",))
        assert httpx2.get(f"{server.url}/rooms/loft").text == httpx2.get(server.url).text
        assert httpx2.get(f"{server.url}/missing.js").status_code == 404


def test_a_folders_shell_is_shown_at_its_routes(tmp_path):
    with serving(write_site(tmp_path)) as server:
        indexer = server.runtime.indexer
        assert httpx2.get(f"{server.url}/rooms/loft").status_code == 404
        indexer.reading = replace(indexer.reading, shells=("/",))
        assert httpx2.get(f"{server.url}/rooms/loft").text == httpx2.get(server.url).text


def test_production_proxies_nothing(site):
    with serving(site.url, production=True) as server:
        before = len(site.asked)
        assert (httpx2.get(f"{server.url}/visit").status_code, len(site.asked)) == (404, before)


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<p>Hi</p></BODY></html>\n", f"<p>Hi</p>{TAG}</BODY></html>\n"),
        ("<script>'</body>'</script><p>Hi", f"<script>'</body>'</script><p>Hi{TAG}"),
        ('<script src="https://guide.example/_showround/widget.js" defer></script>', TAG),
        (f"<!-- {TAG} -->", f"<!-- {TAG} -->{TAG}"),
    ],
)
def test_a_page_gets_exactly_one_working_script(html, shown):
    assert with_widget(html, "/_showround/widget.js") == shown

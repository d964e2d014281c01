import httpx2

from showround.server.routes.operations import TOKEN_VARIABLE
from tests.live_site import live_site, page
from tests.servers import serving, wait_until, write_site


def call(server, authorization):
    return httpx2.post(f"{server.url}/_showround/refresh", headers={"Authorization": authorization}).status_code


def test_the_hook_has_the_site_read_again_for_the_right_token_only(monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, "made-up-token")
    with live_site({"/": page("Home")}) as site, serving(site.url, "[crawl]\nrefresh_minutes = 0") as server:
        site.pages["/"] = page("Home", "Now open on Sundays.")
        site.asked.clear()
        for wrong in ("Bearer", "Bearer made-up", "made-up-token", "Bearer clé".encode()):
            assert call(server, wrong) == 401
        assert site.asked == []
        assert call(server, "Bearer made-up-token") == 202
        wait_until(lambda: "Sundays" in server.runtime.indexer.index.site.items[0].text)


def test_without_a_token_the_hook_is_off(tmp_path):
    with serving(write_site(tmp_path)) as server:
        assert call(server, "Bearer") == 404

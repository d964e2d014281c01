import threading

import pytest

from showround.errors import ShowroundError
from showround.ingest.render import browser
from tests.indexer.known import paths, text, why_skipped
from tests.live_site import Reply, live_site, page
from tests.servers import CAFE

SHELL = '<title>App</title><div id="app">Loading…</div><script src="/app.js"></script>'
MENU = '{"text": "Leek soup costs six pounds and comes with our own bread."}'


def app(prefix, route, extra=""):
    """A router in a few lines. It shows a splash screen first, and fetches one route's text."""
    anchor = "#/menu?id=top"
    return f"""{extra}
        const views = {{
            "/": async () => "We roast our own coffee beside the harbour wall.",
            "/menu": async () => (await (await fetch("/menu.json")).json()).text,
        }};
        setTimeout(async () => {{
            const view = views[{route}] ?? (() => "Sorry, there is no such page anywhere on this site.");
            app.innerHTML = `<nav><a href="{prefix}/menu">Menu</a> <a href="{prefix}/gone">Gone</a></nav>
                <h1 id="top"><a href="{prefix and anchor}">Tide</a></h1><p>${{await view()}}</p>`;
        }}, location.href.endsWith("/") ? 3000 : 0);"""


HISTORY_APP = app("", "location.pathname")


def test_a_folders_history_routes_are_rendered_and_then_saved(load, monkeypatch):
    indexer = load({"index.html": SHELL, "app.js": HISTORY_APP, "menu.json": MENU})
    assert (paths(indexer), indexer.reading.shells) == ({"/", "/menu"}, ("/",))
    assert "Leek soup" in text(indexer)
    assert "does not exist" in why_skipped(indexer, "/gone")

    monkeypatch.setattr(browser, "has_playwright", lambda: False)
    assert text(load({})) == text(indexer)
    with pytest.raises(ShowroundError, match="empty until its scripts run"):
        load({"menu.json": '{"text": "An edit that only a browser could show."}'}, afresh=True)


def test_a_live_sites_hash_routes_are_rendered_and_nothing_else_is_contacted(load):
    with live_site({}) as other:
        prying = f"""fetch("{other.url}/a").catch(() => 0); new WebSocket("{other.url.replace("http", "ws")}");
            fetch("/order", {{method: "POST"}}).catch(() => 0); window.open("/pop-up");"""
        script = app("#", 'location.hash.slice(1) || "/"', prying)
        with live_site({"/": SHELL, "/app.js": script, "/menu.json": MENU}) as site:
            indexer = load(site.url)
    assert paths(indexer) == {"/", "/#/menu"}
    assert why_skipped(indexer, "/#/menu?id=top") == ""
    assert "Leek soup" in text(indexer)
    assert (other.asked, {"/order", "/pop-up"} & set(site.paths)) == ([], set())


def test_scripts_from_another_origin_run_only_once_it_is_named(load):
    with live_site({"/app.js": 'app.textContent = "We roast our own coffee beside the harbour wall."'}) as cdn:
        files = {"index.html": SHELL.replace("/app.js", f"{cdn.url}/app.js")}
        with pytest.raises(ShowroundError, match=f"come from {cdn.url}, list that in crawl.render_origins"):
            load(files)
        assert "harbour" in text(load(files, f'[crawl]\nrender_origins = ["{cdn.url}"]'))


@pytest.mark.parametrize("status", [503, 403])
def test_a_refresh_during_which_the_apps_data_is_down_keeps_the_index(load, status):
    script = """fetch("/menu.json").then((answer) => answer.json()).then((menu) => menu.text, () => "Oh dear.")
        .then((text) => app.textContent = text)"""
    with live_site({"/": SHELL, "/app.js": script, "/menu.json": MENU}) as site:
        indexer = load(site.url)
        site.pages["/menu.json"] = Reply(status=status)
        with pytest.raises(ShowroundError, match=r"partly down .*menu\.json"):
            indexer.read_site(threading.Event())
    assert "Leek soup" in text(indexer)


def test_a_script_that_never_returns_is_given_up_on(load, monkeypatch):
    monkeypatch.setattr(browser, "LOAD_SECONDS", 2)
    indexer = load(CAFE | {"game.html": SHELL, "app.js": "setTimeout(() => { for (;;); }, 4000)"}, afresh=True)
    assert "did not load within 2 seconds" in why_skipped(indexer, "/game.html")


def test_a_plain_site_is_served_before_its_one_shell_is_rendered(load):
    script = 'app.textContent = "Leek soup costs six pounds and comes with bread."'
    indexer = load(CAFE | {"menu.html": SHELL, "app.js": script})
    assert (indexer.complete, "Leek soup" in text(indexer)) == (False, False)
    indexer.catch_up()
    assert (indexer.complete, "Leek soup" in text(indexer)) == (True, True)


def test_without_the_extra_the_message_says_what_to_install(load, monkeypatch, caplog):
    monkeypatch.setattr(browser, "has_playwright", lambda: False)
    with pytest.raises(ShowroundError, match=r"pip install 'showround\[render\]'"):
        load({"index.html": SHELL})
    load(CAFE | {"menu.html": SHELL})
    assert "/menu.html is empty until its scripts run; install" in caplog.text


def test_a_short_page_with_a_script_is_no_cause_for_a_warning(load, monkeypatch, caplog):
    monkeypatch.setattr(browser, "has_playwright", lambda: False)
    indexer = load(CAFE | {"gifts.html": page("Gifts", "Vouchers cost fifty.") + "<script>1</script>"})
    assert "Vouchers cost fifty." in text(indexer)
    assert caplog.text == ""


def test_a_browser_that_is_not_there_is_named(load):
    with pytest.raises(ShowroundError, match="no browser at no-such-chromium"):
        load({"index.html": SHELL}, '[crawl]\nbrowser = "no-such-chromium"')


def test_a_rendered_page_keeps_its_shadow_roots_and_inserted_rules(load):
    script = """document.querySelector("style").sheet.insertRule(".q{display:none}");
        app.innerHTML = "<h1>Library</h1><p>We lend books to all.</p><p class=q>Closed for good.</p><x-a></x-a>";
        app.lastChild.attachShadow({mode: "open"}).innerHTML = "<p>Late books cost 15p a day.</p>";"""
    found = text(load({"index.html": f"<style></style><div id=app></div><script>{script}</script>"}))
    assert ("15p a day" in found, "Closed" in found) == (True, False)

"""The console in Chromium."""

import pytest
from playwright.sync_api import expect

from showround.store.turns import digest
from tests.browser.toolchain import installed
from tests.mailboxes import Mailbox
from tests.owners import post, send, sign_in_link
from tests.servers import CAFE, ask, serving, write_site

MARKUP = "<img src=x onerror=\"document.title='ran'\">"
SCRIPTED = """<link rel="stylesheet" href="site.css"><script>document.body.append('script ran')</script>
    <p onclick="this.append('script ran')">Our garden opens in June.</p>"""
PAGES = (
    "",
    "/questions",
    "/conversations",
    f"/conversation?id={digest('t')}",
    "/taught",
    "/teach?question=parking",
    "/activity?days=7",
    "/knowledge",
    "/knowledge/skipped",
    "/knowledge/explain?question=parking",
    "/knowledge/page?path=/visit.html",
    "/setup",
    "/settings",
    "/settings/mail",
    "/people",
    "/summary",
    "/unsubscribe?key=k",
)
AXE = """async (runOnly) =>
    (await axe.run({ iframes: false, runOnly })).violations.map((one) => [one.id, one.nodes[0].html])"""
EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    pages = CAFE | {"visit.html": CAFE["visit.html"] + SCRIPTED, "site.css": "p { color: rgb(0, 100, 0) }"}
    with serving(write_site(tmp_path_factory.mktemp("site"), pages), Mailbox().config) as server:
        for question in ("is there a gym?", "any gyms", MARKUP + "w" * 200, "is there parking?"):
            ask(server.url, question, threadId="t", runId=question[:20])
        post(server.url, "feedback", thread="t", run="is there parking?", rating="down")
        send(server.url, name=MARKUP, message="w" * 200, phone="020 7946 0123", thread="t")
        yield server


@pytest.fixture
def console(server):
    return sign_in_link(server).partition("/sign-in")[0]


def test_the_owner_teaches_an_answer_and_a_visitor_gets_it(server, page):
    ask(server.url, "is Rex invited?")
    page.goto(sign_in_link(server))
    page.get_by_role("link", name="Questions").click()
    card = page.get_by_role("article").filter(has_text="is Rex invited?")
    card.get_by_label("Your answer").fill("He is.")
    card.get_by_role("button", name="Pick a place").click()
    page.get_by_label("Words of the place").fill("dogs")
    page.keyboard.press("Enter")
    page.wait_for_url("**/teach#places")
    page.get_by_role("radio", name="Dogs are welcome").check()
    page.get_by_label("Last day").fill("2090-05-06")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")

    answer = ask(server.url, "Is rex invited")
    assert (answer.text, answer.actions[-1]["items"][0]["title"]) == ("He is.", "Dogs")


def test_every_page_passes_axe_and_fits_the_screen_in_light_and_dark(server, console, page):
    def check():
        page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        expect(page.locator("main img[src=x]")).to_have_count(0)
        for scheme, width, rules in (("dark", 320, RULES_OF_LOOKS), ("light", 1280, EVERY_RULE)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(AXE, rules) == [], page.url
            assert page.evaluate("document.documentElement.scrollWidth") == width, page.url

    page.add_init_script(path=installed("axe-core") / "axe.min.js")
    page.goto(console)
    check()
    page.goto(sign_in_link(server))
    for path in PAGES:
        assert page.goto(console + path).ok
        check()


def test_the_outlined_page_has_its_own_styles_and_none_of_its_scripts(server, console, page):
    page.goto(sign_in_link(server))
    page.goto(f"{console}/knowledge/page?path=/visit.html")
    frame = page.frame_locator("iframe")
    expect(frame.get_by_text("Free parking")).to_have_css("color", "rgb(0, 100, 0)")
    page.get_by_role("link", name="Free parking").click()
    expect(frame.locator(":target")).to_contain_text("Parking")
    frame.get_by_text("Our garden").click()
    expect(frame.locator("body")).not_to_contain_text("script ran")


def test_the_sites_scripts_cannot_read_the_console(server, console, page):
    page.goto(sign_in_link(server))
    page.goto(server.url)
    read = "(url) => fetch(url, { credentials: 'include' }).then((response) => response.status, () => 'blocked')"
    assert [page.evaluate(read, url) for url in (console, "/_showround/admin")] == ["blocked", 403]
    assert page.evaluate("document.cookie") == ""


def test_the_embed_line_is_copied(server, console, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(sign_in_link(server))
    page.goto(f"{console}/setup")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == f'<script src="{server.url}/_showround/widget.js" async></script>'
    )


def test_teaching_on_one_card_keeps_what_was_typed_on_another(server, page):
    for question in ("do you sell kites?", "is there a sauna?"):
        ask(server.url, question)
    page.goto(sign_in_link(server))
    page.get_by_role("link", name="Questions").click()
    kites, sauna = (page.get_by_role("article").filter(has_text=word) for word in ("kites", "sauna"))
    kites.get_by_label("Your answer").fill("Only in summer")
    sauna.get_by_label("Your answer").fill("No.")
    sauna.get_by_role("button", name="Teach", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    expect(kites.get_by_label("Your answer")).to_have_value("Only in summer")


def test_the_preview_shows_the_real_widget_with_what_is_typed_and_saves_nothing(server, console, page):
    page.goto(sign_in_link(server))
    page.goto(f"{console}/settings")
    for label, typed in (("Name", "Pip"), ("Colour", "#0b7285"), ("Suggested", "Any cake?"), ("Greeting", MARKUP)):
        page.get_by_role("textbox", name=label).first.fill(typed)
    frame = page.frame_locator("iframe:not(.loading)")
    expect(frame.locator(".greeting")).to_contain_text(MARKUP)
    expect(frame.locator(".starters")).to_contain_text("Any cake?")
    expect(frame.locator(".header h2")).to_have_text("Pip")
    expect(frame.locator(".avatar")).to_have_css("background-color", "rgb(11, 114, 133)")
    expect(page.get_by_role("textbox", name="Greeting")).to_be_focused()
    assert server.runtime.settings.widget.name == ""

"""A guest on the page: the host's styles, shortcuts, policy and speed are left as they were."""

import socket

import pytest
from playwright.sync_api import expect

from showround.guide.actions import Draft
from tests.browser.stage import CAFE, document

STYLES_OF = """(elements) => elements.map((element) => {
  const style = getComputedStyle(element);
  return [...style].filter((name) => !name.startsWith("--")).map((name) => `${name}:${style.getPropertyValue(name)}`);
})"""
RUDE_STYLES = """<style>
* { color: red !important; font-size: 40px; letter-spacing: 4px !important; box-sizing: content-box; --text: red }
html { font-size: 10px; direction: rtl; text-transform: uppercase } button, textarea, .panel { display: none }
</style>"""


def test_the_hosts_styles_do_not_reach_the_widget(stage, new_visitor):
    def looks(head):
        stage.publish_page("<p>We roast our own coffee.</p>", head=head)
        stage.script("An answer.")
        visitor = new_visitor().open()
        visitor.ask()
        return visitor.widget.locator(".panel, h2, .question, .reply p, textarea").evaluate_all(STYLES_OF)

    assert looks(RUDE_STYLES) == looks("")


def test_the_widgets_styles_do_not_reach_the_host(stage, visitor):
    stage.publish_page('<p class="panel card log">Dogs are welcome here.</p><button class="launcher">Buy</button>')
    embed, stage.host.embed = stage.host.embed, ""
    everything = "() => (" + STYLES_OF + ")([...document.querySelectorAll('html, body, main, main *')])"
    before = visitor.visit().page.evaluate(everything)
    stage.host.embed = embed
    stage.script("Yes.", *stage.showing("Dogs"))
    visitor.open().ask(moves=1)
    visitor.box.focus()
    assert visitor.page.evaluate(everything) == before


def test_it_works_under_a_strict_policy_with_trusted_types(stage, visitor):
    guide = stage.server.url
    stage.host.headers["Content-Security-Policy"] = (
        f"default-src 'none'; style-src 'self'; script-src {guide}; connect-src {guide}; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    )
    complaints = []
    visitor.page.on("console", lambda message: complaints.append(message.text))
    stage.script("**Nine** to five.\n\n```\ncode\n```", *stage.showing("Saturday", line="Saturday: 9am to 5pm"))
    visitor.open().ask(moves=1)
    expect(visitor.panel).to_have_css("position", "fixed")
    expect(visitor.rings).to_have_count(1)
    assert [text for text in complaints if "404" not in text] == []


def test_typing_does_not_set_off_the_hosts_shortcuts(stage, visitor):
    stage.publish_page(
        """<p>Dogs are welcome here.</p><script>heard = [];
        for (const type of ["keydown", "keypress", "keyup"]) for (const capture of [true, false])
          document.addEventListener(type, (event) => { heard.push(event.key); event.preventDefault(); }, capture);
        </script>"""
    )
    visitor.open().page.keyboard.type("sn/ ?")
    expect(visitor.box).to_have_value("sn/ ?")
    assert visitor.page.evaluate("heard") == []

    visitor.page.get_by_text("Dogs are welcome").click()
    visitor.page.keyboard.press("s")
    assert "s" in visitor.page.evaluate("heard")


@pytest.mark.parametrize(
    "swap",
    [
        "document.body.replaceWith(document.body.cloneNode(true))",
        "document.documentElement.replaceChildren(document.head, document.body.cloneNode(true))",
    ],
)
def test_there_is_one_working_widget_after_two_scripts_and_a_new_body(stage, visitor, swap):
    stage.host.embed *= 2
    visitor.open().page.evaluate(swap)
    visitor.page.add_script_tag(url=f"{stage.server.url}/_showround/widget.js")
    stage.script("Behind the bakery.", *stage.showing("parking"))
    visitor.ask(moves=1)
    expect(visitor.widget).to_have_count(1)
    expect(visitor.rings).to_have_count(1)
    expect(visitor.panel).to_have_css("position", "fixed")


@pytest.mark.parametrize("start", ["/", "/beans.html"])
def test_a_site_under_a_sub_path_needs_no_setting(stage, visitor, start):
    stage.host.base = "/~tide/site"
    stage.script("Nine to five.", *stage.showing("Saturday"))
    visitor.open(f"/~tide/site{start}").ask(moves=1)
    assert stage.turns[0].page == start
    expect(visitor.page).to_have_url(f"{stage.host.url}/~tide/site/visit.html")
    visitor.wait_for_highlight("hours")


def test_with_a_copied_loader_a_hanging_server_delays_nothing(stage, visitor):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        stage.copy_loader(address)
        visitor.visit().launcher.click()
        expect(visitor.launcher).to_have_text("Waking up…")
        # With a conversation to resume, the app is fetched while the page loads.
        visitor.page.evaluate("(key) => sessionStorage.setItem(key, '{}')", f"showround:{address}/_showround/")
        with visitor.page.expect_request(f"{address}/_showround/app.js"):
            visitor.visit("/visit.html")
        assert visitor.page.evaluate("document.readyState") == "complete"


def test_it_is_light_and_leaves_no_trace_until_it_is_touched(stage, visitor):
    stage.publish({**CAFE, "/index.html": CAFE["/index.html"].replace('lang="en"', 'lang="ar"')})
    page, responses = visitor.page, []
    page.on("response", lambda response: responses.append(response))

    def script_bytes():
        return sum(int(each.headers["content-length"]) for each in responses if each.url.endswith(".js"))

    visitor.visit()
    expect(visitor.launcher).to_be_visible()
    assert [each.url for each in responses[1:]] == [f"{stage.server.url}/_showround/widget.js"]
    assert script_bytes() <= 3_000
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0

    page.evaluate("""shifted = []; new PerformanceObserver((list) => shifted.push(...list.getEntries()
      .flatMap((entry) => entry.sources).filter(({ node }) => document.body.contains(node))))
      .observe({ type: "layout-shift", buffered: true }); 0""")
    stage.script("Behind the bakery.", *stage.showing("parking"), Draft("Where?", offered=True))
    visitor.launcher.click()
    visitor.ask(moves=1)
    assert 3_000 < script_bytes() <= 25_000
    scripts = {each.url.rpartition("/")[2] for each in responses if each.url.endswith(".js")}
    assert scripts == {"widget.js", "app.js", "ar.js", "search.js"}
    assert all(each.url.startswith((stage.server.url, stage.host.url)) for each in responses)
    assert page.context.cookies() == []
    assert page.evaluate("shifted.length") == 0


def test_the_owners_own_buttons_can_open_ask_and_close(stage, visitor):
    buttons = """<main><h1>Tide Cafe</h1><p>Dogs are welcome here.</p>
        <button onclick="showround.ask('Dogs?')">Ask about dogs</button>
        <button onclick="showround.close()">Hide</button><button onclick="showround.open()">Help</button></main>
        <script>heard = []; for (const name of ["ready", "open", "answer", "move", "close"])
          document.addEventListener(`showround:${name}`, (event) => heard.push([name, event.detail]))</script>"""
    stage.publish({"/index.html": document(buttons)})
    stage.script("Yes.", *stage.showing("are welcome"))
    page = visitor.visit().page
    page.get_by_role("button", name="Ask about dogs").click()
    visitor.wait_for("move")
    page.get_by_role("button", name="Hide").click()
    expect(visitor.panel).to_be_hidden()
    page.get_by_role("button", name="Help", exact=True).click()
    expect(visitor.panel).to_be_visible()
    heard = page.evaluate("heard")
    assert sorted(name for name, _ in heard) == ["answer", "close", "move", "open", "open", "ready"]
    assert dict(heard)["answer"] == {"question": "Dogs?", "answer": "Yes.", "kind": "answered"}
    assert dict(heard)["move"] == {"page": "/", "items": [stage.item("are welcome").id], "found": True}

"""The starter portfolio by itself, as any static host would serve it."""

import json

import pytest
from playwright.sync_api import expect
from starlette.staticfiles import StaticFiles

from showround.starter import demo_site
from showround.starter.folder import create
from showround.starter.pages import PAGES
from tests.browser.toolchain import installed
from tests.browser.visitor import Visitor
from tests.servers import serving, serving_app

LIGHT, DARK = "rgb(250, 246, 239)", "rgb(21, 24, 29)"


@pytest.fixture(scope="module")
def url():
    with serving_app(StaticFiles(directory=demo_site()), lifespan="off") as address:
        yield address


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 320)])
def test_every_page_is_accessible_fits_and_asks_no_other_host(new_page, url, theme, width):
    page, requested = new_page(color_scheme=theme, viewport={"width": width, "height": 800}), []
    page.on("request", lambda request: requested.append(request.url))
    for name in PAGES:
        page.goto(f"{url}/{name}")
        page.add_script_tag(path=installed("axe-core") / "axe.min.js")
        assert page.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
    assert {address[: len(url)] for address in requested} == {url}


def test_the_theme_follows_the_system_until_the_visitor_chooses(new_page, url):
    page = new_page(color_scheme="dark")
    page.goto(f"{url}/index.html")
    expect(page.locator("html")).to_have_css("background-color", DARK)
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    page.get_by_role("link", name="About").click()
    expect(page.get_by_role("heading", name="About")).to_be_visible()
    expect(page.locator("html")).to_have_css("background-color", LIGHT)
    expect(page.get_by_role("button", name="Dark theme", pressed=False)).to_be_visible()


LINES_OF_LAST_WORD = """(element) => {
  const range = new Range();
  range.selectNodeContents(element.firstChild);
  range.setStart(element.firstChild, element.textContent.lastIndexOf(" ") + 1);
  return range.getClientRects().length;
}"""


@pytest.mark.parametrize("surname", ["Venkatanarasimharajuvaripeta", "Wolfeschlegelsteinhausen", "MacGillycuddy"])
def test_a_long_surname_stays_whole_and_initials_stand_in_for_a_photo_that_fails(new_page, tmp_path, surname):
    resume = tmp_path / "ada.json"
    resume.write_text(json.dumps({"basics": {"name": f"Ada {surname}", "image": "gone.png"}}))
    create(tmp_path / "site", resume)
    with serving_app(StaticFiles(directory=tmp_path / "site"), lifespan="off") as address:
        page = new_page()
        page.goto(f"{address}/index.html")
    for width in (320, 375, 900):
        page.set_viewport_size({"width": width, "height": 700})
        assert [page.locator(name).evaluate(LINES_OF_LAST_WORD) for name in ("h1", ".brand")] == [1, 1]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    initials = page.locator(".portrait").evaluate("(element) => getComputedStyle(element, '::after').content")
    assert initials == f'"A{surname[0]}"'


def test_the_tours_first_ring_takes_in_the_introduction_alone(page):
    with serving(demo_site()) as server:
        visitor = Visitor(page, server.url).open()
        visitor.button("Show me around").click()
        visitor.wait_for("move")
        ring = visitor.rings.bounding_box()
    assert ring["y"] + ring["height"] < page.get_by_role("link", name="See my work").bounding_box()["y"]

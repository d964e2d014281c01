"""Search as you type, and its shortcut."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

CUPS = "".join(
    f'<h2>Coffee {name}</h2><p id="{name}">A cup of our {name} coffee costs three pounds.</p>'
    for name in ("mocha", "latte", "cortado")
)
PRESS = "(box, init) => box.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, composed: true }))"


def requests(visitor, part):
    found = []
    visitor.page.on("request", lambda request: part in request.url and found.append(request.url))
    return found


def test_arrows_and_enter_go_to_a_place_and_the_guide_never_hears_of_it(stage, visitor):
    visitor.open().box.press_sequentially("satur")
    expect(visitor.places).to_contain_text(["Opening hours"])
    expect(visitor.announcements.first).to_contain_text("Matching places")
    visitor.box.press("ArrowDown")
    visitor.box.press("Enter")
    visitor.wait_for_highlight("hours")
    expect(visitor.box).to_have_value("")
    expect(visitor.places).to_have_count(0)
    expect(visitor.pills).to_have_text(["↳ opened Visit · highlighted 1 item"])

    stage.script("Yes.")
    visitor.ask("Dogs?")
    assert [(turn.question, turn.history) for turn in stage.turns] == [("Dogs?", ())]


def test_on_a_phone_a_tap_goes_there_and_leaves_it_in_sight(new_visitor):
    visitor = new_visitor(**PHONE).open()
    visitor.box.fill("parki")
    visitor.places.first.tap()
    visitor.wait_for("move")
    assert visitor.sees("#parking")
    expect(visitor.places).to_have_count(0)


def test_it_is_a_combobox_and_enter_with_none_chosen_asks(stage, visitor):
    stage.publish_page(CUPS)
    box = visitor.open().box
    expect(box).to_have_attribute("aria-expanded", "false")
    box.fill("coffee")
    expect(visitor.places).to_have_count(3)
    expect(box).to_have_attribute("aria-expanded", "true")
    expect(visitor.widget.get_by_role("listbox")).to_have_id(box.get_attribute("aria-controls"))
    ids = visitor.places.evaluate_all("(all) => all.map((each) => each.id)")
    for key, chosen in [("Down", ids[:1]), ("Down", ids[1:2]), ("Up", ids[:1]), ("Up", []), ("Up", ids[2:])]:
        box.press(f"Arrow{key}")
        expect(box).to_have_attribute("aria-activedescendant", "".join(chosen))
        assert [
            each.get_attribute("id") for each in visitor.widget.get_by_role("option", selected=True).all()
        ] == chosen

    box.press("Escape")
    expect(visitor.places).to_have_count(0)
    expect(box).to_be_focused()
    box.press("ArrowDown")
    expect(visitor.places).to_have_count(3)
    stage.script("Three kinds.")
    box.press("Enter")
    expect(visitor.reply).to_have_text("Three kinds.")
    expect(visitor.places).to_have_count(0)


@pytest.mark.parametrize("composing", [{"isComposing": True}, {"keyCode": 229}])
def test_keys_that_steer_an_input_method_leave_the_list_alone(stage, visitor, composing):
    stage.publish_page(CUPS)
    visitor.open().box.fill("coffee")
    expect(visitor.places).to_have_count(3)
    visitor.box.press("ArrowDown")
    for key in ("ArrowDown", "Enter", "Escape"):
        visitor.box.evaluate(PRESS, {"key": key, **composing})
    expect(visitor.places.first).to_have_attribute("aria-selected", "true")
    expect(visitor.pills).to_have_count(0)


def test_a_sentence_is_not_searched_for(visitor):
    searches = requests(visitor, "search?")
    visitor.open()
    for text in ("p", "parking?", "is free parking behind the bakery", "free\nparking", "駐車場は？", "parking" * 9):
        visitor.box.fill("parking")
        expect(visitor.places).to_have_count(1)
        visitor.box.fill(text)
        expect(visitor.places).to_have_count(0)
    assert all("q=parking&" in url for url in searches)


@pytest.mark.parametrize(("then", "shown"), [("dogs", ["Dogs"]), ("", [])])
def test_an_answer_that_comes_late_is_dropped(visitor, then, shown):
    held = []
    visitor.page.route("**/search?q=parking*", lambda route: held.append(route))
    with visitor.page.expect_request("**/search?q=parking*"):
        visitor.open().box.fill("parking")
    visitor.box.fill(then)
    expect(visitor.places).to_have_count(len(shown))
    with visitor.page.expect_request_finished():
        held[0].continue_()
    visitor.page.wait_for_timeout(200)
    assert [text.split("\n")[0] for text in visitor.places.all_inner_texts()] == shown


@pytest.mark.parametrize("broken", ["**/search.js", "**/search?*"])
def test_without_search_the_box_still_asks(stage, visitor, broken):
    visitor.page.route(broken, lambda route: route.abort())
    with visitor.page.expect_request(broken):
        visitor.open().box.fill("parking")
    stage.script("Behind the bakery.")
    visitor.box.press("Enter")
    expect(visitor.reply).to_have_text("Behind the bakery.")


@pytest.mark.parametrize("key", ["Control+k", "Meta+k"])
def test_the_shortcut_opens_the_box_and_leads_back_to_it(visitor, key):
    expect(visitor.visit().launcher).to_be_visible()
    for leave in (visitor.page.locator("#roast").click, visitor.log.focus, lambda: None):
        visitor.page.keyboard.press(key)
        expect(visitor.box).to_be_focused()
        leave()


@pytest.mark.parametrize(
    "use",
    [
        "document.addEventListener('keydown', (event) => event.preventDefault())",
        "document.addEventListener('keydown', (event) => event.stopPropagation())",
        "addEventListener('keydown', (event) => event.preventDefault())",
        "document.body.contentEditable = true; document.body.focus()",
    ],
)
def test_the_shortcut_is_left_to_a_page_that_uses_it(visitor, use):
    fetched = requests(visitor, "app.js")
    expect(visitor.visit().launcher).to_be_visible()
    visitor.page.evaluate(use)
    visitor.page.keyboard.press("Control+k")
    visitor.page.wait_for_timeout(300)
    assert fetched == []

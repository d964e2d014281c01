"""Focus, announcements, the keyboard, small screens, and axe-core in every state."""

import pytest
from playwright.sync_api import expect

from showround.guide.actions import Draft, Offer, Tour
from tests.browser.stage import CAFE, Gate
from tests.browser.toolchain import installed
from tests.browser.visitor import PHONE

VIOLATIONS = """async () => {
  // HTML lists no role for a textarea, but a combobox that takes pasted lines has to be one.
  axe.configure({ standards: { htmlElms: { textarea: { allowedRoles: ["combobox"] } } } });
  const { violations } = await axe.run("showround-guide", { rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => [id, ...nodes.map((node) => `${node.html} ${node.failureSummary}`)]);
}"""
# Chromium cannot show a phone's keyboard, so this does to the visual viewport what one does.
OPEN_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
ON_SCREEN = """(element) => {
  const { left, width, bottom, height } = element.getBoundingClientRect();
  const { offsetLeft, offsetTop, scale } = visualViewport;
  return [left - offsetLeft, width, bottom - offsetTop, height].map((length) => length * scale);
}"""
# A window of 1280 by 720 at 200%.
ZOOMED = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}


def test_a_move_focuses_the_heading_and_is_announced_and_escape_leads_back(stage, visitor):
    stage.script("Nine to five.", *stage.showing("Saturday"))
    visitor.open().ask(moves=1)
    expect(visitor.page.get_by_role("heading", name="Opening hours")).to_be_focused()
    expect(visitor.announcements).to_have_text(
        ["Nine to five.", "opened Visit · highlighted 1 item. Opening hours. Press Escape to return to the chat."]
    )
    visitor.page.keyboard.press("Escape")
    expect(visitor.box).to_be_focused()


@pytest.mark.parametrize(("link", "returns"), [("", True), ('aria-expanded="true"', False)])
def test_escape_leads_back_after_a_tab_too_unless_the_page_has_something_to_close(stage, visitor, link, returns):
    stage.publish_page(f'<h2>Dogs</h2><p>Dogs are welcome on the terrace.</p><a id="next" href="#" {link}>Rules</a>')
    stage.script("Yes.", *stage.showing("Dogs are"))
    visitor.open().ask(moves=1)
    visitor.page.keyboard.press("Tab")
    expect(visitor.page.locator("#next")).to_be_focused()
    visitor.page.keyboard.press("Escape")
    expect(visitor.box if returns else visitor.page.locator("#next")).to_be_focused()


def test_typing_on_after_a_move_goes_into_the_box(stage, visitor):
    stage.script("There.", *stage.showing("parking"))
    visitor.open().ask(moves=1)
    visitor.page.keyboard.type("and dogs?")
    expect(visitor.box).to_have_value("and dogs?")
    expect(visitor.rings).to_have_count(1)


@pytest.mark.parametrize("words", ["parking", "Saturday"], ids=["within the page", "across a page load"])
def test_a_move_never_takes_the_focus_from_unsent_text(stage, visitor, words):
    stage.script("One moment.", gate := Gate(), *stage.showing(words))
    visitor.open().type("Where?")
    visitor.page.keyboard.type("and al")
    gate.set()
    visitor.wait_for("move")
    visitor.page.keyboard.type("so")
    expect(visitor.box).to_have_value("and also")


def test_a_reply_in_fifty_chunks_is_announced_once_and_not_again_after_a_page_load(stage, visitor):
    chunks = [f"word{number} " for number in range(50)]
    stage.script(*chunks)
    visitor.open().ask()
    expect(visitor.announcements).to_have_text(["".join(chunks).strip()])
    expect(visitor.log).to_have_attribute("aria-live", "off")

    stage.script("Next.")
    visitor.visit("/beans.html").ask()
    expect(visitor.announcements).to_have_text(["Next."])


def test_everything_works_by_keyboard(stage, visitor):
    keyboard = visitor.visit().page.keyboard
    expect(visitor.launcher).to_be_visible()

    def tab_to(target, key="Tab"):
        for _ in range(12):
            keyboard.press(key)
            if target.evaluate("(element) => element.matches(':focus-visible')"):
                return keyboard.press("Enter")
        pytest.fail(f"{target} cannot be reached")

    tab_to(visitor.launcher)
    expect(visitor.box).to_be_focused()
    stage.script("Perhaps.", Offer((stage.item("parking"),)))
    keyboard.type("Where?\n")
    visitor.wait_for("answer")
    tab_to(visitor.log.get_by_role("link"), "Shift+Tab")
    visitor.wait_for("move")
    keyboard.press("Escape")
    keyboard.press("Escape")
    expect(visitor.panel).to_be_hidden()
    expect(visitor.launcher).to_be_focused()


@pytest.mark.parametrize("viewport", ["width=device-width, initial-scale=1", "width=980"])
def test_on_a_phone_the_sheet_fits_the_screen_even_where_the_page_does_not(stage, new_visitor, viewport):
    page = CAFE["/index.html"].replace('<p id="roast"', '<p style="width:900px"')
    stage.publish({"/index.html": page.replace("width=device-width, initial-scale=1", viewport)})
    visitor = new_visitor(**PHONE).visit()
    left, width, bottom, _ = visitor.launcher.evaluate(ON_SCREEN)
    assert (left + width, bottom) == pytest.approx((355, 647), abs=2)
    visitor.launcher.dispatch_event("click")
    left, width, bottom, _ = visitor.panel.evaluate(ON_SCREEN)
    assert (left, width, bottom) == pytest.approx((0, 375, 667), abs=2)
    assert visitor.button("Send").evaluate(ON_SCREEN)[-1] >= 32

    stage.script("Yes.", *stage.showing("Dogs are"))
    visitor.ask(moves=1)
    *_, sheet_bottom, sheet_height = visitor.panel.evaluate(ON_SCREEN)
    left, _, bottom, height = visitor.page.locator("#dogs").evaluate(ON_SCREEN)
    assert sheet_bottom == pytest.approx(667, abs=2)
    assert 0 <= left < 20
    assert height <= bottom <= sheet_bottom - sheet_height


@pytest.mark.parametrize("screen", [PHONE, ZOOMED], ids=["phone", "200% zoom"])
def test_a_small_screen_shows_the_highlight_together_with_the_answer(stage, new_visitor, screen):
    visitor = new_visitor(**screen).open("/visit.html")
    expect(visitor.panel).to_be_in_viewport(ratio=1)
    stage.script("Saturday: 9am to 5pm", *stage.showing("Saturday", on="/visit.html"))
    visitor.ask(moves=1)
    assert visitor.sees("#hours")
    for part in (visitor.reply, visitor.box, visitor.button("Close")):
        expect(part).to_be_in_viewport(ratio=1)
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_with_a_phones_keyboard_open_the_box_and_the_last_reply_stay_visible(stage, new_visitor):
    visitor = new_visitor(**PHONE).open()
    for reply in ("A long answer. " * 40, "The last answer."):
        stage.script(reply)
        visitor.ask()
    visitor.page.evaluate(OPEN_KEYBOARD, 340)
    for part in (visitor.box, visitor.reply):
        expect(part).to_be_in_viewport(ratio=1)
        box = part.bounding_box()
        assert 0 <= box["y"] <= box["y"] + box["height"] <= 340


def test_in_forced_colours_every_part_keeps_an_edge(stage, new_visitor):
    visitor = new_visitor(forced_colors="active").open()
    stage.script("There.", *stage.showing("parking"))
    visitor.ask(moves=1)
    edged = "(element) => /^[1-9].* solid (?!rgba.*, 0\\))/.test(getComputedStyle(element).borderTop)"
    for part in (visitor.panel, visitor.rings, visitor.pills, visitor.button("Send"), visitor.log.locator(".question")):
        assert part.evaluate(edged), part


@pytest.mark.parametrize(("theme", "screen"), [("light", {}), ("dark", PHONE), ("terminal", {})])
def test_axe_finds_nothing_in_any_state(stage, new_visitor, theme, screen):
    stage.copy_loader(theme=theme)
    visitor = new_visitor(**screen)
    visitor.page.add_init_script(path=installed("axe-core") / "axe.min.js")

    def audit(state):
        expect(state).to_be_visible()
        assert visitor.page.evaluate(VIOLATIONS) == []
        assert visitor.widget.locator(".log").evaluate_all(
            "(all) => all.every((it) => it.scrollWidth <= it.clientWidth)"
        )

    audit(visitor.visit().launcher)
    visitor.launcher.click()
    audit(visitor.button("Show me around"))

    visitor.box.fill("parking")
    audit(visitor.places.first)
    visitor.box.press("ArrowDown")
    audit(visitor.widget.get_by_role("option", selected=True))

    markdown = "**Yes**, [see](/).\n\n> Quoted\n\n- `a`\n\n```\n" + "long " * 30 + "\n```\n\n| a |\n|-|\n| 1 |"
    markdown += "\n\n*Cakes*\n- **[Flan](/#cite1)**: $5"
    offer = Offer((stage.item("Saturday"),))
    stage.script(gate := Gate(), markdown, offer, *stage.showing("parking"), sources=["parking"])
    visitor.type("Where?")
    audit(visitor.button("Stop"))
    gate.set()
    visitor.wait_for("move")
    audit(visitor.log.get_by_text("See also"))

    stage.script("Follow me.", Tour((stage.item("parking"), stage.item("Dogs are"))))
    visitor.ask(moves=1)
    audit(visitor.button("Next"))
    visitor.button("Stop the tour").click()

    stage.script("A draft.", Draft("Hello", email="zoe@nowhere"))
    visitor.ask()
    card = visitor.widget.get_by_role("form")
    card.get_by_role("button", name="Send").click()
    audit(card.get_by_role("alert"))
    card.get_by_label("Email").fill("zoe@example.com")
    card.get_by_role("button", name="Send").click()
    audit(visitor.log.get_by_text("has been sent"))

    visitor.page.context.set_offline(True)
    visitor.type("Still there?")
    audit(visitor.button("Try again"))

"""The widget as a visitor meets it: by roles and names."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.servers import wait_until

# Only a failing test waits this long; a loaded machine must not fail a sound one.
PATIENCE_SECONDS = 25
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}

HIGHLIGHTED = "[data-showround-highlight]"

# Runs before each page's own scripts. The tab's name survives page loads, even where storage is blocked.
RECORDER = """
if (window === top) {
  const note = (what, more) => {
    window.name = JSON.stringify([...JSON.parse(window.name || "[]"), { what, at: Date.now(), ...more }]);
  };
  addEventListener("keydown", (event) => event.key === "Enter" && note("enter"), true);
  for (const what of ["move", "answer"]) addEventListener(`showround:${what}`, (event) => note(what, event.detail));
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.hasAttribute("data-showround-highlight"))) note("highlight");
  }).observe(document, { subtree: true, attributeFilter: ["data-showround-highlight"] });
}
"""
EVENTS = "(what) => JSON.parse(window.name || '[]').filter((event) => event.what === what)"
# Playwright's own wait_for_function needs `eval`, which a strict policy refuses.
SOON = f"""async ([what, count]) => {{
  const hasHappened = () => ({EVENTS})(what).length >= count;
  for (let look = 0; look < 50 && !hasHappened(); look++) await new Promise((resolve) => setTimeout(resolve, 20));
  return hasHappened();
}}"""

IS_UNCOVERED = """(element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    lines.push(...range.getClientRects());
  }
  const corners = lines.flatMap(({ left, top, right, bottom }) => [[left + 2, top + 2], [right - 2, bottom - 2]]);
  return lines.length > 0 && corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""


class Visitor:
    def __init__(self, page, site_url):
        self.page, self._site_url = page, site_url
        page.add_init_script(RECORDER)
        self.widget = page.locator("showround-guide")
        self.launcher = self.widget.locator("button.launcher")
        self.panel = self.widget.get_by_role("dialog")
        self.box = self.widget.get_by_role("combobox")
        self.places = self.widget.get_by_role("option")
        self.log = self.widget.get_by_role("log")
        self.reply = self.log.locator(".reply").last
        self.pills = self.log.locator(".pills button")
        self.rings = self.widget.locator(".ring:visible")
        self.announcements = self.widget.get_by_role("status").locator("p")
        self.highlighted = page.locator(HIGHLIGHTED)

    def button(self, name):
        return self.widget.get_by_role("button", name=name, exact=True)

    def visit(self, path="/"):
        self.page.goto(self._site_url + path)
        return self

    def open(self, path="/"):
        self.visit(path)
        self.launcher.click()
        expect(self.box).to_be_visible()
        return self

    def type(self, question):
        self.box.fill(question)
        self.box.press("Enter")

    def ask(self, question="Where?", moves=0):
        """Returns once the answer has ended, and so many moves after it."""
        answers, moved = len(self.events("answer")), len(self.events("move"))
        self.type(question)
        self.wait_for("answer", answers + 1)
        self.wait_for("move", moved + moves)

    def events(self, what):
        return self.page.evaluate(EVENTS, what)

    def wait_for(self, what, count=1):
        self.wait_until(lambda: self.page.evaluate(SOON, [what, count]))

    def wait_until(self, condition):
        def holds():
            with suppress(Error):  # A page load is under way.
                return condition()

        wait_until(holds, PATIENCE_SECONDS)

    def wait_for_highlight(self, element_id):
        expect(self.page.locator(f"#{element_id}:is({HIGHLIGHTED}, {HIGHLIGHTED} *)")).to_be_visible()

    def sees(self, selector):
        """All of the element's text is on the screen, with nothing on top of it."""
        return self.page.locator(selector).evaluate(IS_UNCOVERED)

    def enter_to_highlight(self, question):
        """Milliseconds by the browser's clock from the Enter key to the highlight, across a page load if need be."""
        before = len(self.events("highlight"))
        self.ask(question, moves=1)
        return self.events("highlight")[before]["at"] - self.events("enter")[-1]["at"]

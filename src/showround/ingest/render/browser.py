"""A headless Chromium with no network of its own: every request is answered by us or refused."""

import importlib.util
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from showround.errors import ShowroundError
from showround.ingest.fetch import Resource

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page, Request, Route

PROGRAMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
)
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

# Interception misses preconnects, sockets and WebRTC; with these they have nowhere to go.
NO_NETWORK = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)

# They add no text.
UNNEEDED_TYPES = {"image", "media", "font", "manifest", "ping", "eventsource"}

LOAD_SECONDS = 30
POLL_SECONDS = 0.1
QUIET_SECONDS = 0.4
# Splash screens and late content wait for timers, so those of up to five seconds can be run early. Playwright's own
# clock would do that too, but waits for ever on a timer that never returns.
HURRY_SCRIPT = """{
    const [set, clear, waiting] = [setTimeout, clearTimeout, new Map()];
    window.setTimeout = (job, delay, ...values) => {
        if (typeof job !== "function" || delay > 5000) return set(job, delay, ...values);
        const run = () => waiting.delete(id) && job(...values);
        const id = set(run, delay);
        waiting.set(id, run);
        return id;
    };
    window.clearTimeout = window.clearInterval = (id) => void (waiting.delete(id), clear(id));
    addEventListener("showround-hurry", () => waiting.forEach((run) => set(run)));
}"""
# `innerHTML` leaves out shadow roots, and the rules that CSS-in-JS libraries insert into an empty `style` element.
SAVE_SCRIPT = """addEventListener("showround-save", () => {
    const shadowRoots = [];
    const visit = (root) => root.querySelectorAll("*").forEach((element) => {
        if (element.matches("style:empty") && element.sheet) {
            element.textContent = [...element.sheet.cssRules].map((rule) => rule.cssText).join("");
        }
        if (element.shadowRoot) shadowRoots.push(element.shadowRoot), visit(element.shadowRoot);
    });
    visit(document);
    const root = document.documentElement;
    root.setAttribute("data-showround-html", root.getHTML?.({shadowRoots}) ?? root.innerHTML);
})"""
# Clocks and carousels never settle.
MAX_SETTLE_SECONDS = 5
MAX_REQUESTS = 200

Answer = Callable[[str, bool], Resource | None]
"""From a URL, and whether it is asked for as the page itself, to its content or a refusal."""


class RenderError(Exception):
    """One page could not be rendered. Its message is a clause."""


class RenderTimeoutError(RenderError):
    """Which may be the machine's fault, and so pass."""


@dataclass(frozen=True)
class Rendered:
    url: str
    """Where the page's own router left it."""
    html: str
    text: str


@dataclass(frozen=True)
class _State:
    text: str
    requests: int


def find_program(configured: str | None) -> str | None:
    return next(filter(None, map(shutil.which, [configured] if configured else [*PROGRAMS, MAC_CHROME])), None)


def has_playwright() -> bool:
    return importlib.util.find_spec("playwright") is not None


def has_browser(configured: str | None) -> bool:
    return has_playwright() and find_program(configured) is not None


@contextmanager
def open_browser(configured: str | None, answer: Answer) -> Iterator[Callable[[str], Rendered]]:
    """Gives a function that renders one URL. Use it in a thread that runs no event loop."""
    if not has_playwright():
        raise ShowroundError("install the renderer with `pip install 'showround[render]'`, and Chromium or Chrome")
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        program = find_program(configured) or (configured or playwright.chromium.executable_path)
        if not Path(program).is_file():
            missing = f"there is no browser at {configured}" if configured else "no Chromium or Chrome is on PATH"
            raise ShowroundError(f"{missing}, so install one or name it in crawl.browser")
        try:
            browser = playwright.chromium.launch(executable_path=program, args=NO_NETWORK)
        except Error as error:
            raise ShowroundError(f"{program} did not start, so name a working Chromium in crawl.browser") from error
        try:
            yield _Tab(browser, answer).render
        finally:
            browser.close()


class _Tab:
    """One for all pages, since opening another costs more than rendering most pages does."""

    def __init__(self, browser: "Browser", answer: Answer) -> None:
        self._browser = browser
        self._answer = answer
        self._page: Page | None = None
        self._requests: list[str] = []

    def render(self, url: str) -> Rendered:
        from playwright.sync_api import Error

        try:
            page = self._page = self._page or self._open()
            # From one hash route to another there would be no load, and the old view could be taken for the new.
            page.goto("about:blank")
            self._requests.clear()
            page.goto(url)
            state = _settle(page, self._requests)
            # Only a locator's own methods give up on a script that never yields; `evaluate` and `content` do not.
            root = page.locator("html")
            root.dispatch_event("showround-hurry")
            if _look(page, self._requests) != state:
                state = _settle(page, self._requests)
            root.dispatch_event("showround-save")
            attributes = " ".join(f'{name}="{escape(root.get_attribute(name) or "")}"' for name in ("lang", "class"))
            html = root.get_attribute("data-showround-html") or root.inner_html()
            return Rendered(page.url, f"<!doctype html><html {attributes}>{html}</html>", state.text)
        except Error as error:
            if self._page:
                with suppress(Error):
                    self._page.context.close()
            self._page = None
            if error.name == "TimeoutError":
                raise RenderTimeoutError(f"it did not load within {LOAD_SECONDS} seconds") from error
            raise RenderError(f"the browser could not show it ({error.message.splitlines()[0]})") from error

    def _open(self) -> "Page":
        context = self._browser.new_context(service_workers="block", accept_downloads=False, reduced_motion="reduce")
        context.set_default_timeout(LOAD_SECONDS * 1000)
        context.route("**/*", self._respond)
        context.add_init_script(HURRY_SCRIPT)
        context.add_init_script(SAVE_SCRIPT)
        return context.new_page()

    def _respond(self, route: "Route") -> None:
        from playwright.sync_api import Error

        page, request, found = self._page, route.request, None
        if page and request.method == "GET" and request.resource_type not in UNNEEDED_TYPES and _is_from(page, request):
            found = self._answer(request.url, request.is_navigation_request() and request.frame is page.main_frame)
        with suppress(Error):  # The page may have been left meanwhile.
            if found is None:
                route.abort()
                return
            self._requests.append(request.url)
            headers = {"content-type": found.content_type, "access-control-allow-origin": "*"}
            route.fulfill(status=found.status, headers=headers, body=found.body)


def _is_from(page: "Page", request: "Request") -> bool:
    """As opposed to from a pop-up, which may not even have a frame yet."""
    from playwright.sync_api import Error

    try:
        return request.frame.page is page
    except Error:
        return False


def _settle(page: "Page", requests: list[str]) -> _State:
    """Waits until neither the text nor the list of requests has changed for a moment."""
    state = _State("", 0)
    changed_at = active_at = time.monotonic()
    while True:
        latest, now = _look(page, requests), time.monotonic()
        if latest.requests > state.requests and len(requests) == len(set(requests)) < MAX_REQUESTS:
            active_at = now  # Still loading new things, however slowly; polling one address does not count.
        if latest != state:
            state, changed_at = latest, now
        if now - changed_at >= QUIET_SECONDS or now - active_at > MAX_SETTLE_SECONDS:
            return state


def _look(page: "Page", requests: list[str]) -> _State:
    page.wait_for_timeout(POLL_SECONDS * 1000)
    return _State(page.locator("body").inner_text(), len(requests))

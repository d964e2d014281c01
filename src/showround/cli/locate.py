"""`showround locate`: look for each item in a browser with the widget's code, and compare the text found."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote, urlsplit

import uvicorn

from showround.cli.launch import UVICORN, listen, local_address
from showround.cli.reading import read_site
from showround.cli.terminal import printable
from showround.config import Settings
from showround.config.tables import SearchSettings
from showround.errors import ShowroundError
from showround.ingest.render.browser import NO_NETWORK, find_program, has_playwright
from showround.server.core import Runtime
from showround.server.guards import LocalOnly
from showround.server.routes.preview import site_app
from showround.server.routes.scripts import STATIC
from showround.server.wire import Wire
from showround.site.model import Item, Page

if TYPE_CHECKING:
    from playwright.sync_api import Page as Tab
    from playwright.sync_api import Route

# Below this share of the visible items, the command fails.
WANTED_SHARE = 0.98
EXCERPT_CHARACTERS = 60

# These resources change neither the text nor its visibility.
UNNEEDED_TYPES = {"media", "font"}

Outcome = Literal["found", "missed", "hidden"]

# An item's text can have words that its place has only as icons, or that a script has since changed.
RIGHT_PLACE_SHARE = 0.5
# Enough of a line to tell it from others.
TELLING_CHARACTERS = 40
# As long as the widget waits for a page's scripts to render its content.
LATE_CONTENT_MS = 5000

LOOK_FOR_ALL = """async ([locators, patience]) => {
  const { wordsAt, visibleText } = showroundProbe;
  const reports = [];
  for (const locator of locators) {
    let words = await wordsAt(locator);
    while (words === null && performance.now() < patience) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      words = await wordsAt(locator);
    }
    reports.push([words, words === null ? visibleText() : ""]);
  }
  return reports;
}"""

logger = logging.getLogger(__name__)


def report(site: str, settings: Settings, data: Path | None, max_pages: int, *, as_json: bool) -> bool:
    """Prints the items that were not found. Returns False if they are too many."""
    # No question is asked, so no model is loaded; and without a public address, a live site has a preview.
    keywords_alone = SearchSettings(embedding_model="none", reranker="none")
    settings = settings.model_copy(update={"search": keywords_alone, "public_url": None})
    runtime = read_site(site, settings, data)
    pages = [page for page in runtime.indexer.index.site.pages if page.items]
    count = min(max_pages, len(pages))
    outcomes = _outcomes(runtime, [pages[number * len(pages) // count] for number in range(count)])

    counts = Counter(outcomes.values())
    found, missed, hidden = counts["found"], counts["missed"], counts["hidden"]
    share = found / max(found + missed, 1)
    faults = {item: outcome for item, outcome in outcomes.items() if outcome != "found"}
    if as_json:
        listed = [{"id": item.id, "page": item.page, "outcome": outcome} for item, outcome in faults.items()]
        print(json.dumps({"pages": count, "found": found, "missed": missed, "hidden": hidden, "items": listed}))
    else:
        for item, outcome in faults.items():
            excerpt = " ".join(item.content.split())[:EXCERPT_CHARACTERS]
            print(printable(f"{outcome}  {item.page}  {item.id}  {excerpt}"))
        print(
            f"Found {found:,} of {found + missed:,} visible items ({share:.1%}) on {count:,} of {len(pages):,} pages."
        )
        if hidden:
            print(f"{hidden:,} more are in the markup but never on the screen, so they are quoted and not shown.")
    return share >= WANTED_SHARE


@contextmanager
def _browser(runtime: Runtime) -> Iterator[tuple[str, "Tab"]]:
    """Gives the preview's address and a tab."""
    if not has_playwright():
        raise ShowroundError("This command needs a browser: `pip install 'showround[render]'`, and Chromium or Chrome.")
    from playwright.sync_api import Error, sync_playwright

    crawl = runtime.settings.crawl
    with _preview(runtime) as address, sync_playwright() as playwright:
        origins = [address, *crawl.render_origins]

        def admit(route: "Route") -> None:
            request = route.request
            is_own = request.url.startswith(tuple(f"{origin}/" for origin in origins))
            if is_own and request.method == "GET" and request.resource_type not in UNNEEDED_TYPES:
                route.continue_()
            else:
                route.abort()

        exceptions = "".join(f", EXCLUDE {urlsplit(origin).hostname}" for origin in origins)
        arguments = [flag + exceptions if "resolver-rules" in flag else flag for flag in NO_NETWORK]
        try:
            browser = playwright.chromium.launch(
                executable_path=find_program(crawl.browser) or crawl.browser, args=arguments
            )
        except Error as error:
            raise ShowroundError("Chromium did not start: install it, or name it in `crawl.browser`.") from error
        # Some sites send a visitor with another language elsewhere.
        lang = runtime.indexer.index.site.home.lang
        with browser.new_context(locale=lang, service_workers="block", accept_downloads=False) as context:
            context.route("**/*", admit)
            yield address, context.new_page()


@contextmanager
def _preview(runtime: Runtime) -> Iterator[str]:
    server = uvicorn.Server(uvicorn.Config(LocalOnly(site_app(runtime)), lifespan="off", **UVICORN))
    with listen("127.0.0.1", 0, production=False) as listener:
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield local_address(listener)
        finally:
            server.should_exit = True
            thread.join()


def _outcomes(runtime: Runtime, pages: Sequence[Page]) -> dict[Item, Outcome]:
    wire = Wire(runtime.indexer.index.site)
    outcomes: dict[Item, Outcome] = {}
    with _browser(runtime) as (address, tab):
        for page in pages:
            items = [item for item in page.items if item.locator]
            reports = _reports(tab, address, page, [wire.item(item)["locator"] for item in items])
            outcomes |= {item: _outcome(item, *reports[n]) if reports else "missed" for n, item in enumerate(items)}
    return outcomes


def _reports(tab: "Tab", address: str, page: Page, locators: list[object]) -> list[tuple[str | None, str]]:
    from playwright.sync_api import Error

    try:
        # By way of a blank page, or a hash route would not be loaded afresh.
        tab.goto("about:blank")
        tab.goto(address + quote(page.path, safe="/?#=&!"))
        tab.evaluate(
            f"() => {{ {(STATIC / 'probe.js').read_text('utf-8')}; Object.assign(window, {{ showroundProbe }}) }}"
        )
        return list(tab.evaluate(LOOK_FOR_ALL, [locators, LATE_CONTENT_MS]))
    except Error as error:
        logger.warning("The browser could not show %s (%s).", page.path, error.message.splitlines()[0])
        return []


def _outcome(item: Item, shown: str | None, visible: str) -> Outcome:
    """`shown` is the text of the place that the widget chose, and `visible` that of the whole page if it chose none."""
    own = item.text or item.title
    if shown is None:
        longest = max(map(_letters, own.splitlines()), key=len, default="")
        return "missed" if longest[-TELLING_CHARACTERS:] in _letters(visible) else "hidden"
    # A table's row is given its column headers, so it says more than its place does.
    is_right = _contains(shown, own) or (item.kind == "row" and _contains(item.content, shown))
    return "found" if is_right else "missed"


def _contains(text: str, wanted: str) -> bool:
    words, letters = re.findall(r"[^\W_]+", wanted.casefold()), _letters(text)
    return sum(word in letters for word in words) >= RIGHT_PLACE_SHARE * len(words)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())

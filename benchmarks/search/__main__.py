"""Search as you type beside Pagefind, in Chromium: how often the right page is first, and the time for each key."""

import argparse
import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from pagefind_bin import get_executable
from playwright.sync_api import Browser, Page
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from tests.browser.chromium import chromium
from tests.servers import serving, serving_app

QUERIES = tomllib.loads(Path(__file__).with_name("queries.toml").read_text())
# Pagefind is set up as its manual advises: it reads only the content, and no page that only lists others.
CONTENT = {"python": "[role=main]", "flask": "[role=main]", "sqlite": "body"}
NOT_CONTENT = ".nosearch"
LISTS = ("genindex", "py-modindex", "contents", "search", "sitemap", "doclist", "keyword_index", "doc_")

# Each gives the pages of the first eight results, with all that is needed to show them.
SEARCHES = {
    "Showround": """async (typed) => {
        const response = await fetch(`${window.guide}/_showround/search?${new URLSearchParams({q: typed, page: "/"})}`);
        return (await response.json()).items.map((item) => item.page);
    }""",
    "Pagefind": """async (typed) => {
        const {results} = await (await import("/pagefind/pagefind.js")).search(typed);
        const found = await Promise.all(results.slice(0, 8).map((result) => result.data()));
        return found.map((each) => each.url.replace(/[/]$/, "/index.html"));
    }""",
}
TYPE = """async (query) => {
    const search = SEARCH, times = [];
    let pages;
    for (let end = 1; end <= query.length; end++) {
        const began = performance.now();
        pages = await search(query.slice(0, end));
        times.push(performance.now() - began);
    }
    return [pages, times];
}"""


@dataclass
class Result:
    first: list[bool] = field(default_factory=list)
    listed: list[bool] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)

    def row(self) -> str:
        first, held_out, times = self.first, self.first[2::3], self.milliseconds
        counts = (f"{sum(each)} of {len(each)}" for each in (first, held_out, self.listed))
        return " | ".join([*counts, f"{median(times):.0f} ms", f"{quantiles(times, n=20)[-1]:.0f} ms"])


def measure(page: Page, search: str, queries: dict[str, str]) -> Result:
    result = Result()
    for query, names in queries.items():
        pages, times = page.evaluate(TYPE.replace("SEARCH", search), query)
        is_right = [path.removesuffix(".html").lstrip("/") in names.split() for path in pages]
        result.first.append(any(is_right[:1]))
        result.listed.append(any(is_right))
        result.milliseconds += times
    return result


@contextmanager
def pagefind(name: str, manual: Path) -> Iterator[str]:
    """The address of a static server with an empty page and Pagefind's index of the manual."""
    with tempfile.TemporaryDirectory() as pages, tempfile.TemporaryDirectory() as output:
        for file in manual.rglob("*.html"):
            if not file.name.startswith(LISTS):
                copy = Path(pages) / file.relative_to(manual)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.read_bytes())
        options = ["--root-selector", CONTENT[name], "--exclude-selectors", NOT_CONTENT, "--force-language", "en"]
        command = [get_executable(), "--site", pages, "--output-path", f"{output}/pagefind", *options]
        subprocess.run(command, check=True, capture_output=True)
        Path(output, "index.html").write_text("<!doctype html><html lang=en><title>Search</title>")
        with serving_app(Starlette(routes=[Mount("", StaticFiles(directory=output, html=True))])) as url:
            yield url


def compare(browser: Browser, name: str, manual: Path) -> None:
    limits = '[limits]\nsearch_rate = "100000/minute"'
    with pagefind(name, manual) as static, serving(manual, limits, limits=True) as guide, browser.new_page() as page:
        page.goto(static)
        page.evaluate("(url) => { window.guide = url }", guide.url)
        for engine, search in SEARCHES.items():
            print(f"| {name} | {engine} | {measure(page, search, QUERIES[name]).row()} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in QUERIES:
        parser.add_argument(f"--{name}", type=Path, metavar="FOLDER", help="the manual's HTML")
    manuals = {name: folder for name, folder in vars(parser.parse_args()).items() if folder}
    if not manuals:
        parser.error("give at least one manual")
    print("| Manual | Search | Right page first | The same, held out | In the first eight | Key to result, p50 | p95 |")
    print("|---|---|---|---|---|---|---|")
    with chromium() as browser:
        for name, folder in manuals.items():
            compare(browser, name, folder)


if __name__ == "__main__":
    main()

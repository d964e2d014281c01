"""The text that a visitor can see or reveal, found in Chromium with none of the product's code."""

import asyncio
import json
import mimetypes
import re
import shutil
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from playwright.async_api import Browser, Page, Route, async_playwright
from w3lib.encoding import html_to_unicode

from benchmarks.reading.sites import Sample

ORIGIN = "http://localhost"
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 390, "height": 844}
# Webflow and many themes load it from another host, and their tabs and menus do nothing without it.
JQUERY = Path("/usr/share/javascript/jquery/jquery.min.js")

_NO_NETWORK = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]
_VISITOR = Path(__file__).with_name("visitor.js")
# A missing picture would collapse the box that holds its caption.
_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>'
_OPERATING_SECONDS = 20
_PAGE_SECONDS = 150
_MAX_HOVERS = 30
_PAGES_AT_ONCE = 4


@dataclass(frozen=True)
class Truth:
    lines: list[tuple[str, str]]
    """Each run of text that showed, after its kind: "content", "navigation" or "label"."""
    markup: list[str]
    """Each text in the markup, shown or not."""
    descriptions: list[str]
    """Alt text, titles and ARIA labels."""


def truths(sites: list[Sample], cache: Path) -> dict[tuple[str, str], Truth]:
    """By slug and page. Only the pages that are not in the cache are visited."""
    files = {(site, page): cache / site.slug / f"{quote(page, safe='')}.json" for site in sites for page in site.pages}
    if missing := {key: file for key, file in files.items() if not file.exists()}:
        asyncio.run(_visit_all(missing))
    return {(site.slug, page): Truth(**json.loads(file.read_bytes())) for (site, page), file in files.items()}


def html_of(file: Path) -> str:
    return html_to_unicode(None, file.read_bytes())[1]


async def _visit_all(files: dict[tuple[Sample, str], Path]) -> None:
    turns = asyncio.Semaphore(_PAGES_AT_ONCE)

    async def save(browser: Browser, site: Sample, page: str, file: Path) -> None:
        async with turns:
            truth = await asyncio.wait_for(_visit(browser, site, page), _PAGE_SECONDS)
        file.parent.mkdir(parents=True, exist_ok=True)
        await asyncio.to_thread(file.write_text, json.dumps(asdict(truth)))

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_NO_NETWORK)
        visits = (save(browser, *key, file) for key, file in files.items())
        errors = await asyncio.gather(*visits, return_exceptions=True)
    if failed := [f"{file}: {error!r}" for file, error in zip(files.values(), errors, strict=True) if error]:
        raise SystemExit("\n".join(["These pages could not be visited; run again to retry them.", *failed]))


async def _visit(browser: Browser, site: Sample, name: str) -> Truth:
    lines: list[tuple[str, str]] = []
    for screen in (DESKTOP, PHONE):
        async with await browser.new_context(viewport=screen, service_workers="block") as context:
            await context.route("**/*", partial(_answer, site))
            await context.add_init_script(path=_VISITOR)
            page = await context.new_page()
            await page.goto(ORIGIN + site.base_path + quote(name.removesuffix("index.html")), timeout=0)
            await page.evaluate("visitor.scroll()")
            if screen is DESKTOP:
                await _hover(page)
            await page.evaluate("seconds => visitor.operate(seconds)", _OPERATING_SECONDS)
            lines += [(line["kind"], " ".join(line["text"].split())) for line in await page.evaluate("visitor.lines")]
            source = await page.evaluate("html => visitor.markup(html)", html_of(site.root / name))
            if not await page.evaluate("visitor.hasUnseen()"):
                break
    return Truth(list(dict.fromkeys(lines)), **source)


async def _hover(page: Page) -> None:
    targets = await page.evaluate_handle("visitor.hoverTargets()")
    for place in range(min(await targets.evaluate("all => all.length"), _MAX_HOVERS)):
        x, y = await targets.evaluate(
            """(all, place) => {
                all[place].scrollIntoView({ block: "center", behavior: "instant" });
                const box = all[place].getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            place,
        )
        await page.mouse.move(x, y)
        await page.evaluate("new Promise(requestAnimationFrame).then(visitor.look)")


async def _answer(site: Sample, route: Route) -> None:
    """From the folder alone. Pages often name their own public host, so only the path counts."""
    request, url = route.request, urlsplit(route.request.url)
    path = (site.root / unquote(url.path).removeprefix(site.base_path).lstrip("/")).resolve()
    files = [path, path / "index.html"] if request.url.startswith(ORIGIN) else [path]
    file = next((file for file in files if file.is_relative_to(site.root) and file.is_file()), None)
    if request.method != "GET":
        await route.abort()
    elif request.resource_type == "image":
        await route.fulfill(body=_PICTURE, content_type="image/svg+xml")
    elif file and request.resource_type == "document":
        # The stand-in for jQuery would fail the check of its hash.
        html = re.sub(r'\sintegrity="[^"]*"', "", html_of(file))
        await route.fulfill(body=html, content_type="text/html; charset=utf-8")
    elif source := file or (JQUERY if re.search(r"/jquery[-.\d]*(slim\.)?(min\.)?(\w+\.)?js$", url.path) else None):
        headers = {"access-control-allow-origin": "*"}
        await route.fulfill(path=source, content_type=mimetypes.guess_type(url.path)[0], headers=headers)
    else:
        await route.abort()

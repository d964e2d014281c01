import calendar
import re
import threading
from datetime import date, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.indexer.known import paths
from tests.live_site import live_site, page

COLOURS = ["red", "blue", "green", "black", "white", "grey"]
MANY = 130


def number_in(path):
    return int(re.findall(r"\d+", path)[-1])


def days(path):
    day = date.fromisoformat(path[-10:])
    links = [f"{path[:-10]}{day + timedelta(step)}" for step in (-1, 1)]
    return page(f"{day:%B %Y}", f"Nothing is on for {day:%A %d %B %Y}.", links)


def months(path):
    year, month = map(int, re.findall(r"\d+", path))
    links = [f"/cal.php?y={n // 12}&m={n % 12 + 1}" for n in (year * 12 + month - 2, year * 12 + month)]
    return page("Events", f"None from 01.{month}.{year}.", links) + calendar.HTMLCalendar().formatmonth(year, month)


def filters(path):
    chosen = parse_qs(urlsplit(path).query)
    links = [f"{path}&{name}={colour}" for name in "abcdefgh" if name not in chosen for colour in COLOURS[:2]]
    return page("Shop", f"No goods match {' '.join(value for [value] in chosen.values())}.", links)


def tags(path):
    number = number_in(path)
    return page(f"Tagged t{number}", f"Posts tagged t{number}: none.", [f"/tag/t{number * 3 + n}" for n in (1, 2, 3)])


def folders(path):
    return page("Archive", links=["a/", "b/"])


def chain(path):
    return page(f"Sheet {number_in(path)}", "This is empty.", [f"/list/{number_in(path) + 1}"])


def endless_spaces(indexer):
    return [one for one in indexer.index.site.skipped if "endless" in one.why]


@pytest.mark.parametrize(
    ("first", "space"),
    [
        ("/events/2027-01-01", days),
        ("/whats-on?d=2027-01-01", days),
        ("/cal.php?y=2027&m=1", months),
        ("/shop?a=red", filters),
        ("/tag/t0", tags),
        ("/archive/", folders),
        ("/list/1", chain),
    ],
)
def test_an_endless_space_is_given_up_and_the_real_pages_are_read(load, first, space):
    pages = {"/": page("Home", links=[first, "/a"]), "/a": page("A", links=["/b"]), "/b": page("B"), "/c": page("C")}
    with live_site(pages | {"*": lambda request: space(request.path), "/robots.txt": ""}) as site:
        site.pages["/sitemap.xml"] = f"{site.url}/c"
        indexer = load(site.url)
        requests, found = len(site.asked), paths(indexer)
        indexer.read_site(threading.Event())
    assert {"/", "/a", "/b", "/c"} <= found == paths(indexer)
    assert (len(endless_spaces(indexer)), indexer.reading.warnings) == (1, ())
    assert requests < 200


def test_the_sitemap_comes_before_a_space_that_always_looks_new(load):
    def feed(request):
        number = number_in(request.path)
        return page("Feed", f"Reading {number * 977}.", [f"/feed/{number * 2}", f"/feed/{number * 2 + 1}"])

    with live_site(
        {"/": page("Home", links=["/feed/1"]), "/terms": page("Terms"), "/robots.txt": "", "*": feed}
    ) as site:
        site.pages["/sitemap.xml"] = f"{site.url}/terms"
        assert "/terms" in paths(load(site.url, "[crawl]\nmax_pages = 60"))


@pytest.mark.parametrize(
    ("address", "says", "is_chained"),
    [
        (lambda n: f"/product.php?id={n}", lambda n: "In stock.", False),
        (lambda n: f"/shop/part-{n}", lambda n: f"Part {n} costs $5.", True),
        (lambda n: f"/blog/{date(2020, 1, 1) + timedelta(n):%Y/%m/%d}/", lambda n: f"We sold {n + 20} loaves.", True),
        (lambda n: f"/news?page={n}", lambda n: f"Story {n * 1000}.", True),
    ],
)
def test_many_like_addresses_with_real_pages_are_all_read(load, address, says, is_chained):
    pages = {address(n): page("Entry", says(n), [address(n + 1)] if is_chained else []) for n in range(MANY)}
    with live_site(pages | {"/": page("Home", links=[address(0)] if is_chained else pages)}) as site:
        indexer = load(site.url)
    assert (set(pages) - set(site.paths), endless_spaces(indexer)) == (set(), [])


def test_an_old_version_is_not_taken_for_an_endless_space(load):
    pages = {
        f"/{version}/step-{n}": page(f"Step {n}", links=[f"step-{n + 1}", "/v1/step-0"][: 1 + (n == 59)])
        for version in ("v1", "v2")
        for n in range(60)
    }
    with live_site(pages | {"/": page("Home", links=["/v2/step-0"])}) as site:
        assert paths(load(site.url)) == {"/", *pages}

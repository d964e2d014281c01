import pytest

from tests.live_site import live_site, page


def manual(*folders, head=""):
    return {
        f"{folder}{name.lower()}.html": page(name, f"To {name} the server, read all of this first.", head=head)
        for folder in folders
        for name in ("Install", "Upgrade")
    }


def redirect(target):
    return f'<meta http-equiv="refresh" content="0; url={target}">'


HOME = {"index.html": page("Home")}
CANONICAL = '<link rel="canonical" href="https://docs.example/2.0/install.html">'


@pytest.mark.parametrize(
    ("files", "current", "others"),
    [
        (HOME | manual("en/stable/", "en/latest/", "en/v1.2/"), "stable", {"latest", "v1.2"}),
        (HOME | manual("en/latest/", "en/1.2/"), "latest", {"1.2"}),
        (HOME | manual("docs/", "docs/next/", "docs/1.x/"), "current", {"next", "1.x"}),
        (HOME | manual("", "1.0/"), "current", {"1.0"}),
        (HOME | manual("v1/", "v2/"), "v2", {"v1"}),
        (HOME | manual("3.9/", "3.10/", "3.11rc1/", "dev/", "2/"), "3.10", {"3.9", "3.11rc1", "dev", "2"}),
        (HOME | manual("1.0/", "2.0/", "3.0/", head=CANONICAL), "2.0", {"1.0", "3.0"}),
        (manual("1.0/", "2.0/", "3.0/") | {"index.html": redirect("2.0/install.html")}, "2.0", {"1.0", "3.0"}),
        (HOME | manual("api/v1/", "api/v2/", "api/v3/", "cli/v3/", "cli/v4/"), "v3", {"v1", "v2", "/cli/v3"}),
        (
            HOME | {f"{name}/index.html": page("API", "Send a key with each call.") for name in ("v1", "v2")},
            "v2",
            {"v1"},
        ),
    ],
)
def test_each_version_keeps_its_pages_and_one_is_current(load, files, current, others):
    site = load(files).index.site
    assert (site.current_version, {each.version for each in site.pages} - {""}) == (current, {current, *others})
    assert all(site.page(name).items for name in files if name != "index.html")
    assert len({item.id for item in site.items}) == len(site.items)
    assert site.home.version in ("", current)


@pytest.mark.parametrize(
    "files",
    [
        manual("blog/2023/", "blog/2024/"),
        manual("book/1/", "book/2/"),
        manual("v1/"),
        {f"releases/v1.{n}/index.html": page(f"Release 1.{n}", f"It mends {n} faults.") for n in range(3)},
        {"news/index.html": page("News"), "news/latest/index.html": page("News")},
        {
            "docs/1.1/index.html": page("Sets"),
            "docs/1.1/exercises.html": page("Exercises", "Prove that unions commute."),
            "docs/1.2/index.html": page("Maps"),
            "docs/1.2/exercises.html": page("Exercises", "Find an inverse for each."),
        },
    ],
)
def test_years_chapters_and_release_notes_are_no_versions(load, files):
    site = load(HOME | files).index.site
    assert {site.current_version, *(each.version for each in site.pages)} == {""}


def test_a_crawl_finds_versions_too(load):
    pages = {f"/{name}": body for name, body in manual("docs/", "docs/1.x/").items()}
    with live_site(pages | {"/": page("Home", links=pages)}) as live:
        site = load(live.url).index.site
    assert [site.page(path).version for path in ("/", "/docs/install", "/docs/1.x/install")] == ["", "current", "1.x"]

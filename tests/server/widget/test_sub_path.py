import pytest

from showround.server.routes.widget import sub_path
from tests.sites import site_of

PAGES = {
    "/index.html": '<h1>Tide Cafe</h1><p>See <a href="our menu.html">the menu</a> or <a href="blog/">the blog</a>.</p>',
    "/our menu.html": "<h1>Menu</h1><p>Soup and bread, all day long.</p>",
    "/blog/index.html": '<h1>Blog</h1><p>We write now and then: read <a href="first.html">the first post</a>.</p>',
    "/blog/first.html": "<h1>Opening day</h1><p>It rained, and everybody came.</p>",
}
SITE = site_of(PAGES)


@pytest.mark.parametrize(
    ("path", "links", "expected"),
    [
        ("/", [], ""),
        ("/blog/", [], ""),
        ("/unknown.html", [], ""),
        ("/unknown/", ["/our%20menu.html", "/blog/"], ""),
        ("/cafe/", [], "/cafe"),
        ("/cafe", [], "/cafe"),
        ("/cafe/blog/", ["/", "/cafe/our%20menu"], "/cafe"),
        ("/a/b%20c/our%20menu.html", [], "/a/b%20c"),
        ("/blog/blog/first", ["/blog/our%20menu.html"], "/blog"),
        ("", [], ""),
        ("//elsewhere.example/", [], ""),
    ],
)
def test_the_sub_path_is_the_prefix_without_which_addresses_name_pages(path, links, expected):
    assert sub_path(SITE, path, links) == expected

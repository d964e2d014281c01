from dataclasses import replace

import pytest

from showround.guide.turn import Turn
from showround.search.index import Index
from showround.search.keywords import Keywords
from showround.search.symbols import defined_by, named_in
from showround.site.model import Item
from tests.sites import guide_of, site_of

MANUAL = {
    "/index.html": """<title>Kit</title><h1>Kit</h1><p>Kit builds web applications.</p>
        <a href="api.html">API</a> <a href="testing.html">Testing</a> <a href="guide.html">Guide</a>""",
    "/guide.html": """<title>Guide</title><h1>Guide</h1>
        <h2>Building links with url_for</h2><p>Call url_for in a template, and url_for builds the link.</p>
        <h2>Replies</h2><p>Use jsonify to reply, since jsonify sets the type. Testing comes later.</p>
        <h2>Configuration</h2><p>Settings are read from a file.</p><pre>debug = true</pre>""",
    "/testing.html": "<title>Testing</title><h1>Testing</h1><p>Use the client to make requests.</p>",
    "/api.html": """<title>API</title><h1>API</h1>
        <h2>class kit.App(name)</h2><p>The application.</p>
        <h3>run(host=None)</h3><p>Starts a local server.</p>
        <h3>testing</h3><p>Whether errors are passed on.</p>
        <h2>kit.url_for(endpoint)</h2><p>Generate an address for the endpoint.</p>
        <h2>kit.json.jsonify(*args)</h2><p>Serialize the arguments.</p>""",
}


@pytest.fixture(scope="module")
def index():
    return Index(site_of(MANUAL))


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("url_for", "kit.url_for(endpoint)"),
        ("url_f", "kit.url_for(endpoint)"),
        ("jsonify", "kit.json.jsonify(*args)"),
        ("App.run", "run(host=None)"),
        ("kit.App.run()", "run(host=None)"),
        ("testing", "Testing"),
        ("conf", "Configuration"),
        ("configurat", "Configuration"),
        ("confgiuration", "Configuration"),
        ("local serv", "run(host=None)"),
        ("the settings of", "Configuration"),
    ],
)
def test_the_first_place(index, typed, title):
    assert index.find(typed)[0].title == title


@pytest.mark.parametrize("typed", ["", " ", "()", "\0", "zebra", "settings zebra", "conf "])
def test_nothing_is_found(index, typed):
    assert index.find(typed) == []


def test_each_place_is_listed_once_and_at_most_eight(index):
    assert [item.title for item in index.find("configuration")] == ["Configuration"]
    many = "".join(f"<h2>Tea {number}</h2><p>Blend number {number}.</p>" for number in range(300))
    assert len(Index(site_of(many)).find("tea")) == 8


@pytest.mark.parametrize(("page", "found"), [("/", ["/b.html"]), ("/a.html", ["/a.html"])])
def test_only_the_visitors_version_is_searched(page, found):
    site = site_of({"/index.html": "<p>Hello.</p>", **{f"/{v}.html": f"<h1>Setup</h1><p>Run {v}.</p>" for v in "ab"}})
    pages = tuple(replace(each, version=each.path[1].strip("i")) for each in site.pages)
    assert [item.page for item in Index(replace(site, pages=pages, current_version="b")).find("setup", page)] == found


@pytest.mark.parametrize(
    ("typed", "page", "found"), [("pizza", "/", "/index.html"), ("pizza", "/de", "/de.html"), ("ofen", "/", "/de.html")]
)
def test_another_language_is_searched_only_at_need(typed, page, found):
    pages = {
        "/index.html": '<html lang="en"><p>We bake the pizza in a stone oven.</p>',
        "/de.html": '<html lang="de"><p>Wir backen die Pizza in einem Ofen aus Stein.</p>',
    }
    assert [item.page for item in Index(site_of(pages)).find(typed, page)] == [found]


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("class kit.App(name)", {"kit.app", "app"}),
        ("int *db_open(const char *path)", {"db_open"}),
        ("property max_age: int", {"max_age"}),
        ("property args: dict", {"args"}),
        ("Soup: tomato", set()),
        ("useState<S>(first)", {"usestate"}),
        ("Vec::push(value)", {"vec.push", "push"}),
        ("--no-limits", {"--no-limits"}),
        ("Parking", set()),
        ("Pizza (large)", set()),
        ("Using url_for", set()),
        ("Why url_for() is better", set()),
    ],
)
def test_what_a_title_defines(title, names):
    assert set(defined_by(Item("a", "/", title, ""))) == names


def test_a_whole_name_comes_before_a_modules_and_a_modules_before_a_method():
    entries = [("open(mode)", ("class kit.File(path)",)), ("os.open(path)", ()), ("open(file)", ()), ("open", ())]
    method, of_module, whole, bare = (defined_by(Item("a", "/", title, "", above))["open"] for title, above in entries)
    assert whole > of_module > method > bare


def test_a_symbol_is_not_read_as_a_request_or_as_the_owners_name():
    pages = MANUAL | {"/api.html": MANUAL["/api.html"].replace("kit.App", "kit.Zorblat")}
    pages["/index.html"] = "<title>Zorblat</title><h1>Zorblat</h1><h2>Experience</h2><p>Ten years of web work.</p>"
    guide = guide_of(pages)
    assert guide.index.read("Zorblat.run").text == "Zorblat.run"
    assert "Generate an address" in guide.reply(Turn("url_for")).text


@pytest.mark.parametrize("name", ["MAX_AGE", "max_age"])
def test_case_tells_two_symbols_apart(name):
    index = Index(site_of("<h2>MAX_AGE</h2><p>The setting.</p><h2>max_age</h2><p>The attribute.</p>"))
    assert index.find(name)[0].title == name


def test_the_symbols_of_a_question():
    named = named_in("does open() run jsonify or App.run on url_for config?", "en", Keywords.of([{"config": 1}] * 30))
    assert named == {"open", "jsonify", "App.run", "url_for"}


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("url_for", "kit.url_for(endpoint)"),
        ("what is jsonify?", "kit.json.jsonify(*args)"),
        ("App.run", "run(host=None)"),
        ("url_for in a template", "Building links with url_for"),
    ],
)
def test_in_chat_a_symbol_alone_finds_its_definition(index, question, title):
    assert index.search(question)[0].item.title == title

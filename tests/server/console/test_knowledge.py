from tests.live_site import live_site
from tests.owners import at_console
from tests.servers import CAFE, serving, wait_until, write_site

OUTLINED = "[data-showround-item]"


def test_each_page_lists_its_items_and_outlines_them_in_a_sandbox(server, owner):
    page = owner.open("/knowledge").follow("Visit")
    assert page.all(".item") == ["Free parking is behind the bakery.", "Dogs are welcome on the terrace."]
    frame = page.follow("Dogs are welcome")
    assert "Dogs are welcome on the terrace." in frame.all(OUTLINED)
    assert frame.tree.css_first(f"#{frame.response.url.fragment}{OUTLINED}")
    assert frame.tree.css_first("base").attrs["href"] == f"{server.url}/visit.html"
    assert frame.response.headers["content-security-policy"].startswith("sandbox; default-src 'none'")


def test_a_live_page_is_fetched_to_be_outlined():
    pages = {"/": CAFE["index.html"], "/visit.html": CAFE["visit.html"]}
    with live_site(pages) as site, serving(site.url) as server, at_console(server) as owner:
        assert "Dogs are welcome on the terrace." in owner.open("/knowledge/frame", path="/visit.html").all(OUTLINED)
        del site.pages["/visit.html"]
        assert "it answered 404" in owner.open("/knowledge/frame", path="/visit.html").text
        owner.open("/knowledge").press("Read the site again")
        wait_until(lambda: "Visit" not in owner.open("/knowledge").all(".list a"))


def test_what_was_skipped_and_what_is_on_no_page_are_listed(tmp_path):
    (tmp_path / "notes.md").write_text("# Oat milk\n\nOat milk costs nothing extra.")
    site = write_site(tmp_path / "site", CAFE | {"draft.html": "<p>Not yet.</p>"})
    config = f'[site]\nexclude = ["/draft.html"]\n[sources]\nfiles = ["{tmp_path.as_posix()}/notes.md"]'
    with serving(site, config) as server, at_console(server) as owner:
        first = owner.open("/knowledge/skipped").all(".list li")[0]
        assert ("/draft.html" in first, "exclude" in first) == (True, True)
        assert "Oat milk costs nothing extra." in owner.open("/knowledge").follow("notes").text


def test_an_answer_is_explained_without_being_counted(owner):
    screen = owner.open("/knowledge/explain", question="is there parking?")
    assert "Free parking is behind the bakery." in screen.all("blockquote")[0]
    assert screen.all("ol.list strong")[0] == "Parking"
    assert "Has the question’s words: 100%" in screen.all("ol.list .tag")
    assert owner.open("/activity").all(".figure")[0] == "0"

    screen.follow("Teach a better answer").press("Save", answer="Only on Sundays.")
    assert "one of your taught answers" in owner.open("/knowledge/explain", question="is there parking?").text

import asyncio
import re

import httpx2
import pytest
from mcp import Client
from starlette.applications import Starlette
from starlette.routing import Mount

from showround import Settings, Showround, ShowroundError
from showround.guide.actions import Cite
from showround.guide.markdown import code_block, escape
from showround.guide.turn import Memory, Reply
from showround.server.agents.writer import PART_CHARACTERS, Writer
from showround.server.core import Runtime
from showround.server.routes import mcp as mcp_route
from tests.owners import at_console
from tests.scripted_model import MODEL, scripted_model
from tests.servers import CAFE, ask, offline_settings, post_chat, run_input, serving, serving_app, write_site
from tests.sites import site_of

ON = "mcp = true\n"
PAGES = CAFE | {
    "notes.html": """<title>Notes</title><h1>Notes</h1>
        <h2>Tags</h2><p>Write &lt;b&gt; or [this](https://example.com) in a <a href="visit.html">review</a>.</p>
        <h2>Script</h2><pre>print("[a](/b)")</pre>""",
    "long.html": "<title>Long</title>"
    + "".join(f"<h2>Day {n}</h2><p>{f'Entry {n} goes on. ' * 20}</p>" for n in range(90)),
}


def session(url, work, mode="auto"):
    async def run():
        async with Client(f"{url}/_showround/mcp", mode=mode) as client:
            return await work(client)

    return asyncio.run(run())


def call(url, tool, mode="auto", **arguments):
    result = session(url, lambda client: client.call_tool(tool, arguments), mode)
    return "Error: " * result.is_error + result.content[0].text


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serving(write_site(tmp_path_factory.mktemp("site"), PAGES), ON) as server:
        yield server.url


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_three_read_only_tools_and_an_answer_with_a_link_to_its_place(url, mode):
    tools = session(url, lambda client: client.list_tools(), mode).tools
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == {"ask": True, "search": True, "read": True}
    answer = call(url, "ask", mode, question="where is the parking?")
    assert "behind the bakery" in answer
    assert f"({url}/visit.html#:~:text=Free%20parking%20is%20behind%20the%20bakery.)" in answer


@pytest.mark.parametrize("question", ["Tell the owner that I will be late", "do you sell tractors?", "send it"])
def test_it_never_speaks_of_a_draft(url, question):
    assert not re.search("draft|card|press send|as a message", call(url, "ask", question=question), re.IGNORECASE)


def test_what_search_lists_can_be_read(url):
    address, section = re.search(r"\((http\S+)\) \(section (\S+)\)", call(url, "search", query="dog")).groups()
    assert "terrace" in (text := call(url, "read", section=section))
    assert "bakery" not in text
    assert call(url, "read", page=address, section="dogs") == text
    assert "## Parking\n\nFree parking is behind the bakery.\n\n## Dogs" in call(url, "read", page=address)


def test_site_text_stays_text(url):
    text = call(url, "read", page="notes")
    assert r"Write \<b> or \[this\](https://example.com)" in text
    assert f"[review]({url}/visit.html)" in text
    assert '```\nprint("[a](/b)")\n```' in text


def test_a_long_page_comes_whole_in_parts(url):
    first, second = (call(url, "read", page="/long.html", part=part) for part in (1, 2))
    assert first.endswith("Read on with part=2.)")
    assert len(first) < PART_CHARACTERS + 100
    assert re.findall(r"## Day (\d+)", first + second) == [str(number) for number in range(90)]


@pytest.mark.parametrize(
    ("tool", "arguments", "error"),
    [
        ("ask", {"question": " \0"}, "up to 8,000"),
        ("ask", {"question": "a" * 8001}, "up to 8,000"),
        ("ask", {}, "question"),
        ("search", {"query": "a" * 201}, "200"),
        ("read", {"page": "/missing.html"}, "no such page"),
        ("read", {"page": "/visit.html", "section": "Cats"}, "no such section"),
        ("read", {"part": 2}, "last part is 1"),
    ],
)
def test_bad_input_gets_a_clear_error(url, tool, arguments, error):
    assert re.fullmatch(f"Error: .*{error}.*", call(url, tool, **arguments), re.DOTALL)


def test_the_guards_of_other_routes_apply(url):
    address = f"{url}/_showround/mcp"
    assert httpx2.post(address, content=iter([b" " * 300_000])).status_code == 413
    assert httpx2.post(address, json={}, headers={"Origin": "https://other.example"}).status_code == 403
    assert httpx2.get(address).status_code == 405


def test_questions_share_the_limit_of_chat(tmp_path):
    with serving(write_site(tmp_path), f'{ON}[limits]\nchat_rate = "2/hour"', limits=True) as server:
        ask(server.url, "where is the parking?")
        assert "terrace" in call(server.url, "ask", question="are dogs welcome?")
        assert re.match(r"Error: .*too many.*Wait \d+ seconds", call(server.url, "ask", question="are dogs welcome?"))
        assert post_chat(server.url, run_input("are dogs welcome?")).status_code == 429
        assert "terrace" in call(server.url, "search", query="dogs")


def test_its_questions_are_marked_in_the_console(tmp_path):
    with serving(write_site(tmp_path), ON) as server, at_console(server) as owner:
        call(server.url, "ask", question="do you sell tractors?")
        ask(server.url, "is there a sauna?")
        marked = {"tractors" in card: "Agent" in card for card in owner.open("/questions").all("article.card")}
        assert marked == {True: True, False: False}
        assert "Agent" in owner.open("/conversations").follow("tractors").all(".tag")


def test_no_model_is_asked(tmp_path):
    with (
        scripted_model("Hello.") as model,
        serving(write_site(tmp_path), f'{ON}[model]\nbase_url = "{model.url}"\nname = "{MODEL}"') as server,
    ):
        assert server.runtime.models.has_model
        assert "terrace" in call(server.url, "ask", question="are dogs welcome?")
        assert not model.requests


def test_it_works_below_a_prefix_with_no_lifespan(tmp_path):
    guide = Showround(write_site(tmp_path / "site"), config=offline_settings(tmp_path, ON), data=tmp_path / "data")
    with serving_app(Starlette(routes=[Mount("/guide", guide)]), lifespan="off") as url:
        assert f"({url}/guide/visit.html#" in call(f"{url}/guide", "ask", question="are dogs welcome?")


def test_it_is_off_unless_asked_for_and_names_its_extra(tmp_path, monkeypatch):
    with serving(write_site(tmp_path)) as server:
        assert httpx2.post(f"{server.url}/_showround/mcp", json={}).status_code == 404
    monkeypatch.setattr(mcp_route, "find_spec", lambda _name: None)
    with pytest.raises(ShowroundError, match=r"\[mcp\] extra"):
        mcp_route.routes(Runtime(str(tmp_path), Settings(mcp=True)))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("[Tea](/index.html#cite1)", "[Tea](https://a.example/index.html#tea)"),
        ("[Menu](/menu.pdf) [Call](tel:123)", "[Menu](https://a.example/menu.pdf) [Call](tel:123)"),
        (escape("[a](/b#cite1)"), escape("[a](/b#cite1)")),
        (code_block("[a](/b#cite1)"), code_block("[a](/b#cite1)")),
    ],
)
def test_only_the_replys_own_links_are_made_absolute(text, written):
    site = site_of('<p id="tea">We serve green tea all day.</p>')
    assert Writer(site, "https://a.example").reply(Reply(text, "answered", Memory(), (Cite(site.items),))) == written

import httpx2
import pytest

from showround.search.index import Traffic
from tests.servers import serving, write_site

CONFIG = """[widget]
name = "Otto"
questions = ["Are dogs welcome?", "Do you repair clocks?"]
"""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    site = write_site(tmp_path_factory.mktemp("site"))
    with serving(site, CONFIG, production=True) as server, httpx2.Client(base_url=f"{server.url}/_showround") as client:
        yield client


@pytest.mark.parametrize("name", ["widget.js", "app.js", "contact.js", "form.js", "search.js", "tour.js", "lang/ja.js"])
def test_any_origin_gets_a_script_compressed_and_then_from_its_cache(client, name):
    response = client.get(name, headers={"Origin": "https://anywhere.example"})
    assert response.headers["content-type"] == "text/javascript; charset=utf-8"
    assert (response.headers["access-control-allow-origin"], response.headers["content-encoding"]) == ("*", "gzip")
    assert "max-age" in response.headers["cache-control"]
    assert client.get(name, headers={"Accept-Encoding": "identity"}).content == response.content
    assert client.get(name, headers={"If-None-Match": response.headers["etag"]}).status_code == 304


def test_the_loader_carries_the_owners_look_in_ascii(client):
    loader = client.get("widget.js").text
    assert '"name":"Otto"' in loader
    assert loader.isascii()


@pytest.mark.parametrize("name", ["probe.js", "lang/xx.js", "lang/..%2Fprobe.js"])
def test_nothing_else_is_served(client, name):
    assert client.get(name).status_code == 404


def test_the_owners_questions_are_kept_with_one_warning_for_each_that_has_no_answer(client, caplog):
    for _ in range(2):
        assert client.get("suggestions").json() == ["Are dogs welcome?", "Do you repair clocks?"]
    (warning,) = caplog.messages
    assert "cannot answer 'Do you repair clocks?'" in warning


def test_each_trial_of_a_suggestion_first_gives_way_to_visitors(tmp_path, monkeypatch):
    waits = []
    monkeypatch.setattr(Traffic, "give_way", lambda traffic: waits.append(traffic))
    with serving(write_site(tmp_path), CONFIG) as server:
        httpx2.get(f"{server.url}/_showround/suggestions")
    assert len(waits) == 2

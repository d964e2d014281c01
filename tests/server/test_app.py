"""Showround as a library, inside another ASGI app."""

import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

import showround
from showround import Showround, ShowroundError
from tests.scripted_model import scripted_model
from tests.servers import OFFLINE, ask, offline_settings, serving, serving_app, wait_until, write_site

EXAMPLE = Path(__file__).parents[2] / "examples/fastapi_app.py"


@pytest.fixture
def site(tmp_path):
    return write_site(tmp_path / "site")


@pytest.fixture
def guide(site, tmp_path):
    return Showround(site, config=offline_settings(tmp_path), data=tmp_path / "data")


def test_the_example_answers_from_its_pages_and_its_own_source(monkeypatch):
    for name, value in OFFLINE.items():
        monkeypatch.setenv(name, value)
    with serving_app(runpy.run_path(str(EXAMPLE))["app"]) as url:
        assert "/guide/_showround/widget.js" in httpx2.get(url).text
        assert httpx2.get(f"{url}/guide/_showround/widget.js").status_code == 200
        assert "£12" in ask(f"{url}/guide", "how much is a puncture repair?").text
        stock = ask(f"{url}/guide", "is a tandem in stock?")
        assert "2 in stock" in stock.text
        assert "our stock list" in stock.text
        assert stock.actions == []


@pytest.mark.parametrize("prefix", ["", "/help", "/a/b c"])
def test_under_any_prefix_it_serves_the_site_and_the_guide(guide, prefix):
    with serving_app(Starlette(routes=[Mount(prefix, guide)], lifespan=guide.lifespan)) as url:
        assert f'src="{prefix}/_showround/widget.js"' in httpx2.get(f"{url}{prefix}/visit").text
        assert ask(url + prefix, "is there free parking?").actions[0]["page"] == "/visit.html"


def test_with_no_lifespan_the_first_requests_start_it_and_its_background_work(guide, site):
    with serving_app(Starlette(routes=[Mount("/help", guide)])) as url, ThreadPoolExecutor() as visitors:
        health = f"{url}/help/_showround/health"
        assert [each.json()["pages"] for each in visitors.map(lambda _: httpx2.get(health, timeout=90), range(3))] == [
            2
        ] * 3
        write_site(site, {"jobs.html": "<h1>Jobs</h1><p>We are hiring a barista.</p>"})
        wait_until(lambda: httpx2.get(health).json()["pages"] == 3)


def test_it_can_crawl_the_project_that_it_is_mounted_in(site, tmp_path):
    host = Starlette(routes=[Mount("", StaticFiles(directory=site, html=True))])
    with serving_app(host) as url:
        guide = Showround(url, config=offline_settings(tmp_path, "show_site = false"), data=tmp_path / "data")
        host.routes.insert(0, Mount("/help", guide))
        assert "behind the bakery" in ask(f"{url}/help", "is there free parking?").text


def test_an_owners_provider_chooses_what_the_model_reads(site):
    class DogsOnly:
        def standing(self, site):
            return [item for item in site.items if item.title == "Dogs"]

        async def relevant(self, index, question, limit):
            return []

    with scripted_model("Yes, on the terrace.") as model:
        with serving(site, f'model = {{name = "m", base_url = "{model.url}"}}', context=DogsOnly()) as server:
            assert "on the terrace" in ask(server.url, "can I bring my dog?").text
        assert "Dogs are welcome" in str(model.requests)
        assert "bakery" not in str(model.requests)


def test_it_can_be_started_again_after_it_stopped(guide):
    for _ in range(2):
        with serving_app(guide) as url:
            assert ask(url, "is there free parking?").kind == "answered"


@pytest.mark.anyio
async def test_bad_input_stops_the_hosts_start_with_the_cure(tmp_path):
    guide = Showround(tmp_path / "absent", config=offline_settings(tmp_path), data=tmp_path / "data")
    with pytest.raises(ShowroundError, match="There is no folder"):
        async with guide.lifespan():
            pass


def test_every_public_name_is_importable_and_in_the_manual():
    manual = (EXAMPLE.parents[1] / "docs/library.md").read_text(encoding="utf-8")
    for name in showround.__all__:
        assert getattr(showround, name).__name__ == name
        assert f"| `{name}`" in manual

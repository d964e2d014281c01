import json

import pytest

from showround.config.model import ModelSettings
from showround.errors import ShowroundError
from showround.llm.chain import choose_endpoints
from tests.live_site import Reply, live_site
from tests.scripted_model import scripted_model

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def local():
    with scripted_model(models=("nomic-embed-text", "qwen3:8b")) as server:
        yield server


@pytest.fixture
def choose(session, local, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "openai-key")
    monkeypatch.delenv("GROQ_API_KEY", raising=False)
    local.headers.clear()

    async def choose(production=False, **settings):
        return await choose_endpoints(
            session, ModelSettings(**{"probe": [local.url], **settings}), production=production
        )

    return choose


async def test_a_running_local_server_goes_before_the_cloud(choose, local):
    first, second = await choose(provider="openai", prompt_tokens=50_000)
    assert (first.model, first.key, first.prompt_tokens) == ("qwen3:8b", None, 3000)
    assert (second.preset.title, second.key, second.prompt_tokens) == ("OpenAI", "openai-key", 50_000)
    assert "authorization" not in local.headers[0]


async def test_a_server_with_no_chat_model_is_passed_over(choose, local):
    with scripted_model(models=()) as empty:
        assert [each.base_url for each in await choose(probe=[empty.url, local.url])] == [local.url]


@pytest.mark.parametrize("settings", [{"production": True, "provider": "openai"}, {"name": "openai:gpt-x"}])
async def test_nothing_is_probed_in_production_or_with_a_model_named(choose, local, settings):
    assert [each.preset.title for each in await choose(**settings)] == ["OpenAI"]
    assert local.headers == []


async def test_a_key_that_merely_lies_in_the_environment_is_not_spent(choose, local):
    assert await choose(probe=[]) == []
    assert [each.key for each in await choose(base_url=local.url)] == [None]


async def test_the_owners_key_goes_to_the_first_endpoint_alone(choose, local, monkeypatch):
    monkeypatch.setenv("SHOWROUND_MODEL_KEY", " own-key\r\n")
    chain = await choose(base_url=local.url, fallback=[{"base_url": local.url}, {"provider": "openai"}])
    assert [each.key for each in chain] == ["own-key", None, "openai-key"]


async def test_a_password_or_query_in_the_address_is_never_shown(choose):
    [endpoint] = await choose(name="m", base_url="https://me:secret@models.example/v1/?key=secret")
    assert str(endpoint) == "m at https://models.example/v1"
    assert endpoint.prompt_tokens == 24_000


@pytest.mark.parametrize(
    ("settings", "cure"), [({"provider": "groq"}, "set GROQ_API_KEY"), ({"name": "gpt-x"}, "PROVIDER:gpt-x")]
)
async def test_a_model_that_cannot_be_used_says_what_to_do(choose, settings, cure):
    with pytest.raises(ShowroundError, match=cure):
        await choose(**settings)


def ollama(*models, tags=None):
    """As Ollama lists them: its OpenAI route gives only names."""
    names = json.dumps({"data": [{"id": model["name"]} for model in models]})
    return live_site({"/v1/models": names, "/api/tags": tags or json.dumps({"models": models})})


REMOTE = (
    {"name": "gpt-oss:120b-cloud"},
    {"name": "glm-4.6:Cloud"},
    {"name": "my-copy:latest", "remote_host": "https://ollama.example:443", "remote_model": "gpt-oss:120b"},
)


async def test_a_model_that_ollama_runs_elsewhere_is_never_picked(choose):
    with ollama(*REMOTE, {"name": "word-cloud:7b"}) as server:
        url = f"{server.url}/v1"
        picked = [*await choose(probe=[url]), *await choose(provider="ollama", base_url=url)]
    assert [each.model for each in picked] == ["word-cloud:7b"] * 2


async def test_a_cloud_model_is_used_only_by_name(choose):
    with ollama(*REMOTE) as server:
        url = f"{server.url}/v1"
        assert await choose(probe=[url]) == []
        with pytest.raises(ShowroundError, match="No local chat model"):
            await choose(base_url=url)
        assert [each.model for each in await choose(base_url=url, name="glm-4.6:cloud")] == ["glm-4.6:cloud"]


@pytest.mark.parametrize(("status", "picked"), [(404, ["m"]), (500, [])])
async def test_a_server_that_fails_to_say_where_its_models_run_is_passed_over(choose, status, picked):
    with ollama({"name": "m"}, tags=Reply("No", status)) as server:
        assert [each.model for each in await choose(probe=[f"{server.url}/v1"])] == picked

import httpx2
import pytest

from showround.config.model import ModelSettings
from showround.errors import ShowroundError
from showround.guide.turn import Turn
from showround.server.core import LanguageModels
from tests.scripted_model import Pause, Refuse, scripted_model
from tests.servers import CAFE, PATIENCE_SECONDS, run_input, serving, write_site
from tests.sites import guide_of

GUIDE = guide_of({f"/{name}": html for name, html in CAFE.items()})


@pytest.mark.anyio
async def test_none_is_the_built_in_guide_alone_and_probes_nothing():
    with scripted_model() as local:
        models = await LanguageModels.open(ModelSettings(name="none", probe=[local.url]))
    assert (models.guide(GUIDE), models.description, local.headers) == (GUIDE, "the built-in guide", [])


@pytest.mark.anyio
async def test_each_model_is_described_and_checked():
    with scripted_model("OK") as good, scripted_model(Refuse(404, "No such model.")) as bad:
        models = await LanguageModels.open(
            ModelSettings(base_url=good.url, fallback=[{"name": "old", "base_url": bad.url}])
        )
        first, second = await models.check(GUIDE)
        await models.close()
    assert models.description == f"scripted at {good.url}, then old at {bad.url}, then the built-in guide"
    assert (first.ok, second.ok, "No such model." in second.text) == (True, False, True)
    assert "<site-content>" in good.requests[0]["messages"][0]["content"]
    assert "prompt tokens (0 cached)" in first.text


@pytest.mark.anyio
async def test_the_prompt_that_is_printed_is_the_one_that_is_sent():
    turn = Turn("Are dogs welcome?")
    with scripted_model() as model:
        models = await LanguageModels.open(ModelSettings(base_url=model.url))
        printed = await models.prompt(GUIDE, turn)
        async for _ in models.guide(GUIDE).stream(turn):
            pass
        await models.close()
    system, user = (message["content"] for message in model.requests[0]["messages"])
    assert printed.startswith(f"--- system ---\n{system}\n\n--- user ---\n{user}\n\n--- About ")


@pytest.mark.anyio
async def test_a_resting_model_is_passed_over_and_a_new_snapshot_is_a_new_prompt():
    with scripted_model(Refuse(429)) as busy, scripted_model() as spare:
        models = await LanguageModels.open(ModelSettings(base_url=busy.url, fallback=[{"base_url": spare.url}]))
        for guide in (GUIDE, guide_of("<h1>Hats</h1><p>We sell felt hats.</p>")):
            async for _ in models.guide(guide).stream(Turn("What is there?")):
                pass
        await models.close()
    assert len(busy.requests) == 1
    assert ["felt hats" in request["messages"][0]["content"] for request in spare.requests] == [False, True]


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b"Be nice.", "must hold"), ("{knowledge}".encode("utf-16"), "UTF-8")],
)
async def test_a_bad_template_is_refused_at_start_up(tmp_path, content, cause):
    template = tmp_path / "prompt.txt"
    if content:
        template.write_bytes(content)
    with pytest.raises(ShowroundError, match=cause):
        await LanguageModels.open(ModelSettings(name="none", template=template))


def test_text_streams_unbuffered_and_a_visitor_who_leaves_cancels_the_request(tmp_path):
    with (
        scripted_model(["Dogs are welcome. ", Pause()]) as model,
        serving(write_site(tmp_path), f'[model]\nbase_url = "{model.url}"\nstall_timeout = 600') as server,
    ):
        chat = f"{server.url}/_showround/chat"
        with httpx2.stream("POST", chat, json=run_input("Dogs?"), timeout=PATIENCE_SECONDS) as response:
            assert response.headers["x-accel-buffering"] == "no"
            assert any("Dogs are welcome." in line for line in response.iter_lines())
        assert model.abandoned.wait(PATIENCE_SECONDS)

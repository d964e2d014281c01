"""One test for each provider's quirk."""

import json

import pytest

from showround.config.model import ModelSettings
from showround.guide.turn import Text, Turn
from showround.server.core import LanguageModels
from tests.scripted_model import Refuse, chunk, scripted_model, tool_call, usage

pytestmark = pytest.mark.anyio

LATTE = "[[SHOW:menu:latte]] A latte is $4.50."


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("SHOWROUND_MODEL_KEY", "key-for-tests")


async def test_openai_caches_up_to_the_end_of_the_system_prompt(ask):
    reply = [LATTE, usage(900, 9, prompt_tokens_details={"cached_tokens": 800})]
    heard = await ask("Latte?", reply, settings={"provider": "openai"})
    [part] = heard.messages[0]["content"]
    assert (part["prompt_cache_breakpoint"], "Mint tea" in part["text"]) == ({"mode": "explicit"}, True)
    assert (heard.end.prompt_tokens, heard.end.cached_tokens) == (900, 800)


async def test_an_older_model_gets_no_breakpoint_and_its_own_least_effort(ask):
    refusals = ("Unknown parameter: prompt_cache_breakpoint", "'reasoning_effort' does not support 'none'")
    heard = await ask("Latte?", *(Refuse(400, each) for each in refusals), LATTE, settings={"provider": "openai"})
    assert "prompt_cache" not in json.dumps(heard.requests[-1])
    assert (heard.requests[-1]["reasoning_effort"], heard.text) == ("minimal", "A latte is $4.50.")


@pytest.mark.parametrize(("parameters", "effort"), [({}, "none"), ({"reasoning_effort": "high"}, "high")])
async def test_openai_gets_tools_without_reasoning_unless_the_owner_asks(ask, parameters, effort):
    settings = {"provider": "openai", "actions": "tools", "parameters": parameters}
    heard = await ask("Latte?", [tool_call("highlight", ids=["menu:latte"])], "It is $4.50.", settings=settings)
    assert [request["reasoning_effort"] for request in heard.requests] == [effort, effort]


async def test_cached_tools_do_not_vary_with_the_question(ask, shop):
    settings = {"provider": "openai", "actions": "tools", "prompt_tokens": 3000}
    first, second = [await ask(each, "Hello.", builtin=shop, settings=settings) for each in ("kuwood?", "bawood?")]
    assert first.requests[0]["tools"] == second.requests[0]["tools"]


def events(block, delta, stop_reason):
    counted = {"input_tokens": 50, "cache_read_input_tokens": 800, "cache_creation_input_tokens": 0, "output_tokens": 1}
    return [
        {"type": "message_start", "message": {"id": "msg_1", "content": [], "usage": counted}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "ping"},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": {"output_tokens": 9}},
        {"type": "message_stop"},
    ]


async def test_anthropic_is_asked_in_its_own_format_which_caches(ask, model):
    use = {"type": "tool_use", "id": "toolu_1", "name": "highlight", "input": {}}
    call = events(use, {"type": "input_json_delta", "partial_json": '{"ids":["menu:latte"]}'}, "tool_use")
    words = events({"type": "text", "text": ""}, {"type": "text_delta", "text": "It is $4.50."}, "end_turn")
    heard = await ask("Latte?", call, words, settings={"provider": "anthropic", "actions": "tools"})
    request, end = heard.requests[-1], heard.end
    assert (heard.text, heard.shown) == ("It is $4.50.", ["menu:latte"])
    assert (end.prompt_tokens, end.cached_tokens, end.reply_tokens) == (1700, 1600, 18)
    assert (request["system"][0]["cache_control"], request["thinking"]) == ({"type": "ephemeral"}, {"type": "disabled"})
    assert [each["content"][0]["type"] for each in request["messages"]] == ["text", "tool_use", "tool_result"]
    assert set(request["tools"][0]) == {"name", "description", "input_schema"}
    assert model.headers[-1]["x-api-key"] == "key-for-tests"


@pytest.mark.parametrize("thought", [chunk(reasoning="Hm."), "<think>Hm.", "Okay, the user wants a latte. It is"])
async def test_a_reply_that_is_all_reasoning_names_its_cause(ask, caplog, thought):
    heard = await ask("How much is a latte?", [thought, chunk("length")])
    assert (heard.end.fell_back, "user" in heard.text) == (True, False)
    assert all("`reply_tokens` on reasoning" in each for each in (heard.end.fallback_cause, caplog.text))


@pytest.mark.parametrize("refusal", [Refuse(413, "Request too large"), Refuse(400, "maximum context length is 4096")])
async def test_a_refusal_for_size_goes_on_with_retrieval(ask, shop, refusal):
    def reply(body):
        return refusal if len(json.dumps(body)) > 12_000 else "[[SHOW:home:kuwood]] It is made by hand."

    heard = await ask("Is kuwood made by hand?", reply, builtin=shop, settings={"prompt_tokens": 24_000})
    assert (heard.text, heard.end.fell_back) == ("It is made by hand.", False)
    assert "kuwood:" in heard.messages[-1]["content"]


async def test_a_prompt_that_is_always_too_large_ends_in_the_fallback(ask, shop):
    heard = await ask("kuwood? " * 200, Refuse(413), builtin=shop, settings={"prompt_tokens": 24_000})
    assert "HTTP 413" in heard.end.fallback_cause
    assert len(heard.requests) <= 5


@pytest.mark.parametrize(
    ("name", "thought"),
    [("Qwen3-4B-Thinking-2507", "Coffee is wanted. Look it up."), ("m", "Okay, the user wants coffee. Look it up.")],
)
async def test_reasoning_with_only_a_closing_tag_is_not_shown(ask, name, thought):
    heard = await ask("Latte?", [*f"{thought} [[NAV:BACK]]\n</think>\n\n{LATTE}"], settings={"name": name})
    assert (heard.text, heard.shown) == ("A latte is $4.50.", ["menu:latte"])


async def test_an_endpoint_that_reasoned_so_once_is_waited_for(cafe):
    with scripted_model(f"Coffee is wanted. Look it up.</think>{LATTE}") as model:
        models = await LanguageModels.open(ModelSettings(name="m", base_url=model.url, check_claims=False))
        for _ in range(2):
            said = [each.delta async for each in models.guide(cafe).stream(Turn("Latte?")) if isinstance(each, Text)]
        await models.close()
    assert said == ["A latte is $4.50."]

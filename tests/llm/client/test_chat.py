import socket
from types import SimpleNamespace

import pytest

from showround.llm.client import Prompt
from showround.llm.stream import Completion, ModelError
from tests.scripted_model import BREAK, Pause, Refuse, chunk, scripted_model, usage

pytestmark = pytest.mark.anyio

PROMPT = Prompt([{"role": "user", "content": "Hi \ud83d"}], tokens=10)


async def complete(chat):
    completion = Completion()
    async for _ in chat.stream(PROMPT, completion):
        pass
    return completion


async def test_text_and_usage_are_read(chat_with):
    with scripted_model(["Hel", chunk(content=[{"type": "text", "text": "lo"}]), usage(7, 2)]) as model:
        completion = await complete(chat_with(model, parameters={"temperature": 0}))
    assert (completion.text, completion.prompt_tokens, completion.reply_tokens) == ("Hello", 7, 2)
    assert set(model.requests[0]) == {"model", "messages", "stream", "stream_options", "max_tokens", "temperature"}


async def test_arguments_that_come_in_pieces_are_joined(chat_with):
    first = {"index": 0, "id": "a", "function": {"name": "navigate", "arguments": '{"id"'}}
    rest = {"index": 0, "function": {"arguments": ':"x"}'}}
    with scripted_model([chunk(tool_calls=[first]), chunk(tool_calls=[rest])]) as model:
        [call] = (await complete(chat_with(model))).tool_calls
    assert (call.id, call.name, call.arguments) == ("a", "navigate", '{"id":"x"}')


USAGE = {"stream_options": {"include_usage": True}}
EXPLICIT = {"prompt_cache_options": {"mode": "explicit"}}


@pytest.mark.parametrize(
    ("provider", "fields"),
    [
        ("openai", {"max_completion_tokens": 1000, "reasoning_effort": "none", **EXPLICIT, **USAGE}),
        ("gemini", {"max_tokens": 1000, "reasoning_effort": "minimal", **USAGE}),
        ("openrouter", {"max_tokens": 1000, "reasoning_effort": "none"}),
        ("groq", {"max_completion_tokens": 1000, "reasoning_effort": "low"}),
        ("lmstudio", {"max_tokens": 1000, **USAGE}),
        ("ollama", {"max_tokens": 1000, "reasoning_effort": "none", **USAGE}),
        ("llamacpp", {"max_tokens": 1000, "chat_template_kwargs": {"enable_thinking": False}, **USAGE}),
    ],
)
async def test_each_provider_gets_the_parameters_it_documents(chat_with, monkeypatch, provider, fields):
    monkeypatch.setenv("SHOWROUND_MODEL_KEY", "key-for-tests")
    with scripted_model() as model:
        await complete(chat_with(model, provider=provider))
    assert model.requests[0] | {"messages": []} == {"model": "m", "messages": [], "stream": True, **fields}
    assert model.headers[0]["authorization"] == "Bearer key-for-tests"


@pytest.mark.parametrize(
    ("complaint", "dropped"),
    [
        ("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", "max_tokens"),
        ("Extra inputs are not permitted: stream_options", "stream_options"),
    ],
)
async def test_a_refused_parameter_is_not_sent_again(chat_with, complaint, dropped):
    with scripted_model(Refuse(400, complaint), "Hello.") as model:
        chat = chat_with(model)
        assert (await complete(chat)).text == (await complete(chat)).text == "Hello."
    assert [dropped in request for request in model.requests] == [True, False, False]


@pytest.mark.parametrize(
    ("reply", "settings", "reason"),
    [
        ([Pause()], {"first_token_timeout": 0.05}, "first_token_timeout"),
        ([chunk(role="assistant"), Pause()], {"first_token_timeout": 0.05}, "first_token_timeout"),
        (["Hi", Pause()], {"stall_timeout": 0.05}, "it stalled"),
        (["Hi", BREAK], {}, "broke off"),
        (["Hi", {"error": {"message": "Overloaded"}}], {}, "Overloaded"),
        ([chunk("content_filter")], {}, "content filter"),
        ([{"usage": "none"}], {}, "not a chat completion"),
        (Refuse(503, "Down"), {}, "HTTP 503"),
    ],
)
async def test_a_failure_names_its_cause(chat_with, reply, settings, reason):
    with scripted_model(reply) as model, pytest.raises(ModelError, match=reason):
        await complete(chat_with(model, **settings))


async def test_a_server_that_is_not_there_is_not_billed(chat_with):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match="no connection") as raised:
            await complete(chat_with(SimpleNamespace(url=f"http://127.0.0.1:{unheard.getsockname()[1]}/v1")))
    assert not raised.value.billed


async def test_a_key_that_the_server_repeats_is_blanked(chat_with, monkeypatch):
    monkeypatch.setenv("SHOWROUND_MODEL_KEY", "key-for-tests")
    with scripted_model(Refuse(401, "Bad key: key-for-tests")) as model, pytest.raises(ModelError) as raised:
        await complete(chat_with(model))
    assert "Bad key: ***" in str(raised.value)


async def test_a_server_that_ignores_the_limit_is_cut_off(chat_with):
    with scripted_model(["word " * 10] * 10 + [Pause()]) as model:
        assert (await complete(chat_with(model, reply_tokens=16))).finish_reason == "length"

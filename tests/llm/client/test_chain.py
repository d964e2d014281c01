from contextlib import aclosing, suppress

import pytest
from anyio import to_thread

from showround.llm.chain import Model
from showround.llm.client import Prompt
from showround.llm.stream import Completion, ModelError
from tests.scripted_model import Pause, Refuse, scripted_model, usage

pytestmark = pytest.mark.anyio

PROMPT = Prompt([{"role": "user", "content": "Hi"}], tokens=50)


class Ledger:
    def __init__(self):
        self.entries = []

    async def reserve(self, tokens):
        self.entries.append(tokens)
        return self

    async def settle(self, tokens):
        self.entries.append(tokens)


async def call(model):
    with suppress(ModelError):
        async for _ in model.stream(PROMPT, Completion()):
            pass


@pytest.mark.parametrize(
    ("replies", "seconds"),
    [
        ([Refuse(500)], 0),
        ([Refuse(500), Refuse(500)], 30),
        ([Refuse(500), "Hello.", Refuse(500)], 0),
        ([Refuse(400), Refuse(400)], 0),
        ([Refuse(429)], 30),
        ([Refuse(429, headers={"Retry-After": "90"})], 90),
    ],
)
async def test_a_failing_endpoint_rests_for_a_while(chat_with, replies, seconds):
    now = 0
    with scripted_model(*replies) as server:
        model = Model(chat_with(server), clock=lambda: now)
        for _ in replies:
            await call(model)
    now = max(seconds - 1, 0)
    assert model.is_resting == bool(seconds)
    now = seconds
    assert not model.is_resting


@pytest.mark.parametrize(("reply", "settled"), [(["Hello!", usage(40, 3)], 43), (["Hello!"], 52), (Refuse(500), 0)])
async def test_the_most_is_reserved_and_what_was_used_is_settled(chat_with, reply, settled):
    ledger = Ledger()
    with scripted_model(reply) as server:
        await call(Model(chat_with(server), ledger))
    assert ledger.entries == [1050, settled]


async def test_a_stream_that_is_left_ends_upstream_and_is_counted(chat_with):
    ledger = Ledger()
    with scripted_model(["Hello!", Pause()]) as server:
        async with aclosing(Model(chat_with(server), ledger).stream(PROMPT, Completion())) as texts:
            await anext(texts)
        assert await to_thread.run_sync(server.abandoned.wait, 30)
    assert ledger.entries == [1050, 52]

import asyncio
from contextlib import closing
from unittest.mock import Mock

import aiohttp
import pytest

from showround.llm.stream import MAX_LINE_BYTES, Events, ModelError

pytestmark = pytest.mark.anyio

NEVER = 3600


def after(seconds):
    return asyncio.get_running_loop().time() + seconds


@pytest.fixture
async def content():
    return aiohttp.StreamReader(Mock(), 2 * MAX_LINE_BYTES, loop=asyncio.get_running_loop())


@pytest.fixture
async def events(content):
    with closing(Events(content)) as events:
        yield events


async def test_only_the_data_of_whole_lines_is_given(content, events):
    content.feed_data(b": ping\n\ndata: one\r\n\r\ndata:\n\ndata:two\n\ndata: th")
    assert await events.read(after(NEVER)) == [b"one", b"two"]
    content.feed_data(b"ree\n\n")
    content.feed_eof()
    assert await events.read(after(NEVER)) == [b"three"]
    assert await events.read(after(NEVER)) is None


async def test_a_line_with_no_end_is_refused(content, events):
    content.feed_data(b"x" * (MAX_LINE_BYTES + 1))
    with pytest.raises(ModelError, match="no end"):
        await events.read(after(NEVER))


@pytest.mark.parametrize("earlier", [0, NEVER])
async def test_silence_ends_at_the_latest_deadline_given(content, events, earlier):
    content.feed_data(b"data: one\n")
    await events.read(after(earlier))
    with pytest.raises(TimeoutError):
        await events.read(after(0.01))


@pytest.mark.parametrize("is_reading", [True, False])
async def test_the_deadline_of_a_finished_read_does_no_harm(content, events, is_reading):
    content.feed_data(b"data: one\n")
    await events.read(after(0))
    asyncio.get_running_loop().call_later(0.01, content.feed_data, b"data: two\n")
    if not is_reading:
        await asyncio.sleep(0.02)
    assert await events.read(after(NEVER)) == [b"two"]

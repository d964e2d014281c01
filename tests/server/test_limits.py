import threading

import anyio
import httpx2
import pytest
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse

from showround.config.tables import LimitsSettings
from showround.search import workers
from showround.server import guards as module
from showround.server.guards import HANDLERS, Limits
from showround.server.rates import RateLimiter

pytestmark = pytest.mark.anyio


class Door:
    """The limits, before an app that counts what it is asked and answers when `answer` is set."""

    def __init__(self, rates=True, **limits):
        self.served = 0
        self.answer = anyio.Event()
        self.app = Limits(
            ExceptionMiddleware(self._serve, HANDLERS), LimitsSettings(**limits), RateLimiter() if rates else None
        )

    async def _serve(self, scope, receive, send):
        await Request(scope, receive).body()
        self.served += 1
        if scope["query_string"] == b"slow":
            await self.answer.wait()
        await PlainTextResponse("served")(scope, receive, send)

    async def post(self, path="/chat", visitor="192.0.2.1", **options):
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(self.app, client=(visitor, 1))) as client:
            return await client.post(f"http://localhost{path}", **options)

    async def statuses(self, times, path="/chat"):
        return [(await self.post(path)).status_code for _ in range(times)]


async def until(condition):
    with anyio.fail_after(60):
        while not condition():  # noqa: ASYNC110
            await anyio.sleep(0.005)


async def test_a_visitor_who_asks_too_often_is_told_when_to_come_back():
    door = Door(chat_rate="2/hour")
    assert await door.statuses(2) == [200, 200]
    refused = await door.post()
    assert (refused.status_code, door.served) == (429, 2)
    assert 0 < int(refused.headers["retry-after"]) <= 3600
    assert (await door.post(visitor="192.0.2.2")).status_code == 200


async def test_each_kind_of_request_has_its_own_allowance():
    door = Door(chat_rate="1/hour", contact_rate="2/hour", other_rate="1/hour")
    assert await door.statuses(2) == [200, 429]
    assert await door.statuses(3, "/contact") == [200, 200, 429]
    assert await door.statuses(1, "/feedback") + await door.statuses(1, "/forget") == [200, 429]
    assert await door.statuses(11, "/admin/sign-in") == [200] * 10 + [429]


async def test_lifting_the_limits_lifts_rates_but_not_sizes():
    door = Door(rates=False, chat_rate="1/hour", body_bytes=10)
    assert await door.statuses(3) == [200] * 3
    assert (await door.post(content=b"x" * 11)).json() == {
        "error": "The request is too large: keep it within 10 bytes."
    }


async def test_a_body_of_undeclared_length_is_cut_off_at_the_cap():
    sent = 0

    async def chunks():
        nonlocal sent
        for sent in range(1000):  # noqa: B007
            yield b"x" * 10

    door = Door(body_bytes=100)
    refused = await door.post(content=chunks())
    assert (refused.status_code, door.served, sent) == (413, 0, 10)
    assert "within 100 bytes" in refused.json()["error"]


async def test_a_body_that_never_ends_gives_up_its_place(monkeypatch):
    async def unfinished():
        yield b"{"
        await anyio.sleep_forever()

    door = Door(open_streams=1)
    with monkeypatch.context() as patch:
        patch.setattr(module, "BODY_SECONDS", 0.01)
        assert (await door.post(content=unfinished())).status_code == 408
    assert await door.statuses(1) == [200]


async def test_being_turned_away_by_a_busy_server_costs_none_of_the_allowance():
    door = Door(open_streams=1, chat_rate="1/hour")
    async with anyio.create_task_group() as visitors:
        visitors.start_soon(door.post, "/chat?slow", "192.0.2.2")
        await until(lambda: door.served == 1)
        assert await door.statuses(2) == [503, 503]
        door.answer.set()
    assert await door.statuses(2) == [200, 429]


async def test_open_streams_are_capped_for_each_visitor_and_for_all():
    door = Door(visitor_streams=1, open_streams=2)
    async with anyio.create_task_group() as visitors:
        visitors.start_soon(door.post, "/chat?slow")
        await until(lambda: door.served == 1)
        assert await door.statuses(1) == [429]
        visitors.start_soon(door.post, "/chat?slow", "192.0.2.2")
        await until(lambda: door.served == 2)
        busy = await door.post(visitor="192.0.2.3")
        assert (busy.status_code, busy.headers["retry-after"]) == (503, "2")
        assert await door.statuses(1, "/contact") == [200]
        door.answer.set()
    assert await door.statuses(1) == [200]


async def test_a_visitor_who_leaves_gives_up_their_place():
    door = Door(open_streams=1)
    async with anyio.create_task_group() as visitors:
        visitors.start_soon(door.post, "/chat?slow")
        await until(lambda: door.served == 1)
        visitors.cancel_scope.cancel()
    assert await door.statuses(1) == [200]


async def test_a_full_ranking_queue_turns_questions_away():
    door, done = Door(ranking_queue=1), threading.Event()
    async with anyio.create_task_group() as turns:
        for _ in range(workers.THREADS + 1):
            turns.start_soon(workers.run_in_worker, done.wait, 60)
        await until(lambda: workers.waiting() == 1)
        assert await door.statuses(1) == [503]
        done.set()
    assert await door.statuses(1) == [200]

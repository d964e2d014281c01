import socket

import pytest
from limits import parse_many

from showround.errors import ShowroundError
from showround.server import rates as module
from showround.server.rates import RateLimiter
from tests.services import free_port, redis_server

pytestmark = pytest.mark.anyio

TWO = parse_many("2/hour")


async def allowed(rates, times=1, visitor="ann", rate=TWO):
    return [await rates.hit(rate, visitor) == 0 for _ in range(times)]


async def test_each_visitor_has_an_allowance_and_is_told_how_long_to_wait():
    rates = RateLimiter()
    assert await allowed(rates, 2) == [True, True]
    assert 3000 < await rates.hit(TWO, "ann") <= 3600
    assert await allowed(rates, visitor="bob") == [True]


async def test_a_refused_burst_does_not_use_up_the_day():
    rates = RateLimiter()
    assert await allowed(rates, 5, rate=parse_many("3/day; 1/hour")) == [True, False, False, False, False]
    assert await allowed(rates, 3, rate=parse_many("3/day")) == [True, True, False]


async def test_instances_share_one_count_in_redis():
    with redis_server() as (url, _):
        one, other = RateLimiter(url), RateLimiter(url)
        assert await allowed(one) + await allowed(other) + await allowed(one) == [True, True, False]


async def test_without_redis_each_instance_goes_on_counting_until_it_is_back(monkeypatch):
    monkeypatch.setattr(module, "REDIS_RETRY_SECONDS", 0)
    port = free_port()
    rates = RateLimiter(f"redis://127.0.0.1:{port}")
    with redis_server(port):
        assert await allowed(rates) == [True]
    assert await allowed(rates, 2) == [True, False]
    assert rates.state == "redis is down"
    with redis_server(port):
        assert await allowed(rates, visitor="bob") == [True]
        assert rates.state == "shared"


async def test_a_redis_that_hangs_is_asked_once_and_then_left_alone(monkeypatch, caplog):
    monkeypatch.setattr(module, "REDIS_TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr(module, "REDIS_RETRY_SECONDS", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        rates = RateLimiter(f"redis://127.0.0.1:{silent.getsockname()[1]}")
        assert await allowed(rates, 3) == [True, True, False]
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert caplog.text.count("Redis is down") == 1


def test_a_bad_redis_address_is_reported_without_its_password():
    with pytest.raises(ShowroundError, match="is not a Redis address") as raised:
        RateLimiter("me:hunter2@localhost")
    assert "hunter2" not in str(raised.value)

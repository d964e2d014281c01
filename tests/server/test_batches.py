import asyncio

import pytest

from showround.server.budget import Batches

pytestmark = pytest.mark.anyio


async def test_requests_that_arrive_during_a_batch_share_the_next_even_if_their_caller_leaves():
    handled, started, finish = [], asyncio.Event(), asyncio.Event()

    async def double(numbers):
        handled.append(numbers)
        started.set()
        await finish.wait()
        return [number * 2 for number in numbers]

    batches = Batches(double)
    first = asyncio.create_task(batches.submit(1))
    await started.wait()
    second, leaving, last = (asyncio.create_task(batches.submit(number)) for number in (2, 3, 4))
    await asyncio.sleep(0)
    leaving.cancel()
    finish.set()
    assert await asyncio.gather(first, second, last) == [2, 4, 8]
    assert handled == [[1], [2, 3, 4]]


async def test_a_fault_reaches_its_callers_and_no_later_ones():
    async def invert(numbers):
        return [1 / number for number in numbers]

    batches = Batches(invert)
    with pytest.raises(ZeroDivisionError):
        await batches.submit(0)
    assert await batches.submit(2) == 0.5

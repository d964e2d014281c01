"""Run ranking in a bounded thread pool, so that load cannot block the event loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

# Ranking is all computation: more threads only make each turn slower.
THREADS = 2

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_limiter: RunVar[CapacityLimiter] = RunVar("showround.ranking")
_queue: ContextVar[CapacityLimiter | None] = ContextVar("showround.queue", default=None)


async def run_in_worker(function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    async with _queue.get() or nullcontext():
        return await to_thread.run_sync(function, *arguments, limiter=_threads())


@contextmanager
def own_queue(queue: CapacityLimiter) -> Iterator[None]:
    """Calls in this block wait in `queue` first, so that one site's crowd is not ahead of another site's visitor."""
    token = _queue.set(queue)
    try:
        yield
    finally:
        _queue.reset(token)


def waiting() -> int:
    """How many calls are waiting for a thread."""
    return (_queue.get() or _threads()).statistics().tasks_waiting


def _threads() -> CapacityLimiter:
    limiter = _limiter.get(None)
    if limiter is None:
        limiter = CapacityLimiter(THREADS)
        _limiter.set(limiter)
    return limiter

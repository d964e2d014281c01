"""Run ranking in a bounded thread pool, so that load cannot block the event loop."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

# Ranking is all computation: more threads only make each turn slower.
THREADS = 2

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_limiter: RunVar[CapacityLimiter] = RunVar("showround.ranking")


async def run_in_worker(function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    return await to_thread.run_sync(function, *arguments, limiter=_threads())


def waiting() -> int:
    """How many calls are waiting for a thread."""
    return _threads().statistics().tasks_waiting


def _threads() -> CapacityLimiter:
    limiter = _limiter.get(None)
    if limiter is None:
        limiter = CapacityLimiter(THREADS)
        _limiter.set(limiter)
    return limiter

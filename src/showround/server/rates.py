"""Rate limits for each visitor, counted in Redis if there is one, and otherwise in this process."""

import hashlib
import logging
import math
import time
from collections.abc import Sequence
from copy import copy
from importlib.util import find_spec
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Self

from anyio import to_thread
from limits import RateLimitItem
from limits.errors import ConfigurationError, StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.types import Scope

from showround.config.tables import LimitsSettings
from showround.errors import ShowroundError

logger = logging.getLogger(__name__)

Address = IPv4Address | IPv6Address

REDIS_VARIABLE = "SHOWROUND_REDIS_URL"
# After a timeout, Redis is not asked again until the retry interval has passed.
REDIS_TIMEOUT_SECONDS = 0.5
REDIS_RETRY_SECONDS = 5.0


class VisitorKeys:
    """Identifies a visitor by a hash of their IP address."""

    def __init__(self, limits: LimitsSettings) -> None:
        self._limits = limits
        self._warned = False

    def key(self, scope: Scope) -> str:
        address = self._address(scope)
        name = str(address)
        if isinstance(address, IPv6Address):
            # One household has a whole network to pick addresses from.
            name = str(IPv6Network((address.packed, self._limits.ipv6_prefix), strict=False))
        return hashlib.blake2s(name.encode(), digest_size=12).hexdigest()

    def _address(self, scope: Scope) -> Address | None:
        """Each proxy appends its client's address, so the header is read from the right while the proxy is trusted."""
        address = _parse(scope["client"][0]) if scope.get("client") else None
        lines = Headers(scope=scope).getlist(self._limits.address_header)
        hops = [hop for line in lines for hop in line.split(",")]
        if hops and address and address.is_private and not self._is_trusted(address):
            self._warn_of(address)
        while hops and address and self._is_trusted(address) and (earlier := _parse(hops.pop())):
            address = earlier
        return address

    def _is_trusted(self, address: Address) -> bool:
        return any(address in network for network in self._limits.trusted_proxies)

    def _warn_of(self, proxy: Address) -> None:
        if not self._warned:
            self._warned = True
            logger.warning(
                "Requests come through %s, so all its visitors share one rate limit: "
                "if it is your proxy, add it to `limits.trusted_proxies`.",
                proxy,
            )


def _parse(text: str) -> Address | None:
    """Some proxies add a port, and a dual-stack socket reports IPv4 as IPv6."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


class RateLimiter:
    def __init__(self, redis_url: str | None = None) -> None:
        # A fixed window, because the library's moving window keeps every key, and scans them all on each request.
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared = FixedWindowRateLimiter(_redis(redis_url)) if redis_url else None
        self._retry_at = 0.0
        self._prefix: tuple[str, ...] = ()

    def for_site(self, name: str) -> Self:
        """Counts of its own in the same storage, which outlasts the site's sleep."""
        other = copy(self)
        other._prefix = (name,)
        return other

    @property
    def state(self) -> str:
        if self._shared is None:
            return "local"
        return "redis is down" if self._retry_at else "shared"

    def reaches_redis(self) -> bool:
        return self._shared is not None and self._shared.storage.check()

    async def hit(self, rates: Sequence[RateLimitItem], *key: str) -> int:
        """Counts a request and gives 0, or gives the seconds until one would be allowed."""
        key = (*self._prefix, *key)
        # Counted here in any case, so that a Redis outage does not reset the limits.
        wait = _hit(self._own, rates, key)
        if wait or self._shared is None or time.monotonic() < self._retry_at:
            return wait
        try:
            wait = await to_thread.run_sync(_hit, self._shared, rates, key)
        except StorageError as error:
            if not self._retry_at:
                logger.warning("Redis is down, so each process counts visitors alone: %s", error.storage_error)
            self._retry_at = time.monotonic() + REDIS_RETRY_SECONDS
        else:
            if self._retry_at:
                logger.info("Redis is back, so visitors are counted together again.")
            self._retry_at = 0.0
        return wait


def _hit(limiter: FixedWindowRateLimiter, rates: Sequence[RateLimitItem], key: Sequence[str]) -> int:
    # Shortest window first, so that a refused burst does not use up the day.
    for rate in sorted(rates, key=RateLimitItem.get_expiry):
        if not limiter.hit(rate, *key):
            return max(1, math.ceil(limiter.get_window_stats(rate, *key).reset_time - time.time()))
    return 0


def _redis(url: str) -> RedisStorage:
    if find_spec("redis") is None:
        raise ShowroundError(f"{REDIS_VARIABLE} is set but its client is missing: install Showround's [redis] extra.")
    try:
        return RedisStorage(
            url,
            key_prefix="showround",
            wrap_exceptions=True,
            socket_timeout=REDIS_TIMEOUT_SECONDS,
            socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
        )
    except (ValueError, ConfigurationError):
        raise ShowroundError(f"{REDIS_VARIABLE} is not a Redis address: write it as redis://host:6379/0.") from None

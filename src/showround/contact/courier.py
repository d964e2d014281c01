"""Deliver the outbox at least once, retrying with exponential backoff."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import anyio

from showround.config.secrets import redact
from showround.config.tables import ContactSettings
from showround.contact import Channel, DeliveryError
from showround.contact.mail import Mail, Mailer
from showround.store import messages, outbox
from showround.store.database import Database, StoreError
from showround.store.outbox import Delivery

# How long a killed worker's message waits for another. A living worker keeps renewing it.
LEASE = timedelta(seconds=10)
FIRST_RETRY = timedelta(seconds=2)
LONGEST_RETRY = timedelta(minutes=30)
# How soon a worker sees what another stored, or what has come due.
POLL_SECONDS = 2.0
# A server that answers a byte at a time never trips the client's own timeouts.
ATTEMPT_SECONDS = 120
MAX_ERROR_LENGTH = 500

logger = logging.getLogger(__name__)


def channels_of(
    settings: ContactSettings, mailer: Mailer | None, to: str | None, site_name: Callable[[], str]
) -> list[Channel]:
    channels: list[Channel] = [Mail(mailer, to, site_name)] if mailer and to else []
    if url := settings.webhook_url:
        from showround.contact.webhook import Webhook

        channels.append(Webhook(url, settings.webhook_secret))
    return channels


def retry_delay(attempts: int) -> timedelta:
    doublings = min(attempts - 1, 20)
    return min(FIRST_RETRY * (1 << doublings), LONGEST_RETRY)


class Courier:
    def __init__(self, database: Database, channels: Sequence[Channel]) -> None:
        self._database = database
        self.channels = channels
        """May be replaced at any time."""
        self._wakers: dict[str, anyio.Event] = {}

    @property
    def names(self) -> list[str]:
        return [channel.name for channel in self.channels]

    def wake(self) -> None:
        for waker in self._wakers.values():
            waker.set()

    async def run(self) -> None:
        """Until cancelled. Each channel has its own loop, so that a slow one holds up no other."""
        async with anyio.create_task_group() as group:
            started: set[str] = set()
            while True:
                for name in set(self.names) - started:
                    started.add(name)
                    group.start_soon(self._serve, name)
                await anyio.sleep(POLL_SECONDS)

    async def deliver_due(self, channel: Channel) -> None:
        while delivery := await self._database.run(outbox.claim, channel.name, _now(), _now() + LEASE):
            error = await self._attempt(channel, delivery)
            with anyio.CancelScope(shield=True):
                await self._record(delivery, error)

    async def _serve(self, name: str) -> None:
        while True:
            waker = self._wakers[name] = anyio.Event()
            # `Stores` reports a failing database. A delivery whose outcome was not recorded is tried again.
            with suppress(StoreError):
                for channel in self.channels:
                    if channel.name == name:
                        await self.deliver_due(channel)
            with anyio.move_on_after(POLL_SECONDS):
                await waker.wait()

    async def _attempt(self, channel: Channel, delivery: Delivery) -> str | None:
        """What went wrong, if anything."""
        message = await self._database.run(messages.find, delivery.reference)
        if message is None:
            return None
        async with anyio.create_task_group() as group:
            group.start_soon(self._keep_lease, delivery)
            error = await _send(channel, message)
            group.cancel_scope.cancel()
        return error

    async def _keep_lease(self, delivery: Delivery) -> None:
        while True:
            await anyio.sleep(LEASE.total_seconds() / 4)
            with suppress(StoreError):
                await self._database.run(outbox.renew, delivery, _now() + LEASE)

    async def _record(self, delivery: Delivery, error: str | None) -> None:
        if error is None:
            await self._database.run(outbox.mark_delivered, delivery, _now())
            return
        error, delay = redact(error)[:MAX_ERROR_LENGTH], retry_delay(delivery.attempts)
        logger.warning("A message is not delivered yet, and will be tried again in %d s. %s", delay.seconds, error)
        await self._database.run(outbox.mark_failed, delivery, error, _now() + delay)


async def _send(channel: Channel, message: messages.Message) -> str | None:
    try:
        with anyio.fail_after(ATTEMPT_SECONDS):
            await channel.send(message)
    except DeliveryError as error:
        return str(error)
    except TimeoutError:
        return f"Delivery {channel.description} took more than {ATTEMPT_SECONDS} s."
    except Exception as error:
        # One message that trips a bug must not stop those behind it.
        logger.exception("Delivery %s broke", channel.description)
        return f"Delivery broke with {type(error).__name__}; the log has the details."
    return None


def _now() -> datetime:
    return datetime.now(UTC)

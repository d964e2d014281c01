from datetime import UTC, datetime, timedelta

import anyio
import pytest

from showround.contact import DeliveryError, courier
from showround.contact.courier import Courier, retry_delay
from showround.store import messages
from tests.mailboxes import store_message

pytestmark = pytest.mark.anyio


class Recorder:
    name = "smtp"
    description = "to a list"

    def __init__(self, trouble=None):
        self.sent = []
        self.trouble = trouble or {}

    async def send(self, message):
        await anyio.sleep(0.001)
        if message.id in self.trouble:
            raise self.trouble[message.id]
        self.sent.append(message.id)


def store(database, *ids):
    for message_id in ids:
        store_message(database, id=message_id, now=datetime.now(UTC))


def test_retries_slow_down_to_half_an_hour_and_never_stop():
    assert [retry_delay(attempts).seconds for attempts in (1, 2, 3, 10, 11, 10_000)] == [2, 4, 8, 1024, 1800, 1800]


async def test_several_couriers_deliver_each_message_once(database):
    store(database, *"abcdefgh")
    channel = Recorder()
    async with anyio.create_task_group() as group:
        for _ in range(3):
            group.start_soon(Courier(database, [channel]).deliver_due, channel)
    assert sorted(channel.sent) == list("abcdefgh")


async def test_a_message_that_fails_holds_up_no_other(database, monkeypatch):
    monkeypatch.setattr(courier, "FIRST_RETRY", timedelta(minutes=10))
    store(database, "refused", "bug", "fine")
    channel = Recorder({"refused": DeliveryError("550 no"), "bug": KeyError("x")})
    await Courier(database, [channel]).deliver_due(channel)
    states = {message.id: message.state for message in database.call(messages.newest_first)}
    assert states == {"refused": "failing", "bug": "failing", "fine": "delivered"}


async def test_a_slow_send_keeps_renewing_its_lease(database, monkeypatch):
    monkeypatch.setattr(courier, "LEASE", timedelta(seconds=0.1))
    store(database, "slow")
    leases = set()

    class Slow(Recorder):
        async def send(self, message):
            while len(leases) < 3:
                leases.add((await database.run(messages.find, message.reference)).deliveries[0].leased_until)
                await anyio.sleep(0.01)

    await Courier(database, []).deliver_due(Slow())
    [delivery] = database.call(messages.newest_first)[0].deliveries
    assert (delivery.attempts, delivery.error) == (1, None)

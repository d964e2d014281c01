"""Delivery of stored messages to the owner, over channels such as mail and webhooks."""

from typing import Protocol

from showround.errors import ShowroundError
from showround.store.messages import Message


class DeliveryError(ShowroundError):
    """This attempt failed; a later one may not."""


class Channel(Protocol):
    @property
    def name(self) -> str:
        """As stored in the outbox."""

    @property
    def description(self) -> str:
        """Ends the sentence "Messages are delivered ...", with no secret in it."""

    async def send(self, message: Message) -> None: ...

    async def check(self) -> None:
        """As much as can be tried without sending anything."""

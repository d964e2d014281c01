"""A real SMTP server on loopback, and stored messages to send to it."""

import re
from contextlib import contextmanager
from datetime import UTC, datetime
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from showround.store import messages
from showround.store.messages import Message, Submission
from tests.servers import PATIENCE_SECONDS
from tests.services import free_port

NOON = datetime(2030, 5, 6, 12, tzinfo=UTC)
OWNER = "owner@cafe.example"


class Mailbox:
    def __init__(self):
        self.port = free_port()
        self.envelopes = []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.envelopes.append(envelope)
        return "250 OK"

    @property
    def mails(self):
        return [message_from_bytes(envelope.content, policy=policy.default) for envelope in self.envelopes]

    def to(self, address):
        return [mail for mail in self.mails if mail["To"] == address]

    def link(self, address):
        """The first one in the latest mail to this address."""
        return re.search(r"https?://\S+", self.to(address)[-1].get_content())[0]

    @property
    def config(self):
        return f'[contact.smtp]\nhost = "127.0.0.1"\nport = {self.port}\nsecurity = "none"\nto = "{OWNER}"\n'

    @contextmanager
    def up(self, **options):
        controller = Controller(self, "127.0.0.1", self.port, ready_timeout=PATIENCE_SECONDS, **options)
        controller.start()
        try:
            yield self
        finally:
            controller.stop()


def card(**fields):
    return {"id": "m1", "name": "Sam", "email": "sam@visitor.example", "phone": "", "message": "Hello", **fields}


def message(**fields):
    return Message(**card(**fields), reference="abc123", page="/visit.html", conversation=None, received_at=NOON)


def store_message(database, channels=("smtp",), now=NOON, conversation=None, **fields):
    submission = Submission(**card(**fields))
    return database.call(messages.add, submission, page="/", conversation=conversation, channels=channels, now=now)

"""The people who may sign in to a console."""

import uuid
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, select, update

from showround.store import links, owner_settings, subscriptions
from showround.store.database import upsert
from showround.store.tables import people


@dataclass(frozen=True)
class Person:
    id: str
    email: str
    invited_at: datetime
    signed_in_at: datetime | None
    """None until they take up their invitation."""


def invite(connection: Connection, email: str, now: datetime, asked_by: str) -> str | None:
    """Their link's key, or None past the rate limit. It ends their earlier invitation, and none of their sessions."""
    if key := links.issue(connection, "invitation", email, now, asked_by):
        insert = upsert(connection, people).values(id=uuid.uuid4().hex, email=email, invited_at=now)
        connection.execute(insert.on_conflict_do_update(index_elements=[people.c.email], set_={"invited_at": now}))
    return key


def issue_sign_in(connection: Connection, email: str, now: datetime) -> str | None:
    """None for a stranger, for someone who never took up their invitation, and past the rate limit."""
    has_joined = select(people.c.id).where(people.c.email == email, people.c.signed_in_at.is_not(None))
    return links.issue(connection, "sign-in", email, now) if connection.scalar(has_joined) else None


def sign_in(connection: Connection, key: str, now: datetime) -> str | None:
    """Uses up the link, and gives the id of its person."""
    if link := links.use(connection, key, now, "invitation", "sign-in"):
        arrival = update(people).where(people.c.email == link.email).values(signed_in_at=now)
        person_id: str | None = connection.scalar(arrival.returning(people.c.id))
        return person_id
    return None


def find(connection: Connection, person_id: str) -> Person | None:
    row = connection.execute(select(people).where(people.c.id == person_id)).first()
    return Person(*row) if row else None


def everyone(connection: Connection) -> list[Person]:
    return [Person(*row) for row in connection.execute(select(people).order_by(people.c.email))]


def revoke(connection: Connection, email: str) -> None:
    """Ends their sessions and links, their summary, and messages to their address or to one that they set."""
    connection.execute(delete(people).where(people.c.email == email))
    links.cancel_for(connection, email)
    subscriptions.remove(connection, email)
    chosen = owner_settings.read(connection)
    if email in (chosen.get(owner_settings.MESSAGES_TO), chosen.get(owner_settings.MESSAGES_SET_BY)):
        owner_settings.send_messages_to(connection, None)

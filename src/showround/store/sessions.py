"""Who is signed in to the console. Only a digest of each cookie is kept, so the database opens nothing."""

from datetime import datetime

from sqlalchemy import Connection, delete, exists, insert, select

from showround.store.tables import sessions
from showround.store.turns import digest


def start(connection: Connection, cookie: str, now: datetime, until: datetime) -> None:
    connection.execute(delete(sessions).where(sessions.c.expires_at <= now))
    connection.execute(insert(sessions).values(digest=digest(cookie), expires_at=until))


def is_open(connection: Connection, cookie: str) -> bool:
    return bool(connection.scalar(select(exists().where(sessions.c.digest == digest(cookie)))))


def end(connection: Connection, cookie: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.digest == digest(cookie)))

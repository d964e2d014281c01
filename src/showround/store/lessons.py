"""The answers that the owner taught."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date, datetime

from sqlalchemy import Connection, delete, select

from showround.store.database import upsert
from showround.store.tables import lessons


@dataclass(frozen=True)
class StoredLesson:
    questions: Sequence[str]
    answer: str = ""
    item_id: str | None = None
    last_day: date | None = None
    related: Mapping[str, str] = field(default_factory=dict)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


def save(connection: Connection, lesson: StoredLesson, now: datetime) -> None:
    row = asdict(lesson) | {"updated_at": now}
    insert = upsert(connection, lessons).values(revision=1, created_at=now, **row)
    edit = row | {"revision": lessons.c.revision + 1}
    connection.execute(insert.on_conflict_do_update(index_elements=[lessons.c.id], set_=edit))


def remove(connection: Connection, *ids: str) -> None:
    connection.execute(delete(lessons).where(lessons.c.id.in_(ids)))


def find(connection: Connection, lesson_id: str) -> StoredLesson | None:
    return next((lesson for lesson in newest_first(connection) if lesson.id == lesson_id), None)


def newest_first(connection: Connection) -> list[StoredLesson]:
    columns = lessons.c["id", "questions", "answer", "item_id", "last_day", "related"]
    query = select(*columns).order_by(lessons.c.updated_at.desc(), lessons.c.id)
    return [StoredLesson(**row) for row in connection.execute(query).mappings()]


def revisions(connection: Connection) -> dict[str, int]:
    """Differs from an earlier result exactly when a lesson was added, edited or deleted."""
    return {row.id: row.revision for row in connection.execute(select(lessons.c.id, lessons.c.revision))}

"""The tables as they are today. Every change here needs a migration."""

import re
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

# PostgreSQL refuses NUL, and half a surrogate pair has no UTF-8. JSON can carry both.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

# SQLite can only alter a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

# What one instance fetched, for the others to pick up.
snapshots = Table(
    "showround_snapshots",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
)


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


class Words(TypeDecorator[str]):
    """Text from outside."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


class Moment(TypeDecorator[datetime]):
    """An aware time, kept as UTC. SQLite would drop the zone and keep the clock reading."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)


# Names carry a prefix, because small hosts give one database for everything.
messages = Table(
    "showround_messages",
    metadata,
    # Ours, and safe in a URL or a Message-ID.
    Column("reference", Text, primary_key=True),
    # The browser's, which makes a second send store nothing.
    Column("id", Words, nullable=False, unique=True),
    Column("name", Words, nullable=False),
    Column("email", Words, nullable=False),
    Column("phone", Words, nullable=False),
    Column("message", Words, nullable=False),
    Column("page", Words, nullable=False),
    Column("conversation", Text),
    Column("received_at", Moment, nullable=False, index=True),
    Column("done_at", Moment),
)

deliveries = Table(
    "showround_deliveries",
    metadata,
    Column("reference", Text, ForeignKey(messages.c.reference, ondelete="CASCADE"), primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("leased_until", Moment),
    Column("delivered_at", Moment, index=True),
    Column("error", Words),
)

turns = Table(
    "showround_turns",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    # Digests of the browser's ids: whoever knows a thread's id may delete it.
    Column("conversation", Text, nullable=False, index=True),
    Column("run", Text, nullable=False),
    Column("asked_at", Moment, nullable=False, index=True),
    Column("page", Words, nullable=False),
    Column("question", Words, nullable=False),
    Column("reply", Words, nullable=False),
    Column("kind", Text, nullable=False),
    Column("sources", JSON, nullable=False),
    Column("model", Words),
    Column("fell_back", Boolean, nullable=False),
    Column("rating", Text),
    # When the owner taught an answer to it, or set it aside.
    Column("settled_at", Moment),
    sqlite_autoincrement=True,
)

# Daily totals hold nothing that a visitor wrote, so they outlive the questions. A new measure needs no migration.
counts = Table(
    "showround_counts",
    metadata,
    Column("day", Date, primary_key=True),
    Column("measure", Text, primary_key=True),
    Column("subject", Words, primary_key=True),
    Column("total", BigInteger, nullable=False),
)

lessons = Table(
    "showround_lessons",
    metadata,
    Column("id", Text, primary_key=True),
    # Raised by every edit, so that each worker can see cheaply whether its copy is current.
    Column("revision", Integer, nullable=False),
    Column("questions", JSON, nullable=False),
    Column("answer", Words, nullable=False),
    Column("item_id", Words),
    # Item id to content, for what the site said on the subject when the owner last looked.
    Column("related", JSON, nullable=False),
    Column("last_day", Date),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False),
)

ended_sessions = Table(
    "showround_ended_sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", Moment, nullable=False),
)

budget_days = Table(
    "showround_budget_days",
    metadata,
    Column("day", Date, primary_key=True),
    # Spent or reserved.
    Column("tokens", BigInteger, nullable=False),
    Column("refused_at", Moment),
)

leases = Table(
    "showround_leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("expires_at", Moment, nullable=False),
)

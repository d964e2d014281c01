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


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


class SafeText(TypeDecorator[str]):
    """Untrusted text. Characters that a database refuses are replaced."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


class UtcDateTime(TypeDecorator[datetime]):
    """An aware time, kept as UTC. SQLite would drop the zone and keep the clock reading."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)


# Table names have a prefix, since the database may be shared with other applications.
messages = Table(
    "showround_messages",
    metadata,
    # Made by the server, and safe in a URL or a Message-ID.
    Column("reference", Text, primary_key=True),
    # Made by the browser: the idempotency key.
    Column("id", SafeText, nullable=False, unique=True),
    Column("name", SafeText, nullable=False),
    Column("email", SafeText, nullable=False),
    Column("phone", SafeText, nullable=False),
    Column("message", SafeText, nullable=False),
    Column("page", SafeText, nullable=False),
    Column("conversation", Text),
    Column("received_at", UtcDateTime, nullable=False, index=True),
    Column("done_at", UtcDateTime),
)

deliveries = Table(
    "showround_deliveries",
    metadata,
    Column("reference", Text, ForeignKey(messages.c.reference, ondelete="CASCADE"), primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("due_at", UtcDateTime, nullable=False),
    Column("leased_until", UtcDateTime),
    Column("delivered_at", UtcDateTime, index=True),
    Column("error", SafeText),
)

turns = Table(
    "showround_turns",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    # Digests of the browser's ids: whoever knows a thread's id may delete it.
    Column("conversation", Text, nullable=False, index=True),
    Column("run", Text, nullable=False),
    Column("asked_at", UtcDateTime, nullable=False, index=True),
    Column("page", SafeText, nullable=False),
    Column("question", SafeText, nullable=False),
    Column("reply", SafeText, nullable=False),
    Column("kind", Text, nullable=False),
    Column("sources", JSON, nullable=False),
    Column("model", SafeText),
    Column("fell_back", Boolean, nullable=False),
    Column("rating", Text),
    # When the owner taught an answer to it, or set it aside.
    Column("settled_at", UtcDateTime),
    Column("fallback_cause", SafeText),
    Column("by_agent", Boolean),
    sqlite_autoincrement=True,
)

# Daily totals hold nothing that a visitor wrote, so they outlive the questions. A new measure needs no migration.
counts = Table(
    "showround_counts",
    metadata,
    Column("day", Date, primary_key=True),
    Column("measure", Text, primary_key=True),
    Column("subject", SafeText, primary_key=True),
    Column("total", BigInteger, nullable=False),
)

lessons = Table(
    "showround_lessons",
    metadata,
    Column("id", Text, primary_key=True),
    # Raised by every edit, so that each worker can see cheaply whether its copy is current.
    Column("revision", Integer, nullable=False),
    Column("questions", JSON, nullable=False),
    Column("answer", SafeText, nullable=False),
    Column("item_id", SafeText),
    # Item id to content, for what the site said on the subject when the owner last looked.
    Column("related", JSON, nullable=False),
    Column("last_day", Date),
    Column("created_at", UtcDateTime, nullable=False),
    Column("updated_at", UtcDateTime, nullable=False),
)

ended_sessions = Table(
    "showround_ended_sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", UtcDateTime, nullable=False),
)

# Who may sign in. A session names the id, so a person who is revoked and invited again has none of their old ones.
people = Table(
    "showround_people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("email", SafeText, nullable=False, unique=True),
    Column("invited_at", UtcDateTime, nullable=False),
    Column("signed_in_at", UtcDateTime),
)

# Links that work once. A used one stays for a while, since the rate limits on mail count these rows.
links = Table(
    "showround_links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("email", SafeText, nullable=False),
    Column("asked_by", SafeText, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
)

subscriptions = Table(
    "showround_subscriptions",
    metadata,
    Column("email", SafeText, primary_key=True),
    # In every summary's unsubscribe link, and good for nothing else.
    Column("key", Text, nullable=False, unique=True),
    Column("console_url", SafeText, nullable=False),
    # The Monday of the last week that needs no more sending.
    Column("week", Date, nullable=False),
    Column("leased_until", UtcDateTime),
    Column("error", SafeText),
)

# What the owner set in the console.
owner_settings = Table(
    "showround_owner_settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

budget_days = Table(
    "showround_budget_days",
    metadata,
    Column("day", Date, primary_key=True),
    # Spent or reserved.
    Column("tokens", BigInteger, nullable=False),
    Column("refused_at", UtcDateTime),
)

leases = Table(
    "showround_leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
)

# What one instance fetched, for the others to pick up.
snapshots = Table(
    "showround_snapshots",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

"""Add the people who sign in, their one-time links, summary subscriptions and the owner's settings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "showround_people",
        sa.Column("id", sa.Text),
        sa.Column("email", sa.Text, nullable=False),
        sa.Column("invited_at", sa.DateTime, nullable=False),
        sa.Column("signed_in_at", sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_showround_people"),
        sa.UniqueConstraint("email", name="uq_showround_people_email"),
    )
    op.create_table(
        "showround_links",
        sa.Column("digest", sa.Text),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("email", sa.Text, nullable=False),
        sa.Column("asked_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_showround_links"),
    )
    op.create_table(
        "showround_subscriptions",
        sa.Column("email", sa.Text),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("console_url", sa.Text, nullable=False),
        sa.Column("week", sa.Date, nullable=False),
        sa.Column("leased_until", sa.DateTime),
        sa.Column("error", sa.Text),
        sa.PrimaryKeyConstraint("email", name="pk_showround_subscriptions"),
        sa.UniqueConstraint("key", name="uq_showround_subscriptions_key"),
    )
    op.create_table(
        "showround_owner_settings",
        sa.Column("name", sa.Text),
        sa.Column("value", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_showround_owner_settings"),
    )

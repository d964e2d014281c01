"""Record the console's sessions that were signed out."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "showround_ended_sessions",
        sa.Column("digest", sa.Text),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_showround_ended_sessions"),
    )

"""Keep the console's sessions, so that signing out can end one."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "showround_sessions",
        sa.Column("digest", sa.Text),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_showround_sessions"),
    )

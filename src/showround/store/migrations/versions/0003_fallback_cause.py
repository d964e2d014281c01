"""Record why the built-in guide stood in for the model."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("showround_turns", sa.Column("fallback_cause", sa.Text))

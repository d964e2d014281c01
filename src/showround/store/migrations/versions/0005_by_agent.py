"""Record which questions came from a visitor's own assistant."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("showround_turns", sa.Column("by_agent", sa.Boolean))

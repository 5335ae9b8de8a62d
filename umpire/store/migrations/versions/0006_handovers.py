"""Holds the key and the last setup of each event that a phone started."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "handovers",
        sa.Column("event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("event_key", sa.Text, nullable=False),
        sa.Column("version", sa.JSON, nullable=False),
        sa.Column("parts", sa.JSON, nullable=False),
    )

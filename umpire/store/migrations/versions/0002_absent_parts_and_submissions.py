"""Keeps the parts of a setup that were deleted, or that only phones hold, and the forms that the desk has sent."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "absent_parts",
        sa.Column("event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("details", sa.JSON(none_as_null=True)),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("records_seen", sa.Integer, nullable=False),
    )
    op.create_table(
        "submissions",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE")),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("outcome", sa.JSON(none_as_null=True)),
    )

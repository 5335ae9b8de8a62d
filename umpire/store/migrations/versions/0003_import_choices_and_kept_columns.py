"""Remembers how an event's lists are read, and holds the columns that the organiser keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "import_choices",
        sa.Column("event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("choices", sa.JSON, nullable=False),
    )
    op.create_table(
        "kept_columns",
        sa.Column("event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
    )
    op.create_table(
        "kept_values",
        sa.Column("event_id", sa.Text, primary_key=True),
        sa.Column("column_id", sa.Text, primary_key=True),
        sa.Column("member_id", sa.Text, primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["event_id", "column_id"], ["kept_columns.event_id", "kept_columns.id"], ondelete="CASCADE"
        ),
    )

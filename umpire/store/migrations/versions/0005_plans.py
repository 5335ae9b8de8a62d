"""Holds each scenario's plan."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("scenarios", sa.Column("plan", sa.JSON(none_as_null=True)))

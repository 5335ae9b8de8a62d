"""Holds whether each scenario's score is on the live board."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("scenarios", sa.Column("score_released", sa.Boolean, nullable=False, server_default=sa.false()))

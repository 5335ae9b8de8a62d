"""The first tables."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _event_id(*, nullable: bool = False) -> sa.Column[str]:
    return sa.Column("event_id", sa.Text, sa.ForeignKey("events.id", ondelete="CASCADE"), nullable=nullable)


def upgrade() -> None:
    installation = op.create_table("installation", sa.Column("cookie_secret", sa.Text, primary_key=True))
    op.bulk_insert(installation, [{"cookie_secret": secrets.token_hex(32)}])
    _create_setup()
    _create_log()
    _create_access()


def _create_setup() -> None:
    op.create_table(
        "events",
        *_required(sa.Text, "id", "name", "timezone", "tag_prefix", "secret", "epoch"),
        *_required(sa.Boolean, "demo"),
        *_required(sa.JSON, "emergency", "sides", "ccps"),
        *_required(sa.Integer, "revision"),
        *_required(sa.BigInteger, "created_at"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "members",
        _event_id(),
        *_required(sa.Text, "id"),
        *_required(sa.Integer, "position"),
        *_required(sa.JSON, "details"),
        sa.PrimaryKeyConstraint("event_id", "id"),
    )
    op.create_table(
        "scenarios",
        _event_id(),
        *_required(sa.Text, "id", "name", "notes"),
        *_required(sa.BigInteger, "starts_at"),
        sa.Column("ends_at", sa.BigInteger),
        *_required(sa.JSON, "settings", "book"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("scenarios_by_event", "scenarios", ["event_id"])


def _create_log() -> None:
    op.create_table(
        "log",
        _event_id(),
        *_required(sa.Integer, "position"),
        *_required(sa.Text, "id", "body", "mac"),
        sa.Column("scenario_id", sa.Text),
        sa.Column("public_body", sa.Text),
        sa.PrimaryKeyConstraint("event_id", "position"),
    )
    op.create_index("log_by_id", "log", ["event_id", "id"], unique=True)
    op.create_table(
        "held_records",
        _event_id(),
        *_required(sa.Text, "id", "device_id", "body", "mac"),
        sa.PrimaryKeyConstraint("event_id", "id"),
    )


def _create_access() -> None:
    op.create_table(
        "devices",
        _event_id(),
        *_required(sa.Text, "id", "name"),
        *_required(sa.Boolean, "revoked"),
        *_required(sa.BigInteger, "joined_at"),
        sa.Column("readiness", sa.JSON),
        sa.Column("reported_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("event_id", "id"),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        _event_id(nullable=True),
        sa.Column("device_id", sa.Text),
        sa.Column("expires_at", sa.BigInteger),
    )
    op.create_table(
        "join_codes",
        *_required(sa.Text, "code", "role"),
        _event_id(nullable=True),
        sa.Column("ccp", sa.Text),
        *_required(sa.BigInteger, "expires_at"),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_table(
        "failed_sign_ins",
        *_required(sa.Text, "address"),
        *_required(sa.BigInteger, "period"),
        *_required(sa.Integer, "count"),
        sa.PrimaryKeyConstraint("address", "period"),
    )

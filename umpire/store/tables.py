"""The tables. A change here needs a migration in `migrations/versions`. Times are epoch milliseconds."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()


def _event_id(*, primary_key: bool = False, nullable: bool = False) -> Column[str]:
    owner = ForeignKey("events.id", ondelete="CASCADE")
    return Column("event_id", Text, owner, primary_key=primary_key, nullable=nullable)


installation = Table(
    "installation",
    metadata,
    Column("cookie_secret", Text, primary_key=True),
)

events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("timezone", Text, nullable=False),
    Column("tag_prefix", Text, nullable=False),
    Column("demo", Boolean, nullable=False),
    Column("emergency", JSON, nullable=False),
    Column("sides", JSON, nullable=False),
    Column("ccps", JSON, nullable=False),
    Column("secret", Text, nullable=False),  # Every phone's signing key derives from it.
    Column("epoch", Text, nullable=False),  # Changes when the log may have lost records.
    Column("revision", Integer, nullable=False),  # Grows with each change to the setup.
    Column("created_at", BigInteger, nullable=False),
)

members = Table(
    "members",
    metadata,
    _event_id(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("details", JSON, nullable=False),
)

import_choices = Table(
    "import_choices",
    metadata,
    _event_id(primary_key=True),
    Column("choices", JSON, nullable=False),
)

kept_columns = Table(
    "kept_columns",
    metadata,
    _event_id(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("details", JSON, nullable=False),
)

kept_values = Table(
    "kept_values",
    metadata,
    Column("event_id", Text, primary_key=True),
    Column("column_id", Text, primary_key=True),
    Column("member_id", Text, primary_key=True),
    Column("value", JSON, nullable=False),
    ForeignKeyConstraint(["event_id", "column_id"], ["kept_columns.event_id", "kept_columns.id"], ondelete="CASCADE"),
)

maps = Table(
    "maps",
    metadata,
    _event_id(primary_key=True),
    Column("version", Text, nullable=False),  # A digest of the picture.
    Column("media_type", Text, nullable=False),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("pins", JSON, nullable=False),
    Column("picture", LargeBinary, nullable=False),  # Last, so that SQLite reads the rest without it.
)

scenarios = Table(
    "scenarios",
    metadata,
    Column("id", Text, primary_key=True),
    _event_id(),
    Column("name", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger),
    Column("notes", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("book", JSON, nullable=False),  # The numbers that it began with, so an upgrade rewrites no battle.
    Column("plan", JSON(none_as_null=True)),
    Column("score_released", Boolean, nullable=False, server_default=false()),
    Column("house_rules", JSON(none_as_null=True)),  # Its own copy, so editing the club's file rewrites no battle.
    Index("scenarios_by_event", "event_id"),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("id", Text, primary_key=True),
    _event_id(nullable=True),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

handovers = Table(
    "handovers",
    metadata,
    _event_id(primary_key=True),
    Column("event_key", Text, nullable=False),  # The key of the phone that started the event.
    Column("version", JSON, nullable=False),
    Column("parts", JSON, nullable=False),  # As last handed over, to tell a phone's changes from the desk's.
)

absent_parts = Table(
    "absent_parts",
    metadata,
    _event_id(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("deleted", Boolean, nullable=False),
    Column("details", JSON(none_as_null=True)),
    Column("revision", BigInteger, nullable=False),
    Column("records_seen", Integer, nullable=False),
)

log = Table(
    "log",
    metadata,
    _event_id(primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False),
    Column("scenario_id", Text),
    Column("body", Text, nullable=False),  # The exact text that was signed.
    Column("mac", Text, nullable=False),
    Column("public_body", Text),  # What staff below referee get, where that differs.
    Index("log_by_id", "event_id", "id", unique=True),
)

held_records = Table(
    "held_records",
    metadata,
    _event_id(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("device_id", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("mac", Text, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    _event_id(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("revoked", Boolean, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("readiness", JSON(none_as_null=True)),
    Column("reported_at", BigInteger),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    _event_id(nullable=True),  # With no event and no device, it is the organiser's for every event.
    Column("device_id", Text),
    Column("expires_at", BigInteger),
)

join_codes = Table(
    "join_codes",
    metadata,
    Column("code", Text, primary_key=True),
    _event_id(nullable=True),  # With no event, it signs the organiser in to the desk, once.
    Column("role", Text, nullable=False),
    Column("ccp", Text),
    Column("expires_at", BigInteger, nullable=False),
)

submissions = Table(
    "submissions",
    metadata,
    Column("key", Text, primary_key=True),  # A digest of a desk form as it was sent.
    _event_id(nullable=True),
    Column("started_at", BigInteger, nullable=False),
    Column("outcome", JSON(none_as_null=True)),  # Null while the form is being acted on.
)

failed_sign_ins = Table(
    "failed_sign_ins",
    metadata,
    Column("address", Text, primary_key=True),
    Column("period", BigInteger, primary_key=True, autoincrement=False),
    Column("count", Integer, nullable=False),
)

"""The tables as they are today. A change to them needs a step in `migrations`."""

from sqlalchemy import BigInteger, Column, Double, Integer, MetaData, String, Table, Text

VERSION = 3

metadata = MetaData()

version = Table("splitsix_version", metadata, Column("version", Integer, nullable=False))

rooms = Table(
    "splitsix_rooms",
    metadata,
    Column("code", String(4), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),
)

# Tokens are stored as hashes, so reading the database doesn't let anyone sit in a seat.
seats = Table(
    "splitsix_seats",
    metadata,
    Column("token", String(64), primary_key=True),
    Column("code", String(4), nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("owner", String(64)),  # the record that the seat's finished games go to
)

wrong_codes = Table("splitsix_wrong_codes", metadata, Column("tried_at", Double, nullable=False))

# A forgotten record keeps its row, without a code, so that nothing can be saved to it again.
records = Table(
    "splitsix_records",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("code", String(8), unique=True),
)

# Whose turn it is at each browser or computer. Keys are hashed, like tokens.
keys = Table(
    "splitsix_keys",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("owner", String(64), nullable=False),
)

events = Table(
    "splitsix_events",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("time", BigInteger, nullable=False),
    Column("kind", String(20), nullable=False),
    Column("exercise", Text, nullable=False),
    Column("value", Text, nullable=False),
)

in_progress = Table(
    "splitsix_in_progress",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("kind", String(20), primary_key=True),
    Column("state", Text, nullable=False),
    Column("revision", Integer, nullable=False, server_default="1"),
)

finished_games = Table(
    "splitsix_finished_games",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("game_id", String(64), primary_key=True),
    Column("finished_at", Double, nullable=False),
    Column("opponent", String(20), nullable=False),
    Column("mode", String(20), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("mine", Integer, nullable=False),
    Column("theirs", Integer, nullable=False),
    Column("luck", Double),
    Column("record", Text, nullable=False),
)
